//! Morra: show fingers and guess the total, all at once.

mod computer;
mod habits;
pub mod review;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use super::listing::{DefaultSeating, Listing, Traits};
use super::options::{BadOption, Level, OptionSpec, Options};
use super::{ComputerContext, Decision, Effects, NotAMove, Player, Rules, Seat, Wait, by_seat};
use crate::basics::dice::OutOfDice;

pub const MOST_FINGERS: u8 = 5;
const POINTS: OptionSpec = OptionSpec::number("points", 1, 10);
const CLASSIC_POINTS: u32 = 3;
/// Ends the game on the score, so that players who never score cannot hold a channel for ever.
pub const LAST_ROUND: usize = 100;

/// One game's options, checked and with their defaults filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The points that win.
    target: u32,
    level: Level,
}

/// The fingers that one player shows, and their guess at everyone's total. Records store it as in `3-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    pub fingers: u8,
    pub guess: u8,
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.fingers, self.guess)
    }
}

impl FromStr for Throw {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Throw, NotAMove> {
        let (fingers, guess) = text.split_once('-').ok_or(NotAMove)?;
        Ok(Throw { fingers: fingers.parse().or(Err(NotAMove))?, guess: guess.parse().or(Err(NotAMove))? })
    }
}

/// One round's throws, once all are in.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    pub throws: Vec<(Seat, Throw)>,
}

impl Reveal {
    pub fn total(&self) -> u8 {
        self.throws.iter().map(|(_, throw)| throw.fingers).sum()
    }

    pub fn scorers(&self) -> impl Iterator<Item = (Seat, Throw)> {
        let total = self.total();
        self.throws.iter().copied().filter(move |(_, throw)| throw.guess == total)
    }

    pub fn throw_of(&self, seat: Seat) -> Option<Throw> {
        self.throws.iter().find(|(thrower, _)| *thrower == seat).map(|(_, throw)| *throw)
    }
}

/// What everyone is told: the points that win, and then each round once all its throws are in.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opening { target: u32 },
    Round { number: usize, reveal: Reveal, points: Vec<(Seat, u32)> },
}

/// The score and the revealed rounds. It holds no pending throw, not even the viewer's own.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub viewer: Option<Seat>,
    pub target: u32,
    /// Of those still playing.
    pub points: Vec<(Seat, u32)>,
    pub history: Vec<Reveal>,
}

impl View {
    pub fn round(&self) -> usize {
        self.history.len() + 1
    }

    pub fn highest_guess(&self) -> u8 {
        MOST_FINGERS * self.points.len() as u8
    }

    /// Whether the game was played to three or more points, and only the winner scored.
    pub fn is_glorious(&self, winner: Seat) -> bool {
        let scorers: Vec<Seat> =
            self.history.iter().flat_map(Reveal::scorers).map(|(seat, _)| seat).collect();
        let is_sweep = scorers.len() as u32 == self.target && scorers.iter().all(|seat| *seat == winner);
        is_sweep && self.target >= CLASSIC_POINTS
    }
}

#[derive(Clone, Default)]
struct Hand {
    points: u32,
    is_out: bool,
    pending: Option<Throw>,
}

/// The rules: throws stay secret until all are in, and each right guess at the total scores a point.
#[derive(Clone)]
pub struct Morra {
    target: u32,
    hands: Vec<Hand>,
    history: Vec<Reveal>,
}

impl Morra {
    fn players(&self) -> impl Iterator<Item = (Seat, &Hand)> {
        by_seat(&self.hands).filter(|(_, hand)| !hand.is_out)
    }

    fn points(&self) -> Vec<(Seat, u32)> {
        self.players().map(|(seat, hand)| (seat, hand.points)).collect()
    }

    fn reveal_if_complete(&mut self, effects: &mut Effects<Event>) {
        let throws: Option<Vec<_>> = self.players().map(|(seat, hand)| Some((seat, hand.pending?))).collect();
        let Some(reveal) = throws.map(|throws| Reveal { throws }) else { return };
        reveal.scorers().for_each(|(seat, _)| self.hands[seat.index()].points += 1);
        self.hands.iter_mut().for_each(|hand| hand.pending = None);
        self.history.push(reveal.clone());
        effects.announce(Event::Round { number: self.history.len(), reveal, points: self.points() });
    }
}

impl Rules for Morra {
    const LISTING: Listing = Listing {
        seating: DefaultSeating::OpenSeat,
        has_dice: false,
        ..Listing::new(
            "morra",
            "morra",
            &[OptionSpec::OPPONENT, OptionSpec::players(8), POINTS, OptionSpec::LEVEL],
        )
    };

    type Settings = Settings;
    type Move = Throw;
    type Event = Event;
    type View = View;

    fn settings(options: &Options) -> Result<Settings, BadOption> {
        Ok(Settings {
            target: options.number(POINTS)?.unwrap_or(CLASSIC_POINTS),
            level: Level::read(options)?,
        })
    }

    fn traits(&Settings { target, level }: &Settings) -> Traits {
        Traits {
            has_pickers: true,
            level: Some(level),
            studies_opponents: level == Level::Sharp,
            has_review: true,
            is_skill: target > 1,
            ..Traits::default()
        }
    }

    fn start(
        Settings { target, .. }: Settings,
        players: &[Player],
        effects: &mut Effects<Event>,
    ) -> Result<Self, OutOfDice> {
        effects.announce(Event::Opening { target });
        Ok(Morra { target, hands: vec![Hand::default(); players.len()], history: Vec::new() })
    }

    fn waits(&self) -> Vec<Wait> {
        let decision = Decision(self.rounds_finished() + 1);
        let choosing = self.players().filter(|(_, hand)| hand.pending.is_none());
        choosing.map(|(seat, _)| Wait::new(seat, decision)).collect()
    }

    /// The range of guesses is the full table's, so that a picker outlives a rival's dropping out.
    fn allows(&self, _: Seat, throw: Throw) -> bool {
        throw.fingers <= MOST_FINGERS && throw.guess <= MOST_FINGERS * self.hands.len() as u8
    }

    fn play(&mut self, seat: Seat, throw: Throw, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        self.hands[seat.index()].pending = Some(throw);
        self.reveal_if_complete(effects);
        Ok(())
    }

    fn drop_out(&mut self, seats: &[Seat], effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        seats.iter().for_each(|seat| self.hands[seat.index()].is_out = true);
        self.reveal_if_complete(effects);
        Ok(())
    }

    fn rounds_finished(&self) -> u32 {
        self.history.len() as u32
    }

    fn final_scores(&self) -> Option<Vec<u32>> {
        let is_won = self.hands.iter().any(|hand| hand.points >= self.target);
        (is_won || self.history.len() >= LAST_ROUND)
            .then(|| self.hands.iter().map(|hand| hand.points).collect())
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View { viewer, target: self.target, points: self.points(), history: self.history.clone() }
    }

    fn computer_move(view: &View, context: ComputerContext<'_, View>) -> Throw {
        computer::choose(view, context)
    }
}
