//! What is kept once games are over: results, totals, ratings, and each server's settings.

pub mod period;
pub mod personal;
pub mod rating;

use std::time::Duration;

use serde::Serialize;

use crate::games::ending::{Placing, Verdict};
use crate::games::record::{BadRecord, Record};
use crate::games::registry::GameCommand;
use crate::games::{Seat, by_seat};
use crate::ids::{GameId, MemberId, ScopeId};
use crate::moment::{DAY, Moment};
use crate::screens::language::Language;
use crate::table::clock::TurnLength;
use crate::table::{Occupant, Table};
use period::Period;
use rating::Rating;

/// How long a game's moves and seats are kept. Totals stay.
pub const RETENTION_DAYS: u64 = 90;
pub const RETENTION: Duration = Duration::from_secs(RETENTION_DAYS * DAY.as_secs());
pub const LEADERBOARD_PAGE: u32 = 10;

/// A game that has just ended, ready to be stored.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedGame {
    pub id: GameId,
    pub scope: ScopeId,
    pub ended: Moment,
    pub record: Record,
    pub participants: Vec<Participant>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub seat: Seat,
    pub member: MemberId,
    /// `None` if the game is void for them.
    pub placing: Option<Placing>,
    /// Their rating after this game, if it was rated.
    pub rating: Option<Rating>,
}

impl FinishedGame {
    pub fn of(table: &Table, scope: ScopeId, ended: Moment) -> Result<FinishedGame, BadRecord> {
        let play = table.record().replay()?;
        let participant = |(seat, occupant): (Seat, &Occupant)| {
            let placing = play.ending()?.placings[seat.index()];
            Some(Participant { seat, member: occupant.member()?, placing, rating: None })
        };
        let participants = by_seat(table.seats()).filter_map(participant).collect();
        Ok(FinishedGame { id: table.id(), scope, ended, record: table.record().clone(), participants })
    }

    /// Those for whom the game is not void.
    pub fn counted(&self) -> impl Iterator<Item = (&Participant, Placing)> {
        self.participants.iter().filter_map(|participant| Some((participant, participant.placing?)))
    }

    pub fn is_between_members(&self) -> bool {
        self.counted().count() >= 2
    }
}

/// A stored game, for a rematch or a check of its dice.
#[derive(Clone, Debug, PartialEq)]
pub struct ArchivedGame {
    pub record: Record,
    pub seats: Vec<Occupant>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub tied: u32,
}

impl Tally {
    pub fn of(verdict: Verdict) -> Tally {
        let count = |wanted| u32::from(verdict == wanted);
        Tally { won: count(Verdict::Won), lost: count(Verdict::Lost), tied: count(Verdict::Tied) }
    }

    pub fn played(self) -> u32 {
        self.won + self.lost + self.tied
    }
}

impl std::iter::Sum for Tally {
    fn sum<Tallies: Iterator<Item = Tally>>(tallies: Tallies) -> Tally {
        let add =
            |a: Tally, b: Tally| Tally { won: a.won + b.won, lost: a.lost + b.lost, tied: a.tied + b.tied };
        tallies.fold(Tally::default(), add)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub tally: Tally,
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    pub feats: u32,
}

/// One result in a member's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastResult {
    pub game: GameCommand,
    pub verdict: Verdict,
    pub rating: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub totals: Totals,
    pub ratings: Vec<(GameCommand, Rating)>,
    pub against_asker: Tally,
    /// The latest results, oldest first.
    pub history: Vec<PastResult>,
}

impl Stats {
    /// Ratings of different games do not share a scale, so the chart follows the latest rated one.
    pub fn charted_game(&self) -> Option<GameCommand> {
        self.history.iter().rfind(|result| result.rating.is_some()).map(|result| result.game)
    }
}

/// One page of one leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LadderQuery {
    /// `None` is all games together.
    pub game: Option<GameCommand>,
    pub period: Period,
    /// From 0.
    pub page: u16,
    pub asker: MemberId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    /// From 1. Equals share a place.
    pub place: u32,
    pub member: MemberId,
    pub wins: u32,
    pub rating: Option<i64>,
    pub is_provisional: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    pub rungs: Vec<Rung>,
    pub has_more: bool,
    pub own: Option<Rung>,
}

/// `None` leaves the choice to the operator, or to Discord.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub turn: Option<TurnLength>,
    pub language: Option<Language>,
}
