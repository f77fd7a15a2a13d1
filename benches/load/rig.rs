//! A bot, its Discord, and a crowd of members who each follow a script in a channel of their own.

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::host::Host;
use crate::latencies::Latencies;
use crate::loopback::Discord;
use crate::loopback::bot::Bot;
use crate::loopback::channel::Channel;
use crate::loopback::interaction::Member;
use crate::loopback::message::Message;

/// A step with no result this long after the last one was sent is lost, and counts as having taken this long.
const GIVE_UP: Duration = Duration::from_secs(10);
/// How long a finished visit stays in the loopback, for the bot's last edits.
const HISTORY: Duration = Duration::from_secs(15);
/// Steps under way at once when the aim is to get there, and not to measure.
const WINDOW: usize = 64;
/// Members return, as real ones do, so results update totals as well as create them.
const MEMBERS: u64 = 10_000;
const SERVERS: u64 = 500;

/// Slash commands and button labels. The result of each is a new public message.
pub type Script = &'static [&'static str];

pub const WHOLE_GAME: Script = &["/bunco", "Continue", "Continue", "Continue", "Stop"];

pub struct Visit {
    pub channel: u64,
    pub member: Member,
    rest: Script,
    interactions: Vec<u64>,
    /// It only reads the records, so it is timed apart from play.
    is_report: bool,
}

#[derive(Default)]
pub struct Timings {
    pub play: Latencies,
    pub reports: Latencies,
    pub lost: usize,
}

pub struct Rig {
    pub bot: Bot,
    /// Visits whose next step can be taken, the longest waiting first.
    pub ready: VecDeque<Visit>,
    under_way: HashMap<u64, (Instant, Visit)>,
    finished: VecDeque<(Instant, Visit)>,
    timings: Timings,
    games_begun: u64,
    shown: Receiver<(Instant, Message)>,
    pub discord: Discord,
    pub host: Host,
}

const SETTINGS: &[(&str, &str)] = &[("PARLOR_TURN_SECONDS", "840"), ("PARLOR_MAX_GAMES", "1000000")];

impl Rig {
    pub fn start(host: Host) -> Rig {
        let (discord, (onlooker, shown)) = (Discord::start(), mpsc::channel());
        discord.world().onlooker = Some(onlooker);
        Rig {
            bot: host.launch(&discord, SETTINGS),
            ready: VecDeque::new(),
            under_way: HashMap::new(),
            finished: VecDeque::new(),
            timings: Timings::default(),
            games_begun: 0,
            shown,
            discord,
            host,
        }
    }

    /// Starts a bot in place of one that has been killed.
    pub fn relaunch(&mut self) {
        self.bot = self.host.launch(&self.discord, SETTINGS);
    }

    pub fn new_game(&mut self, script: Script) -> Visit {
        self.games_begun += 1;
        let member = self.games_begun % MEMBERS;
        Visit {
            is_report: false,
            ..self.new_report((1 + member % SERVERS) << 22, Member::numbered(member), script)
        }
    }

    pub fn new_report(&mut self, server: u64, member: Member, script: Script) -> Visit {
        let channel = self.discord.world().add_channel(Channel::in_server(server));
        Visit { channel, member, rest: script, interactions: Vec::new(), is_report: true }
    }

    /// Sends the visit's next command or click, and does not wait.
    pub fn step(&mut self, mut visit: Visit) {
        let (step, rest) = visit.rest.split_first().expect("a visit that is not over");
        let mut world = self.discord.world();
        let event = if step.starts_with('/') {
            world.command(visit.channel, visit.member, step)
        } else {
            let board =
                world.channels[&visit.channel].messages.iter().rfind(|it| it.only_for.is_none()).cloned();
            world.click(visit.member, &board.expect("the last step's result"), step)
        };
        let sent = Instant::now();
        visit.interactions.push(world.send(&event));
        self.under_way.insert(visit.channel, (sent, Visit { rest, ..visit }));
    }

    /// Takes a step of a waiting game, or begins one while too few wait to give each a pause.
    pub fn step_some_game(&mut self, crowd: usize) {
        let waiting = if self.ready.len() >= crowd { self.ready.pop_front() } else { None };
        let visit = waiting.unwrap_or_else(|| self.new_game(WHOLE_GAME));
        self.step(visit);
    }

    /// Calls `tick` on a fixed schedule, however far the bot falls behind. Returns the rate achieved.
    pub fn at_rate(&mut self, rate: usize, seconds: usize, mut tick: impl FnMut(&mut Rig, usize)) -> f64 {
        let (start, count) = (Instant::now(), rate * seconds);
        for index in 0..count {
            let due = start + Duration::from_secs_f64((index + 1) as f64 / rate as f64);
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            while let Ok(sighting) = self.shown.try_recv() {
                self.notice(sighting);
            }
            tick(self, index);
        }
        count as f64 / start.elapsed().as_secs_f64()
    }

    /// Takes `count` steps as fast as the bot answers, and fails if any is lost.
    pub fn flat_out(&mut self, count: usize, mut next: impl FnMut(&mut Rig) -> Visit) {
        for _ in 0..count {
            self.wait_for_fewer_than(WINDOW);
            let visit = next(self);
            self.step(visit);
        }
        self.finish_without_loss();
    }

    /// Opens `count` games, and then ends them. No other game may be waiting.
    pub fn play_shortest_games(&mut self, count: usize) {
        self.flat_out(count, |rig| rig.new_game(&["/bunco", "Stop"]));
        self.flat_out(count, |rig| rig.ready.pop_front().expect("a game just begun"));
    }

    /// Waits for the steps under way, and returns the timings since the last call.
    pub fn finish(&mut self) -> Timings {
        // One limit for them all, since an overloaded bot's results trickle in for an hour.
        let deadline = Instant::now() + GIVE_UP;
        while !self.under_way.is_empty() && self.notice_next(deadline) {}
        for (_, (_, visit)) in std::mem::take(&mut self.under_way) {
            self.timings.lost += 1;
            self.time(&visit, GIVE_UP);
        }
        std::mem::take(&mut self.timings)
    }

    pub fn finish_without_loss(&mut self) -> Timings {
        let timings = self.finish();
        let fault = self.discord.world().faults.first().cloned();
        assert!(
            timings.lost == 0 && fault.is_none(),
            "{} steps were lost; {fault:?}\n{}",
            timings.lost,
            self.bot.log()
        );
        timings
    }

    pub fn wait_for_fewer_than(&mut self, steps: usize) {
        while self.under_way.len() >= steps {
            let is_answering = self.notice_next(Instant::now() + GIVE_UP);
            assert!(is_answering, "the bot has stopped answering:\n{}", self.bot.log());
        }
    }

    fn notice_next(&mut self, deadline: Instant) -> bool {
        let wait = deadline.saturating_duration_since(Instant::now());
        self.shown.recv_timeout(wait).map(|sighting| self.notice(sighting)).is_ok()
    }

    fn notice(&mut self, (appeared, message): (Instant, Message)) {
        // A private message is a refusal or a plea for patience, and so no result.
        let awaited = message.only_for.is_none().then(|| self.under_way.remove(&message.channel));
        let Some((sent, visit)) = awaited.flatten() else { return };
        self.time(&visit, appeared.saturating_duration_since(sent));
        if visit.rest.is_empty() {
            self.finished.push_back((appeared, visit));
            self.forget_old_visits();
        } else {
            self.ready.push_back(visit);
        }
    }

    fn time(&mut self, visit: &Visit, latency: Duration) {
        if visit.is_report { self.timings.reports.add(latency) } else { self.timings.play.add(latency) }
    }

    fn forget_old_visits(&mut self) {
        while let Some((_, visit)) = self.finished.pop_front_if(|(ended, _)| ended.elapsed() > HISTORY) {
            let mut world = self.discord.world();
            world.channels.remove(&visit.channel);
            for interaction in &visit.interactions {
                world.interactions.remove(interaction);
            }
        }
    }
}
