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
use crate::screens::scene::Scene;
use crate::screens::{Accent, Card, Screen};

const ACCENT: Accent = Accent(0x2eb8a6);

impl Screens for BeatThat {
    const ICON: &'static str = "🎲";

    fn story(scene: &Scene<'_>, event: &Event) -> Card {
        match event {
            Event::Opening(settings) => {
                Card::new(ACCENT, scene.title([scene.game_name()])).line(scene.names(scene.seats())).line(
                    say!(scene, "beat-opening", count = settings.rounds, goal = goal(scene, settings.goal)),
                )
            }
            Event::Round(round) => result(scene, round),
        }
    }

    fn board(scene: &Scene<'_>, event: Option<&Event>, view: &View) -> Screen {
        let story = event.map(|event| Self::story(scene, event).into()).unwrap_or_default();
        let label = match view.settings.mode {
            Mode::Auto => return story,
            Mode::Arrange => "button-arrange",
            Mode::Place => "button-place",
        };
        let prompt = Card::new(Accent::PROMPT, round_of(scene, view))
            .lines(view.points.iter().map(|(seat, _)| scene.readiness(*seat, "has-chosen")))
            .small_print(scene.time_left());
        story.card(prompt).buttons([scene.button(label, Style::Main, Action::OpenPicker)])
    }

    fn ending(scene: &Scene<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        let won = |(seat, count): &(Seat, u32)| {
            say!(scene, "beat-has-won", name = scene.name(*seat), count = *count)
        };
        card.lines(view.points.iter().map(won)).headline(match leaders {
            [winner] => format!("🏆 {}", say!(scene, "beat-wins-game", name = scene.name(*winner))),
            _ => format!("🤝 {}", say!(scene, "beat-tie-game")),
        })
    }

    fn picker(scene: &Scene<'_>, view: &View, draft: &str) -> Option<Screen> {
        let card = Card::new(Accent::PROMPT, scene.title([round_of(scene, view)]));
        match view.settings.mode {
            Mode::Auto => None,
            Mode::Arrange => arranger(scene, card, view, draft),
            Mode::Place => placer(scene, card, view),
        }
    }

    fn receipt(scene: &Scene<'_>, view: &View, _: Move) -> Option<String> {
        Some(say!(scene, "beat-receipt", number = bold(view.last_made?)))
    }
}

fn goal(scene: &Scene<'_>, goal: Goal) -> String {
    say!(scene, if goal == Goal::Highest { "beat-goal-highest" } else { "beat-goal-lowest" })
}

fn round_of(scene: &Scene<'_>, view: &View) -> String {
    say!(scene, "round-of", round = view.round, rounds = view.settings.rounds)
}

fn result(scene: &Scene<'_>, round: &Round) -> Card {
    let card = Card::new(ACCENT, scene.title([say!(scene, "beat-round", round = round.number)]));
    let card = round.attempts.iter().fold(card, |card, it| attempt(scene, card.gap(), it, round.settings));
    let verdict = match round.winner {
        Some(winner) => say!(scene, "beat-wins-round", name = scene.name(winner)),
        None => say!(scene, "beat-tie-round"),
    };
    let lowest = (round.settings.goal == Goal::Lowest).then(|| say!(scene, "term-lowest"));
    card.gap().line(bold(verdict)).line(scene.score(&round.points)).small_print(dotted(lowest))
}

fn attempt(scene: &Scene<'_>, card: Card, attempt: &Attempt, settings: Settings) -> Card {
    let name = scene.name(attempt.seat);
    let in_order: Vec<Face> = attempt.number.digits().map(|(_, face)| face).collect();
    let chooses = say!(scene, "beat-chooses", name = &name, number = bold(attempt.number));
    let card = card
        .line(say!(scene, "beat-rolls", name = &name, dice = joined(&attempt.dice, ", ")))
        .line(format!("{chooses} {}", scene.formatter.dice(&in_order)));
    match settings.mode {
        Mode::Auto => card,
        _ => card.line(format!("💡 {}", lesson::explain(scene.formatter, attempt, settings.goal))),
    }
}

fn slate(columns: impl Iterator<Item = Option<Face>>) -> String {
    format!("` {} `", lesson::slate(columns))
}

/// The draft lists which dice have been tapped, by their positions in the hand.
fn arranger(scene: &Scene<'_>, card: Card, view: &View, draft: &str) -> Option<Screen> {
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
        scene.control(face.to_string(), Style::Main, action)
    };
    let column = lesson::column_name(scene.formatter, next_column);
    let card = card
        .line(format!(
            "{} {}",
            say!(scene, "beat-your-dice", dice = joined(hand, ", ")),
            scene.formatter.dice(hand)
        ))
        .headline(slate((0..hand.len()).map(|position| so_far.get(position).copied())))
        .line(goal(scene, view.settings.goal))
        .line(say!(scene, "beat-tap", column = bold(column)))
        .small_print(scene.time_left());
    let back = tapped.split_last().map(|(_, before)| Action::Draft(joined(before, "")));
    let untapped = hand.iter().enumerate().filter(|(position, _)| !tapped.contains(position));
    let screen = Screen::from(card).buttons_by(4, untapped.map(tap));
    Some(screen.buttons(back.map(|action| scene.button("button-back", Style::Plain, action))))
}

fn placer(scene: &Scene<'_>, card: Card, view: &View) -> Option<Screen> {
    let die = *view.in_hand.first()?;
    let card = card
        .headline(format!(
            "{} {}",
            scene.formatter.dice(&[die]),
            say!(scene, "beat-next-die", die = die.pips())
        ))
        .line(say!(scene, "beat-so-far", number = slate(view.columns.iter().rev().copied())))
        .line(goal(scene, view.settings.goal))
        .line(say!(scene, "beat-which-column"))
        .small_print(scene.time_left());
    let place = |column: Column| {
        let action = Action::Pick(Move::Place(column).to_string());
        scene.control(lesson::column_name(scene.formatter, column), Style::Main, action)
    };
    Some(Screen::from(card).buttons_by(3, Column::open(&view.columns).into_iter().rev().map(place)))
}
