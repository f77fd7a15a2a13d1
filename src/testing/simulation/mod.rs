//! Plays the real rooms on a virtual clock while everything around them fails, then demands a clean end.
//!
//! `PARLOR_SIMULATION_SEEDS` sets how many seeds are run, and `PARLOR_SIMULATION_FIRST` the first.

mod audit;
mod discord;
mod members;
mod store;
mod world;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use tokio::runtime::Builder;
use tokio::time::{Instant, sleep};

use crate::rooms::link::{Link, Shards};
use crate::rooms::{Limits, Rooms};
use crate::table::clock::TurnLength;
use crate::testing::count_from_env;
use world::{Life, World};

const ACTIONS_WITH_FAULTS: usize = 150;
const ACTIONS_AFTERWARDS: usize = 30;
/// Far longer than every deadline, one after another.
const TIME_TO_FINISH: Duration = Duration::from_secs(3 * 60 * 60);

#[test]
fn every_game_ends_well_whatever_fails() {
    let first = count_from_env("PARLOR_SIMULATION_FIRST", 0);
    let seeds = first..first + count_from_env("PARLOR_SIMULATION_SEEDS", 200);
    let run_half = |half| {
        for seed in seeds.clone().filter(|seed| seed % 2 == half) {
            let outcome = catch_unwind(AssertUnwindSafe(|| simulate(seed)));
            assert!(
                outcome.is_ok(),
                "repeat it with PARLOR_SIMULATION_FIRST={seed} PARLOR_SIMULATION_SEEDS=1"
            );
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| run_half(0));
        run_half(1);
    });
}

#[test]
fn a_picker_is_withdrawn_even_if_a_newer_click_replaced_its_token_in_flight() {
    [420, 775].into_iter().for_each(simulate);
}

/// Each life of the bot has a runtime of its own. Dropping that is the crash.
fn simulate(seed: u64) {
    let world = Arc::new(World::new(seed));
    loop {
        let runtime = Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        if runtime.block_on(live(&world)) {
            return audit::conclude(&world.state.lock(), &world.store.0.lock().games);
        }
    }
}

/// Returns false if the bot crashed.
async fn live(world: &Arc<World>) -> bool {
    let life = Arc::new(Life::begin(world, Instant::now()));
    let rules =
        Limits { turn: TurnLength::new(40).unwrap(), pace: Duration::from_millis(700), most_games: 100 };
    let processes = world.state.lock().processes;
    let start = |shard| {
        let link = Link::new(Shards { own: shard..=shard, total: processes });
        let rooms = Rooms::start(life.clone(), life.clone(), life.clone(), rules, link);
        rooms.link.set(shard, Some(rooms.now()));
        rooms
    };
    *life.processes.lock() = (0..processes).map(start).collect();
    let is_finished = tokio::select! {
        biased;
        () = life.crashed.cancelled() => false,
        () = drive(&life) => true,
    };
    life.end();
    is_finished
}

async fn drive(life: &Life) {
    let state = &life.world.state;
    while state.lock().actions < ACTIONS_WITH_FAULTS + ACTIONS_AFTERWARDS {
        let pause = {
            let mut state = state.lock();
            state.actions += 1;
            state.has_faults &= state.actions < ACTIONS_WITH_FAULTS;
            let longest = if state.chance.random_ratio(1, 40) { 50_000 } else { 900 };
            Duration::from_millis(state.chance.random_range(0..longest))
        };
        sleep(pause).await;
        members::act(life);
    }
    let patience = Instant::now() + TIME_TO_FINISH;
    let is_idle = |rooms: &Arc<Rooms>| rooms.is_idle();
    while !(life.world.store.0.lock().rooms.is_empty() && life.processes.lock().iter().all(is_idle)) {
        assert!(
            Instant::now() < patience,
            "a room or a timer is left: {:?}",
            life.world.store.0.lock().rooms
        );
        sleep(Duration::from_secs(20)).await;
    }
    assert!(life.processes.lock().iter().all(|rooms| rooms.live_games() + rooms.undelivered_messages() == 0));
}
