//! The highest steady rate at which members still see their results promptly.

use crate::host::Host;
use crate::rig::Rig;
use crate::{Scale, print_heading};

const FIRST_RATE: usize = 500;
const STEP: usize = 250;
const LAST_RATE: usize = 5000;
const SECONDS: usize = 15;
const SLOWEST_P99_MS: f64 = 100.0;

pub fn run(scale: Scale) {
    let columns = [
        "Database",
        "Interactions a second",
        "Achieved",
        "p50 ms",
        "p99 ms",
        "CPU ms each",
        "Memory MiB",
        "Lost",
    ];
    print_heading("Solo Bunco at a steady rate, from click to visible result", &columns);
    Host::on_each_database().for_each(|host| climb(host, scale));
}

fn climb(host: Host, scale: Scale) {
    let (database, mut rig, seconds) = (host.database_name(), Rig::start(host), scale.seconds(SECONDS));
    let warm_up = scale.rate(FIRST_RATE);
    rig.at_rate(warm_up, 1, |rig, _| rig.step_some_game(warm_up / 4));
    rig.finish_without_loss();

    for rate in (FIRST_RATE..=LAST_RATE).step_by(STEP).map(|rate| scale.rate(rate)) {
        let cpu_before = rig.bot.cpu_ms();
        // Each member then pauses for a quarter of a second between clicks.
        let achieved = rig.at_rate(rate, seconds, |rig, _| rig.step_some_game(rate / 4));
        let timings = rig.finish();
        let cpu_each = (rig.bot.cpu_ms() - cpu_before) / (rate * seconds) as f64;
        println!(
            "| {database} | {rate} | {achieved:.0} | {} | {cpu_each:.2} | {:.0} | {} |",
            timings.play,
            rig.bot.resident_mib(),
            timings.lost
        );
        if timings.play.percentile_ms(99) > SLOWEST_P99_MS {
            break;
        }
    }
}
