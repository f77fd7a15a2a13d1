//! Reads a time as people type it. What could mean two things is refused, and never guessed.

#[cfg(test)]
mod tests;
mod words;
mod zones;

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, Time, Weekday};

use crate::basics::time::{DAY, Moment};
use crate::basics::zone::Zone;
use words::TypedPart;
pub use words::{Vocabulary, Word};

pub const MOST_DAYS_AHEAD: u32 = 60;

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
#[derive(Debug, PartialEq)]
pub struct Reading {
    pub moment: Moment,
    /// The one that the text names, or else the server's.
    pub zone: Option<Zone>,
}

pub fn read(
    text: &str,
    vocabulary: &Vocabulary,
    servers_zone: Option<&Zone>,
    now: Moment,
) -> Result<Reading, BadTime> {
    let (text, own_zone) = zones::take_from(text);
    let zone = own_zone.or_else(|| servers_zone.cloned());
    Ok(Reading { moment: read_in(&text, vocabulary, zone.as_ref(), now)?, zone })
}

fn read_in(text: &str, vocabulary: &Vocabulary, zone: Option<&Zone>, now: Moment) -> Result<Moment, BadTime> {
    let moment = match timestamp(text) {
        Some(moment) => moment,
        None => match &vocabulary.tokens(text)?[..] {
            // "In 2 days 20h" may be a time of day or more hours, and is left to be refused.
            [
                TypedPart::Word(Word::In),
                TypedPart::Number(days @ ..=100),
                TypedPart::Word(Word::Days),
                time @ ..,
            ] if !matches!(
                time,
                [] | [TypedPart::Number(_), TypedPart::Word(Word::Hours | Word::Minutes), ..]
            ) =>
            {
                Parts::of(time, Some(TypedDay::After(*days as i8)))?.moment(zone, now)?
            }
            [TypedPart::Word(Word::In), span @ ..] => now + duration(span).ok_or(BadTime::Unreadable)?,
            tokens => Parts::of(tokens, None)?.moment(zone, now)?,
        },
    };
    match moment {
        _ if moment <= now => Err(BadTime::Past),
        _ if moment > now + DAY * MOST_DAYS_AHEAD => Err(BadTime::TooFar),
        _ => Ok(moment),
    }
}

/// Discord's own, as in `<t:1800000000:F>`.
fn timestamp(text: &str) -> Option<Moment> {
    let seconds: u64 = text.trim().strip_prefix("<t:")?.strip_suffix('>')?.split(':').next()?.parse().ok()?;
    Some(Moment(seconds.saturating_mul(1000)))
}

fn duration(tokens: &[TypedPart]) -> Option<Duration> {
    let (count, unit, rest) = match *tokens {
        [TypedPart::Number(hours), TypedPart::Word(Word::Hours), TypedPart::Number(minutes @ ..60)] => {
            (hours * 60 + minutes, Word::Minutes, &[][..])
        }
        [TypedPart::Number(count), TypedPart::Word(unit), ref rest @ ..] => (count, unit, rest),
        _ => return None,
    };
    let unit = match unit {
        Word::Minutes => Duration::from_secs(60),
        Word::Hours => Duration::from_secs(3600),
        Word::Days if rest.is_empty() => DAY,
        Word::Weeks if rest.is_empty() => DAY * 7,
        _ => return None,
    };
    Some(unit * count + if rest.is_empty() { Duration::ZERO } else { duration(rest)? })
}

#[derive(Clone, Copy)]
enum TypedDay {
    After(i8),
    OfYear { month: i8, day: i8, year: Option<i16> },
    Exact(Date),
}

/// What was said, before it is set against the calendar.
#[derive(Default)]
struct Parts {
    day: Option<TypedDay>,
    weekday: Option<Weekday>,
    skips_today: bool,
    clock: Option<(u32, u32)>,
    /// The hour stood alone, with nothing to say that it is one.
    is_bare: bool,
    is_afternoon: Option<bool>,
    is_at_night: bool,
    /// With "pm" itself, and not only a word for the night.
    says_pm: bool,
    /// As "12 Uhr" and "noon" are, so that no "am" can belong to it.
    is_hour_certain: bool,
}

fn set_once<T>(part: &mut Option<T>, value: T) -> Result<(), BadTime> {
    if part.replace(value).is_some() { Err(BadTime::Unreadable) } else { Ok(()) }
}

impl Parts {
    fn of(mut tokens: &[TypedPart], day: Option<TypedDay>) -> Result<Parts, BadTime> {
        let mut parts = Parts { day, ..Parts::default() };
        let is_one_word = tokens.len() == 1;
        while !tokens.is_empty() {
            tokens = parts.take(tokens)?;
        }
        match parts.clock {
            Some((hour, _))
                if parts.is_bare
                    && parts.is_afternoon.is_none()
                    && (hour <= 12 || is_one_word && hour < 24) =>
            {
                Err(BadTime::AmbiguousHour)
            }
            // The night's first hours, or its last.
            Some((4 | 5, _)) if parts.is_at_night && !parts.says_pm => Err(BadTime::AmbiguousHour),
            _ => Ok(parts),
        }
    }

    /// Reads the first phrase, and returns the rest.
    fn take<'a>(&mut self, tokens: &'a [TypedPart]) -> Result<&'a [TypedPart], BadTime> {
        use TypedPart::{Clock, Dotted, Number};
        let is_unclear_twelve = matches!(self.clock, Some((12, _))) && !self.is_hour_certain;
        let mut set_clock = |hour, minute, rest| set_once(&mut self.clock, (hour, minute)).map(|()| rest);
        match *tokens {
            [Number(day @ 1..=31), TypedPart::Word(Word::Month(month)), ref rest @ ..]
            | [TypedPart::Word(Word::Month(month)), Number(day @ 1..=31), ref rest @ ..] => {
                let (year, rest) = match *rest {
                    [Number(year @ 1000..=9999), ref rest @ ..] => (Some(year as i16), rest),
                    _ => (None, rest),
                };
                set_once(&mut self.day, TypedDay::OfYear { month, day: day as i8, year }).map(|()| rest)
            }
            [Dotted(hour, minute), TypedPart::Word(Word::Hours | Word::Am | Word::Pm), ..]
            | [Dotted(hour, minute @ (0 | 13..)) | Clock(hour, minute), ..] => {
                set_clock(hour, minute, &tokens[1..])
            }
            [Dotted(..), ..] => Err(BadTime::AmbiguousDate),
            [Number(hour), TypedPart::Word(Word::Hours), Number(minute), ref rest @ ..]
                if !matches!(rest, [TypedPart::Word(Word::Month(_)), ..]) =>
            {
                set_clock(hour, minute, rest).inspect(|_| self.is_hour_certain = true)
            }
            [Number(hour), TypedPart::Word(Word::Hours), ..] => set_clock(hour, 0, &tokens[1..]),
            [Number(hour), ref rest @ ..] => set_clock(hour, 0, rest).inspect(|_| self.is_bare = true),
            [TypedPart::Date(date), ref rest @ ..] => {
                set_once(&mut self.day, TypedDay::Exact(date)).map(|()| rest)
            }
            [TypedPart::DayOfYear { month, day }, ref rest @ ..] => {
                set_once(&mut self.day, TypedDay::OfYear { month, day, year: None }).map(|()| rest)
            }
            // "12:00 am Freitag" is noon, and "12:00 am Friday" is midnight.
            [
                TypedPart::Word(Word::Am),
                TypedPart::Word(Word::Weekday(_))
                | Number(_)
                | TypedPart::Date(_)
                | TypedPart::DayOfYear { .. },
                ..,
            ] if is_unclear_twelve => Err(BadTime::AmbiguousDate),
            [TypedPart::Word(word), ref rest @ ..] => self.take_word(word).map(|()| rest),
            [] => Ok(tokens),
        }
    }

    fn take_word(&mut self, word: Word) -> Result<(), BadTime> {
        match word {
            Word::Weekday(weekday) => set_once(&mut self.weekday, weekday)?,
            Word::Today => set_once(&mut self.day, TypedDay::After(0))?,
            // After a day, it is German for "morning".
            Word::Tomorrow if self.weekday.is_some() || matches!(self.day, Some(TypedDay::After(0))) => {
                self.take_word(Word::Morning)?;
            }
            Word::DayAfterTomorrow => set_once(&mut self.day, TypedDay::After(2))?,
            Word::Tomorrow => set_once(&mut self.day, TypedDay::After(1))?,
            Word::Tonight => [Word::Today, Word::Night].into_iter().try_for_each(|it| self.take_word(it))?,
            Word::Noon => set_once(&mut self.clock, (12, 0)).map(|()| self.is_hour_certain = true)?,
            Word::Midnight => set_once(&mut self.clock, (12, 0)).and(self.take_word(Word::Night))?,
            Word::Night => self.take_half_of_day(true).map(|()| self.is_at_night = true)?,
            Word::Next => self.skips_today = true,
            // Anywhere but after an hour of the morning, it is German for "on".
            Word::Am if self.is_hour_certain || self.clock.is_none_or(|(hour, _)| hour > 12) => {}
            Word::Am | Word::Morning => self.take_half_of_day(false)?,
            Word::Pm => self.take_half_of_day(true).map(|()| self.says_pm = true)?,
            Word::Hours => self.is_hour_certain = true,
            Word::Filler => {}
            Word::In | Word::One | Word::Minutes | Word::Days | Word::Weeks | Word::Month(_) => {
                return Err(BadTime::Unreadable);
            }
        }
        Ok(())
    }

    fn take_half_of_day(&mut self, is_afternoon: bool) -> Result<(), BadTime> {
        let is_contradicted = self.is_afternoon.replace(is_afternoon) == Some(!is_afternoon);
        if is_contradicted { Err(BadTime::Unreadable) } else { Ok(()) }
    }

    fn is_past_midnight(&self) -> bool {
        self.is_at_night && self.clock.is_some_and(|(hour, _)| hour % 12 == 0 || hour < 4 && !self.says_pm)
    }

    fn time(&self) -> Result<Time, BadTime> {
        let has_a_day = self.day.is_some() || self.weekday.is_some();
        let (hour, minute) =
            self.clock.ok_or(if has_a_day { BadTime::NoTimeOfDay } else { BadTime::Unreadable })?;
        let hour = match (hour, self.is_afternoon) {
            _ if self.is_past_midnight() => hour % 12,
            (1..12, Some(true)) => hour + 12,
            (12, Some(false)) => 0,
            _ => hour,
        };
        let time = i8::try_from(hour).ok().zip(i8::try_from(minute).ok());
        time.and_then(|(hour, minute)| Time::new(hour, minute, 0, 0).ok()).ok_or(BadTime::Unreadable)
    }

    fn moment(&self, zone: Option<&Zone>, now: Moment) -> Result<Moment, BadTime> {
        let time = self.time()?;
        let zone = zone.ok_or(BadTime::NoZone)?;
        let clock = zone.clock(now);
        let today = clock.date();
        let is_its_weekday = |date: &Date| self.weekday.is_none_or(|weekday| weekday == date.weekday());
        let day = match (self.is_past_midnight(), self.day, self.weekday) {
            (false, day, _) => day,
            (true, None | Some(TypedDay::After(0)), None) => None,
            // "Friday at midnight" is one day to some people, and the next to others.
            _ => return Err(BadTime::AmbiguousDate),
        };
        let date = match day {
            Some(TypedDay::Exact(date)) => Some(date),
            Some(TypedDay::After(days)) => today.checked_add(days.days()).ok(),
            Some(TypedDay::OfYear { month, day, year: Some(year) }) => Date::new(year, month, day).ok(),
            Some(TypedDay::OfYear { month, day, year: None }) => {
                // The nearer of this year's and next year's, so that yesterday is past and not a year off.
                let dates = (-1..=1).filter_map(|years| Date::new(today.year() + years, month, day).ok());
                dates.min_by_key(|date| (*date - today).get_days().abs())
            }
            None => today
                .series(1.day())
                .skip(self.skips_today.into())
                .filter(is_its_weekday)
                .find(|date| date.to_datetime(time) > clock),
        };
        let clock = date
            .ok_or(BadTime::Unreadable)
            .and_then(|date| Some(date).filter(is_its_weekday).ok_or(BadTime::AmbiguousDate))?
            .to_datetime(time);
        if zone.is_at_a_change(clock) {
            return Err(BadTime::ClocksChange);
        }
        zone.moment_of(clock).ok_or(if clock.date() < today { BadTime::Past } else { BadTime::TooFar })
    }
}
