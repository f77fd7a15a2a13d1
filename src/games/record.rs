//! A game as it is stored: all that is needed to play it again, and nothing that names a member.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::hosting::Direction;
use super::listing::{Listing, Traits};
use super::options::{BadOption, Options};
use super::referee::{IllegalInput, Play, Referee};
use super::registry::{Ruleset, Variant};
use super::{Player, Rules, Seat};
use crate::basics::dice::{Dice, Seed};

/// Everything that can happen to a game from outside its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Move(Seat, Arc<str>),
    /// Seats whose deadlines passed together.
    TimeOut(Vec<Seat>),
    Quit(Seat),
    Sit(Seat),
    Step,
    Halt(Halt),
    /// What a pause comes to when it runs out. Records from before [`Input::Directed`] have a host's directions here too.
    Host(Direction),
    /// By the host or a moderator, with their seat if they have one.
    Directed {
        by: Option<Seat>,
        direction: Direction,
    },
}

/// Why a game was ended with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Halt {
    Moderator,
    Undeliverable,
    /// The tournament or the date that it belonged to was.
    CalledOff,
    /// It stood idle, and somebody started another game.
    GaveWay,
}

/// In order of seat.
pub type Players = SmallVec<[Player; 8]>;

/// A stored form, in `games.record` and inside stored rooms: its JSON may gain fields, and never lose one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub game: Variant,
    pub rules: u32,
    pub options: Options,
    pub seed: Seed,
    /// Who held each seat at the start.
    pub players: Players,
    pub inputs: Vec<Input>,
}

/// Why a record cannot be replayed. Moves count from 1, and move 0 is the start of the game.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRecord {
    #[error("it was played under version {0} of the rules, which this Parlor does not have")]
    Rules(u32),
    #[error(transparent)]
    Option(#[from] BadOption),
    #[error("this game cannot have these players")]
    Players,
    #[error("it has not begun")]
    NotBegun,
    #[error("move {number} cannot be played: {cause}")]
    Move { number: usize, cause: IllegalInput },
}

impl Record {
    pub fn new(game: Variant, options: Options, seed: Seed) -> Record {
        Record {
            game,
            rules: game.newest().listing().version,
            options,
            seed,
            players: Players::new(),
            inputs: Vec::new(),
        }
    }

    /// The version of the rules that it is played under.
    pub fn ruleset(&self) -> Result<Ruleset, BadRecord> {
        self.game.version(self.rules).ok_or(BadRecord::Rules(self.rules))
    }

    /// Of its own version of the rules, or of the newest if Parlor lacks that.
    pub fn listing(&self) -> &'static Listing {
        self.ruleset().unwrap_or(self.game.newest()).listing()
    }

    pub fn traits(&self) -> Result<Traits, BadRecord> {
        Ok(self.ruleset()?.traits(&self.options)?)
    }

    pub fn replay(&self) -> Result<Box<dyn Play>, BadRecord> {
        self.ruleset()?.replay(self)
    }

    /// Never runs a computer player: its moves are among the inputs.
    pub fn replay_as<Game: Rules>(&self) -> Result<Referee<Game>, BadRecord> {
        let listing = &Game::LISTING;
        if self.rules != listing.version {
            return Err(BadRecord::Rules(self.rules));
        }
        let settings = Game::checked_settings(&self.options)?;
        let seats = self.players.len();
        let fits =
            (2..=listing.most_players().into()).contains(&seats) && (listing.seats_for)(seats) == seats;
        if !fits || self.players.first() != Some(&Player::Member) {
            return Err(BadRecord::Players);
        }
        let mut referee = Referee::start(settings, &self.players, Dice::sealed(&self.seed))
            .map_err(|cause| BadRecord::Move { number: 0, cause })?;
        for (number, input) in (1..).zip(&self.inputs) {
            referee.apply(input).map_err(|cause| BadRecord::Move { number, cause })?;
        }
        Ok(referee)
    }
}

/// A finished game of a member who is now at a table, for a computer player to study.
pub struct EarlierGame {
    pub play: Box<dyn Play>,
    pub seat_then: Seat,
    pub seat_now: Seat,
}
