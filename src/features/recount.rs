//! After an upgrade, replays the stored games of Bunco for what the totals lacked.

use std::time::Duration;

use super::Services;
use crate::basics::ids::{GameId, ServerId};
use crate::basics::name::NamedMember;
use crate::basics::zone::Zone;
use crate::runner::NextDue;
use crate::standings::{ArchivedGame, FinishedGame, RETENTION};
use crate::store::StoreError;

const GAMES_AT_ONCE: u32 = 50;
/// Between batches, so that moves get their turn at the store.
const PAUSE: Duration = Duration::from_millis(50);

/// Counts one batch.
pub async fn count_some(services: &Services) -> NextDue {
    let store = &services.deps.store;
    let batch = store.recount().next(GAMES_AT_ONCE).await?;
    if batch.is_empty() {
        return Ok(None);
    }
    let mut games = Vec::new();
    for &(id, found) in &batch {
        let Some((scope, ended)) = found else { continue };
        let Some(ArchivedGame { record, seats }) = store.archive().find(id).await? else { continue };
        // A record that cannot be replayed stays as it was counted.
        let Ok(play) = record.replay() else { continue };
        let seats = seats.iter().map(|seat| Some(NamedMember { id: seat.member()?, name: None }));
        let day = store.settings().find(ServerId(scope.0)).await?.zone().date(ended);
        games.push(FinishedGame { day, ..FinishedGame::new(id, record, play.as_ref(), seats, scope, ended) });
    }
    let ids: Vec<GameId> = batch.iter().map(|(id, _)| *id).collect();
    let expired = Zone::default().date(services.deps.system.now() - RETENTION);
    match store.recount().count(&ids, &games, expired).await {
        Ok(()) | Err(StoreError::Conflict) => Ok(Some(services.deps.system.now() + PAUSE)),
        Err(error) => Err(error.into()),
    }
}
