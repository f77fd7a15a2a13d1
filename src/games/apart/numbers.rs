//! Beat That played later: everyone has the same targets and dice, and the least total distance wins.

use super::{PLAYERS, Side};
use crate::basics::dice::OutOfDice;
use crate::games::beat_that::Move;
use crate::games::beat_that::aim::Aim;
use crate::games::beat_that::five_numbers::{FiveNumbers, Prompt};
use crate::games::beat_that::number::{Column, Number};
use crate::games::beat_that::review::Review;
use crate::games::beat_that::solver::Solver;
use crate::games::listing::Listing;
use crate::games::{Decision, Effects};

#[derive(Clone)]
pub struct Numbers {
    dice: FiveNumbers,
    chosen: Vec<Column>,
}

/// What a player has made, and the one die in their hand.
#[derive(Clone, Debug, PartialEq)]
pub struct NumbersView {
    pub made: Vec<(Aim, Number)>,
    pub review: Review,
    /// `None` once they have finished.
    pub next: Option<Prompt>,
}

impl NumbersView {
    pub fn distance(&self) -> u32 {
        self.made.iter().map(|(aim, made)| aim.distance(*made)).sum()
    }
}

impl Side for Numbers {
    const LISTING: Listing = Listing::new("beatthat-later", "beatthat", &[PLAYERS]);

    type Move = Move;
    type View = NumbersView;

    fn deal(seats: usize, effects: &mut Effects<()>) -> Result<Vec<Numbers>, OutOfDice> {
        Ok(vec![Numbers { dice: FiveNumbers::roll(|| effects.roll())?, chosen: Vec::new() }; seats])
    }

    fn decision(&self) -> Option<Decision> {
        self.dice.prompt(&self.chosen).map(|_| Decision(self.chosen.len() as u32 + 1))
    }

    fn allows(&self, choice: Move) -> bool {
        let open = self.dice.prompt(&self.chosen).map(|next| Column::open(&next.columns));
        matches!(choice, Move::Place(column) if open.is_some_and(|open| open.contains(&column)))
    }

    fn play(&mut self, choice: Move) {
        if let Move::Place(column) = choice {
            self.chosen.push(column);
        }
    }

    fn score(&self) -> u32 {
        u32::MAX - self.dice.made(&self.chosen).map(|(aim, made)| aim.distance(made)).sum::<u32>()
    }

    fn view(&self) -> NumbersView {
        NumbersView {
            made: self.dice.made(&self.chosen).collect(),
            review: self.dice.review(&self.chosen).expect("each column was open"),
            next: self.dice.prompt(&self.chosen),
        }
    }

    fn best_move(view: &NumbersView) -> Move {
        let outlooks =
            view.next.iter().flat_map(|it| Solver::default().outlooks(it.aim, &it.columns, it.die));
        Move::Place(outlooks.map(|outlook| outlook.column).next().unwrap_or(Column(0)))
    }
}
