//! Who leads a server, in pages.

use super::Subject;
use super::period::Period;
use crate::basics::ids::MemberId;
use crate::basics::name::NamedMember;

pub const LEADERBOARD_PAGE: u32 = 10;

/// One page of one leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardQuery {
    /// `None` is all games together.
    pub game: Option<Subject>,
    pub period: Period,
    /// From 0.
    pub page: u16,
    pub asker: MemberId,
}

/// One member's row, with their place on the whole leaderboard and not only on its page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardEntry {
    /// From 1. Equals share a place.
    pub place: u32,
    pub member: NamedMember,
    /// For the daily, points, and for nights, rounds.
    pub wins: u32,
    /// Only once it has settled.
    pub rating: Option<i64>,
    /// These two only on a board of nights.
    pub nights: u32,
    pub buncos: u32,
}

/// One page of rows, best first, with the asker's own row whichever page that is on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboard {
    pub entries: Vec<LeaderboardEntry>,
    pub has_more: bool,
    pub own: Option<LeaderboardEntry>,
    pub is_asker_hidden: bool,
}
