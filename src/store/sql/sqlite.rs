//! SQLite: one writer, a few readers, and the checks that keep the file safe.

use std::fs::File;
use std::path::{Path, PathBuf};

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row, SqliteConnection, SqlitePool};
use tokio::sync::{Mutex, MutexGuard};

use super::driver::PATIENCE;
use super::sqlite_files::{self, beside, claim, identity};
use super::{OpenError, schema};
use crate::private_file;
use crate::store::{StoreError, StoreResult};

/// Reads never wait for the writer, so a slow query delays no move.
const READERS: u32 = 4;
/// For each connection. Live games are in memory already, and the system caches the file too.
const CACHED_PAGES: u32 = 200;
/// SQLITE_CORRUPT and SQLITE_NOTADB.
const CORRUPTION_CODES: [u32; 2] = [11, 26];

/// An open database file that no other Parlor can claim. It refuses all work while the file is gone.
pub struct Sqlite {
    /// The database and its log, as they were when they were opened.
    files: [(PathBuf, Option<u64>); 2],
    writer: Mutex<SqliteConnection>,
    readers: SqlitePool,
    /// Held to keep a second bot out. The system releases it however this one ends.
    _claim: File,
}

/// Refuses in-memory databases, which would lose every game at a restart.
pub fn path_in(url: &str) -> Option<PathBuf> {
    let is_in_memory = url.contains(":memory:") || url.contains("mode=memory");
    let path = url.parse::<SqliteConnectOptions>().ok()?.get_filename().to_owned();
    (!is_in_memory && path.file_name().is_some()).then_some(path)
}

fn options(path: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(PATIENCE);
    options.pragma("cache_size", CACHED_PAGES.to_string()).disable_statement_logging()
}

pub async fn read_only(path: &Path) -> Result<SqliteConnection, OpenError> {
    options(path).read_only(true).connect().await.map_err(classify)
}

fn classify(error: sqlx::Error) -> OpenError {
    let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
    match error.as_database_error() {
        Some(cause) if code.is_some_and(|code| CORRUPTION_CODES.contains(&(code & 0xff))) => {
            OpenError::Corrupt(cause.message().to_owned())
        }
        _ => OpenError::unreachable(error),
    }
}

/// Returns the schema's version, without writing a byte to the database.
pub async fn inspect(path: &Path) -> Result<i64, OpenError> {
    if !path.exists() {
        return Ok(0);
    }
    if sqlite_files::has_a_foreign_log(path) {
        return Err(OpenError::ForeignLog);
    }
    let mut connection = read_only(path).await?;
    let version = check(&mut connection).await;
    connection.close().await.map_err(classify)?;
    version
}

async fn check(connection: &mut SqliteConnection) -> Result<i64, OpenError> {
    let verdict: String =
        sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut *connection).await.map_err(classify)?;
    if verdict != "ok" {
        return Err(OpenError::Corrupt(verdict.replace('\n', " ")));
    }
    let is_set_up = sqlx::query("SELECT 1 FROM sqlite_schema WHERE name = 'schema_version'");
    if is_set_up.fetch_optional(&mut *connection).await.map_err(classify)?.is_none() {
        return Ok(0);
    }
    let version = sqlx::query_scalar(schema::READ_VERSION).fetch_one(connection).await.map_err(classify)?;
    schema::migrations_after(version).map(|_| version)
}

/// Lets SQLite keep each table in its key's own tree, which saves a page on every write.
fn in_own_dialect(migration: &str) -> String {
    migration
        .replace("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY")
        .replace("/* WITHOUT ROWID */", "WITHOUT ROWID")
}

/// Lets the next start tell this file from a copy that was made before this run.
async fn mark_as_this_runs(writer: &mut SqliteConnection, lock: &File) -> Result<(), OpenError> {
    let earlier: i32 =
        sqlx::query_scalar("PRAGMA user_version").fetch_one(&mut *writer).await.map_err(classify)?;
    let mark = earlier.wrapping_add(1);
    let statements = AssertSqlSafe(format!("PRAGMA user_version = {mark}; PRAGMA wal_checkpoint(FULL)"));
    // A locked or full database still starts, unmarked.
    let checkpoint = sqlx::raw_sql(statements).fetch_all(writer).await.unwrap_or_default();
    let is_in_the_file =
        checkpoint.last().is_some_and(|row| row.try_get("busy").is_ok_and(|busy: i64| busy == 0));
    sqlite_files::write_mark(lock, is_in_the_file.then_some(mark)).ok();
    Ok(())
}

impl Sqlite {
    pub async fn open(path: &Path) -> Result<Sqlite, OpenError> {
        let lock = claim(path)?;
        let version = inspect(path).await?;
        sqlite_files::write_mark(&lock, None).map_err(OpenError::unreachable)?;
        if !path.exists() {
            private_file::create(path).map_err(OpenError::unreachable)?;
            // With its whole path, since a start in the wrong folder looks like a loss of every record.
            tracing::info!("made a new, empty database at {:?}", beside(path, ""));
        }
        // A commit survives any crash of the process. Only a power cut can lose the last few.
        let writing =
            options(path).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Normal);
        let mut writer = writing.pragma("secure_delete", "fast").connect().await.map_err(classify)?;
        for migration in schema::migrations_after(version)? {
            let mut transaction = writer.begin().await.map_err(classify)?;
            sqlx::raw_sql(AssertSqlSafe(in_own_dialect(migration)))
                .execute(&mut *transaction)
                .await
                .map_err(classify)?;
            transaction.commit().await.map_err(classify)?;
        }
        mark_as_this_runs(&mut writer, &lock).await?;
        // SQLite opens its log only when the database is first read.
        sqlx::query(schema::READ_VERSION).execute(&mut writer).await.map_err(classify)?;
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(PATIENCE * 5)
            .test_before_acquire(false)
            .connect_lazy_with(options(path).read_only(true));
        Ok(Sqlite {
            files: [path.to_owned(), beside(path, "-wal")].map(|file| (file.clone(), identity(&file))),
            writer: Mutex::new(writer),
            readers,
            _claim: lock,
        })
    }

    /// Writes to a deleted file would succeed, and be lost at the next start.
    pub fn check_presence(&self) -> StoreResult<()> {
        let Some((gone, _)) = self.files.iter().find(|(file, known)| identity(file) != *known) else {
            return Ok(());
        };
        let gone = gone.display();
        Err(StoreError::Unavailable(format!(
            "{gone} is gone or was replaced. Put it back, or restart Parlor"
        )))
    }

    /// The wait is bounded, so that a locked database refuses moves and does not queue them.
    pub async fn writer(&self) -> StoreResult<MutexGuard<'_, SqliteConnection>> {
        let writer = tokio::time::timeout(PATIENCE * 5, self.writer.lock()).await;
        let mut writer =
            writer.map_err(|_| StoreError::Unavailable("too many writes are waiting".to_owned()))?;
        if let Err(error) = self.check_presence() {
            // A deleted log can still be read while it is open, and holds moves that were confirmed.
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&mut *writer).await.ok();
            return Err(error);
        }
        Ok(writer)
    }

    pub fn readers(&self) -> StoreResult<&SqlitePool> {
        self.check_presence().map(|()| &self.readers)
    }

    pub async fn checkpoint(&self) {
        if let Ok(mut writer) = self.writer().await {
            sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut *writer).await.ok();
        }
    }
}
