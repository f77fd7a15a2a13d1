//! Members who play any game by its buttons, each at their own pace, and start another when it ends.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::ops::Range;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::latencies::Latencies;
use crate::loopback::Discord;
use crate::loopback::channel::{CREATE_PUBLIC_THREADS, Channel};
use crate::loopback::interaction::{Event, Member};
use crate::loopback::message::Message;
use crate::loopback::world::World;

const PUBLIC_MOVES: [&str; 3] = ["Stop", "Continue", "Resume"];
const PRIVATE_MOVES: [&str; 4] = ["Roll", "Ones", "Tens", "Hundreds"];
const ENDINGS: [&str; 4] = ["Game over", "The next puzzle", "wins the tournament", "no champion"];
/// How far up a channel a member looks.
const MESSAGES_IN_SIGHT: usize = 60;
/// Discord's limit for an answer.
const GIVE_UP: Duration = Duration::from_secs(3);

/// Those who play one command together, in a new channel each time.
struct Group {
    server: u64,
    command: &'static str,
    members: Vec<Member>,
    channel: Option<u64>,
    /// Who has pressed which message. A private one counts again when its words change.
    pressed: HashSet<(u64, u64, String)>,
}

pub struct Crowd<'a> {
    discord: &'a Discord,
    groups: Vec<Group>,
    /// When each member of each group next looks at their phone.
    looks: BinaryHeap<Reverse<(Instant, usize, usize)>>,
    thinking_ms: Range<u64>,
    chance: StdRng,
    members_made: u64,
    unanswered: Vec<(u64, Instant)>,
    /// From each click until Discord has its answer.
    pub latencies: Latencies,
    pub interactions: usize,
    pub lost: usize,
    pub games_finished: usize,
}

impl Crowd<'_> {
    pub fn new(discord: &Discord, thinking_ms: Range<u64>) -> Crowd<'_> {
        Crowd {
            discord,
            groups: Vec::new(),
            looks: BinaryHeap::new(),
            thinking_ms,
            chance: StdRng::seed_from_u64(0),
            members_made: 0,
            unanswered: Vec::new(),
            latencies: Latencies::default(),
            interactions: 0,
            lost: 0,
            games_finished: 0,
        }
    }

    pub fn add(&mut self, server: u64, command: &'static str, size: usize) {
        let members = (0..size).map(|_| self.new_member()).collect();
        (0..size).for_each(|member| self.look_later(self.groups.len(), member));
        self.groups.push(Group { server, command, members, channel: None, pressed: HashSet::new() });
    }

    pub fn play_until(&mut self, mut is_done: impl FnMut(&Crowd<'_>) -> bool) {
        while !is_done(self) {
            std::thread::sleep(Duration::from_millis(1));
            let (mut world, now) = (self.discord.world(), Instant::now());
            self.note_answers(&world, now);
            while let Some(&Reverse((_, group, member))) = self.looks.peek().filter(|it| it.0.0 <= now) {
                self.looks.pop();
                if let Some(event) = self.act(&mut world, group, member) {
                    self.unanswered.push((world.send(&event), Instant::now()));
                    self.interactions += 1;
                }
                self.look_later(group, member);
            }
        }
        assert_eq!(self.discord.world().faults, [""; 0]);
    }

    fn new_member(&mut self) -> Member {
        self.members_made += 1;
        Member { permissions: CREATE_PUBLIC_THREADS, ..Member::numbered(self.members_made) }
    }

    fn look_later(&mut self, group: usize, member: usize) {
        let pause = Duration::from_millis(self.chance.random_range(self.thinking_ms.clone()));
        self.looks.push(Reverse((Instant::now() + pause, group, member)));
    }

    fn note_answers(&mut self, world: &World, now: Instant) {
        let is_settled =
            |(id, sent): &mut (u64, Instant)| world.interactions[id].is_answered || now - *sent > GIVE_UP;
        for (id, sent) in self.unanswered.extract_if(.., is_settled) {
            self.lost += usize::from(!world.interactions[&id].is_answered);
            self.latencies.add(now - sent);
        }
    }

    fn act(&mut self, world: &mut World, group: usize, member: usize) -> Option<Event> {
        if member == 0 && self.groups[group].channel.is_none_or(|channel| has_ended(world, channel)) {
            return Some(self.start(world, group));
        }
        let Group { members, channel, pressed, .. } = &mut self.groups[group];
        let (is_host, member, channel) = (member == 0, members[member], (*channel)?);
        let newest = |id: &u64| world.channels[id].messages.iter().rev().take(MESSAGES_IN_SIGHT);
        let places: Vec<u64> = newest(&channel).flat_map(linked_channels).chain([channel]).collect();
        let in_sight = places.iter().flat_map(newest);
        let offer = in_sight.filter(|it| it.only_for.is_none_or(|id| id == member.id)).find_map(|message| {
            let label = *moves(message, member, is_host).choose(&mut self.chance)?;
            let words = message.only_for.map(|_| message.text()).unwrap_or_default();
            pressed.insert((member.id, message.id, words)).then(|| (message.clone(), label.to_owned()))
        });
        offer.map(|(message, label)| world.click(member, &message, &label))
    }

    fn start(&mut self, world: &mut World, index: usize) -> Event {
        // Each member has one try at it.
        if self.groups[index].command == "/daily" {
            self.groups[index].members[0] = self.new_member();
        }
        let group = &mut self.groups[index];
        let usual = Channel::in_server(group.server);
        let channel =
            world.add_channel(Channel { permissions: usual.permissions | CREATE_PUBLIC_THREADS, ..usual });
        self.games_finished += usize::from(group.channel.replace(channel).is_some());
        group.pressed.clear();
        world.command(channel, group.members[0], group.command)
    }
}

/// A game in a thread has ended when its notice shows a result.
fn has_ended(world: &World, channel: u64) -> bool {
    let mut newest = world.channels[&channel].messages.iter().rev().take(MESSAGES_IN_SIGHT / 10);
    newest.any(|it| {
        it.markdown().any(|text| text.contains("-# 🧵") || ENDINGS.iter().any(|end| text.contains(end)))
    })
}

fn moves(message: &Message, member: Member, is_host: bool) -> Vec<&str> {
    let is_move = |label: &&str| match *label {
        _ if message.only_for.is_some() => PRIVATE_MOVES.contains(label) || label.parse::<u8>().is_ok(),
        "Join" => message.choice("Roll").is_none() && (!is_host || message.text().contains("tournament")),
        "Ready" => message.pings.contains(&member.id),
        _ => PUBLIC_MOVES.contains(label),
    };
    message.controls().filter_map(|control| control["label"].as_str()).filter(is_move).collect()
}

fn linked_channels(message: &Message) -> impl Iterator<Item = u64> {
    message
        .markdown()
        .flat_map(|text| text.split("<#").skip(1))
        .filter_map(|rest| rest.split_once('>')?.0.parse().ok())
}
