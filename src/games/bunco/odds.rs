//! The chance of winning by stopping or by going on, solved from the scoring rules.

use super::{Choice, LAST_ROUND, Roll};
use crate::basics::dice::Face;

/// Chances from 0 to 1, in which a tie counts half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub stop: f64,
    pub go_on: f64,
}

impl Odds {
    /// `worth` is the chance of winning for a player who keeps a roll.
    pub fn new(roll: Roll, worth: impl Fn(Roll) -> f64) -> Odds {
        Odds { stop: worth(roll), go_on: best_play_from(roll.round + 1, &worth) }
    }

    pub fn solo(roll: Roll) -> Odds {
        Odds::new(roll, solo_worth)
    }

    pub fn blind(roll: Roll) -> Odds {
        Odds::new(roll, blind_worth())
    }

    pub fn of(self, choice: Choice) -> f64 {
        if choice == Choice::Stop { self.stop } else { self.go_on }
    }

    /// With no chance in stopping, one may as well roll.
    pub fn advice(self) -> Choice {
        Choice::stop_if(self.stop >= self.go_on && self.stop > 0.0)
    }
}

/// Against a computer that rolls in the same round.
pub fn solo_worth(kept: Roll) -> f64 {
    average(kept.round, |theirs| result(kept.score(), theirs.score()))
}

/// Against a rival who is not seen, and who plays for the best average score.
pub fn blind_worth() -> impl Fn(Roll) -> f64 {
    let score = |roll: Roll| f64::from(roll.score());
    let after: Vec<f64> = (1..=LAST_ROUND).map(|round| best_play_from(round + 1, &score)).collect();
    move |kept| {
        (1..=LAST_ROUND).rev().fold(0.0, |go_on, round| {
            let stops = |theirs| score(theirs) >= after[usize::from(round - 1)];
            average(round, |theirs| if stops(theirs) { result(kept.score(), theirs.score()) } else { go_on })
        })
    }
}

/// The worth of entering `round` and choosing best from there, by induction from the last round.
pub fn best_play_from(round: u8, worth: &impl Fn(Roll) -> f64) -> f64 {
    (round..=LAST_ROUND).rev().fold(0.0, |go_on: f64, round| average(round, |roll| worth(roll).max(go_on)))
}

/// Over the 36 rolls of a round.
pub fn average(round: u8, value: impl Fn(Roll) -> f64) -> f64 {
    let rolls = Face::ALL.into_iter().flat_map(|a| Face::ALL.map(|b| Roll { round, dice: [a, b] }));
    rolls.map(value).sum::<f64>() / 36.0
}

pub fn result(own: u32, theirs: u32) -> f64 {
    match own.cmp(&theirs) {
        std::cmp::Ordering::Greater => 1.0,
        std::cmp::Ordering::Equal => 0.5,
        std::cmp::Ordering::Less => 0.0,
    }
}
