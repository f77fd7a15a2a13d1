//! Puts a backup in a SQLite database's place, and keeps what was there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::backup::BackupError;
use super::sqlite::files::{beside, claim, nearest_existing};
use super::sqlite::opening;
use super::{Location, OpenError, copies};
use crate::basics::private_file::{give_to_owner_of, sync_name};

/// Why a backup was not put in place, worded for the operator. The old database is never deleted.
#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("DATABASE_URL is a PostgreSQL database. Restore it with pg_restore")]
    NotSqlite,
    #[error("{0} cannot be read: {1}")]
    Unreadable(PathBuf, io::Error),
    #[error("{0} cannot be opened ({1}). Copy it to a folder where Parlor may write, and try again")]
    Unopened(PathBuf, String),
    #[error("{0} is not a Parlor database, or is corrupt or compressed. Nothing was changed")]
    NotABackup(PathBuf),
    #[error("{0} is the database itself. Name a backup of it")]
    Itself(PathBuf),
    #[error("Parlor is running on {0}. Stop it, and then restore")]
    Running(PathBuf),
    #[error("nothing was changed, because {0} {1}")]
    Open(PathBuf, OpenError),
    #[error(transparent)]
    Copy(#[from] BackupError),
    #[error("the backup could not be put in place: {0}. No database was deleted")]
    Files(#[from] io::Error),
}

/// Returns where the old database is now, if there was one.
pub fn restore(backup: &Path, target: &Location) -> Result<Option<PathBuf>, RestoreError> {
    let Location::Sqlite(target) = target else { return Err(RestoreError::NotSqlite) };
    let database = beside(target, "");
    check(backup, &database)?;
    let existing = nearest_existing(&database);
    let model = existing.metadata()?;
    let _claim = claim(&database).map_err(|error| match error {
        OpenError::InUse => RestoreError::Running(target.clone()),
        error => RestoreError::Open(target.clone(), error),
    })?;
    for folder in
        database.ancestors().skip(1).take_while(|it| model.is_dir() && *it != existing && it.exists())
    {
        give_to_owner_of(&model, folder)?;
    }
    give_to_owner_of(&model, &beside(&database, ".lock"))?;
    // By way of SQLite, so that a log beside the backup is copied too.
    let source = opening::read_only(backup).map_err(|error| RestoreError::Open(backup.to_owned(), error))?;
    let draft = copies::draft(&source, &database)?;
    give_to_owner_of(&model, &draft)?;
    if model.is_file() {
        fs::set_permissions(&draft, model.permissions())?;
    }
    let old = copies::keep_before_restore(&database)?;
    fs::rename(draft, &database)?;
    sync_name(&database)?;
    Ok(model.is_file().then_some(old))
}

fn check(backup: &Path, database: &Path) -> Result<(), RestoreError> {
    let name = backup.to_owned();
    if let Err(error) = fs::File::open(backup) {
        return Err(RestoreError::Unreadable(name, error));
    }
    if beside(backup, "") == database {
        return Err(RestoreError::Itself(name));
    }
    match opening::inspect(backup) {
        Ok(0) | Err(OpenError::Corrupt(_)) => Err(RestoreError::NotABackup(name)),
        Ok(_) => Ok(()),
        Err(OpenError::Unreachable(cause)) => Err(RestoreError::Unopened(name, cause)),
        Err(error) => Err(RestoreError::Open(name, error)),
    }
}
