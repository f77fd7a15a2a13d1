//! Puts the built bot under load on the loopback Discord, and prints a Markdown table per scenario.
//!
//! `cargo bench --bench load -- [SCENARIO]… [--quick]`
//!
//! With no scenario named, all run. `--quick` shrinks them to a check that they work. CPU time and
//! memory are read from `/proc`, so it needs Linux.

#[allow(dead_code, reason = "only the tests stage trouble")]
#[path = "../../tests/loopback/mod.rs"]
mod loopback;
#[allow(dead_code, reason = "only the tests cut it off")]
#[path = "../../tests/e2e/support/postgres.rs"]
mod postgres;

mod crowd;
mod finished_games;
mod forgetting;
mod host;
mod latencies;
mod long_games;
mod mix;
mod night;
mod open_games;
mod overload;
mod rates;
mod records;
mod rig;
mod solver;
mod usage;
mod waiting_games;

use std::process::ExitCode;

/// Every count, rate and duration is given at full scale, and passes through this.
#[derive(Clone, Copy)]
struct Scale {
    is_quick: bool,
}

impl Scale {
    fn count(self, full: usize) -> usize {
        if self.is_quick { full.div_ceil(100) } else { full }
    }

    fn rate(self, full: usize) -> usize {
        if self.is_quick { full.div_ceil(10) } else { full }
    }

    fn seconds(self, full: usize) -> usize {
        if self.is_quick { 1 } else { full }
    }
}

type Scenario = fn(Scale);

const SCENARIOS: [(&str, Scenario); 11] = [
    ("rates", rates::run),
    ("overload", overload::run),
    ("mix", mix::run),
    ("long", long_games::run),
    ("open", open_games::run),
    ("finished", finished_games::run),
    ("waiting", waiting_games::run),
    ("records", records::run),
    ("forget", forgetting::run),
    ("night", night::run),
    ("solver", solver::run),
];

fn main() -> ExitCode {
    let (flags, names): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|it| it.starts_with("--"));
    let has_flag = |flag| flags.iter().any(|given| given == flag);
    // `cargo test --all-targets` runs this too, without the flag that `cargo bench` passes.
    if !has_flag("--bench") {
        return ExitCode::SUCCESS;
    }
    let known = SCENARIOS.map(|(name, _)| name);
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("There is no scenario {unknown:?}. Choose from: {}.", known.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, scenario) in SCENARIOS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            scenario(Scale { is_quick: has_flag("--quick") });
        }
    }
    ExitCode::SUCCESS
}

fn print_heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
