//! Whether games that wait to be played later cost anything meanwhile.

use std::path::Path;
use std::time::Instant;

use crate::host::Host;
use crate::rig::{Rig, Script};
use crate::{Scale, print_heading};

const WAITING: [usize; 2] = [0, 100_000];
const SEND: Script = &["/later game:bunco"];
const SAMPLES: usize = 1000;
const CLICK_RATE: usize = 250;
const SECONDS: usize = 8;

pub fn run(scale: Scale) {
    let columns = ["Waiting games", "Start-up ms", "Click p50", "p99", "/later p50", "p99", "Memory MiB"];
    print_heading("Games that wait to be played later", &columns);
    for waiting in WAITING.map(|waiting| scale.count(waiting)) {
        let mut rig = Rig::start(Host::on_sqlite());
        // One real game lends its state to all the others.
        rig.flat_out(1, |rig| rig.new_game(SEND));
        rig.bot.kill();
        fill(&rig.host.sqlite_file(), waiting).expect("the database takes the games");
        let launched = Instant::now();
        rig.relaunch();
        let start_up = launched.elapsed().as_millis();

        let rate = scale.rate(CLICK_RATE);
        rig.at_rate(rate, scale.seconds(SECONDS), |rig, _| rig.step_some_game(rate / 4));
        let clicks = rig.finish_without_loss().play;
        for _ in 0..scale.rate(SAMPLES) {
            let visit = rig.new_game(SEND);
            rig.step(visit);
            rig.wait_for_fewer_than(1);
        }
        let sending = rig.finish_without_loss().play;
        println!("| {waiting} | {start_up} | {clicks} | {sending} | {:.1} |", rig.bot.resident_mib());
    }
}

/// Each has a sender of its own, and is due in two days.
fn fill(database: &Path, waiting: usize) -> rusqlite::Result<()> {
    rusqlite::Connection::open(database)?.execute_batch(&format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {waiting})
         INSERT INTO later_games
         SELECT n, channel, server, shard_key, n, (unixepoch() + 172800) * 1000 + n, version, state
         FROM numbers, (SELECT * FROM later_games LIMIT 1) WHERE n <= {waiting};
         INSERT INTO later_members SELECT id, sender FROM later_games WHERE id <= {waiting};"
    ))
}
