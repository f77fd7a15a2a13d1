//! Who led each month, and who has won tournaments.

use jiff::civil::Date;

use super::Subject;
use crate::basics::name::NamedMember;

/// One of a month's top three in one game, or a winner of its tournaments.
#[derive(Clone, Debug, PartialEq)]
pub struct Champion {
    pub subject: Subject,
    /// From 1. Equals share a place.
    pub place: u32,
    pub member: NamedMember,
    /// In the unit of that subject's leaderboard, or tournaments.
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MonthsChampions {
    /// Any day of it.
    pub month: Date,
    /// Best first.
    pub champions: Vec<Champion>,
}
