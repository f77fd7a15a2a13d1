//! What a change to a room adds to the finished games, and what it reads from them.

use super::{Error, Room};
use crate::fault;
use crate::games::by_seat;
use crate::games::record::EarlierGame;
use crate::standings::FinishedGame;
use crate::standings::ranking::Ranking;
use crate::store::{Store, StoreResult};
use crate::time::{DAY, Moment};

/// How many of each opponent's games a learning computer is shown.
const GAMES_STUDIED: u32 = 8;

/// Ranks the games that have just ended. Every result passes here exactly once, on its way into the
/// room's own transaction, so this is the place for whatever must follow from one.
pub async fn take_results(
    store: &dyn Store,
    room: &mut Room,
    now: Moment,
) -> Result<Vec<FinishedGame>, Error> {
    let place = room.place();
    let mut results = Vec::new();
    for game in &mut room.games {
        if !game.table.has_begun() || !game.table.is_over() || game.ranking.is_some() {
            continue;
        }
        let mut result = fault::catch(|| FinishedGame::of(&game.table, place.scope(), now))??;
        let mut ranking = Ranking::default();
        if let Some(server) = place.server.filter(|_| result.is_between_members()) {
            result.day = store.settings(server).await?.zone.date(now);
            let facts = store.ranking_facts(&result, now - DAY).await?;
            ranking = fault::catch(|| result.rank(&facts))?;
        }
        game.ranking = Some(ranking);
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
