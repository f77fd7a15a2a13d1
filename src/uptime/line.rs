//! What one shard's connection has shown of itself. Deadlines rest on this.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::basics::time::Moment;
use crate::table::timing::Gaps;

/// A break no longer than this adds its length to each deadline. A longer one gives a fresh turn.
const SHORT_BREAK: Duration = Duration::from_secs(5);
/// A heartbeat slower than this counts as an outage, since clicks were held up too, for an unknown time.
const SLOW_HEARTBEAT: Duration = Duration::from_secs(3);

/// A line at one instant: whether it is down, its short breaks, and up to when all clicks have arrived.
#[derive(Clone, Copy)]
pub struct LineState {
    lost: Option<Moment>,
    connected: Moment,
    /// When it last came up. Unlike `connected`, a step of the clock leaves this as it is.
    pub reconnected: Moment,
    pub heard: Moment,
    /// When the host woke from a sleep, until the line has shown that it outlived that.
    in_doubt_since: Option<Moment>,
    pub gaps: Gaps,
}

impl LineState {
    /// When its last outage ended. During one, now.
    pub fn connected(&self, now: Moment) -> Moment {
        if self.lost.is_some_and(|lost| now.since(lost) > SHORT_BREAK) { now } else { self.connected }
    }
}

/// The gateway writes it, and rooms read it. It begins as down.
pub struct Line {
    state: Mutex<LineState>,
    proof_wanted: Notify,
}

impl Default for Line {
    fn default() -> Line {
        let never = Moment(0);
        let state = LineState {
            lost: Some(never),
            connected: never,
            reconnected: never,
            heard: never,
            in_doubt_since: None,
            gaps: Gaps::NONE,
        };
        Line { state: Mutex::new(state), proof_wanted: Notify::new() }
    }
}

impl Line {
    pub fn is_up(&self) -> bool {
        self.state.lock().lost.is_none()
    }

    /// A host that has slept takes a while to find out that its connection is gone.
    pub fn is_surely_up(&self) -> bool {
        let state = self.state.lock();
        state.lost.is_none() && state.in_doubt_since.is_none()
    }

    pub fn doubt(&self, now: Moment) {
        self.state.lock().in_doubt_since = Some(now);
    }

    pub fn note_lost(&self, since: Moment) {
        self.state.lock().lost.get_or_insert(since);
    }

    pub fn note_connected(&self, now: Moment) {
        let mut state = self.state.lock();
        state.reconnected = now;
        state.in_doubt_since = None;
        match state.lost.take().map(|lost| now.since(lost)) {
            Some(length) if length <= SHORT_BREAK => state.gaps.add(now, length),
            _ => state.connected = now,
        }
    }

    /// No click that was missed will be sent again, so even a short break gives a fresh turn.
    pub fn note_new_session(&self, now: Moment) {
        let mut state = self.state.lock();
        state.lost = None;
        state.reconnected = now;
        state.in_doubt_since = None;
        state.connected = now;
    }

    /// A heartbeat has been acknowledged. Frames keep their order, so all clicks before it have arrived.
    pub fn note_heard(&self, sent: Moment, now: Moment) {
        let mut state = self.state.lock();
        if now.since(sent) > SLOW_HEARTBEAT {
            state.connected = now;
        }
        if state.lost.is_none() {
            state.heard = sent.min(now);
            state.in_doubt_since.take_if(|woke| *woke <= sent);
        }
    }

    /// Returns when a deadline waits for a heartbeat.
    pub async fn proof_wanted(&self) {
        self.proof_wanted.notified().await;
    }

    pub fn ask_for_proof(&self) {
        self.proof_wanted.notify_one();
    }

    pub fn state(&self) -> LineState {
        *self.state.lock()
    }

    /// Forgets the times that were read from a clock that has since been stepped.
    pub fn start_afresh(&self, now: Moment) {
        let mut state = self.state.lock();
        let lost = state.lost.map(|_| Moment(0));
        *state = LineState { lost, connected: now, heard: now, gaps: Gaps::NONE, ..*state };
    }
}
