//! The rules of each game and its computer players, behind one trait.

pub mod apart;
pub mod beat_that;
pub mod bunco;
pub mod ending;
pub mod export;
pub mod hosting;
pub mod listing;
pub mod morra;
pub mod night;
pub mod options;
pub mod record;
pub mod referee;
pub mod registry;
pub mod review;

use std::fmt::Display;
use std::hash::Hasher;
use std::str::FromStr;
use std::sync::Arc;

use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::basics::dice::{Dice, Face, OutOfDice};
use ending::{Cause, Counts, Ending};
use hosting::Direction;
use listing::{Listing, Traits};
use options::{BadOption, Level, Options};

/// A place in a game. Rules and records know players only by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The first `count` seats.
    pub fn all(count: usize) -> impl Iterator<Item = Seat> {
        (0..=u8::MAX).take(count).map(Seat)
    }
}

/// Pairs each item of a per-seat list with its seat.
pub fn by_seat<T>(items: &[T]) -> impl Iterator<Item = (Seat, &T)> {
    Seat::all(items.len()).zip(items)
}

/// Who chooses a seat's moves. Records store this, and never which member it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Member,
    Computer,
}

/// Numbers a seat's decisions, rising. A button drawn for an earlier one is stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Decision(pub u32);

/// A decision that a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub seat: Seat,
    pub decision: Decision,
    /// The game's own time limit, if it does not use the table's.
    pub seconds: Option<u16>,
}

impl Wait {
    pub fn new(seat: Seat, decision: Decision) -> Wait {
        Wait { seat, decision, seconds: None }
    }
}

/// How a player came to be missing. The rules say whether it forfeits the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    TimedOut,
    Quit,
}

/// Who is behind a seat just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Presence {
    Playing,
    /// The rules play the seat until its member is back. The game will wait for them.
    Away,
    /// The rules play the seat, and a member may sit down in it: anyone in a computer's, and otherwise its own.
    Unattended,
    /// Its member has no place, and can take a computer's.
    Benched,
    Out,
}

impl Presence {
    /// Whether a member in this seat has yet to quit or forfeit.
    pub fn is_in_the_game(self) -> bool {
        matches!(self, Presence::Playing | Presence::Away | Presence::Benched)
    }
}

/// What a game makes of a player's absence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    Forfeit,
    /// The rules have played on for them.
    Covered,
}

/// One public message's worth of what happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Announcement<Event> {
    Event(Event),
    Departure(Vec<Seat>, Absence),
    /// Brings the board back after a pause.
    Resumption,
    /// A member has been put on the bench.
    Benching(Seat),
    /// Holds the ending, when nothing else happened with it.
    Closing,
}

/// All that rules can do besides changing their own state: roll dice, and announce events.
#[derive(Clone)]
pub struct Effects<Event> {
    dice: Dice,
    /// Shared between copies of a game, since most moves add none.
    announcements: Arc<Vec<Announcement<Event>>>,
}

impl<Event> Effects<Event> {
    pub fn roll(&mut self) -> Result<Face, OutOfDice> {
        self.dice.roll()
    }
}

impl<Event: Clone> Effects<Event> {
    /// Tells everyone, in a message of its own.
    pub fn announce(&mut self, event: Event) {
        self.add(Announcement::Event(event));
    }

    fn add(&mut self, announcement: Announcement<Event>) {
        Arc::make_mut(&mut self.announcements).push(announcement);
    }
}

/// The text is not in the form of this game's moves. Whether a move is allowed is checked separately.
#[derive(Debug)]
pub struct NotAMove;

/// What a computer player may know and use.
pub struct ComputerContext<'a, View> {
    pub level: Level,
    pub chance: StdRng,
    /// How earlier games ended for the member now in each seat, as they saw it, oldest first.
    pub earlier: &'a [(Seat, View)],
}

/// A game. The [`referee::Referee`] checks turns, forfeits and endings, so rules need not.
pub trait Rules: Clone + Send + Sync + 'static {
    const LISTING: Listing;

    /// Its options, read once and with their defaults filled in.
    type Settings;
    /// Its text form goes into button ids and records, and so may never change.
    type Move: Copy + Display + FromStr;
    /// Something that everyone may know.
    type Event: Clone + Send + Sync;
    /// What one viewer may know.
    type View;

    fn settings(options: &Options) -> Result<Self::Settings, BadOption>;

    /// Also refuses options that belong to another game.
    fn checked_settings(options: &Options) -> Result<Self::Settings, BadOption> {
        options.check(Self::LISTING.options)?;
        Self::settings(options)
    }

    fn traits(_settings: &Self::Settings) -> Traits {
        Traits::default()
    }

    fn start(
        settings: Self::Settings,
        players: &[Player],
        effects: &mut Effects<Self::Event>,
    ) -> Result<Self, OutOfDice>;

    fn waits(&self) -> Vec<Wait>;

    /// Asked only of an awaited seat.
    fn allows(&self, _seat: Seat, _choice: Self::Move) -> bool {
        true
    }

    /// Called only with an allowed move.
    fn play(
        &mut self,
        seat: Seat,
        choice: Self::Move,
        effects: &mut Effects<Self::Event>,
    ) -> Result<(), OutOfDice>;

    /// Whether the game goes on by itself, after a pause.
    fn wants_step(&self) -> bool {
        false
    }

    fn step(&mut self, _effects: &mut Effects<Self::Event>) -> Result<(), OutOfDice> {
        Ok(())
    }

    fn miss(
        &mut self,
        _seat: Seat,
        _absence: Absence,
        _effects: &mut Effects<Self::Event>,
    ) -> Result<Consequence, OutOfDice> {
        Ok(Consequence::Forfeit)
    }

    /// These seats forfeited, and at least two others play on.
    fn drop_out(&mut self, _seats: &[Seat], _effects: &mut Effects<Self::Event>) -> Result<(), OutOfDice> {
        Ok(())
    }

    /// Asked only of a seat that has not forfeited.
    fn presence(&self, _seat: Seat) -> Presence {
        Presence::Playing
    }

    fn can_sit(&self, seat: Seat) -> bool {
        matches!(self.presence(seat), Presence::Away | Presence::Unattended)
    }

    /// A member takes an unattended seat, or returns to it.
    fn sit(&mut self, _seat: Seat, _effects: &mut Effects<Self::Event>) -> Result<(), OutOfDice> {
        Ok(())
    }

    /// Whether a hosted game stops here until it is resumed.
    fn wants_a_break(&self) -> bool {
        false
    }

    /// A hosted game goes on after a pause of any kind.
    fn resume(&mut self, _effects: &mut Effects<Self::Event>) -> Result<(), OutOfDice> {
        Ok(())
    }

    fn can_bench(&self, _seat: Seat) -> bool {
        false
    }

    /// Returns the computer's seat that takes their place. It may be a new one, after all the others.
    fn bench(&mut self, seat: Seat) -> Seat {
        seat
    }

    /// Whether the player `by` would give up their own chance of winning with this direction.
    fn costs_the_win(&self, _by: Seat, _direction: Direction) -> bool {
        false
    }

    /// Called just before a person's direction is carried out, with their seat if they have one.
    fn note_direction(&mut self, _by: Option<Seat>, _direction: Direction) {}

    /// Lets the seats that the rules play catch up. It is called after every input, unless the game is paused.
    fn play_unattended(&mut self, _effects: &mut Effects<Self::Event>) -> Result<(), OutOfDice> {
        Ok(())
    }

    /// Hashes all that a seat's card depends on, so that it is drawn again only when that changes.
    fn hash_card(&self, _seat: Seat, _hasher: &mut impl Hasher) {}

    /// For rules that place their players by more than a score, and however the game ends.
    fn own_ending(&self, _cause: Cause) -> Option<Ending> {
        None
    }

    fn rounds_finished(&self) -> u32;

    /// Whether leaving is a loss even in the first round, because players see dice before they choose.
    fn counts_from_the_start(&self) -> bool {
        false
    }

    /// Each seat's score, once the game has been played out. The highest wins.
    fn final_scores(&self) -> Option<Vec<u32>>;

    fn counts(&self, _seat: Seat) -> Counts {
        Counts::default()
    }

    /// For [`ending::Placing::feats`].
    fn feats(&self, _seat: Seat) -> u32 {
        0
    }

    /// `None` is the public's view.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// Given a view and never the game, so that it cannot peek.
    fn computer_move(view: &Self::View, context: ComputerContext<'_, Self::View>) -> Self::Move;
}
