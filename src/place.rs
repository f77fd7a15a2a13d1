//! Where a game is played.

use crate::ids::{ChannelId, ScopeId, ServerId};

/// A channel, and what Parlor may do there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// False where only a member's own install reaches. Follow-ups are capped there.
    pub has_bot: bool,
    /// Whether it may send without an interaction token.
    pub may_post: bool,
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
