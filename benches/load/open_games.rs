//! What open games cost: per click, in memory, at rest, and at a restart.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::host::Host;
use crate::rig::{Rig, WHOLE_GAME};
use crate::{Scale, print_heading};

const GAMES: [usize; 2] = [10_000, 100_000];
const CLICK_RATE: usize = 500;
const SECONDS: usize = 10;
/// Lets the bot save what it owes before it is taken to be at rest.
const SETTLING_TIME: Duration = Duration::from_secs(2);
const IDLE_CPU_PERCENT: f64 = 2.0;

pub fn run(scale: Scale) {
    let columns = [
        "Open games",
        "CPU ms a click",
        "p50 ms",
        "p99 ms",
        "RSS MiB",
        "Idle CPU %",
        "Launch to first click s",
        "RSS MiB once loaded",
    ];
    print_heading("Open games, and a restart after kill -9", &columns);
    for games in GAMES.map(|games| scale.count(games)) {
        let mut rig = Rig::start(Host::on_sqlite());
        rig.flat_out(games, |rig| rig.new_game(WHOLE_GAME));
        sleep(SETTLING_TIME);

        let (rate, seconds, cpu_before) = (scale.rate(CLICK_RATE), scale.seconds(SECONDS), rig.bot.cpu_ms());
        // The newest game is kept for the restart, since it is the last that the bot would load.
        let newest = rig.ready.pop_back().expect("an open game");
        rig.at_rate(rate, seconds, |rig, _| rig.step_some_game(1));
        let clicks = rig.finish_without_loss().play;
        sleep(SETTLING_TIME);
        let cpu_a_click = (rig.bot.cpu_ms() - cpu_before) / (rate * seconds) as f64;
        let (memory, idle) = (rig.bot.resident_mib(), idle_cpu_percent(&rig, seconds));

        rig.bot.kill();
        let launched = Instant::now();
        rig.relaunch();
        rig.step(newest);
        rig.finish_without_loss();
        let restart = launched.elapsed().as_secs_f64();
        wait_until_idle(&rig);
        println!(
            "| {games} | {cpu_a_click:.2} | {clicks} | {memory:.1} | {idle:.1} | {restart:.2} | {:.1} |",
            rig.bot.resident_mib()
        );
    }
}

/// The other games load in the background.
fn wait_until_idle(rig: &Rig) {
    while idle_cpu_percent(rig, 1) > IDLE_CPU_PERCENT {}
}

fn idle_cpu_percent(rig: &Rig, seconds: usize) -> f64 {
    let (span, cpu_before) = (Duration::from_secs(seconds as u64), rig.bot.cpu_ms());
    sleep(span);
    100.0 * (rig.bot.cpu_ms() - cpu_before) / span.as_millis() as f64
}
