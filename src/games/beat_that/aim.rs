//! Which number scores: a game's goal, and what that comes to in one round.

use strum::{EnumString, VariantNames};

use super::number::{Column, Number};
use crate::basics::dice::Face;

/// Which number wins a round, for a whole game. `Closest` rolls a new target each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    Highest,
    Lowest,
    Closest,
}

/// One round's goal. Each is a point to come near, so a shorter distance is always better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Highest,
    Lowest,
    Target(Number),
}

impl Aim {
    pub fn target(self) -> Option<Number> {
        if let Aim::Target(target) = self { Some(target) } else { None }
    }

    pub fn point(self) -> u32 {
        match self {
            Aim::Highest => Column(Column::COUNT).worth(),
            Aim::Lowest => 0,
            Aim::Target(target) => target.value(),
        }
    }

    pub fn distance(self, number: Number) -> u32 {
        self.point().abs_diff(number.value())
    }

    /// Of two that are equally near, the lower.
    pub fn best(self, dice: &[Face]) -> Number {
        let mut rising = dice.to_vec();
        rising.sort_unstable();
        match self {
            Aim::Highest => Number::of(rising.into_iter().rev()),
            Aim::Lowest => Number::of(rising),
            Aim::Target(_) => self.nearest(&mut rising, 0),
        }
    }

    /// Tries every order of the dice after the first `fixed`.
    fn nearest(self, dice: &mut [Face], fixed: usize) -> Number {
        let mut best = Number::of(dice.iter().copied());
        for next in fixed..dice.len() {
            dice.swap(fixed, next);
            let other = self.nearest(dice, fixed + 1);
            dice.swap(fixed, next);
            best = std::cmp::min_by_key(best, other, |number| (self.distance(*number), *number));
        }
        best
    }
}
