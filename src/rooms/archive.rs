//! What a change to a room adds to the finished games, and what it reads from them.

use super::{Error, Room};
use crate::fault;
use crate::games::by_seat;
use crate::games::record::EarlierGame;
use crate::standings::FinishedGame;
use crate::store::{Store, StoreResult};
use crate::time::{DAY, Moment};

/// How many of each opponent's games a learning computer is shown.
const GAMES_STUDIED: u32 = 8;

/// Rates the games that have just ended. Every result passes here exactly once, on its way into the
/// room's own transaction, so this is the place for whatever must follow from one.
pub async fn take_results(
    store: &dyn Store,
    room: &mut Room,
    now: Moment,
) -> Result<Vec<FinishedGame>, Error> {
    let place = room.place();
    let mut results = Vec::new();
    for game in &mut room.games {
        if !game.table.has_begun() || !game.table.is_over() || game.rating_changes.is_some() {
            continue;
        }
        let mut result = fault::catch(|| FinishedGame::of(&game.table, place.scope(), now))??;
        let mut changes = Vec::new();
        if place.server.is_some() && result.may_be_rated() {
            let facts = store.rating_facts(&result, now - DAY).await?;
            changes = fault::catch(|| result.rate(&facts))?;
        }
        game.rating_changes = Some(changes);
        room.needs_commit = true;
        results.push(result);
    }
    Ok(results)
}

/// The members' latest games, if this change may have had a computer move that studies them.
pub async fn games_to_study(store: &dyn Store, room: &Room) -> StoreResult<Vec<EarlierGame>> {
    let Some(table) = room.live_table().filter(|table| room.needs_commit && table.has_begun()) else {
        return Ok(Vec::new());
    };
    if !table.traits().studies_opponents || table.seats().computers().next().is_none() {
        return Ok(Vec::new());
    }
    let mut earlier = Vec::new();
    for (seat_now, occupant) in by_seat(table.seats()) {
        let Some(member) = occupant.member() else { continue };
        let games =
            store.recent_games(room.place().scope(), member, table.record().game.command(), GAMES_STUDIED);
        earlier.extend(games.await?.into_iter().map(|(record, seat_then)| EarlierGame {
            record,
            seat_then,
            seat_now,
        }));
    }
    Ok(earlier)
}
