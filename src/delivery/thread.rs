//! What is owed for a game that was moved to a thread: its notice in the parent channel.

use crate::basics::ids::{ChannelId, MessageId};
use crate::table::Table;

/// All that the notice tells apart, so that a whole game edits it three times at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Inviting,
    Playing,
    Over,
}

/// What the parent channel has been told of a game in a thread.
#[derive(Clone, Debug, PartialEq)]
pub struct ThreadDelivery {
    pub parent: ChannelId,
    pub notice: MessageId,
    /// `None` until the notice links the thread.
    pub shown: Option<Stage>,
}

impl ThreadDelivery {
    pub fn new(parent: ChannelId, notice: MessageId) -> ThreadDelivery {
        ThreadDelivery { parent, notice, shown: None }
    }

    pub fn stage_to_show(&self, table: &Table) -> Option<Stage> {
        let stage = match (table.is_over(), table.has_begun()) {
            (true, _) => Stage::Over,
            (false, true) => Stage::Playing,
            (false, false) => Stage::Inviting,
        };
        (self.shown != Some(stage)).then_some(stage)
    }
}
