//! One member's try at one day's puzzle, and their totals over all days.

use std::time::Duration;

use super::{Calendar, Day, Progress, Puzzle, Streak, Today};
use crate::basics::time::Moment;
use crate::games::beat_that::number::Column;

/// Whoever is at the puzzle this near midnight keeps their streak, even if they do not finish.
const LAST_MINUTES: Duration = Duration::from_secs(30 * 60);

/// The columns that a member has chosen in one day's puzzle, in order. It holds no dice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Try {
    pub columns: Vec<Column>,
    /// Once it is finished.
    pub points: Option<u32>,
    /// Until then **Share** is refused: for ever once it has been posted, and briefly while it is being.
    pub share_held_until: Moment,
}

impl Try {
    pub const SHARED: Moment = Moment(i64::MAX as u64);
}

/// Of finished tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyTotals {
    pub finished: u32,
    pub points: u32,
    pub streak: Streak,
    pub best_streak: u32,
}

/// One member in one server, as of one day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyPlayer {
    /// Counts the stored changes, so that only one of two at once is kept. It is 0 until the first.
    pub version: u32,
    pub totals: DailyTotals,
    pub attempt: Try,
}

impl DailyPlayer {
    /// `step` is how many dice had been placed when its button was drawn. `None`, and no change, if that is out of date.
    pub fn place(
        &mut self,
        puzzle: &Puzzle,
        calendar: &Calendar,
        step: u8,
        column: Column,
    ) -> Option<Progress> {
        let columns = [&self.attempt.columns[..], &[column]].concat();
        let progress =
            puzzle.progress(&columns).filter(|_| usize::from(step) == self.attempt.columns.len())?;
        self.attempt.columns = columns;
        if progress.next.is_none() {
            self.finish(calendar, puzzle.day, progress.points());
        }
        Some(progress)
    }

    pub fn note_visit(&mut self, calendar: &Calendar, today: Today, now: Moment) {
        let streak = &mut self.totals.streak;
        if today.ends.since(now) <= LAST_MINUTES && calendar.length_of(*streak, today.day) > 0 {
            streak.last = today.day;
        }
    }

    fn finish(&mut self, calendar: &Calendar, day: Day, points: u32) {
        let totals = &mut self.totals;
        self.attempt.points = Some(points);
        totals.finished += 1;
        totals.points += points;
        totals.streak = calendar.lengthened(totals.streak, day);
        totals.best_streak = totals.best_streak.max(totals.streak.length);
    }
}
