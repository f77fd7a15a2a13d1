//! Whether a click costs more late in a long game, or against a computer with much to remember.

use crate::crowd::Crowd;
use crate::host::Host;
use crate::loopback::Discord;
use crate::{Scale, print_heading};

const SETTINGS: &[(&str, &str)] = &[("PARLOR_PACE_MS", "0")];
/// As many as `sharp` studies.
const GAMES_REMEMBERED: usize = 8;
const GAMES_TIMED: usize = 16;
/// Fingers, and then a guess.
const CLICKS_IN_A_ROUND: f64 = 2.0;

pub fn run(scale: Scale) {
    print_heading(
        "A Bunco night of 12, in four sets",
        &["Clicks", "CPU ms each, first quarter", "Last quarter"],
    );
    night(if scale.is_quick {
        "/bunco mode:party players:12"
    } else {
        "/bunco mode:party players:12 sets:4"
    });
    print_heading("Morra to 10 points, after eight such games", &["Computer", "CPU ms a round"]);
    morra("/morra points:10 level:fair", scale);
    morra("/morra points:10 level:sharp", scale);
}

fn night(command: &'static str) {
    let (host, discord) = (Host::on_sqlite(), Discord::start());
    let (bot, mut crowd) = (host.launch(&discord, SETTINGS), Crowd::new(&discord, 10..30));
    crowd.add(1 << 22, command, 12);
    let mut cpu_at_each_click = Vec::new();
    crowd.play_until(|crowd| {
        cpu_at_each_click.resize_with(crowd.interactions, || bot.cpu_ms());
        crowd.games_finished > 0
    });
    let (clicks, quarter) = (cpu_at_each_click.len(), cpu_at_each_click.len() / 4);
    let [first, last] = [0, clicks - quarter - 1]
        .map(|from| (cpu_at_each_click[from + quarter] - cpu_at_each_click[from]) / quarter as f64);
    println!("| {clicks} | {first:.2} | {last:.2} |");
}

fn morra(command: &'static str, scale: Scale) {
    let (host, discord) = (Host::on_sqlite(), Discord::start());
    let (bot, mut crowd) = (host.launch(&discord, SETTINGS), Crowd::new(&discord, 2..4));
    crowd.add(1 << 22, command, 1);
    crowd.play_until(|crowd| crowd.games_finished >= scale.count(GAMES_REMEMBERED));
    let (cpu_before, clicks_before, games_before) = (bot.cpu_ms(), crowd.interactions, crowd.games_finished);
    crowd.play_until(|crowd| crowd.games_finished >= games_before + scale.count(GAMES_TIMED));
    let rounds = (crowd.interactions - clicks_before) as f64 / CLICKS_IN_A_ROUND;
    println!("| `{command}` | {:.2} |", (bot.cpu_ms() - cpu_before) / rounds);
}
