//! Which shards this process runs, and so which rooms are its own.

use std::ops::RangeInclusive;

use crate::basics::ids;
use crate::basics::place::Place;

/// This process's range of shards, numbered from 0, out of the total that all processes must agree on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub own: RangeInclusive<u32>,
    pub total: u32,
}

impl Shards {
    pub const OF_DMS: u32 = 0;

    pub fn all(total: u32) -> Shards {
        let total = total.max(1);
        Shards { own: 0..=total - 1, total }
    }

    /// Whether other processes run the rest, and so write to the same rooms.
    pub fn are_shared(&self) -> bool {
        *self != Shards::all(self.total)
    }

    /// Only a room's owner runs its timers and delivers its messages.
    pub fn owns(&self, place: Place) -> bool {
        self.own.contains(&self.of(place))
    }

    /// Discord's own formula. Whatever is outside Parlor's servers belongs to shard 0.
    pub fn of(&self, place: Place) -> u32 {
        place
            .home()
            .map_or(Shards::OF_DMS, |server| (ids::time_part(server.0) % u64::from(self.total)) as u32)
    }
}
