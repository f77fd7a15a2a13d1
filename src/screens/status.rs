//! The lines that several games share: the score, and who is still deciding.

use std::cmp::Reverse;

use super::Card;
use super::formatter::{bold, dotted};
use super::language::say;
use super::table_view::TableView;
use crate::games::Seat;

/// Best first, and equals in seat order.
pub fn ranked(points: &[(Seat, u32)]) -> Vec<(Seat, u32)> {
    let mut points = points.to_vec();
    points.sort_by_key(|(_, points)| Reverse(*points));
    points
}

/// Of more than two players, it names only those who have scored.
pub fn score(table: &TableView<'_>, points: &[(Seat, u32)]) -> String {
    let entry = |(seat, points): (Seat, u32)| {
        let name = table.name(seat);
        // "Computer 2" with 3 points must not read as 23.
        let colon = if name.ends_with(|last: char| last.is_numeric() || last == ')') { ":" } else { "" };
        format!("{name}{colon}\u{a0}{}", bold(points))
    };
    let shown = ranked(points).into_iter().filter(|(_, scored)| *scored > 0 || points.len() <= 2);
    match dotted(shown.map(entry)) {
        scores if scores.is_empty() => say!(table, "score-none"),
        scores => say!(table, "score", scores = scores),
    }
}

/// Adds `heading`, who among `seats` is still deciding, and by when. It never hints at what anyone chose.
pub fn prompt(
    table: &TableView<'_>,
    card: Card,
    heading: String,
    seats: impl IntoIterator<Item = Seat>,
    done_key: &str,
) -> Card {
    let (deciding, done): (Vec<Seat>, Vec<Seat>) =
        seats.into_iter().partition(|seat| table.is_awaited(*seat));
    let line = |icon: &str, key: &str, seats: &[Seat]| {
        let names = table.names(seats.iter().copied());
        (!seats.is_empty())
            .then(|| format!("{icon} {}", say!(table, key, names = names, count = seats.len())))
    };
    let card = card.divider().line(bold(heading));
    let card = if done.is_empty() && deciding.len() > 2 {
        card.line(format!("⏳ {}", say!(table, "everyone-choosing")))
    } else {
        card.lines(line("✅", done_key, &done)).lines(line("⏳", "is-choosing", &deciding))
    };
    card.small_print(table.time_left())
}
