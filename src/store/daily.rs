//! What the daily keeps.

use async_trait::async_trait;

use super::StoreResult;
use crate::basics::dice::Seed;
use crate::basics::ids::{ChannelId, MemberId, ScopeId, ServerId};
use crate::basics::name::{Name, NamedMember};
use crate::basics::time::Moment;
use crate::daily::{Calendar, Day, Player, Streak, UsedTry};
use crate::screens::language::Language;

/// A member's new state: all stored, or none.
#[derive(Clone, Debug)]
pub struct PlayerChange {
    pub scope: ScopeId,
    pub member: MemberId,
    pub name: Name,
    pub day: Day,
    /// With the version that it was read at.
    pub player: Player,
    pub finishes: bool,
    /// If nobody has played on this day before: the server's streak with the day in it.
    pub servers_streak: Option<Streak>,
}

/// Where a server has each new day's puzzle posted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digest {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The server's own when this was set. Its settings can override that.
    pub language: Language,
    /// The latest that has been posted.
    pub day: Day,
    pub due: Moment,
}

/// The part of the store that holds the puzzles' secret, calendars, members' tries and servers' digests.
#[async_trait]
pub trait DailyStore: Send + Sync {
    /// The installation's. The first that is ever offered is kept.
    async fn daily_secret(&self, offered: &Seed) -> StoreResult<Seed>;

    async fn calendar(&self, scope: ScopeId) -> StoreResult<Calendar>;

    /// Its streak is left as it is: only play changes that.
    async fn save_calendar(&self, scope: ScopeId, calendar: &Calendar) -> StoreResult<()>;

    async fn daily_player(&self, scope: ScopeId, member: MemberId, day: Day) -> StoreResult<Player>;

    /// Fails with a conflict if they have changed since they were read.
    async fn save_daily_player(&self, change: &PlayerChange) -> StoreResult<()>;

    /// Where and on which days, from `first` on, the member has begun a try.
    async fn daily_tries_since(&self, member: MemberId, first: Day) -> StoreResult<Vec<(ScopeId, Day)>>;

    async fn add_used_try(&self, used: &UsedTry) -> StoreResult<()>;

    async fn has_used_try(&self, used: &UsedTry) -> StoreResult<bool>;

    async fn remove_used_tries_before(&self, day: Day) -> StoreResult<()>;

    /// Each score of that day's finished tries, best first, with how many have it.
    async fn daily_scores(&self, scope: ScopeId, day: Day) -> StoreResult<Vec<(u32, u32)>>;

    async fn daily_scorers(
        &self,
        scope: ScopeId,
        day: Day,
        points: u32,
        limit: u32,
    ) -> StoreResult<Vec<NamedMember>>;

    async fn digest(&self, server: ServerId) -> StoreResult<Option<Digest>>;

    /// In order of server.
    async fn digests_due(&self, now: Moment) -> StoreResult<Vec<ServerId>>;

    async fn save_digest(&self, digest: &Digest) -> StoreResult<()>;

    /// Does nothing if it has since been turned off or moved.
    async fn advance_digest(&self, digest: &Digest) -> StoreResult<()>;

    async fn remove_digest(&self, channel: ChannelId) -> StoreResult<()>;
}
