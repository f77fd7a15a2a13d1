//! Which seeds are run: `PARLOR_SIMULATION_SEEDS` sets how many, and `PARLOR_SIMULATION_FIRST` the first.

use std::panic::{AssertUnwindSafe, catch_unwind};

use parking_lot::Mutex;

use crate::testing::count_from_env;

const USUAL_COUNT: u64 = 200;

/// Whether there are enough of them to expect every kind of outcome.
pub fn are_plenty() -> bool {
    count() >= USUAL_COUNT
}

fn count() -> u64 {
    count_from_env("PARLOR_SIMULATION_SEEDS", USUAL_COUNT)
}

/// Runs on two threads, and goes on past a seed that fails. A slow simulation divides the count by more than 1.
pub fn run<T: Send>(divisor: u64, simulate: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let first = count_from_env("PARLOR_SIMULATION_FIRST", 0);
    let seeds = first..first + count().div_ceil(divisor);
    let (outcomes, failed) = (Mutex::new(Vec::new()), Mutex::new(Vec::new()));
    let run_half = |half| {
        for seed in seeds.clone().filter(|seed| seed % 2 == half) {
            match catch_unwind(AssertUnwindSafe(|| simulate(seed))) {
                Ok(outcome) => outcomes.lock().push(outcome),
                Err(_) => {
                    eprintln!("repeat it with PARLOR_SIMULATION_FIRST={seed} PARLOR_SIMULATION_SEEDS=1");
                    failed.lock().push(seed);
                }
            }
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| run_half(0));
        run_half(1);
    });
    assert_eq!(*failed.lock(), [0; 0], "these seeds failed");
    outcomes.into_inner()
}
