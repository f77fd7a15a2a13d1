//! Bunco played later: each has their own dice and knows nobody else's score. The highest kept score wins.

use super::{PLAYERS, Side};
use crate::basics::dice::OutOfDice;
use crate::games::bunco::odds::Odds;
use crate::games::bunco::{Choice, LAST_ROUND, Roll};
use crate::games::listing::Listing;
use crate::games::{Decision, Effects};

#[derive(Clone)]
pub struct BlindBunco {
    /// Of every round, those still to come too.
    rolls: Vec<Roll>,
    /// From 0.
    round: usize,
    has_stopped: bool,
}

impl Side for BlindBunco {
    const LISTING: Listing = Listing::new("bunco-later", "bunco", &[PLAYERS]);

    type Move = Choice;
    /// The roll in their hand, or the one that they kept.
    type View = Roll;

    fn deal(seats: usize, effects: &mut Effects<()>) -> Result<Vec<BlindBunco>, OutOfDice> {
        let side = |_| {
            let rolls = (1..=LAST_ROUND).map(|round| Roll::new(round, effects)).collect::<Result<_, _>>()?;
            Ok(BlindBunco { rolls, round: 0, has_stopped: false })
        };
        (0..seats).map(side).collect()
    }

    fn decision(&self) -> Option<Decision> {
        let round = self.view().round;
        (!self.has_stopped && round < LAST_ROUND).then_some(Decision(round.into()))
    }

    fn play(&mut self, choice: Choice) {
        match choice {
            Choice::Stop => self.has_stopped = true,
            Choice::Continue => self.round += 1,
        }
    }

    fn score(&self) -> u32 {
        self.view().score()
    }

    fn buncos(&self) -> u32 {
        self.rolls[..=self.round].iter().map(|roll| roll.buncos()).sum()
    }

    fn view(&self) -> Roll {
        self.rolls[self.round]
    }

    fn best_move(roll: &Roll) -> Choice {
        Odds::blind(*roll).advice()
    }
}
