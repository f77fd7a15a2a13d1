//! Cuts typed text into numbers and known words.

use std::collections::HashMap;

use jiff::civil::{Date, Weekday};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::BadTime;

const MOST_TOKENS: usize = 12;
const MOST_DIGITS: usize = 6;
const LONGEST_PHRASE: usize = 3;

/// What a typed word or phrase means, whichever language it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Weekday(Weekday),
    /// From 1.
    Month(i8),
    Today,
    Tomorrow,
    DayAfterTomorrow,
    Tonight,
    Noon,
    Midnight,
    Next,
    /// Also German for "on".
    Am,
    Morning,
    Pm,
    Night,
    In,
    /// As in "an hour".
    One,
    Weeks,
    Days,
    Hours,
    Minutes,
    /// It adds nothing, as "at" does.
    Filler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TypedPart {
    Word(Word),
    Number(u32),
    Clock(u32, u32),
    /// As in `20.30`, which may also be a date.
    Dotted(u32, u32),
    Date(Date),
    DayOfYear {
        month: i8,
        day: i8,
    },
}

/// The words of every language at once. Case and accents make no difference, and `_` joins a phrase.
#[derive(Default)]
pub struct Vocabulary(HashMap<String, Word>);

impl Vocabulary {
    /// Returns false, and changes nothing, if it already means something else.
    pub fn add(&mut self, text: &str, word: Word) -> bool {
        *self.0.entry(plain(text)).or_insert(word) == word
    }

    pub(super) fn tokens(&self, text: &str) -> Result<Vec<TypedPart>, BadTime> {
        let text = plain(text).replace("a.m", "am").replace("p.m", "pm");
        let letters: Vec<char> = text.chars().collect();
        let is_numeric = |it: &char| it.is_ascii_digit() || ":./-".contains(*it);
        let runs = letters.chunk_by(|one, next| {
            is_numeric(one) == is_numeric(next) && one.is_alphabetic() == next.is_alphabetic()
        });
        let mut tokens = Vec::new();
        let runs: Vec<String> = runs.map(String::from_iter).collect();
        let mut rest = &runs[..];
        while let [run, after @ ..] = rest {
            if run.contains(char::is_alphabetic) {
                let (word, length) = self.longest_phrase(rest).ok_or(BadTime::Unreadable)?;
                match word {
                    Word::Filler => {}
                    Word::One => tokens.push(TypedPart::Number(1)),
                    word => tokens.push(TypedPart::Word(word)),
                }
                rest = &rest[length..];
                continue;
            } else if run.contains(|it: char| it.is_ascii_digit()) {
                let is_a_span = tokens.first() == Some(&TypedPart::Word(Word::In));
                tokens
                    .push(number(run).map_err(|cause| if is_a_span { BadTime::Unreadable } else { cause })?);
            } else if !run.chars().all(|it| it.is_whitespace() || ",.-'’@".contains(it)) {
                return Err(BadTime::Unreadable);
            }
            rest = after;
        }
        if tokens.len() > MOST_TOKENS { Err(BadTime::Unreadable) } else { Ok(tokens) }
    }

    /// With how many runs it takes, counting those between its words.
    fn longest_phrase(&self, runs: &[String]) -> Option<(Word, usize)> {
        (1..=LONGEST_PHRASE).rev().find_map(|words| {
            let phrase = runs.get(..words * 2 - 1)?;
            let text: String =
                phrase.iter().map(|run| if run == " " || run == "-" { "_" } else { run }).collect();
            Some((*self.0.get(&text)?, phrase.len()))
        })
    }
}

fn plain(text: &str) -> String {
    text.nfkd().filter(|it| !is_combining_mark(*it)).flat_map(char::to_lowercase).collect()
}

fn number(text: &str) -> Result<TypedPart, BadTime> {
    let ends_in_a_dot = text.ends_with('.');
    let text = text.trim_end_matches('.');
    let fields: Vec<&str> = text.split(|it: char| !it.is_ascii_digit()).collect();
    let values: Option<Vec<u32>> =
        fields.iter().map(|it| it.parse().ok().filter(|_| it.len() <= MOST_DIGITS)).collect();
    let marks: String = text.chars().filter(|it| !it.is_ascii_digit()).collect();
    match (marks.as_str(), &values.ok_or(BadTime::Unreadable)?[..]) {
        ("", &[number]) => Ok(TypedPart::Number(number)),
        (":" | "::", &[hour, minute] | &[hour, minute, 0]) if fields[1].len() == 2 => {
            Ok(TypedPart::Clock(hour, minute))
        }
        ("/", &[one, other]) => day_of_year(one, other, None),
        (".", &[one, other @ 1..=12]) if ends_in_a_dot => day_of_year(one, other, None),
        ("//" | "--" | "..", &[one, other, year @ 1000..=9999]) => day_of_year(one, other, Some(year as i16)),
        (".", &[hour, minute]) if fields[1].len() == 2 => Ok(TypedPart::Dotted(hour, minute)),
        ("--" | "//", &[year @ 1000..=9999, month @ ..=12, day @ ..=31]) => {
            Date::new(year as i16, month as i8, day as i8).map(TypedPart::Date).or(Err(BadTime::Unreadable))
        }
        ("//" | "--" | "." | "..", _) => Err(BadTime::AmbiguousDate),
        _ => Err(BadTime::Unreadable),
    }
}

/// Only where it makes no difference which of the day and the month is written first.
fn day_of_year(one: u32, other: u32, year: Option<i16>) -> Result<TypedPart, BadTime> {
    let (month, day) = match (one.min(other), one.max(other)) {
        (month @ 1..=12, day @ ..=31) if day > 12 || day == month => (month as i8, day as i8),
        (1..=12, ..=12) => return Err(BadTime::AmbiguousDate),
        _ => return Err(BadTime::Unreadable),
    };
    match year {
        Some(year) => Date::new(year, month, day).map(TypedPart::Date).or(Err(BadTime::Unreadable)),
        None => Ok(TypedPart::DayOfYear { month, day }),
    }
}
