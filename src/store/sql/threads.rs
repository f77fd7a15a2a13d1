//! Games that wait for a thread, and the threads that members have had.

use super::driver::Driver;
use super::statement::{Row, Statement, sql};
use crate::basics::ids::{ChannelId, InteractionId, MemberId};
use crate::basics::time::Moment;
use crate::store::{StartRow, StoreResult};

pub fn add_start(StartRow { id, member, parent, state }: &StartRow) -> Statement {
    let insert = sql!(
        "INSERT INTO thread_starts (id, member, parent, state) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        id.0,
        *member,
        *parent,
        state.as_str()
    );
    insert.or_conflict()
}

pub fn save_start(id: InteractionId, state: Option<&str>) -> Statement {
    match state {
        Some(state) => sql!("UPDATE thread_starts SET state = $2 WHERE id = $1", id.0, state),
        None => sql!("DELETE FROM thread_starts WHERE id = $1", id.0),
    }
}

/// A row lasts for a few requests, so there are few to search.
pub async fn starts(driver: &Driver, naming: Option<MemberId>) -> StoreResult<Vec<StartRow>> {
    let pattern = naming.map_or("%".to_owned(), |member| format!("%{member}%"));
    let read = |row: &Row| {
        Ok(StartRow {
            id: InteractionId(row.get("id")?),
            member: row.get("member")?,
            parent: row.get("parent")?,
            state: row.get("state")?,
        })
    };
    driver.fetch(sql!("SELECT * FROM thread_starts WHERE state LIKE $1 ORDER BY id", pattern), read).await
}

/// The start's game has opened in `channel`, which is its member's thread from now on unless it is the parent.
pub fn end_start(id: InteractionId, channel: ChannelId, now: Moment) -> [Statement; 2] {
    let note_thread = sql!(
        "INSERT INTO threads (member, parent, thread, used)
         SELECT member, parent, $2, $3 FROM thread_starts WHERE id = $1 AND parent <> $2
         ON CONFLICT (member, parent) DO UPDATE SET thread = $2, used = $3",
        id.0,
        channel,
        now.0
    );
    [note_thread, save_start(id, None).or_conflict()]
}

pub async fn find(driver: &Driver, member: MemberId, parent: ChannelId) -> StoreResult<Option<ChannelId>> {
    let query = sql!("SELECT thread FROM threads WHERE member = $1 AND parent = $2", member, parent);
    driver.fetch_one(query, |row| row.get("thread")).await
}
