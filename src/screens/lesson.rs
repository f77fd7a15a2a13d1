//! Place value in words, for Discord and the terminal alike.

use super::formatter::{Formatter, bold, joined};
use super::language::say;
use crate::basics::dice::Face;
use crate::games::beat_that::aim::Aim;
use crate::games::beat_that::number::{Column, Number};

pub fn column_name(formatter: Formatter<'_>, column: Column) -> String {
    say!(formatter, &format!("column-{}", column.worth()))
}

/// The number so far, with a blank for each empty column.
pub fn partial_number(columns: impl Iterator<Item = Option<Face>>) -> String {
    joined(columns.map(|face| face.map_or("_".to_owned(), |face| face.to_string())), " ")
}

/// "Target: 425", or nothing.
pub fn target(formatter: Formatter<'_>, aim: Aim) -> String {
    aim.target().map(|target| say!(formatter, "beat-target", number = bold(target))).unwrap_or_default()
}

/// "9 away", or nothing where there is no target.
pub fn distance(formatter: Formatter<'_>, aim: Aim, number: Number) -> String {
    match aim.target().map(|_| aim.distance(number)) {
        Some(0) => say!(formatter, "beat-exact"),
        Some(distance) => say!(formatter, "beat-away", distance = distance),
        None => String::new(),
    }
}

/// "25 is 2 tens and 5 ones. 25 could have been 52."
pub fn explain(formatter: Formatter<'_>, number: Number, aim: Aim) -> String {
    let best = aim.best(&number.faces());
    let parts = number
        .digits()
        .map(|(column, face)| say!(formatter, &format!("worth-{}", column.worth()), count = face.pips()));
    let meaning =
        say!(formatter, "lesson-meaning", number = number.to_string(), parts = formatter.list(parts));
    if aim.distance(number) == aim.distance(best) {
        return meaning;
    }
    format!(
        "{meaning} {}",
        say!(formatter, "lesson-better", number = number.to_string(), best = best.to_string())
    )
}
