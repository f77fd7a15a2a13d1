//! The connections that one process keeps to PostgreSQL.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};

use crate::store::{StoreError, StoreResult};

/// For a turn, and again for its connection.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// A server that has gone silent must not hold a room's lock for ever.
const SILENCE_LIMIT: Duration = Duration::from_secs(10);
/// A connection that worked more lately than this is used untested, which saves a busy bot a round trip.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
const NO_CONNECTION: &str = "no connection could be had";

/// The most that a process opens. One holds its shards, and the rest are its pool.
#[derive(Clone, Copy, Debug)]
pub struct Connections(u32);

impl Connections {
    pub fn new(most: u32) -> Option<Connections> {
        (2..=1000).contains(&most).then_some(Connections(most))
    }
}

impl Default for Connections {
    fn default() -> Connections {
        Connections(11)
    }
}

/// Lends connections for a limited time, and first tests any that has been idle or may have failed.
pub struct Pool {
    connections: PgPool,
    /// sqlx has one time limit for queueing and connecting, so a long queue would leave no time to replace a connection.
    turns: Semaphore,
    /// Of the latest failure, which may have struck the idle connections too.
    failed: Arc<Mutex<Option<Instant>>>,
}

impl Pool {
    pub(super) fn new(options: &PgConnectOptions, Connections(most): Connections) -> Pool {
        let failed: Arc<Mutex<Option<Instant>>> = Arc::default();
        let last_failure = Arc::clone(&failed);
        let pool = of_size(most - 1).test_before_acquire(false).before_acquire(move |connection, idle| {
            let is_in_doubt = idle.idle_for > TRUSTED_FOR
                || last_failure.lock().is_some_and(|at| at.elapsed() <= idle.idle_for);
            Box::pin(async move {
                if is_in_doubt {
                    connection.ping().await?;
                }
                Ok(true)
            })
        });
        let connections = pool.connect_lazy_with(options.clone().disable_statement_logging());
        Pool { connections, turns: Semaphore::new(most as usize - 1), failed }
    }

    pub(super) async fn lend<T>(
        &self,
        work: impl AsyncFnOnce(&mut PgConnection) -> StoreResult<T>,
    ) -> StoreResult<T> {
        let turn = timeout(LONGEST_WAIT, self.turns.acquire()).await;
        let _turn = turn.map_err(|_| shortage(NO_CONNECTION))?;
        let outcome = match self.connections.acquire().await {
            Ok(mut connection) => timeout(SILENCE_LIMIT, work(&mut connection)).await.unwrap_or_else(|_| {
                // Given back, it would keep its place in the pool for as long as the silence lasts.
                drop(connection.detach());
                Err(shortage("it does not answer"))
            }),
            Err(sqlx::Error::PoolTimedOut) => Err(shortage(NO_CONNECTION)),
            Err(error) => Err(error.into()),
        };
        if let Err(StoreError::Unavailable(_)) = outcome {
            *self.failed.lock() = Some(Instant::now());
        }
        outcome
    }
}

fn shortage(symptom: &str) -> StoreError {
    StoreError::Unavailable(format!(
        "{symptom}. If it is running, check that it and any pooler allow PARLOR_DATABASE_CONNECTIONS connections"
    ))
}

/// For the connection that holds the shards.
pub(super) fn of_one(options: &PgConnectOptions) -> PgPool {
    of_size(1).connect_lazy_with(options.clone().disable_statement_logging())
}

fn of_size(size: u32) -> PgPoolOptions {
    PgPoolOptions::new().max_connections(size).acquire_timeout(LONGEST_WAIT)
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;

    use super::*;
    use crate::testing::store_contract::postgres_server;

    #[tokio::test]
    async fn a_lost_connection_is_replaced_while_the_queue_is_as_long_as_anyone_waits() {
        let Some(server) = postgres_server("a_lost_connection_is_replaced") else { return };
        // Connecting takes a second, as it may to a server far away.
        let pool = Pool::new(&server.options([("post_auth_delay", "1")]), Connections(2));
        let served = &Mutex::new(0);
        // A request each millisecond, for a connection that serves 20 a second and is lost on the 20th.
        let ask = async |index: u64| {
            tokio::time::sleep(Duration::from_millis(index)).await;
            let work = async |connection: &mut PgConnection| {
                *served.lock() += 1;
                let is_last = *served.lock() == 20;
                let query = if is_last {
                    "SELECT pg_terminate_backend(pg_backend_pid())"
                } else {
                    "SELECT pg_sleep(0.05)"
                };
                Ok(sqlx::raw_sql(query).execute(connection).await.map(drop)?)
            };
            pool.lend(work).await.ok();
        };
        join_all((0..3000).map(ask)).await;
        assert!(*served.lock() > 20, "only {} were served", served.lock());
    }
}
