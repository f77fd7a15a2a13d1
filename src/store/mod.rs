//! Where games and records are kept.

pub mod sql;

use std::fmt::Display;

use async_trait::async_trait;

use crate::games::Seat;
use crate::games::record::Record;
use crate::games::registry::GameCommand;
use crate::ids::{ChannelId, GameId, MemberId, ScopeId, ServerId};
use crate::moment::Moment;
use crate::records::personal::PersonalData;
use crate::records::rating::RatingFacts;
use crate::records::{ArchivedGame, FinishedGame, Ladder, LadderQuery, ServerSettings, Stats};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("something else changed the same rows first")]
    Conflict,
    /// A write may or may not have taken effect.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
}

impl StoreError {
    pub fn unreadable(cause: impl Display) -> StoreError {
        StoreError::Unavailable(format!("a stored value is unreadable: {cause}"))
    }
}

/// Names one stored state of a room. Never reused, so a write from a stale copy always fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
    pub stamp: Stamp,
    pub state: String,
}

/// A room's new state, with any results that it brought: all stored, or none.
#[derive(Clone)]
pub struct Commit {
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// The stamp that the row must still have, or `None` if there must be no row.
    pub expected: Option<Stamp>,
    pub stamp: Stamp,
    pub state: String,
    pub finished: Vec<FinishedGame>,
    /// The room belongs to another process, which must be told.
    pub wakes_owner: bool,
}

/// A room's state with newer marks of delivery. It is ignored if the room has moved on since.
pub struct Mark {
    pub channel: ChannelId,
    pub stamp: Stamp,
    /// `None` removes the room.
    pub state: Option<String>,
}

pub type Stored<T> = Result<T, StoreError>;

/// What running games need.
#[async_trait]
pub trait Store: Send + Sync {
    async fn room(&self, channel: ChannelId) -> Stored<Option<StoredRoom>>;

    /// In order of channel.
    async fn rooms_after(&self, channel: ChannelId, limit: u32) -> Stored<Vec<(ChannelId, StoredRoom)>>;

    async fn rooms_of(&self, server: ServerId) -> Stored<Vec<ChannelId>>;

    /// At least those whose state holds the member's id.
    async fn rooms_naming(&self, member: MemberId) -> Stored<Vec<ChannelId>>;

    /// Fails with a conflict if the room, or a rating that a result builds on, has changed.
    async fn commit(&self, commit: &Commit) -> Stored<()>;

    async fn save_marks(&self, marks: &[Mark]) -> Stored<()>;

    async fn archived(&self, game: GameId) -> Stored<Option<ArchivedGame>>;

    /// The member's latest games with their seat in each, oldest first.
    async fn recent_games(
        &self,
        scope: ScopeId,
        member: MemberId,
        game: GameCommand,
        limit: u32,
    ) -> Stored<Vec<(Record, Seat)>>;

    async fn rating_facts(&self, game: &FinishedGame, since: Moment) -> Stored<RatingFacts>;

    /// Removes some games that ended before then, and returns how many.
    async fn expire(&self, before: Moment) -> Stored<u64>;

    async fn settings(&self, server: ServerId) -> Stored<ServerSettings>;

    async fn save_settings(&self, server: ServerId, settings: ServerSettings) -> Stored<()>;
}

/// What members can ask of the records.
#[async_trait]
pub trait Ledger: Send + Sync {
    async fn stats(
        &self,
        scope: ScopeId,
        member: MemberId,
        game: Option<GameCommand>,
        asker: MemberId,
    ) -> Stored<Stats>;

    async fn ladder(&self, scope: ScopeId, query: LadderQuery, now: Moment) -> Stored<Ladder>;

    async fn personal_data(&self, member: MemberId) -> Stored<PersonalData>;

    async fn forget(&self, member: MemberId) -> Stored<()>;
}
