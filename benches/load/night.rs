//! How soon each player of the fullest Bunco night gets their Roll button, on a slow and limited network.

use std::collections::HashMap;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::host::Host;
use crate::latencies::Latencies;
use crate::loopback::channel::Channel;
use crate::loopback::interaction::Member;
use crate::loopback::message::Message;
use crate::loopback::rate_limits::RateLimits;
use crate::loopback::{Discord, poll};
use crate::{Scale, print_heading};

const PLAYERS: u64 = 24;
const LATENCY: Duration = Duration::from_millis(250);
const ROUNDS: usize = 6;
/// From seeing the button to pressing it. People are slower, which would be easier on the limits.
const THINKING_MS: std::ops::Range<u64> = 500..2000;

fn seat_everyone(discord: &Discord, channel: u64, players: &[Member]) {
    let command = discord.world().command(channel, players[0], "/bunco mode:party");
    discord.world().send(&command);
    let lobby = poll(|| discord.world().channels[&channel].messages.first().cloned()).expect("a lobby");
    for player in &players[1..] {
        std::thread::sleep(LATENCY * 2);
        press(discord, *player, &lobby, "Join");
    }
}

fn press(discord: &Discord, player: Member, message: &Message, label: &str) {
    let mut world = discord.world();
    let click = world.click(player, message, label);
    world.send(&click);
}

pub fn run(scale: Scale) {
    print_heading(
        "A Bunco night of 24, from a turn's start to its Roll button",
        &["Turns", "p50 ms", "p95 ms", "Longest ms", "429s"],
    );
    let host = Host::on_sqlite();
    let (discord, (onlooker, shown)) = (Discord::start(), mpsc::channel());
    let _bot = host.launch(&discord, &[]);
    let channel = {
        let mut world = discord.world();
        (world.onlooker, world.latency, world.rate_limits) =
            (Some(onlooker), LATENCY, Some(RateLimits::default()));
        world.add_channel(Channel::in_server(1 << 22))
    };
    let players: Vec<Member> = (10..10 + PLAYERS).map(Member::numbered).collect();
    seat_everyone(&discord, channel, &players);

    let (mut chance, mut waits, mut turns, mut rounds) =
        (StdRng::seed_from_u64(0), Latencies::default(), 0, 0);
    let (mut round_began, mut rolled) = (Instant::now(), HashMap::<String, Instant>::new());
    let mut thinking: Vec<(Instant, Member, Message)> = Vec::new();
    while rounds < scale.count(ROUNDS) {
        for (_, player, card) in thinking.extract_if(.., |(due, ..)| *due <= Instant::now()) {
            rolled.insert(player.to_string(), Instant::now());
            press(&discord, player, &card, "Roll");
        }
        let Ok((appeared, message)) = shown.recv_timeout(Duration::from_millis(5)) else { continue };
        let (text, has_roll) = (message.text(), message.choice("Roll").is_some());
        match players.iter().find(|player| message.only_for == Some(player.id)) {
            // The round began when its board left the bot.
            None if has_roll => round_began = appeared - LATENCY / 2,
            None => rounds += usize::from(text.contains("Results of round")),
            Some(player) if has_roll => {
                // Any other turn begins with a roll by one of the three whom the card names.
                let at_the_table = rolled.iter().filter(|(name, _)| text.contains(*name)).map(|(_, at)| *at);
                waits.add(appeared - at_the_table.fold(round_began, Instant::max));
                turns += 1;
                thinking.push((
                    appeared + Duration::from_millis(chance.random_range(THINKING_MS)),
                    *player,
                    message,
                ));
            }
            Some(_) => {}
        }
    }
    let world = discord.world();
    assert_eq!(world.faults, [""; 0]);
    let [p50, p95, longest] = [50, 95, 100].map(|percent| waits.percentile_ms(percent));
    let exceeded = world.rate_limits.as_ref().map_or(0, |limits| limits.exceeded);
    println!("| {turns} | {p50:.0} | {p95:.0} | {longest:.0} | {exceeded} |");
}
