//! Judges a player's choices in Beat That, by the expected distance from the round's aim.

use super::aim::Aim;
use super::number::{Column, Number};
use super::solver::{self, Solver};
use super::{Attempt, BeatThat, Move};
use crate::basics::dice::Face;
use crate::games::review::{Luck, Part};

/// Within this share of the biggest column's worth, a round's luck is average.
const AVERAGE_LUCK: f64 = 0.2;

/// Where one die was put, where it would have done best, and what the difference cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub die: Face,
    pub column: Column,
    pub best: Column,
    /// In expected distance.
    pub loss: f64,
}

impl Placement {
    /// `None` unless the column is open.
    pub fn judge(
        solver: &mut Solver,
        aim: Aim,
        columns: &[Option<Face>],
        die: Face,
        column: Column,
    ) -> Option<Placement> {
        let outlooks = solver.outlooks(aim, columns, die);
        let loss = outlooks.iter().find(|outlook| outlook.column == column)?.loss;
        Some(Placement { die, column, best: outlooks.first()?.column, loss })
    }
}

impl Attempt {
    /// The placement that cost most, judged by what its player could see then. `None` if each was a best one.
    pub fn worst_placement(&self) -> Option<Placement> {
        let mut solver = Solver::default();
        let mut columns = vec![None; self.dice.len()];
        let judged = self.dice.iter().zip(&self.chosen).filter_map(|(&die, &column)| {
            let placement = Placement::judge(&mut solver, self.aim, &columns, die, column);
            columns[column.index()] = Some(die);
            placement
        });
        judged.filter(|it| it.loss > 0.0).max_by(|one, other| one.loss.total_cmp(&other.loss))
    }
}

/// What one player made of one round, with each die that they placed judged against the best column.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedRound {
    pub number: u8,
    pub aim: Aim,
    /// Empty where all the dice were arranged at once.
    pub placements: Vec<Placement>,
    /// `None` if the player left before it was complete.
    pub made: Option<Number>,
}

impl ReviewedRound {
    pub fn loss(&self) -> f64 {
        match self.made {
            Some(made) if self.placements.is_empty() => {
                (self.aim.distance(made) - self.aim.distance(self.aim.best(&made.faces()))).into()
            }
            _ => self.placements.iter().map(|placement| placement.loss).sum(),
        }
    }

    /// How much nearer it came than its choices deserved, in units of the biggest column.
    fn luck(&self, solver: &mut Solver) -> Option<f64> {
        let made = self.made?;
        let (biggest, _) = made.digits().next()?;
        let dice = biggest.index() + 1;
        let usual = if self.placements.is_empty() {
            solver::expected_when_arranging(self.aim, dice)
        } else {
            solver.expected(self.aim, &vec![None; dice])
        };
        Some((usual + self.loss() - f64::from(self.aim.distance(made))) / f64::from(biggest.worth()))
    }
}

/// One player's rounds in which they made a choice, in order, from a game or from a try at the daily.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub rounds: Vec<ReviewedRound>,
}

impl Review {
    pub fn of<const VERSION: u32>(part: &Part<BeatThat<VERSION>>) -> Review {
        let mut solver = Solver::default();
        let rounds =
            part.choices.chunk_by(|one, next| one.before.round == next.before.round).map(|choices| {
                let first = &choices[0];
                let last = &choices[choices.len() - 1];
                let placements = choices.iter().filter_map(|chosen| match chosen.choice {
                    Move::Place(column) => {
                        let view = &chosen.before;
                        Placement::judge(&mut solver, view.aim, &view.columns, *view.in_hand.first()?, column)
                    }
                    Move::Arrange(_) => None,
                });
                let is_complete =
                    matches!(last.choice, Move::Arrange(_)) || Column::open(&last.before.columns).len() == 2;
                ReviewedRound {
                    number: first.before.round,
                    aim: first.before.aim,
                    placements: placements.collect(),
                    made: last.after.last_made.as_ref().map(|made| made.number).filter(|_| is_complete),
                }
            });
        Review { rounds: rounds.collect() }
    }

    pub fn loss_a_round(&self) -> f64 {
        self.rounds.iter().map(ReviewedRound::loss).sum::<f64>() / self.rounds.len().max(1) as f64
    }

    pub fn luck(&self) -> Luck {
        let mut solver = Solver::default();
        let gains: Vec<f64> = self.rounds.iter().filter_map(|round| round.luck(&mut solver)).collect();
        Luck::of(gains.iter().sum::<f64>() / gains.len().max(1) as f64, AVERAGE_LUCK)
    }
}
