//! A Bunco duel on screen.

use std::cmp::Reverse;

use super::bunco::{self, ACCENT};
use crate::games::Seat;
use crate::games::bunco::Choice;
use crate::games::bunco::duel::{Duel, Round, Standing, View};
use crate::games::bunco::review::OddsReview;
use crate::games::review::Part;
use crate::screens::formatter::{Formatter, bold};
use crate::screens::language::say;
use crate::screens::render::{Screens, verdict};
use crate::screens::review::ReviewText;
use crate::screens::table_view::TableView;
use crate::screens::{Card, status};

impl<const VERSION: u32> Screens for Duel<VERSION> {
    const ICON: &'static str = bunco::ICON;

    fn story(table: &TableView<'_>, round: &Round) -> Card {
        let card = Card::new(ACCENT)
            .small_print(bunco::round_title(table, round.number))
            .headline(lead(table, round));
        ranked(round).iter().fold(card, |card, standing| match standing.has_stopped {
            true => card.line(format!("🔒 {}", kept(table, standing))),
            false => card
                .line(format!("{} {}", table.formatter.dice(&standing.roll.dice), rolled(table, standing)))
                .small_print(bunco::bonus(table.formatter, standing.roll)),
        })
    }

    fn recap(table: &TableView<'_>, round: &Round) -> Card {
        let line = |it: &Standing| if it.has_stopped { kept(table, it) } else { rolled(table, it) };
        Card::default()
            .small_print(bunco::round_title(table, round.number))
            .line(bold(lead(table, round)))
            .small_lines(ranked(round).iter().map(line))
    }

    fn board(table: &TableView<'_>, event: Option<&Round>, view: &View) -> Card {
        let rolling = view.round.standings.iter().filter(|it| !it.has_stopped).map(|it| it.seat);
        let story = Self::story(table, event.unwrap_or(&view.round));
        status::prompt(table, story, say!(table, "duel-prompt"), rolling, "has-chosen")
            .small_print(say!(table, "duel-secret"))
            .buttons(bunco::choices(table))
    }

    fn ending(table: &TableView<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        verdict(table, card, leaders).lines(ranked(&view.round).iter().map(|standing| kept(table, standing)))
    }

    fn receipt(table: &TableView<'_>, _: &View, choice: Choice) -> Option<String> {
        Some(say!(table, if choice == Choice::Stop { "duel-receipt-stop" } else { "duel-receipt-continue" }))
    }

    fn review(formatter: Formatter<'_>, part: &Part<Self>) -> ReviewText {
        bunco::review_text(formatter, &OddsReview::duel(part), say!(formatter, "review-opinion"))
    }
}

fn ranked(round: &Round) -> Vec<Standing> {
    let mut standings = round.standings.clone();
    standings.sort_by_key(|standing| Reverse(standing.roll.score()));
    standings
}

fn lead(table: &TableView<'_>, round: &Round) -> String {
    let best = round.standings.iter().map(|it| it.roll.score()).max().unwrap_or_default();
    let seats: Vec<Seat> =
        round.standings.iter().filter(|it| it.roll.score() == best).map(|it| it.seat).collect();
    let points = say!(table, "points", count = best);
    say!(table, "duel-leads", count = seats.len(), names = table.names(seats), points = points)
}

fn rolled(table: &TableView<'_>, &Standing { seat, roll, .. }: &Standing) -> String {
    let [first, second] = roll.dice.map(|face| face.pips());
    let name = table.name(seat);
    say!(table, "duel-roll", name = name, first = first, second = second, score = roll.score())
}

fn kept(table: &TableView<'_>, standing: &Standing) -> String {
    say!(table, "bunco-kept", name = table.name(standing.seat), score = standing.roll.score())
}
