//! The process's tasks: work that a clean stop waits for, and loops that must outlive a panic.

use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::fault;

const PAUSE_AFTER_A_PANIC: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Tasks {
    tracker: TaskTracker,
    pub stopping: CancellationToken,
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
