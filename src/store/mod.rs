//! Where games and records are kept. Each file here has the SQL for one subject, which both databases run.

mod archive;
mod champions;
pub mod daily;
pub mod digests;
pub mod events;
pub mod later;
mod leaderboard;
mod members;
mod names;
mod personal;
mod ranking;
mod recount;
mod reports;
mod results;
mod rooms;
mod settings;
pub mod sql;
mod threads;
mod uptime;

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use crate::basics::fault::{self, Fault};
pub use crate::screens::settings::ServerSettings;
pub use rooms::{Commit, ProgressUpdate, RoomRow, RowVersion};
use sql::driver::{Database, Driver};
use sql::statement::sql;
use sql::{Connections, Location, OpenError, sharing};
pub use threads::StartRow;

/// How long any work leaves a store alone that has failed it.
pub const RETRY: Duration = Duration::from_secs(1);

/// Why a read or a write failed, on either database. After a conflict, nothing was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("something else changed the same rows first")]
    Conflict,
    /// A write may or may not have taken effect.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
}

impl StoreError {
    /// Logs a panic, and takes it for one more outage, so that the work is tried again.
    fn from_fault(fault: &Fault) -> StoreError {
        tracing::error!("work that uses the store failed, which is a bug in Parlor: {fault}");
        StoreError::Unavailable("it panicked".to_owned())
    }

    pub fn unreadable(cause: impl Display) -> StoreError {
        StoreError::Unavailable(format!("a stored value is unreadable: {cause}"))
    }
}

/// Takes a panic in work on the store for one more outage, so that the work is tried again.
pub async fn catch_panic<T, Error: From<StoreError>>(
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    fault::catch_async(work).await.unwrap_or_else(|fault| Err(StoreError::from_fault(&fault).into()))
}

/// Tries until the store is back, for work that no member is waiting on.
pub async fn wait_for<T, Attempt: Future<Output = StoreResult<T>>>(attempt: impl Fn() -> Attempt) -> T {
    loop {
        match attempt().await {
            Ok(value) => return value,
            Err(error) => tracing::debug!("work must wait for the store: {error}"),
        }
        tokio::time::sleep(RETRY).await;
    }
}

pub type StoreResult<T> = Result<T, StoreError>;

/// An open database whose schema is up to date.
pub struct Store(Driver);

impl Store {
    pub fn new(database: Database) -> Store {
        Store(Driver::new(database))
    }

    /// Creates or migrates the database.
    pub async fn open(location: &Location, connections: Connections) -> Result<Store, OpenError> {
        Ok(Store::new(Database::open(location, connections).await?))
    }

    pub fn rooms(&self) -> rooms::RoomRows<'_> {
        rooms::RoomRows(&self.0)
    }

    pub fn archive(&self) -> archive::Archive<'_> {
        archive::Archive(&self.0)
    }

    pub fn rankings(&self) -> ranking::Rankings<'_> {
        ranking::Rankings(&self.0)
    }

    pub fn members(&self) -> members::Members<'_> {
        members::Members(&self.0)
    }

    pub fn later(&self) -> later::LaterRows<'_> {
        later::LaterRows(&self.0)
    }

    pub fn champions(&self) -> champions::ChampionRows<'_> {
        champions::ChampionRows(&self.0)
    }

    pub fn recount(&self) -> recount::Recount<'_> {
        recount::Recount(&self.0)
    }

    pub fn uptime(&self) -> uptime::UptimeRows<'_> {
        uptime::UptimeRows(&self.0)
    }

    pub fn settings(&self) -> settings::SettingsRows<'_> {
        settings::SettingsRows(&self.0)
    }

    pub fn threads(&self) -> threads::Threads<'_> {
        threads::Threads(&self.0)
    }

    pub fn daily(&self) -> daily::DailyRows<'_> {
        daily::DailyRows(&self.0)
    }

    pub fn digests(&self) -> digests::Digests<'_> {
        digests::Digests(&self.0)
    }

    pub fn events(&self) -> events::EventRows<'_> {
        events::EventRows(&self.0)
    }

    pub fn reports(&self) -> reports::Reports<'_> {
        reports::Reports(&self.0)
    }

    /// False if any process has used this bucket to identify within `spacing`. Otherwise it is now this one's turn.
    pub async fn take_identify_turn(&self, bucket: u32, spacing: Duration) -> StoreResult<bool> {
        match self.0.execute(sharing::take_identify_turn(bucket, spacing)).await {
            Err(StoreError::Conflict) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }

    /// Whether a move could be stored now.
    pub async fn is_healthy(&self) -> bool {
        // A write that changes nothing would never reach the disk, so this one changes a row and back.
        let negate = || sql!("UPDATE schema_version SET version = -version");
        self.0.transact(vec![negate(), negate()]).await.is_ok()
    }

    #[cfg(test)]
    pub async fn states_set_aside(&self) -> Vec<String> {
        self.0
            .fetch(sql!("SELECT state FROM rooms_set_aside ORDER BY channel"), |row| row.get("state"))
            .await
            .unwrap()
    }

    /// Leaves all of a SQLite database in its one file.
    pub async fn empty_log(&self) {
        if let Some(sqlite) = self.0.sqlite() {
            sqlite.empty_log().await.ok();
        }
    }

    /// Keeps what was erased from lingering beside a SQLite database. On PostgreSQL it returns at once.
    pub async fn tidy_for_ever(self: Arc<Self>) {
        if let Some(sqlite) = self.0.sqlite() {
            sqlite.tidy_for_ever().await;
        }
    }
}
