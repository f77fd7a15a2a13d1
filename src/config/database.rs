//! Which database `DATABASE_URL` means. A slip in it must never open a new, empty one.

use std::path::{Path, PathBuf};

use url::Url;

use super::{ConfigError, DATABASE, Variables};
use crate::store::sql::{Connections, Location, copies, postgres_tls};

/// Signs of a comment, a stray quote, a variable, two lines run together, or a file that is not in UTF-8.
const SLIPS: [&str; 13] = ["#", ";", ",", "=", "\u{200b}", "\"", "'", "“", "”", "$", "%", " /", "\u{fffd}"];
/// Of the files that are kept beside a database.
const SUFFIXES: [&str; 4] = ["-wal", "-shm", "-journal", ".lock"];

pub(super) fn location(variables: &Variables) -> Result<Location, ConfigError> {
    let commented = variables.commented_database.as_deref().and_then(|url| url.parse().ok());
    if let Some(Location::Sqlite(path)) = commented
        && path.is_file()
    {
        return Ok(Location::Sqlite(path));
    }
    let allowed = "a file, as in sqlite://parlor.db, or postgres://user:password@host/database. In a password, write \
                   # as %23, / as %2F and ? as %3F. An sslmode is disable, prefer, require, verify-ca or verify-full";
    let given = variables.read(DATABASE, allowed, |url| url.parse().ok())?;
    match given.unwrap_or_else(|| Location::Sqlite("parlor.db".into())) {
        Location::Sqlite(path) => file(path).map(Location::Sqlite),
        Location::Postgres(options)
            if postgres_tls::checks_the_certificate(&options)
                && variables.get(DATABASE).is_some_and(lacks_its_certificate) =>
        {
            Err(ConfigError::Bad {
                name: DATABASE,
                allowed: "an address whose sslrootcert is a file that exists. In Docker, it must be inside the container",
            })
        }
        postgres => Ok(postgres),
    }
}

pub(super) fn connections(variables: &Variables) -> Result<Connections, ConfigError> {
    let given = variables.read("PARLOR_DATABASE_CONNECTIONS", "a whole number from 2 to 1000", |text| {
        Connections::new(text.parse().ok()?)
    })?;
    Ok(given.unwrap_or_default())
}

fn lacks_its_certificate(url: &str) -> bool {
    let Ok(parsed) = Url::parse(url) else { return false };
    let is_missing = |file: &str| file != "system" && !Path::new(file).exists();
    parsed.query_pairs().any(|(name, file)| name == "sslrootcert" && is_missing(&file))
}

fn file(path: PathBuf) -> Result<PathBuf, ConfigError> {
    let refuse = |allowed| Err(ConfigError::Bad { name: DATABASE, allowed });
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return refuse("a file and not a folder, as in sqlite://data/parlor.db");
    }
    if path.exists() {
        return Ok(path);
    }
    match commented_namesakes(&path).as_slice() {
        [only] => Ok(only.clone()),
        [] if has_a_slip(&path) => refuse(
            "a plain path, as in sqlite://data/parlor.db. Parlor expands no ~ or variable, and makes no file or folder \
             with # ; , = $ % or a quote in its name. Check too that .env is saved as UTF-8",
        ),
        [] => Ok(path),
        _ => Err(ConfigError::SeveralDatabases(path)),
    }
}

/// Looks only at the part that Parlor would have to create.
fn has_a_slip(path: &Path) -> bool {
    let existing = path.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new(""));
    let new = path.strip_prefix(existing).unwrap_or(path).to_string_lossy();
    new.starts_with('~') || new.contains(char::is_control) || SLIPS.iter().any(|slip| new.contains(slip))
}

/// Files like `parlor.db # scores`, which the first release made when Docker left a comment in the value.
pub(super) fn commented_namesakes(path: &Path) -> Vec<PathBuf> {
    let wanted = path.file_name().unwrap_or_default().to_string_lossy();
    let is_namesake = |name: &String| {
        let comment = name.strip_prefix(wanted.as_ref()).filter(|rest| rest.starts_with(char::is_whitespace));
        comment.is_some_and(|it| it.trim_start().starts_with('#'))
            && !SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
            && !copies::is_named_like_a_copy(name)
    };
    let entries = Path::new(".").join(path).with_file_name("").read_dir().into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(is_namesake).map(|name| path.with_file_name(name)).collect()
}
