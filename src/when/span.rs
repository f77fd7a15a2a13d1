//! Reads a length of time from now, as in `in 2h`, `90 min` and `half an hour from now`.

use std::time::Duration;

use super::tokens::Token::{self, Dotted, Number, Tenths, Word as W};
use super::{Habits, Word};
use crate::basics::time::DAY;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);
/// With no "in", anything longer is more likely a time of day, as `1300 hours` is.
const LONGEST_UNMARKED: Duration = Duration::from_secs(72 * 3600);

/// `None` unless the whole text is one.
pub fn of(tokens: &[Token], habits: Habits) -> Option<Duration> {
    if tokens.last() == Some(&W(Word::Link)) {
        return None;
    }
    let kept = tokens.iter().filter(|it| !matches!(it, W(Word::About | Word::Link)));
    let tokens: Vec<Token> = kept.map(|it| if *it == W(Word::A) { Number(1) } else { *it }).collect();
    match &tokens[..] {
        [W(Word::In), amounts @ .., W(Word::FromNow)]
        | [W(Word::In), amounts @ ..]
        | [amounts @ .., W(Word::FromNow)] => sum(amounts),
        [Number(1..=5) | Tenths(..=55), W(Word::ClockOrSpanHours), ..] if habits == Habits::TwelveHours => {
            sum(&tokens)
        }
        // `20h30min` is a time of day.
        [Number(hours), W(Word::ClockOrSpanHours), ..]
            if habits == Habits::TwentyFourHours || *hours > 12 =>
        {
            None
        }
        // So can `19 hrs` be.
        [Number(13..24), W(Word::Hours)] | [Number(13..24), W(Word::Hours), Number(_)] => None,
        [.., W(Word::Hours | Word::Minutes)] | [_, W(Word::Hours), ..] => {
            sum(&tokens).filter(|span| *span <= LONGEST_UNMARKED)
        }
        _ => None,
    }
}

fn sum(tokens: &[Token]) -> Option<Duration> {
    let (tenths, unit_and_rest) = match *tokens {
        [Number(1), W(Word::Quarter), ref rest @ ..] | [W(Word::Quarter), ref rest @ ..] => {
            return is_an_hour(rest).then_some(HOUR / 4);
        }
        [Number(1), W(Word::Half), ref rest @ ..] | [W(Word::Half), ref rest @ ..] => {
            return is_an_hour(rest).then_some(HOUR / 2);
        }
        [Number(whole), W(Word::And), Number(1), W(Word::Half), ref rest @ ..] => (whole * 10 + 5, rest),
        [Number(whole), ref rest @ ..] => (whole * 10, rest),
        [Dotted(whole, 50), ref rest @ ..] => (whole * 10 + 5, rest),
        [Tenths(tenths), ref rest @ ..] => (tenths, rest),
        // As in "hora y media".
        [_, W(Word::And), W(Word::Half)] => (10, tokens),
        _ => return None,
    };
    let (unit, rest) = match *unit_and_rest {
        [W(Word::Minutes), ref rest @ ..] => (MINUTE, rest),
        [W(Word::Hours | Word::ClockOrSpanHours), ref rest @ ..] => (HOUR, rest),
        // After days, hours may be a time of day.
        [W(Word::Days)] => (DAY, &[][..]),
        [W(Word::Weeks)] => (DAY * 7, &[][..]),
        _ => return None,
    };
    let more = match *rest.strip_prefix(&[W(Word::And)]).unwrap_or(rest) {
        _ if rest.is_empty() => Duration::ZERO,
        _ if unit != HOUR => return None,
        [W(Word::Half)] | [Number(1), W(Word::Half)] => HOUR / 2,
        [W(Word::Quarter)] | [Number(1), W(Word::Quarter)] => HOUR / 4,
        [Number(minutes @ ..60)] | [Number(minutes), W(Word::Minutes)] => MINUTE * minutes,
        _ => return None,
    };
    Some(unit * tenths / 10 + more)
}

fn is_an_hour(tokens: &[Token]) -> bool {
    matches!(tokens.strip_prefix(&[Number(1)]).unwrap_or(tokens), [W(Word::Hours | Word::ClockOrSpanHours)])
}
