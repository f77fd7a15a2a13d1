//! The process's tasks: work that a clean stop waits for, and loops that must outlive a panic.

use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::basics::fault::{self, Fault};

const PAUSE_AFTER_A_PANIC: Duration = Duration::from_secs(1);

/// Starts background work and tells it when Parlor is stopping. All clones share the same tasks.
#[derive(Clone, Default)]
pub struct Tasks {
    tracker: TaskTracker,
    pub stopping: CancellationToken,
    /// So that a simulation repeats.
    #[cfg(test)]
    computes_in_place: bool,
}

impl Tasks {
    /// Work that a clean stop waits for. It is boxed because tokio over-aligns a task, and glibc cannot
    /// reuse such a block once a room's data sits beside it: unboxed, each open game strands kilobytes.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(Box::pin(work));
    }

    /// Work that no stop waits for, and that is started again if it panics.
    pub fn supervise<Work>(&self, name: &'static str, start: impl Fn() -> Work + Send + 'static)
    where
        Work: Future<Output = ()> + Send,
    {
        tokio::spawn(async move {
            while let Err(fault) = fault::catch_async(start()).await {
                tracing::error!("{name} failed, and starts again: {fault}");
                sleep(PAUSE_AFTER_A_PANIC).await;
            }
        });
    }

    /// For work that is too long for the thread that serves every room.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Fault> {
        #[cfg(test)]
        if self.computes_in_place {
            return fault::catch(work);
        }
        tokio::task::spawn_blocking(work).await.map_err(|cause| Fault::new("a computation failed", cause))
    }

    #[cfg(test)]
    pub fn on_one_thread() -> Tasks {
        Tasks { computes_in_place: true, ..Tasks::default() }
    }

    pub async fn stop(&self, grace: Duration) {
        self.stopping.cancel();
        self.tracker.close();
        timeout(grace, self.tracker.wait()).await.ok();
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.tracker.len()
    }
}
