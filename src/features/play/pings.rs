//! Lets one member's challenges ping another once a minute.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use crate::basics::ids::MemberId;
use crate::basics::time::Moment;
use crate::table::proposal::Proposal;

const PING_INTERVAL: Duration = Duration::from_secs(60);

/// When each challenger last pinged each opponent. It is in memory only, so a restart forgets it.
#[derive(Default)]
pub struct RecentPings(Mutex<HashMap<(MemberId, MemberId), Moment>>);

impl RecentPings {
    /// Leaves a proposal only the pings that are still to be had this minute.
    pub fn limit(&self, proposal: &mut Proposal, now: Moment) {
        let host = proposal.host;
        proposal.pings().for_each(|(member, pings)| *pings = self.take(host, member, now));
    }

    /// Whether `from` may ping `to` now. If so, they may not again this minute.
    pub fn take(&self, from: MemberId, to: MemberId, now: Moment) -> bool {
        let mut pings = self.0.lock();
        let is_recent = |at: &Moment| now.since(*at) < PING_INTERVAL;
        if pings.len() == pings.capacity() {
            pings.retain(|_, at| is_recent(at));
        }
        let is_free = !pings.get(&(from, to)).is_some_and(is_recent);
        if is_free {
            pings.insert((from, to), now);
        }
        is_free
    }

    /// The proposal was refused, so nobody was pinged.
    pub fn give_back(&self, proposal: &Proposal) {
        for (member, _) in proposal.clone().pings().filter(|(_, pings)| **pings) {
            self.0.lock().remove(&(proposal.host, member));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_member_pings_another_once_a_minute() {
        let (pings, [ann, bob, cleo]) = (RecentPings::default(), [1, 2, 3].map(MemberId));
        assert!(pings.take(ann, bob, Moment(0)));
        assert!(!pings.take(ann, bob, Moment(59_999)));
        assert!(pings.take(ann, cleo, Moment(59_999)) && pings.take(cleo, bob, Moment(59_999)));
        assert!(pings.take(ann, bob, Moment(60_000)));
    }
}
