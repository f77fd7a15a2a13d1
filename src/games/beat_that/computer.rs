//! The computer's Beat That.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::number::{Column, Goal, Number};
use super::{Mode, Move, View};
use crate::dice::Face;
use crate::games::ComputerContext;
use crate::games::options::Level;

/// How often `easy` puts dice anywhere at all.
const CARELESSNESS: f64 = 0.8;

pub fn choose(view: &View, mut context: ComputerContext<'_, View>) -> Move {
    let goal = view.settings.goal;
    let is_careless = context.level == Level::Easy && context.chance.random_bool(CARELESSNESS);
    if view.settings.mode == Mode::Arrange {
        let mut dice = view.in_hand.clone();
        dice.shuffle(&mut context.chance);
        return Move::Arrange(if is_careless { Number::of(dice) } else { goal.best(&dice) });
    }
    let (die, open) = (view.in_hand[0], Column::open(&view.columns));
    Move::Place(match context.level {
        _ if is_careless => open[context.chance.random_range(0..open.len())],
        Level::Sharp => Solution::new(goal, view.settings.dice).best_column(&open, die).0,
        _ => rule_of_thumb(goal, &open, die),
    })
}

/// A good die goes in the biggest open column, and a poor one in the smallest.
fn rule_of_thumb(goal: Goal, open: &[Column], die: Face) -> Column {
    if goal.prefers(f64::from(die.pips()), 3.5) { open[open.len() - 1] } else { open[0] }
}

/// What best play is expected to add to a number, for every set of open columns.
pub struct Solution {
    goal: Goal,
    /// Indexed by the set, as one bit a column.
    expected: Vec<f64>,
}

impl Solution {
    pub fn new(goal: Goal, dice: u8) -> Solution {
        let mut solution = Solution { goal, expected: vec![0.0] };
        // Counting up reaches each set after all of its subsets.
        for set in 1..1_usize << dice {
            let open: Vec<Column> = (0..dice).filter(|power| set >> power & 1 == 1).map(Column).collect();
            let total: f64 = Face::ALL.iter().map(|die| solution.best_column(&open, *die).1).sum();
            solution.expected.push(total / 6.0);
        }
        solution
    }

    pub fn expected(&self, open: impl Iterator<Item = Column>) -> f64 {
        self.expected[open.map(|column| 1 << column.0).sum::<usize>()]
    }

    fn best_column(&self, open: &[Column], die: Face) -> (Column, f64) {
        let outlook = |column: Column| {
            let rest = self.expected(open.iter().copied().filter(|other| *other != column));
            (column, f64::from(column.worth() * u32::from(die.pips())) + rest)
        };
        let better = |best: (Column, f64), next: (Column, f64)| {
            if self.goal.prefers(next.1, best.1) { next } else { best }
        };
        open[1..].iter().copied().map(outlook).fold(outlook(open[0]), better)
    }
}
