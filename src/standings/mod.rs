//! What is kept once games are over: results, totals, ratings and leaderboards.

pub mod champions;
mod leaderboard;
pub mod period;
pub mod personal;
pub mod ranking;
pub mod rating;
mod stats;
mod subject;

use std::time::Duration;

use jiff::civil::Date;

use crate::basics::ids::{GameId, MemberId, ScopeId};
use crate::basics::name::{Name, NamedMember};
use crate::basics::time::{DAY, Moment};
use crate::basics::zone::Zone;
use crate::games::Seat;
use crate::games::ending::{Counts, Placing};
use crate::games::record::{BadRecord, Record};
use crate::games::referee::Play;
use crate::table::{Occupant, Table};
pub use leaderboard::{LEADERBOARD_PAGE, Leaderboard, LeaderboardEntry, LeaderboardQuery};
use ranking::ResultCount;
use rating::Rating;
pub use stats::{PastResult, Stats, Tally, Totals};
pub use subject::Subject;

/// How long a game's moves and seats are kept. Totals stay.
pub const RETENTION_DAYS: u64 = 90;
pub const RETENTION: Duration = Duration::from_secs(RETENTION_DAYS * DAY.as_secs());

/// A game that has just ended, ready to be stored.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedGame {
    pub id: GameId,
    pub scope: ScopeId,
    pub ended: Moment,
    /// Its server's date then, which says what week and month it belongs to.
    pub day: Date,
    /// Whether it counts towards leaderboards and ratings.
    pub is_ranked: bool,
    /// What its ranking rests on. If that has changed, it cannot be stored.
    pub follows: Option<ResultCount>,
    pub record: Record,
    pub participants: Vec<Participant>,
}

/// A member who held a seat when a game ended. Computers are left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub seat: Seat,
    pub member: MemberId,
    pub name: Option<Name>,
    /// `None` if the game is void for them.
    pub placing: Option<Placing>,
    pub counts: Counts,
    /// Their rating after this game, if it was rated.
    pub rating: Option<Rating>,
}

impl FinishedGame {
    pub fn of(table: &Table, scope: ScopeId, ended: Moment) -> Result<FinishedGame, BadRecord> {
        let seats = table.seats().iter().map(|occupant| Some(table.names().of(occupant.member()?)));
        Ok(FinishedGame::new(
            table.id(),
            table.record().clone(),
            table.current_play()?.as_ref(),
            seats,
            scope,
            ended,
        ))
    }

    /// `seats` has `None` for a computer or a forgotten member.
    pub fn new(
        id: GameId,
        record: Record,
        play: &dyn Play,
        seats: impl Iterator<Item = Option<NamedMember>>,
        scope: ScopeId,
        ended: Moment,
    ) -> FinishedGame {
        let participant = |(seat, member): (Seat, Option<NamedMember>)| {
            let NamedMember { id: member, name } = member?;
            Some(Participant {
                seat,
                member,
                name,
                placing: *play.ending()?.placings.get(seat.index())?,
                counts: play.counts(seat),
                rating: None,
            })
        };
        let participants = Seat::all(usize::MAX).zip(seats).filter_map(participant).collect();
        let day = Zone::default().date(ended);
        FinishedGame { id, scope, ended, day, is_ranked: false, follows: None, record, participants }
    }

    /// Whose totals it goes into.
    pub fn subject(&self) -> Subject {
        let is_a_night = self.record.listing().has_its_own_board;
        if is_a_night { Subject::Night } else { Subject::Game(self.record.game.command()) }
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
