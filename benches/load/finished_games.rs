//! Whether games that are over leave anything behind in memory.

use crate::rig::{Rig, Script};
use crate::{Scale, print_heading};

const GAMES: usize = 200_000;
const READINGS: usize = 8;
const SHORTEST_GAME: Script = &["/bunco", "Stop"];
/// How many games are open at a time.
const BATCH: usize = 500;

pub fn run(scale: Scale) {
    print_heading("Memory as games finish", &["Finished games", "RSS MiB"]);
    let mut rig = Rig::start();
    println!("| 0 | {:.1} |", rig.bot.resident_mib());
    let (between_readings, batch) = (scale.count(GAMES) / READINGS, scale.rate(BATCH));
    for reading in 1..=READINGS {
        for _ in 0..between_readings / batch {
            rig.flat_out(batch, |rig| rig.new_game(SHORTEST_GAME));
            rig.flat_out(batch, |rig| rig.ready.pop_front().expect("a game of this batch"));
        }
        println!("| {} | {:.1} |", reading * between_readings, rig.bot.resident_mib());
    }
}
