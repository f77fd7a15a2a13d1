//! The computer's Beat That.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::aim::Aim;
use super::number::{Column, Number};
use super::solver::Solver;
use super::{Mode, Move, View};
use crate::basics::dice::Face;
use crate::games::ComputerContext;
use crate::games::options::Level;

/// How often `easy` puts dice anywhere at all.
const CARELESSNESS: f64 = 0.8;

pub fn choose(view: &View, mut context: ComputerContext<'_, View>) -> Move {
    let is_careless = context.level == Level::Easy && context.chance.random_bool(CARELESSNESS);
    if view.settings.mode == Mode::Arrange {
        let mut dice = view.in_hand.clone();
        dice.shuffle(&mut context.chance);
        return Move::Arrange(if is_careless { Number::of(dice) } else { view.aim.best(&dice) });
    }
    let die = view.in_hand[0];
    let open = Column::open(&view.columns);
    Move::Place(match context.level {
        _ if is_careless => open[context.chance.random_range(0..open.len())],
        Level::Sharp => Solver::default().outlooks(view.aim, &view.columns, die)[0].column,
        _ => rule_of_thumb(view.aim, &open, die),
    })
}

/// A good die goes in the biggest open column, and a poor one in the smallest.
fn rule_of_thumb(aim: Aim, open: &[Column], die: Face) -> Column {
    let biggest = open[open.len() - 1];
    let is_good = match aim {
        Aim::Highest => die.pips() >= 4,
        Aim::Lowest => die.pips() <= 3,
        Aim::Target(target) => {
            target.digits().any(|(column, digit)| column == biggest && digit.pips().abs_diff(die.pips()) <= 1)
        }
    };
    if is_good { biggest } else { open[0] }
}
