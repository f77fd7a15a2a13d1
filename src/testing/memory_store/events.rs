//! The part of the store in memory for tournaments and dates.

use std::collections::{BTreeMap, BTreeSet};

use async_trait::async_trait;

use super::MemoryStore;
use crate::basics::ids::{EventId, MemberId, ScopeId};
use crate::basics::time::Moment;
use crate::events::report::Serial;
use crate::games::registry::GameCommand;
use crate::standings::rating::Rating;
use crate::store::events::{EventChange, EventFilter, EventGame, EventRow, EventStore};
use crate::store::{StoreError, StoreResult};

#[derive(Default)]
pub struct Events {
    pub rows: BTreeMap<EventId, EventRow>,
    members: BTreeSet<(EventId, MemberId)>,
    games: BTreeMap<(EventId, Serial), EventGame>,
    pub titles: Vec<MemberId>,
    /// For a test to audit: every change, and every opening and ending of a game, in order.
    pub changes: Vec<EventRow>,
    pub news: Vec<EventGame>,
}

impl Events {
    pub(super) fn allows(&self, game: &EventGame) -> bool {
        game.report.is_some()
            || self.rows.contains_key(&game.event) && !self.games.contains_key(&(game.event, game.serial))
    }

    pub(super) fn note(&mut self, game: &EventGame) {
        let key = (game.event, game.serial);
        if game.report.is_none() || self.games.contains_key(&key) {
            self.games.insert(key, game.clone());
        }
        self.news.push(game.clone());
    }
}

#[async_trait]
impl EventStore for MemoryStore {
    async fn events(&self, filter: EventFilter) -> StoreResult<Vec<EventRow>> {
        let events = &self.0.lock().events;
        let is_wanted = |row: &&EventRow| match filter {
            EventFilter::All => true,
            EventFilter::Id(id) => row.id == id,
            EventFilter::InServer(server) => row.server == server,
            EventFilter::InChannel(channel) => row.channel == channel,
            EventFilter::Naming(member) => events.members.contains(&(row.id, member)),
        };
        Ok(events.rows.values().filter(is_wanted).cloned().collect())
    }

    async fn save_event(
        &self,
        EventChange { row, joined, left, heard, champion }: &EventChange,
    ) -> StoreResult<()> {
        let events = &mut self.0.lock().events;
        if events.rows.get(&row.id).map_or(0, |old| old.version) + 1 != row.version {
            return Err(StoreError::Conflict);
        }
        events.rows.insert(row.id, row.clone());
        events.changes.push(row.clone());
        events.members.extend(joined.iter().map(|member| (row.id, *member)));
        events.members.retain(|(event, member)| *event != row.id || !left.contains(member));
        events.games.retain(|(event, serial), game| {
            *event != row.id || !heard.contains(serial) || game.report.is_none()
        });
        events.titles.extend(champion.map(|(member, _)| member));
        Ok(())
    }

    async fn remove_event(&self, id: EventId, version: u32) -> StoreResult<()> {
        let Events { rows, members, games, .. } = &mut self.0.lock().events;
        rows.retain(|_, row| (row.id, row.version) != (id, version));
        members.retain(|(event, _)| rows.contains_key(event));
        games.retain(|(event, _), _| rows.contains_key(event));
        Ok(())
    }

    async fn set_event_aside(&self, id: EventId, _: Moment) -> StoreResult<()> {
        let Some(row) = self.0.lock().events.rows.get(&id).cloned() else { return Ok(()) };
        self.0.lock().set_aside.push(row.state);
        self.remove_event(id, row.version).await
    }

    async fn event_games(&self, id: EventId) -> StoreResult<Vec<EventGame>> {
        Ok(self.0.lock().events.games.values().filter(|game| game.event == id).cloned().collect())
    }

    async fn ratings(
        &self,
        scope: ScopeId,
        game: GameCommand,
        members: &[MemberId],
    ) -> StoreResult<BTreeMap<MemberId, Rating>> {
        let ratings = &self.0.lock().ratings;
        Ok(members
            .iter()
            .filter_map(|member| Some((*member, *ratings.get(&(scope, game.name(), *member))?)))
            .collect())
    }
}
