//! Decides which interactions Parlor takes on. Past its capacity it sheds the rest, before they cost anything.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use strum::IntoStaticStr;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout};

use crate::basics::trouble_log::TroubleLog;
use crate::uptime::contact::LONGEST_QUEUE;

/// Enough to share a sync, and few enough that a slow host finishes them all within Discord's three seconds.
const DECIDED_AT_ONCE: usize = 32;
/// From the start of the decision to the end of the first answer. Over HTTP/1 each takes a connection, and its buffers.
const ANSWERED_AT_ONCE: usize = 160;
/// At any stage, from waiting to a late follow-up.
const MOST_IN_HAND: usize = 2000;
/// An interaction that is younger than this, and need not wait, shows that there is no backlog.
const PROMPT: Duration = Duration::from_millis(100);
/// A stall can delay this many in a row with no overload.
const MOST_DELAYED_BY_CHANCE: usize = 32;
/// While moves are being shed, an apology takes time from them. So there is one in this time, after a first hundred.
const BETWEEN_APOLOGIES: Duration = Duration::from_millis(100);
const APOLOGIES_SAVED_UP: u32 = 100;
const APOLOGIES_AT_ONCE: usize = 64;
/// With nothing shed for this long, an overload is over.
const CALM_AFTER: Duration = Duration::from_secs(2);

/// In the order in which they are shed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Priority {
    NewGame,
    Report,
    Move,
}

impl Priority {
    /// In a backlog. Once moves wait longer than the others may, only moves get a turn.
    fn longest_wait(self) -> Duration {
        Duration::from_millis(match self {
            Priority::NewGame => 600,
            Priority::Report => 800,
            Priority::Move => 1000,
        })
    }

    /// How many places it leaves for those that matter more.
    fn places_left_free(self) -> usize {
        match self {
            Priority::NewGame => MOST_IN_HAND * 2 / 5,
            Priority::Report => MOST_IN_HAND / 5,
            Priority::Move => 0,
        }
    }
}

/// To be held until an interaction has been seen through.
pub struct Place {
    _permit: OwnedSemaphorePermit,
}

/// Each part is to be dropped when that stage is over.
pub struct Turn {
    pub to_decide: OwnedSemaphorePermit,
    pub to_answer: OwnedSemaphorePermit,
}

/// The one queue that every interaction passes through, in order of arrival.
pub struct Admission {
    places: Arc<Semaphore>,
    decisions: Arc<Semaphore>,
    answers: Arc<Semaphore>,
    apologies: Arc<Semaphore>,
    recent: Mutex<RecentLoad>,
    troubles: TroubleLog,
}

#[derive(Default)]
struct RecentLoad {
    delayed_in_a_row: usize,
    last_shed: Option<Instant>,
    last_move_shed: Option<Instant>,
    /// The rationed apologies so far have used up the time until then.
    apologies_end: Option<Instant>,
}

fn is_recent(shed: Option<Instant>) -> bool {
    shed.is_some_and(|at| at.elapsed() < CALM_AFTER)
}

impl Default for Admission {
    fn default() -> Admission {
        Admission {
            places: Arc::new(Semaphore::new(MOST_IN_HAND)),
            decisions: Arc::new(Semaphore::new(DECIDED_AT_ONCE)),
            answers: Arc::new(Semaphore::new(ANSWERED_AT_ONCE)),
            apologies: Arc::new(Semaphore::new(APOLOGIES_AT_ONCE)),
            recent: Mutex::default(),
            troubles: TroubleLog::default(),
        }
    }
}

impl Admission {
    pub fn has_a_free_turn(&self) -> bool {
        self.decisions.available_permits() > 0 && self.answers.available_permits() > 0
    }

    pub fn is_overloaded(&self) -> bool {
        is_recent(self.recent.lock().last_shed)
    }

    /// For an interaction that has already waited for `age`. `None` if it is shed.
    pub async fn admit(&self, priority: Priority, age: Duration) -> Option<(Place, Turn)> {
        let admitted = self.wait(priority, age).await;
        if admitted.is_none() {
            self.note_shed(priority);
        } else if !self.is_overloaded() {
            self.troubles.clear(|_| true);
        }
        admitted
    }

    /// For telling a member that theirs was shed. `None` if there is no time for that either.
    pub fn place_for_an_apology(&self) -> Option<Place> {
        let mut recent = self.recent.lock();
        if is_recent(recent.last_move_shed) {
            let now = Instant::now();
            let end = recent.apologies_end.map_or(now, |end| end.max(now)) + BETWEEN_APOLOGIES;
            if end > now + BETWEEN_APOLOGIES * APOLOGIES_SAVED_UP {
                return None;
            }
            recent.apologies_end = Some(end);
        }
        Some(Place { _permit: Arc::clone(&self.apologies).try_acquire_owned().ok()? })
    }

    async fn wait(&self, priority: Priority, age: Duration) -> Option<(Place, Turn)> {
        let began = Instant::now();
        let patience = if self.note_arrival(age) { priority.longest_wait() } else { LONGEST_QUEUE };
        let time_left = patience.checked_sub(age)?;
        let place = self.place(priority)?;
        let turn = timeout(time_left, self.turn()).await.ok()??;
        // If the host stood still, a turn can come ahead of the time limit's own alarm.
        (age + began.elapsed() <= LONGEST_QUEUE).then_some((place, turn))
    }

    async fn turn(&self) -> Option<Turn> {
        let to_answer = Arc::clone(&self.answers).acquire_owned().await.ok()?;
        Some(Turn { to_answer, to_decide: Arc::clone(&self.decisions).acquire_owned().await.ok()? })
    }

    /// Returns whether there is a backlog.
    fn note_arrival(&self, age: Duration) -> bool {
        let delayed = &mut self.recent.lock().delayed_in_a_row;
        *delayed = if age < PROMPT && self.has_a_free_turn() { 0 } else { *delayed + 1 };
        *delayed > MOST_DELAYED_BY_CHANCE
    }

    fn place(&self, priority: Priority) -> Option<Place> {
        let permit = Arc::clone(&self.places).try_acquire_owned().ok()?;
        (self.places.available_permits() >= priority.places_left_free()).then_some(Place { _permit: permit })
    }

    fn note_shed(&self, priority: Priority) {
        let mut recent = self.recent.lock();
        recent.last_shed = Some(Instant::now());
        if priority == Priority::Move {
            recent.last_move_shed = recent.last_shed;
        }
        metrics::counter!("parlor_shed_total", "kind" => <&str>::from(priority)).increment(1);
        let advice = ", new games first. If this lasts, give it more CPU, or see whether its database or Discord is slow";
        self.troubles.note("Parlor is overloaded, and turns some interactions away", "", advice);
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;
    use tokio::time::sleep;

    use super::*;
    use crate::testing::log::Log;

    const KINDS: [Priority; 3] = [Priority::NewGame, Priority::Report, Priority::Move];

    /// Offers each kind at `rate` a second for ten seconds, with time for 320 in all. Returns the part of each that got in.
    async fn offer(admission: &Admission, rate: u32) -> [f64; 3] {
        let one = async |priority, number: u32| {
            sleep(Duration::from_secs(1) * number / rate).await;
            let admitted = admission.admit(priority, Duration::ZERO).await;
            sleep(Duration::from_millis(100)).await;
            f64::from(admitted.is_some())
        };
        let all = |priority| async move {
            // The first half lets the queue settle.
            let outcomes = join_all((0..rate * 10).map(|number| one(priority, number))).await;
            outcomes[outcomes.len() / 2..].iter().sum::<f64>() / f64::from(rate * 5)
        };
        join_all(KINDS.map(all)).await.try_into().unwrap()
    }

    #[tokio::test(start_paused = true)]
    async fn new_games_are_shed_first_then_reports_and_moves_last() {
        let (admission, log) = (Admission::default(), Log::capture());
        assert_eq!(offer(&admission, 100).await, [1.0; 3]);
        assert!(matches!(offer(&admission, 130).await, [0.3..0.6, 1.0, 1.0]));
        assert!(matches!(offer(&admission, 200).await, [..0.05, 0.5..0.7, 1.0]));
        assert!(matches!(offer(&admission, 640).await, [..0.05, ..0.05, 0.45..0.7]));
        assert!(admission.is_overloaded() && log.text().contains("overloaded"));
        assert_eq!(offer(&admission, 100).await, [1.0; 3]);
        assert!(!admission.is_overloaded() && log.text().contains("cleared after"));
    }

    #[tokio::test(start_paused = true)]
    async fn a_stall_sheds_only_what_can_no_longer_be_answered() {
        let admission = Admission::default();
        for (age_ms, is_admitted) in [(1900, true), (2100, false), (0, true)] {
            let admitted = admission.admit(Priority::NewGame, Duration::from_millis(age_ms)).await;
            assert_eq!(admitted.is_some(), is_admitted);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn answers_that_never_end_are_bounded_and_leave_the_last_places_to_moves() {
        let (admission, mut places) = (Admission::default(), Vec::new());
        for (priority, most) in KINDS.into_iter().zip([1200, 1600, 2000]) {
            while let Some((place, _)) = admission.admit(priority, Duration::ZERO).await {
                places.push(place);
            }
            assert_eq!(places.len(), most);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn apologies_are_rationed_only_while_moves_are_shed() {
        let admission = Admission::default();
        let apologies = || (0..1000).filter(|_| admission.place_for_an_apology().is_some()).count();
        for (priority, wanted) in [(Priority::NewGame, 1000), (Priority::Move, 100), (Priority::Move, 10)] {
            admission.note_shed(priority);
            assert_eq!(apologies(), wanted);
            sleep(Duration::from_secs(1)).await;
        }
    }

    #[tokio::test(start_paused = true)]
    async fn apologies_that_never_end_are_bounded() {
        let admission = Admission::default();
        let places: Vec<Place> = (0..1000).map_while(|_| admission.place_for_an_apology()).collect();
        assert_eq!(places.len(), 64);
    }
}
