//! Morra on screen.

mod picker;
mod review;

use crate::games::Seat;
use crate::games::morra::review::ThrowReview;
use crate::games::morra::{Event, LAST_ROUND, Morra, Reveal, Throw, View};
use crate::games::review::Part;
use crate::screens::button::{Action, Style};
use crate::screens::formatter::{Formatter, Picture, bold};
use crate::screens::language::say;
use crate::screens::render::{Screens, verdict};
use crate::screens::review::ReviewText;
use crate::screens::table_view::TableView;
use crate::screens::{Accent, Card, status};

pub use picker::Picker;

const ACCENT: Accent = Accent(0xb57bee);
/// With more right guesses than this, the total leads instead.
const MOST_HEADLINES: usize = 2;

impl Screens for Morra {
    const ICON: &'static str = "✋";

    fn story(table: &TableView<'_>, event: &Event) -> Card {
        match event {
            Event::Opening { target } => Card::new(ACCENT)
                .headline(table.title([table.game_name()]))
                .line(say!(table, "morra-opening", count = *target)),
            Event::Round { number, reveal, points } => result(table, *number, reveal, points),
        }
    }

    fn recap(table: &TableView<'_>, event: &Event) -> Card {
        match event {
            Event::Opening { target } => Card::default().small_print(table.title([
                table.game_name(),
                table.names(table.seats()),
                say!(table, "term-points", count = *target),
            ])),
            Event::Round { number, reveal, points } => {
                let throws = reveal.throws.iter().map(|(seat, throw)| shows(table, *seat, *throw));
                Card::default()
                    .small_print(table.title([say!(table, "round", round = *number), total(table, reveal)]))
                    .lines(outcome(table, reveal).into_iter().map(bold))
                    .small_lines(throws)
                    .small_print(new_points(table, reveal, points))
            }
        }
    }

    fn board(table: &TableView<'_>, event: Option<&Event>, view: &View) -> Card {
        let story = event.map_or_else(|| Card::new(ACCENT), |event| Self::story(table, event));
        let heading = say!(table, "round", round = view.round());
        let seats = view.points.iter().map(|it| it.0);
        let throw = table.button("button-throw", Style::Main, Action::OpenPicker);
        let dms = table.offers_dms().then(|| table.button("button-use-dms", Style::Plain, Action::UseDms));
        status::prompt(table, story, heading, seats, "morra-has-thrown")
            .buttons([throw].into_iter().chain(dms))
    }

    fn ending(table: &TableView<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        let card = match leaders {
            [winner] if view.is_glorious(*winner) => {
                card.banner(format!("👑 {}", say!(table, "morra-glorious", name = table.name(*winner))))
            }
            _ => verdict(table, card, leaders),
        };
        card.lines((view.history.len() == LAST_ROUND).then(|| say!(table, "morra-last-round")))
    }

    fn picker(table: &TableView<'_>, view: &View, draft: &str) -> Option<Card> {
        let title = table.title([table.game_name(), say!(table, "round", round = view.round())]);
        let control = |label, style, action| table.control(label, style, action);
        let picker = Picker { formatter: table.formatter, time_left: table.time_left(), control: &control };
        picker.draw(Card::new(Accent::PROMPT).small_print(title), view, draft)
    }

    fn points(view: &View) -> Vec<(Seat, u32)> {
        view.points.clone()
    }

    fn review(formatter: Formatter<'_>, part: &Part<Self>) -> ReviewText {
        match ThrowReview::of(&part.last) {
            Some(review) => review::text(formatter, &review),
            None if part.choices.is_empty() => ReviewText::default(),
            None => ReviewText {
                nothing_to_review: Some(say!(formatter, "review-unrevealed")),
                ..ReviewText::default()
            },
        }
    }

    fn receipt(table: &TableView<'_>, _: &View, Throw { fingers, guess }: Throw) -> Option<String> {
        Some(with_hand(
            table.formatter,
            fingers,
            say!(table, "morra-receipt", fingers = fingers, guess = guess),
        ))
    }
}

fn with_hand(formatter: Formatter<'_>, fingers: u8, text: String) -> String {
    format!("{} {text}", formatter.picture(Picture::Hand(fingers))).trim_start().to_owned()
}

fn shows(table: &TableView<'_>, seat: Seat, Throw { fingers, guess }: Throw) -> String {
    say!(table, "morra-shows", name = table.name(seat), fingers = fingers, guess = guess)
}

fn total(table: &TableView<'_>, reveal: &Reveal) -> String {
    say!(table, "morra-total", total = reveal.total())
}

/// A line for each right guess, or one that says there was none.
fn outcome(table: &TableView<'_>, reveal: &Reveal) -> Vec<String> {
    let correct =
        |(seat, _): (Seat, Throw)| format!("🎉 {}", say!(table, "morra-correct", name = table.name(seat)));
    match reveal.scorers().map(correct).collect::<Vec<_>>() {
        lines if !lines.is_empty() => lines,
        _ => vec![say!(table, if reveal.throws.len() == 2 { "morra-neither" } else { "morra-nobody" })],
    }
}

fn new_points(table: &TableView<'_>, reveal: &Reveal, points: &[(Seat, u32)]) -> String {
    let scorers = points.iter().filter(|(seat, _)| reveal.scorers().any(|(scorer, _)| scorer == *seat));
    let now_has =
        |&(seat, count): &(Seat, u32)| say!(table, "morra-now-has", name = table.name(seat), count = count);
    scorers.map(now_has).collect::<Vec<_>>().join(" ")
}

fn result(table: &TableView<'_>, number: usize, reveal: &Reveal, points: &[(Seat, u32)]) -> Card {
    let hands: String =
        reveal.throws.iter().map(|(_, it)| table.formatter.picture(Picture::Hand(it.fingers))).collect();
    let total = format!("{hands} {}", total(table, reveal));
    let card =
        Card::new(ACCENT).small_print(table.title([table.game_name(), say!(table, "round", round = number)]));
    let card = match (outcome(table, reveal), reveal.scorers().count()) {
        (lines, 1..=MOST_HEADLINES) => lines.iter().fold(card, Card::headline).headline(total),
        (lines, _) => card.headline(total).lines(lines.into_iter().map(bold)),
    };
    card.lines(reveal.throws.iter().map(|(seat, throw)| shows(table, *seat, *throw)))
        .small_print(new_points(table, reveal, points))
        .small_print(status::score(table, points))
}
