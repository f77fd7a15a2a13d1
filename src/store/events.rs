//! What tournaments and dates keep.

use std::collections::BTreeMap;

use async_trait::async_trait;

use super::StoreResult;
use crate::basics::ids::{ChannelId, EventId, GameId, MemberId, ScopeId, ServerId};
use crate::basics::time::Moment;
use crate::events::report::{Report, Serial};
use crate::games::registry::GameCommand;
use crate::standings::rating::Rating;

/// A tournament or a date as it is stored. Its state is JSON that the store does not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventRow {
    pub id: EventId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// Counts its changes, from 1.
    pub version: u32,
    pub state: String,
}

/// An event's new row, with what follows from it: all stored, or none.
#[derive(Clone, Debug)]
pub struct EventChange {
    pub row: EventRow,
    pub joined: Vec<MemberId>,
    pub left: Vec<MemberId>,
    /// Games whose reports it has taken in.
    pub heard: Vec<Serial>,
    /// Only if this change crowns them.
    pub champion: Option<(MemberId, GameCommand)>,
}

/// A game that an event has opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventGame {
    pub event: EventId,
    pub serial: Serial,
    pub game: GameId,
    pub channel: ChannelId,
    /// Once it has ended.
    pub report: Option<Report>,
}

/// Which stored tournaments and dates to read.
#[derive(Clone, Copy, Debug)]
pub enum EventFilter {
    All,
    Id(EventId),
    InServer(ServerId),
    InChannel(ChannelId),
    Naming(MemberId),
}

/// The part of the store that holds tournaments and dates. A write from a stale copy changes nothing.
#[async_trait]
pub trait EventStore: Send + Sync {
    /// In order of id.
    async fn events(&self, filter: EventFilter) -> StoreResult<Vec<EventRow>>;

    /// Fails with a conflict unless the row's version follows the stored one.
    async fn save_event(&self, change: &EventChange) -> StoreResult<()>;

    /// Does nothing if it has changed since that version.
    async fn remove_event(&self, id: EventId, version: u32) -> StoreResult<()>;

    /// Moves a row that cannot be read to where unreadable rooms are kept.
    async fn set_event_aside(&self, id: EventId, now: Moment) -> StoreResult<()>;

    /// In order of serial.
    async fn event_games(&self, id: EventId) -> StoreResult<Vec<EventGame>>;

    /// Of those of them who have one.
    async fn ratings(
        &self,
        scope: ScopeId,
        game: GameCommand,
        members: &[MemberId],
    ) -> StoreResult<BTreeMap<MemberId, Rating>>;
}
