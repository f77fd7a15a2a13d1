//! Logs each trouble once when it begins, and once when it clears, however often it is met.

use std::fmt::Display;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// A trouble that comes and goes is logged no more often than this.
const REPEAT_AFTER: Duration = Duration::from_secs(60);
const TROUBLES_REMEMBERED: usize = 64;

/// The latest troubles by name, so that meeting one again adds no line to the log while it lasts.
#[derive(Default)]
pub struct TroubleLog(Mutex<Vec<Trouble>>);

struct Trouble {
    name: String,
    /// What it last struck. Success there clears it.
    subject: String,
    /// `None` once it has cleared.
    began: Option<Instant>,
    logged: Instant,
}

impl TroubleLog {
    /// `name` tells troubles apart, and `details` are given with its first mention only.
    pub fn note(&self, name: &str, subject: &str, details: impl Display) {
        let mut troubles = self.0.lock();
        let now = Instant::now();
        match troubles.iter_mut().find(|trouble| trouble.name == name) {
            Some(trouble) => {
                subject.clone_into(&mut trouble.subject);
                let began = *trouble.began.get_or_insert(now);
                if trouble.logged >= began || now < trouble.logged + REPEAT_AFTER {
                    return;
                }
                trouble.logged = now;
            }
            None => {
                let name = name.to_owned();
                let subject = subject.to_owned();
                troubles.insert(0, Trouble { name, subject, began: Some(now), logged: now });
                troubles.truncate(TROUBLES_REMEMBERED);
            }
        }
        tracing::warn!("{name}{details}");
    }

    /// Clears the troubles whose subject has now worked.
    pub fn clear(&self, has_worked: impl Fn(&str) -> bool) {
        for trouble in self.0.lock().iter_mut() {
            if let Some(began) = trouble.began.take_if(|_| has_worked(&trouble.subject))
                && trouble.logged >= began
            {
                tracing::info!("cleared after {:.1?}: {}", began.elapsed(), trouble.name);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;
    use crate::testing::log::Log;

    #[tokio::test(start_paused = true)]
    async fn a_trouble_is_logged_once_with_its_end_and_one_that_flickers_once_a_minute() {
        let (log, troubles) = (Log::capture(), TroubleLog::default());
        let counts = || ["WARN", "cleared"].map(|word| log.text().matches(word).count());
        for _ in 0..300 {
            troubles.note("it is down", "a", "");
            troubles.clear(|subject| subject == "b");
            advance(Duration::from_secs(1)).await;
        }
        assert_eq!(counts(), [1, 0]);
        troubles.clear(|subject| subject == "a");
        assert!(log.text().contains("cleared after 300.0s: it is down"));
        for _ in 0..120 {
            troubles.note("it is down", "a", "");
            troubles.clear(|_| true);
            advance(Duration::from_secs(1)).await;
        }
        assert_eq!(counts(), [3, 3]);
    }
}
