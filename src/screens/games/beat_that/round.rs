//! The result of one round of Beat That.

use super::ACCENT;
use crate::games::Seat;
use crate::games::beat_that::aim::Aim;
use crate::games::beat_that::{Attempt, Mode, Round};
use crate::screens::formatter::{bold, dotted, joined};
use crate::screens::language::say;
use crate::screens::table_view::TableView;
use crate::screens::{Card, lesson, status};

pub fn result(table: &TableView<'_>, round: &Round) -> Card {
    let attempts = ranked(round);
    let aim = round.aim;
    let explain = |attempt: &Attempt| {
        let is_taught = round.settings.mode != Mode::Auto;
        is_taught.then(|| format!("💡 {}", lesson::explain(table.formatter, attempt)))
    };
    let card = Card::new(ACCENT).small_print(title(table, round)).headline(verdict(table, round));
    let card = match &attempts[..] {
        [best, _, _, ..] => {
            // One lesson fits a phone. A missed chance teaches the most.
            let missed = attempts.iter().find(|attempt| lesson::advice(table.formatter, attempt).is_some());
            card.headline(pictured(table, best))
                .lines(attempts.iter().map(|attempt| in_one_line(table, aim, attempt)))
                .small_lines(explain(missed.unwrap_or(best)))
        }
        _ => attempts.iter().fold(card, |card, attempt| {
            card.gap()
                .small_print(rolls(table, attempt))
                .line(format!("{} {}", pictured(table, attempt), chooses(table, aim, attempt)))
                .small_lines(explain(attempt))
        }),
    };
    // The ending follows the last round, and gives the standings.
    let is_last = round.number == round.settings.rounds;
    card.gap().small_lines((!is_last).then(|| status::score(table, &round.points)))
}

pub fn recap(table: &TableView<'_>, round: &Round) -> Card {
    let attempts = ranked(round);
    let card = Card::default().small_print(title(table, round)).line(bold(verdict(table, round)));
    match attempts[..] {
        [_, _, _, ..] => {
            card.small_lines(attempts.iter().map(|attempt| in_one_line(table, round.aim, attempt)))
        }
        // Two players have no lesson but these, and a round can end before they have read them.
        _ => attempts.iter().fold(card, |card, attempt| {
            card.small_print(format!("{} · {}", rolls(table, attempt), chooses(table, round.aim, attempt)))
                .small_print(format!("💡 {}", lesson::explain(table.formatter, attempt)))
        }),
    }
}

/// Best first, except that two players keep their places, which is easier to follow.
fn ranked(round: &Round) -> Vec<&Attempt> {
    let mut attempts: Vec<&Attempt> = round.attempts.iter().collect();
    if attempts.len() > 2 {
        attempts.sort_by_key(|attempt| round.aim.distance(attempt.number));
    }
    attempts
}

fn title(table: &TableView<'_>, round: &Round) -> String {
    let aim = match round.aim {
        Aim::Lowest => say!(table, "term-lowest"),
        aim => lesson::target(table.formatter, aim),
    };
    table.title([say!(table, "beat-round", round = round.number), aim])
}

fn verdict(table: &TableView<'_>, round: &Round) -> String {
    let distance = |attempt: &Attempt| round.aim.distance(attempt.number);
    let best = round.attempts.iter().map(distance).min();
    let tied: Vec<Seat> =
        round.attempts.iter().filter(|it| Some(distance(it)) == best).map(|it| it.seat).collect();
    match round.winner {
        Some(winner) => say!(table, "beat-wins-round", name = table.name(winner)),
        None if tied.len() == round.attempts.len() => say!(table, "beat-tie-round"),
        None => say!(table, "beat-some-tie-round", names = table.names(tied)),
    }
}

fn pictured(table: &TableView<'_>, attempt: &Attempt) -> String {
    table.formatter.dice(&attempt.number.faces())
}

fn rolls(table: &TableView<'_>, attempt: &Attempt) -> String {
    say!(table, "beat-rolls", name = table.name(attempt.seat), dice = joined(&attempt.dice, ", "))
}

fn chooses(table: &TableView<'_>, aim: Aim, attempt: &Attempt) -> String {
    let words = say!(table, "beat-chooses", name = table.name(attempt.seat), number = bold(attempt.number));
    dotted([words, lesson::distance(table.formatter, aim, attempt.number)])
}

fn in_one_line(table: &TableView<'_>, aim: Aim, attempt: &Attempt) -> String {
    let name = table.name(attempt.seat);
    let dice = joined(&attempt.dice, ", ");
    let words =
        say!(table, "beat-rolls-and-chooses", name = name, dice = dice, number = bold(attempt.number));
    dotted([words, lesson::distance(table.formatter, aim, attempt.number)])
}
