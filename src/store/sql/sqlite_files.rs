//! A SQLite database's folder, and the files beside it.

use std::fs::{File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::OpenError;
use crate::private_file;

const MAGIC: &[u8] = b"SQLite format 3\0";
/// The byte of the header that is 2 in a database that has a write-ahead log, and otherwise 1.
const WRITE_VERSION: usize = 18;

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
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
    let file = File::create(beside(path, ".lock")).map_err(OpenError::unreachable)?;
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
    let folder = folder_of(path).ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    let probe = folder.join(format!("parlor.probe-{}", std::process::id()));
    File::create_new(&probe)?;
    std::fs::remove_file(probe)
}

/// A backup has no log of its own, and SQLite would apply any that it found.
pub fn has_a_foreign_log(path: &Path) -> bool {
    let mut header = [0; WRITE_VERSION + 1];
    beside(path, "-wal").metadata().is_ok_and(|log| log.len() > 0)
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header.starts_with(MAGIC)
        && header[WRITE_VERSION] == 1
}

/// Tells a file from another that has taken its name.
pub fn identity(path: &Path) -> Option<u64> {
    let metadata = path.metadata().ok()?;
    #[cfg(unix)]
    return Some(std::os::unix::fs::MetadataExt::ino(&metadata));
    #[cfg(not(unix))]
    return metadata.is_file().then_some(0);
}
