//! One player's turn with three dice.

use crate::dice::{Face, OutOfDice};
use crate::games::{Effects, Seat};

/// What a Bunco scores, and what rings the bell.
pub const BUNCO_POINTS: u32 = 21;
const TRIPLE_POINTS: u32 = 5;

pub fn score(round: u8, dice: [Face; 3]) -> u32 {
    match dice.iter().filter(|die| die.pips() == round).count() {
        3 => BUNCO_POINTS,
        0 if dice[0] == dice[1] && dice[1] == dice[2] => TRIPLE_POINTS,
        hits => hits as u32,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub seat: Seat,
    /// The last one scored nothing.
    pub rolls: Vec<[Face; 3]>,
    pub points: u32,
    pub buncos: u32,
}

impl Turn {
    pub fn roll<Event>(seat: Seat, round: u8, effects: &mut Effects<Event>) -> Result<Turn, OutOfDice> {
        let mut turn = Turn { seat, rolls: Vec::new(), points: 0, buncos: 0 };
        loop {
            let dice = [effects.roll()?, effects.roll()?, effects.roll()?];
            turn.rolls.push(dice);
            match score(round, dice) {
                0 => return Ok(turn),
                points => {
                    turn.points += points;
                    turn.buncos += u32::from(points == BUNCO_POINTS);
                }
            }
        }
    }
}
