//! The daily puzzle: its days, its dice, one member's try, and streaks. All of it is pure.

mod calendar;
mod player;
pub mod proof;
mod puzzle;
mod used_try;

pub use crate::games::beat_that::five_numbers::{NUMBERS, Prompt};
pub use crate::games::beat_that::number::Column;
pub use calendar::{Calendar, Day, Streak, Today, days_mostly_within};
pub use player::{DailyPlayer, DailyTotals, Try};
pub use puzzle::{MOST_POINTS, Mark, Progress, Puzzle};
pub use used_try::UsedTry;
