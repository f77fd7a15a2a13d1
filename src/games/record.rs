//! A game as it is stored: all that is needed to play it again, and nothing that names a member.

use serde::{Deserialize, Serialize};

use super::options::{BadOption, Options};
use super::referee::{Foul, Play, Referee};
use super::{Player, Rules, Seat};
use crate::catalogue::Variant;
use crate::dice::{Dice, Seed};

/// Everything that can happen to a game from outside its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Move(Seat, Box<str>),
    /// Seats whose deadlines passed together.
    TimeOut(Vec<Seat>),
    Quit(Seat),
    Sit(Seat),
    Step,
    Halt(Halt),
}

/// Why a game was ended with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Halt {
    Moderator,
    Undeliverable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub game: Variant,
    pub rules: u32,
    pub options: Options,
    pub seed: Seed,
    /// Who held each seat at the start.
    pub players: Vec<Player>,
    pub inputs: Vec<Input>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRecord {
    #[error("it was played under version {0} of the rules, which this Parlor does not have")]
    Rules(u32),
    #[error(transparent)]
    Option(#[from] BadOption),
    #[error("this game cannot have these players")]
    Players,
    #[error("move {number} cannot be played: {foul}")]
    Move { number: usize, foul: Foul },
}

impl Record {
    pub fn new(game: Variant, options: Options, seed: Seed) -> Record {
        Record { game, rules: game.listing().version, options, seed, players: Vec::new(), inputs: Vec::new() }
    }

    pub fn replay(&self) -> Result<Box<dyn Play>, BadRecord> {
        self.game.replay(self)
    }

    /// Never runs a computer player: its moves are among the inputs.
    pub fn replay_as<Game: Rules>(&self) -> Result<Referee<Game>, BadRecord> {
        let listing = &Game::LISTING;
        if self.rules != listing.version {
            return Err(BadRecord::Rules(self.rules));
        }
        self.options.check(listing.options)?;
        let seats = self.players.len();
        let fits = (2..=listing.most_players()).contains(&seats) && (listing.seats_for)(seats) == seats;
        if !fits || self.players.first() != Some(&Player::Member) {
            return Err(BadRecord::Players);
        }
        let mut referee = Referee::start(&self.options, &self.players, Dice::sealed(&self.seed))
            .map_err(|foul| BadRecord::Move { number: 0, foul })?;
        for (number, input) in (1..).zip(&self.inputs) {
            referee.apply(input).map_err(|foul| BadRecord::Move { number, foul })?;
        }
        Ok(referee)
    }
}

/// A finished game of a member who is now at a table, for a computer player to study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlierGame {
    pub record: Record,
    pub seat_then: Seat,
    pub seat_now: Seat,
}
