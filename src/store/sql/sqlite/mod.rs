//! SQLite: one writer, two readers, and the check that their file is still there.

pub mod files;
pub mod opening;
mod pool;
mod queries;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::Connection;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::OpenError;
use super::statement::Statement;
use crate::store::{StoreError, StoreResult};
use pool::{LONGEST_WAIT, Pool};
pub use queries::SqliteRow;

/// They never wait for the writer, nor it for them.
const READERS: usize = 2;

/// An open database file that no other Parlor can claim. It refuses all work while the file is gone.
pub struct Sqlite {
    files: Arc<OpenFiles>,
    readers: Pool,
    writer: Pool,
    /// One fewer than the readers, since some moves read too and must not wait behind slow reports.
    report_turns: Semaphore,
    /// Held to keep a second bot out. The system releases it however this one ends.
    _claim: Arc<File>,
}

/// The database and its log, as they were when they were opened.
struct OpenFiles([(PathBuf, Option<u64>); 2]);

impl OpenFiles {
    fn of(database: &Path) -> OpenFiles {
        let paths = [database.to_owned(), files::beside(database, "-wal")];
        OpenFiles(paths.map(|file| (file.clone(), files::identity(&file))))
    }

    /// Writes to a deleted file would succeed, and be lost at the next start.
    fn check_presence(&self) -> StoreResult<()> {
        let Some((gone, _)) = self.0.iter().find(|(file, known)| files::identity(file) != *known) else {
            return Ok(());
        };
        let gone = gone.display();
        Err(StoreError::Unavailable(format!(
            "{gone} is gone or was replaced. Put it back, or restart Parlor"
        )))
    }
}

impl Sqlite {
    pub async fn open(path: &Path) -> Result<Sqlite, OpenError> {
        let claim = Arc::new(files::claim(path)?);
        let file = path.to_owned();
        let lock = Arc::clone(&claim);
        let writer = Pool::open(1, "writes", move || opening::writer(&file, &lock)).await?;
        let file = path.to_owned();
        let readers = Pool::open(READERS, "reads", move || opening::read_only(&file)).await?;
        let report_turns = Semaphore::new(READERS - 1);
        Ok(Sqlite { files: Arc::new(OpenFiles::of(path)), readers, writer, report_turns, _claim: claim })
    }

    pub async fn turn_to_report(&self) -> StoreResult<SemaphorePermit<'_>> {
        let turn = timeout(LONGEST_WAIT, self.report_turns.acquire()).await.ok().and_then(Result::ok);
        turn.ok_or_else(|| StoreError::Unavailable("too many reports are waiting".to_owned()))
    }

    pub async fn transact(&self, statements: Vec<Statement>) -> StoreResult<()> {
        self.write(move |writer| queries::transact(writer, &statements)).await
    }

    pub async fn fetch(&self, statement: Statement) -> StoreResult<Vec<SqliteRow>> {
        let files = Arc::clone(&self.files);
        let read = move |reader: &mut Connection| {
            files.check_presence()?;
            queries::fetch(reader, &statement)
        };
        self.readers.lend(read).await
    }

    pub async fn checkpoint(&self) {
        self.write(|writer| Ok(writer.pragma_update(None, "wal_checkpoint", "truncate")?)).await.ok();
    }

    async fn write(
        &self,
        work: impl FnOnce(&mut Connection) -> StoreResult<()> + Send + 'static,
    ) -> StoreResult<()> {
        let files = Arc::clone(&self.files);
        let write = move |writer: &mut Connection| {
            if let Err(error) = files.check_presence() {
                // A deleted log can still be read while it is open, and holds moves that were confirmed.
                writer.pragma_update(None, "wal_checkpoint", "passive").ok();
                return Err(error);
            }
            work(writer)?;
            // The file may have gone while the write waited for it.
            files.check_presence()
        };
        self.writer.lend(write).await
    }
}
