//! What holds for one date of an event. The next date of a series starts without it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::basics::ids::MemberId;
use crate::basics::time::Moment;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ThisDate {
    /// When it was first set for, if it has been moved. Later dates follow from this one.
    pub planned: Option<Moment>,
    pub moves: u8,
    /// When to ask who is coming, until that is done.
    pub asks_at: Option<Moment>,
    /// Who has said that they cannot come, and so is not asked.
    pub declined: BTreeSet<MemberId>,
    /// Whom the host has removed. They cannot join again.
    pub removed: BTreeSet<MemberId>,
    /// Who has been asked to take over as host.
    pub offered: Option<MemberId>,
    pub member_check: MemberCheck,
    /// The latest check found that the host is no longer in the server.
    pub has_host_left: bool,
    /// Discord refuses its announcement or its pings.
    pub is_stuck: bool,
}

/// How far Parlor is with asking Discord who is still in the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MemberCheck {
    #[default]
    Later,
    Due,
    /// It was done close enough to the start to be the last.
    Done,
}

impl ThisDate {
    /// Everyone whose id it holds.
    pub fn members(&self) -> impl Iterator<Item = MemberId> {
        self.declined.iter().chain(&self.removed).chain(&self.offered).copied()
    }

    pub fn forget(&mut self, member: MemberId) {
        self.declined.remove(&member);
        self.removed.remove(&member);
        self.offered.take_if(|offered| *offered == member);
    }
}
