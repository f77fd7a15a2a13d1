//! Weng-Lin ratings. A game counts as the average of its pairings, so a large table weighs no more than a pair.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};

use crate::games::Seat;

/// Below this many rated games, a rating is provisional.
pub const GAMES_TO_ESTABLISH: u32 = 5;
/// Shows a newcomer's skill of 25 as 1000.
const POINTS_PER_SKILL: f64 = 40.0;

/// An estimate of a member's skill at one game in one server, and how many rated games it rests on.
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

    fn against(self, rival: Rating, ranks: Ordering) -> WengLinRating {
        let outcome = match ranks {
            Ordering::Less => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Greater => Outcomes::LOSS,
        };
        let [own, rival] =
            [self, rival].map(|it| WengLinRating { rating: it.skill, uncertainty: it.uncertainty });
        weng_lin(&own, &rival, &outcome, &WengLinConfig::new()).0
    }
}

/// What one game did to a seat's rating, in the points that members see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct RatingChange {
    pub seat: Seat,
    pub before: i64,
    pub after: i64,
}

/// Takes two or more players' ratings, each with their rank in one game, and gives their new ones.
pub fn after_game(players: &[(Rating, usize)]) -> Vec<Rating> {
    let pairings = (players.len() - 1) as f64;
    let update = |(index, &(own, rank)): (usize, &(Rating, usize))| {
        let mut new = Rating { skill: 0.0, uncertainty: 0.0, games: own.games + 1 };
        for &(rival, their_rank) in players[..index].iter().chain(&players[index + 1..]) {
            let paired = own.against(rival, rank.cmp(&their_rank));
            new.skill += paired.rating / pairings;
            new.uncertainty += paired.uncertainty / pairings;
        }
        new
    };
    players.iter().enumerate().map(update).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::rngs::StdRng;
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn eight_newcomers_move_no_further_than_two() {
        let moves = |size: usize| {
            let table: Vec<_> = (1..=size).map(|rank| (Rating::default(), rank)).collect();
            after_game(&table).into_iter().map(|it| it.points() - 1000).collect::<Vec<_>>()
        };
        assert_eq!(moves(2), [105, -105]);
        assert_eq!(moves(8), [105, 75, 45, 15, -15, -45, -75, -105]);
    }

    /// Of 20 players, each beats the next weakest 55% of the time. Half of them get the large tables.
    /// Returns the share of pairs that 600 games put in their true order.
    fn share_in_true_order(seed: u64) -> f64 {
        let (mut chance, mut ratings) = (StdRng::seed_from_u64(seed), [Rating::default(); 20]);
        for _ in 0..600 {
            let size = if chance.random() { 2 } else { chance.random_range(3..=8) };
            let keeps_to_one_half = chance.random_ratio(3, 4);
            let takes_part = |player: &usize| !keeps_to_one_half || player.is_multiple_of(2) == (size == 2);
            let players = (0..20).filter(takes_part).sample(&mut chance, size);
            // With Gumbel noise, the odds between any two players are logistic.
            let form = |player: &usize| 0.2 * *player as f64 - (-chance.random::<f64>().ln()).ln();
            let forms: Vec<f64> = players.iter().map(form).collect();
            let rank = |own: &f64| forms.iter().filter(|other| *other > own).count();
            let table: Vec<_> = players.iter().map(|it| ratings[*it]).zip(forms.iter().map(rank)).collect();
            players.iter().zip(after_game(&table)).for_each(|(player, new)| ratings[*player] = new);
        }
        let pairs = (0..20).flat_map(|stronger| (0..stronger).map(move |weaker| (stronger, weaker)));
        pairs.filter(|(stronger, weaker)| ratings[*stronger].skill > ratings[*weaker].skill).count() as f64
            / 190.0
    }

    #[test]
    fn ratings_at_mixed_tables_find_the_true_order() {
        let shares: Vec<f64> = (0..20).map(share_in_true_order).collect();
        let mean = shares.iter().sum::<f64>() / 20.0;
        assert!(mean > 0.955 && shares.iter().all(|share| *share > 0.9), "{mean} of {shares:?}");
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn no_table_moves_a_rating_further_than_a_game_against_one_of_its_players(
            players in prop::collection::vec((0.0..50.0, 0.5..8.4, 1..8_usize), 2..=8)
        ) {
            let players: Vec<_> =
                players.into_iter().map(|(skill, uncertainty, rank)| (Rating { skill, uncertainty, games: 9 }, rank)).collect();
            let moved = |table: &[(Rating, usize)]| (after_game(table)[0].skill - table[0].0.skill).abs();
            let furthest = players[1..].iter().map(|rival| moved(&[players[0], *rival])).fold(0.0, f64::max);
            prop_assert!(moved(&players) <= furthest + 1e-9);
        }
    }
}
