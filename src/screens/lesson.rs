//! Place value in words, for Discord and the terminal alike.

use super::formatter::{Formatter, bold, joined};
use super::language::say;
use crate::basics::dice::Face;
use crate::games::beat_that::Attempt;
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
        Some(distance) => say!(formatter, "beat-away", distance = formatter.amount(distance.into())),
        None => String::new(),
    }
}

/// "25 is 2 tens and 5 ones. 25 could have been 52."
pub fn explain(formatter: Formatter<'_>, attempt: &Attempt) -> String {
    let number = attempt.number;
    let parts = number
        .digits()
        .map(|(column, face)| say!(formatter, &format!("worth-{}", column.worth()), count = face.pips()));
    let meaning =
        say!(formatter, "lesson-meaning", number = number.to_string(), parts = formatter.list(parts));
    joined([meaning].into_iter().chain(advice(formatter, attempt)), " ")
}

/// `None` if its player chose as well as they could have known how to.
pub fn advice(formatter: Formatter<'_>, attempt: &Attempt) -> Option<String> {
    let &Attempt { aim, number, .. } = attempt;
    if attempt.chosen.is_empty() {
        let best = Some(aim.best(&attempt.dice)).filter(|best| aim.distance(*best) < aim.distance(number))?;
        return Some(say!(formatter, "lesson-better", number = number.to_string(), best = best.to_string()));
    }
    let worst = attempt.worst_placement()?;
    Some(say!(formatter, "lesson-misplaced", die = worst.die.pips(), place = within(formatter, worst.best)))
}

/// "in the tens".
pub fn within(formatter: Formatter<'_>, column: Column) -> String {
    say!(formatter, &format!("column-in-{}", column.worth()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Seat;
    use crate::screens::language::Language;
    use crate::testing::games::faces;

    #[test]
    fn a_placement_is_judged_by_what_could_be_seen_and_not_by_the_die_that_came_next() {
        let advice_for = |dice: [u8; 2], column, number| {
            let attempt = Attempt {
                seat: Seat(0),
                aim: Aim::Highest,
                dice: faces(&dice),
                chosen: vec![Column(column)],
                number: Number::any(number),
            };
            advice(Formatter::plain(Language::default()), &attempt)
        };
        assert_eq!(advice_for([4, 5], 1, 45), None);
        assert_eq!(advice_for([2, 1], 1, 21).unwrap(), "The 2 had better odds in the ones.");
    }
}
