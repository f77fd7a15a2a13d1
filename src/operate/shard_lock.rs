//! On PostgreSQL, holds this process's shards and relays other processes' changes to its rooms.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use crate::features::Services;
use crate::rooms::shards::Shards;
use crate::store::sql::Location;
use crate::store::sql::postgres::PgConnectOptions;
use crate::store::sql::sharing::{ShardLock, ShardLockError};

const RETRY: Duration = Duration::from_millis(500);
/// At start, time for the server to notice that a killed process is gone.
const ATTEMPTS_AT_START: usize = 6;
/// Later, the lock may be this process's own, on a connection that the server has yet to give up.
const ATTEMPTS_TO_REGAIN: usize = 80;

/// Empty on SQLite, whose lock file does this job.
pub struct ShardHolder(Option<(Box<PgConnectOptions>, ShardLock)>);

async fn claim(
    options: &PgConnectOptions,
    shards: &Shards,
    attempts: usize,
) -> Result<ShardLock, ShardLockError> {
    let mut refusals = 0;
    loop {
        match ShardLock::claim(options, shards.own.clone(), shards.total).await {
            Err(ShardLockError::Unavailable(_)) => {}
            Err(_) if refusals + 1 < attempts => refusals += 1,
            outcome => return outcome,
        }
        sleep(RETRY).await;
    }
}

impl ShardHolder {
    pub async fn claim(database: &Location, shards: &Shards) -> Result<ShardHolder, ShardLockError> {
        let Location::Postgres(options) = database else { return Ok(ShardHolder(None)) };
        Ok(ShardHolder(Some((options.clone(), claim(options, shards, ATTEMPTS_AT_START).await?))))
    }

    /// Returns only if another process has taken the shards.
    pub async fn hold(self, services: &Services) -> ShardLockError {
        let Some((options, mut lock)) = self.0 else { return std::future::pending().await };
        loop {
            while let Some(channel) = lock.next_change().await {
                let rooms = Arc::clone(&services.rooms);
                tokio::spawn(async move { rooms.reload(channel).await });
            }
            tracing::warn!("the database has gone away. Moves are refused until it is back");
            drop(lock);
            lock = match claim(&options, &services.deps.shards, ATTEMPTS_TO_REGAIN).await {
                Ok(regained) => regained,
                Err(error) => return error,
            };
            tracing::info!("the database is back");
            services.rooms.recover();
        }
    }
}
