//! What a change to a room adds to the finished games, and what it reads from them.

use super::{Error, Room};
use crate::basics::fault;
use crate::basics::ids::{GameId, ServerId};
use crate::basics::time::{DAY, Moment};
use crate::games::record::{EarlierGame, Record};
use crate::games::{Seat, by_seat};
use crate::standings::FinishedGame;
use crate::standings::ranking::Ranking;
use crate::store::{Store, StoreResult};
use crate::table::Table;

/// How many of each opponent's games a learning computer is shown.
const GAMES_STUDIED: u32 = 8;

/// Ranks the games that have just ended. Every result passes here exactly once, on its way into the
/// room's own transaction, so this is the place for whatever must follow from one.
pub async fn take_results(store: &Store, room: &mut Room, now: Moment) -> Result<Vec<FinishedGame>, Error> {
    let place = room.place();
    let mut results = Vec::new();
    for game in &mut room.games {
        if !game.table.has_begun() || !game.table.is_over() || game.ranking.is_some() {
            continue;
        }
        let mut result = fault::catch(|| FinishedGame::of(&game.table, place.scope(), now))??;
        let ranking = rank(store, &mut result, place.server).await?;
        game.ranking = Some(Box::new(ranking));
        room.needs_commit = true;
        results.push(result);
    }
    Ok(results)
}

/// With no `server`, it counts only in `/stats`.
pub async fn rank(
    store: &Store,
    result: &mut FinishedGame,
    server: Option<ServerId>,
) -> Result<Ranking, Error> {
    let Some(server) = server.filter(|_| result.is_between_members()) else { return Ok(Ranking::default()) };
    let zone = store.settings().find(server).await?.zone();
    result.day = store.daily().date(result.scope, &zone, result.ended).await?;
    let facts = store.rankings().facts(result, result.ended - DAY).await?;
    Ok(fault::catch(|| result.rank(&facts))?)
}

/// The members' earlier games, read once for the game whose computer studies them.
pub struct Studied {
    pub game: GameId,
    pub earlier: Vec<EarlierGame>,
}

/// Loads the opponents' earlier games for a computer that learns from them. `None` if the
/// change needs none, or `known` already has them.
pub async fn study(store: &Store, room: &Room, known: Option<&Studied>) -> StoreResult<Option<Studied>> {
    let is_unstudied = |table: &&Table| {
        table.has_begun()
            && table.traits().studies_opponents
            && table.seats().computers().next().is_some()
            && known.is_none_or(|known| known.game != table.id())
    };
    let Some(table) = room.live_table().filter(|_| room.needs_commit).filter(is_unstudied) else {
        return Ok(None);
    };
    let mut earlier = Vec::new();
    for (seat_now, occupant) in by_seat(table.seats()) {
        let Some(member) = occupant.member() else { continue };
        let games = store.archive().recent(
            room.place().scope(),
            member,
            table.record().game.command(),
            GAMES_STUDIED,
        );
        let replayed = |(record, seat_then): (Record, Seat)| {
            Some(EarlierGame { play: record.replay().ok()?, seat_then, seat_now })
        };
        earlier.extend(games.await?.into_iter().filter_map(replayed));
    }
    Ok(Some(Studied { game: table.id(), earlier }))
}
