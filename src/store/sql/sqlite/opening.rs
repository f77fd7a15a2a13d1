//! Checks a SQLite database before it is used, and brings it up to date.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::files::{self, beside};
use crate::basics::private_file;
use crate::store::sql::{OpenError, copies, schema};

/// For each connection. Live games are in memory already, and the system caches the file too.
const CACHED_PAGES: u32 = 100;
const CACHED_STATEMENTS: usize = 100;
/// How long to wait for another writer's lock.
pub const LOCK_WAIT: Duration = Duration::from_secs(1);

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> OpenError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                OpenError::Corrupt(error.to_string())
            }
            _ => OpenError::unreachable(error),
        }
    }
}

fn connect(path: &Path, access: OpenFlags) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(LOCK_WAIT)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    connection.pragma_update(None, "cache_size", CACHED_PAGES)?;
    Ok(connection)
}

pub fn read_only(path: &Path) -> Result<Connection, OpenError> {
    Ok(connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

/// Returns the schema's version, without writing a byte to the database.
pub fn inspect(path: &Path) -> Result<i64, OpenError> {
    if !path.exists() {
        return Ok(0);
    }
    if files::has_a_foreign_log(path) {
        return Err(OpenError::ForeignLog);
    }
    let connection = read_only(path)?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(OpenError::Corrupt(verdict.replace('\n', " ")));
    }
    if !connection.table_exists(None, "schema_version")? {
        return Ok(0);
    }
    let version = read_version(&connection)?;
    schema::migrations_after(version).map(|_| version)
}

/// Creates or migrates the database that `lock` has claimed.
pub fn writer(path: &Path, lock: &File) -> Result<Connection, OpenError> {
    let version = inspect(path)?;
    files::write_mark(lock, None).map_err(OpenError::unreachable)?;
    if !path.exists() {
        private_file::create(path).map_err(OpenError::unreachable)?;
        // With its whole path, since a start in the wrong folder looks like a loss of every record.
        tracing::info!("made a new, empty database at {:?}", beside(path, ""));
    }
    let mut writer = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let is_an_upgrade = version > 0 && !schema::migrations_after(version)?.is_empty();
    if is_an_upgrade {
        let copy = copies::keep_before_upgrade(&writer, path, version)
            .map_err(|error| OpenError::NoCopy(error.to_string()))?;
        tracing::info!("upgrading the database. To go back, restore {copy:?}, which is kept for seven days");
    }
    for (name, value) in [
        ("journal_mode", "wal"),
        // Each commit reaches the disk, and on macOS gets past the drive's cache too.
        ("synchronous", "full"),
        ("fullfsync", "on"),
        ("foreign_keys", "on"),
        // Zeroes freed pages, which would keep erased names.
        ("secure_delete", "on"),
    ] {
        // `pragma_update` stops at the first row, and would miss a failure to commit the change.
        writer.pragma(None, name, value, |_| Ok(()))?;
    }
    if is_an_upgrade {
        // Drops whatever deleted rows the earlier release left in the file.
        writer.execute_batch("VACUUM")?;
    }
    migrate(&mut writer, version)?;
    mark_as_this_runs(&writer, lock)?;
    // SQLite opens its log only when the database is first read.
    read_version(&writer)?;
    Ok(writer)
}

pub fn migrate(writer: &mut Connection, version: i64) -> Result<(), OpenError> {
    for migration in schema::migrations_after(version)? {
        let transaction = writer.transaction()?;
        transaction.execute_batch(&in_own_dialect(migration))?;
        transaction.commit()?;
    }
    Ok(())
}

fn read_version(connection: &Connection) -> rusqlite::Result<i64> {
    connection.query_row(schema::READ_VERSION, [], |row| row.get(0))
}

/// Lets SQLite keep each table in its key's own tree, which saves a page on every write.
fn in_own_dialect(migration: &str) -> String {
    migration
        .replace("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY")
        .replace("/* WITHOUT ROWID */", "WITHOUT ROWID")
}

/// Lets the next start tell this file from a copy that was made before this run.
fn mark_as_this_runs(writer: &Connection, lock: &File) -> rusqlite::Result<()> {
    let earlier: i32 = writer.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let mark = earlier.wrapping_add(1);
    // A locked or full database still starts, unmarked.
    let is_in_the_file = writer.pragma_update(None, "user_version", mark).is_ok()
        && writer.query_row("PRAGMA wal_checkpoint(FULL)", [], |row| row.get("busy")) == Ok(0);
    files::write_mark(lock, is_in_the_file.then_some(mark)).ok();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_writer_syncs_its_log_at_every_commit() {
        const FULL: i64 = 2;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("parlor.db");
        let writer = writer(&path, &files::claim(&path).unwrap()).unwrap();
        let setting = |name| writer.pragma_query_value(None, name, |row| row.get::<_, i64>(0)).unwrap();
        assert_eq!([setting("synchronous"), setting("fullfsync")], [FULL, 1]);
    }
}
