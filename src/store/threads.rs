//! Games that wait for a thread, and the threads that members have had.

use super::sql::driver::Driver;
use super::sql::statement::{Row, Statement, sql};
use crate::basics::ids::{ChannelId, InteractionId, MemberId};
use crate::basics::time::Moment;
use crate::store::StoreResult;

/// A game that waits for a thread in `parent`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartRow {
    pub id: InteractionId,
    pub member: MemberId,
    pub parent: ChannelId,
    pub state: String,
}

/// The tables `thread_starts` and `threads`.
pub struct Threads<'a>(pub(super) &'a Driver);

impl Threads<'_> {
    /// Fails with a conflict if the member has one in that channel already.
    pub async fn add_start(self, StartRow { id, member, parent, state }: &StartRow) -> StoreResult<()> {
        let insert = sql!(
            "INSERT INTO thread_starts (id, member, parent, state) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            id.0,
            *member,
            *parent,
            state.as_str()
        );
        self.0.execute(insert.or_conflict()).await
    }

    /// `None` removes it. One that is gone stays gone.
    pub async fn save_start(self, id: InteractionId, state: Option<&str>) -> StoreResult<()> {
        self.0.execute(save_start(id, state)).await
    }

    /// All of them, or at least those whose state holds the member's id. A row lasts for a few requests, so there are few to search.
    pub async fn starts(self, naming: Option<MemberId>) -> StoreResult<Vec<StartRow>> {
        let pattern = naming.map_or("%".to_owned(), |member| format!("%{member}%"));
        let read = |row: &Row| {
            Ok(StartRow {
                id: InteractionId(row.get("id")?),
                member: row.get("member")?,
                parent: row.get("parent")?,
                state: row.get("state")?,
            })
        };
        self.0.fetch(sql!("SELECT * FROM thread_starts WHERE state LIKE $1 ORDER BY id", pattern), read).await
    }

    /// The thread in which the member's latest thread game from `parent` was played.
    pub async fn latest(self, member: MemberId, parent: ChannelId) -> StoreResult<Option<ChannelId>> {
        let query = sql!("SELECT thread FROM threads WHERE member = $1 AND parent = $2", member, parent);
        self.0.fetch_one(query, |row| row.get("thread")).await
    }
}

fn save_start(id: InteractionId, state: Option<&str>) -> Statement {
    match state {
        Some(state) => sql!("UPDATE thread_starts SET state = $2 WHERE id = $1", id.0, state),
        None => sql!("DELETE FROM thread_starts WHERE id = $1", id.0),
    }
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
