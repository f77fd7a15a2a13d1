//! Where games and records are kept.

pub mod daily;
pub mod events;
pub mod sql;

use std::fmt::Display;
use std::time::Duration;

use async_trait::async_trait;
use jiff::civil::Date;

use crate::basics::fault::{self, Fault};
use crate::basics::ids::{ChannelId, GameId, InteractionId, MemberId, ScopeId, ServerId};
use crate::basics::name::Name;
use crate::basics::preferences::{PreferenceChange, Preferences};
use crate::basics::time::Moment;
use crate::games::Seat;
use crate::games::record::Record;
use crate::games::registry::GameCommand;
pub use crate::screens::settings::ServerSettings;
use crate::standings::personal::PersonalData;
use crate::standings::ranking::RankingFacts;
use crate::standings::{ArchivedGame, FinishedGame, Leaderboard, LeaderboardQuery, Stats};
use daily::DailyStore;
use events::{EventGame, EventStore};

/// How long any work leaves a store alone that has failed it.
pub const RETRY: Duration = Duration::from_secs(1);

/// Why a read or a write failed, on either database. After a conflict, nothing was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("something else changed the same rows first")]
    Conflict,
    /// A write may or may not have taken effect.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
}

impl StoreError {
    /// Logs a panic, and takes it for one more outage, so that the work is tried again.
    fn from_fault(fault: &Fault) -> StoreError {
        tracing::error!("work that uses the store failed, which is a bug in Parlor: {fault}");
        StoreError::Unavailable("it panicked".to_owned())
    }

    pub fn unreadable(cause: impl Display) -> StoreError {
        StoreError::Unavailable(format!("a stored value is unreadable: {cause}"))
    }
}

/// Takes a panic in work on the store for one more outage, so that the work is tried again.
pub async fn catch_panic<T, Error: From<StoreError>>(
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    fault::catch_async(work).await.unwrap_or_else(|fault| Err(StoreError::from_fault(&fault).into()))
}

/// Tries until the store is back, for work that no member is waiting on.
pub async fn wait_for<T, Attempt: Future<Output = StoreResult<T>>>(attempt: impl Fn() -> Attempt) -> T {
    loop {
        match attempt().await {
            Ok(value) => return value,
            Err(error) => tracing::debug!("work must wait for the store: {error}"),
        }
        tokio::time::sleep(RETRY).await;
    }
}

/// Names one stored state of a room. Never reused, so a write from a stale copy always fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowVersion(pub u64);

/// A room as it is stored, still as text. Only `rooms::stored` knows its form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRow {
    /// Known even if the state cannot be read.
    pub server: Option<ServerId>,
    pub version: RowVersion,
    pub state: String,
    /// The part of it that seldom changes. Most rooms have none.
    pub history: Option<String>,
}

/// A room's new state, with any results that it brought: all stored, or none.
#[derive(Clone)]
pub struct Commit {
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// The version that the row must still have, or `None` if there must be no row.
    pub expected: Option<RowVersion>,
    pub version: RowVersion,
    pub state: String,
    /// `None` keeps the one that is stored.
    pub history: Option<String>,
    /// The members whom the state names, less any that it is known to have named before.
    pub newcomers: Vec<MemberId>,
    pub finished: Vec<FinishedGame>,
    /// Events' games that have opened or ended. The commit fails if one opens for a second time, or its event is gone.
    pub event_games: Vec<EventGame>,
    /// The thread start whose game opened in this room, and when. The commit fails if that is gone.
    pub ends_start: Option<(InteractionId, Moment)>,
    /// The row that this replaces is damaged, and is to be set aside as of then.
    pub sets_aside: Option<Moment>,
    /// The room belongs to another process, which must be told.
    pub wakes_owner: bool,
}

/// A game that waits for a thread in `parent`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartRow {
    pub id: InteractionId,
    pub member: MemberId,
    pub parent: ChannelId,
    pub state: String,
}

/// A room's state with newer progress of delivery. It is ignored if the room has moved on since.
pub struct ProgressUpdate {
    pub channel: ChannelId,
    pub version: RowVersion,
    /// `None` removes the room.
    pub state: Option<String>,
}

pub type StoreResult<T> = Result<T, StoreError>;

/// All that changes what is stored, and the reads that running games need.
#[async_trait]
pub trait Store: DailyStore + EventStore {
    async fn room(&self, channel: ChannelId) -> StoreResult<Option<RoomRow>>;

    /// In order of channel.
    async fn rooms_after(&self, channel: ChannelId, limit: u32) -> StoreResult<Vec<(ChannelId, RoomRow)>>;

    async fn rooms_of(&self, server: ServerId) -> StoreResult<Vec<ChannelId>>;

    /// At least those whose state holds the member's id.
    async fn rooms_naming(&self, member: MemberId) -> StoreResult<Vec<ChannelId>>;

    /// Fails with a conflict if the room, or a rating that a result builds on, has changed.
    async fn commit(&self, commit: &Commit) -> StoreResult<()>;

    async fn save_progress(&self, updates: &[ProgressUpdate]) -> StoreResult<()>;

    async fn archived(&self, game: GameId) -> StoreResult<Option<ArchivedGame>>;

    /// The member's latest games with their seat in each, oldest first.
    async fn recent_games(
        &self,
        scope: ScopeId,
        member: MemberId,
        game: GameCommand,
        limit: u32,
    ) -> StoreResult<Vec<(Record, Seat)>>;

    async fn ranking_facts(&self, game: &FinishedGame, since: Moment) -> StoreResult<RankingFacts>;

    /// Removes some games that ended before then, and returns how many. Whatever else is that old goes once none is left.
    async fn expire(&self, before: Moment) -> StoreResult<u64>;

    /// Erases all that is theirs, and any room set aside that names them. Their seats in finished games go blank.
    async fn forget(&self, member: MemberId) -> StoreResult<()>;

    async fn name(&self, scope: ScopeId, member: MemberId) -> StoreResult<Option<Name>>;

    /// Keeps the name only if the member has results there.
    async fn save_name(&self, scope: ScopeId, member: MemberId, name: &Name) -> StoreResult<()>;

    async fn preferences(&self, member: MemberId) -> StoreResult<Preferences>;

    async fn change_preferences(&self, member: MemberId, change: PreferenceChange) -> StoreResult<()>;

    /// Fails with a conflict if the member has one in that channel already.
    async fn add_thread_start(&self, start: &StartRow) -> StoreResult<()>;

    /// `None` removes it. One that is gone stays gone.
    async fn save_thread_start(&self, id: InteractionId, state: Option<&str>) -> StoreResult<()>;

    /// All of them, or at least those whose state holds the member's id.
    async fn thread_starts(&self, naming: Option<MemberId>) -> StoreResult<Vec<StartRow>>;

    /// The one in which their latest thread start there was played.
    async fn thread_of(&self, member: MemberId, parent: ChannelId) -> StoreResult<Option<ChannelId>>;

    async fn settings(&self, server: ServerId) -> StoreResult<ServerSettings>;

    async fn save_settings(&self, server: ServerId, settings: ServerSettings) -> StoreResult<()>;
}

/// What members can ask of the standings. It only reads.
#[async_trait]
pub trait Reports: Send + Sync {
    async fn stats(
        &self,
        scope: ScopeId,
        member: MemberId,
        game: Option<GameCommand>,
        asker: MemberId,
    ) -> StoreResult<Stats>;

    async fn leaderboard(
        &self,
        scope: ScopeId,
        query: LeaderboardQuery,
        today: Date,
    ) -> StoreResult<Leaderboard>;

    async fn personal_data(&self, member: MemberId) -> StoreResult<PersonalData>;

    /// When the last copy that Parlor made of the whole database deletes itself, if there is one.
    fn copy_kept_until(&self) -> Option<Moment>;
}
