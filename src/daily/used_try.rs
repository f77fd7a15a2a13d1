//! What stays of a forgotten member's daily, so that forgetting buys no second try.

use std::time::Duration;

use super::Day;
use crate::basics::dice::Seed;
use crate::basics::ids::{MemberId, ScopeId};
use crate::basics::time::Moment;
use crate::basics::zone::Zone;

/// How far the last time zone is behind UTC.
const LATEST_ZONE: Duration = Duration::from_secs(12 * 60 * 60);

/// A keyed hash of a member, a server and a day. It can be checked against a member, but names nobody.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UsedTry {
    pub day: Day,
    pub mark: String,
}

impl UsedTry {
    pub fn new(secret: &Seed, scope: ScopeId, member: MemberId, day: Day) -> UsedTry {
        UsedTry { day, mark: secret.derive(format!("used try {scope} {member} {}", day.0).as_bytes()).seal() }
    }

    /// Earlier days are over everywhere, so no change of a server's time zone can keep one open.
    pub fn first_open_day(now: Moment) -> Day {
        Day::of(Zone::default().date(now - LATEST_ZONE))
    }
}
