//! Judges a player's choices in Bunco, by their chance of winning.

use super::duel::Duel;
use super::odds::{self, Odds};
use super::solo::Bunco;
use super::{Choice, Roll};
use crate::games::apart::Apart;
use crate::games::apart::bunco::BlindBunco;
use crate::games::ending::Verdict;
use crate::games::review::{Luck, Part};

/// Within this much of a whole win, luck is average.
const AVERAGE_LUCK: f64 = 0.1;

/// One decision to stop or roll on, with the chance of winning that each would have given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedChoice {
    pub roll: Roll,
    pub choice: Choice,
    pub odds: Odds,
}

impl ReviewedChoice {
    pub fn loss(self) -> f64 {
        self.odds.of(self.odds.advice()) - self.odds.of(self.choice)
    }
}

/// One player's choices in a solo game or a duel, from which their losses and their luck are worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct OddsReview {
    pub choices: Vec<ReviewedChoice>,
    /// The chance of winning before any die was rolled.
    start: f64,
    verdict: Option<Verdict>,
}

impl OddsReview {
    pub fn solo(part: &Part<Bunco>) -> OddsReview {
        let choices = part.choices.iter().map(|chosen| ReviewedChoice {
            roll: chosen.before.own,
            choice: chosen.choice,
            odds: Odds::solo(chosen.before.own),
        });
        OddsReview {
            choices: choices.collect(),
            start: odds::best_play_from(1, &odds::solo_worth),
            verdict: part.verdict,
        }
    }

    pub fn blind(part: &Part<Apart<BlindBunco>>) -> OddsReview {
        let choices = part.choices.iter().filter_map(|chosen| {
            let roll = chosen.before?;
            Some(ReviewedChoice { roll, choice: chosen.choice, odds: Odds::blind(roll) })
        });
        // The odds are against one rival, so a loss to many says nothing of luck.
        let verdict = part.verdict.filter(|_| part.seats == 2);
        OddsReview {
            choices: choices.collect(),
            start: odds::best_play_from(1, &odds::blind_worth()),
            verdict,
        }
    }

    pub fn duel<const VERSION: u32>(part: &Part<Duel<VERSION>>) -> OddsReview {
        let choices = part.choices.iter().map(|chosen| ReviewedChoice {
            roll: chosen.before.own_roll(),
            choice: chosen.choice,
            odds: chosen.before.odds(),
        });
        OddsReview { choices: choices.collect(), start: 1.0 / part.seats as f64, verdict: part.verdict }
    }

    pub fn loss(&self) -> f64 {
        self.choices.iter().map(|choice| choice.loss()).sum()
    }

    pub fn worst_loss(&self) -> f64 {
        self.choices.iter().map(|choice| choice.loss()).fold(0.0, f64::max)
    }

    pub fn luck(&self) -> Luck {
        let end = match self.verdict {
            Some(Verdict::Won) => 1.0,
            Some(Verdict::Tied) => 0.5,
            Some(Verdict::Lost) => 0.0,
            None => self.choices.last().map_or(self.start, |last| last.odds.of(last.choice)),
        };
        Luck::of(end + self.loss() - self.start, AVERAGE_LUCK)
    }
}
