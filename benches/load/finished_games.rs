//! Whether games that are over leave anything behind in memory.

use crate::host::Host;
use crate::rig::Rig;
use crate::{Scale, print_heading};

const GAMES: usize = 200_000;
const READINGS: usize = 8;
/// How many games are open at a time.
const BATCH: usize = 500;

pub fn run(scale: Scale) {
    print_heading("Memory as games finish", &["Finished games", "RSS MiB"]);
    let mut rig = Rig::start(Host::on_sqlite());
    println!("| 0 | {:.1} |", rig.bot.resident_mib());
    let (between_readings, batch) = (scale.count(GAMES) / READINGS, scale.rate(BATCH));
    for reading in 1..=READINGS {
        for _ in 0..between_readings / batch {
            rig.play_shortest_games(batch);
        }
        println!("| {} | {:.1} |", reading * between_readings, rig.bot.resident_mib());
    }
}
