//! How the sides did. The callers decide who may see that.

use std::cmp::Reverse;

use super::NamedView;
use super::own::OwnSide;
use crate::games::morra::{Reveal, View};
use crate::games::record::BadRecord;
use crate::games::{Seat, by_seat};
use crate::later::LaterGame;
use crate::screens::Card;
use crate::screens::formatter::{bold, dotted};
use crate::screens::language::say;

pub(super) struct SideResult {
    seat: Seat,
    side: OwnSide,
    /// The highest is best.
    merit: i64,
}

/// Of a dice game, best first.
pub(super) fn of_finishers(game: &LaterGame) -> Result<Vec<SideResult>, BadRecord> {
    let mut results = Vec::new();
    for (seat, _) in by_seat(&game.players).filter(|(_, player)| player.has_finished()) {
        let side = OwnSide::of(&game.record, seat)?;
        let merit = match &side {
            OwnSide::Numbers(numbers) => -i64::from(numbers.distance()),
            OwnSide::Bunco(roll) => roll.score().into(),
            OwnSide::Morra(_) => continue,
        };
        results.push(SideResult { seat, side, merit });
    }
    results.sort_by_key(|result| Reverse(result.merit));
    Ok(results)
}

pub(super) fn of_side(view: &NamedView<'_>, side: &OwnSide) -> String {
    match side {
        OwnSide::Numbers(numbers) => {
            say!(view.language, "later-distance", distance = bold(numbers.distance()))
        }
        OwnSide::Bunco(roll) => {
            say!(view.language, "later-kept", score = bold(roll.score()), round = roll.round)
        }
        OwnSide::Morra(morra) => score(view, morra),
    }
}

/// Equals share a place.
pub(super) fn table(view: &NamedView<'_>, results: &[SideResult]) -> Vec<String> {
    let line = |result: &SideResult| {
        let place = 1 + results.iter().filter(|other| other.merit > result.merit).count();
        format!("` {place} ` {}", dotted([view.name(result.seat), of_side(view, &result.side)]))
    };
    results.iter().map(line).collect()
}

pub(super) fn score(view: &NamedView<'_>, morra: &View) -> String {
    let seated = morra.points.iter().filter(|(seat, _)| seat.index() < view.names.len());
    dotted(seated.map(|(seat, points)| format!("{} {}", view.name(*seat), bold(points))))
}

/// Adds these rounds of Morra, which follow `rounds_before` others.
pub(super) fn with_rounds(view: &NamedView<'_>, card: Card, rounds: &[Reveal], rounds_before: usize) -> Card {
    let language = view.language;
    (rounds_before + 1..).zip(rounds).fold(card, |card, (number, reveal)| {
        let heading = [
            bold(say!(language, "round", round = number)),
            say!(language, "morra-total", total = reveal.total()),
        ];
        let scorers = reveal.scorers().map(|(seat, _)| format!("🎉 {}", view.name(seat)));
        let throws = reveal.throws.iter().map(|(seat, throw)| {
            say!(
                language,
                "morra-shows",
                name = view.name(*seat),
                fingers = throw.fingers,
                guess = throw.guess
            )
        });
        card.line(dotted(heading.into_iter().chain(scorers))).small_lines(throws)
    })
}
