use std::collections::BTreeSet;

use futures::future::{join_all, try_join_all};
use tokio::sync::{Barrier, Notify};

use super::*;
use crate::testing::silent_relay::SilentRelay;
use crate::testing::store_contract::postgres_server;

const PATIENCE: Duration = Duration::from_secs(90);

async fn run(pool: &Pool, sql: &'static str) -> StoreResult<()> {
    pool.lend(async |connection| Ok(sqlx::raw_sql(sql).execute(connection).await.map(drop)?)).await
}

#[tokio::test]
async fn a_connection_gives_up_its_place_wherever_it_goes_silent() {
    let Some(server) = postgres_server("a_connection_gives_up_its_place") else { return };
    let recovers = async |replies: usize| {
        let relay = SilentRelay::after(replies, &server).await;
        let pool = Pool::new(&relay.options, Connections(2));
        let mut is_idle_next = false;
        while relay.first_still_works() {
            run(&pool, "SELECT 1").await.ok();
            // So that the test of an idle connection is among the points.
            if std::mem::replace(&mut is_idle_next, true) {
                tokio::time::sleep(TRUSTED_FOR * 11 / 10).await;
            }
        }
        for _ in 0..7 {
            if run(&pool, "SELECT 1").await.is_ok() {
                return true;
            }
        }
        false
    };
    assert_eq!(timeout(PATIENCE, join_all((0..10).map(recovers))).await.unwrap(), [true; 10]);
}

#[derive(Clone, Copy)]
enum Interruption {
    Conflict,
    Cancelled,
    /// The server hears no more, and sees the connection stay open.
    Silence,
}

/// Whether a lock that a transaction took becomes free for others.
async fn frees_its_lock(server: &PgConnectOptions, interruption: Interruption) -> bool {
    let key = i64::from(std::process::id()) * 3 + interruption as i64;
    let lock = || sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(key);
    let (pool, locked) = (Pool::new(server, Connections(2)), Notify::new());
    let mut work = Box::pin(pool.lend(async |connection| {
        // Only in silence may the server's own limit be what frees it.
        if !matches!(interruption, Interruption::Silence) {
            sqlx::raw_sql("SET idle_in_transaction_session_timeout = 0").execute(&mut *connection).await?;
        }
        let mut transaction = connection.begin().await?;
        lock().execute(&mut *transaction).await?;
        if !matches!(interruption, Interruption::Conflict) {
            locked.notify_one();
            std::future::pending::<()>().await;
        }
        Err::<(), _>(StoreError::Conflict)
    }));
    tokio::select! {
        outcome = &mut work => assert_eq!(outcome, Err(StoreError::Conflict)),
        () = locked.notified() => {}
    }
    let _unpolled = matches!(interruption, Interruption::Silence).then_some(work);
    let mut other = postgres::connect(server).await.unwrap();
    matches!(timeout(PATIENCE, lock().execute(&mut other)).await, Ok(Ok(_)))
}

#[tokio::test]
async fn work_that_is_left_half_done_keeps_no_lock() {
    let Some(server) = postgres_server("work_that_is_left_half_done") else { return };
    let interruptions = [Interruption::Conflict, Interruption::Cancelled, Interruption::Silence];
    assert_eq!(join_all(interruptions.map(|it| frees_its_lock(&server, it))).await, [true; 3]);
}

/// The server's processes behind three connections that are lent at once.
async fn processes(pool: &Pool) -> BTreeSet<i32> {
    let together = Barrier::new(3);
    let process = async |connection: &mut PgConnection| {
        together.wait().await;
        Ok(sqlx::query_scalar("SELECT pg_backend_pid()").fetch_one(connection).await?)
    };
    try_join_all((0..3).map(|_| pool.lend(&process))).await.unwrap().into_iter().collect()
}

#[tokio::test]
async fn a_lost_connection_replaces_every_idle_one_and_a_refused_statement_none() {
    let Some(server) = postgres_server("a_lost_connection_replaces") else { return };
    let pool = Pool::new(&server, Connections(4));
    let before = processes(&pool).await;
    run(&pool, "SELECT 1 / 0").await.unwrap_err();
    assert_eq!(processes(&pool).await, before);
    run(&pool, "SELECT pg_terminate_backend(pg_backend_pid())").await.unwrap_err();
    assert!(processes(&pool).await.is_disjoint(&before));
}

#[tokio::test]
async fn connections_that_a_burst_opened_are_closed_later() {
    let Some(server) = postgres_server("connections_that_a_burst_opened") else { return };
    let pool = Pool::new(&server, Connections(4));
    processes(&pool).await;
    tokio::time::pause();
    tokio::time::advance(LIFETIME).await;
    tokio::time::resume();
    run(&pool, "SELECT 1").await.unwrap();
    assert_eq!(pool.0.status().size, 1);
}

#[tokio::test]
#[cfg(unix)]
async fn a_connection_that_cannot_be_made_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let pool = Pool::new(&PgConnectOptions::new().socket(folder.path()), Connections(2));
    let error = run(&pool, "SELECT 1").await.unwrap_err().to_string();
    assert!(error.contains("no connection could be had (") && error.contains("os error"), "{error}");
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

#[tokio::test]
async fn commits_are_synced_on_a_server_that_is_set_up_not_to() {
    let Some(server) = postgres_server("commits_are_synced") else { return };
    for (given, used) in [("off", "on"), ("remote_apply", "remote_apply")] {
        let pool = Pool::new(&server.clone().options([("synchronous_commit", given)]), Connections(2));
        let setting =
            pool.lend(async |it| Ok(sqlx::query_scalar("SHOW synchronous_commit").fetch_one(it).await?));
        assert_eq!(setting.await, Ok(used.to_owned()));
    }
}
