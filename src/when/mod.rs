//! Reads a time as people type it. What could mean two things is refused, and never guessed.

mod calendar;
mod parts;
mod span;
#[cfg(test)]
mod tests;
mod tokens;
mod words;
pub mod zones;

use crate::basics::time::{DAY, Moment};
use crate::basics::zone::Zone;
pub use calendar::DAWN;
use calendar::{Choice, Choices};
use parts::Parts;
pub use words::{Habits, Vocabulary, Word};

pub const MOST_DAYS_AHEAD: u32 = 60;
/// Before a timestamp, it stands for "every" in any language.
pub const WEEKLY: &str = "every ";
/// Longer than any suggestion's label.
const MOST_BYTES: usize = 200;
/// A word this short can be anything in a language that the member does not use, as "so" is Sunday in German.
const SHORT_WORD: usize = 3;

/// Why typed text gives no time that can be used: it is unclear, has passed, or is too far ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadTime {
    Unreadable,
    /// As in `8`.
    AmbiguousHour,
    /// As in `03/04`.
    AmbiguousDate,
    NoTimeOfDay,
    /// It gives a time of day, and neither it nor the server gives a zone.
    NoZone,
    /// The clocks skip it, or show it twice.
    ClocksChange,
    Past,
    TooFar,
}

/// What a text was read as.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub moment: Moment,
    /// The one that the text names, or else the server's.
    pub zone: Option<Zone>,
    pub kind: TextKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    OneMoment,
    /// As in `8pm`, which leaves the day to be understood.
    TimeAlone,
    /// As in `every friday 8pm`.
    Weekly,
}

/// Reads for one member, at one moment.
pub struct TimeReader<'a> {
    /// The member's language, and English. Each reads the whole text by its own words.
    pub known: [&'a Vocabulary; 2],
    /// Tried only on text that neither of those can read.
    pub others: &'a [Vocabulary],
    pub servers_zone: Option<&'a Zone>,
    pub now: Moment,
}

impl TimeReader<'_> {
    pub fn read(&self, text: &str) -> Result<Reading, BadTime> {
        self.read_choosing(text, Choices::default())
    }

    /// Each thing that an ambiguous text could mean, earliest first, for the member to choose from.
    pub fn readings(&self, text: &str) -> Vec<Reading> {
        let both = [Choice::First, Choice::Second];
        let choices = both.into_iter().flat_map(|hour| both.map(|date| Choices { hour, date }));
        let mut readings: Vec<Reading> = choices.filter_map(|it| self.read_choosing(text, it).ok()).collect();
        readings.sort_by_key(|reading| reading.moment);
        readings.dedup();
        readings
    }

    fn read_choosing(&self, text: &str, choices: Choices) -> Result<Reading, BadTime> {
        if text.len() > MOST_BYTES {
            return Err(BadTime::Unreadable);
        }
        let read = |vocabulary| self.read_in(vocabulary, text, choices);
        let has_a_long_word =
            text.split(|it: char| !it.is_alphabetic()).any(|word| word.chars().count() > SHORT_WORD);
        match agreed(self.known.into_iter().map(read)) {
            Err(BadTime::Unreadable) if has_a_long_word => agreed(self.others.iter().map(read)),
            result => result,
        }
    }

    fn read_in(&self, vocabulary: &Vocabulary, text: &str, choices: Choices) -> Result<Reading, BadTime> {
        let (text, own_zone) = zones::take_from(text, vocabulary, self.servers_zone, self.now);
        let zone = own_zone.or_else(|| self.servers_zone.cloned());
        let (moment, kind) = match timestamp(&text) {
            Some(read) => read,
            None => {
                let tokens = tokens::of(&text, vocabulary)?;
                match span::of(&tokens, vocabulary.habits) {
                    Some(span) => (self.now + span, TextKind::OneMoment),
                    None => {
                        let parts = Parts::of(&tokens, vocabulary.habits)?;
                        (calendar::moment(&parts, choices, zone.as_ref(), self.now)?, kind_of(&parts))
                    }
                }
            }
        };
        match moment {
            _ if moment <= self.now => Err(BadTime::Past),
            _ if moment > self.now + DAY * MOST_DAYS_AHEAD => Err(BadTime::TooFar),
            _ => Ok(Reading { moment, zone, kind }),
        }
    }
}

/// The answer of the first language that knows the words, unless a later one reads them as another time.
fn agreed(results: impl Iterator<Item = Result<Reading, BadTime>>) -> Result<Reading, BadTime> {
    let mut understood = results.filter(|result| *result != Err(BadTime::Unreadable));
    let first = understood.next().unwrap_or(Err(BadTime::Unreadable))?;
    if understood.flatten().any(|other| other.moment != first.moment) {
        return Err(BadTime::AmbiguousDate);
    }
    Ok(first)
}

fn kind_of(parts: &Parts) -> TextKind {
    match parts.has_a_day() {
        true if parts.is_weekly => TextKind::Weekly,
        true => TextKind::OneMoment,
        false => TextKind::TimeAlone,
    }
}

/// Discord's own, as in `<t:1800000000:F>`.
fn timestamp(text: &str) -> Option<(Moment, TextKind)> {
    let (kind, text) =
        text.strip_prefix(WEEKLY).map_or((TextKind::OneMoment, text), |rest| (TextKind::Weekly, rest));
    let seconds: u64 = text.trim().strip_prefix("<t:")?.strip_suffix('>')?.split(':').next()?.parse().ok()?;
    Some((Moment(seconds.saturating_mul(1000)), kind))
}
