//! What games that are played later keep.

use std::ops::RangeInclusive;

use super::sql::driver::Driver;
use super::sql::statement::{Row, Statement, sql};
use super::{StoreResult, results};
use crate::basics::ids::{self, ChannelId, GameId, MemberId, ServerId};
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::standings::FinishedGame;

/// A game as it is stored. Its state is JSON that the store does not read.
pub struct LaterRow {
    pub id: GameId,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// Counts its changes, from 1.
    pub version: u32,
    pub state: String,
}

/// A game's new state, with what follows from it: all stored, or none.
pub struct LaterChange<'a> {
    pub id: GameId,
    pub place: Place,
    pub sender: Option<MemberId>,
    pub due: Moment,
    pub version: u32,
    pub state: String,
    pub joined: Vec<MemberId>,
    pub left: Vec<MemberId>,
    pub result: Option<&'a FinishedGame>,
}

/// The tables `later_games` and `later_members`. A write from a stale copy changes nothing.
pub struct LaterRows<'a>(pub(super) &'a Driver);

fn read(row: &Row) -> StoreResult<LaterRow> {
    Ok(LaterRow {
        id: GameId(row.get("id")?),
        channel: row.get("channel")?,
        server: row.get::<Option<i64>>("server")?.map(|id| ServerId(id.cast_unsigned())),
        version: row.get("version")?,
        // One that is not even text must not keep the others from loading.
        state: row.get("state").unwrap_or_default(),
    })
}

impl LaterRows<'_> {
    pub async fn find(self, id: GameId) -> StoreResult<Vec<LaterRow>> {
        self.0.fetch(sql!("SELECT * FROM later_games WHERE id = $1", id), read).await
    }

    pub async fn naming(self, member: MemberId) -> StoreResult<Vec<LaterRow>> {
        let query = sql!(
            "SELECT later_games.* FROM later_members JOIN later_games ON id = game WHERE member = $1 ORDER BY id",
            member
        );
        self.0.fetch(query, read).await
    }

    /// Of those that are not over.
    pub async fn count_sent_by(self, member: MemberId) -> StoreResult<u32> {
        let query = sql!("SELECT COUNT(*) AS games FROM later_games WHERE sender = $1", member);
        Ok(self.0.fetch_one(query, |row| row.get("games")).await?.unwrap_or_default())
    }

    /// The games of these shards that are due first, each with its version and when.
    pub async fn first_due(
        self,
        shards: RangeInclusive<u32>,
        total: u32,
        most: u32,
    ) -> StoreResult<Vec<(GameId, u32, Moment)>> {
        let query = sql!(
            "SELECT id, version, due FROM later_games WHERE shard_key % $1 BETWEEN $2 AND $3 ORDER BY due LIMIT $4",
            total,
            *shards.start(),
            *shards.end(),
            most
        );
        self.0
            .fetch(query, |row| Ok((GameId(row.get("id")?), row.get("version")?, Moment(row.get("due")?))))
            .await
    }

    /// Says when each of these versions is next due.
    pub async fn put_off(self, games: &[(GameId, u32)], due: Moment) -> StoreResult<()> {
        let put_off = |&(id, version): &(GameId, u32)| {
            sql!("UPDATE later_games SET due = $3 WHERE id = $1 AND version = $2", id, version, due.0)
        };
        self.0.transact(games.iter().map(put_off).collect()).await
    }

    /// Fails with a conflict unless the change's version follows the stored one.
    pub async fn save(self, change: &LaterChange<'_>) -> StoreResult<()> {
        self.0.transact(save(change)).await
    }

    pub async fn remove(self, id: GameId, version: u32) -> StoreResult<()> {
        self.0.execute(sql!("DELETE FROM later_games WHERE id = $1 AND version = $2", id, version)).await
    }

    /// Moves a row that cannot be read to where unreadable rooms are kept.
    pub async fn set_aside(self, id: GameId, now: Moment) -> StoreResult<()> {
        let keep = sql!(
            "INSERT INTO rooms_set_aside (channel, server, stamp, state, since, members)
             SELECT channel, server, version, state, $2,
                    (SELECT string_agg(CAST(member AS TEXT), ' ') FROM later_members WHERE game = $1)
             FROM later_games WHERE id = $1",
            id,
            now.0
        );
        self.0.transact(vec![keep, sql!("DELETE FROM later_games WHERE id = $1", id)]).await
    }
}

fn save(change: &LaterChange<'_>) -> Vec<Statement> {
    let &LaterChange { id, place, sender, due, version, .. } = change;
    let state = change.state.as_str();
    let write = match version {
        1 => sql!(
            "INSERT INTO later_games (id, channel, server, shard_key, sender, due, version, state)
             VALUES ($1, $2, $3, $4, $5, $6, 1, $7) ON CONFLICT DO NOTHING",
            id,
            place.channel,
            place.server,
            place.home().map_or(0, |server| ids::time_part(server.0)),
            sender,
            due.0,
            state
        ),
        _ => sql!(
            "UPDATE later_games SET version = $2, sender = $3, due = $4, state = $5 WHERE id = $1 AND version = $2 - 1",
            id,
            version,
            sender,
            due.0,
            state
        ),
    };
    let add =
        |member: &MemberId| sql!("INSERT INTO later_members (game, member) VALUES ($1, $2)", id, *member);
    let remove =
        |member: &MemberId| sql!("DELETE FROM later_members WHERE game = $1 AND member = $2", id, *member);
    let result = change.result.map(std::slice::from_ref).map(results::statements);
    let members = change.joined.iter().map(add).chain(change.left.iter().map(remove));
    [write.or_conflict()].into_iter().chain(members).chain(result.into_iter().flatten()).collect()
}
