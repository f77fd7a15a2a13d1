//! SQLite: one writer and two readers, each on a thread of its own.

pub mod files;
pub mod opening;
mod pool;
pub mod queries;
mod writer;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::{Notify, Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::OpenError;
use super::statement::{Row, Statement};
use crate::store::{StoreError, StoreResult};
use files::OpenFiles;
use pool::{LONGEST_WAIT, Worker, Workers};
pub use queries::SqliteRow;
use writer::{Write, Writer};

/// They never wait for the writer, nor it for them.
const READERS: usize = 2;
const BETWEEN_TIDYINGS: Duration = Duration::from_secs(60 * 60);
const WHILE_THE_LOG_IS_HELD: Duration = Duration::from_secs(2);

/// An open database file that no other Parlor can claim. It refuses all work while the file is gone.
pub struct Sqlite {
    pub path: PathBuf,
    readers: Workers<Reader>,
    writer: Workers<Writer>,
    /// One fewer than the readers, since some moves read too and must not wait behind slow reports.
    report_turns: Semaphore,
    /// The log holds what was erased, and could not be emptied.
    tidying_wanted: Notify,
    /// Held to keep a second bot out. The system releases it however this one ends.
    _claim: Arc<File>,
}

struct Reader {
    connection: Connection,
    files: OpenFiles,
}

impl Worker for Reader {
    type Request = Vec<Statement>;
    type Reply = Vec<Vec<Row>>;

    const WORK: &str = "reads";
    const MOST_AT_ONCE: usize = 1;

    fn serve(&mut self, requests: Vec<Vec<Statement>>) -> StoreResult<Vec<StoreResult<Vec<Vec<Row>>>>> {
        self.files.check_presence()?;
        Ok(requests.iter().map(|request| queries::fetch_together(&self.connection, request)).collect())
    }
}

impl Sqlite {
    pub async fn open(path: &Path) -> Result<Sqlite, OpenError> {
        let claim = Arc::new(files::claim(path)?);
        let file = path.to_owned();
        let lock = Arc::clone(&claim);
        let connect =
            move || Ok(Writer { connection: opening::writer(&file, &lock)?, files: OpenFiles::of(&file) });
        let writer = Workers::open(1, connect).await?;
        let file = path.to_owned();
        let connect =
            move || Ok(Reader { connection: opening::read_only(&file)?, files: OpenFiles::of(&file) });
        Ok(Sqlite {
            path: path.to_owned(),
            readers: Workers::open(READERS, connect).await?,
            writer,
            report_turns: Semaphore::new(READERS - 1),
            tidying_wanted: Notify::new(),
            _claim: claim,
        })
    }

    pub async fn turn_to_report(&self) -> StoreResult<SemaphorePermit<'_>> {
        let turn = timeout(LONGEST_WAIT, self.report_turns.acquire()).await.ok().and_then(Result::ok);
        turn.ok_or_else(|| StoreError::Unavailable("too many reports are waiting".to_owned()))
    }

    pub async fn transact(&self, statements: Vec<Statement>) -> StoreResult<()> {
        self.writer.ask(Write::Transaction(statements)).await
    }

    pub async fn fetch(&self, queries: Vec<Statement>) -> StoreResult<Vec<Vec<Row>>> {
        self.readers.ask(queries).await
    }

    pub async fn empty_log(&self) -> StoreResult<()> {
        self.writer.ask(Write::EmptyLog).await
    }

    /// Takes deleted rows out of the file and its log: now, or as soon as no backup is reading them.
    pub async fn wipe_deleted_rows(&self) {
        self.writer.ask(Write::Rewrite).await.ok();
        if self.empty_log().await.is_err() {
            self.tidying_wanted.notify_one();
        }
    }

    /// Removes what must not outlast an erasure: the log, and Parlor's own copies once they are old enough.
    pub async fn tidy_for_ever(&self) {
        loop {
            super::copies::remove_expired(&self.path);
            let pause = self.empty_log().await.map_or(WHILE_THE_LOG_IS_HELD, |()| BETWEEN_TIDYINGS);
            timeout(pause, self.tidying_wanted.notified()).await.ok();
        }
    }
}
