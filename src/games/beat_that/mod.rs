//! Beat That: make the best number from your dice.

pub mod aim;
mod computer;
pub mod five_numbers;
pub mod number;
pub mod review;
pub mod solver;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use strum::{EnumString, VariantNames};

use super::listing::{Listing, Traits};
use super::options::{BadOption, Level, OptionSpec, OptionValue, Options};
use super::{ComputerContext, Decision, Effects, NotAMove, Player, Rules, Seat, Wait, by_seat};
use crate::basics::dice::{Face, OutOfDice};
use aim::{Aim, Goal};
use number::{Column, Number};

const DICE: OptionSpec = OptionSpec::number("dice", 2, Column::COUNT as u16);
const DICE_FOR_A_TARGET: OptionSpec = OptionSpec::number("dice", 2, 5);
const ROUNDS: OptionSpec = OptionSpec::number("rounds", 1, 10);
const MODE: OptionSpec = OptionSpec::word("mode", Mode::VARIANTS);
const GOAL: OptionSpec = OptionSpec::word("goal", Goal::VARIANTS);

/// How dice become a number: in the best order with no choice, all at once, or one die at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Auto,
    Arrange,
    Place,
}

/// One game's options, checked and with their defaults filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub dice: u8,
    pub rounds: u8,
    pub goal: Goal,
    pub level: Level,
}

/// A whole number in `arrange`, or the next die's column in `place`. Its text form is stored in records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Arrange(Number),
    Place(Column),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Arrange(number) => write!(f, "number-{number}"),
            Move::Place(column) => write!(f, "column-{}", column.0),
        }
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Move, NotAMove> {
        match text.split_once('-') {
            Some(("number", digits)) => digits.parse().map(Move::Arrange),
            Some(("column", power)) => {
                power.parse().map(|power| Move::Place(Column(power))).or(Err(NotAMove))
            }
            _ => Err(NotAMove),
        }
    }
}

/// What everyone is told: each scored round and, unless the mode is `auto`, the settings at the start.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opening(Settings),
    Round(Round),
}

/// A round once it is scored, with the points so far. It has no winner if the best numbers tie.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub number: u8,
    pub settings: Settings,
    pub aim: Aim,
    pub attempts: Vec<Attempt>,
    pub winner: Option<Seat>,
    pub points: Vec<(Seat, u32)>,
}

/// One seat's dice in a round, in the order rolled, and the number made of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub seat: Seat,
    pub aim: Aim,
    pub dice: Vec<Face>,
    /// The column chosen for each die but the last. It is empty unless the mode is `place`.
    pub chosen: Vec<Column>,
    pub number: Number,
}

/// What one viewer may know during a round. It holds nobody else's dice.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub settings: Settings,
    pub round: u8,
    pub aim: Aim,
    pub points: Vec<(Seat, u32)>,
    /// The viewer's dice to decide on: all of them in `arrange`, and only the next in `place`.
    pub in_hand: Vec<Face>,
    /// The viewer's columns, ones first.
    pub columns: Vec<Option<Face>>,
    /// The number that the viewer completed most recently.
    pub last_made: Option<Attempt>,
}

#[derive(Clone, Default)]
struct Hand {
    points: u32,
    is_out: bool,
    /// Rolled when the round begins, so that no choice can change them.
    dice: Vec<Face>,
    columns: Vec<Option<Face>>,
    chosen: Vec<Column>,
    last_made: Option<Attempt>,
}

impl Hand {
    fn placed(&self) -> usize {
        self.columns.iter().flatten().count()
    }

    fn is_choosing(&self) -> bool {
        !self.is_out && self.placed() < self.dice.len()
    }

    fn make(&mut self, seat: Seat, aim: Aim, number: Number) {
        self.columns = number.digits().map(|(_, face)| Some(face)).rev().collect();
        let chosen = std::mem::take(&mut self.chosen);
        self.last_made = Some(Attempt { seat, aim, dice: self.dice.clone(), chosen, number });
    }

    /// Returns the number, once only one die is left to place itself.
    fn place(&mut self, column: Column) -> Option<Number> {
        self.columns[column.index()] = self.dice.get(self.placed()).copied();
        self.chosen.push(column);
        let [last] = self.dice[self.placed()..] else { return None };
        Some(Number::of(self.columns.iter().rev().map(|face| face.unwrap_or(last))))
    }
}

/// Version 1 of the rules makes leaving in the first round void, even in `place`.
#[derive(Clone)]
pub struct BeatThat<const VERSION: u32 = 2> {
    settings: Settings,
    hands: Vec<Hand>,
    round: u8,
    aim: Aim,
    scored_rounds: u8,
    is_over: bool,
}

impl<const VERSION: u32> BeatThat<VERSION> {
    fn players(&self) -> impl Iterator<Item = (Seat, &Hand)> {
        by_seat(&self.hands).filter(|(_, hand)| !hand.is_out)
    }

    fn points(&self) -> Vec<(Seat, u32)> {
        self.players().map(|(seat, hand)| (seat, hand.points)).collect()
    }

    fn next_round(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        if self.round == self.settings.rounds {
            self.is_over = true;
            return Ok(());
        }
        self.round += 1;
        let mut roll = || (0..self.settings.dice).map(|_| effects.roll()).collect::<Result<Vec<Face>, _>>();
        self.aim = match self.settings.goal {
            Goal::Highest => Aim::Highest,
            Goal::Lowest => Aim::Lowest,
            Goal::Closest => Aim::Target(Number::of(roll()?)),
        };
        for (seat, hand) in Seat::all(self.hands.len()).zip(&mut self.hands).filter(|(_, hand)| !hand.is_out)
        {
            hand.dice = roll()?;
            hand.columns = vec![None; hand.dice.len()];
            if self.settings.mode == Mode::Auto {
                hand.make(seat, self.aim, self.aim.best(&hand.dice));
            }
        }
        self.score_if_complete(effects)
    }

    fn score_if_complete(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        if self.scored_rounds == self.round || self.hands.iter().any(Hand::is_choosing) {
            return Ok(());
        }
        let attempts: Vec<Attempt> = self.players().filter_map(|(_, hand)| hand.last_made.clone()).collect();
        let aim = self.aim;
        let beats_all = |one: &&Attempt| {
            attempts
                .iter()
                .all(|other| other.seat == one.seat || aim.distance(one.number) < aim.distance(other.number))
        };
        let winner = attempts.iter().find(beats_all).map(|attempt| attempt.seat);
        if let Some(winner) = winner {
            self.hands[winner.index()].points += 1;
        }
        self.scored_rounds = self.round;
        let round = Round {
            number: self.round,
            settings: self.settings,
            aim,
            attempts,
            winner,
            points: self.points(),
        };
        effects.announce(Event::Round(round));
        if self.settings.mode == Mode::Auto { Ok(()) } else { self.next_round(effects) }
    }
}

impl<const VERSION: u32> Rules for BeatThat<VERSION> {
    const LISTING: Listing = Listing {
        version: VERSION,
        set_match_options: |options| {
            options.set(MODE.name, OptionValue::Word("place".to_owned()));
            options.set(DICE.name, OptionValue::Number(3));
            options.set(GOAL.name, OptionValue::Word("closest".to_owned()));
        },
        ..Listing::new(
            "beatthat",
            "beatthat",
            &[OptionSpec::OPPONENT, OptionSpec::players(8), MODE, DICE, ROUNDS, GOAL, OptionSpec::LEVEL],
        )
    };

    type Settings = Settings;
    type Move = Move;
    type Event = Event;
    type View = View;

    fn settings(options: &Options) -> Result<Settings, BadOption> {
        let goal = options.word(GOAL.name)?.unwrap_or(Goal::Highest);
        Ok(Settings {
            mode: options.word(MODE.name)?.unwrap_or(Mode::Auto),
            dice: options.number(if goal == Goal::Closest { DICE_FOR_A_TARGET } else { DICE })?.unwrap_or(2),
            rounds: options.number(ROUNDS)?.unwrap_or(5),
            goal,
            level: Level::read(options)?,
        })
    }

    fn traits(settings: &Settings) -> Traits {
        let has_choices = settings.mode != Mode::Auto;
        Traits {
            has_pickers: has_choices,
            level: has_choices.then_some(settings.level),
            has_review: has_choices,
            is_skill: settings.mode == Mode::Place,
            ..Traits::default()
        }
    }

    fn start(
        settings: Settings,
        players: &[Player],
        effects: &mut Effects<Event>,
    ) -> Result<Self, OutOfDice> {
        let hands = vec![Hand::default(); players.len()];
        let mut game =
            BeatThat { settings, hands, round: 0, aim: Aim::Highest, scored_rounds: 0, is_over: false };
        if settings.mode != Mode::Auto {
            effects.announce(Event::Opening(settings));
        }
        game.next_round(effects)?;
        Ok(game)
    }

    fn waits(&self) -> Vec<Wait> {
        let decision = |hand: &Hand| u32::from(self.round) * u32::from(Column::COUNT) + hand.placed() as u32;
        let choosing = self.players().filter(|(_, hand)| hand.is_choosing());
        choosing.map(|(seat, hand)| Wait::new(seat, Decision(decision(hand)))).collect()
    }

    fn allows(&self, seat: Seat, choice: Move) -> bool {
        let hand = &self.hands[seat.index()];
        match (self.settings.mode, choice) {
            (Mode::Arrange, Move::Arrange(number)) => number.is_made_of(&hand.dice),
            (Mode::Place, Move::Place(column)) => hand.columns.get(column.index()) == Some(&None),
            _ => false,
        }
    }

    fn play(&mut self, seat: Seat, choice: Move, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        let hand = &mut self.hands[seat.index()];
        let made = match choice {
            Move::Arrange(number) => Some(number),
            Move::Place(column) => hand.place(column),
        };
        if let Some(number) = made {
            hand.make(seat, self.aim, number);
        }
        self.score_if_complete(effects)
    }

    fn wants_step(&self) -> bool {
        self.settings.mode == Mode::Auto
    }

    fn step(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        self.next_round(effects)
    }

    fn drop_out(&mut self, seats: &[Seat], effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        seats.iter().for_each(|seat| self.hands[seat.index()].is_out = true);
        self.score_if_complete(effects)
    }

    fn rounds_finished(&self) -> u32 {
        self.scored_rounds.into()
    }

    fn counts_from_the_start(&self) -> bool {
        VERSION >= 2 && self.settings.mode == Mode::Place
    }

    fn final_scores(&self) -> Option<Vec<u32>> {
        self.is_over.then(|| self.hands.iter().map(|hand| hand.points).collect())
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let own = viewer.and_then(|seat| self.hands.get(seat.index()));
        let visible = if self.settings.mode == Mode::Place { 1 } else { usize::MAX };
        let in_hand = own.into_iter().flat_map(|hand| hand.dice.iter().skip(hand.placed()).take(visible));
        View {
            settings: self.settings,
            round: self.round,
            aim: self.aim,
            points: self.points(),
            in_hand: in_hand.copied().collect(),
            columns: own.map(|hand| hand.columns.clone()).unwrap_or_default(),
            last_made: own.and_then(|hand| hand.last_made.clone()),
        }
    }

    fn computer_move(view: &View, context: ComputerContext<'_, View>) -> Move {
        computer::choose(view, context)
    }
}
