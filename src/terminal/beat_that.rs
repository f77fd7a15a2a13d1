//! Beat That for two at one keyboard, or for a class at a projector.

use super::PlayError;
use super::console::{Console, WORDS};
use crate::dice::Dice;
use crate::games::beat_that::number::{Column, Goal, Number};
use crate::games::beat_that::{BeatThat, Event, Mode, Move, Round, Settings, View};
use crate::games::options::Options;
use crate::games::record::Input;
use crate::games::referee::{Play, Referee};
use crate::games::{Announcement, Player, Rules, Seat};
use crate::screens::formatter::{Formatter, joined};
use crate::screens::language::{Language, say};
use crate::screens::lesson;

pub fn play(console: &mut Console<'_>, options: &Options, dice: Dice) -> Result<(), PlayError> {
    let mut game =
        Referee::<BeatThat>::start(<BeatThat>::checked_settings(options)?, &[Player::Member; 2], dice)?;
    let (mut told, mut round_begun) = (0, 0);
    loop {
        for announcement in &game.announcements()[told..] {
            match announcement {
                Announcement::Event(Event::Opening(settings)) => tell_goal(console, *settings)?,
                Announcement::Event(Event::Round(round)) => tell_round(console, round)?,
                _ => {}
            }
        }
        told = game.announcement_count();
        match game.waits().first() {
            Some(wait) => {
                let view = game.view(Some(wait.seat));
                if std::mem::replace(&mut round_begun, view.round) != view.round {
                    console.print(say!(WORDS, "beat-round", round = view.round))?;
                }
                game.play(wait.seat, ask(console, wait.seat, &view)?)?;
            }
            None if game.wants_step() => game.apply(&Input::Step)?,
            None => break,
        }
    }
    console.print(say!(WORDS, "beat-score"))?;
    for (seat, points) in game.view(None).points {
        console.print(say!(WORDS, "beat-has-won", player = letter(seat), count = points))?;
    }
    console.print(match game.winner() {
        Some(winner) => say!(WORDS, "beat-wins-game", player = letter(winner)),
        None => say!(WORDS, "beat-tie-game"),
    })
}

fn letter(seat: Seat) -> String {
    char::from(b'A' + seat.0).to_string()
}

fn english() -> Formatter<'static> {
    Formatter::plain(Language::default())
}

fn tell_goal(console: &mut Console<'_>, settings: Settings) -> Result<(), PlayError> {
    console.print(say!(
        WORDS,
        if settings.goal == Goal::Highest { "beat-goal-highest" } else { "beat-goal-lowest" }
    ))?;
    console.print("")
}

fn tell_round(console: &mut Console<'_>, round: &Round) -> Result<(), PlayError> {
    let is_auto = round.settings.mode == Mode::Auto;
    if is_auto {
        console.print(say!(WORDS, "beat-round", round = round.number))?;
    }
    for attempt in &round.attempts {
        let player = letter(attempt.seat);
        if round.settings.mode != Mode::Arrange {
            console.print(say!(WORDS, "beat-rolls", player = &player, dice = joined(&attempt.dice, ", ")))?;
        }
        console.print(say!(WORDS, "beat-chooses", player = &player, number = attempt.number.to_string()))?;
        if !is_auto {
            console
                .print(format!("  {}", lesson::explain(english(), attempt.number, round.settings.goal)))?;
        }
    }
    console.print(match round.winner {
        Some(winner) => say!(WORDS, "beat-wins-round", player = letter(winner)),
        None => say!(WORDS, "beat-tie-round"),
    })?;
    console.print("")
}

fn ask(console: &mut Console<'_>, seat: Seat, view: &View) -> Result<Move, PlayError> {
    let (player, dice) = (letter(seat), joined(&view.in_hand, ", "));
    if view.settings.mode == Mode::Arrange {
        console.print(say!(WORDS, "beat-rolls", player = &player, dice = &dice))?;
        let read = |answer: &str| {
            let number: Number = answer.replace([' ', ','], "").parse().ok()?;
            number.is_made_of(&view.in_hand).then_some(Move::Arrange(number))
        };
        let advice = say!(WORDS, "beat-use-own-dice", dice = &dice);
        return console.ask(&say!(WORDS, "beat-ask-number", player = &player), &advice, read);
    }
    let slate = lesson::slate(view.columns.iter().rev().copied());
    console.print(say!(WORDS, "beat-next-die", player = &player, slate = slate, die = &dice))?;
    let name = |column: Column| lesson::column_name(english(), column).to_lowercase();
    let open = Column::open(&view.columns);
    let listed =
        joined(open.iter().rev().map(|column| format!("{} ({})", name(*column), column.worth())), ", ");
    let read = |answer: &str| {
        let is_meant = |column: &Column| {
            name(*column).trim_end_matches('s') == answer.trim_end_matches('s')
                || answer.replace(',', "") == column.worth().to_string()
        };
        open.iter().copied().find(is_meant).map(Move::Place)
    };
    console.ask(&say!(WORDS, "beat-ask-column", columns = listed), &say!(WORDS, "beat-use-open-column"), read)
}
