//! Which shards this process runs, and since when each has been connected.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::place::Place;
use crate::time::Moment;

const DOWN: u64 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub own: RangeInclusive<u32>,
    pub total: u32,
}

impl Shards {
    pub fn all(total: u32) -> Shards {
        let total = total.max(1);
        Shards { own: 0..=total - 1, total }
    }

    /// Whether other processes run the rest, and so write to the same rooms.
    pub fn are_shared(&self) -> bool {
        *self != Shards::all(self.total)
    }

    /// Discord's own formula. Whatever is outside Parlor's servers belongs to shard 0.
    fn of(&self, place: Place) -> u32 {
        place.home().map_or(0, |server| ((server.0 >> 22) % u64::from(self.total)) as u32)
    }
}

/// Which rooms are this process's, and whether it can hear their members.
pub struct ShardStatus {
    pub split: Shards,
    connected: Vec<AtomicU64>,
}

impl ShardStatus {
    pub fn new(shards: Shards) -> ShardStatus {
        ShardStatus { connected: shards.own.clone().map(|_| AtomicU64::new(DOWN)).collect(), split: shards }
    }

    /// `None` means that the shard is down.
    pub fn set(&self, shard: u32, connected: Option<Moment>) {
        if let Some(cell) = self.cell(shard) {
            cell.store(connected.map_or(DOWN, |moment| moment.0), Ordering::Relaxed);
        }
    }

    pub fn are_shared(&self) -> bool {
        self.split.are_shared()
    }

    pub fn is_up(&self) -> bool {
        self.connected.iter().all(|cell| cell.load(Ordering::Relaxed) != DOWN)
    }

    /// Only a room's owner runs its timers and delivers its messages.
    pub fn owns(&self, place: Place) -> bool {
        self.split.own.contains(&self.split.of(place))
    }

    /// For a room that is not this process's, since when it has been able to hear that room at all.
    pub fn connected_since(&self, place: Place) -> Option<Moment> {
        let cell = self.cell(self.split.of(place)).or(self.connected.first())?;
        Some(cell.load(Ordering::Relaxed)).filter(|since| *since != DOWN).map(Moment)
    }

    fn cell(&self, shard: u32) -> Option<&AtomicU64> {
        self.connected.get(shard.checked_sub(*self.split.own.start())? as usize)
    }
}
