//! PostgreSQL: its pool, and how processes share it through advisory locks and notices.

use std::ops::RangeInclusive;
use std::time::Duration;

pub use sqlx::postgres::PgConnectOptions;
use sqlx::postgres::{PgListener, PgPoolOptions};
use sqlx::{ConnectOptions, PgConnection, PgPool};
use tokio::time::timeout;

use super::driver::PATIENCE;
use super::statement::{Statement, sql};
use super::{OpenError, schema};
use crate::ids::ChannelId;

const CONNECTIONS: u32 = 10;
const CONNECT_LIMIT: Duration = Duration::from_secs(10);
/// With no notice for this long, the connection is checked.
const QUIET_LIMIT: Duration = Duration::from_secs(15);
const NOTICES: &str = "parlor_rooms";
/// First halves of advisory lock keys. The second is a shard, a count of shards, or nothing.
const SHARD_LOCK: i32 = 0x5041_0001;
const TOTAL_LOCK: i32 = 0x5041_0002;
const MIGRATION_LOCK: i32 = 0x5041_0003;

pub async fn connect(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    let options = options.clone().disable_statement_logging();
    timeout(CONNECT_LIMIT, options.connect())
        .await
        .map_err(OpenError::unreachable)?
        .map_err(OpenError::unreachable)
}

async fn version(connection: &mut PgConnection) -> Result<i64, OpenError> {
    let is_set_up =
        sqlx::query_scalar("SELECT to_regclass('schema_version') IS NOT NULL").fetch_one(&mut *connection);
    if !is_set_up.await.map_err(OpenError::unreachable)? {
        return Ok(0);
    }
    sqlx::query_scalar(schema::READ_VERSION).fetch_one(connection).await.map_err(OpenError::unreachable)
}

pub async fn inspect(options: &PgConnectOptions) -> Result<i64, OpenError> {
    let version = version(&mut connect(options).await?).await?;
    schema::migrations_after(version).map(|_| version)
}

/// To be called within a transaction, whose lock keeps processes that start together apart.
pub async fn migrate(connection: &mut PgConnection) -> Result<(), OpenError> {
    let lock = sqlx::query("SELECT pg_advisory_xact_lock($1, 0)").bind(MIGRATION_LOCK);
    lock.execute(&mut *connection).await.map_err(OpenError::unreachable)?;
    let migrations = schema::migrations_after(version(connection).await?)?;
    // An older process that is still running would misread the rooms that this one writes.
    let shard_locks = sqlx::query(
        "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = $1
         AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
    );
    let held = shard_locks.bind(i64::from(SHARD_LOCK)).fetch_optional(&mut *connection);
    if held.await.map_err(OpenError::unreachable)?.is_some() && !migrations.is_empty() {
        return Err(OpenError::OlderStillRunning);
    }
    for migration in migrations {
        sqlx::raw_sql(*migration).execute(&mut *connection).await.map_err(OpenError::unreachable)?;
    }
    Ok(())
}

pub async fn open(options: &PgConnectOptions) -> Result<PgPool, OpenError> {
    let mut connection = connect(options).await?;
    let mut transaction = sqlx::Connection::begin(&mut connection).await.map_err(OpenError::unreachable)?;
    migrate(&mut transaction).await?;
    transaction.commit().await.map_err(OpenError::unreachable)?;
    Ok(pool(options, CONNECTIONS))
}

fn pool(options: &PgConnectOptions, size: u32) -> PgPool {
    let pool = PgPoolOptions::new().max_connections(size).acquire_timeout(PATIENCE * 2);
    pool.connect_lazy_with(options.clone().disable_statement_logging())
}

/// Sent with the commit, so that the notice arrives exactly when the change does.
pub(super) fn wake_owner(channel: ChannelId) -> Statement {
    sql!("SELECT pg_notify($1, $2)", NOTICES, channel.to_string())
}

#[derive(Debug, thiserror::Error)]
pub enum ShardLockError {
    #[error("another Parlor already runs shard {0} on this database. Stop it, or change PARLOR_SHARDS")]
    Taken(u32),
    #[error(
        "another Parlor on this database counts a different number of shards. Give all the same PARLOR_SHARDS total"
    )]
    OtherTotal,
    #[error("the database is unavailable: {0}")]
    Unavailable(#[from] sqlx::Error),
}

/// This process's hold on its shards, and its ear for changes that others make to its rooms.
pub struct ShardLock(PgListener);

impl ShardLock {
    pub async fn claim(
        options: &PgConnectOptions,
        shards: RangeInclusive<u32>,
        total: u32,
    ) -> Result<ShardLock, ShardLockError> {
        let mut listener = PgListener::connect_with(&pool(options, 1)).await?;
        // The locks die with the connection, so a silent reconnection would not do.
        listener.eager_reconnect(false);
        listener.listen(NOTICES).await?;
        // Lets the server free the locks of a machine that vanished.
        let keepalives =
            "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";
        sqlx::raw_sql(keepalives).execute(&mut listener).await?;
        for shard in shards {
            let lock = sqlx::query_scalar("SELECT pg_try_advisory_lock($1, $2)")
                .bind(SHARD_LOCK)
                .bind(shard.cast_signed());
            if !lock.fetch_one(&mut listener).await? {
                return Err(ShardLockError::Taken(shard));
            }
        }
        let announce =
            sqlx::query("SELECT pg_advisory_lock_shared($1, $2)").bind(TOTAL_LOCK).bind(total.cast_signed());
        announce.execute(&mut listener).await?;
        let disagreement = sqlx::query(
            "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = $1 AND objid::bigint <> $2
             AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
        );
        let disagreement = disagreement.bind(i64::from(TOTAL_LOCK)).bind(i64::from(total));
        match disagreement.fetch_optional(&mut listener).await? {
            Some(_) => Err(ShardLockError::OtherTotal),
            None => Ok(ShardLock(listener)),
        }
    }

    /// The next room that another process changed. `None` means that the connection, and the hold, are lost.
    pub async fn next_change(&mut self) -> Option<ChannelId> {
        loop {
            match timeout(QUIET_LIMIT, self.0.try_recv()).await {
                Ok(notice) => {
                    if let Ok(channel) = notice.ok()??.payload().parse() {
                        return Some(channel);
                    }
                }
                Err(_) => {
                    timeout(QUIET_LIMIT, sqlx::query("SELECT 1").execute(&mut self.0)).await.ok()?.ok()?;
                }
            }
        }
    }
}
