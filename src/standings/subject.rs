//! What a member can ask about: one of the games, the nights, or the daily.

use std::str::FromStr;

use crate::games::registry::{GameCommand, NoSuchGame};

/// What statistics or a leaderboard can be narrowed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Game(GameCommand),
    /// Bunco nights, which are counted apart.
    Night,
    Daily,
}

impl Subject {
    pub fn all() -> impl Iterator<Item = Subject> {
        GameCommand::all().map(Subject::Game).chain([Subject::Night, Subject::Daily])
    }

    /// It is stored, and is part of button ids.
    pub fn name(self) -> &'static str {
        match self {
            Subject::Game(game) => game.name(),
            Subject::Night => "night",
            Subject::Daily => "daily",
        }
    }

    pub fn game(self) -> Option<GameCommand> {
        if let Subject::Game(game) = self { Some(game) } else { None }
    }
}

impl FromStr for Subject {
    type Err = NoSuchGame;

    fn from_str(name: &str) -> Result<Subject, NoSuchGame> {
        Subject::all().find(|subject| subject.name() == name).ok_or(NoSuchGame)
    }
}
