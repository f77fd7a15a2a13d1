//! Which events are running in this process, and the locks that order changes to them.

use std::collections::HashMap;
use std::time::Duration;

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::{Mutex as AsyncMutex, MutexGuard};

use crate::events::Event;
use crate::ids::{self, ChannelId, EventId, ServerId};
use crate::scheduler::{Owner, Scheduler};
use crate::time::Moment;

const LOCKS: usize = 64;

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
        self.event_locks[lock_index(id.0)].lock().await
    }

    /// For a rule that spans a server's events. It is taken before an event's own.
    pub(super) async fn lock_server(&self, server: ServerId) -> MutexGuard<'_, ()> {
        self.server_locks[lock_index(server.0)].lock().await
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

    /// Ends a run, and sets the alarm for the next. False if it was woken meanwhile, and so must run again.
    pub(super) fn release(&self, id: EventId, alarm: Option<Moment>, scheduler: &Scheduler) -> bool {
        let mut states = self.states.lock();
        let state = states.entry(id).or_default();
        if std::mem::take(&mut state.runs_again) {
            return false;
        }
        state.is_running = false;
        if let Some(old) = std::mem::replace(&mut state.alarm, alarm) {
            scheduler.cancel(Owner::Event(id), old);
        }
        match alarm {
            Some(alarm) => scheduler.set(Owner::Event(id), alarm),
            None => {
                states.remove(&id);
                self.threads.retain(|_, event| *event != id);
            }
        }
        true
    }

    pub(super) fn reserve_threads(&self, event: &Event) {
        for thread in event.tournament.iter().flat_map(|it| &it.threads) {
            if event.is_over() {
                self.threads.remove(thread);
            } else {
                self.threads.insert(*thread, event.id);
            }
        }
    }
}

fn lock_index(id: u64) -> usize {
    ids::time_part(id) as usize % LOCKS
}
