//! Runs what is due outside rooms. Each owner is woken, looks at its row, takes what steps it can, and says
//! when it is next due. So a restart needs no special case, and a feature needs no loop, lock or retry.

mod pass;
pub mod requests;
pub mod rows;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::basics::backoff;
use crate::basics::time::Moment;
use crate::delivery::transport::Sent;
use crate::rooms::{Dependencies, Error};
use crate::scheduler::Owner;
use crate::store;
use pass::Memory;
pub use pass::Pass;
use rows::RowLocks;

const PAUSE_AFTER_A_BUG: Duration = Duration::from_secs(10 * 60);

/// When the owner is next due. With `None`, only another wake brings it back.
pub type NextDue = Result<Option<Moment>, Error>;

/// Gives each owner one pass at a time, and keeps one alarm for it.
pub struct Runner {
    deps: Arc<Dependencies>,
    owners: Mutex<HashMap<Owner, OwnerState>>,
    pub rows: RowLocks,
}

#[derive(Default)]
struct OwnerState {
    is_running: bool,
    was_woken_meanwhile: bool,
    alarm: Option<Moment>,
    first_answer: Option<oneshot::Receiver<Sent>>,
    memory: Memory,
}

impl Runner {
    pub fn new(deps: Arc<Dependencies>) -> Runner {
        Runner { deps, owners: Mutex::default(), rows: RowLocks::default() }
    }

    pub fn wake(&self, owner: Owner) {
        self.deps.scheduler.set(owner, Moment(0));
    }

    /// Wakes a new owner, whose first pass waits until the returned sender is used or dropped. Call it before
    /// storing the row, which may be there even after an error.
    pub fn wake_after_answer(&self, owner: Owner) -> oneshot::Sender<Sent> {
        let (listener, first_answer) = oneshot::channel();
        self.owners.lock().entry(owner).or_default().first_answer = Some(first_answer);
        self.wake(owner);
        listener
    }

    /// `None` if the owner is having a pass already. It then gets another straight after.
    pub async fn begin(&self, owner: Owner) -> Option<Pass<'_>> {
        let (memory, first_answer) = {
            let mut owners = self.owners.lock();
            let state = owners.entry(owner).or_default();
            state.was_woken_meanwhile = std::mem::replace(&mut state.is_running, true);
            if state.was_woken_meanwhile {
                return None;
            }
            // The old alarm is cancelled now. By the end of the pass, an identical alarm could be a newer wake.
            if let Some(alarm) = state.alarm.take() {
                self.deps.scheduler.cancel(owner, alarm);
            }
            (std::mem::take(&mut state.memory), state.first_answer.take())
        };
        let answer = match first_answer {
            Some(first_answer) => first_answer.await.ok(),
            None => None,
        };
        Some(Pass::new(&self.deps, memory, answer))
    }

    /// Sets the alarm for the owner's next pass.
    pub fn end(&self, owner: Owner, pass: Pass<'_>, outcome: NextDue) {
        let Dependencies { scheduler, system, .. } = self.deps.as_ref();
        let next_retry = pass.next_retry();
        let memory = pass.into_memory(outcome.is_err());
        let due = outcome.unwrap_or_else(|error| match error {
            Error::Store(error) => {
                tracing::debug!(?owner, "work must wait for the store: {error}");
                // A pass may repeat requests to Discord before it meets the error again.
                Some(system.now() + backoff::DELIVERY.seeded(0).delay(memory.errors).max(store::RETRY))
            }
            Error::Refused(cause) | Error::RefusedInRoom(_, cause) => {
                tracing::error!(?owner, "work is held up, which is a bug in Parlor: {cause:?}");
                Some(system.now() + PAUSE_AFTER_A_BUG)
            }
        });
        let mut owners = self.owners.lock();
        let old = owners.remove(&owner).unwrap_or_default();

        let at_once = old.was_woken_meanwhile.then_some(Moment(0));
        if let Some(alarm) = [due, next_retry, at_once].into_iter().flatten().min() {
            scheduler.set(owner, alarm);

            let state = OwnerState {
                alarm: Some(alarm),
                memory,
                first_answer: old.first_answer,
                ..OwnerState::default()
            };
            owners.insert(owner, state);
        }
    }
}
