//! Reads and writes events' rows.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::announcement::EventDelivery;
use crate::basics::ids::{EventId, ServerId};
use crate::basics::place::Place;
use crate::events::Event;
use crate::features::Services;
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::rooms::stored::versioned;
use crate::runner::rows::{self, VersionedRow};
use crate::store::StoreResult;
use crate::store::events::{EventChange, EventFilter, EventRow};

/// The version of the stored form. Each earlier one lacks only fields that have defaults, and some kinds of notice.
const FORM_VERSION: u32 = 3;

/// The stored form of an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredEvent {
    pub event: Event,
    pub delivery: EventDelivery,
    /// The version of the event's row, or 0 before it is first stored.
    #[serde(skip)]
    pub version: u32,
}

/// Reads the matching events. An unreadable one is set aside, and its channel is told.
pub async fn find(services: &Services, filter: EventFilter) -> StoreResult<Vec<StoredEvent>> {
    let deps = &services.deps;
    let mut found = Vec::new();
    for row in deps.store.events().find(filter).await? {
        match versioned::read(&row.state, FORM_VERSION) {
            Ok(stored) => found.push(StoredEvent { version: row.version, ..stored }),
            Err(error) => {
                tracing::error!(channel = %row.channel, "a stored event is unreadable, and is set aside: {error}");
                services
                    .rooms
                    .report_lost_game(Place::in_server(row.server, row.channel), &row.state, row.id.0)
                    .await?;
                deps.store.events().set_aside(row.id, deps.system.now()).await?;
            }
        }
    }
    Ok(found)
}

/// The server's events that are to come or under way.
pub async fn live_in(services: &Services, server: ServerId) -> StoreResult<Vec<Event>> {
    let stored = find(services, EventFilter::InServer(server)).await?;
    Ok(stored.into_iter().map(|stored| stored.event).filter(Event::is_live).collect())
}

pub async fn get(services: &Services, id: EventId) -> Result<StoredEvent, Error> {
    Ok(find(services, EventFilter::Id(id)).await?.pop().ok_or(Refusal::EventOver)?)
}

/// Returns the event as it then stands. `change` may run more than once.
pub async fn change(
    services: &Services,
    id: EventId,
    change: impl Fn(&mut StoredEvent) -> Result<(), Refusal>,
) -> Result<StoredEvent, Error> {
    Ok(services.runner.rows.update(&OneEvent { services, id }, None, change).await?.0)
}

pub async fn add(services: &Services, new: StoredEvent) -> StoreResult<()> {
    rows::save(&OneEvent { services, id: new.event.id }, &new.clone(), new).await.map(drop)
}

pub struct OneEvent<'a> {
    pub services: &'a Services,
    pub id: EventId,
}

#[async_trait]
impl VersionedRow for OneEvent<'_> {
    type Value = StoredEvent;

    fn id(&self) -> u64 {
        self.id.0
    }

    fn version(stored: &mut StoredEvent) -> &mut u32 {
        &mut stored.version
    }

    async fn read(&self) -> Result<StoredEvent, Error> {
        get(self.services, self.id).await
    }

    async fn write(&self, old: &StoredEvent, new: &StoredEvent) -> StoreResult<()> {
        self.services
            .deps
            .store
            .events()
            .save(&difference((old.version > 0).then_some(&old.event), new))
            .await
    }
}

fn difference(before: Option<&Event>, new: &StoredEvent) -> EventChange {
    let event = &new.event;
    let members = event.members();
    let earlier_members = before.map(Event::members).unwrap_or_default();
    let awaited = event.games();
    let row = EventRow {
        id: event.id,
        server: event.server,
        channel: event.channel,
        version: new.version + 1,
        state: versioned::write(new, FORM_VERSION),
    };
    EventChange {
        joined: members.difference(&earlier_members).copied().collect(),
        left: earlier_members.difference(&members).copied().collect(),
        heard: before.iter().flat_map(|it| it.games()).filter(|game| !awaited.contains(game)).collect(),
        champion: event
            .champion()
            .filter(|_| before.and_then(Event::champion).is_none())
            .zip(Some(event.plan.game.command())),
        row,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_rows_are_read_whole() {
        let lines: Vec<&str> = include_str!("../../testing/stored_events.jsonl").lines().collect();
        assert!(!lines.is_empty());
        for line in lines {
            let written = serde_json::to_value(serde_json::from_str::<StoredEvent>(line).unwrap()).unwrap();
            assert_eq!(written, serde_json::from_str::<serde_json::Value>(line).unwrap());
        }
    }
}
