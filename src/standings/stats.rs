//! One member's totals and recent results.

use serde::Serialize;

use super::rating::Rating;
use crate::daily;
use crate::games::ending::Verdict;
use crate::games::registry::GameCommand;

/// Games counted by their verdict. A void game is in none of the counts.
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

/// A member's running counts, for one game or for all. They outlast the games that they came from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub tally: Tally,
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    pub feats: u32,
    /// Only of nights.
    pub rounds_won: u32,
}

/// One result in a member's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastResult {
    pub game: GameCommand,
    pub verdict: Verdict,
    pub rating: Option<i64>,
}

/// What is shown of one member in one server or DM, with their record against whoever asked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub totals: Totals,
    pub nights: Totals,
    pub ratings: Vec<(GameCommand, Rating)>,
    pub against_asker: Tally,
    /// The latest results, oldest first.
    pub history: Vec<PastResult>,
    /// Tournaments won.
    pub titles: u32,
    /// With its streak as it stands today.
    pub daily: daily::DailyTotals,
}

impl Stats {
    /// Ratings of different games do not share a scale, so the chart follows the latest rated one.
    pub fn charted_game(&self) -> Option<GameCommand> {
        self.history.iter().rfind(|result| result.rating.is_some()).map(|result| result.game)
    }
}
