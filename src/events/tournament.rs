//! A running tournament: its bracket, and the game and the thread that each open match has.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bracket::{Bracket, Format, MOST_REPLAYS, Match};
use super::report::{Report, Serial};
use crate::basics::ids::ChannelId;
use crate::basics::time::Moment;
use crate::table::lobby::MatchRound;

/// A match that ends with no result so often cannot be played, as where Parlor may not post in threads.
const MOST_HALTS: u8 = 6;
const REST_AFTER_A_REFUSED_THREAD: Duration = Duration::from_secs(30);
const LONGEST_WITHOUT_A_THREAD: Duration = Duration::from_secs(15 * 60);

/// An open match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    /// The match's index in the current round.
    pub index: usize,
    /// The serial of the game that is to decide the match. A replay gets a new one.
    pub game: Serial,
    pub thread: Option<ChannelId>,
    /// Its thread may be locked or gone, since its last game was halted.
    pub is_in_doubt: bool,
    halts: u8,
}

/// A bracket in play, with a fixture for each open match and the threads that are reused between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub bracket: Bracket,
    pub fixtures: Vec<Fixture>,
    /// All of the tournament's usable threads, busy or free, oldest first.
    pub threads: Vec<ChannelId>,
    /// How many threads have been made, which gives each new thread the number in its name.
    pub threads_made: u32,
    /// When Discord first and last refused to make a thread, in the current run of refusals.
    refusals: Option<(Moment, Moment)>,
}

impl Tournament {
    pub(super) fn new(format: Format, size: u8, serial: &mut Serial) -> Tournament {
        let bracket = Bracket::new(format, size);
        let mut tournament = Tournament {
            bracket,
            fixtures: Vec::new(),
            threads: Vec::new(),
            threads_made: 0,
            refusals: None,
        };
        tournament.follow_bracket(serial);
        tournament
    }

    pub fn thread_of(&self, index: usize) -> Option<ChannelId> {
        self.fixtures.iter().find(|fixture| fixture.index == index)?.thread
    }

    pub fn round_of(&self, played: &Match) -> MatchRound {
        MatchRound {
            number: self.bracket.round() as u8,
            last: self.bracket.last_round() as u8,
            is_knockout: self.bracket.format == Format::Knockout,
            is_replay: played.replays > 0,
            is_last_replay: played.replays == MOST_REPLAYS,
        }
    }

    /// How many to ask Discord for now.
    pub fn threads_wanted(&self, now: Moment) -> usize {
        let is_resting = self
            .refusals
            .is_some_and(|(_, latest)| (latest..latest + REST_AFTER_A_REFUSED_THREAD).contains(&now));
        self.fixtures.iter().filter(|fixture| fixture.thread.is_none() && !is_resting).count()
    }

    pub fn add_thread(&mut self, thread: ChannelId) {
        if !self.threads.contains(&thread) {
            self.threads.push(thread);
            self.threads_made += 1;
        }
        self.refusals = None;
        self.hand_out_threads();
    }

    /// Discord refused a new thread, so matches without one wait for another match's, or for a later attempt.
    pub fn note_thread_refused(&mut self, now: Moment) {
        self.refusals =
            Some((self.refusals.filter(|_| self.threads.is_empty()).map_or(now, |(first, _)| first), now));
    }

    pub fn note_thread_checked(&mut self, thread: ChannelId, is_usable: bool) {
        self.threads.retain(|other| is_usable || *other != thread);
        for fixture in self.fixtures.iter_mut().filter(|fixture| fixture.thread == Some(thread)) {
            fixture.is_in_doubt = false;
            fixture.thread = is_usable.then_some(thread);
        }
        self.hand_out_threads();
    }

    pub(super) fn is_unplayable(&self) -> bool {
        self.fixtures.iter().any(|fixture| fixture.halts >= MOST_HALTS)
            || self.refusals.is_some_and(|(first, latest)| latest.since(first) >= LONGEST_WITHOUT_A_THREAD)
    }

    /// A game that no match is waiting for changes nothing, so each counts once.
    pub(super) fn record(&mut self, game: Serial, report: Report, serial: &mut Serial) {
        let Some(fixture) = self.fixtures.iter_mut().find(|fixture| fixture.game == game) else { return };
        let round = self.bracket.round();
        fixture.game = serial.take();
        match report {
            Report::Played(result) => self.bracket.record(fixture.index, result),
            Report::Stopped => {}
            Report::Halted => {
                fixture.halts += 1;
                fixture.is_in_doubt = true;
            }
        }
        self.fixtures.retain(|fixture| {
            self.bracket.round() == round && self.bracket.matches()[fixture.index].outcome.is_none()
        });
        self.follow_bracket(serial);
    }

    fn follow_bracket(&mut self, serial: &mut Serial) {
        if self.fixtures.is_empty() {
            let open = self.bracket.matches().iter().enumerate().filter(|(_, it)| it.outcome.is_none());
            self.fixtures = open
                .map(|(index, _)| Fixture {
                    index,
                    game: serial.take(),
                    thread: None,
                    is_in_doubt: false,
                    halts: 0,
                })
                .collect();
        }
        self.hand_out_threads();
    }

    fn hand_out_threads(&mut self) {
        let in_use: Vec<ChannelId> = self.fixtures.iter().filter_map(|fixture| fixture.thread).collect();
        let free = self.threads.iter().filter(|thread| !in_use.contains(thread));
        for (fixture, thread) in self.fixtures.iter_mut().filter(|fixture| fixture.thread.is_none()).zip(free)
        {
            fixture.thread = Some(*thread);
        }
    }
}
