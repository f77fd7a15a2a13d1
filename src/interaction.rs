//! A command or a click, in Parlor's own terms.

use std::fmt;
use std::sync::Arc;

use crate::games::options::Options;
use crate::games::registry::GameCommand;
use crate::ids::{InteractionId, MemberId, MessageId};
use crate::place::Place;
use crate::screens::button::Button;
use crate::screens::language::Language;
use crate::standings::LeaderboardQuery;
use crate::table::clock::TurnLength;
use crate::table::proposal::Opponent;
use crate::time::Moment;

/// An interaction's token. Whoever has it can speak as Parlor for 15 minutes.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(Arc<str>);

impl Secret {
    pub fn new(token: &str) -> Secret {
        Secret(token.into())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(hidden)")
    }
}

/// Has no `Debug`, since a button may hold an unrevealed move.
#[derive(Clone)]
pub struct Interaction {
    pub id: InteractionId,
    pub token: Secret,
    pub arrived: Moment,
    pub member: MemberId,
    pub language: Language,
    pub server_language: Option<Language>,
    pub may_manage_messages: bool,
    pub may_manage_server: bool,
    pub place: Place,
    /// The message that was clicked. A command has none.
    pub source: Option<MessageId>,
    pub wish: Wish,
}

impl Interaction {
    pub fn clicked(&self) -> Option<MessageId> {
        self.source
    }
}

#[derive(Clone)]
pub enum Wish {
    Start {
        game: GameCommand,
        options: Options,
        opponent: Option<Opponent>,
    },
    Show,
    Quit,
    End,
    Press(Button),
    Help(Option<GameCommand>),
    Stats {
        member: MemberId,
        game: Option<GameCommand>,
    },
    Leaderboard(LeaderboardQuery),
    /// An inner `None` hands the language back to Discord.
    Settings {
        turn: Option<TurnLength>,
        language: Option<Option<Language>>,
    },
    ExportData,
    Forget,
    Unknown,
}
