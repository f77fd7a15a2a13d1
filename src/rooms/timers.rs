//! One timer queue for all rooms, so that an idle room has no task.

use std::collections::BTreeSet;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::Host;
use crate::ids::ChannelId;
use crate::time::Moment;

#[derive(Default)]
pub struct Timers {
    queue: Mutex<Queue>,
    sooner: Notify,
}

#[derive(Default)]
struct Queue {
    alarms: BTreeSet<(Moment, ChannelId)>,
    /// When the sleeper will look again by itself.
    wakes: Option<Moment>,
}

impl Timers {
    pub fn replace(&self, channel: ChannelId, old: Option<Moment>, new: Option<Moment>) {
        let mut queue = self.queue.lock();
        old.map(|old| queue.alarms.remove(&(old, channel)));
        if let Some(new) = new {
            queue.alarms.insert((new, channel));
            if queue.wakes.is_none_or(|wakes| new < wakes) {
                queue.wakes = Some(new);
                self.sooner.notify_one();
            }
        }
    }

    /// Waits for the next alarm, and takes it.
    pub async fn next(&self, host: &dyn Host) -> ChannelId {
        loop {
            let now = host.now();
            let wakes = {
                let mut queue = self.queue.lock();
                let first = queue.alarms.first().copied();
                if let Some((_, channel)) = first.filter(|(due, _)| *due <= now) {
                    queue.alarms.pop_first();
                    return channel;
                }
                // An alarm that was moved later leaves its wake-up in place, which saves a nudge for the next.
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
    pub fn is_empty(&self) -> bool {
        self.queue.lock().alarms.is_empty()
    }
}
