//! An evening's play of every kind at once, on a slow and limited network.

use std::time::{Duration, Instant};

use crate::crowd::Crowd;
use crate::host::Host;
use crate::loopback::Discord;
use crate::loopback::channel::Channel;
use crate::loopback::interaction::Member;
use crate::loopback::rate_limits::RateLimits;
use crate::{Scale, print_heading};

const SERVERS: usize = 100;
const SECONDS: usize = 60;
const LATENCY: Duration = Duration::from_millis(200);
const MANAGE_SERVER: u64 = 1 << 5;
/// In each server, with how many play it.
const GAMES: [(&str, usize); 7] = [
    ("/beatthat", 1),
    ("/beatthat mode:place goal:closest dice:3 level:sharp", 1),
    ("/bunco", 1),
    ("/bunco players:2", 2),
    ("/morra level:sharp", 1),
    ("/morra players:2", 2),
    ("/daily", 1),
];
/// One server in so many gives every game a thread, and another holds a Bunco night.
const ONE_IN: u64 = 20;

pub fn run(scale: Scale) {
    let columns = [
        "Database",
        "Interactions a second",
        "Games finished",
        "p50 ms",
        "p99 ms",
        "CPU ms each",
        "RSS MiB",
        "Globally limited requests a second",
        "429s",
        "Lost",
    ];
    print_heading("Every game at once, from click to answer", &columns);
    for host in Host::on_each_database() {
        let discord = Discord::start();
        let bot = host.launch(&discord, &[]);
        let mut crowd = gather(&discord, scale.count(SERVERS) as u64);
        discord.world().latency = LATENCY;
        discord.world().rate_limits = Some(RateLimits::default());
        let (began, cpu_before, seconds) = (Instant::now(), bot.cpu_ms(), scale.rate(SECONDS));
        crowd.play_until(|_| began.elapsed().as_secs() >= seconds as u64);
        let Crowd { interactions, games_finished, latencies, lost, .. } = crowd;
        let limits = discord.world().rate_limits.take().unwrap_or_default();
        println!(
            "| {} | {} | {games_finished} | {latencies} | {:.2} | {:.1} | {:.1} | {} | {lost} |",
            host.database_name(),
            interactions / seconds,
            (bot.cpu_ms() - cpu_before) / interactions as f64,
            bot.resident_mib(),
            limits.made_as_bot as f64 / seconds as f64,
            limits.exceeded,
        );
    }
}

fn gather(discord: &Discord, servers: u64) -> Crowd<'_> {
    let mut crowd = Crowd::new(discord, 500..2500);
    for number in 0..servers {
        let server = (number + 1) << 22;
        GAMES.into_iter().for_each(|(command, size)| crowd.add(server, command, size));
        match number % ONE_IN {
            0 => crowd.add(server, "/bunco mode:party players:12", 12),
            1 => ask_for_threads(discord, server),
            _ => {}
        }
    }
    crowd.add(1 << 22, "/tournament game:bunco players:16", 16);
    crowd
}

fn ask_for_threads(discord: &Discord, server: u64) {
    let mut world = discord.world();
    let channel = world.add_channel(Channel::in_server(server));
    let manager = Member { permissions: MANAGE_SERVER, ..Member::numbered(0) };
    let command = world.command(channel, manager, "/settings threads:always");
    world.send(&command);
}
