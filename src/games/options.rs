//! A game's options: how they are declared, and the values that a member gave.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Number { min: u16, max: u16 },
    Word(&'static [&'static str]),
    Member,
}

impl OptionSpec {
    pub const OPPONENT: OptionSpec = OptionSpec { name: "opponent", kind: OptionKind::Member };
    pub const LEVEL: OptionSpec = OptionSpec::word("level", &["easy", "fair", "sharp"]);

    pub const fn players(max: u16) -> OptionSpec {
        OptionSpec::number("players", 2, max)
    }

    pub const fn number(name: &'static str, min: u16, max: u16) -> OptionSpec {
        OptionSpec { name, kind: OptionKind::Number { min, max } }
    }

    pub const fn word(name: &'static str, words: &'static [&'static str]) -> OptionSpec {
        OptionSpec { name, kind: OptionKind::Word(words) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum OptionValue {
    Number(i64),
    Word(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadOption {
    #[error("the option {0:?} does not belong to this game")]
    Foreign(String),
    #[error("the option {name} must be {min} to {max}")]
    OutOfRange { name: &'static str, min: u16, max: u16 },
    #[error("the option {0} has a value that this game does not know")]
    Unknown(&'static str),
}

/// Only the options that were given. Each game supplies its own defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(BTreeMap<String, OptionValue>);

impl Options {
    pub fn set(&mut self, name: &str, value: OptionValue) {
        self.0.insert(name.to_owned(), value);
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn number(&self, name: &str) -> Option<u8> {
        match self.0.get(name)? {
            OptionValue::Number(number) => u8::try_from(*number).ok(),
            OptionValue::Word(_) => None,
        }
    }

    pub fn word(&self, name: &str) -> Option<&str> {
        match self.0.get(name)? {
            OptionValue::Word(word) => Some(word),
            OptionValue::Number(_) => None,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &OptionValue)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    pub fn level(&self) -> Level {
        match self.word("level") {
            Some("easy") => Level::Easy,
            Some("sharp") => Level::Sharp,
            _ => Level::Fair,
        }
    }

    pub fn check(&self, specs: &[OptionSpec]) -> Result<(), BadOption> {
        self.iter().try_for_each(|(name, value)| {
            let spec = specs.iter().find(|spec| spec.name == name);
            let &OptionSpec { name, kind } = spec.ok_or_else(|| BadOption::Foreign(name.to_owned()))?;
            match (kind, value) {
                (OptionKind::Number { min, max }, OptionValue::Number(number)) => {
                    let fits = (i64::from(min)..=i64::from(max)).contains(number);
                    fits.then_some(()).ok_or(BadOption::OutOfRange { name, min, max })
                }
                (OptionKind::Word(words), OptionValue::Word(word)) if words.contains(&word.as_str()) => {
                    Ok(())
                }
                _ => Err(BadOption::Unknown(name)),
            }
        })
    }
}

/// A computer player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Fair,
    Sharp,
}
