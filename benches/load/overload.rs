//! What happens past the bot's capacity. It gets a share of one core, so that this machine can offer it many times that.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::host::Host;
use crate::rig::{Rig, WHOLE_GAME};
use crate::{Scale, print_heading, usage};

/// Clicks a second that the share is enough for.
const CAPACITY: usize = 200;
const TIMES_CAPACITY: [usize; 3] = [2, 4, 10];
/// So many that no member clicks again within Discord's three seconds.
const GAMES: usize = 7000;
const SECONDS: usize = 10;
const SECONDS_TO_RECOVER: usize = 30;
const ANSWER_WINDOW: Duration = Duration::from_secs(3);

pub fn run(scale: Scale) {
    let columns = [
        "Times its capacity",
        "Moves a second",
        "Of its capacity",
        "Stored though the click failed",
        "Memory MiB before",
        "At its peak",
        "Well again after s",
    ];
    print_heading("Overload", &columns);
    TIMES_CAPACITY.into_iter().for_each(|times| measure(times, scale));
}

fn measure(times: usize, scale: Scale) {
    let (capacity, seconds) = (scale.rate(CAPACITY), scale.seconds(SECONDS));
    let mut rig = Rig::start(Host::on_sqlite());
    rig.flat_out(scale.rate(GAMES), |rig| rig.new_game(WHOLE_GAME));
    sleep(Duration::from_secs(1));
    let cpu_before = rig.bot.cpu_ms();
    offer(&mut rig, capacity, seconds);
    let share = (rig.bot.cpu_ms() - cpu_before) / (seconds * 1000) as f64;
    let usual_memory = rig.bot.resident_mib();

    let (process, is_over) = (Pid::from_child(&rig.bot.process), AtomicBool::new(false));
    let (flood, afterwards) = std::thread::scope(|scope| {
        scope.spawn(|| ration(process, share, &is_over));
        let flood = offer(&mut rig, capacity * times, seconds);
        let afterwards = offer(&mut rig, capacity / 2, scale.seconds(SECONDS_TO_RECOVER));
        sleep(ANSWER_WINDOW);
        is_over.store(true, Ordering::Relaxed);
        (flood, afterwards)
    });

    let world = rig.discord.world();
    let public = || world.channels.values().flat_map(|it| &it.messages).filter(|it| it.only_for.is_none());
    let played: HashSet<u64> = public().filter_map(|it| it.interaction).collect();
    // A move whose click failed is posted by the channel route.
    let stored_anyway = public().filter(|it| it.interaction.is_none()).count();
    // The second half, by when the queue has filled.
    let rate = flood[flood.len() / 2..].iter().filter(|(_, id)| played.contains(id)).count() * 2 / seconds;
    let last_shed = afterwards.iter().rfind(|(_, id)| !played.contains(id));
    let recovery = last_shed.map_or(0.0, |(sent, _)| (*sent - afterwards[0].0).as_secs_f64());
    println!(
        "| {times} | {rate} | {}% | {stored_anyway} | {usual_memory:.1} | {:.1} | {recovery:.1} |",
        100 * rate / capacity,
        rig.bot.peak_resident_mib()
    );
}

/// Each member in turn presses **Continue**, whatever became of their last click. Returns when each was sent, and its id.
fn offer(rig: &mut Rig, rate: usize, seconds: usize) -> Vec<(Instant, u64)> {
    let mut clicks = Vec::new();
    rig.at_rate(rate, seconds, |rig, _| {
        rig.ready.rotate_left(1);
        let (visit, mut world) = (&rig.ready[0], rig.discord.world());
        let board = world.channels[&visit.channel].messages.iter().rfind(|it| it.only_for.is_none()).cloned();
        let event = match board.filter(|it| it.choice("Continue").is_some()) {
            Some(board) => world.click(visit.member, &board, "Continue"),
            None => world.command(visit.channel, visit.member, "/bunco"),
        };
        clicks.push((Instant::now(), world.send(&event)));
    });
    clicks
}

/// Stops the process whenever it has spent more than its share. Like a container's quota, little of that can be saved up.
fn ration(process: Pid, share: f64, is_over: &AtomicBool) {
    const STEP: Duration = Duration::from_millis(4);
    const MOST_SAVED_MS: f64 = 30.0;
    let (mut allowed_ms, mut last) = (usage::cpu_ms(process), Instant::now());
    while !is_over.load(Ordering::Relaxed) {
        let (spent_ms, now) = (usage::cpu_ms(process), Instant::now());
        allowed_ms = (allowed_ms + share * (now - last).as_secs_f64() * 1000.0).min(spent_ms + MOST_SAVED_MS);
        last = now;
        kill_process(process, if spent_ms > allowed_ms { Signal::STOP } else { Signal::CONT }).ok();
        sleep(STEP);
    }
    kill_process(process, Signal::CONT).ok();
}
