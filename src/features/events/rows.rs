//! Events' rows. Each change is made on what is stored now, and kept only if nothing came between.

use serde::{Deserialize, Serialize};

use super::announcement::Delivery;
use crate::events::Event;
use crate::features::Services;
use crate::ids::EventId;
use crate::json;
use crate::place::Place;
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::store::events::{EventChange, EventFilter, EventRow};
use crate::store::{StoreError, StoreResult};

/// Only another process, erasing a member, can come between.
const ATTEMPTS: usize = 4;

/// The stored form of an event: its JSON may only gain fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    pub event: Event,
    pub delivery: Delivery,
    /// Of its row. It is 0 until it has one.
    #[serde(skip)]
    pub version: u32,
}

/// One that cannot be read is set aside, and its channel is told.
pub async fn find(services: &Services, filter: EventFilter) -> StoreResult<Vec<Stored>> {
    let deps = &services.deps;
    let mut found = Vec::new();
    for row in deps.store.events(filter).await? {
        match serde_json::from_str::<Stored>(&row.state) {
            Ok(stored) => found.push(Stored { version: row.version, ..stored }),
            Err(error) => {
                tracing::error!(channel = %row.channel, "a stored event is unreadable at column {}, and is set aside", error.column());
                services
                    .rooms
                    .report_lost_game(Place::in_server(row.server, row.channel), &row.state, row.id.0)
                    .await?;
                deps.store.set_event_aside(row.id, deps.system.now()).await?;
            }
        }
    }
    Ok(found)
}

pub async fn get(services: &Services, id: EventId) -> Result<Stored, Error> {
    Ok(find(services, EventFilter::Id(id)).await?.pop().ok_or(Refusal::EventOver)?)
}

/// Returns the event as it then stands. `change` may run more than once.
pub async fn change(
    services: &Services,
    id: EventId,
    change: impl Fn(&mut Stored) -> Result<(), Refusal>,
) -> Result<Stored, Error> {
    let _turn = services.events.lock_event(id).await;
    for _ in 0..ATTEMPTS {
        let old = get(services, id).await?;
        let mut new = old.clone();
        change(&mut new)?;
        if new == old {
            return Ok(new);
        }
        match save(services, Some(&old), new).await {
            Err(StoreError::Conflict) => {}
            saved => return Ok(saved?),
        }
    }
    Err(StoreError::Conflict.into())
}

pub async fn save(services: &Services, old: Option<&Stored>, new: Stored) -> StoreResult<Stored> {
    let event = &new.event;
    let before = old.map(|old| &old.event);
    let members = event.members();
    let earlier_members = before.map(Event::members).unwrap_or_default();
    let awaited = event.games();
    let row = EventRow {
        id: event.id,
        server: event.server,
        channel: event.channel,
        version: new.version + 1,
        state: json::compact(&new),
    };
    let change = EventChange {
        joined: members.difference(&earlier_members).copied().collect(),
        left: earlier_members.difference(&members).copied().collect(),
        heard: before.iter().flat_map(|it| it.games()).filter(|game| !awaited.contains(game)).collect(),
        champion: event
            .champion()
            .filter(|_| before.and_then(Event::champion).is_none())
            .zip(Some(event.plan.game.command())),
        row,
    };
    services.deps.store.save_event(&change).await?;
    Ok(Stored { version: change.row.version, ..new })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_rows_are_read_whole() {
        let lines: Vec<&str> = include_str!("../../testing/stored_events.jsonl").lines().collect();
        assert!(!lines.is_empty());
        for line in lines {
            let written = serde_json::to_value(serde_json::from_str::<Stored>(line).unwrap()).unwrap();
            assert_eq!(written, serde_json::from_str::<serde_json::Value>(line).unwrap());
        }
    }
}
