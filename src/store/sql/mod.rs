//! The two databases, SQLite and PostgreSQL: opening them, running statements on them, and copying them.

pub mod backup;
pub mod copies;
pub mod driver;
mod location;
mod merging;
mod pool;
pub mod postgres;
pub mod postgres_tls;
pub mod restore;
mod schema;
pub mod sharing;
pub mod sqlite;
pub mod statement;

use std::fmt;

pub use location::Location;
pub use pool::Connections;

/// Why a database cannot be used. Each message is the rest of a sentence that begins with its name.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("is corrupt ({0}), and was left untouched. Restore a backup, or move it away to start afresh")]
    Corrupt(String),
    #[error("was written by a newer Parlor (schema {0}), and was left untouched. Upgrade Parlor")]
    Newer(i64),
    #[error("is in use by another Parlor. Stop that one, or set DATABASE_URL to another file")]
    InUse,
    #[error(
        "is in use by an older Parlor, and was left untouched. Stop all of its processes, then start this one"
    )]
    OlderStillRunning,
    #[error(
        "was copied over another database, whose -wal file is still beside it. Both were left untouched. Run \
         `parlor restore` on your original backup file. Or, if you copied both together, delete the .lock file"
    )]
    ForeignLog,
    #[error(
        "is behind a pooler in transaction mode, which would lose Parlor's locks. Use the pooler's session mode, or \
         the database's direct address"
    )]
    TransactionPooler,
    #[error(
        "refuses Parlor ({0}). Check the role, password and database in DATABASE_URL. The role must own the database, \
         and no other program's tables may be in it"
    )]
    Refused(String),
    #[error("has tables that belong to the role {0:?}. Put that role in DATABASE_URL")]
    NotOwner(String),
    #[error(
        "has not proved its name ({0}). If your provider gives you a certificate file, add ?sslrootcert=FILE to \
         DATABASE_URL (with & for ?, if it has one). On a network that you trust, add ?sslmode=require to accept any \
         certificate, or ?sslmode=disable if it has no TLS"
    )]
    Untrusted(String),
    #[error(
        "must be copied before it is upgraded, and was left untouched: {0}. Check that its disk has room"
    )]
    NoCopy(String),
    /// It may be starting.
    #[error(
        "does not answer ({0}). Check DATABASE_URL, and that PostgreSQL is running and has a connection free"
    )]
    NotReady(String),
    #[error("cannot be opened ({0}). Check DATABASE_URL, and that Parlor may write there")]
    Unreachable(String),
}

impl OpenError {
    fn unreachable(cause: impl fmt::Display) -> OpenError {
        OpenError::Unreachable(cause.to_string())
    }
}
