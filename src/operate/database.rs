//! Opens the database at start, and never waits for it in silence.

use std::pin::pin;
use std::time::Duration;

use backon::Retryable;
use tokio::time::{Instant, timeout};

use super::Outcome;
use crate::basics::backoff;
use crate::basics::trouble_log::TroubleLog;
use crate::config::Config;
use crate::store::Store;
use crate::store::sql::OpenError;

/// For a PostgreSQL that was started at the same time.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const BETWEEN_REMINDERS: Duration = Duration::from_secs(15);

pub async fn open(config: &Config) -> Outcome<Store> {
    let location = &config.database;
    let troubles = TroubleLog::default();
    let began = Instant::now();
    let open = || Store::open(location, config.connections);
    let patiently = open
        .retry(backoff::PROBE)
        .when(|error| matches!(error, OpenError::NotReady(_)) && began.elapsed() < LONGEST_WAIT)
        .notify(|error, _| {
            troubles.note(
                &format!("the database {location} {error}"),
                "",
                ". Parlor waits up to a minute for it",
            );
        });
    let store =
        with_reminders(patiently).await.map_err(|error| format!("the database {location} {error}"))?;
    troubles.clear(|_| true);
    Ok(store)
}

/// For what has no limit: a long migration, or another session's lock.
pub async fn with_reminders<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    let began = Instant::now();
    loop {
        match timeout(BETWEEN_REMINDERS, &mut work).await {
            Ok(outcome) => return outcome,
            Err(_) => tracing::warn!(
                "still waiting for the database after {:.0?}. It may be down, migrating, locked or out of connections",
                began.elapsed()
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::log::Log;

    #[tokio::test(start_paused = true)]
    async fn a_long_wait_is_logged_as_it_goes_on() {
        let log = Log::capture();
        with_reminders(tokio::time::sleep(Duration::from_secs(50))).await;
        assert_eq!(log.text().matches("still waiting for the database").count(), 3);
    }
}
