//! The result of one round of Beat That.

use super::ACCENT;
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
        is_taught.then(|| format!("💡 {}", lesson::explain(table.formatter, attempt.number, aim)))
    };
    let card = Card::new(ACCENT).small_print(title(table, round)).headline(verdict(table, round));
    let card = match &attempts[..] {
        [best, _, _, ..] => {
            // One lesson fits a phone. A missed chance teaches the most.
            let missed = attempts
                .iter()
                .find(|attempt| aim.distance(attempt.number) > aim.distance(aim.best(&attempt.dice)));
            card.lines(tied(table, round, &attempts))
                .headline(pictured(table, best))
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
    card.small_lines(tied(table, round, &attempts)).small_lines(attempts.iter().map(|attempt| {
        match attempts.len() {
            ..=2 => format!("{} · {}", rolls(table, attempt), chooses(table, round.aim, attempt)),
            _ => in_one_line(table, round.aim, attempt),
        }
    }))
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
    match round.winner {
        Some(winner) => say!(table, "beat-wins-round", name = table.name(winner)),
        None => say!(table, "beat-tie-round"),
    }
}

/// Who tied, where that is not everyone.
fn tied(table: &TableView<'_>, round: &Round, ranked: &[&Attempt]) -> Option<String> {
    let best = ranked.first().filter(|_| round.winner.is_none() && ranked.len() > 2)?.number;
    let seats = ranked
        .iter()
        .filter(|attempt| round.aim.distance(attempt.number) == round.aim.distance(best))
        .map(|attempt| attempt.seat);
    Some(say!(table, "beat-tie-between", names = table.names(seats)))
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
