//! Cuts typed text into numbers and known words. One unknown word or mark makes all of it unreadable.

use jiff::civil::{Date, Weekday};

use super::words::plain;
use super::{BadTime, Habits, Vocabulary, Word};

const MOST_DIGITS: usize = 6;
const LONGEST_PHRASE: usize = 4;
const PUNCTUATION: &str = ",.-'’@~°!?¿¡";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Word(Word),
    Number(u32),
    /// As in `8th`, and in `8.`
    Ordinal(u32),
    Clock {
        hour: u32,
        minute: u32,
        /// As in `07:30`, which nobody writes for the evening.
        has_leading_zero: bool,
    },
    /// As in `20.30`, which may also be a date.
    Dotted(u32, u32),
    /// As in `2.5` and `2,5`.
    Tenths(u32),
    /// Written with the year first.
    Date(Date),
    /// A day and a month, in the order typed.
    Pair {
        first: u32,
        second: u32,
        year: Option<i16>,
        is_day_first: bool,
    },
}

pub fn of(text: &str, vocabulary: &Vocabulary) -> Result<Vec<Token>, BadTime> {
    let runs = runs(&plain(text))?;
    let mut tokens = Vec::new();
    let mut rest = &runs[..];
    while let [run, ..] = rest {
        let (found, length) = if !run.starts_with(char::is_alphabetic) {
            (vec![number(run, vocabulary.habits)?], 1)
        } else if let Some((token, length)) = longest_phrase(rest, vocabulary) {
            (vec![token], length)
        } else {
            (compound(run, vocabulary).ok_or(BadTime::Unreadable)?.into(), 1)
        };
        found.into_iter().for_each(|token| push(&mut tokens, token));
        rest = &rest[length..];
    }
    for token in &mut tokens {
        if let Token::Word(Word::Number(number)) = *token {
            *token = Token::Number(number);
        }
    }
    for at in 0..tokens.len() {
        if let Token::Word(word) = tokens[at] {
            tokens[at] = Token::Word(settle(&tokens[..at], word, &tokens[at + 1..]));
        }
    }
    if tokens.contains(&Token::Word(Word::Unclear)) { Err(BadTime::AmbiguousDate) } else { Ok(tokens) }
}

/// The words, and the numbers with the marks inside them.
fn runs(text: &str) -> Result<Vec<String>, BadTime> {
    let letters: Vec<char> = text.chars().collect();
    let is_digit = |at: Option<usize>| at.and_then(|at| letters.get(at)).is_some_and(char::is_ascii_digit);
    let mut spaced = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let after_digit = is_digit(at.checked_sub(1));
        let before_digit = is_digit(Some(at + 1));
        let after_letter = spaced.ends_with(char::is_alphabetic);
        match letter {
            '0'..='9' if after_letter => spaced.extend([' ', letter]),
            '0'..='9' => spaced.push(letter),
            '.' if after_digit => spaced.push(letter),
            ':' | '/' | '-' if after_digit && before_digit => spaced.push(letter),
            ',' if after_digit && before_digit && !is_digit(Some(at + 2)) => spaced.push('.'),
            // A sign, or the start of a fraction.
            '-' | '.' if before_digit && (letter == '-' || !after_letter) => return Err(BadTime::Unreadable),
            _ if letter.is_alphabetic() && after_letter => spaced.push(letter),
            _ if letter.is_alphabetic() => spaced.extend([' ', letter]),
            _ if letter.is_whitespace() || PUNCTUATION.contains(letter) => spaced.push(' '),
            _ => return Err(BadTime::Unreadable),
        }
    }
    Ok(spaced.split_whitespace().map(str::to_owned).collect())
}

/// With how many words it takes.
fn longest_phrase(runs: &[String], vocabulary: &Vocabulary) -> Option<(Token, usize)> {
    (1..=LONGEST_PHRASE)
        .rev()
        .find_map(|words| Some((Token::Word(vocabulary.meaning(&runs.get(..words)?.join("_"))?), words)))
}

/// A weekday and a part of the day in one word, as in "Freitagabend".
fn compound(word: &str, vocabulary: &Vocabulary) -> Option<[Token; 2]> {
    use Word::{Afternoon, Evening, Morning, Night, Noon, Weekday};
    word.char_indices().find_map(|(at, _)| {
        let words = [vocabulary.meaning(&word[..at])?, vocabulary.meaning(&word[at..])?];
        matches!(words, [Weekday(_), Morning | Noon | Afternoon | Evening | Night])
            .then(|| words.map(Token::Word))
    })
}

/// Decides what a word with two meanings means between these neighbors.
fn settle(before: &[Token], word: Word, after: &[Token]) -> Word {
    use Token::{Number, Ordinal, Word as W};
    use Word::{At, ClockOrSpanHours, Hours, HoursOnEitherSide, Link, The, TuesdayOrMarch, Unclear};
    match (before, word, after) {
        // "Sabato 16 h 21" is at 16:21, or on the 16th.
        ([.., W(Word::Weekday(_) | The), Number(_)], HoursOnEitherSide, [Number(1..24), ..]) => Unclear,
        (_, HoursOnEitherSide, _) => ClockOrSpanHours,
        ([.., Number(_), W(ClockOrSpanHours), Number(1..=31)], TuesdayOrMarch, _) => Unclear,
        ([.., W(At | Hours | ClockOrSpanHours), Number(_)], TuesdayOrMarch, _) => {
            Word::Weekday(Weekday::Tuesday)
        }
        ([.., Number(_) | Ordinal(_)] | [.., Number(_) | Ordinal(_), W(Link)], TuesdayOrMarch, _) => {
            Word::Month(3)
        }
        (_, TuesdayOrMarch, _) => Word::Weekday(Weekday::Tuesday),
        _ => word,
    }
}

/// Joins what is one number in two words: `8th`, `twenty five`, `seven thirty`.
fn push(tokens: &mut Vec<Token>, token: Token) {
    use Token::Word as W;
    use Word::Number as Spelled;
    let joined = match (tokens.last().copied(), token) {
        (Some(Token::Number(day) | Token::Ordinal(day)), W(Word::Ordinal)) => Token::Ordinal(day),
        (Some(W(Spelled(tens @ (20 | 30 | 40 | 50)))), W(Spelled(ones @ ..10))) => W(Spelled(tens + ones)),
        (Some(W(Spelled(hour @ ..=12))), W(Spelled(minute @ 10..))) => {
            Token::Clock { hour, minute, has_leading_zero: false }
        }
        _ => return tokens.push(token),
    };
    tokens.pop();
    tokens.push(joined);
}

fn number(text: &str, habits: Habits) -> Result<Token, BadTime> {
    let ends_in_a_dot = text.ends_with('.');
    let has_leading_zero = text.starts_with('0');
    let text = text.trim_end_matches('.');
    let fields: Vec<&str> = text.split(|it: char| !it.is_ascii_digit()).collect();
    let values: Option<Vec<u32>> =
        fields.iter().map(|it| it.parse().ok().filter(|_| it.len() <= MOST_DIGITS)).collect();
    let marks: String = text.chars().filter(|it| !it.is_ascii_digit()).collect();
    let is_day_first = marks.starts_with('.') && habits == Habits::TwentyFourHours;
    let pair = |first, second, year| Token::Pair { first, second, year, is_day_first };
    Ok(match (marks.as_str(), &values.ok_or(BadTime::Unreadable)?[..]) {
        ("", &[digits]) if has_leading_zero && text.len() == 4 => {
            Token::Clock { hour: digits / 100, minute: digits % 100, has_leading_zero }
        }
        ("", &[day @ 1..=31]) if ends_in_a_dot && habits == Habits::TwentyFourHours => Token::Ordinal(day),
        ("", &[number]) => Token::Number(number),
        (":" | "::", &[hour, minute] | &[hour, minute, 0]) if fields[1].len() == 2 => {
            Token::Clock { hour, minute, has_leading_zero }
        }
        ("/", &[first, second]) => pair(first, second, None),
        (".", &[first, second @ 1..=12]) if ends_in_a_dot => pair(first, second, None),
        ("//" | "--" | "..", &[first, second, year @ 1000..=9999]) => pair(first, second, Some(year as i16)),
        (".", &[hour, minute]) if fields[1].len() == 2 => Token::Dotted(hour, minute),
        (".", &[whole, tenths]) if fields[1].len() == 1 => Token::Tenths(whole * 10 + tenths),
        ("--" | "//", &[year @ 1000..=9999, month @ ..=12, day @ ..=31]) => {
            Token::Date(Date::new(year as i16, month as i8, day as i8).or(Err(BadTime::Unreadable))?)
        }
        ("//" | "--" | "..", &[first, second, year]) if fields[2].len() == 2 => {
            pair(first, second, Some(2000 + year as i16))
        }
        ("//" | "--" | "..", _) => return Err(BadTime::AmbiguousDate),
        _ => return Err(BadTime::Unreadable),
    })
}
