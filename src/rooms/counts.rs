//! Running totals over this process's own rooms, so that no question has to visit them all.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Room;

/// What one room adds to the totals.
#[derive(Clone, Copy, Default)]
pub struct Share {
    live_games: usize,
    undelivered: usize,
}

impl Share {
    pub fn of(room: &Room) -> Share {
        Share { live_games: usize::from(room.live_table().is_some()), undelivered: room.undelivered_pages() }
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
        self.live_games.fetch_add(new.live_games.wrapping_sub(old.live_games), Ordering::Relaxed);
        self.undelivered.fetch_add(new.undelivered.wrapping_sub(old.undelivered), Ordering::Relaxed);
    }
}
