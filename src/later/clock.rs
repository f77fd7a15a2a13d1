//! When each player's time ends.

use std::ops::Range;
use std::time::Duration;

use super::{LaterGame, LaterPlayer, Reminder};
use crate::basics::time::{DAY, Moment};

const FOR_A_MOVE: Duration = Duration::from_secs(3 * DAY.as_secs());
const AFTER_CLOSING: Duration = Duration::from_secs(10 * 60);

/// The spans in which Parlor was down, oldest first.
#[derive(Default)]
pub struct Downtime(pub Vec<Range<Moment>>);

impl Downtime {
    /// When Parlor has been up for `allowed` since `start`.
    fn after(&self, start: Moment, allowed: Duration) -> Moment {
        let add = |due: Moment, down: &Range<Moment>| {
            if down.start < due { due + down.end.since(down.start.max(start)) } else { due }
        };
        self.0.iter().fold(start + allowed, add)
    }
}

#[derive(Clone, Copy)]
pub struct Deadlines<'a> {
    pub(super) game: &'a LaterGame,
    pub(super) downtime: &'a Downtime,
}

impl Deadlines<'_> {
    /// When an open game closes by itself.
    pub fn closing(self) -> Option<Moment> {
        let game = self.game;
        let is_open =
            game.has_a_free_seat() || (game.is_for_many() && game.closed.is_none() && game.outcome.is_none());
        is_open.then(|| self.downtime.after(game.sent, FOR_A_MOVE))
    }

    pub fn of(self, player: &LaterPlayer) -> Moment {
        let own = self.downtime.after(player.since, FOR_A_MOVE);
        let closed = self.game.closed.or(self.closing()).filter(|_| self.game.is_for_many());
        closed.map_or(own, |closed| own.min(self.downtime.after(closed, AFTER_CLOSING)))
    }

    /// `None` once that is done, and for someone who had under a day to begin with.
    pub(super) fn reminder_of(self, player: &LaterPlayer) -> Option<Moment> {
        let is_wanted = player.reminder == Reminder::NotYet && self.game.closed.is_none();
        Some(self.of(player) - DAY).filter(|at| is_wanted && *at > player.since)
    }

    pub fn next(self) -> Option<Moment> {
        let own = self.game.awaited().map(|(_, player)| self.reminder_of(player).unwrap_or(self.of(player)));
        own.chain(self.closing()).min()
    }
}
