//! Weng-Lin ratings, which suit tables of any size.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::FinishedGame;
use crate::games::{Player, Seat};
use crate::ids::MemberId;

/// Below this many rated games, a rating is provisional.
pub const GAMES_TO_ESTABLISH: u32 = 5;
/// How many games of the same players are rated in any 24 hours.
const RATED_IN_A_DAY: usize = 3;
/// Shows a newcomer's skill of 25 as 1000.
const POINTS_PER_SKILL: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
    pub games: u32,
}

impl Default for Rating {
    fn default() -> Rating {
        let WengLinRating { rating, uncertainty } = WengLinRating::new();
        Rating { skill: rating, uncertainty, games: 0 }
    }
}

impl Rating {
    pub fn points(self) -> i64 {
        (self.skill * POINTS_PER_SKILL).round() as i64
    }

    pub fn is_provisional(self) -> bool {
        self.games < GAMES_TO_ESTABLISH
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub seat: Seat,
    pub before: i64,
    pub after: i64,
}

/// What must be read before a game can be rated.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RatingFacts {
    pub ratings: Vec<(MemberId, Rating)>,
    /// The sorted players of each rated game that the first counted player had in the last 24 hours.
    pub recent_company: Vec<Vec<MemberId>>,
}

impl FinishedGame {
    /// A game of skill, between members only.
    pub fn may_be_rated(&self) -> bool {
        let is_skill = self.record.traits().is_ok_and(|traits| traits.is_skill);
        is_skill && self.is_between_members() && !self.record.players.contains(&Player::Computer)
    }

    /// Sets the players' new ratings, unless they have had their share of rated games today.
    pub fn rate(&mut self, facts: &RatingFacts) -> Vec<RatingChange> {
        let mut company: Vec<MemberId> = self.counted().map(|(participant, _)| participant.member).collect();
        company.sort_unstable();
        if facts.recent_company.iter().filter(|players| **players == company).count() >= RATED_IN_A_DAY {
            return Vec::new();
        }
        let rating_of = |member: MemberId| {
            facts
                .ratings
                .iter()
                .find(|(rated, _)| *rated == member)
                .map_or_else(Rating::default, |(_, it)| *it)
        };
        let entrants: Vec<_> = self
            .counted()
            .map(|(participant, placing)| {
                let Rating { skill, uncertainty, .. } = rating_of(participant.member);
                ([WengLinRating { rating: skill, uncertainty }], MultiTeamOutcome::new(placing.rank))
            })
            .collect();
        let teams: Vec<_> = entrants.iter().map(|(team, rank)| (team.as_slice(), *rank)).collect();
        let updated = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten();
        let counted = self.participants.iter_mut().filter(|participant| participant.placing.is_some());
        let changes = counted.zip(updated).map(|(participant, new)| {
            let before = rating_of(participant.member);
            let after = Rating { skill: new.rating, uncertainty: new.uncertainty, games: before.games + 1 };
            participant.rating = Some(after);
            RatingChange { seat: participant.seat, before: before.points(), after: after.points() }
        });
        changes.collect()
    }
}
