//! Five numbers of three dice, each with a target, that many players place apart: the daily, and Beat That played later.

use super::aim::Aim;
use super::number::{Column, Number};
use super::review::{Placement, Review, ReviewedRound};
use super::solver::Solver;
use crate::basics::dice::{Face, OutOfDice};

pub const NUMBERS: usize = 5;
pub const DICE: usize = 3;
/// The last die of a number places itself.
pub const CHOICES_IN_A_NUMBER: usize = DICE - 1;

/// Each number's target, and then its dice.
#[derive(Clone, Copy)]
pub struct FiveNumbers(pub [(Number, [Face; DICE]); NUMBERS]);

/// The choice that a player has come to.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    /// From 1.
    pub number: u8,
    pub aim: Aim,
    /// Ones first.
    pub columns: [Option<Face>; DICE],
    pub die: Face,
}

impl FiveNumbers {
    pub fn roll(mut roll: impl FnMut() -> Result<Face, OutOfDice>) -> Result<FiveNumbers, OutOfDice> {
        let mut three = || Ok([roll()?, roll()?, roll()?]);
        let mut one = || Ok((Number::of(three()?), three()?));
        Ok(FiveNumbers([one()?, one()?, one()?, one()?, one()?]))
    }

    /// The numbers that `chosen` has completed, each with its aim.
    pub fn made(self, chosen: &[Column]) -> impl Iterator<Item = (Aim, Number)> {
        self.0.into_iter().zip(chosen.chunks_exact(CHOICES_IN_A_NUMBER)).map(|((target, dice), columns)| {
            let die_in = |column| columns.iter().position(|it| it.index() == column).unwrap_or(DICE - 1);
            (Aim::Target(target), Number::of((0..DICE).rev().map(|column| dice[die_in(column)])))
        })
    }

    /// `None` once all are made.
    pub fn prompt(self, chosen: &[Column]) -> Option<Prompt> {
        let index = chosen.len() / CHOICES_IN_A_NUMBER;
        let (target, dice) = *self.0.get(index)?;
        let placed = &chosen[index * CHOICES_IN_A_NUMBER..];
        let columns =
            std::array::from_fn(|column| Some(dice[placed.iter().position(|it| it.index() == column)?]));
        Some(Prompt { number: index as u8 + 1, aim: Aim::Target(target), columns, die: dice[placed.len()] })
    }

    /// `None` if a column is not open when its turn comes, or if there are too many.
    pub fn review(self, chosen: &[Column]) -> Option<Review> {
        let mut solver = Solver::default();
        let mut rounds: Vec<ReviewedRound> = Vec::new();
        for (step, column) in chosen.iter().enumerate() {
            let Prompt { number, aim, columns, die } = self.prompt(&chosen[..step])?;
            if step % CHOICES_IN_A_NUMBER == 0 {
                rounds.push(ReviewedRound { number, aim, placements: Vec::new(), made: None });
            }
            rounds.last_mut()?.placements.push(Placement::judge(&mut solver, aim, &columns, die, *column)?);
        }
        rounds.iter_mut().zip(self.made(chosen)).for_each(|(round, (_, made))| round.made = Some(made));
        Some(Review { rounds })
    }
}
