//! Options: how a game or a command declares them, and the values that a member gave.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

/// One option's name and the values that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
}

/// The values that an option takes. A number's bounds are both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Number {
        min: u16,
        max: u16,
    },
    Word(&'static [&'static str]),
    /// Its values are the words `true` and `false`.
    Switch,
    Member,
}

impl OptionSpec {
    pub const OPPONENT: OptionSpec = OptionSpec { name: "opponent", kind: OptionKind::Member };
    pub const LEVEL: OptionSpec = OptionSpec::word("level", Level::VARIANTS);

    pub const fn players(max: u16) -> OptionSpec {
        OptionSpec::number("players", 2, max)
    }

    pub const fn number(name: &'static str, min: u16, max: u16) -> OptionSpec {
        OptionSpec { name, kind: OptionKind::Number { min, max } }
    }

    pub const fn word(name: &'static str, words: &'static [&'static str]) -> OptionSpec {
        OptionSpec { name, kind: OptionKind::Word(words) }
    }

    fn check(self, value: &OptionValue) -> Result<(), BadOption> {
        let OptionSpec { name, kind } = self;
        match (kind, value) {
            (OptionKind::Number { min, max }, OptionValue::Number(number)) => {
                let fits = (i64::from(min)..=i64::from(max)).contains(number);
                fits.then_some(()).ok_or(BadOption::OutOfRange { name, min, max })
            }
            (OptionKind::Word(words), OptionValue::Word(word)) if words.contains(&word.as_str()) => Ok(()),
            (OptionKind::Switch, OptionValue::Word(word)) if word.parse::<bool>().is_ok() => Ok(()),
            _ => Err(BadOption::Unknown(name)),
        }
    }
}

/// One value as it was given, not yet checked. It is stored as a bare JSON number or string.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum OptionValue {
    Number(i64),
    Word(String),
}

/// Why the options given do not suit a game. It names the option at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadOption {
    #[error("the option {0:?} does not belong to this game")]
    Foreign(String),
    #[error("the option {name} must be {min} to {max}")]
    OutOfRange { name: &'static str, min: u16, max: u16 },
    #[error("the option {0} has a value that this game does not know")]
    Unknown(&'static str),
}

/// The options that a member gave, unchecked. Reading one gives its value, nothing if it was left
/// out, or an error: a bad value never passes for a missing one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(BTreeMap<String, OptionValue>);

impl Options {
    pub fn set(&mut self, name: &str, value: OptionValue) {
        self.0.insert(name.to_owned(), value);
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn has_word(&self, name: &str, word: &str) -> bool {
        matches!(self.0.get(name), Some(OptionValue::Word(given)) if given == word)
    }

    pub fn number<Number: TryFrom<i64>>(&self, spec: OptionSpec) -> Result<Option<Number>, BadOption> {
        self.read(spec.name, |value| match spec.check(value).map(|()| value)? {
            OptionValue::Number(number) => Ok(Number::try_from(*number).ok()),
            OptionValue::Word(_) => Ok(None),
        })
    }

    pub fn word<Word: FromStr>(&self, name: &'static str) -> Result<Option<Word>, BadOption> {
        self.read(name, |value| match value {
            OptionValue::Word(word) => Ok(word.parse().ok()),
            OptionValue::Number(_) => Ok(None),
        })
    }

    fn read<T>(
        &self,
        name: &'static str,
        convert: impl FnOnce(&OptionValue) -> Result<Option<T>, BadOption>,
    ) -> Result<Option<T>, BadOption> {
        self.0.get(name).map(|value| convert(value)?.ok_or(BadOption::Unknown(name))).transpose()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &OptionValue)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// Whether every option is among `specs`, and within its bounds.
    pub fn check(&self, specs: &[OptionSpec]) -> Result<(), BadOption> {
        for (name, value) in self.iter() {
            let spec = specs.iter().find(|spec| spec.name == name);
            spec.ok_or_else(|| BadOption::Foreign(name.to_owned()))?.check(value)?;
        }
        Ok(())
    }
}

/// A computer player's strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Fair,
    Sharp,
}

impl Level {
    pub fn read(options: &Options) -> Result<Level, BadOption> {
        Ok(options.word(OptionSpec::LEVEL.name)?.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::games::typed;

    #[test]
    fn a_number_is_read_whole_or_refused_and_never_taken_for_missing() {
        let spec = OptionSpec::number("seconds", 10, 840);
        let out_of_range = BadOption::OutOfRange { name: "seconds", min: 10, max: 840 };
        assert_eq!(typed("seconds:300").number::<u16>(spec), Ok(Some(300)));
        assert_eq!(typed("seconds:300").number::<u8>(spec), Err(BadOption::Unknown("seconds")));
        assert_eq!(typed("seconds:841").number::<u16>(spec), Err(out_of_range.clone()));
        assert_eq!(typed("seconds:-1").number::<u16>(spec), Err(out_of_range));
        assert_eq!(typed("seconds:soon").number::<u16>(spec), Err(BadOption::Unknown("seconds")));
        assert_eq!(typed("").number::<u16>(spec), Ok(None));
    }

    #[test]
    fn an_unknown_word_is_refused_and_never_taken_for_the_default() {
        assert_eq!(Level::read(&typed("level:sharp")), Ok(Level::Sharp));
        assert_eq!(Level::read(&typed("")), Ok(Level::Fair));
        for text in ["level:brutal", "level:3"] {
            assert_eq!(Level::read(&typed(text)), Err(BadOption::Unknown("level")));
        }
    }
}
