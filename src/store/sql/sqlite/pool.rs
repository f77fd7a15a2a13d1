//! Runs work on SQLite's connections, away from the thread that serves members.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{iter, thread};

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::store::sql::OpenError;
use crate::store::{StoreError, StoreResult};

/// Bounded, so that a locked database refuses moves and does not queue them.
pub const LONGEST_WAIT: Duration = Duration::from_secs(5);

type Work = Box<dyn FnOnce(&mut Connection) + Send>;
/// Empty once a thread has begun it, or its caller has taken it back.
type Queued = Arc<Mutex<Option<Work>>>;

/// A thread for each connection, and one queue for them all. A whole transaction is one piece of work, since
/// waking a thread costs more than most statements do.
pub struct Pool {
    queue: mpsc::Sender<Queued>,
    /// As in "too many writes".
    work_name: &'static str,
}

impl Pool {
    /// Each thread runs `connect` for itself, since that may take long, and so that it reuses the memory.
    pub async fn open(
        size: usize,
        work_name: &'static str,
        connect: impl FnOnce() -> Result<Connection, OpenError> + Clone + Send + 'static,
    ) -> Result<Pool, OpenError> {
        let (queue, waiting) = mpsc::channel();
        let waiting = Arc::new(Mutex::new(waiting));
        for connect in iter::repeat_n(connect, size) {
            let waiting = Arc::clone(&waiting);
            let (reply, opened) = oneshot::channel();
            let run = move || match connect() {
                Ok(connection) => {
                    reply.send(Ok(())).ok();
                    serve(connection, &waiting);
                }
                Err(error) => drop(reply.send(Err(error))),
            };
            thread::Builder::new()
                .name(format!("sqlite {work_name}"))
                .spawn(run)
                .map_err(OpenError::unreachable)?;
            opened.await.map_err(OpenError::unreachable)??;
        }
        Ok(Pool { queue, work_name })
    }

    /// Work that is refused, or cancelled before its turn, never runs. A panic in it becomes the caller's.
    pub async fn lend<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> StoreResult<T> + Send + 'static,
    ) -> StoreResult<T> {
        let (reply, mut outcome) = oneshot::channel();
        let queued: Queued = Arc::new(Mutex::new(Some(Box::new(|connection| {
            if !reply.is_closed() {
                reply.send(catch_unwind(AssertUnwindSafe(|| work(connection)))).ok();
            }
        }))));
        self.queue.send(Arc::clone(&queued)).ok();
        let outcome = match timeout(LONGEST_WAIT, &mut outcome).await {
            Ok(outcome) => outcome,
            Err(_) => {
                // Unless it has begun, this drops `reply`, which ends the wait.
                queued.lock().take();
                outcome.await
            }
        };
        match outcome {
            Ok(outcome) => outcome.unwrap_or_else(|panic| resume_unwind(panic)),
            Err(_) => Err(StoreError::Unavailable(format!("too many {} are waiting", self.work_name))),
        }
    }
}

/// Until the pool is dropped.
fn serve(mut connection: Connection, waiting: &Mutex<mpsc::Receiver<Queued>>) {
    // In a closure, so that neither lock is held while the work runs.
    let next = || waiting.lock().recv().map(|queued| queued.lock().take());
    while let Ok(work) = next() {
        if let Some(work) = work {
            work(&mut connection);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;
    use crate::store::catch_panic;

    async fn pool(size: usize) -> Pool {
        Pool::open(size, "writes", || Ok(Connection::open_in_memory()?)).await.unwrap()
    }

    #[tokio::test]
    async fn a_panic_undoes_its_transaction_and_leaves_the_connection_to_the_next() {
        let pool = pool(1).await;
        let outcome: StoreResult<()> = catch_panic(pool.lend(|connection| {
            let transaction = connection.transaction()?;
            transaction.execute_batch("CREATE TABLE half (done)")?;
            panic!("planted")
        }))
        .await;
        assert_eq!(outcome, Err(StoreError::Unavailable("it panicked".to_owned())));
        assert_eq!(pool.lend(|connection| Ok(connection.table_exists(None, "half")?)).await, Ok(false));
    }

    #[tokio::test]
    async fn slow_work_does_not_hold_up_another_connection() {
        let pool = pool(2).await;
        let (finish, finished) = mpsc::channel();
        let slow = pool.lend(move |_| Ok(finished.recv_timeout(Duration::from_secs(60)).is_ok()));
        let quick = pool.lend(move |_| Ok(finish.send(()).is_ok()));
        assert_eq!(tokio::join!(slow, quick), (Ok(true), Ok(true)));
    }

    #[tokio::test]
    async fn work_that_is_cancelled_while_it_waits_never_runs() {
        let pool = pool(1).await;
        let (finish, finished) = mpsc::channel();
        let slow = pool.lend(move |_| Ok(finished.recv().is_ok()));
        let cancel = async {
            let work = pool.lend(|connection| Ok(connection.execute_batch("CREATE TABLE late (done)")?));
            assert_eq!(work.now_or_never(), None);
            finish.send(()).unwrap();
        };
        assert_eq!(tokio::join!(biased; slow, cancel).0, Ok(true));
        assert_eq!(pool.lend(|connection| Ok(connection.table_exists(None, "late")?)).await, Ok(false));
    }

    #[tokio::test]
    async fn after_a_long_wait_work_that_has_begun_is_still_awaited_and_other_work_never_runs() {
        let pool = pool(1).await;
        let (begin, begun) = oneshot::channel();
        let (finish, finished) = mpsc::channel();
        let slow = pool.lend(move |_| Ok(begin.send(()).is_ok() && finished.recv().is_ok()));
        let late = async {
            begun.await.unwrap();
            tokio::time::pause();
            let refusal =
                pool.lend(|connection| Ok(connection.execute_batch("CREATE TABLE late (done)")?)).await;
            tokio::time::resume();
            finish.send(()).unwrap();
            refusal
        };
        let refusal = Err(StoreError::Unavailable("too many writes are waiting".to_owned()));
        assert_eq!(tokio::join!(slow, late), (Ok(true), refusal));
        assert_eq!(pool.lend(|connection| Ok(connection.table_exists(None, "late")?)).await, Ok(false));
    }
}
