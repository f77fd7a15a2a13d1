//! On PostgreSQL, holds this process's shards and relays other processes' changes to its rooms.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use crate::basics::trouble_log::TroubleLog;
use crate::features::Services;
use crate::store::sql::Location;
use crate::store::sql::postgres::PgConnectOptions;
use crate::store::sql::sharing::{ShardLock, ShardLockError};
use crate::uptime::shards::Shards;

const RETRY: Duration = Duration::from_millis(500);
/// At start, time for the server to notice that a killed process is gone.
const ATTEMPTS_AT_START: usize = 6;
/// Later, the lock may be this process's own, on a connection that the server has yet to give up.
const ATTEMPTS_TO_REGAIN: usize = 80;

/// Empty on SQLite, whose lock file does this job.
pub struct ShardHolder {
    options: Option<Box<PgConnectOptions>>,
    /// It is released when this is dropped.
    lock: Option<ShardLock>,
}

async fn claim(
    options: &PgConnectOptions,
    shards: &Shards,
    attempts: usize,
) -> Result<ShardLock, ShardLockError> {
    let mut refusals = 0;
    let troubles = TroubleLog::default();
    loop {
        match ShardLock::claim(options, shards.own.clone(), shards.total).await {
            Err(error @ ShardLockError::Unavailable(_)) => {
                troubles.note(&format!("the shards cannot be claimed yet, since {error}"), "", "");
            }
            Err(_) if refusals + 1 < attempts => refusals += 1,
            outcome => return outcome,
        }
        sleep(RETRY).await;
    }
}

impl ShardHolder {
    pub async fn claim(database: &Location, shards: &Shards) -> Result<ShardHolder, ShardLockError> {
        let Location::Postgres(options) = database else {
            return Ok(ShardHolder { options: None, lock: None });
        };
        let lock = claim(options, shards, ATTEMPTS_AT_START).await?;
        Ok(ShardHolder { options: Some(options.clone()), lock: Some(lock) })
    }

    /// Returns only if another process has taken the shards.
    pub async fn hold(&mut self, services: &Services) -> ShardLockError {
        let Some(options) = &self.options else { return std::future::pending().await };
        loop {
            while let Some(lock) = &mut self.lock
                && let Some(channel) = lock.next_change().await
            {
                let rooms = Arc::clone(&services.rooms);
                tokio::spawn(async move { rooms.reload(channel).await });
            }
            tracing::warn!("the database has gone away. Moves are refused until it is back");
            self.lock = None;
            self.lock = match claim(options, &services.deps.shards, ATTEMPTS_TO_REGAIN).await {
                Ok(regained) => Some(regained),
                Err(error) => return error,
            };
            tracing::info!("the database is back");
            services.rooms.recover();
        }
    }
}
