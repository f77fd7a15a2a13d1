//! Tests one shard's line with heartbeats of its own, since serenity's come only every 41 seconds.

use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use tokio::time::{Interval, MissedTickBehavior, interval};

use super::client::ShardClient;
use super::handler::QueuedEvent;
use super::signal::Signal;
use crate::basics::time::Moment;
use crate::rooms::Dependencies;
use crate::uptime::line::Line;

/// Time is counted in ticks, so that a pause of the host is not taken for silence.
const TICK: Duration = Duration::from_millis(250);
/// Discord closes a connection that sends more than 120 frames a minute.
const SHORTEST_SPACING: Duration = Duration::from_secs(1);
const USUAL_SPACING: Duration = Duration::from_secs(7);
const SILENCE_LIMIT: Duration = Duration::from_secs(14);

/// Keeps a [`Line`] true to what its client hears, and marks it lost when dropped.
pub struct Pulse<'a> {
    deps: &'a Dependencies,
    line: Arc<Line>,
    ticks: Interval,
    since_heartbeat: Duration,
    since_signal: Duration,
    last_signal: Moment,
    /// When the oldest heartbeat was sent that has yet to be acknowledged.
    unanswered: Option<Moment>,
}

impl Pulse<'_> {
    pub fn new(deps: &Dependencies, shard: u32) -> Pulse<'_> {
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let [since_heartbeat, since_signal] = [Duration::ZERO; 2];
        let line = deps.contact.line(shard);
        Pulse { deps, line, ticks, since_heartbeat, since_signal, last_signal: Moment(0), unanswered: None }
    }

    /// `None` once the line has been silent for too long.
    pub async fn next_signal(&mut self, client: &mut ShardClient) -> Option<Signal> {
        while self.since_signal < SILENCE_LIMIT {
            tokio::select! {
                signal = client.next_signal() => {
                    self.note(&signal);
                    return Some(signal);
                }
                _ = self.ticks.tick() => self.tick(client),
            }
        }
        None
    }

    fn tick(&mut self, client: &ShardClient) {
        self.since_heartbeat += TICK;
        self.since_signal += TICK;
        let may_hurry = self.unanswered.is_none() && self.since_heartbeat >= SHORTEST_SPACING;
        if self.since_heartbeat >= USUAL_SPACING
            || may_hurry && self.line.proof_wanted().now_or_never().is_some()
        {
            self.since_heartbeat = Duration::ZERO;
            self.unanswered.get_or_insert(self.deps.system.now());
            client.send_heartbeat();
        }
    }

    fn note(&mut self, signal: &Signal) {
        let now = self.deps.system.now();
        match signal {
            Signal::Ready => {
                self.unanswered = None;
                self.line.note_new_session(now);
            }
            Signal::Broke => self.line.note_lost(self.last_signal),
            Signal::Resumed => {
                self.unanswered = None;
                self.line.note_connected(now);
            }
            Signal::Acknowledged => {
                self.unanswered.take().into_iter().for_each(|sent| self.line.note_heard(sent, now))
            }
            // If a heartbeat went unanswered, the line may have been dead ever since it last spoke.
            Signal::Resuming | Signal::Closed(_) | Signal::GaveUp => {
                self.line.note_lost(self.unanswered.map_or(now, |_| self.last_signal));
            }
            Signal::Event(QueuedEvent::Interaction(_, queued)) if queued.is_in_a_full_queue() => {
                self.deps.contact.note_missed_move(now);
            }
            Signal::Event(_) | Signal::Traffic => {}
        }
        self.since_signal = Duration::ZERO;
        self.last_signal = now;
    }
}

impl Drop for Pulse<'_> {
    fn drop(&mut self) {
        self.line.note_lost(self.last_signal);
    }
}
