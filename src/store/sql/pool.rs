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
use crate::backoff;
use crate::store::{StoreError, StoreResult};

/// For a turn, and again for a new connection.
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// A server that has gone silent must not hold a room's lock for ever.
const SILENCE_LIMIT: Duration = Duration::from_secs(10);
/// A connection that worked more lately than this is used untested, which saves a busy bot a round trip.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
const PING_LIMIT: Duration = Duration::from_secs(1);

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
            .create_timeout(Some(LONGEST_WAIT))
            .runtime(Runtime::Tokio1);
        Pool(pool.build().expect("only a missing runtime is refused"))
    }

    pub(super) async fn lend<T>(
        &self,
        work: impl AsyncFnOnce(&mut PgConnection) -> StoreResult<T>,
    ) -> StoreResult<T> {
        let mut place = self.0.get().await.map_err(|error| match error {
            PoolError::Backend(cause) => StoreError::Unavailable(format!("it {cause}")),
            _ => shortage("no connection could be had"),
        })?;
        // Taken out, so that work which is cancelled half done closes it.
        let Idle { mut connection, .. } = place.take().expect("an empty place is never recycled");
        let outcome = timeout(SILENCE_LIMIT, work(&mut connection)).await;
        let outcome = outcome.unwrap_or_else(|_| Err(shortage("it does not answer")));
        let is_sound = match outcome {
            Ok(_) => true,
            // sqlx keeps a rollback until the next exchange, and the transaction's locks with it.
            Err(StoreError::Conflict) => answers(&mut connection).await,
            Err(StoreError::Unavailable(_)) => false,
        };
        if is_sound {
            *place = Some(Idle::from_now(connection));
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

async fn answers(connection: &mut PgConnection) -> bool {
    matches!(timeout(PING_LIMIT, connection.ping()).await, Ok(Ok(())))
}

struct Idle {
    connection: PgConnection,
    since: Instant,
}

impl Idle {
    fn from_now(connection: PgConnection) -> Idle {
        Idle { connection, since: Instant::now() }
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
    type Type = Option<Idle>;
    type Error = OpenError;

    async fn create(&self) -> Result<Option<Idle>, OpenError> {
        let connect = || postgres::connect(&self.options);
        let connection =
            connect.retry(backoff::PROBE).when(|error| matches!(error, OpenError::NotReady(_))).await?;
        Ok(Some(Idle::from_now(connection)))
    }

    async fn recycle(&self, place: &mut Option<Idle>, _: &Metrics) -> RecycleResult<OpenError> {
        let failed = *self.failed.lock();
        let idle = place.as_mut().filter(|idle| failed.is_none_or(|at| at < idle.since));
        let idle = idle.ok_or(RecycleError::message("it is closed, or in doubt"))?;
        if idle.since.elapsed() > TRUSTED_FOR && !answers(&mut idle.connection).await {
            self.note_failure();
            return Err(RecycleError::message("it does not answer"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use futures::future::{join_all, try_join_all};
    use tokio::sync::{Barrier, Notify};

    use super::*;
    use crate::testing::silent_relay::SilentRelay;
    use crate::testing::store_contract::postgres_server;

    async fn select_one(pool: &Pool) -> StoreResult<()> {
        pool.lend(async |connection| Ok(sqlx::raw_sql("SELECT 1").execute(connection).await.map(drop)?)).await
    }

    #[tokio::test]
    async fn a_connection_gives_up_its_place_wherever_it_goes_silent() {
        let Some(server) = postgres_server("a_connection_gives_up_its_place") else { return };
        let recovers = async |replies: usize| {
            let relay = SilentRelay::after(replies, &server).await;
            let pool = Pool::new(&relay.options, Connections(2));
            let mut is_idle_next = false;
            while relay.first_still_works() {
                select_one(&pool).await.ok();
                // So that the test of an idle connection is among the points.
                if std::mem::replace(&mut is_idle_next, true) {
                    tokio::time::sleep(TRUSTED_FOR * 11 / 10).await;
                }
            }
            for _ in 0..7 {
                if select_one(&pool).await.is_ok() {
                    return true;
                }
            }
            false
        };
        assert_eq!(join_all((0..8).map(recovers)).await, [true; 8]);
    }

    /// Whether a lock that a transaction took is soon free for others, once its work is cancelled or meets a conflict.
    async fn frees_its_lock(server: &PgConnectOptions, is_cancelled: bool) -> bool {
        let key = i64::from(std::process::id()) * 2 + i64::from(is_cancelled);
        let lock = || sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(key);
        let (pool, cancel) = (Pool::new(server, Connections(2)), Notify::new());
        let work = pool.lend(async |connection| {
            let mut transaction = connection.begin().await?;
            lock().execute(&mut *transaction).await?;
            if is_cancelled {
                cancel.notify_one();
                std::future::pending::<()>().await;
            }
            Err::<(), _>(StoreError::Conflict)
        });
        tokio::select! {
            outcome = work => assert_eq!(outcome, Err(StoreError::Conflict)),
            () = cancel.notified() => {}
        }
        let mut other = postgres::connect(server).await.unwrap();
        timeout(SILENCE_LIMIT, lock().execute(&mut other)).await.is_ok() && select_one(&pool).await.is_ok()
    }

    #[tokio::test]
    async fn work_that_is_left_half_done_keeps_no_lock() {
        let Some(server) = postgres_server("work_that_is_left_half_done") else { return };
        assert!(frees_its_lock(&server, false).await, "after a conflict");
        assert!(frees_its_lock(&server, true).await, "when cancelled");
    }

    #[tokio::test]
    async fn one_failure_replaces_every_idle_connection() {
        let Some(server) = postgres_server("one_failure_replaces") else { return };
        let pool = Pool::new(&server, Connections(4));
        let together = Barrier::new(3);
        let process = async |connection: &mut PgConnection| {
            together.wait().await;
            Ok(sqlx::query_scalar::<_, i32>("SELECT pg_backend_pid()").fetch_one(connection).await?)
        };
        let processes = async || {
            let all = timeout(SILENCE_LIMIT, try_join_all((0..3).map(|_| pool.lend(&process)))).await;
            BTreeSet::from_iter(all.unwrap().unwrap())
        };
        let before = processes().await;
        assert_eq!(processes().await, before);
        pool.lend(async |_| Err::<(), _>(shortage("it does not answer"))).await.unwrap_err();
        assert!(processes().await.is_disjoint(&before));
    }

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
