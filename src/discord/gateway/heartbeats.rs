//! When one connection's next heartbeat is due, and whether the last has gone unanswered.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use crate::time::Moment;

/// With a heartbeat unanswered and nothing at all received for this long, the line is dead.
const SILENCE_LIMIT: Duration = Duration::from_secs(10);
/// Events may hold up an acknowledgement, but one that is this late is lost, and each later one would be
/// taken for its forerunner's.
const ACKNOWLEDGEMENT_LIMIT: Duration = Duration::from_secs(30);
/// Discord closes a connection that sends more than 120 frames a minute.
const SPACING: Duration = Duration::from_secs(1);

/// The schedule of one connection's heartbeats, which are never due less than a second apart.
pub struct Heartbeats {
    interval: Duration,
    due: Instant,
    last_sent: Option<Instant>,
    /// When each was sent that has yet to be acknowledged.
    unanswered: VecDeque<(Moment, Instant)>,
    silent_since: Instant,
}

impl Heartbeats {
    /// `jitter` is from 0 to 1, and spreads the first heartbeats of bots that connect together.
    pub fn new(interval: Duration, jitter: f64) -> Heartbeats {
        let now = Instant::now();
        let interval = interval.max(SPACING);
        let due = now + interval.mul_f64(jitter);
        Heartbeats { interval, due, last_sent: None, unanswered: VecDeque::new(), silent_since: now }
    }

    pub fn due(&self) -> Instant {
        self.due
    }

    /// Brings the next one forward, as far as is allowed.
    pub fn hurry(&mut self) {
        self.due = self.due.min(self.last_sent.map_or_else(Instant::now, |last| last + SPACING));
    }

    pub fn note_sent(&mut self, at: Moment) {
        let now = Instant::now();
        if self.unanswered.is_empty() {
            self.silent_since = now;
        }
        self.unanswered.push_back((at, now));
        self.last_sent = Some(now);
        self.due = now + self.interval;
    }

    /// An acknowledgement may be stuck behind many events, so any frame shows life.
    pub fn note_frame(&mut self) {
        self.silent_since = Instant::now();
    }

    /// Returns when the heartbeat was sent.
    pub fn note_acknowledged(&mut self) -> Option<Moment> {
        self.unanswered.pop_front().map(|(sent, _)| sent)
    }

    /// When to give the line up, unless something is received first.
    pub fn dead_at(&self) -> Option<Instant> {
        let (_, sent) = self.unanswered.front()?;
        Some((self.silent_since + SILENCE_LIMIT).min(*sent + ACKNOWLEDGEMENT_LIMIT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_lost_acknowledgement_ends_the_line_even_while_events_arrive() {
        let (mut heartbeats, sent) = (Heartbeats::new(Duration::from_secs(41), 0.0), Instant::now());
        heartbeats.note_sent(Moment(0));
        for expected in [19, 28, 30, 30] {
            tokio::time::advance(Duration::from_secs(9)).await;
            heartbeats.note_frame();
            assert_eq!(heartbeats.dead_at(), Some(sent + Duration::from_secs(expected)));
        }
    }
}
