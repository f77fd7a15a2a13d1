//! Beat That: make the best number from your dice.

mod computer;
pub mod number;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use super::listing::Listing;
use super::options::{OptionSpec, Options};
use super::{Decision, Mind, NotAMove, Player, Rules, Seat, Stage, Wait, by_seat};
use crate::dice::{Face, OutOfDice};
use number::{Column, Goal, Number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Auto,
    Arrange,
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub mode: Mode,
    pub dice: u8,
    pub rounds: u8,
    pub goal: Goal,
}

impl Terms {
    pub fn of(options: &Options) -> Terms {
        Terms {
            mode: match options.word("mode") {
                Some("arrange") => Mode::Arrange,
                Some("place") => Mode::Place,
                _ => Mode::Auto,
            },
            dice: options.number("dice").unwrap_or(2),
            rounds: options.number("rounds").unwrap_or(5),
            goal: if options.word("goal") == Some("lowest") { Goal::Lowest } else { Goal::Highest },
        }
    }
}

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

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opening(Terms),
    Round(Round),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub number: u8,
    pub terms: Terms,
    pub attempts: Vec<Attempt>,
    pub winner: Option<Seat>,
    pub points: Vec<(Seat, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub seat: Seat,
    pub dice: Vec<Face>,
    pub number: Number,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub terms: Terms,
    pub round: u8,
    pub points: Vec<(Seat, u32)>,
    /// The viewer's dice to decide on: all of them in `arrange`, and only the next in `place`.
    pub in_hand: Vec<Face>,
    /// The viewer's columns, ones first.
    pub columns: Vec<Option<Face>>,
    /// The number that the viewer completed most recently.
    pub last_made: Option<Number>,
}

#[derive(Clone, Default)]
struct Hand {
    points: u32,
    is_out: bool,
    /// Rolled when the round begins, so that no choice can change them.
    dice: Vec<Face>,
    columns: Vec<Option<Face>>,
    last_made: Option<Number>,
}

impl Hand {
    fn placed(&self) -> usize {
        self.columns.iter().flatten().count()
    }

    fn is_choosing(&self) -> bool {
        !self.is_out && self.placed() < self.dice.len()
    }

    fn make(&mut self, number: Number) {
        self.columns = number.digits().map(|(_, face)| Some(face)).rev().collect();
        self.last_made = Some(number);
    }

    fn place(&mut self, column: Column) {
        self.columns[column.index()] = self.dice.get(self.placed()).copied();
        if let [last] = self.dice[self.placed()..] {
            self.make(Number::of(self.columns.iter().rev().map(|face| face.unwrap_or(last))));
        }
    }
}

pub struct BeatThat {
    terms: Terms,
    hands: Vec<Hand>,
    round: u8,
    scored_rounds: u8,
    is_over: bool,
}

impl BeatThat {
    fn players(&self) -> impl Iterator<Item = (Seat, &Hand)> {
        by_seat(&self.hands).filter(|(_, hand)| !hand.is_out)
    }

    fn points(&self) -> Vec<(Seat, u32)> {
        self.players().map(|(seat, hand)| (seat, hand.points)).collect()
    }

    fn next_round(&mut self, stage: &mut Stage<Event>) -> Result<(), OutOfDice> {
        if self.round == self.terms.rounds {
            self.is_over = true;
            return Ok(());
        }
        self.round += 1;
        for hand in self.hands.iter_mut().filter(|hand| !hand.is_out) {
            hand.dice = (0..self.terms.dice).map(|_| stage.roll()).collect::<Result<_, _>>()?;
            hand.columns = vec![None; hand.dice.len()];
            if self.terms.mode == Mode::Auto {
                hand.make(self.terms.goal.best(&hand.dice));
            }
        }
        self.score_if_complete(stage)
    }

    fn score_if_complete(&mut self, stage: &mut Stage<Event>) -> Result<(), OutOfDice> {
        if self.scored_rounds == self.round || self.hands.iter().any(Hand::is_choosing) {
            return Ok(());
        }
        let attempt = |(seat, hand): (Seat, &Hand)| {
            Some(Attempt { seat, dice: hand.dice.clone(), number: hand.last_made? })
        };
        let attempts: Vec<Attempt> = self.players().filter_map(attempt).collect();
        let goal = self.terms.goal;
        let beats_all = |one: &&Attempt| {
            attempts.iter().all(|other| other.seat == one.seat || goal.prefers(one.number, other.number))
        };
        let winner = attempts.iter().find(beats_all).map(|attempt| attempt.seat);
        if let Some(winner) = winner {
            self.hands[winner.index()].points += 1;
        }
        self.scored_rounds = self.round;
        let round = Round { number: self.round, terms: self.terms, attempts, winner, points: self.points() };
        stage.announce(Event::Round(round));
        if self.terms.mode == Mode::Auto { Ok(()) } else { self.next_round(stage) }
    }
}

impl Rules for BeatThat {
    const LISTING: Listing = Listing {
        has_pickers: |options| Terms::of(options).mode != Mode::Auto,
        computer_has_choices: |options| Terms::of(options).mode != Mode::Auto,
        is_skill: |options| Terms::of(options).mode == Mode::Place,
        ..Listing::new(
            "beatthat",
            "beatthat",
            &[
                OptionSpec::OPPONENT,
                OptionSpec::players(8),
                OptionSpec::word("mode", &["auto", "arrange", "place"]),
                OptionSpec::number("dice", 2, Column::COUNT as u16),
                OptionSpec::number("rounds", 1, 10),
                OptionSpec::word("goal", &["highest", "lowest"]),
                OptionSpec::LEVEL,
            ],
        )
    };

    type Move = Move;
    type Event = Event;
    type View = View;

    fn start(options: &Options, players: &[Player], stage: &mut Stage<Event>) -> Result<Self, OutOfDice> {
        let (terms, hands) = (Terms::of(options), vec![Hand::default(); players.len()]);
        let mut game = BeatThat { terms, hands, round: 0, scored_rounds: 0, is_over: false };
        if terms.mode != Mode::Auto {
            stage.announce(Event::Opening(terms));
        }
        game.next_round(stage)?;
        Ok(game)
    }

    fn waits(&self) -> Vec<Wait> {
        let decision = |hand: &Hand| u32::from(self.round) * u32::from(Column::COUNT) + hand.placed() as u32;
        let choosing = self.players().filter(|(_, hand)| hand.is_choosing());
        choosing.map(|(seat, hand)| Wait::new(seat, Decision(decision(hand)))).collect()
    }

    fn allows(&self, seat: Seat, choice: Move) -> bool {
        let hand = &self.hands[seat.index()];
        match (self.terms.mode, choice) {
            (Mode::Arrange, Move::Arrange(number)) => number.is_made_of(&hand.dice),
            (Mode::Place, Move::Place(column)) => hand.columns.get(column.index()) == Some(&None),
            _ => false,
        }
    }

    fn play(&mut self, seat: Seat, choice: Move, stage: &mut Stage<Event>) -> Result<(), OutOfDice> {
        match choice {
            Move::Arrange(number) => self.hands[seat.index()].make(number),
            Move::Place(column) => self.hands[seat.index()].place(column),
        }
        self.score_if_complete(stage)
    }

    fn wants_step(&self) -> bool {
        self.terms.mode == Mode::Auto
    }

    fn step(&mut self, stage: &mut Stage<Event>) -> Result<(), OutOfDice> {
        self.next_round(stage)
    }

    fn drop_out(&mut self, seats: &[Seat], stage: &mut Stage<Event>) -> Result<(), OutOfDice> {
        seats.iter().for_each(|seat| self.hands[seat.index()].is_out = true);
        self.score_if_complete(stage)
    }

    fn rounds_finished(&self) -> u32 {
        self.scored_rounds.into()
    }

    fn final_scores(&self) -> Option<Vec<u32>> {
        self.is_over.then(|| self.hands.iter().map(|hand| hand.points).collect())
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let own = viewer.and_then(|seat| self.hands.get(seat.index()));
        let visible = if self.terms.mode == Mode::Place { 1 } else { usize::MAX };
        let in_hand = own.into_iter().flat_map(|hand| hand.dice.iter().skip(hand.placed()).take(visible));
        View {
            terms: self.terms,
            round: self.round,
            points: self.points(),
            in_hand: in_hand.copied().collect(),
            columns: own.map(|hand| hand.columns.clone()).unwrap_or_default(),
            last_made: own.and_then(|hand| hand.last_made),
        }
    }

    fn computer_move(view: &View, mind: Mind<'_, View>) -> Move {
        computer::choose(view, mind)
    }
}
