//! A command or a click, in Parlor's own terms.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::options::Options;
use crate::games::registry::GameCommand;
use crate::ids::{ChannelId, InteractionId, MemberId, MessageId, ScopeId, ServerId};
use crate::screens::button::Button;
use crate::screens::language::Language;
use crate::standings::LeaderboardQuery;
use crate::table::clock::TurnLength;
use crate::table::proposal::Opponent;
use crate::time::Moment;

/// An interaction's token. Whoever has it can speak as Parlor for 15 minutes.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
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

/// A channel, and what Parlor may do there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// False where only a member's own install reaches. Follow-ups are capped there.
    pub has_bot: bool,
    /// Whether it may send without an interaction token.
    pub may_post: bool,
    pub may_embed: bool,
    pub may_attach: bool,
}

impl Place {
    pub fn scope(self) -> ScopeId {
        ScopeId(self.server.map_or(self.channel.0, |server| server.0))
    }

    /// The server, if Parlor has been added to it.
    pub fn home(self) -> Option<ServerId> {
        self.server.filter(|_| self.has_bot)
    }

    pub fn is_own_dm(self) -> bool {
        self.has_bot && self.server.is_none()
    }
}

/// Has no `Debug`, since a button may hold an unrevealed move.
#[derive(Clone)]
pub struct Ask {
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
