//! The store on SQLite or PostgreSQL. Both run the same SQL, bar the saving of progress.

mod archive;
pub mod backup;
pub mod copies;
mod daily;
mod driver;
mod events;
mod leaderboard;
mod location;
mod merging;
mod names;
mod personal;
mod pool;
pub mod postgres;
pub mod postgres_tls;
mod preferences;
mod ranking;
mod reports;
pub mod restore;
mod results;
mod rooms;
mod schema;
mod settings;
pub mod sharing;
mod sqlite;
mod statement;
mod threads;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;

use super::{Commit, ProgressUpdate, RoomRow, ServerSettings, StartRow, Store, StoreError, StoreResult};
use crate::basics::ids::{ChannelId, GameId, InteractionId, MemberId, ScopeId, ServerId};
use crate::basics::name::Name;
use crate::basics::preferences::{PreferenceChange, Preferences};
use crate::basics::time::Moment;
use crate::games::Seat;
use crate::games::record::Record;
use crate::games::registry::GameCommand;
use crate::standings::ranking::RankingFacts;
use crate::standings::{ArchivedGame, FinishedGame};
use driver::{Database, Driver};
pub use location::Location;
pub use pool::Connections;
use pool::Pool;
use statement::sql;

/// Why a database cannot be used. Each message is the rest of a sentence that begins with its name.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("is corrupt ({0}), and was left untouched. Restore a backup, or move it away to start afresh")]
    Corrupt(String),
    #[error("was written by a newer Parlor (schema {0}), and was left untouched. Upgrade Parlor")]
    Newer(i64),
    #[error("is in use by another Parlor. Stop that one, or set DATABASE_URL to another file")]
    InUse,
    #[error(
        "is in use by an older Parlor, and was left untouched. Stop all of its processes, then start this one"
    )]
    OlderStillRunning,
    #[error(
        "was copied over another database, whose -wal file is still beside it. Both were left untouched. Run \
         `parlor restore` on your original backup file. Or, if you copied both together, delete the .lock file"
    )]
    ForeignLog,
    #[error(
        "is behind a pooler in transaction mode, which would lose Parlor's locks. Use the pooler's session mode, or \
         the database's direct address"
    )]
    TransactionPooler,
    #[error(
        "refuses Parlor ({0}). Check the role, password and database in DATABASE_URL. The role must own the database, \
         and no other program's tables may be in it"
    )]
    Refused(String),
    #[error("has tables that belong to the role {0:?}. Put that role in DATABASE_URL")]
    NotOwner(String),
    #[error(
        "has not proved its name ({0}). If your provider gives you a certificate file, add ?sslrootcert=FILE to \
         DATABASE_URL (with & for ?, if it has one). On a network that you trust, add ?sslmode=require to accept any \
         certificate, or ?sslmode=disable if it has no TLS"
    )]
    Untrusted(String),
    #[error(
        "must be copied before it is upgraded, and was left untouched: {0}. Check that its disk has room"
    )]
    NoCopy(String),
    /// It may be starting.
    #[error(
        "does not answer ({0}). Check DATABASE_URL, and that PostgreSQL is running and has a connection free"
    )]
    NotReady(String),
    #[error("cannot be opened ({0}). Check DATABASE_URL, and that Parlor may write there")]
    Unreachable(String),
}

impl OpenError {
    fn unreachable(cause: impl fmt::Display) -> OpenError {
        OpenError::Unreachable(cause.to_string())
    }
}

/// The store that the bot runs on. Once it is open, its schema is up to date.
pub struct SqlStore(Driver);

impl SqlStore {
    /// Creates or migrates the database.
    pub async fn open(location: &Location, connections: Connections) -> Result<SqlStore, OpenError> {
        Ok(SqlStore(Driver::new(match location {
            Location::Sqlite(path) => Database::Sqlite(sqlite::Sqlite::open(path).await?),
            Location::Postgres(options) => {
                postgres::prepare(options).await?;
                Database::Postgres(Pool::new(options, connections))
            }
        })))
    }

    /// Checks that `open` would work, changing nothing. Returns whether the database is set up yet.
    pub async fn inspect(location: &Location) -> Result<bool, OpenError> {
        let version = match location {
            Location::Sqlite(path) => {
                let version = sqlite::opening::inspect(path)?;
                sqlite::files::check_writable(path).map_err(OpenError::unreachable)?;
                version
            }
            Location::Postgres(options) => postgres::inspect(options).await?,
        };
        Ok(version > 0)
    }

    /// False if any process has used this bucket to identify within `spacing`. Otherwise it is now this one's turn.
    pub async fn take_identify_turn(&self, bucket: u32, spacing: Duration) -> StoreResult<bool> {
        match self.0.transact(vec![sharing::take_identify_turn(bucket, spacing)]).await {
            Err(StoreError::Conflict) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }

    /// Whether a move could be stored now.
    pub async fn is_healthy(&self) -> bool {
        // A write that changes nothing would never reach the disk, so this one changes a row and back.
        let negate = || sql!("UPDATE schema_version SET version = -version");
        self.0.transact(vec![negate(), negate()]).await.is_ok()
    }

    #[cfg(test)]
    pub async fn states_set_aside(&self) -> Vec<String> {
        self.0
            .fetch(sql!("SELECT state FROM rooms_set_aside ORDER BY channel"), |row| row.get("state"))
            .await
            .unwrap()
    }

    /// Leaves all of a SQLite database in its one file.
    pub async fn empty_log(&self) {
        if let Database::Sqlite(sqlite) = &self.0.database {
            sqlite.empty_log().await.ok();
        }
    }

    /// Keeps what was erased from lingering beside a SQLite database. On PostgreSQL it returns at once.
    pub async fn tidy_for_ever(self: Arc<Self>) {
        if let Database::Sqlite(sqlite) = &self.0.database {
            sqlite.tidy_for_ever().await;
        }
    }
}

#[async_trait]
impl Store for SqlStore {
    async fn room(&self, channel: ChannelId) -> StoreResult<Option<RoomRow>> {
        self.0
            .fetch_one(sql!("SELECT server, stamp, state, history FROM rooms LEFT JOIN room_histories USING (channel) WHERE channel = $1", channel), rooms::read)
            .await
    }

    async fn rooms_after(&self, channel: ChannelId, limit: u32) -> StoreResult<Vec<(ChannelId, RoomRow)>> {
        let query = sql!(
            "SELECT server, stamp, state, history, channel FROM rooms LEFT JOIN room_histories USING (channel)
             WHERE channel > $1 ORDER BY channel LIMIT $2",
            channel,
            limit
        );
        self.0.fetch(query, |row| Ok((row.get("channel")?, rooms::read(row)?))).await
    }

    async fn rooms_of(&self, server: ServerId) -> StoreResult<Vec<ChannelId>> {
        self.0
            .fetch(sql!("SELECT channel FROM rooms WHERE server = $1", server), |row| row.get("channel"))
            .await
    }

    async fn rooms_naming(&self, member: MemberId) -> StoreResult<Vec<ChannelId>> {
        self.0.fetch(rooms::naming(member), |row| row.get("channel")).await
    }

    async fn commit(&self, commit: &Commit) -> StoreResult<()> {
        let mut statements = rooms::replace(commit);
        statements.extend(results::statements(&commit.finished));
        statements.extend(
            commit.ends_start.into_iter().flat_map(|(id, now)| threads::end_start(id, commit.channel, now)),
        );
        statements.extend(commit.event_games.iter().map(events::note_game));
        if commit.wakes_owner && matches!(self.0.database, Database::Postgres(_)) {
            statements.push(sharing::wake_owner(commit.channel));
        }
        self.0.transact(statements).await
    }

    async fn save_progress(&self, updates: &[ProgressUpdate]) -> StoreResult<()> {
        let statements = match self.0.database {
            Database::Sqlite(_) => updates.iter().map(rooms::save_progress).collect(),
            Database::Postgres(_) => rooms::save_progress_in_bulk(updates),
        };
        self.0.transact(statements).await
    }

    async fn archived(&self, game: GameId) -> StoreResult<Option<ArchivedGame>> {
        archive::find(&self.0, game).await
    }

    async fn recent_games(
        &self,
        scope: ScopeId,
        member: MemberId,
        game: GameCommand,
        limit: u32,
    ) -> StoreResult<Vec<(Record, Seat)>> {
        archive::recent(&self.0, scope, member, game, limit).await
    }

    async fn ranking_facts(&self, game: &FinishedGame, since: Moment) -> StoreResult<RankingFacts> {
        ranking::facts(&self.0, game, since).await
    }

    async fn expire(&self, before: Moment) -> StoreResult<u64> {
        archive::expire(&self.0, before).await
    }

    async fn forget(&self, member: MemberId) -> StoreResult<()> {
        self.0.transact(archive::forget(member)).await?;
        if let Database::Sqlite(sqlite) = &self.0.database {
            sqlite.wipe_deleted_rows().await;
        }
        Ok(())
    }

    async fn name(&self, scope: ScopeId, member: MemberId) -> StoreResult<Option<Name>> {
        names::find(&self.0, scope, member).await
    }

    async fn save_name(&self, scope: ScopeId, member: MemberId, name: &Name) -> StoreResult<()> {
        self.0.transact(vec![names::save(scope, member, name)]).await
    }

    async fn preferences(&self, member: MemberId) -> StoreResult<Preferences> {
        Ok(preferences::find(&self.0, member).await?.unwrap_or_default())
    }

    async fn change_preferences(&self, member: MemberId, change: PreferenceChange) -> StoreResult<()> {
        self.0.transact(vec![preferences::change(member, change)]).await
    }

    async fn add_thread_start(&self, start: &StartRow) -> StoreResult<()> {
        self.0.transact(vec![threads::add_start(start)]).await
    }

    async fn save_thread_start(&self, id: InteractionId, state: Option<&str>) -> StoreResult<()> {
        self.0.transact(vec![threads::save_start(id, state)]).await
    }

    async fn thread_starts(&self, naming: Option<MemberId>) -> StoreResult<Vec<StartRow>> {
        threads::starts(&self.0, naming).await
    }

    async fn thread_of(&self, member: MemberId, parent: ChannelId) -> StoreResult<Option<ChannelId>> {
        threads::find(&self.0, member, parent).await
    }

    async fn settings(&self, server: ServerId) -> StoreResult<ServerSettings> {
        settings::find(&self.0, server).await
    }

    async fn save_settings(&self, server: ServerId, settings: ServerSettings) -> StoreResult<()> {
        self.0.transact(vec![settings::save(server, settings)]).await
    }
}
