//! The stored form of a game that waits for its thread.

use serde::{Deserialize, Serialize};

use super::delivery::StoredPlace;
use super::invitation::{StoredInvitationKind, StoredRematch};
use super::{Unreadable, versioned};
use crate::basics::ids::{InteractionId, MemberId, MessageId};
use crate::basics::name::{Name, Names};
use crate::basics::time::Moment;
use crate::games::options::Options;
use crate::games::registry::Variant;
use crate::interaction::Secret;
use crate::rooms::thread_start::ThreadStart;
use crate::screens::language::Language;
use crate::table::proposal::Proposal;

/// Version 2 has no `rematch`, and version 1 no `version` either.
const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct StoredStart {
    id: InteractionId,
    token: String,
    asked: Moment,
    answers_with_notice: bool,
    parent: StoredPlace,
    host: MemberId,
    game: Variant,
    options: Options,
    computers: u8,
    invitation: Option<StoredInvitationKind>,
    rematch: Option<StoredRematch>,
    names: Vec<(MemberId, String)>,
    public_language: Language,
    own_language: Language,
    notice: Option<MessageId>,
}

pub fn write(start: &ThreadStart) -> String {
    let Proposal { host, variant, options, computers, invitation, rematch, .. } = start.proposal.clone();
    let stored = StoredStart {
        id: start.id,
        token: start.token.expose().to_owned(),
        asked: start.asked,
        answers_with_notice: start.answers_with_notice,
        parent: start.parent.into(),
        host,
        game: variant,
        options,
        computers: computers as u8,
        rematch: rematch.as_ref().map(Into::into),
        invitation: invitation.map(Into::into),
        names: start.names.0.iter().map(|(member, name)| (*member, name.raw().to_owned())).collect(),
        public_language: start.public_language,
        own_language: start.own_language,
        notice: start.notice,
    };
    versioned::write(&stored, VERSION)
}

pub fn read(state: &str) -> Result<ThreadStart, Unreadable> {
    let stored: StoredStart = versioned::read(state, VERSION)?;
    Ok(ThreadStart {
        id: stored.id,
        token: Secret::new(&stored.token),
        asked: stored.asked,
        answers_with_notice: stored.answers_with_notice,
        parent: stored.parent.into(),
        proposal: Proposal {
            host: stored.host,
            guests: Vec::new(),
            variant: stored.game,
            options: stored.options,
            computers: stored.computers.into(),
            rematch: stored.rematch.map(Into::into),
            invitation: stored.invitation.map(Into::into),
        },
        names: Names(stored.names.iter().map(|(member, name)| (*member, Name::new(name))).collect()),
        public_language: stored.public_language,
        own_language: stored.own_language,
        notice: stored.notice,
    })
}
