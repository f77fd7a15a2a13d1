//! Beat That for two at one keyboard, or for a class at a projector.

use super::console::{Console, WORDS};
use super::{PlayError, big_dice};
use crate::basics::dice::{Dice, Face, Seed};
use crate::games::beat_that::aim::{Aim, Goal};
use crate::games::beat_that::number::{Column, Number};
use crate::games::beat_that::{BeatThat, Event, Mode, Move, Round, View};
use crate::games::options::{OptionSpec, Options};
use crate::games::record::Input;
use crate::games::referee::{Play, Referee};
use crate::games::{Announcement, Player, Rules, Seat};
use crate::screens::formatter::{Formatter, joined};
use crate::screens::language::{Language, say};
use crate::screens::lesson;

const COMPUTER: Seat = Seat(1);

/// What the command line chose for a game of Beat That. The dice are given separately.
pub struct Setup {
    /// With a `level`, the computer plays B.
    pub options: Options,
    pub is_projected: bool,
    /// For the computer's chance.
    pub seed: Seed,
}

pub fn play(console: &mut Console<'_>, setup: &Setup, dice: Dice) -> Result<(), PlayError> {
    let has_computer = setup.options.has(OptionSpec::LEVEL.name);
    let players = [Player::Member, if has_computer { Player::Computer } else { Player::Member }];
    let mut game = Referee::<BeatThat>::start(<BeatThat>::checked_settings(&setup.options)?, &players, dice)?;
    if has_computer {
        console.print(say!(WORDS, "beat-computer", player = letter(COMPUTER)))?;
    }
    let mut teller = Teller { console, is_projected: setup.is_projected, round_begun: 0 };
    let mut told = 0;
    let mut outcome = Ok(());
    loop {
        for announcement in &game.announcements()[told..] {
            match announcement {
                Announcement::Event(Event::Opening(settings)) => teller.goal(settings.goal)?,
                Announcement::Event(Event::Round(round)) => teller.result(round)?,
                _ => {}
            }
        }
        // Only now, since scripted dice can run out just after a round has been decided.
        outcome?;
        told = game.announcement_count();
        let Some(seat) = game.waits().first().map(|wait| wait.seat) else {
            if !game.wants_step() {
                return tell_ending(console, &game);
            }
            outcome = game.apply(&Input::Step);
            continue;
        };
        let view = game.view(Some(seat));
        teller.hand(seat, &view)?;
        outcome = match game.computer_input(&setup.seed, &[]).filter(|_| seat == COMPUTER) {
            Some(input) => game.apply(&input),
            None => game.play(seat, ask(teller.console, seat, &view)?),
        };
    }
}

fn tell_ending(console: &mut Console<'_>, game: &Referee<BeatThat>) -> Result<(), PlayError> {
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

/// Tells what happens. On a projector it also draws the dice, and waits before each roll.
struct Teller<'a, 'b> {
    console: &'a mut Console<'b>,
    is_projected: bool,
    round_begun: u8,
}

impl Teller<'_, '_> {
    fn goal(&mut self, goal: Goal) -> Result<(), PlayError> {
        self.console.print(match goal {
            Goal::Highest => say!(WORDS, "beat-goal-highest"),
            Goal::Lowest => say!(WORDS, "beat-goal-lowest"),
            Goal::Closest => say!(WORDS, "beat-goal-closest"),
        })?;
        self.console.print("")
    }

    fn begin_round(&mut self, round: u8, aim: Aim) -> Result<(), PlayError> {
        if std::mem::replace(&mut self.round_begun, round) == round {
            return Ok(());
        }
        self.console.print(say!(WORDS, "beat-round", round = round))?;
        let Some(target) = aim.target() else { return Ok(()) };
        self.roll(&target.faces(), say!(WORDS, "beat-roll-target"))?;
        self.console.print(say!(WORDS, "beat-target", number = target.to_string()))
    }

    fn roll(&mut self, dice: &[Face], prompt: String) -> Result<(), PlayError> {
        if self.is_projected {
            self.console.ask(&prompt, "", |_| Some(()))?;
        }
        self.draw(dice)
    }

    fn draw(&mut self, dice: &[Face]) -> Result<(), PlayError> {
        let dice: Vec<Option<Face>> = dice.iter().copied().map(Some).collect();
        if self.is_projected { self.console.print(big_dice::draw(&dice)) } else { Ok(()) }
    }

    /// The dice that a player must decide on.
    fn hand(&mut self, seat: Seat, view: &View) -> Result<(), PlayError> {
        let player = letter(seat);
        let dice = joined(&view.in_hand, ", ");
        self.begin_round(view.round, view.aim)?;
        self.roll(&view.in_hand, say!(WORDS, "beat-roll-next", player = &player))?;
        if view.settings.mode == Mode::Arrange {
            return self.console.print(say!(WORDS, "beat-rolls", player = &player, dice = &dice));
        }
        let columns: Vec<Option<Face>> = view.columns.iter().rev().copied().collect();
        let partial_number = lesson::partial_number(columns.iter().copied());
        self.console.print(say!(
            WORDS,
            "beat-next-die",
            player = &player,
            partial_number = partial_number,
            die = &dice
        ))?;
        let has_begun = columns.iter().any(Option::is_some);
        if self.is_projected && has_begun { self.console.print(big_dice::draw(&columns)) } else { Ok(()) }
    }

    fn result(&mut self, round: &Round) -> Result<(), PlayError> {
        let mode = round.settings.mode;
        self.begin_round(round.number, round.aim)?;
        for attempt in &round.attempts {
            let player = letter(attempt.seat);
            let number = attempt.number;
            let prompt = say!(WORDS, "beat-roll-next", player = &player);
            match mode {
                Mode::Auto => self.roll(&attempt.dice, prompt)?,
                // The last die has yet to be seen.
                Mode::Place => self.roll(&number.faces(), prompt)?,
                Mode::Arrange => self.draw(&number.faces())?,
            }
            if mode != Mode::Arrange {
                self.console.print(say!(
                    WORDS,
                    "beat-rolls",
                    player = &player,
                    dice = joined(&attempt.dice, ", ")
                ))?;
            }
            let chooses = say!(WORDS, "beat-chooses", player = &player, number = number.to_string());
            self.console.print(match lesson::distance(english(), round.aim, number) {
                distance if distance.is_empty() => chooses,
                distance => format!("{chooses} ({distance})"),
            })?;
            if mode != Mode::Auto {
                self.console.print(format!("  {}", lesson::explain(english(), attempt)))?;
            }
        }
        self.console.print(match round.winner {
            Some(winner) => say!(WORDS, "beat-wins-round", player = letter(winner)),
            None => say!(WORDS, "beat-tie-round"),
        })?;
        self.console.print("")
    }
}

fn ask(console: &mut Console<'_>, seat: Seat, view: &View) -> Result<Move, PlayError> {
    if view.settings.mode == Mode::Arrange {
        let read = |answer: &str| {
            let number: Number = answer.replace([' ', ','], "").parse().ok()?;
            number.is_made_of(&view.in_hand).then_some(Move::Arrange(number))
        };
        let advice = say!(WORDS, "beat-use-own-dice", dice = joined(&view.in_hand, ", "));
        return console.ask(&say!(WORDS, "beat-ask-number", player = letter(seat)), &advice, read);
    }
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
