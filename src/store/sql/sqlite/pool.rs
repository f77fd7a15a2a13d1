//! Runs requests on SQLite's connections, away from the thread that serves members.

use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{iter, thread};

use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::basics::fault;
use crate::store::sql::OpenError;
use crate::store::{StoreError, StoreResult};

/// Bounded, so that a locked database refuses moves and does not queue them.
pub const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// What one of a pool's threads does with its connection.
pub trait Worker: 'static {
    type Request: Send;
    type Reply: Send;

    /// As in "too many writes".
    const WORK: &str;
    /// How many waiting requests it takes together.
    const MOST_AT_ONCE: usize;

    /// Gives one reply for each request, in order. An error is the reply to them all.
    fn serve(&mut self, requests: Vec<Self::Request>) -> StoreResult<Vec<StoreResult<Self::Reply>>>;
}

/// Empty once a thread has begun it, or its caller has taken it back.
type Queued<Job> =
    Arc<Mutex<Option<(<Job as Worker>::Request, oneshot::Sender<StoreResult<<Job as Worker>::Reply>>)>>>;

/// A thread for each connection, and one queue for them all.
pub struct Workers<Job: Worker> {
    queue: mpsc::Sender<Queued<Job>>,
}

impl<Job: Worker> Workers<Job> {
    /// Each thread runs `connect` for itself, since that may take long, and so that it reuses the memory.
    pub async fn open(
        size: usize,
        connect: impl FnOnce() -> Result<Job, OpenError> + Clone + Send + 'static,
    ) -> Result<Workers<Job>, OpenError> {
        let (queue, waiting) = mpsc::channel();
        let waiting = Arc::new(Mutex::new(waiting));
        for connect in iter::repeat_n(connect, size) {
            let waiting = Arc::clone(&waiting);
            let (reply, opened) = oneshot::channel();
            let run = move || match connect() {
                Ok(worker) => {
                    reply.send(Ok(())).ok();
                    serve(worker, &waiting);
                }
                Err(error) => drop(reply.send(Err(error))),
            };
            thread::Builder::new()
                .name(format!("sqlite {}", Job::WORK))
                .spawn(run)
                .map_err(OpenError::unreachable)?;
            opened.await.map_err(OpenError::unreachable)??;
        }
        Ok(Workers { queue })
    }

    /// A request that is refused, or cancelled before its turn, never runs.
    pub async fn ask(&self, request: Job::Request) -> StoreResult<Job::Reply> {
        let (reply, mut outcome) = oneshot::channel();
        let queued: Queued<Job> = Arc::new(Mutex::new(Some((request, reply))));
        self.queue.send(Arc::clone(&queued)).ok();
        let outcome = match timeout(LONGEST_WAIT, &mut outcome).await {
            Ok(outcome) => outcome,
            Err(_) => {
                // Unless it has begun, this drops `reply`, which ends the wait.
                queued.lock().take();
                outcome.await
            }
        };
        outcome
            .unwrap_or_else(|_| Err(StoreError::Unavailable(format!("too many {} are waiting", Job::WORK))))
    }
}

/// Until the pool is dropped.
fn serve<Job: Worker>(mut worker: Job, waiting: &Mutex<mpsc::Receiver<Queued<Job>>>) {
    // In a closure, so that the queue is not locked while the work runs.
    let next_batch = || {
        let waiting = waiting.lock();
        let batch = iter::once(waiting.recv().ok()?).chain(waiting.try_iter()).take(Job::MOST_AT_ONCE);
        let wanted =
            batch.filter_map(|queued| queued.lock().take()).filter(|(_, caller)| !caller.is_closed());
        Some(wanted.collect::<(Vec<_>, Vec<_>)>())
    };
    while let Some((requests, callers)) = next_batch() {
        let served = fault::catch(|| worker.serve(requests))
            .unwrap_or_else(|fault| Err(StoreError::from_fault(&fault)));
        let replies = served.unwrap_or_else(|error| callers.iter().map(|_| Err(error.clone())).collect());
        for (caller, reply) in callers.into_iter().zip(replies) {
            caller.send(reply).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;
    use futures::future::join_all;

    use super::*;

    /// Runs closures, and replies with how many it has run and how many came together.
    struct Counter(usize);

    impl Worker for Counter {
        type Request = Box<dyn FnOnce() + Send>;
        type Reply = (usize, usize);

        const WORK: &str = "writes";
        const MOST_AT_ONCE: usize = 3;

        fn serve(&mut self, requests: Vec<Self::Request>) -> StoreResult<Vec<StoreResult<(usize, usize)>>> {
            let together = requests.len();
            let run = |request: Self::Request| {
                request();
                self.0 += 1;
                Ok((self.0, together))
            };
            Ok(requests.into_iter().map(run).collect())
        }
    }

    async fn pool(size: usize) -> Workers<Counter> {
        Workers::open(size, || Ok(Counter(0))).await.unwrap()
    }

    /// Runs `meanwhile` while one of the pool's threads is busy with a first request, until it calls its argument.
    async fn while_busy<T>(pool: &Workers<Counter>, meanwhile: impl AsyncFnOnce(&dyn Fn()) -> T) -> T {
        let (begin, begun) = oneshot::channel();
        let (finish, finished) = mpsc::channel();
        let slow = pool.ask(Box::new(move || {
            begin.send(()).unwrap();
            finished.recv().unwrap();
        }));
        let other = async {
            begun.await.unwrap();
            meanwhile(&|| finish.send(()).unwrap()).await
        };
        let (slow, other) = tokio::join!(slow, other);
        assert_eq!(slow, Ok((1, 1)));
        other
    }

    #[tokio::test]
    async fn requests_that_waited_are_served_together_and_in_order() {
        let pool = pool(1).await;
        let replies = while_busy(&pool, async |finish| {
            let waiting = join_all((0..4).map(|_| pool.ask(Box::new(|| ()))));
            tokio::join!(biased; waiting, async { finish() }).0
        });
        assert_eq!(replies.await, [Ok((2, 3)), Ok((3, 3)), Ok((4, 3)), Ok((5, 1))]);
    }

    #[tokio::test]
    async fn a_panic_fails_its_request_and_leaves_the_thread_to_the_next() {
        let pool = pool(1).await;
        let outcome = pool.ask(Box::new(|| panic!("planted"))).await;
        assert_eq!(outcome, Err(StoreError::Unavailable("it panicked".to_owned())));
        assert_eq!(pool.ask(Box::new(|| ())).await, Ok((1, 1)));
    }

    #[tokio::test]
    async fn slow_work_does_not_hold_up_another_connection() {
        let pool = pool(2).await;
        let quick = while_busy(&pool, async |finish| pool.ask(Box::new(|| ())).await.inspect(|_| finish()));
        assert_eq!(quick.await, Ok((1, 1)));
    }

    #[tokio::test]
    async fn a_request_that_is_cancelled_while_it_waits_never_runs() {
        let pool = pool(1).await;
        let cancel = while_busy(&pool, async |finish| {
            assert_eq!(pool.ask(Box::new(|| ())).now_or_never(), None);
            finish();
        });
        cancel.await;
        assert_eq!(pool.ask(Box::new(|| ())).await, Ok((2, 1)));
    }

    #[tokio::test]
    async fn after_a_long_wait_work_that_has_begun_is_still_awaited_and_other_work_never_runs() {
        let pool = pool(1).await;
        let late = while_busy(&pool, async |finish| {
            tokio::time::pause();
            let refusal = pool.ask(Box::new(|| ())).await;
            tokio::time::resume();
            finish();
            refusal
        });
        assert_eq!(late.await, Err(StoreError::Unavailable("too many writes are waiting".to_owned())));
        assert_eq!(pool.ask(Box::new(|| ())).await, Ok((2, 1)));
    }
}
