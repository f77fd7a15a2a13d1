//! Sees each event through. It compares the row with what has been done, so a restart needs no special case.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use dashmap::DashMap;
use futures::{StreamExt, stream};
use parking_lot::Mutex;
use tokio::sync::{Mutex as AsyncMutex, MutexGuard, oneshot};

use super::rows::{self, Stored};
use super::{announcement, games};
use crate::backoff;
use crate::delivery::transport::{self, Failure, Request, Sent};
use crate::features::Services;
use crate::ids::{ChannelId, EventId, ServerId};
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::scheduler::Owner;
use crate::store;
use crate::store::events::EventFilter;
use crate::time::Moment;

/// Between looks at an event that is under way. A result that another process stored is found this way.
const POLL_INTERVAL: Duration = Duration::from_secs(5);
/// Where another process may erase a member from a sign-up.
const SIGN_UP_POLL_INTERVAL: Duration = Duration::from_secs(10 * 60);
const RETRY: Duration = Duration::from_secs(2);
const RETRY_AFTER_A_BUG: Duration = Duration::from_secs(10 * 60);
const LOCKS: usize = 64;
const RESUMED_AT_ONCE: usize = 8;

/// What this process knows of its events, beyond their rows.
pub struct Runners {
    states: Mutex<HashMap<EventId, RunState>>,
    /// Those of running tournaments.
    threads: DashMap<ChannelId, EventId>,
    /// Each is shared by many, which is harmless since none is held during a request to Discord.
    event_locks: [AsyncMutex<()>; LOCKS],
    server_locks: [AsyncMutex<()>; LOCKS],
}

#[derive(Default)]
struct RunState {
    is_running: bool,
    /// It was woken while it ran.
    runs_again: bool,
    alarm: Option<Moment>,
    games_checked: Moment,
}

impl Default for Runners {
    fn default() -> Runners {
        let locks = || std::array::from_fn(|_| AsyncMutex::default());
        Runners {
            states: Mutex::default(),
            threads: DashMap::new(),
            event_locks: locks(),
            server_locks: locks(),
        }
    }
}

impl Runners {
    pub fn has_thread(&self, channel: ChannelId) -> bool {
        self.threads.contains_key(&channel)
    }

    pub(super) async fn lock_event(&self, id: EventId) -> MutexGuard<'_, ()> {
        self.event_locks[(id.0 >> 22) as usize % LOCKS].lock().await
    }

    /// For a rule that spans a server's events. It is taken before an event's own.
    pub(super) async fn lock_server(&self, server: ServerId) -> MutexGuard<'_, ()> {
        self.server_locks[(server.0 >> 22) as usize % LOCKS].lock().await
    }

    /// False if it is running already, in which case it will run again.
    pub(super) fn claim(&self, id: EventId) -> bool {
        let mut states = self.states.lock();
        let state = states.entry(id).or_default();
        state.runs_again = state.is_running;
        !std::mem::replace(&mut state.is_running, true)
    }

    /// True once in each `span`.
    pub(super) fn is_time_to_check_games(&self, id: EventId, now: Moment, span: Duration) -> bool {
        let mut states = self.states.lock();
        let checked = &mut states.entry(id).or_default().games_checked;
        let is_time = !(*checked..*checked + span).contains(&now);
        if is_time {
            *checked = now;
        }
        is_time
    }

    fn reserve_threads(&self, stored: &Stored) {
        let event = &stored.event;
        for thread in event.tournament.iter().flat_map(|it| &it.threads) {
            if event.is_over() {
                self.threads.remove(thread);
            } else {
                self.threads.insert(*thread, event.id);
            }
        }
    }
}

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
        services.events.reserve_threads(&self.stored);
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
    let owner = Owner::Event(id);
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
        let mut states = services.events.states.lock();
        let state = states.entry(id).or_default();
        if std::mem::take(&mut state.runs_again) {
            continue;
        }
        state.is_running = false;
        if let Some(old) = std::mem::replace(&mut state.alarm, alarm) {
            deps.scheduler.cancel(owner, old);
        }
        match alarm {
            Some(alarm) => deps.scheduler.set(owner, alarm),
            None => {
                states.remove(&id);
                services.events.threads.retain(|_, event| *event != id);
            }
        }
        return;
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
