//! All that only tests use: shared helpers, and the suites that span several parts of the source.

mod computer_strength;
pub mod events;
mod game_contract;
pub mod games;
mod house_rules;
pub mod later;
pub mod log;
mod morra_habits;
mod released_rules;
mod reviews;
pub mod screen_snapshots;
pub mod silent_relay;
mod simulation;
pub mod sources;
pub mod store_contract;
pub mod tables;

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Lets a run by hand be far longer than the one in CI.
pub fn count_from_env(variable: &str, default: u64) -> u64 {
    std::env::var(variable).map_or(default, |text| text.parse().expect("a whole number"))
}
