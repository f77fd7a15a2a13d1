//! Asks a member to slow down, so that nobody can flood a channel with commands.

use std::collections::VecDeque;
use std::time::Duration;

use parking_lot::Mutex;

use crate::basics::ids::{ChannelId, MemberId};
use crate::basics::time::Moment;

const MOST_COMMANDS: usize = 10;
const WINDOW: Duration = Duration::from_secs(10);

/// The commands of the last few seconds, oldest first. Searching ten thousand costs far less than answering one.
#[derive(Default)]
pub struct CommandLimit(Mutex<VecDeque<CountedCommand>>);

struct CountedCommand {
    member: MemberId,
    channel: ChannelId,
    at: Moment,
}

impl CommandLimit {
    /// A refused command counts too, so that only slowing down helps.
    pub fn admit(&self, member: MemberId, channel: ChannelId, now: Moment) -> bool {
        let is_recent = |command: &CountedCommand| command.at <= now && now.since(command.at) < WINDOW;
        let mut commands = self.0.lock();
        while commands.pop_front_if(|oldest| !is_recent(oldest)).is_some() {}
        let earlier =
            commands.iter().filter(|it| it.member == member && it.channel == channel && is_recent(it));
        let is_admitted = earlier.count() < MOST_COMMANDS;
        commands.push_back(CountedCommand { member, channel, at: now });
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
        assert_eq!(limit.0.lock().len(), 10, "older commands are forgotten");
    }

    #[test]
    fn commands_from_before_the_clock_was_set_back_do_not_count() {
        let (limit, ann, here) = (CommandLimit::default(), MemberId(1), ChannelId(1));
        assert!(limit.admit(MemberId(2), here, Moment(1000)));
        assert!((0..10).all(|_| limit.admit(ann, here, Moment(9000))));
        assert!(limit.admit(ann, here, Moment(2000)));
    }
}
