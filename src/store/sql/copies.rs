//! The copies that Parlor keeps beside a SQLite database, so that an upgrade or a restore can be undone.
//!
//! `/privacy forget` does not reach them, so they are deleted after a week.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::backup::{self, BackupError};
use super::sqlite::files::beside;
use crate::basics::private_file::{self, folder_of};
use crate::basics::time::DAY;

/// Each follows the database's name, and comes before a number.
const BEFORE_RESTORE: &str = ".before-restore-";
const BEFORE_UPGRADE: &str = ".before-upgrade-";
/// A copy that is not whole yet.
const DRAFT: &str = ".draft";
/// Each of a database's files. The log goes first, so that it never meets another database.
const SUFFIXES: [&str; 4] = ["-wal", "-shm", "-journal", ""];
const KEPT_FOR: Duration = DAY.saturating_mul(7);
const FIRST_SCHEMA_WITH_EXPIRY: i64 = 12;

/// Whether a file's name is that of one of these copies, of any database.
pub fn is_named_like_a_copy(name: &str) -> bool {
    name.contains(BEFORE_RESTORE) || name.contains(BEFORE_UPGRADE) || name.ends_with(DRAFT)
}

/// Copies `source` to a file beside `database`, which the caller then renames.
pub(super) fn draft(source: &rusqlite::Connection, database: &Path) -> Result<PathBuf, BackupError> {
    let draft = beside(database, DRAFT);
    // An earlier attempt may have been cut short.
    fs::remove_file(&draft).ok();
    backup::into_file(source, &draft).map(|()| draft)
}

/// It is named for its schema's version, so a start that fails again and again makes only one.
pub(super) fn keep_before_upgrade(
    source: &rusqlite::Connection,
    database: &Path,
    version: i64,
) -> Result<PathBuf, BackupError> {
    let draft = draft(source, database)?;
    let copy = beside(database, &format!("{BEFORE_UPGRADE}{version}"));
    let unnamed = |error| BackupError::Create(copy.display().to_string(), error);
    remove(&copy)
        .and_then(|()| fs::rename(draft, &copy))
        .and_then(|()| private_file::sync_name(&copy))
        .map_err(unnamed)?;
    // An older Parlor kept its copies for good, so their host gets a whole week to move them.
    for older in all(database).iter().filter(|_| version < FIRST_SCHEMA_WITH_EXPIRY) {
        start_its_week(older).ok();
    }
    Ok(copy)
}

/// Moves the database out of the way, as one file. If it is too damaged for that, its files keep their suffixes.
pub(super) fn keep_before_restore(database: &Path) -> io::Result<PathBuf> {
    // SQLite would delete the log of an empty file.
    if database.metadata().is_ok_and(|file| file.len() > 0) {
        let merge_log =
            |old: rusqlite::Connection| old.pragma(None, "wal_checkpoint", "truncate", |_| Ok(()));
        rusqlite::Connection::open(database).and_then(merge_log).ok();
    }
    let name = |number: u32, suffix: &str| beside(database, &format!("{BEFORE_RESTORE}{number}{suffix}"));
    let is_free = |number: &u32| SUFFIXES.iter().all(|suffix| !name(*number, suffix).exists());
    let number = (1..).find(is_free).unwrap_or_default();
    for suffix in SUFFIXES.into_iter().filter(|suffix| beside(database, suffix).exists()) {
        start_its_week(&beside(database, suffix))?;
        fs::rename(beside(database, suffix), name(number, suffix))?;
    }
    Ok(name(number, ""))
}

/// When the last of them will be deleted, if there is any.
pub fn kept_until(database: &Path) -> Option<SystemTime> {
    all(database).iter().filter_map(|copy| expiry(copy)).max()
}

pub(super) fn remove_expired(database: &Path) {
    for copy in
        all(database).into_iter().filter(|copy| expiry(copy).is_some_and(|at| at <= SystemTime::now()))
    {
        match remove(&copy) {
            Ok(()) => tracing::info!("deleted {copy:?}, which was a week old"),
            Err(error) => tracing::warn!("{copy:?} is a week old, and cannot be deleted: {error}"),
        }
    }
}

/// With their logs. Only names that Parlor gives, so that a host's own files are never touched.
fn all(database: &Path) -> Vec<PathBuf> {
    let database = beside(database, "");
    let name = database.file_name().unwrap_or_default().to_string_lossy();
    let is_numbered = |rest: &str, kind: &str| {
        let number = SUFFIXES.iter().find_map(|suffix| rest.strip_prefix(kind)?.strip_suffix(suffix));
        number.is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let is_copy = |file: &PathBuf| {
        let rest = file.file_name().and_then(|it| it.to_str()?.strip_prefix(&*name));
        rest.is_some_and(|rest| {
            rest == DRAFT || is_numbered(rest, BEFORE_RESTORE) || is_numbered(rest, BEFORE_UPGRADE)
        })
    };
    folder_of(&database)
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(is_copy)
        .collect()
}

fn start_its_week(file: &Path) -> io::Result<()> {
    File::options().write(true).open(file)?.set_modified(SystemTime::now())
}

fn expiry(copy: &Path) -> Option<SystemTime> {
    copy.metadata().ok()?.modified().ok()?.checked_add(KEPT_FOR)
}

fn remove(copy: &Path) -> io::Result<()> {
    let files = SUFFIXES.map(|suffix| {
        copy.with_file_name(format!("{}{suffix}", copy.file_name().unwrap_or_default().display()))
    });
    files.iter().filter(|file| file.exists()).try_for_each(fs::remove_file)
}
