//! Beat That on screen.

use crate::dice::Face;
use crate::games::Seat;
use crate::games::beat_that::number::{Column, Goal, Number};
use crate::games::beat_that::{Attempt, BeatThat, Event, Mode, Move, Round, Settings, View};
use crate::screens::button::{Action, Style};
use crate::screens::formatter::{bold, dotted, joined};
use crate::screens::language::say;
use crate::screens::lesson;
use crate::screens::render::Screens;
use crate::screens::table_view::TableView;
use crate::screens::{Accent, Card, Screen};

const ACCENT: Accent = Accent(0x2eb8a6);

impl Screens for BeatThat {
    const ICON: &'static str = "🎲";

    fn story(table: &TableView<'_>, event: &Event) -> Card {
        match event {
            Event::Opening(settings) => {
                Card::new(ACCENT, table.title([table.game_name()])).line(table.names(table.seats())).line(
                    say!(table, "beat-opening", count = settings.rounds, goal = goal(table, settings.goal)),
                )
            }
            Event::Round(round) => result(table, round),
        }
    }

    fn board(table: &TableView<'_>, event: Option<&Event>, view: &View) -> Screen {
        let story = event.map(|event| Self::story(table, event).into()).unwrap_or_default();
        let label = match view.settings.mode {
            Mode::Auto => return story,
            Mode::Arrange => "button-arrange",
            Mode::Place => "button-place",
        };
        let prompt = Card::new(Accent::PROMPT, round_of(table, view))
            .lines(view.points.iter().map(|(seat, _)| table.readiness(*seat, "has-chosen")))
            .small_print(table.time_left());
        story.card(prompt).buttons([table.button(label, Style::Main, Action::OpenPicker)])
    }

    fn ending(table: &TableView<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        let won = |(seat, count): &(Seat, u32)| {
            say!(table, "beat-has-won", name = table.name(*seat), count = *count)
        };
        card.lines(view.points.iter().map(won)).headline(match leaders {
            [winner] => format!("🏆 {}", say!(table, "beat-wins-game", name = table.name(*winner))),
            _ => format!("🤝 {}", say!(table, "beat-tie-game")),
        })
    }

    fn picker(table: &TableView<'_>, view: &View, draft: &str) -> Option<Screen> {
        let card = Card::new(Accent::PROMPT, table.title([round_of(table, view)]));
        match view.settings.mode {
            Mode::Auto => None,
            Mode::Arrange => arranger(table, card, view, draft),
            Mode::Place => placer(table, card, view),
        }
    }

    fn receipt(table: &TableView<'_>, view: &View, _: Move) -> Option<String> {
        Some(say!(table, "beat-receipt", number = bold(view.last_made?)))
    }
}

fn goal(table: &TableView<'_>, goal: Goal) -> String {
    say!(table, if goal == Goal::Highest { "beat-goal-highest" } else { "beat-goal-lowest" })
}

fn round_of(table: &TableView<'_>, view: &View) -> String {
    say!(table, "round-of", round = view.round, rounds = view.settings.rounds)
}

fn result(table: &TableView<'_>, round: &Round) -> Card {
    let card = Card::new(ACCENT, table.title([say!(table, "beat-round", round = round.number)]));
    let card = round.attempts.iter().fold(card, |card, it| attempt(table, card.gap(), it, round.settings));
    let verdict = match round.winner {
        Some(winner) => say!(table, "beat-wins-round", name = table.name(winner)),
        None => say!(table, "beat-tie-round"),
    };
    let lowest = (round.settings.goal == Goal::Lowest).then(|| say!(table, "term-lowest"));
    card.gap().line(bold(verdict)).line(table.score(&round.points)).small_print(dotted(lowest))
}

fn attempt(table: &TableView<'_>, card: Card, attempt: &Attempt, settings: Settings) -> Card {
    let name = table.name(attempt.seat);
    let in_order: Vec<Face> = attempt.number.digits().map(|(_, face)| face).collect();
    let chooses = say!(table, "beat-chooses", name = &name, number = bold(attempt.number));
    let card = card
        .line(say!(table, "beat-rolls", name = &name, dice = joined(&attempt.dice, ", ")))
        .line(format!("{chooses} {}", table.formatter.dice(&in_order)));
    match settings.mode {
        Mode::Auto => card,
        _ => card.line(format!("💡 {}", lesson::explain(table.formatter, attempt, settings.goal))),
    }
}

fn slate(columns: impl Iterator<Item = Option<Face>>) -> String {
    format!("` {} `", lesson::slate(columns))
}

/// The draft lists which dice have been tapped, by their positions in the hand.
fn arranger(table: &TableView<'_>, card: Card, view: &View, draft: &str) -> Option<Screen> {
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
        .line(format!(
            "{} {}",
            say!(table, "beat-your-dice", dice = joined(hand, ", ")),
            table.formatter.dice(hand)
        ))
        .headline(slate((0..hand.len()).map(|position| so_far.get(position).copied())))
        .line(goal(table, view.settings.goal))
        .line(say!(table, "beat-tap", column = bold(column)))
        .small_print(table.time_left());
    let back = tapped.split_last().map(|(_, before)| Action::Draft(joined(before, "")));
    let untapped = hand.iter().enumerate().filter(|(position, _)| !tapped.contains(position));
    let screen = Screen::from(card).buttons_by(4, untapped.map(tap));
    Some(screen.buttons(back.map(|action| table.button("button-back", Style::Plain, action))))
}

fn placer(table: &TableView<'_>, card: Card, view: &View) -> Option<Screen> {
    let die = *view.in_hand.first()?;
    let card = card
        .headline(format!(
            "{} {}",
            table.formatter.dice(&[die]),
            say!(table, "beat-next-die", die = die.pips())
        ))
        .line(say!(table, "beat-so-far", number = slate(view.columns.iter().rev().copied())))
        .line(goal(table, view.settings.goal))
        .line(say!(table, "beat-which-column"))
        .small_print(table.time_left());
    let place = |column: Column| {
        let action = Action::Pick(Move::Place(column).to_string());
        table.control(lesson::column_name(table.formatter, column), Style::Main, action)
    };
    Some(Screen::from(card).buttons_by(3, Column::open(&view.columns).into_iter().rev().map(place)))
}
