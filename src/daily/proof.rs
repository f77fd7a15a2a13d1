//! A day that is over, as a file that anyone can check.

use serde::{Deserialize, Serialize};

use super::{Day, Puzzle};
use crate::basics::dice::{Face, Seed};
use crate::games::export::Mismatch;

pub const FORMAT: &str = "parlor-daily-1";

/// A past day's seed, with the seal, the targets and the dice that it should give.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proof {
    format: String,
    pub day: Day,
    pub seed: Seed,
    seal: String,
    pub numbers: Vec<Rolled>,
}

/// One number of a puzzle: what to come near, and its dice in the order in which they came.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rolled {
    pub target: u32,
    pub dice: Vec<u8>,
}

/// The first thing in a day's file that its seed does not give. Numbers count from 1.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadProof {
    #[error("{}", Mismatch::Seed)]
    Seed,
    #[error("the target or the dice of number {0} are not those that the seed gives")]
    Number(usize),
}

impl Proof {
    pub fn of(puzzle: &Puzzle) -> Proof {
        let numbers = puzzle
            .numbers()
            .0
            .map(|(target, dice)| Rolled { target: target.value(), dice: dice.map(Face::pips).into() });
        Proof {
            format: FORMAT.to_owned(),
            day: puzzle.day,
            seed: puzzle.seed.clone(),
            seal: puzzle.seed.seal(),
            numbers: numbers.into(),
        }
    }

    pub fn verify(&self) -> Result<(), BadProof> {
        let truth = Proof::of(&Puzzle { day: self.day, seed: self.seed.clone() });
        if truth.seal != self.seal {
            return Err(BadProof::Seed);
        }
        let wrong =
            (0..=truth.numbers.len()).find(|index| truth.numbers.get(*index) != self.numbers.get(*index));
        wrong.map_or(Ok(()), |index| Err(BadProof::Number(index + 1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::games::seed;

    #[test]
    fn each_kind_of_edit_is_named() {
        let proof = Proof::of(&Puzzle { day: Day(12), seed: seed(1) });
        insta::assert_snapshot!(crate::basics::json::compact(&proof));
        let after = |edit: fn(&mut Proof)| {
            let mut edited = proof.clone();
            edit(&mut edited);
            edited.verify()
        };
        assert_eq!(after(|_| {}), Ok(()));
        assert_eq!(after(|it| it.seed = seed(2)), Err(BadProof::Seed));
        assert_eq!(after(|it| it.numbers[1].target += 1), Err(BadProof::Number(2)));
        assert_eq!(after(|it| it.numbers.truncate(4)), Err(BadProof::Number(5)));
        assert_eq!(after(|it| it.numbers.push(it.numbers[0].clone())), Err(BadProof::Number(6)));
    }
}
