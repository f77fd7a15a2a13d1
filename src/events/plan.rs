//! What an event is to play.

use serde::{Deserialize, Serialize};

use super::bracket::Format;
use crate::games::options::{BadOption, OptionSpec, OptionValue, Options};
use crate::games::registry::{GameCommand, Variant};

pub const PLAYERS: OptionSpec = OptionSpec::number("players", 3, 64);
pub const POINTS: OptionSpec = OptionSpec::number("points", 1, 10);
pub const FORMAT: &str = "format";
const USUAL_PLAYERS: u8 = 32;

/// The game that an event is for, with its options and the most players that it takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub game: Variant,
    /// Of the one game, or of each match.
    pub options: Options,
    pub size: u8,
    /// `None` unless it is a tournament.
    pub format: Option<Format>,
}

impl Plan {
    /// Each command has one game of skill for two, which is what its tournaments play.
    pub fn tournament(command: GameCommand, given: &Options) -> Result<Plan, BadOption> {
        let mut options = Options::default();
        if let Some(points) = given.number(POINTS)? {
            options.set(POINTS.name, OptionValue::Number(points));
        }
        let game = command.variant_for(&options, true).ok_or(BadOption::Unknown("game"))?;
        (game.newest().listing().set_match_options)(&mut options);
        game.newest().traits(&options)?;
        let size = given.number(PLAYERS)?.unwrap_or(USUAL_PLAYERS);
        let format = given.word(FORMAT)?.unwrap_or_default();
        Ok(Plan { game, options, size, format: Some(format) })
    }

    pub fn fewest_players(&self) -> usize {
        if self.format.is_some() { 3 } else { 2 }
    }

    /// A game that is played to so many points is replayed to one.
    pub fn options_for(&self, is_replay: bool) -> Options {
        let mut options = self.options.clone();
        if is_replay && self.game.newest().listing().options.contains(&POINTS) {
            options.set(POINTS.name, OptionValue::Number(1));
        }
        options
    }
}
