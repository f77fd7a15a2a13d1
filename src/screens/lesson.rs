//! Place value in words, for Discord and the terminal alike.

use super::language::say;
use super::pen::{Pen, joined};
use crate::dice::Face;
use crate::games::beat_that::Attempt;
use crate::games::beat_that::number::{Column, Goal};

pub fn column_name(pen: Pen<'_>, column: Column) -> String {
    say!(pen, &format!("column-{}", column.worth()))
}

/// The number so far, with a blank for each empty column.
pub fn slate(columns: impl Iterator<Item = Option<Face>>) -> String {
    joined(columns.map(|face| face.map_or("_".to_owned(), |face| face.to_string())), " ")
}

/// "25 is 2 tens and 5 ones. 25 could have been 52."
pub fn explain(pen: Pen<'_>, attempt: &Attempt, goal: Goal) -> String {
    let (number, best) = (attempt.number, goal.best(&attempt.dice));
    let parts = number
        .digits()
        .map(|(column, face)| say!(pen, &format!("worth-{}", column.worth()), count = face.pips()));
    let meaning = say!(pen, "lesson-meaning", number = number.to_string(), parts = pen.list(parts));
    if number == best {
        return meaning;
    }
    format!("{meaning} {}", say!(pen, "lesson-better", number = number.to_string(), best = best.to_string()))
}
