//! A SQLite database's folder, and the files beside it.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::basics::private_file::{self, folder_of};
use crate::store::sql::OpenError;
use crate::store::{StoreError, StoreResult};

const MAGIC: &[u8] = b"SQLite format 3\0";
/// The byte of the header that is 2 in a database that has a write-ahead log, and otherwise 1.
const WRITE_VERSION: usize = 18;
const USER_VERSION: Range<usize> = 60..64;

pub fn nearest_existing(path: &Path) -> &Path {
    path.ancestors().find(|it| it.exists()).unwrap_or(Path::new("."))
}

/// Follows links, as SQLite does for its own files.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// Makes its folder if need be, and keeps every other Parlor out for as long as the result is held.
pub fn claim(path: &Path) -> Result<File, OpenError> {
    let folder = folder_of(path);
    private_file::create_folder(folder).map_err(|error| {
        OpenError::unreachable(format_args!("the folder {folder:?} cannot be made: {error}"))
    })?;
    let file = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(beside(path, ".lock"))
        .map_err(OpenError::unreachable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(OpenError::unreachable(error)),
    }
}

/// The folder must be writable too, for the log. Where it has yet to be made, the nearest one that exists must be.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if path.exists() {
        File::options().write(true).open(path)?;
    }
    let probe = nearest_existing(folder_of(path)).join(format!("parlor.probe-{}", std::process::id()));
    File::create_new(&probe)?;
    std::fs::remove_file(probe)
}

/// Whether another file was copied over the database, whose log SQLite would then apply to it.
pub fn has_a_foreign_log(path: &Path) -> bool {
    let mut header = [0; USER_VERSION.end];
    let has_both = beside(path, "-wal").metadata().is_ok_and(|log| log.len() > 0)
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header.starts_with(MAGIC);
    let mark = std::fs::read(beside(path, ".lock")).unwrap_or_default();
    // What `parlor backup` makes has no log of its own, and a plain copy has the mark of an earlier run.
    has_both
        && (header[WRITE_VERSION] == 1 || mark.len() == USER_VERSION.len() && mark != header[USER_VERSION])
}

/// Notes in the lock file which `user_version` the database file has, or that this is not known.
pub fn write_mark(mut lock: &File, mark: Option<i32>) -> io::Result<()> {
    lock.set_len(0)?;
    if let Some(mark) = mark {
        lock.write_all(&mark.to_be_bytes())?;
    }
    lock.sync_all()
}

/// The database and its log, as they were when they were opened.
pub struct OpenFiles([(PathBuf, Option<u64>); 2]);

impl OpenFiles {
    pub fn of(database: &Path) -> OpenFiles {
        let paths = [database.to_owned(), beside(database, "-wal")];
        OpenFiles(paths.map(|file| (file.clone(), identity(&file))))
    }

    /// Writes to a deleted file would succeed, and be lost at the next start.
    pub fn check_presence(&self) -> StoreResult<()> {
        let Some((gone, _)) = self.0.iter().find(|(file, known)| identity(file) != *known) else {
            return Ok(());
        };
        let gone = gone.display();
        Err(StoreError::Unavailable(format!(
            "{gone} is gone or was replaced. Put it back, or restart Parlor"
        )))
    }
}

/// Tells a file from another that has taken its name.
fn identity(path: &Path) -> Option<u64> {
    let metadata = path.metadata().ok()?;
    #[cfg(unix)]
    return Some(std::os::unix::fs::MetadataExt::ino(&metadata));
    #[cfg(not(unix))]
    return metadata.is_file().then_some(0);
}
