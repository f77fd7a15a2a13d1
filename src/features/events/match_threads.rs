//! The threads of running tournaments, in which no other game may start.

use dashmap::DashMap;

use crate::basics::ids::{ChannelId, EventId};
use crate::events::Event;

#[derive(Default)]
pub struct MatchThreads(DashMap<ChannelId, EventId>);

impl MatchThreads {
    pub fn contains(&self, channel: ChannelId) -> bool {
        self.0.contains_key(&channel)
    }

    /// Reserves the tournament's threads or, if it is over, frees them.
    pub(super) fn reserve(&self, event: &Event) {
        for thread in event.tournament.iter().flat_map(|it| &it.threads) {
            if event.is_over() {
                self.0.remove(thread);
            } else {
                self.0.insert(*thread, event.id);
            }
        }
    }

    pub(super) fn release(&self, id: EventId) {
        self.0.retain(|_, event| *event != id);
    }
}
