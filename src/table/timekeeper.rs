//! What time does to a table: clocks start, restart and run out, and an idle table gives way.

use std::time::Duration;

use super::clock::Awaited;
use super::lobby::{Closure, Next};
use super::timing::Timing;
use super::{Context, Phase, Table};
use crate::games::Seat;
use crate::games::record::{Halt, Input};
use crate::refusal::Refusal;

/// How long a table must stand untouched before a new game may replace it.
const IDLE_BEFORE_GIVING_WAY: Duration = Duration::from_secs(30);

/// A paused game with fewer members than this can be replaced by a new game.
const MEMBERS_WHO_HOLD_A_PAUSE: usize = 3;

/// Makes the changes to a table that no player asks for.
pub struct Timekeeper<'a>(pub(super) &'a mut Table);

impl Timekeeper<'_> {
    /// Gives a fresh turn where an outage owes one. Returns whether the board's deadline is now wrong.
    pub fn restart_clocks(&mut self, timing: Timing) -> bool {
        self.0.clocks.restart(timing)
    }

    /// Acts on whatever is due. Called early, it does nothing.
    pub fn tick(&mut self, context: Context<'_>) -> Result<(), Refusal> {
        self.expire(&self.0.clocks.expired(context.timing), context)
    }

    /// Ends with no result in favour of a new start, if this table is of a kind that does and stands idle.
    pub fn give_way(&mut self, context: Context<'_>) -> Result<(), Refusal> {
        let members = self.0.seats.members().count();
        let gives_way = match &self.0.phase {
            Phase::Lobby(lobby) => {
                let is_first_turn = self.0.clocks.first_turn_ends(context.timing) > Some(context.timing.now);
                members == 1 && !(is_first_turn && lobby.kept_seat_count() > 0)
            }
            Phase::Running(game) => {
                game.record().listing().gives_way
                    || self.0.clocks.pause().is_some() && members < MEMBERS_WHO_HOLD_A_PAUSE
            }
        };
        if gives_way && self.0.clocks.idle_time(context.timing) >= IDLE_BEFORE_GIVING_WAY {
            self.0.halt(Halt::GaveWay, context)?;
        }
        Ok(())
    }

    fn expire(&mut self, expired: &[Awaited], context: Context<'_>) -> Result<(), Refusal> {
        match expired {
            [] => Ok(()),
            [Awaited::Players] if self.0.seats.len() >= 2 && !self.0.is_match() => {
                self.0.advance_lobby(Next::Begin, context)
            }
            [Awaited::Players] => self.0.advance_lobby(Next::Close(Closure::Lapsed), context),
            [Awaited::EndOf(pause)] => self.0.apply(Input::Host(pause.limit().1), context),
            [Awaited::Step] => self.0.apply(Input::Step, context),
            _ => {
                let mut seats: Vec<Seat> = expired.iter().filter_map(|awaited| awaited.seat()).collect();
                seats.sort_unstable();
                self.0.apply(Input::TimeOut(seats), context)
            }
        }
    }
}
