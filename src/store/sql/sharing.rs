//! How processes share a PostgreSQL database, through advisory locks and notices.

use std::ops::RangeInclusive;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{ConnectOptions, PgConnection};
use tokio::time::timeout;

use super::pool::LONGEST_WAIT;
use super::statement::{Statement, sql};
use crate::basics::ids::ChannelId;

/// With no notice for this long, the connection is checked. With no answer for as long, it is given up.
const QUIET_LIMIT: Duration = Duration::from_secs(15);
const NOTICES: &str = "parlor_rooms";
/// First halves of advisory lock keys. The second is a shard, a count of shards, or nothing.
const SHARD_LOCK: i32 = 0x5041_0001;
const TOTAL_LOCK: i32 = 0x5041_0002;
const MIGRATION_LOCK: i32 = 0x5041_0003;

/// Keeps processes that start together apart, until the transaction ends.
pub(super) async fn lock_for_migration(connection: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query("SELECT pg_advisory_xact_lock($1, 0)")
        .bind(MIGRATION_LOCK)
        .execute(connection)
        .await
        .map(drop)
}

pub(super) async fn is_any_shard_held(connection: &mut PgConnection) -> sqlx::Result<bool> {
    let shard_locks = sqlx::query(
        "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = $1
         AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
    );
    Ok(shard_locks.bind(i64::from(SHARD_LOCK)).fetch_optional(connection).await?.is_some())
}

/// By the server's clock, since the processes' own may differ.
pub fn take_identify_turn(bucket: u32, spacing: Duration) -> Statement {
    let take = sql!(
        "INSERT INTO identifies (bucket, used) VALUES ($1, EXTRACT(EPOCH FROM clock_timestamp()) * 1000)
         ON CONFLICT (bucket) DO UPDATE SET used = excluded.used WHERE abs(excluded.used - identifies.used) >= $2",
        bucket,
        spacing.as_millis() as u64
    );
    take.or_conflict()
}

/// Sent with the commit, so that the notice arrives exactly when the change does.
pub fn wake_owner(channel: ChannelId) -> Statement {
    sql!("SELECT pg_notify($1, $2)", NOTICES, channel.to_string())
}

/// Why this process could not claim its shards on a PostgreSQL database.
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

async fn promptly<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    timeout(QUIET_LIMIT, work).await.map_err(std::io::Error::from)?
}

/// This process's hold on its shards, and its ear for changes that others make to its rooms.
pub struct ShardLock(PgListener);

impl ShardLock {
    pub async fn claim(
        options: &PgConnectOptions,
        shards: RangeInclusive<u32>,
        total: u32,
    ) -> Result<ShardLock, ShardLockError> {
        // A listener can only be made from one of sqlx's pools.
        let pool = PgPoolOptions::new().max_connections(1).acquire_timeout(LONGEST_WAIT);
        let pool = pool.connect_lazy_with(options.clone().disable_statement_logging());
        let mut listener = PgListener::connect_with(&pool).await?;
        // The locks die with the connection, so a silent reconnection would not do.
        listener.eager_reconnect(false);
        promptly(listener.listen(NOTICES)).await?;
        // Lets the server free the locks of a machine that vanished.
        let keepalives =
            "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";
        promptly(sqlx::raw_sql(keepalives).execute(&mut listener)).await?;
        for shard in shards {
            let lock = sqlx::query_scalar("SELECT pg_try_advisory_lock($1, $2)")
                .bind(SHARD_LOCK)
                .bind(shard.cast_signed());
            if !promptly(lock.fetch_one(&mut listener)).await? {
                return Err(ShardLockError::Taken(shard));
            }
        }
        let announce =
            sqlx::query("SELECT pg_advisory_lock_shared($1, $2)").bind(TOTAL_LOCK).bind(total.cast_signed());
        promptly(announce.execute(&mut listener)).await?;
        let disagreement = sqlx::query(
            "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = $1 AND objid::bigint <> $2
             AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
        );
        let disagreement = disagreement.bind(i64::from(TOTAL_LOCK)).bind(i64::from(total));
        match promptly(disagreement.fetch_optional(&mut listener)).await? {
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
                    promptly(sqlx::query("SELECT 1").execute(&mut self.0)).await.ok()?;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use futures::future::join_all;

    use super::*;
    use crate::testing::silent_relay::SilentRelay;
    use crate::testing::store_contract::postgres_server;

    #[tokio::test]
    async fn a_claim_ends_wherever_its_connection_goes_silent() {
        let Some(server) = postgres_server("a_claim_ends_wherever") else { return };
        let claim = async |replies: u32| {
            let relay = SilentRelay::after(replies as usize, &server).await;
            // Another run of the tests may share the server.
            let shard = std::process::id() * 16 + replies;
            match timeout(QUIET_LIMIT * 3, ShardLock::claim(&relay.options, shard..=shard, 16)).await {
                Ok(Ok(_)) => "held",
                Ok(Err(ShardLockError::Unavailable(_))) => "unavailable",
                Ok(Err(_)) => "refused",
                Err(_) => "hangs",
            }
        };
        let outcomes = BTreeSet::from_iter(join_all((0..16).map(claim)).await);
        assert_eq!(outcomes, BTreeSet::from(["unavailable", "held"]));
    }
}
