//! Running totals over this process's own rooms, so that no question has to visit them all.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Room;

/// What one room adds to the totals.
#[derive(Clone, Copy, Default)]
pub struct Share {
    is_live: bool,
    undelivered: u16,
}

impl Share {
    pub fn of(room: &Room) -> Share {
        Share {
            is_live: room.live_table().is_some(),
            undelivered: room.owed().undelivered_pages().try_into().unwrap_or(u16::MAX),
        }
    }
}

/// How many games are live and how many pages are undelivered. Reading them takes no lock.
#[derive(Default)]
pub struct Counts {
    live_games: AtomicUsize,
    undelivered: AtomicUsize,
}

impl Counts {
    pub fn live_games(&self) -> usize {
        self.live_games.load(Ordering::Relaxed)
    }

    pub fn undelivered_messages(&self) -> usize {
        self.undelivered.load(Ordering::Relaxed)
    }

    pub(super) fn replace(&self, counted: &mut Share, new: Share) {
        let old = std::mem::replace(counted, new);
        self.live_games
            .fetch_add(usize::from(new.is_live).wrapping_sub(old.is_live.into()), Ordering::Relaxed);
        self.undelivered
            .fetch_add(usize::from(new.undelivered).wrapping_sub(old.undelivered.into()), Ordering::Relaxed);
    }
}
