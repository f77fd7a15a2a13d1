//! A game that has no room yet.

use crate::ids::{InteractionId, MessageId};
use crate::interaction::Secret;
use crate::name::Names;
use crate::place::Place;
use crate::screens::language::Language;
use crate::table::proposal::Proposal;
use crate::time::Moment;

/// A proposal that waits for its thread. It is stored before it is confirmed, like a move.
#[derive(Clone, Debug, PartialEq)]
pub struct ThreadStart {
    /// Of the interaction that asked for it.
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
