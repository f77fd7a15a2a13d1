//! Where a game is played.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::ids::{ChannelId, ScopeId, ServerId};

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
    /// For a channel that Parlor has been asked to post in, and that no interaction describes.
    pub fn in_server(server: ServerId, channel: ChannelId) -> Place {
        Place::presumed(Some(server), channel)
    }

    /// With nothing known of Parlor's rights there, it takes posting to be allowed until Discord refuses.
    pub fn presumed(server: Option<ServerId>, channel: ChannelId) -> Place {
        Place { channel, server, has_bot: true, may_post: true, may_attach: false }
    }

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

/// A channel that is a thread or a forum post. Events store this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thread {
    /// The channel whose readers can see it. A private thread has none.
    pub seen_from: Option<ChannelId>,
}

/// Whether Parlor could make a thread in a channel, and post in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadAccess {
    Allowed,
    /// It lacks a permission.
    Forbidden,
    /// As in a thread, a forum post, a voice channel's chat or a DM.
    Impossible,
}

/// When a server wants a new game to get a thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ThreadMode {
    /// If its channel has a game already.
    #[default]
    Busy,
    Always,
    Never,
}

impl ThreadMode {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
