//! The rows of live rooms. The column `stamp` holds a row's version.

use std::sync::LazyLock;

use super::events::{self, EventGame};
use super::sql::driver::Driver;
use super::sql::sharing;
use super::sql::statement::{Row, Statement, Value, sql};
use super::{StoreResult, results, threads};
use crate::basics::ids::{ChannelId, InteractionId, MemberId, ServerId};
use crate::basics::time::Moment;
use crate::standings::FinishedGame;

const UPDATES_IN_A_STATEMENT: usize = 32;

/// The bulk `UPDATE` for each size of batch: index 0 updates one room, index 1 two, and so on.
static UPDATES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let row = |index: usize| format!("(${}, ${}, ${})", 3 * index + 1, 3 * index + 2, 3 * index + 3);
    let update = |count: usize| {
        let rows = (0..count).map(row).collect::<Vec<_>>().join(", ");
        format!(
            "UPDATE rooms SET state = updates.column3 FROM (VALUES {rows}) AS updates
             WHERE channel = updates.column1 AND stamp = updates.column2"
        )
    };
    (1..=UPDATES_IN_A_STATEMENT).map(update).collect()
});

/// Names one stored state of a room. Never reused, so a write from a stale copy always fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowVersion(pub u64);

/// A room as it is stored, still as text. Only `rooms::stored` knows its form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRow {
    /// Known even if the state cannot be read.
    pub server: Option<ServerId>,
    pub version: RowVersion,
    pub state: String,
    /// The part of it that seldom changes. Most rooms have none.
    pub history: Option<String>,
}

/// A room's new state, with any results that it brought: all stored, or none.
#[derive(Clone)]
pub struct Commit {
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// The version that the row must still have, or `None` if there must be no row.
    pub expected: Option<RowVersion>,
    pub version: RowVersion,
    pub state: String,
    /// `None` keeps the one that is stored.
    pub history: Option<String>,
    /// The members whom the state names, less any that it is known to have named before.
    pub newcomers: Vec<MemberId>,
    pub finished: Vec<FinishedGame>,
    /// Events' games that have opened or ended. The commit fails if one opens for a second time, or its event is gone.
    pub event_games: Vec<EventGame>,
    /// The thread start whose game opened in this room, and when. The commit fails if that is gone.
    pub ends_start: Option<(InteractionId, Moment)>,
    /// The row that this replaces is damaged, and is to be set aside as of then.
    pub sets_aside: Option<Moment>,
    /// The room belongs to another process, which must be told.
    pub wakes_owner: bool,
}

/// A room's state with newer progress of delivery. It is ignored if the room has moved on since.
pub struct ProgressUpdate {
    pub channel: ChannelId,
    pub version: RowVersion,
    /// `None` removes the room.
    pub state: Option<String>,
}

/// The table `rooms`, and all that is written in a room's transaction.
pub struct RoomRows<'a>(pub(super) &'a Driver);

impl RoomRows<'_> {
    pub async fn find(self, channel: ChannelId) -> StoreResult<Option<RoomRow>> {
        let query = sql!(
            "SELECT server, stamp, state, history FROM rooms LEFT JOIN room_histories USING (channel)
             WHERE channel = $1",
            channel
        );
        self.0.fetch_one(query, read).await
    }

    /// In order of channel.
    pub async fn after(self, channel: ChannelId, limit: u32) -> StoreResult<Vec<(ChannelId, RoomRow)>> {
        let query = sql!(
            "SELECT server, stamp, state, history, channel FROM rooms LEFT JOIN room_histories USING (channel)
             WHERE channel > $1 ORDER BY channel LIMIT $2",
            channel,
            limit
        );
        self.0.fetch(query, |row| Ok((row.get("channel")?, read(row)?))).await
    }

    pub async fn in_server(self, server: ServerId) -> StoreResult<Vec<ChannelId>> {
        self.0
            .fetch(sql!("SELECT channel FROM rooms WHERE server = $1", server), |row| row.get("channel"))
            .await
    }

    /// The rooms whose state holds the member's id. It may also list rooms that no longer do.
    pub async fn naming(self, member: MemberId) -> StoreResult<Vec<ChannelId>> {
        self.0.fetch(naming(member), |row| row.get("channel")).await
    }

    /// Fails with a conflict if the room, or a rating that a result builds on, has changed.
    pub async fn commit(self, commit: &Commit) -> StoreResult<()> {
        let mut statements = replace(commit);
        statements.extend(results::statements(&commit.finished));
        statements.extend(
            commit.ends_start.into_iter().flat_map(|(id, now)| threads::end_start(id, commit.channel, now)),
        );
        statements.extend(commit.event_games.iter().map(events::note_game));
        if commit.wakes_owner && self.0.sqlite().is_none() {
            statements.push(sharing::wake_owner(commit.channel));
        }
        self.0.transact(statements).await
    }

    pub async fn save_progress(self, updates: &[ProgressUpdate]) -> StoreResult<()> {
        let statements = match self.0.sqlite() {
            Some(_) => updates.iter().map(save_progress).collect(),
            None => save_progress_in_bulk(updates),
        };
        self.0.transact(statements).await
    }
}

/// A state that is not even text is one more unreadable game, and must not stop the others from loading.
fn read(row: &Row) -> StoreResult<RoomRow> {
    Ok(RoomRow {
        server: row.get::<Option<i64>>("server")?.map(|id| ServerId(id.cast_unsigned())),
        version: RowVersion(row.get("stamp")?),
        state: row.get("state").unwrap_or_default(),
        history: row.get("history").unwrap_or_default(),
    })
}

fn replace(commit: &Commit) -> Vec<Statement> {
    let &Commit { channel, server, version, .. } = commit;
    let state = commit.state.as_str();
    let write = match commit.expected {
        Some(expected) => sql!(
            "UPDATE rooms SET server = $2, stamp = $3, state = $4 WHERE channel = $1 AND stamp = $5",
            channel,
            server,
            version.0,
            state,
            expected.0
        ),
        None => sql!(
            "INSERT INTO rooms (channel, server, stamp, state) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            channel,
            server,
            version.0,
            state
        ),
    };
    let set_aside = commit.sets_aside.map(|since| {
        sql!(
            "INSERT INTO rooms_set_aside (channel, server, stamp, state, history, since, members)
             SELECT channel, server, stamp, state, history, $2,
                    (SELECT string_agg(CAST(member AS TEXT), ' ') FROM room_members WHERE channel = $1)
             FROM rooms LEFT JOIN room_histories USING (channel) WHERE channel = $1",
            channel,
            since.0
        )
    });
    let newcomers = commit.newcomers.iter().map(|&member| {
        sql!(
            "INSERT INTO room_members (channel, member) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            channel,
            member
        )
        .independent()
    });
    let history = commit.history.as_deref().map(|history| {
        sql!(
            "INSERT INTO room_histories (channel, history) VALUES ($1, $2) ON CONFLICT (channel) DO UPDATE SET history = $2",
            channel,
            history
        ).independent()
    });
    set_aside.into_iter().chain([write.or_conflict()]).chain(history).chain(newcomers).collect()
}

/// Only rooms from before `room_members`, which are marked with member 0, have their state searched.
fn naming(member: MemberId) -> Statement {
    sql!(
        "SELECT channel FROM room_members WHERE member = $1
         UNION SELECT channel FROM room_members WHERE member = 0
           AND (SELECT state LIKE $2 FROM rooms WHERE rooms.channel = room_members.channel)",
        member,
        format!("%{member}%")
    )
}

/// A game that the member has just begun keeps its row.
pub fn forget(member: MemberId) -> [Statement; 2] {
    let pattern = format!("%{member}%");
    [
        sql!(
            "DELETE FROM room_members WHERE member = $1
             AND (SELECT state NOT LIKE $2 FROM rooms WHERE rooms.channel = room_members.channel)",
            member,
            pattern.as_str()
        ),
        sql!("DELETE FROM rooms_set_aside WHERE state LIKE $1 OR members LIKE $1", pattern),
    ]
}

/// A statement for each room, which is least work for a database in the same process.
fn save_progress(update: &ProgressUpdate) -> Statement {
    let &ProgressUpdate { channel, version, ref state } = update;
    match state.as_deref() {
        Some(state) => {
            sql!("UPDATE rooms SET state = $3 WHERE channel = $1 AND stamp = $2", channel, version.0, state)
        }
        None => sql!("DELETE FROM rooms WHERE channel = $1 AND stamp = $2", channel, version.0),
    }
}

/// Saves progress in as few statements as possible, for a database where each costs a round trip.
fn save_progress_in_bulk(updates: &[ProgressUpdate]) -> Vec<Statement> {
    let (removed, kept): (Vec<&ProgressUpdate>, Vec<_>) = updates.iter().partition(|it| it.state.is_none());
    let row = |it: &&ProgressUpdate| -> [Value; 3] {
        [it.channel.into(), it.version.0.into(), it.state.as_deref().into()]
    };
    let update = |batch: &[&ProgressUpdate]| Statement {
        values: batch.iter().flat_map(row).collect(),
        ..sql!(&UPDATES[batch.len() - 1])
    };
    kept.chunks(UPDATES_IN_A_STATEMENT)
        .map(update)
        .chain(removed.into_iter().map(save_progress))
        .map(Statement::independent)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;
    use crate::store::sql::Location;

    #[tokio::test]
    async fn finding_and_forgetting_a_member_scan_no_table_of_rooms() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Location::Sqlite(folder.path().join("parlor.db")), Default::default())
            .await
            .unwrap();
        let [forgetting, _] = forget(MemberId(1));
        for statement in [naming(MemberId(1)), forgetting] {
            let sql = format!("EXPLAIN QUERY PLAN {}", statement.sql).leak();
            let plan = store.0.fetch(Statement { sql, ..statement }, |row| row.get::<String>("detail"));
            let plan = plan.await.unwrap().join("\n");
            assert!(plan.contains("SEARCH rooms") && !plan.contains("SCAN"), "{plan}");
        }
    }
}
