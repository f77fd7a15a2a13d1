//! Place value in words, for Discord and the terminal alike.

use super::formatter::{Formatter, joined};
use super::language::say;
use crate::dice::Face;
use crate::games::beat_that::number::{Column, Goal, Number};

pub fn column_name(formatter: Formatter<'_>, column: Column) -> String {
    say!(formatter, &format!("column-{}", column.worth()))
}

/// The number so far, with a blank for each empty column.
pub fn slate(columns: impl Iterator<Item = Option<Face>>) -> String {
    joined(columns.map(|face| face.map_or("_".to_owned(), |face| face.to_string())), " ")
}

/// "25 is 2 tens and 5 ones. 25 could have been 52."
pub fn explain(formatter: Formatter<'_>, number: Number, goal: Goal) -> String {
    let best = goal.best(&number.digits().map(|(_, face)| face).collect::<Vec<Face>>());
    let parts = number
        .digits()
        .map(|(column, face)| say!(formatter, &format!("worth-{}", column.worth()), count = face.pips()));
    let meaning =
        say!(formatter, "lesson-meaning", number = number.to_string(), parts = formatter.list(parts));
    if number == best {
        return meaning;
    }
    format!(
        "{meaning} {}",
        say!(formatter, "lesson-better", number = number.to_string(), best = best.to_string())
    )
}
