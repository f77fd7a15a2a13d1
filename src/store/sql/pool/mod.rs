//! The connections that one process keeps to PostgreSQL.
//!
//! sqlx's own pool will not do. It pings each connection that is given back, which costs a round trip, and has no time
//! limit, so a connection that goes silent just then keeps its place for ever.

use std::time::Duration;

use backon::Retryable;
use deadpool::Runtime;
use deadpool::managed::{self, Manager, Metrics, PoolError, QueueMode, RecycleError, RecycleResult};
use parking_lot::Mutex;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};
use tokio::time::{Instant, timeout};

use super::{OpenError, postgres};
use crate::basics::backoff;
use crate::store::{StoreError, StoreResult};

/// For a turn, and again for a new connection.
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// A server that has gone silent must not hold a room's lock for ever.
const SILENCE_LIMIT: Duration = Duration::from_secs(10);
/// A connection that worked more lately than this is used untested, which saves a busy bot a round trip.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
const PING_LIMIT: Duration = Duration::from_secs(1);
/// Gives back what a burst opened, and follows a database that has moved.
const LIFETIME: Duration = Duration::from_secs(10 * 60);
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

/// Lends connections for a limited time, and takes back only those that are known to be sound.
pub struct Pool(managed::Pool<Connector>);

impl Pool {
    pub(super) fn new(options: &PgConnectOptions, Connections(most): Connections) -> Pool {
        let pool = managed::Pool::builder(Connector { options: options.clone(), failed: Mutex::default() })
            .max_size(most as usize - 1)
            // The connection that was used last is the likeliest to need no test.
            .queue_mode(QueueMode::Lifo)
            .wait_timeout(Some(LONGEST_WAIT))
            .runtime(Runtime::Tokio1);
        Pool(pool.build().expect("only a missing runtime is refused"))
    }

    pub(super) async fn lend<T>(
        &self,
        work: impl AsyncFnOnce(&mut PgConnection) -> StoreResult<T>,
    ) -> StoreResult<T> {
        self.0.retain(|place, _| place.as_ref().is_some_and(|kept| kept.opened.elapsed() < LIFETIME));
        let mut place = self.0.get().await.map_err(|error| match error {
            PoolError::Backend(cause) => cause,
            _ => shortage(NO_CONNECTION),
        })?;
        // Taken out, so that work which is cancelled half done closes it.
        let mut kept = place.take().expect("an empty place is never recycled");
        let (outcome, is_sound) = match timeout(SILENCE_LIMIT, work(&mut kept.connection)).await {
            Ok(Ok(value)) => (Ok(value), true),
            // The ping also sends any rollback, which sqlx would keep until the next exchange.
            Ok(Err(error)) => (Err(error), kept.answers().await),
            Err(_) => (Err(shortage("it does not answer")), false),
        };
        if is_sound {
            *place = Some(PooledConnection { used: Instant::now(), ..kept });
        } else {
            self.0.manager().note_failure();
        }
        outcome
    }
}

fn shortage(symptom: &str) -> StoreError {
    StoreError::Unavailable(format!(
        "{symptom}. If it is running, check that it and any pooler allow PARLOR_DATABASE_CONNECTIONS connections"
    ))
}

struct PooledConnection {
    connection: PgConnection,
    opened: Instant,
    used: Instant,
}

impl PooledConnection {
    async fn answers(&mut self) -> bool {
        matches!(timeout(PING_LIMIT, self.connection.ping()).await, Ok(Ok(())))
    }
}

/// Opens connections, and decides whether an idle one may be used again.
struct Connector {
    options: PgConnectOptions,
    /// The latest failure may have struck every idle connection, and replacing them is quicker than testing each.
    failed: Mutex<Option<Instant>>,
}

impl Connector {
    fn note_failure(&self) {
        *self.failed.lock() = Some(Instant::now());
    }
}

impl Manager for Connector {
    type Type = Option<PooledConnection>;
    type Error = StoreError;

    async fn create(&self) -> StoreResult<Option<PooledConnection>> {
        let mut symptom = NO_CONNECTION.to_owned();
        let connect = || postgres::connect_for_moves(&self.options, SILENCE_LIMIT);
        let patiently = connect.retry(backoff::PROBE).when(|error| match error {
            OpenError::NotReady(cause) => {
                symptom = format!("{NO_CONNECTION} ({cause})");
                true
            }
            _ => false,
        });
        let outcome = timeout(LONGEST_WAIT, patiently).await.map_err(|_| shortage(&symptom))?;
        let connection = outcome.map_err(|error| StoreError::Unavailable(format!("it {error}")))?;
        Ok(Some(PooledConnection { connection, opened: Instant::now(), used: Instant::now() }))
    }

    async fn recycle(&self, place: &mut Option<PooledConnection>, _: &Metrics) -> RecycleResult<StoreError> {
        let failed = *self.failed.lock();
        let kept = place.as_mut().filter(|kept| failed.is_none_or(|at| at < kept.used));
        let kept = kept.ok_or(RecycleError::message("it is closed, or in doubt"))?;
        if kept.used.elapsed() > TRUSTED_FOR && !kept.answers().await {
            self.note_failure();
            return Err(RecycleError::message("it does not answer"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
