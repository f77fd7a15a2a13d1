//! Sees each event through. It compares the row with what has been done, so a restart needs no special case.

use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use futures::{StreamExt, stream};
use tokio::sync::oneshot;

use super::rows::{self, Stored};
use super::{announcement, games};
use crate::backoff;
use crate::delivery::transport::{self, Failure, Request, Sent};
use crate::features::Services;
use crate::ids::EventId;
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::store;
use crate::store::events::EventFilter;
use crate::time::Moment;

/// Between looks at an event that is under way. A result that another process stored is found this way.
const POLL_INTERVAL: Duration = Duration::from_secs(5);
/// Where another process may erase a member from a sign-up.
const SIGN_UP_POLL_INTERVAL: Duration = Duration::from_secs(10 * 60);
const RETRY: Duration = Duration::from_secs(2);
const RETRY_AFTER_A_BUG: Duration = Duration::from_secs(10 * 60);
const RESUMED_AT_ONCE: usize = 8;

/// What came of one step.
pub(super) enum Step {
    Taken,
    NoneDue,
    /// Nothing later may be done before this has been tried again.
    MustWait(Duration),
}

impl Step {
    pub(super) fn after(failure: Failure) -> Step {
        Step::MustWait(failure.wait_before_retry(RETRY).unwrap_or(RETRY))
    }
}

/// One event, as it was last read. Only one of these exists for it at a time.
pub(super) struct Runner<'a> {
    pub services: &'a Services,
    pub stored: Stored,
}

impl Runner<'_> {
    pub fn now(&self) -> Moment {
        self.services.deps.system.now()
    }

    pub async fn send(&self, request: Request) -> Result<Sent, Failure> {
        transport::attempt(self.services.deps.transport.as_ref(), &request).await
    }

    /// Records what Discord did, and so waits out a store that is down. `note` must be safe to do twice.
    pub async fn record(&mut self, note: impl Fn(&mut Stored)) -> Result<Step, Error> {
        let services = self.services;
        let id = self.stored.event.id;
        let change = || {
            rows::change(services, id, |stored| {
                note(stored);
                Ok(())
            })
        };
        self.stored = change
            .retry(backoff::DELIVERY.seeded(id.0))
            .when(|error| matches!(error, Error::Store(_)))
            .await?;
        services.events.reserve_threads(&self.stored.event);
        Ok(Step::Taken)
    }

    async fn step(&mut self) -> Result<Step, Error> {
        let opened = self.services.deps.store.event_games(self.stored.event.id).await?;
        let now = self.now();
        self.record(|Stored { event, .. }| {
            opened.iter().for_each(|game| event.note_game(game.serial, game.channel, game.report));
            event.tick(now);
        })
        .await?;
        // Games come before messages, so that an edit that must wait holds up no match.
        if let Step::Taken = games::advance(self, &opened).await? {
            return Ok(Step::Taken);
        }
        match announcement::advance(self).await? {
            Step::NoneDue if self.stored.event.is_over() => self.retire().await,
            step => Ok(step),
        }
    }

    async fn retire(&mut self) -> Result<Step, Error> {
        let Stored { event, delivery, version } = &self.stored;
        let Some(next) = event.next_edition(self.now()) else {
            self.services.deps.store.remove_event(event.id, *version).await?;
            return Ok(Step::Taken);
        };
        let next = Stored { event: next, delivery: delivery.for_next_edition(), version: *version };
        let version = *version;
        self.record(|stored| {
            if stored.version == version {
                stored.clone_from(&next);
            }
        })
        .await
    }

    fn next_poll(&self) -> Moment {
        match (self.stored.event.next_due(), self.services.deps.shards.are_shared()) {
            (Some(due), true) => due.min(self.now() + SIGN_UP_POLL_INTERVAL),
            (Some(due), false) => due,
            (None, _) => self.now() + POLL_INTERVAL,
        }
    }
}

/// Returns at once.
pub fn wake(services: &Arc<Services>, id: EventId) {
    if services.events.claim(id) {
        services.deps.tasks.spawn(run(Arc::clone(services), id, None));
    }
}

/// Takes up, in the background, the events that an earlier run left.
pub fn resume_all(services: &Arc<Services>) {
    let own = Arc::clone(services);
    services.deps.tasks.supervise("resuming events", move || {
        let services = Arc::clone(&own);
        async move {
            let read = || services.deps.store.events(EventFilter::All);
            let ids: Vec<EventId> =
                read.retry(backoff::DELIVERY.seeded(0)).await.iter().flatten().map(|row| row.id).collect();
            let claimed = stream::iter(ids).filter(|id| std::future::ready(services.events.claim(*id)));
            claimed.for_each_concurrent(RESUMED_AT_ONCE, |id| run(Arc::clone(&services), id, None)).await;
        }
    });
}

/// For an event that has been claimed. A new one first waits to hear what its command's answer made.
pub(super) async fn run(services: Arc<Services>, id: EventId, first_answer: Option<oneshot::Receiver<Sent>>) {
    let mut answer = match first_answer {
        Some(first_answer) => first_answer.await.ok(),
        None => None,
    };
    let deps = &services.deps;
    while let Some(outcome) = deps
        .tasks
        .stopping
        .run_until_cancelled(store::catch_panic(do_what_is_due(&services, id, answer.take())))
        .await
    {
        let alarm = match outcome {
            Ok(alarm) => alarm,
            Err(Error::Refused(Refusal::EventOver)) => None,
            Err(Error::Store(_)) => Some(deps.system.now() + RETRY),
            Err(Error::Refused(cause) | Error::RefusedInRoom(_, cause)) => {
                tracing::error!(event = %id, "an event is held up, which is a bug in Parlor: {cause:?}");
                Some(deps.system.now() + RETRY_AFTER_A_BUG)
            }
        };
        if services.events.release(id, alarm, &deps.scheduler) {
            return;
        }
    }
}

/// Returns when to look again, unless it is another process's.
async fn do_what_is_due(
    services: &Services,
    id: EventId,
    answer: Option<Sent>,
) -> Result<Option<Moment>, Error> {
    let mut runner = Runner { services, stored: rows::get(services, id).await? };
    if !services.deps.shards.owns(runner.stored.event.place()) {
        return Ok(None);
    }
    if let Some(answer) = answer {
        runner.record(|stored| stored.delivery.note_answer(answer)).await?;
    }
    loop {
        match runner.step().await? {
            Step::Taken => {}
            Step::NoneDue => return Ok(Some(runner.next_poll())),
            Step::MustWait(wait) => return Ok(Some(runner.next_poll().min(runner.now() + wait))),
        }
    }
}
