//! How a game ended, and what that means for each seat.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::record::Halt;
use super::{Seat, by_seat};

/// What brought a game to its end. A halted one counts for nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    PlayedOut,
    /// Too few were left to play on.
    Forfeit,
    /// By its host, or by a pause that ran out.
    FinishedEarly,
    Halted(Halt),
}

/// One seat's result, as statistics count it. Its names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Won,
    Tied,
    Lost,
}

/// What a game counts as for one seat: its result, its rank, and how many rare rolls it made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub verdict: Verdict,
    /// From 1. Equals share a rank.
    pub rank: usize,
    /// A night's Buncos, as exported records have them. Statistics use [`Counts`].
    pub feats: u32,
}

/// What statistics count for one seat besides its result. It is in no record, so it can change while old ones still verify.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub buncos: u32,
    /// Only in a night.
    pub rounds_won: u32,
}

/// The result of a whole game. Exported records hold it, so its JSON must stay readable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub cause: Cause,
    /// One seat won; several tied; none means that nobody won.
    pub leaders: Vec<Seat>,
    /// For each seat, what the records count. `None` is void.
    pub placings: Vec<Option<Placing>>,
}

/// How far a seat got. A later variant beats an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    Left { after_rounds: u32 },
    Stayed { score: u32 },
}

impl Ending {
    pub fn halted(halt: Halt, seats: usize) -> Ending {
        Ending { cause: Cause::Halted(halt), leaders: Vec::new(), placings: vec![None; seats] }
    }

    pub fn new(
        cause: Cause,
        finishes: &[Finish],
        is_void: impl Fn(Finish) -> bool,
        feats: impl Fn(Seat) -> u32,
    ) -> Ending {
        let best = finishes.iter().max().filter(|best| matches!(best, Finish::Stayed { .. }));
        let leaders: Vec<Seat> =
            by_seat(finishes).filter(|(_, finish)| Some(*finish) == best).map(|(seat, _)| seat).collect();
        let placing = |(seat, finish): (Seat, &Finish)| {
            let verdict = match (leaders.contains(&seat), leaders.len()) {
                (true, 1) => Verdict::Won,
                (true, _) => Verdict::Tied,
                (false, _) => Verdict::Lost,
            };
            let rank = 1 + finishes.iter().filter(|other| *other > finish).count();
            (!is_void(*finish)).then(|| Placing { verdict, rank, feats: feats(seat) })
        };
        let placings = by_seat(finishes).map(placing).collect();
        Ending { cause, leaders, placings }
    }
}
