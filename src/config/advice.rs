//! What looks like a slip in the set-up, though it stops nothing by itself.

use std::path::Path;

use super::variables::USUAL_FILE;
use super::{DATABASE, TOKEN, Variables, database, env_file};
use crate::store::sql::Location;

pub(super) const KNOWN: [&str; 15] = [
    TOKEN,
    DATABASE,
    "DISCORD_API_URL",
    "PARLOR_DATABASE_CONNECTIONS",
    "PARLOR_GLOBAL_LIMIT",
    "PARLOR_HTTP_ADDR",
    "PARLOR_MAX_GAMES",
    "PARLOR_NEEDS_VOLUME",
    "PARLOR_PACE_MS",
    "PARLOR_SHARDS",
    "PARLOR_SUPPORT_URL",
    "PARLOR_TURN_SECONDS",
    "PORT",
    "RUST_LOG",
    "SSL_CERT_FILE",
];
/// As other bots' guides have them.
const OTHER_NAMES: [(&str, &str); 8] = [
    ("TOKEN", TOKEN),
    ("BOT_TOKEN", TOKEN),
    ("DISCORD_BOT_TOKEN", TOKEN),
    ("CLIENT_TOKEN", TOKEN),
    ("DB_URL", DATABASE),
    ("DB_PATH", DATABASE),
    ("DATABASE_URI", DATABASE),
    ("POSTGRES_URL", DATABASE),
];
/// What Notepad, TextEdit and other projects' habits make of `.env`.
const OTHER_FILES: [&str; 8] =
    [".env.txt", "env", "env.txt", ".env.rtf", ".env.env", ".env.local", "parlor.env", ".env.example"];
const LIKENESS_OF_A_MISSPELLING: f64 = 0.85;

/// Each is a sentence, and quotes no value.
pub fn on_settings(variables: &Variables) -> Vec<String> {
    let unknown = variables.names().filter(|name| !KNOWN.contains(name));
    let names = unknown.filter_map(|name| {
        let meant = meant_by(&name.to_uppercase()).filter(|meant| variables.get(meant).is_none())?;
        Some(format!("{name:?} is set, but Parlor reads {meant}. Rename it if it is meant for Parlor."))
    });
    let is_worth_a_look = variables.file == Path::new(USUAL_FILE)
        && (variables.get(TOKEN).is_none() || !variables.file.exists());
    let files = OTHER_FILES.into_iter().filter(|file| is_worth_a_look && holds_settings(file));
    names
        .chain(files.map(|file| format!("{file} is here, but Parlor reads {USUAL_FILE}. Rename it.")))
        .collect()
}

fn meant_by(name: &str) -> Option<&'static str> {
    let is_alike = |known: &&str| {
        strsim::normalized_damerau_levenshtein(name, known) >= LIKENESS_OF_A_MISSPELLING
            || known.strip_prefix("PARLOR_") == Some(name)
    };
    OTHER_NAMES.iter().find(|(other, _)| *other == name).map(|it| it.1).or(KNOWN.into_iter().find(is_alike))
}

/// The template counts only once it has been filled in.
fn holds_settings(file: &str) -> bool {
    match env_file::read(Path::new(file)) {
        Ok(pairs) if file == ".env.example" => pairs.iter().any(|(name, it)| name == TOKEN && !it.is_empty()),
        _ => Path::new(file).is_file(),
    }
}

pub fn on_database(location: &Location) -> Option<String> {
    let Location::Sqlite(path) = location else { return None };
    if path.file_name()?.to_string_lossy().contains(" #") {
        return Some(format!(
            "The database {path:?} has a comment from DATABASE_URL in its name. It is in use, and can stay as it is."
        ));
    }
    let other = database::commented_namesakes(path).pop()?;
    Some(format!(
        "{other:?} is a database too, but {path:?} is in use. To use the other, see `parlor restore`."
    ))
}
