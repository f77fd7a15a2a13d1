//! Takes each alarm to its owner.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::features::{Services, daily, events, privacy};
use crate::scheduler::Owner;

/// Keeps a burst of alarms, as after a restart, from crowding out clicks.
const ALARMS_AT_ONCE: usize = 16;

pub fn start(services: &Arc<Services>) {
    let deps = &services.deps;
    deps.scheduler.set(Owner::Expiry, deps.system.now());
    let own = Arc::clone(services);
    deps.tasks.supervise("posting the daily", move || daily::digest::post_for_ever(Arc::clone(&own)));
    let services = Arc::clone(services);
    deps.tasks.supervise("the scheduler", move || ring_until_stopped(Arc::clone(&services)));
}

async fn ring_until_stopped(services: Arc<Services>) {
    let deps = &services.deps;
    let permits = Arc::new(Semaphore::new(ALARMS_AT_ONCE));
    while let Ok(permit) = Arc::clone(&permits).acquire_owned().await
        && let Some(owner) =
            deps.tasks.stopping.run_until_cancelled(deps.scheduler.next(deps.system.as_ref())).await
    {
        let services = Arc::clone(&services);
        deps.tasks.spawn(async move {
            match owner {
                Owner::Room(channel) => services.rooms.wake(channel).await,
                Owner::Event(id) => events::runner::wake(&services, id),
                Owner::Digests => services.digests_due.notify_one(),
                Owner::Expiry => privacy::expire(&services).await,
            }
            drop(permit);
        });
    }
}
