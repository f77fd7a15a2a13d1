//! The variables as they were given, less what editors and Docker leave around them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::env_file::{self, EnvFileError};
use super::{ConfigError, DATABASE};

pub const USUAL_FILE: &str = ".env";

type Pairs = Vec<(String, String)>;

/// An empty one counts as unset.
pub struct Variables {
    values: BTreeMap<String, String>,
    /// It may not exist.
    pub file: PathBuf,
    /// `DATABASE_URL` with any comment left on, as the first release read it.
    pub(super) commented_database: Option<String>,
}

impl Variables {
    /// A file that is asked for by name must exist.
    pub fn load(named_file: Option<&Path>) -> Result<Variables, ConfigError> {
        let file = named_file.unwrap_or(Path::new(USUAL_FILE));
        let in_file = match env_file::read(file) {
            Err(error) if error.is_absence() && named_file.is_none() => Vec::new(),
            read => read.map_err(|error: EnvFileError| ConfigError::EnvFile(file.to_owned(), error))?,
        };
        let environment = std::env::vars_os()
            .map(|(name, value)| (name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned()));
        Ok(Variables::new(file, in_file, environment.collect()))
    }

    /// A later value replaces an earlier one.
    pub(super) fn new(file: &Path, in_file: Pairs, environment: Pairs) -> Variables {
        let database = environment.iter().find(|(name, _)| name == DATABASE);
        let commented_database = database.map(|(_, value)| unquoted(value).to_owned());
        // `docker run --env-file` passes comments, quotes and carriage returns on as part of the value.
        let uncommented = environment.into_iter().map(|(name, value)| {
            (name.trim().to_owned(), env_file::without_comment(value.trim()).to_owned())
        });
        let given =
            in_file.into_iter().chain(uncommented).map(|(name, value)| (name, unquoted(&value).to_owned()));
        let values = given.filter(|(_, value)| !value.is_empty()).collect();
        Variables { values, file: file.to_owned(), commented_database }
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    pub(super) fn read<T>(
        &self,
        name: &'static str,
        allowed: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, ConfigError> {
        self.get(name).map(|text| parse(text).ok_or(ConfigError::Bad { name, allowed })).transpose()
    }
}

pub(super) fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = |(open, close)| value.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(inside).unwrap_or(value).trim()
}
