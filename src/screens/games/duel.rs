//! A Bunco duel on screen.

use std::cmp::Reverse;

use super::bunco::{self, ACCENT};
use crate::games::Seat;
use crate::games::bunco::Choice;
use crate::games::bunco::duel::{Duel, Round, Standing, View};
use crate::screens::language::say;
use crate::screens::render::{Screens, verdict};
use crate::screens::table_view::TableView;
use crate::screens::{Accent, Card, Screen};

impl<const VERSION: u32> Screens for Duel<VERSION> {
    const ICON: &'static str = bunco::ICON;

    fn story(table: &TableView<'_>, round: &Round) -> Card {
        let (stopped, rolling): (Vec<&Standing>, Vec<_>) =
            round.standings.iter().partition(|it| it.has_stopped);
        let card = Card::new(ACCENT, bunco::round_title(table, round.number));
        let card = rolling.into_iter().fold(card, |card, &Standing { seat, roll, .. }| {
            let ([first, second], name) = (roll.dice.map(|face| face.pips()), table.name(seat));
            let rolled =
                say!(table, "duel-roll", name = name, first = first, second = second, score = roll.score());
            card.line(format!("{} {rolled}", table.formatter.dice(&roll.dice)))
                .small_print(bunco::bonus(table, roll))
        });
        card.gap().lines(stopped.into_iter().map(|standing| format!("🔒 {}", kept(table, standing))))
    }

    fn board(table: &TableView<'_>, event: Option<&Round>, view: &View) -> Screen {
        let rolling = view.round.standings.iter().filter(|standing| !standing.has_stopped);
        let prompt = Card::new(Accent::PROMPT, say!(table, "duel-prompt"))
            .lines(rolling.map(|standing| table.readiness(standing.seat, "has-chosen")))
            .small_print(format!("{} {}", say!(table, "duel-secret"), table.time_left()));
        Screen::from(Self::story(table, event.unwrap_or(&view.round)))
            .card(prompt)
            .buttons(bunco::choices(table))
    }

    fn ending(table: &TableView<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        let mut standings = view.round.standings.clone();
        standings.sort_by_key(|standing| Reverse(standing.roll.score()));
        verdict(table, card.lines(standings.iter().map(|standing| kept(table, standing))), leaders)
    }

    fn receipt(table: &TableView<'_>, _: &View, choice: Choice) -> Option<String> {
        Some(say!(table, if choice == Choice::Stop { "duel-receipt-stop" } else { "duel-receipt-continue" }))
    }
}

fn kept(table: &TableView<'_>, standing: &Standing) -> String {
    say!(table, "bunco-kept", name = table.name(standing.seat), score = standing.roll.score())
}
