//! Everything that is due at a time, for any owner: one queue, so that an idle room has no task.
//!
//! The queue is in memory. What must survive a restart is in its owner's row, and the owner sets its
//! alarm again when it is loaded.

pub mod tasks;

use std::collections::BTreeSet;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::basics::ids::{ChannelId, EventId, GameId, InteractionId, MemberId};
use crate::basics::system::System;
use crate::basics::time::Moment;

/// Whose alarm it is. `app::alarms` says what each does when it is woken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    Room(ChannelId),
    Event(EventId),
    /// A game that waits for its thread, by the interaction and the member that asked for it.
    ThreadStart(InteractionId, MemberId),
    /// A game that is played later, while it has something to do.
    Later(GameId),
    /// The waking of such games when they are due.
    LaterGames,
    /// The search for names that are lacking.
    Names,
    /// The waking, at start-up, of the owners that an earlier run left.
    Unfinished,
    /// The removal of what has been kept long enough.
    Expiry,
    /// The posting of each new daily.
    Digests,
    /// The counting of what an earlier release left out of the totals.
    Recount,
    /// The noting that this process is up.
    Uptime,
}

/// An alarm rings early only if the clock is set back. An owner that is woken with nothing to do must do nothing.
#[derive(Default)]
pub struct Scheduler {
    queue: Mutex<Queue>,
    sooner: Notify,
}

#[derive(Default)]
struct Queue {
    alarms: BTreeSet<(Moment, Owner)>,
    /// When the sleeper will look again by itself.
    wakes: Option<Moment>,
}

impl Scheduler {
    pub fn set(&self, owner: Owner, due: Moment) {
        let mut queue = self.queue.lock();
        queue.alarms.insert((due, owner));
        if queue.wakes.is_none_or(|wakes| due < wakes) {
            queue.wakes = Some(due);
            self.sooner.notify_one();
        }
    }

    pub fn cancel(&self, owner: Owner, due: Moment) {
        self.queue.lock().alarms.remove(&(due, owner));
    }

    /// For a clock that has jumped forward: the sleeper's own timer knows nothing of that.
    pub fn look_again(&self) {
        self.sooner.notify_one();
    }

    /// For a clock that has been set back. Each owner then sets its alarm by the new time.
    pub fn ring_all(&self) {
        let mut queue = self.queue.lock();
        queue.alarms = queue.alarms.iter().map(|(_, owner)| (Moment(0), *owner)).collect();
        queue.wakes = None;
        self.sooner.notify_one();
    }

    /// Waits for the next alarm, and takes it.
    pub async fn next(&self, system: &dyn System) -> Owner {
        loop {
            let now = system.now();
            let wakes = {
                let mut queue = self.queue.lock();
                let first = queue.alarms.first().copied();
                if let Some((_, owner)) = first.filter(|(due, _)| *due <= now) {
                    queue.alarms.pop_first();
                    return owner;
                }
                // A planned wake-up is kept even if its alarm has moved, so that `set`
                // need not notify for later alarms.
                let planned = queue.wakes.filter(|wakes| *wakes > now);
                queue.wakes = first.map(|(due, _)| due).into_iter().chain(planned).min();
                queue.wakes
            };
            match wakes {
                Some(wakes) => drop(tokio::time::timeout(wakes.since(now), self.sooner.notified()).await),
                None => self.sooner.notified().await,
            }
        }
    }

    #[cfg(test)]
    pub fn owners(&self) -> Vec<Owner> {
        self.queue.lock().alarms.iter().map(|(_, owner)| *owner).collect()
    }
}
