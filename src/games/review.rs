//! What a review is made from: one player's choices, each with only what they could see when they made it.

use super::ending::{Cause, Verdict};
use super::record::{BadRecord, Input, Record};
use super::referee::Play;
use super::{Presence, Rules, Seat};

/// One seat's part in a finished game.
pub struct Part<Game: Rules> {
    pub choices: Vec<Chosen<Game>>,
    /// Their view at the end. No choice is judged by it.
    pub last: Game::View,
    /// `None` unless they played the game out.
    pub verdict: Option<Verdict>,
    pub seats: usize,
}

/// One move, with its player's own view just before it and just after.
pub struct Chosen<Game: Rules> {
    pub before: Game::View,
    pub choice: Game::Move,
    pub after: Game::View,
}

impl<Game: Rules> Part<Game> {
    pub fn of(record: &Record, seat: Seat) -> Result<Part<Game>, BadRecord> {
        let mut game = Record { inputs: Vec::new(), ..record.clone() }.replay_as::<Game>()?;
        let mut choices = Vec::new();
        for (number, input) in (1..).zip(&record.inputs) {
            let own = match input {
                Input::Move(mover, text) if *mover == seat => {
                    text.parse().ok().zip(Some(game.view(Some(seat))))
                }
                _ => None,
            };
            game.apply(input).map_err(|cause| BadRecord::Move { number, cause })?;
            choices.extend(own.map(|(choice, before)| Chosen {
                before,
                choice,
                after: game.view(Some(seat)),
            }));
        }
        let stayed = game.presence(seat) == Presence::Playing;
        let ending = game.ending().filter(|ending| stayed && ending.cause == Cause::PlayedOut);
        let verdict = ending.and_then(|ending| Some((*ending.placings.get(seat.index())?)?.verdict));
        Ok(Part { choices, last: game.view(Some(seat)), verdict, seats: game.seat_count() })
    }
}

/// How a player's result compares with what their choices deserved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Good,
    Average,
    Bad,
}

impl Luck {
    /// `gain` is how much better a player did than their choices deserved.
    pub fn of(gain: f64, margin: f64) -> Luck {
        match gain {
            _ if gain > margin => Luck::Good,
            _ if gain < -margin => Luck::Bad,
            _ => Luck::Average,
        }
    }
}
