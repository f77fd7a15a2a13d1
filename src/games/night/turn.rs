//! One player's turn with three dice.

use crate::basics::dice::{Face, OutOfDice};
use crate::games::{Effects, Seat};

/// What a Bunco scores, and what rings the bell.
pub const BUNCO_POINTS: u32 = 21;
const MINI_BUNCO_POINTS: u32 = 5;

/// What one roll comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// So many dice show the round's number, which may be none.
    Hits(u32),
    MiniBunco,
    Bunco,
    Wipeout,
}

impl Score {
    pub fn of(dice: [Face; 3], round: u8, has_wipeouts: bool) -> Score {
        match dice.iter().filter(|die| die.pips() == round).count() {
            3 => Score::Bunco,
            0 if has_wipeouts && dice.iter().all(|die| die.pips() == 1) => Score::Wipeout,
            0 if dice[0] == dice[1] && dice[1] == dice[2] => Score::MiniBunco,
            hits => Score::Hits(hits as u32),
        }
    }

    pub fn points(self) -> u32 {
        match self {
            Score::Hits(hits) => hits,
            Score::MiniBunco => MINI_BUNCO_POINTS,
            Score::Bunco => BUNCO_POINTS,
            Score::Wipeout => 0,
        }
    }
}

/// One seat's rolls of three dice, which go on for as long as they score.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub seat: Seat,
    pub round: u8,
    /// The last one scored nothing.
    pub rolls: Vec<([Face; 3], Score)>,
    /// Its player ran out of time, and it was rolled for them.
    pub was_missed: bool,
}

impl Turn {
    pub fn roll<Event>(
        seat: Seat,
        round: u8,
        has_wipeouts: bool,
        effects: &mut Effects<Event>,
    ) -> Result<Turn, OutOfDice> {
        let mut turn = Turn { seat, round, rolls: Vec::new(), was_missed: false };
        while turn.rolls.last().is_none_or(|(_, score)| score.points() > 0) {
            let dice = [effects.roll()?, effects.roll()?, effects.roll()?];
            turn.rolls.push((dice, Score::of(dice, round, has_wipeouts)));
        }
        Ok(turn)
    }

    /// Before any wipeout.
    pub fn points(&self) -> u32 {
        self.rolls.iter().map(|(_, score)| score.points()).sum()
    }

    pub fn count(&self, wanted: Score) -> u32 {
        self.rolls.iter().filter(|(_, score)| *score == wanted).count() as u32
    }

    pub fn is_wiped_out(&self) -> bool {
        self.count(Score::Wipeout) > 0
    }
}
