//! Asks a member to slow down, so that nobody can flood a channel with commands.

use std::time::Duration;

use hashlink::LinkedHashMap;
use parking_lot::Mutex;
use smallvec::SmallVec;

use crate::ids::{ChannelId, MemberId};
use crate::time::Moment;

const MOST_COMMANDS: usize = 10;
const WINDOW: Duration = Duration::from_secs(10);

/// Each member's latest commands in each channel, with the longest idle first.
#[derive(Default)]
pub struct CommandLimit(Mutex<LinkedHashMap<(MemberId, ChannelId), Times>>);

/// Oldest first. Most members send one or two.
type Times = SmallVec<[Moment; 2]>;

impl CommandLimit {
    /// A refused command counts too, so that only slowing down helps.
    pub fn admit(&self, member: MemberId, channel: ChannelId, now: Moment) -> bool {
        let is_recent = |at: &Moment| *at <= now && now.since(*at) < WINDOW;
        let mut senders = self.0.lock();
        while senders.front().is_some_and(|(_, times)| !times.last().is_some_and(is_recent)) {
            senders.pop_front();
        }
        let mut times = senders.remove(&(member, channel)).unwrap_or_default();
        times.retain(|at| is_recent(at));
        let is_admitted = times.len() < MOST_COMMANDS;
        if !is_admitted {
            times.remove(0);
        }
        times.push(now);
        senders.insert((member, channel), times);
        is_admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_eleventh_command_in_ten_seconds_is_refused_for_that_member_in_that_channel() {
        let (limit, ann, here) = (CommandLimit::default(), MemberId(1), ChannelId(1));
        assert!((0..10).all(|count| limit.admit(ann, here, Moment(count * 100))));
        assert!((10..300).all(|count| !limit.admit(ann, here, Moment(count * 100))));
        assert!(limit.admit(MemberId(2), here, Moment(30_000)));
        assert!(limit.admit(ann, ChannelId(2), Moment(30_000)));
        assert!((40..100).all(|second| limit.admit(ann, here, Moment(second * 1000))));
        assert_eq!(limit.0.lock().len(), 1, "those who stopped are forgotten");
    }
}
