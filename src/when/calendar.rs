//! Sets what was said against the clock and the calendar.

use jiff::ToSpan;
use jiff::civil::{Date, DateTime, Time, Weekday};

use super::parts::{HourStyle, Parts, TypedClock, TypedDay};
use super::{BadTime, Habits, Word};
use crate::basics::time::Moment;
use crate::basics::zone::Zone;

/// Until this hour, a night belongs to the evening before.
pub const DAWN: u32 = 6;
/// Any day of the month comes round within this many days.
const DAYS_SEARCHED: usize = 63;

/// What to do with a text that has two meanings.
#[derive(Clone, Copy, Default)]
pub enum Choice {
    #[default]
    Refuse,
    First,
    Second,
}

impl Choice {
    fn between<T: PartialEq>(self, first: T, second: T) -> Option<T> {
        match self {
            Choice::Refuse => Some(first).filter(|first| *first == second),
            Choice::First => Some(first),
            Choice::Second => Some(second),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Choices {
    pub hour: Choice,
    pub date: Choice,
}

pub fn moment(parts: &Parts, choices: Choices, zone: Option<&Zone>, now: Moment) -> Result<Moment, BadTime> {
    let typed =
        parts.clock.ok_or(if parts.has_a_day() { BadTime::NoTimeOfDay } else { BadTime::Unreadable })?;
    let hour = hour(parts, typed, choices.hour)?;
    let extra = parts.extra_minutes.unwrap_or(0);
    if hour > 23 || typed.minute > 59 || typed.minute > 0 && extra != 0 {
        return Err(BadTime::Unreadable);
    }
    let minutes = (hour * 60 + typed.minute) as i32 + extra;
    let time = Time::midnight().wrapping_add(minutes.minutes());
    let is_at_night = matches!(parts.part_of_day, Some(Word::Evening | Word::Night | Word::Midnight));
    // With a date, as in a suggestion's label, "12am" is taken at its word.
    let has_no_date = matches!(parts.day, None | Some(TypedDay::After(_)));
    let is_twelve_am = typed.hour == 12 && parts.half_of_day == Some(Word::Am) && has_no_date;
    let is_past_midnight = (is_at_night || is_twelve_am) && (0..DAWN as i32 * 60).contains(&minutes);
    let zone = zone.ok_or(BadTime::NoZone)?;
    let now = zone.clock(now);
    let date = if is_past_midnight {
        match (parts.day, parts.weekday, parts.which) {
            (None | Some(TypedDay::After(0)), None, None | Some(Word::This)) => next(now, time, |_| true)?,
            // "Friday at midnight" is one day to some people, and the next to others.
            _ => {
                let date = date(parts, choices.date, now, Time::MAX)?;
                let after = date.tomorrow().or(Err(BadTime::TooFar))?;
                choices.date.between(date, after).ok_or(BadTime::AmbiguousDate)?
            }
        }
    } else {
        date(parts, choices.date, now, time)?
    };
    let clock = date.to_datetime(time);
    if zone.is_at_a_change(clock) {
        return Err(BadTime::ClocksChange);
    }
    zone.moment_of(clock).ok_or(if clock < now { BadTime::Past } else { BadTime::TooFar })
}

/// On a 24-hour clock.
fn hour(parts: &Parts, typed: TypedClock, choice: Choice) -> Result<u32, BadTime> {
    let hour = typed.hour;
    let am = hour % 12;
    let pm = hour % 12 + 12;
    let either = || choice.between(am, pm).ok_or(BadTime::AmbiguousHour);
    let is_iso = matches!(parts.day, Some(TypedDay::Exact(_)));
    let read = match (parts.half_of_day, parts.part_of_day) {
        (Some(Word::Am), _) if hour <= 12 => am,
        (Some(Word::Pm), _) if hour > 12 => hour,
        (Some(Word::Pm), _) if hour > 0 => pm,
        (Some(_), _) => return Err(BadTime::Unreadable),
        _ if hour == 0 || hour > 12 => hour,
        (None, Some(Word::Morning)) if hour == 12 => either()?,
        (None, Some(Word::Night)) if hour == 4 || hour == 5 => either()?,
        (None, Some(Word::Morning | Word::Midnight)) => am,
        (None, Some(Word::Evening | Word::Night)) if am < 4 => am,
        (None, Some(_)) => pm,
        (None, None) => match typed.style {
            HourStyle::Bare => either()?,
            HourStyle::Clock if hour == 12 || is_iso => hour,
            // Nobody holds a game at three in the morning without saying so.
            HourStyle::Clock if parts.habits == Habits::TwelveHours || hour < DAWN => either()?,
            HourStyle::Clock | HourStyle::Padded => hour,
        },
    };
    let fits = match parts.part_of_day {
        Some(Word::Morning) => read <= 12,
        Some(Word::Noon) => (12..=14).contains(&read),
        Some(Word::Afternoon) => (12..=21).contains(&read),
        Some(Word::Evening | Word::Night) => !(DAWN..16).contains(&read),
        Some(Word::Midnight) => read == 0,
        _ => true,
    };
    if fits { Ok(read) } else { Err(BadTime::Unreadable) }
}

fn date(parts: &Parts, choice: Choice, now: DateTime, time: Time) -> Result<Date, BadTime> {
    let today = now.date();
    let is_its_weekday = |date: Date| parts.weekday.is_none_or(|weekday| weekday == date.weekday());
    let date = match (parts.day, parts.weekday, parts.which) {
        (_, None, _) if parts.is_weekly => return Err(BadTime::Unreadable),
        (None, Some(weekday), Some(which)) => weekday_in_week(today, weekday, which, choice)?,
        (None, Some(weekday), None) => next(now, time, |date| date.weekday() == weekday)?,
        (None, None, Some(Word::This)) if parts.part_of_day.is_some() => today,
        (None, None, None) => next(now, time, |_| true)?,
        (_, None, Some(_)) => return Err(BadTime::Unreadable),
        (Some(TypedDay::Exact(date)), ..) => date,
        (Some(TypedDay::After(days)), ..) => {
            today.checked_add(i64::from(days).days()).or(Err(BadTime::TooFar))?
        }
        (Some(TypedDay::OfMonth(day)), ..) => next(now, Time::MAX, |date| date.day() as u32 == day)?,
        (Some(TypedDay::OfYear { day, month, year, is_day_first }), ..) => {
            let swapped = if is_day_first { None } else { day_of_year(today, month, day, year) };
            match (day_of_year(today, day, month, year), swapped) {
                (Some(one), Some(other)) if is_its_weekday(one) != is_its_weekday(other) => {
                    if is_its_weekday(one) { one } else { other }
                }
                (Some(one), Some(other)) => choice.between(one, other).ok_or(BadTime::AmbiguousDate)?,
                (one, other) => one.or(other).ok_or(BadTime::Unreadable)?,
            }
        }
    };
    if is_its_weekday(date) { Ok(date) } else { Err(BadTime::AmbiguousDate) }
}

/// The first such day on which `time` is still to come.
fn next(now: DateTime, time: Time, is_wanted: impl Fn(&Date) -> bool) -> Result<Date, BadTime> {
    let mut dates = now.date().series(1.day()).take(DAYS_SEARCHED).filter(is_wanted);
    dates.find(|date| date.to_datetime(time) > now).ok_or(BadTime::Unreadable)
}

/// People differ on whether a week starts on Sunday, and on whether "next Friday" can be in this one.
fn weekday_in_week(today: Date, weekday: Weekday, which: Word, choice: Choice) -> Result<Date, BadTime> {
    let in_next_week = |first: Weekday| 7 - today.weekday().since(first) + weekday.since(first);
    let mut days = vec![in_next_week(Weekday::Monday), in_next_week(Weekday::Sunday)];
    match (which, weekday.since(today.weekday())) {
        (Word::This, coming) => days = vec![coming],
        (Word::Next, coming @ 1..) => days.push(coming),
        _ => {}
    }
    days.sort_unstable();
    let days = choice.between(days.first(), days.last()).flatten().ok_or(BadTime::AmbiguousDate)?;
    today.checked_add(days.days()).or(Err(BadTime::TooFar))
}

/// With no year, the nearest, so that yesterday is past and not a year off.
fn day_of_year(today: Date, day: u32, month: u32, year: Option<i16>) -> Option<Date> {
    let day = day.try_into().ok()?;
    let month = month.try_into().ok()?;
    let years = year.map_or(today.year() - 1..=today.year() + 1, |year| year..=year);
    let dates = years.filter_map(|year| Date::new(year, month, day).ok());
    dates.min_by_key(|date| (*date - today).get_days().abs())
}
