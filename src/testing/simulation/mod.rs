//! Plays the real rooms on a virtual clock while everything around them fails, then demands a clean end.

mod audit;
mod clubs;
mod daily;
mod database;
mod discord;
mod events;
mod fairness;
mod gateway;
mod later;
mod members;
mod months;
mod outages;
mod overload;
mod reminders;
mod scenario;
mod scripted;
mod seat_cards;
mod seeds;
mod threads;
mod trouble;
mod upsets;
mod world;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use parking_lot::Mutex;
use rand::RngExt;
use tokio::runtime::Builder;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::app::{App, host};
use crate::features::{Limits, Services};
use crate::rooms::Dependencies;
use crate::scheduler::tasks::Tasks;
use crate::scheduler::{Owner, Scheduler};
use crate::screens::help::HelpLinks;
use crate::store::Store;
use crate::store::sql::driver::Database;
use crate::table::clock::TurnLength;
use crate::uptime::contact::{Contact, TICK};
use crate::uptime::global_limit::GlobalLimit;
use crate::uptime::shards::Shards;
use world::{Run, World};

const ACTIONS_WITH_FAULTS: usize = 150;
const ACTIONS_AFTERWARDS: usize = 30;
/// Far longer than every deadline, one after another.
const TIME_TO_FINISH: Duration = Duration::from_secs(3 * 60 * 60);

#[test]
fn every_game_ends_well_whatever_fails() {
    let coverage = Mutex::new(BTreeSet::new());
    seeds::run(1, |seed| {
        let covered = simulate(seed);
        coverage.lock().extend(covered);
    });
    if seeds::are_plenty() {
        audit::check_coverage(&coverage.lock());
    }
}

/// Returns the coverage.
fn simulate(seed: u64) -> BTreeSet<String> {
    let world = Arc::new(World::new(seed));
    run_through_crashes(&world, drive);
    audit::conclude(&world);
    let is_reminder = |it: &discord::Message| it.screen.text().starts_with('👋');
    if world.state.lock().discord.messages.iter().any(is_reminder) {
        world.coverage.lock().insert("a reminder".to_owned());
    }
    world.coverage.lock().clone()
}

/// Until `drive` returns. Each run of the bot has a runtime of its own, and dropping that is the crash.
fn run_through_crashes(world: &Arc<World>, drive: impl AsyncFn(&Run)) {
    let runtime = || Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
    while !runtime().block_on(live(world, &drive)) {}
    assert!(!world.has_failed_a_check.load(Ordering::Relaxed), "a check failed on the way");
    assert_eq!(world.database.states_set_aside(), [""; 0], "a room met a fault");
}

fn start(world: &Arc<World>) -> Arc<Run> {
    let run = Arc::new(Run::begin(world, Instant::now()));
    let limits = Limits {
        turn: TurnLength::new(40).unwrap(),
        pace: Duration::from_millis(700),
        most_games: 100,
        global: GlobalLimit::USUAL,
    };
    let processes = world.state.lock().processes;
    let start = |shard| {
        let shards = Shards { own: shard..=shard, total: processes };
        let deps = Dependencies {
            store: Arc::new(Store::new(Database::Simulated(Box::new(run.clone())))),
            transport: run.clone(),
            system: run.clone(),
            contact: Contact::new(&shards),
            shards,
            scheduler: Scheduler::default(),
            tasks: Tasks::on_one_thread(),
        };
        let app = App::start(deps, limits, HelpLinks::default());
        tokio::spawn(gateway::acknowledge_heartbeats(Arc::clone(&run), Arc::clone(&app.services.deps)));
        Arc::new(app)
    };
    *run.processes.lock() = (0..processes).map(start).collect();
    gateway::connect(&run);
    run
}

/// Until the set is dropped. A tick every second is too slow for the hours that pass while games run out.
fn watch_the_host(run: &Run) -> JoinSet<()> {
    run.processes.lock().iter().map(|app| host::watch_for_ever(Arc::clone(&app.services.deps))).collect()
}

/// Returns false if the bot crashed.
async fn live(world: &Arc<World>, drive: impl AsyncFn(&Run)) -> bool {
    let run = start(world);
    let is_finished = tokio::select! {
        biased;
        () = run.crashed.cancelled() => false,
        () = drive(&run) => true,
    };
    run.end();
    is_finished
}

async fn drive(run: &Run) {
    let state = &run.world.state;
    let watching = watch_the_host(run);
    while state.lock().actions < ACTIONS_WITH_FAULTS + ACTIONS_AFTERWARDS {
        let pause = {
            let mut state = state.lock();
            state.actions += 1;
            state.has_faults &= state.actions < ACTIONS_WITH_FAULTS;
            let longest = if state.chance.random_ratio(1, 40) { 50_000 } else { 900 };
            Duration::from_millis(state.chance.random_range(0..longest))
        };
        sleep(pause).await;
        upsets::now_and_then(run).await;
        members::act(run);
    }
    let_everything_finish(run, watching).await;
}

async fn let_everything_finish(run: &Run, watching: JoinSet<()>) {
    let state = &run.world.state;
    state.lock().coming_block = None;
    let block_left = state.lock().blocked_until.since(run.true_time());
    sleep(block_left + TICK * 2).await;
    drop(watching);
    run.processes.lock().iter().for_each(|app| app.services.deps.contact.stop_ticking());
    let patience = Instant::now() + TIME_TO_FINISH;
    while !(is_store_idle(run) && run.processes.lock().iter().all(is_idle)) {
        assert!(Instant::now() < patience, "a room or a timer is left: {:?}", run.world.database.rooms());
        sleep(Duration::from_secs(20)).await;
    }
}

fn is_store_idle(run: &Run) -> bool {
    ["rooms", "thread_starts", "events"].into_iter().all(|table| run.world.database.count(table) == 0)
}

fn is_idle(app: &Arc<App>) -> bool {
    let Services { rooms, deps, .. } = app.services.as_ref();
    let is_counted_empty = rooms.counts.live_games() + rooms.counts.undelivered_messages() == 0;
    rooms.is_empty()
        && is_counted_empty
        && deps
            .scheduler
            .owners()
            .iter()
            .all(|owner| [Owner::Expiry, Owner::Digests, Owner::Uptime, Owner::LaterGames].contains(owner))
        && deps.tasks.count() == 0
}
