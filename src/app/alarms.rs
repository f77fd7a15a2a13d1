//! Takes each alarm to its owner.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use crate::features::play::threads;
use crate::features::{Services, daily, downtime, events, later, names, privacy, recount};
use crate::runner::{NextDue, Pass};
use crate::scheduler::Owner;
use crate::store;

/// Keeps a burst of rooms' alarms, as after a restart, from crowding out clicks.
const ROOMS_AT_ONCE: usize = 16;
/// The gap between waking owners left by an earlier run, so that their requests leave Discord's rate limit to games.
const BETWEEN_RESUMED: Duration = Duration::from_millis(50);

pub fn start(services: &Arc<Services>) {
    [Owner::Unfinished, Owner::Expiry, Owner::Digests, Owner::Uptime, Owner::LaterGames, Owner::Recount]
        .into_iter()
        .for_each(|owner| services.runner.wake(owner));
    let own = Arc::clone(services);
    services.deps.tasks.supervise("the scheduler", move || ring_until_stopped(Arc::clone(&own)));
}

async fn make_pass(services: &Services, owner: Owner, pass: &mut Pass<'_>) -> NextDue {
    match owner {
        Owner::Event(id) => events::steps::take(services, id, pass).await,
        Owner::ThreadStart(id, host) => threads::open(services, id, host, pass).await,
        Owner::Digests => daily::digest::post_all_due(services, pass).await,
        Owner::Uptime => downtime::note_uptime(services).await,
        Owner::Later(id) => later::steps::take(services, id, pass).await,
        Owner::LaterGames => later::steps::wake_those_due(services).await,
        Owner::Recount => recount::count_some(services).await,
        Owner::Names => names::find_wanted(services).await,
        Owner::Expiry => privacy::expire(services).await,
        Owner::Unfinished => resume(services).await,
        Owner::Room(_) => Ok(None),
    }
}

async fn resume(services: &Services) -> NextDue {
    let owners = [threads::unfinished(services).await?, events::unfinished(services).await?].concat();
    let now = services.deps.system.now();
    (0..)
        .zip(owners)
        .for_each(|(index, owner)| services.deps.scheduler.set(owner, now + BETWEEN_RESUMED * index));
    Ok(None)
}

async fn ring_until_stopped(services: Arc<Services>) {
    let deps = &services.deps;
    let permits = Arc::new(Semaphore::new(ROOMS_AT_ONCE));
    while let Ok(permit) = Arc::clone(&permits).acquire_owned().await
        && let Some(owner) =
            deps.tasks.stopping.run_until_cancelled(deps.scheduler.next(deps.system.as_ref())).await
    {
        let services = Arc::clone(&services);
        match owner {
            // A room's own lock gives it one pass at a time.
            Owner::Room(channel) => deps.tasks.spawn(async move {
                services.rooms.wake(channel).await;
                drop(permit);
            }),
            owner => deps.tasks.spawn(run(services, owner)),
        }
    }
}

/// A stop cuts the pass short, and leaves the rest to the next run.
async fn run(services: Arc<Services>, owner: Owner) {
    let Some(mut pass) = services.runner.begin(owner).await else { return };
    let work = store::catch_panic(make_pass(&services, owner, &mut pass));
    if let Some(outcome) = services.deps.tasks.stopping.run_until_cancelled(work).await {
        services.runner.end(owner, pass, outcome);
    }
}
