//! Who comes to a series, and so is asked the day before each date.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::basics::ids::MemberId;

const DATES_REMEMBERED: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Regulars {
    /// Who joined each of the latest dates, newest first.
    joined: Vec<Vec<MemberId>>,
    /// Who has pressed **Stop asking**. Joining again does not undo that.
    unasked: BTreeSet<MemberId>,
}

impl Regulars {
    pub fn note_date(&mut self, joined: Vec<MemberId>) {
        self.joined.insert(0, joined);
        self.joined.truncate(DATES_REMEMBERED);
    }

    pub fn all(&self) -> BTreeSet<MemberId> {
        self.joined.iter().flatten().copied().collect()
    }

    pub fn may_be_asked(&self, member: MemberId) -> bool {
        !self.unasked.contains(&member)
    }

    pub fn set_asking(&mut self, member: MemberId, may_be_asked: bool) {
        if may_be_asked {
            self.unasked.remove(&member);
        } else {
            self.unasked.insert(member);
        }
    }

    /// Everyone whose id it holds.
    pub fn members(&self) -> impl Iterator<Item = MemberId> {
        self.joined.iter().flatten().chain(&self.unasked).copied()
    }

    pub fn forget(&mut self, member: MemberId) {
        self.joined.iter_mut().for_each(|date| date.retain(|other| *other != member));
        self.unasked.remove(&member);
    }
}
