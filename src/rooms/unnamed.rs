//! The members whose names are lacking, as in a challenge by a button or a game that an early release stored.

use std::collections::VecDeque;

use parking_lot::Mutex;

use super::entry::RoomEntry;
use crate::basics::ids::MemberId;
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::scheduler::{Owner, Scheduler};

/// The queue that [`Owner::Names`] works through.
#[derive(Default)]
pub struct Unnamed(Mutex<VecDeque<(Place, MemberId)>>);

impl Unnamed {
    pub fn add(&self, place: Place, member: MemberId, scheduler: &Scheduler) {
        self.0.lock().push_back((place, member));
        scheduler.set(Owner::Names, Moment(0));
    }

    pub fn take(&self) -> Option<(Place, MemberId)> {
        self.0.lock().pop_front()
    }

    /// Each game's players are added only once.
    pub(super) fn add_players(&self, entry: &mut RoomEntry, scheduler: &Scheduler) {
        let Some(table) = entry.room.live_table() else { return };
        if std::mem::replace(&mut entry.names_checked, table.id()) != table.id() {
            let unnamed = table.attendance().involved().filter(|id| table.names().of(*id).name.is_none());
            unnamed.for_each(|member| self.add(entry.room.place(), member, scheduler));
        }
    }
}
