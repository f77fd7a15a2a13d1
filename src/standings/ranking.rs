//! Whether a finished game counts towards leaderboards and ratings, and what it does to them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::FinishedGame;
use super::rating::{self, Rating, RatingChange};
use crate::basics::ids::{GameId, MemberId};
use crate::games::Player;

/// How many games among the same members count in any 24 hours.
const RANKED_IN_A_DAY: usize = 3;

/// Those for whom an earlier game counted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Company {
    pub size: usize,
    /// Fewer than `size` if some have been forgotten.
    pub members: Vec<MemberId>,
}

impl Company {
    /// A blank seat could have been anyone's, so being forgotten lifts no limit.
    fn could_be(&self, members: &[MemberId]) -> bool {
        self.size == members.len() && self.members.iter().all(|member| members.contains(member))
    }
}

/// How many results a member has in one scope, with their nights. Another game among the same members would raise it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ResultCount {
    pub member: MemberId,
    pub results: u32,
}

/// What must be read before a game can be ranked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RankingFacts {
    /// Of any one of its players, read before the rest.
    pub count: ResultCount,
    pub ratings: BTreeMap<MemberId, Rating>,
    /// The ranked games that any of its players had in the last 24 hours.
    pub recent: BTreeMap<GameId, Company>,
}

/// What an ending says of the standings. Games that are played later store this.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// Empty unless the game was rated.
    pub rating_changes: Vec<RatingChange>,
    pub is_past_daily_limit: bool,
    /// It would not be past that limit, but for games against a member who has been forgotten.
    pub counts_a_blank_seat: bool,
}

impl FinishedGame {
    /// A game of skill, between members only.
    pub fn may_be_rated(&self) -> bool {
        let is_skill = self.record.traits().is_ok_and(|traits| traits.is_skill);
        is_skill && self.is_between_members() && !self.record.players.contains(&Player::Computer)
    }

    /// For a game between members. It then counts, with any new ratings, unless they have had their share today.
    pub fn rank(&mut self, facts: &RankingFacts) -> Ranking {
        let members: Vec<MemberId> = self.counted().map(|(participant, _)| participant.member).collect();
        let earlier = || facts.recent.values().filter(|it| it.could_be(&members));
        self.is_ranked = earlier().count() < RANKED_IN_A_DAY;
        let certain = earlier().filter(|it| it.members.len() == it.size).count();
        self.follows = self.is_ranked.then_some(facts.count);
        let rating_changes =
            if self.is_ranked && self.may_be_rated() { self.rate(facts) } else { Vec::new() };
        Ranking {
            rating_changes,
            is_past_daily_limit: !self.is_ranked,
            counts_a_blank_seat: !self.is_ranked && certain < RANKED_IN_A_DAY,
        }
    }

    fn rate(&mut self, facts: &RankingFacts) -> Vec<RatingChange> {
        let before = |member: MemberId| facts.ratings.get(&member).copied().unwrap_or_default();
        let players: Vec<_> = self.counted().map(|(it, placing)| (before(it.member), placing.rank)).collect();
        let counted = self.participants.iter_mut().filter(|participant| participant.placing.is_some());
        let changes = counted.zip(rating::after_game(&players)).map(|(participant, after)| {
            participant.rating = Some(after);
            RatingChange {
                seat: participant.seat,
                before: before(participant.member).points(),
                after: after.points(),
            }
        });
        changes.collect()
    }
}
