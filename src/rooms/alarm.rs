//! When a room is next woken.

use crate::basics::ids::ChannelId;
use crate::basics::time::Moment;
use crate::scheduler::{Owner, Scheduler};
use crate::store;

/// A room's one entry in the scheduler.
#[derive(Default)]
pub struct Alarm {
    due: Option<Moment>,
    /// After trouble with the store, the earliest that the room may try again.
    resting_until: Moment,
}

impl Alarm {
    pub fn set(&mut self, scheduler: &Scheduler, channel: ChannelId, due: Option<Moment>) {
        if self.due == due {
            return;
        }
        if let Some(old) = std::mem::replace(&mut self.due, due) {
            scheduler.cancel(Owner::Room(channel), old);
        }
        if let Some(new) = due {
            scheduler.set(Owner::Room(channel), new);
        }
    }

    pub fn rest(&mut self, now: Moment) {
        self.resting_until = now + store::RETRY;
    }

    pub fn after_any_rest(&self, due: Moment) -> Moment {
        due.max(self.resting_until)
    }

    /// Call when the host's clock has been set back, so that a rest lasts no longer than `store::RETRY` from now.
    pub fn rewind(&mut self, now: Moment) {
        self.resting_until = self.resting_until.min(now + store::RETRY);
    }
}
