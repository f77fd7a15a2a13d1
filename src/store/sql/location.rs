//! Where a database is, as `DATABASE_URL` gives it.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use url::{Url, form_urlencoded};

use super::postgres_tls;

/// libpq's word for the usual authorities, which sqlx has bundled, and would take for a file.
const SYSTEM_AUTHORITIES: (&str, &str) = ("sslrootcert", "system");

/// A SQLite file or a PostgreSQL database, not yet opened. It is displayed without its password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

/// The text names neither a SQLite file nor a PostgreSQL database. It is not kept, as it may hold a password.
#[derive(Debug)]
pub struct NotADatabaseUrl;

impl FromStr for Location {
    type Err = NotADatabaseUrl;

    fn from_str(url: &str) -> Result<Location, NotADatabaseUrl> {
        match url.split_once(':').ok_or(NotADatabaseUrl)? {
            ("sqlite", _) => sqlite_path(url).map(Location::Sqlite).ok_or(NotADatabaseUrl),
            ("postgres" | "postgresql", _) => {
                postgres_options(url).map(Box::new).map(Location::Postgres).ok_or(NotADatabaseUrl)
            }
            _ => Err(NotADatabaseUrl),
        }
    }
}

/// Refuses in-memory databases, which would lose every game at a restart. SQLite's other parameters are
/// accepted and have no effect, since Parlor decides how its file is opened.
fn sqlite_path(url: &str) -> Option<PathBuf> {
    let rest = url.trim_start_matches("sqlite://").trim_start_matches("sqlite:");
    let (path, parameters) = rest.split_once('?').unwrap_or((rest, ""));
    let are_known = form_urlencoded::parse(parameters.as_bytes()).all(|(name, value)| {
        matches!(
            (&*name, &*value),
            ("mode", "ro" | "rw" | "rwc")
                | ("cache", "private" | "shared")
                | ("immutable", "true" | "false" | "1" | "0")
                | ("vfs", _)
        )
    });
    let path = percent_decode_str(path).decode_utf8().ok().filter(|path| !path.contains(":memory:"))?;
    Some(PathBuf::from(&*path)).filter(|path| are_known && path.file_name().is_some())
}

fn postgres_options(text: &str) -> Option<PgConnectOptions> {
    let mut url = Url::parse(text).ok()?;
    let (system, others): (Vec<(String, String)>, Vec<_>) = url
        .query_pairs()
        .into_owned()
        .partition(|(name, value)| (name.as_str(), value.as_str()) == SYSTEM_AUTHORITIES);
    if !system.is_empty() {
        url.query_pairs_mut().clear().extend_pairs(&others).append_pair("sslmode", "verify-full");
    }
    // A bare #, / or ? has cut the password short, and part of it would be taken for the host.
    let is_cut_short = url.username().is_empty()
        && url.has_host()
        && (url.path().contains('@')
            || others.iter().any(|(name, _)| name.contains('@'))
            || url.fragment().is_some_and(|it| it.contains('@')));
    // PgBouncer refuses this parameter, which matters only to floats that are sent as text.
    let options = PgConnectOptions::from_url(&url).ok().filter(|_| !is_cut_short)?.extra_float_digits(None);
    Some(postgres_tls::with_safe_mode(options, &url))
}

/// Gives a whole path, so that the wrong folder shows, and leaves out a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Sqlite(path) => std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f),
            Location::Postgres(options) => {
                let database = options.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{database}", options.get_host(), options.get_port())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sqlite_address_names_a_file() {
        for (url, path) in [
            ("sqlite:parlor.db", Some("parlor.db")),
            ("sqlite://data/parlor.db", Some("data/parlor.db")),
            ("sqlite:///data/my%20games%3F.db", Some("/data/my games?.db")),
            ("sqlite://parlor.db?mode=rwc&cache=shared&immutable=0&vfs=unix", Some("parlor.db")),
            ("sqlite://parlor.db?mode=memory", None),
            ("sqlite://parlor.db?mdoe=rwc", None),
            ("sqlite::memory:", None),
            ("sqlite:%3Amemory%3A", None),
            ("sqlite://%ff.db", None),
            ("sqlite://", None),
        ] {
            assert_eq!(sqlite_path(url), path.map(PathBuf::from), "{url}");
        }
    }
}
