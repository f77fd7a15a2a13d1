//! Where a database is, as `DATABASE_URL` gives it.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::postgres::PgConnectOptions;

use super::sqlite;

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

#[derive(Debug)]
pub struct NotADatabaseUrl;

impl FromStr for Location {
    type Err = NotADatabaseUrl;

    fn from_str(url: &str) -> Result<Location, NotADatabaseUrl> {
        match url.split_once(':').ok_or(NotADatabaseUrl)? {
            ("sqlite", _) => sqlite::path_in(url).map(Location::Sqlite).ok_or(NotADatabaseUrl),
            ("postgres" | "postgresql", _) => {
                url.parse().map(Box::new).map(Location::Postgres).or(Err(NotADatabaseUrl))
            }
            _ => Err(NotADatabaseUrl),
        }
    }
}

/// Leaves out the password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Sqlite(path) => path.display().fmt(f),
            Location::Postgres(options) => {
                let database = options.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{database}", options.get_host(), options.get_port())
            }
        }
    }
}
