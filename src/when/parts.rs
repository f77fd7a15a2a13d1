//! The grammar of a day and a time of day. It notes what was said, and `calendar` works out when that is.

use jiff::civil::{Date, Weekday};

use super::tokens::Token::{self, Clock, Dotted, Number, Ordinal, Word as W};
use super::{BadTime, Habits, Word};

#[derive(Clone, Copy, PartialEq)]
pub enum TypedDay {
    After(u32),
    OfMonth(u32),
    /// Without `is_day_first`, `day` and `month` may be the other way round.
    OfYear {
        day: u32,
        month: u32,
        year: Option<i16>,
        is_day_first: bool,
    },
    Exact(Date),
}

/// How much the way in which an hour was written says about its half of the day.
#[derive(Clone, Copy, PartialEq)]
pub enum HourStyle {
    /// As in `at 8`.
    Bare,
    /// As in `8:30` and `8h`.
    Clock,
    /// As in `08:30`.
    Padded,
}

#[derive(Clone, Copy)]
pub struct TypedClock {
    pub hour: u32,
    pub minute: u32,
    pub style: HourStyle,
}

#[derive(Default)]
pub struct Parts {
    pub habits: Habits,
    pub day: Option<TypedDay>,
    pub weekday: Option<Weekday>,
    /// `This`, `Next` or `NextWeek`.
    pub which: Option<Word>,
    pub is_weekly: bool,
    pub clock: Option<TypedClock>,
    /// As "a quarter to" is -15.
    pub extra_minutes: Option<i32>,
    /// `Am` or `Pm`.
    pub half_of_day: Option<Word>,
    /// From `Morning` to `Midnight`.
    pub part_of_day: Option<Word>,
    /// A number with nothing to say what it counts.
    number: Option<u32>,
    /// The same, straight after a weekday, where it can be a day of the month.
    number_after_weekday: Option<u32>,
}

/// What is left after one phrase, or `None` if the text does not begin with a phrase of the kind.
type Rest<'a> = Result<Option<&'a [Token]>, BadTime>;

/// Each part can be given once, so that no second time or day is passed over.
fn set<'a, T>(part: &mut Option<T>, value: T, rest: &'a [Token]) -> Rest<'a> {
    if part.replace(value).is_some() { Err(BadTime::Unreadable) } else { Ok(Some(rest)) }
}

/// Whether a number before `tokens` is marked as a day.
fn marks_a_day(tokens: &[Token]) -> bool {
    matches!(tokens, [W(Word::Month(_)), ..] | [W(Word::Link), W(Word::Month(_)), ..])
}

/// Whether a number before `tokens` is marked as an hour.
fn marks_an_hour(tokens: &[Token]) -> bool {
    use Word::{A, Am, ClockHours, ClockOrSpanHours, Oclock, Pm};
    matches!(tokens, [W(A | Am | Pm | Oclock | ClockHours | ClockOrSpanHours), ..])
}

impl Parts {
    pub fn of(all: &[Token], habits: Habits) -> Result<Parts, BadTime> {
        let mut parts = Parts { habits, ..Parts::default() };
        // Alone, `8h` can be a length of time too.
        if let [Number(..=12), W(Word::ClockOrSpanHours)] = all {
            return Err(BadTime::AmbiguousHour);
        }
        let mut tokens = all;
        while !tokens.is_empty() {
            let kinds = [Parts::take_date, Parts::take_extra_minutes, Parts::take_clock, Parts::take_word];
            let rest = kinds.into_iter().find_map(|take| take(&mut parts, tokens).transpose());
            tokens = rest.ok_or(BadTime::Unreadable)??;
        }
        parts.place_numbers()?;
        Ok(parts)
    }

    pub fn has_a_day(&self) -> bool {
        self.day.is_some() || self.weekday.is_some() || self.which.is_some()
    }

    fn take_date<'a>(&mut self, tokens: &'a [Token]) -> Rest<'a> {
        let (day, month, rest) = match *tokens {
            // "The 3rd Wednesday" is not Wednesday the 3rd.
            [Ordinal(1..=5), W(Word::Weekday(_)), ..] => return Err(BadTime::AmbiguousDate),
            [W(Word::Days), Token::Pair { .. }, ..] => return Ok(Some(&tokens[1..])),
            [Number(day) | Ordinal(day), W(Word::Month(month)), ref rest @ ..]
            | [Number(day) | Ordinal(day), W(Word::Link), W(Word::Month(month)), ref rest @ ..] => {
                (day, month, rest)
            }
            [W(Word::Month(month)), Number(day) | Ordinal(day), ref rest @ ..]
            | [W(Word::Month(month)), W(Word::The), Number(day) | Ordinal(day), ref rest @ ..]
                if !marks_an_hour(rest) =>
            {
                (day, month, rest)
            }
            [W(Word::The | Word::Days), Number(_), ref rest @ ..] if marks_a_day(rest) => {
                return Ok(Some(&tokens[1..]));
            }
            [Ordinal(day), ref rest @ ..] | [W(Word::The | Word::Days), Number(day), ref rest @ ..]
                if !marks_an_hour(rest) =>
            {
                return set(&mut self.day, TypedDay::OfMonth(day), rest);
            }
            [Token::Date(date), ref rest @ ..] => return set(&mut self.day, TypedDay::Exact(date), rest),
            [Token::Pair { first: day, second: month, year, is_day_first }, ref rest @ ..] => {
                return set(&mut self.day, TypedDay::OfYear { day, month, year, is_day_first }, rest);
            }
            [W(Word::In), Number(days), W(Word::Days), ref rest @ ..] if !is_hours(rest) => {
                return set(&mut self.day, TypedDay::After(days), rest);
            }
            _ => return Ok(None),
        };
        let (year, rest) = match *rest {
            [Number(year @ 2000..=9999), ref rest @ ..]
            | [W(Word::Link), Number(year @ 2000..=9999), ref rest @ ..] => (Some(year as i16), rest),
            _ => (None, rest),
        };
        let month = month.unsigned_abs().into();
        set(&mut self.day, TypedDay::OfYear { day, month, year, is_day_first: true }, rest)
    }

    fn take_extra_minutes<'a>(&mut self, tokens: &'a [Token]) -> Rest<'a> {
        use Word::{A, And, Half, HalfTo, Past, Quarter, To};
        let has_an_hour = self.clock.is_some() || self.number.is_some() || self.part_of_day.is_some();
        let (minutes, rest) = match *tokens {
            [W(Half), W(Past), ref rest @ ..] => (30, rest),
            [W(Quarter), W(Past), ref rest @ ..] => (15, rest),
            [W(Quarter), W(To), ref rest @ ..] => (-15, rest),
            [W(HalfTo), ref rest @ ..] => (-30, rest),
            [W(A), W(Quarter), ..] => return Ok(Some(&tokens[1..])),
            _ if !has_an_hour => return Ok(None),
            [W(And), W(Half), ref rest @ ..] => (30, rest),
            [W(And), W(Quarter), ref rest @ ..] | [W(And), Number(1), W(Quarter), ref rest @ ..] => {
                (15, rest)
            }
            [W(To), W(Quarter), ref rest @ ..]
            | [W(To), Number(1) | W(Word::The), W(Quarter), ref rest @ ..] => (-15, rest),
            [W(And), Number(minutes @ ..60), W(Word::Minutes), ref rest @ ..]
            | [W(And), Number(minutes @ (10 | 15 | 20 | 25..60)), ref rest @ ..] => (minutes as i32, rest),
            _ => return Ok(None),
        };
        set(&mut self.extra_minutes, minutes, rest)
    }

    fn take_clock<'a>(&mut self, tokens: &'a [Token]) -> Rest<'a> {
        use Word::{About, At, ClockHours, ClockOrSpanHours, Hours, Oclock};
        let (is_after_at, tokens) = match tokens {
            [W(At | Hours), W(About), rest @ ..] | [W(At | Hours | ClockOrSpanHours), rest @ ..] => {
                (true, rest)
            }
            _ => (false, tokens),
        };
        let (hour, minute, style, rest) = match *tokens {
            [Clock { hour, minute, has_leading_zero: true }, ref rest @ ..] => {
                (hour, minute, HourStyle::Padded, rest)
            }
            [Clock { hour, minute, .. }, ref rest @ ..] => (hour, minute, HourStyle::Clock, rest),
            [Dotted(_, 1..=12), ref rest @ ..] if !is_after_at && !marks_an_hour(rest) => {
                return Err(BadTime::AmbiguousDate);
            }
            [Dotted(hour, minute), ref rest @ ..] => (hour, minute, HourStyle::Clock, rest),
            [Number(hour), W(ClockHours | ClockOrSpanHours), Number(minute), ref rest @ ..]
                if !marks_a_day(rest) && !matches!(rest, [W(ClockHours | ClockOrSpanHours), ..]) =>
            {
                (hour, minute, HourStyle::Clock, rest)
            }
            [Number(hour), W(ClockHours | ClockOrSpanHours), ..] => (hour, 0, HourStyle::Clock, &tokens[1..]),
            [Number(digits @ 100..), ref rest @ ..] if is_after_at || digits < 1300 => {
                (digits / 100, digits % 100, HourStyle::Bare, rest)
            }
            [Number(hour), ref rest @ ..] if is_after_at || marks_an_hour(rest) => {
                (hour, 0, HourStyle::Bare, rest)
            }
            _ => return Ok(None),
        };
        let rest = match *rest {
            [W(Oclock | ClockHours | ClockOrSpanHours), ref rest @ ..] => rest,
            [W(Hours), ref rest @ ..] if hour > 12 => rest,
            [W(Word::Minutes), ref rest @ ..] if minute > 0 => rest,
            [W(Word::A), ref rest @ ..] => set(&mut self.half_of_day, Word::Am, rest)?.unwrap_or(rest),
            _ => rest,
        };
        // "Halb neun Uhr" is said, and so is not of a 24-hour clock.
        let style = if self.extra_minutes.is_some() { HourStyle::Bare } else { style };
        set(&mut self.clock, TypedClock { hour, minute, style }, rest)
    }

    fn take_word<'a>(&mut self, tokens: &'a [Token]) -> Rest<'a> {
        use Word::*;
        let (word, rest) = match *tokens {
            [W(Weekday(weekday)), Token::Number(number), ref rest @ ..]
                if number <= 31 && !marks_an_hour(rest) && !marks_a_day(rest) =>
            {
                self.number_after_weekday = Some(number);
                return set(&mut self.weekday, weekday, rest);
            }
            // In `15 friday`, it can be the day or the hour.
            [Token::Number(13..), W(Weekday(_)), ..] => return Err(BadTime::AmbiguousDate),
            [Token::Number(number), ref rest @ ..] => return set(&mut self.number, number, rest),
            [Token::Tenths(_), ..] => return Err(BadTime::AmbiguousDate),
            [W(word), ref rest @ ..] => (word, rest),
            _ => return Ok(None),
        };
        match word {
            Weekday(weekday) => set(&mut self.weekday, weekday, rest),
            Today => set(&mut self.day, TypedDay::After(0), rest),
            TomorrowOrMorning if self.weekday.is_some() || self.day.is_some() => {
                set(&mut self.part_of_day, Morning, rest)
            }
            Tomorrow | TomorrowOrMorning => set(&mut self.day, TypedDay::After(1), rest),
            DayAfterTomorrow => set(&mut self.day, TypedDay::After(2), rest),
            Tonight => set(&mut self.which, This, rest).and(self.take_word(&[W(Night)])).map(|_| Some(rest)),
            This | Next | NextWeek => set(&mut self.which, word, rest),
            Every => {
                self.is_weekly = true;
                Ok(Some(rest))
            }
            Am | Pm => set(&mut self.half_of_day, word, rest),
            // As in "tonight at midnight".
            Evening | Night if self.part_of_day == Some(Midnight) => Ok(Some(rest)),
            Midnight if self.part_of_day.take_if(|it| matches!(it, Evening | Night)).is_some() => {
                set(&mut self.part_of_day, word, rest)
            }
            Morning | Noon | Afternoon | Evening | Night | Midnight => set(&mut self.part_of_day, word, rest),
            At | The | Link if !rest.is_empty() => Ok(Some(rest)),
            About => Ok(Some(rest)),
            _ => Ok(None),
        }
    }

    /// Decides what the unmarked numbers count, now that the rest is known.
    fn place_numbers(&mut self) -> Result<(), BadTime> {
        let bare = |hour| TypedClock { hour, minute: 0, style: HourStyle::Bare };
        if let Some(hour) = self.number {
            let is_alone = self.day.is_none() && self.weekday.is_none() && self.part_of_day.is_none();
            if is_alone && self.half_of_day.is_none() && (13..24).contains(&hour) {
                return Err(BadTime::NoTimeOfDay);
            }
            set(&mut self.clock, bare(hour), &[])?;
        }
        let is_its_own_hour = matches!(self.part_of_day, Some(Word::Noon | Word::Midnight));
        match self.number_after_weekday {
            Some(hour @ ..=12) if self.clock.is_none() && !is_its_own_hour => self.clock = Some(bare(hour)),
            Some(day) => set(&mut self.day, TypedDay::OfMonth(day), &[]).map(drop)?,
            None => {}
        }
        if is_its_own_hour {
            self.clock.get_or_insert(bare(12));
        }
        Ok(())
    }
}

/// Whether `tokens` begin with a count of hours or minutes, which after days may be a time of day or more time.
fn is_hours(tokens: &[Token]) -> bool {
    matches!(tokens, [Number(_), W(Word::Hours | Word::ClockOrSpanHours | Word::Minutes), ..])
}
