//! Beat That on screen.

pub mod review;
mod round;

use crate::basics::dice::Face;
use crate::games::Seat;
use crate::games::beat_that::aim::Goal;
use crate::games::beat_that::number::{Column, Number};
use crate::games::beat_that::review::Review;
use crate::games::beat_that::{BeatThat, Event, Mode, Move, View};
use crate::games::review::Part;
use crate::screens::button::{Action, Style};
use crate::screens::formatter::{Formatter, bold, joined};
use crate::screens::language::say;
use crate::screens::lesson;
use crate::screens::render::Screens;
use crate::screens::review::ReviewText;
use crate::screens::table_view::TableView;
use crate::screens::{Accent, Card, status};

pub const ACCENT: Accent = Accent(0x2eb8a6);

impl<const VERSION: u32> Screens for BeatThat<VERSION> {
    const ICON: &'static str = "🎲";

    fn story(table: &TableView<'_>, event: &Event) -> Card {
        match event {
            Event::Opening(settings) => Card::new(ACCENT).headline(table.title([table.game_name()])).line(
                say!(table, "beat-opening", count = settings.rounds, goal = goal(table, settings.goal)),
            ),
            Event::Round(round) => round::result(table, round),
        }
    }

    fn recap(table: &TableView<'_>, event: &Event) -> Card {
        match event {
            Event::Opening(settings) => {
                let rounds = say!(table, "term-rounds", count = settings.rounds);
                let title = table.title([table.game_name(), table.names(table.seats()), rounds]);
                Card::default().small_print(format!("{title} · {}", goal(table, settings.goal)))
            }
            // It has no buttons to lose, so it is never edited, and must look the same if it is posted late.
            Event::Round(round) if round.settings.mode == Mode::Auto => round::result(table, round),
            Event::Round(round) => round::recap(table, round),
        }
    }

    fn board(table: &TableView<'_>, event: Option<&Event>, view: &View) -> Card {
        let story = event.map_or_else(|| Card::new(ACCENT), |event| Self::story(table, event));
        let label = match view.settings.mode {
            Mode::Auto => return event.map(|event| Self::recap(table, event)).unwrap_or_default(),
            Mode::Arrange => "button-arrange",
            Mode::Place => "button-place",
        };
        let mut heading = round_of(table, view);
        if let Some(target) = view.aim.target() {
            heading = format!("{heading} · {}", say!(table, "beat-target", number = target.to_string()));
        }
        status::prompt(table, story, heading, view.points.iter().map(|it| it.0), "has-chosen")
            .buttons([table.button(label, Style::Main, Action::OpenPicker)])
    }

    fn ending(table: &TableView<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        let won =
            |(seat, count): (Seat, u32)| say!(table, "beat-has-won", name = table.name(seat), count = count);
        let card = match leaders {
            [winner] => {
                card.banner(format!("🏆 {}", say!(table, "beat-wins-game", name = table.name(*winner))))
            }
            _ if leaders.len() == table.seats().count() => {
                card.banner(format!("🤝 {}", say!(table, "beat-tie-game")))
            }
            _ => card.headline(format!(
                "🤝 {}",
                say!(table, "beat-some-tie-game", names = table.names(leaders.iter().copied()))
            )),
        };
        card.lines(status::ranked(&view.points).into_iter().map(won))
            .small_lines((view.settings.mode == Mode::Auto).then(|| say!(table, "beat-other-modes")))
    }

    fn picker(table: &TableView<'_>, view: &View, draft: &str) -> Option<Card> {
        let card = Card::new(Accent::PROMPT)
            .small_print(table.title([round_of(table, view), goal(table, view.settings.goal)]))
            .headline(lesson::target(table.formatter, view.aim));
        match view.settings.mode {
            Mode::Auto => None,
            Mode::Arrange => arranger(table, card, view, draft),
            Mode::Place => placer(table, card, view),
        }
    }

    fn receipt(table: &TableView<'_>, view: &View, _: Move) -> Option<String> {
        let made = view.last_made.as_ref()?;
        let receipt = say!(table, "beat-receipt", number = bold(made.number));
        Some(match Self::keeps_receipts(view) {
            true => format!("{receipt}\n-# 💡 {}", lesson::explain(table.formatter, made)),
            false => receipt,
        })
    }

    /// The result of a larger table has room for only one player's lesson, so each gets theirs with their receipt.
    fn keeps_receipts(view: &View) -> bool {
        view.points.len() > 2
    }

    fn points(view: &View) -> Vec<(Seat, u32)> {
        view.points.clone()
    }

    fn review(formatter: Formatter<'_>, part: &Part<Self>) -> ReviewText {
        review::text(formatter, &Review::of(part))
    }
}

fn goal(table: &TableView<'_>, goal: Goal) -> String {
    match goal {
        Goal::Highest => say!(table, "beat-goal-highest"),
        Goal::Lowest => say!(table, "beat-goal-lowest"),
        Goal::Closest => say!(table, "beat-goal-closest"),
    }
}

fn round_of(table: &TableView<'_>, view: &View) -> String {
    say!(table, "round-of", round = view.round, rounds = view.settings.rounds)
}

fn partial_number(columns: impl Iterator<Item = Option<Face>>) -> String {
    format!("` {} `", lesson::partial_number(columns))
}

/// The draft lists which dice have been tapped, by their positions in the hand.
fn arranger(table: &TableView<'_>, card: Card, view: &View, draft: &str) -> Option<Card> {
    let hand = &view.in_hand;
    let tapped: Vec<usize> =
        draft.chars().map(|it| Some(it.to_digit(10)? as usize)).collect::<Option<_>>()?;
    let so_far: Vec<Face> =
        tapped.iter().map(|position| hand.get(*position).copied()).collect::<Option<_>>()?;
    let next_column = Column(u8::try_from(hand.len().checked_sub(so_far.len() + 1)?).ok()?);
    let tap = |(position, face): (usize, &Face)| {
        let action = match next_column {
            Column(0) => {
                Action::Pick(Move::Arrange(Number::of(so_far.iter().chain([face]).copied())).to_string())
            }
            _ => Action::Draft(format!("{draft}{position}")),
        };
        table.control(face.to_string(), Style::Main, action)
    };
    let column = lesson::column_name(table.formatter, next_column);
    let card = card
        .banner(table.formatter.dice(hand))
        .line(say!(table, "beat-your-dice", dice = joined(hand, ", ")))
        .banner(partial_number((0..hand.len()).map(|position| so_far.get(position).copied())))
        .line(say!(table, "beat-tap", column = bold(column)))
        .small_print(table.time_left());
    let back = tapped.split_last().map(|(_, before)| Action::Draft(joined(before, "")));
    let untapped = hand.iter().enumerate().filter(|(position, _)| !tapped.contains(position));
    let card = card.buttons_by(4, untapped.map(tap));
    Some(card.buttons(back.map(|action| table.button("button-back", Style::Plain, action))))
}

fn placer(table: &TableView<'_>, card: Card, view: &View) -> Option<Card> {
    let die = *view.in_hand.first()?;
    let card = card
        .headline(format!(
            "{} {}",
            table.formatter.dice(&[die]),
            say!(table, "beat-next-die", die = die.pips())
        ))
        .banner(partial_number(view.columns.iter().rev().copied()))
        .line(say!(table, "beat-which-column"))
        .small_print(table.time_left());
    let place = |column: Column| {
        let action = Action::Pick(Move::Place(column).to_string());
        table.control(lesson::column_name(table.formatter, column), Style::Main, action)
    };
    Some(card.buttons_by(3, Column::open(&view.columns).into_iter().rev().map(place)))
}
