//! A game that has no room yet.

use crate::basics::ids::{InteractionId, MessageId};
use crate::basics::name::Names;
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::delivery::tokens::Token;
use crate::interaction::Secret;
use crate::screens::language::Language;
use crate::table::proposal::Proposal;

/// A proposal that waits for its thread. It is stored before it is confirmed, like a move.
#[derive(Clone, Debug, PartialEq)]
pub struct ThreadStart {
    /// The id of the interaction that asked for the game.
    pub id: InteractionId,
    pub token: Secret,
    pub asked: Moment,
    /// Whether that interaction's first answer was meant to be the notice.
    pub answers_with_notice: bool,
    pub parent: Place,
    pub proposal: Proposal,
    pub names: Names,
    pub public_language: Language,
    pub own_language: Language,
    /// The message in the parent channel that leads to the thread, once it is known.
    pub notice: Option<MessageId>,
}

impl ThreadStart {
    /// The token of the interaction that asked, once its notice has been deleted.
    pub(super) fn spare_token(&self) -> Token {
        Token {
            id: self.id,
            secret: self.token.clone(),
            member: Some(self.proposal.host),
            issued: self.asked,
            is_answered: true,
            follow_ups: 0,
            is_local: true,
            reaches_everyone: true,
            has_public_original: false,
        }
    }
}
