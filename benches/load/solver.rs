//! How long `sharp` takes over the hardest choice in Beat That: the first of five dice, with a target.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::latencies::Latencies;
use crate::{Scale, print_heading};

const RUNS: usize = 200;

/// From the start of a process to the end of one round. `fair` needs no solver, so the difference is its work.
fn time_a_round(level: &str, run: usize) -> Duration {
    let rolls: Vec<String> =
        (0..15).map(|die| (1 + (run / 6_usize.pow(die % 3) + die as usize) % 6).to_string()).collect();
    let arguments = format!(
        "play beatthat --mode place --goal closest --dice 5 --rounds 1 --computer {level} --rolls {}",
        rolls.join(",")
    );
    let began = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    let mut game = command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .expect("the binary");
    game.stdin.take().expect("a pipe").write_all(b"1\n10\n100\n1000\n").expect("a running game");
    assert!(game.wait().expect("an exit").success());
    began.elapsed()
}

pub fn run(scale: Scale) {
    print_heading("A round of five dice with a target, in the terminal", &["Computer", "p50 ms", "p99 ms"]);
    for level in ["fair", "sharp"] {
        let mut times = Latencies::default();
        (0..scale.count(RUNS)).for_each(|run| times.add(time_a_round(level, run)));
        println!("| `{level}` | {:.1} | {:.1} |", times.percentile_ms(50), times.percentile_ms(99));
    }
}
