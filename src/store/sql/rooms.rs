//! The rows of live rooms. The column `stamp` holds a row's version.

use std::sync::LazyLock;

use super::statement::{Row, Statement, Value, sql};
use crate::basics::ids::{MemberId, ServerId};
use crate::store::{Commit, ProgressUpdate, RoomRow, RowVersion, StoreResult};

const UPDATES_IN_A_STATEMENT: usize = 32;

/// For one room, for two, and so on.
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

/// A state that is not even text is one more unreadable game, and must not stop the others from loading.
pub fn read(row: &Row) -> StoreResult<RoomRow> {
    Ok(RoomRow {
        server: row.get::<Option<i64>>("server")?.map(|id| ServerId(id.cast_unsigned())),
        version: RowVersion(row.get("stamp")?),
        state: row.get("state").unwrap_or_default(),
        history: row.get("history").unwrap_or_default(),
    })
}

pub fn replace(commit: &Commit) -> Vec<Statement> {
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
pub fn naming(member: MemberId) -> Statement {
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
pub fn save_progress(update: &ProgressUpdate) -> Statement {
    let &ProgressUpdate { channel, version, ref state } = update;
    match state.as_deref() {
        Some(state) => {
            sql!("UPDATE rooms SET state = $3 WHERE channel = $1 AND stamp = $2", channel, version.0, state)
        }
        None => sql!("DELETE FROM rooms WHERE channel = $1 AND stamp = $2", channel, version.0),
    }
}

/// The same in few statements, for a database where each costs a round trip.
pub fn save_progress_in_bulk(updates: &[ProgressUpdate]) -> Vec<Statement> {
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
    use crate::store::sql::{Location, SqlStore};

    #[tokio::test]
    async fn finding_and_forgetting_a_member_scan_no_table_of_rooms() {
        let folder = tempfile::tempdir().unwrap();
        let store = SqlStore::open(&Location::Sqlite(folder.path().join("parlor.db")), Default::default())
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
