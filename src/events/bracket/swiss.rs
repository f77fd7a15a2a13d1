//! A Swiss tournament's standings, and its draw as the cheapest way to pair everyone.

use std::cmp::Reverse;

use mwmatching::Matching;

use super::{Bracket, Entrant, Match, MatchOutcome};

/// Each cost outweighs all of the next kind, over a whole round of 64.
const COST_OF_A_REPEAT: i32 = 1 << 25;
const COST_OF_A_SCORE_GAP: i32 = 1 << 12;

/// Scores are in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwissStanding {
    pub player: Entrant,
    pub score: u8,
    pub rivals_scores: u16,
}

pub fn standings(bracket: &Bracket) -> Vec<SwissStanding> {
    let played = || bracket.rounds.iter().flatten();
    let mut scores = vec![0_u8; bracket.size.into()];
    for each in played() {
        match each.outcome {
            Some(MatchOutcome::Won(winner)) => scores[winner.index()] += 2,
            Some(MatchOutcome::Tied) => each.players.iter().for_each(|player| scores[player.index()] += 1),
            Some(MatchOutcome::Nobody) | None => {}
        }
    }
    let standing = |player: Entrant| {
        let rivals = played().filter(|it| it.outcome.is_some()).filter_map(|it| it.rival_of(player));
        SwissStanding {
            player,
            score: scores[player.index()],
            rivals_scores: rivals.map(|it| u16::from(scores[it.index()])).sum(),
        }
    };
    let mut standings: Vec<SwissStanding> = (0..bracket.size).map(Entrant).map(standing).collect();
    standings.sort_by_key(|it| {
        (
            bracket.has_withdrawn(it.player) && !bracket.has_turned_up(it.player),
            Reverse((it.score, it.rivals_scores)),
            it.player,
        )
    });
    standings
}

pub fn draw(bracket: &Bracket) -> Vec<Match> {
    let mut field = standings(bracket);
    field.retain(|it| !bracket.has_withdrawn(it.player));
    // With an odd field, the place past its end is the bye.
    let places = field.len().next_multiple_of(2);
    let pairing = |one: usize, other: usize| {
        Match::between([one, other].into_iter().filter_map(|it| Some(field.get(it)?.player)))
    };
    let weighed = |(one, other)| {
        let players = pairing(one, other).players;
        let is_repeat = bracket
            .rounds
            .iter()
            .flatten()
            .any(|earlier| earlier.players == players || earlier.free_winner().as_slice() == players);
        (
            one,
            other,
            2 * COST_OF_A_REPEAT - i32::from(is_repeat) * COST_OF_A_REPEAT - cost(&field, one, other),
        )
    };
    let pairs = (0..places).flat_map(|one| (one + 1..places).map(move |other| (one, other)));
    let partners = Matching::new(pairs.map(weighed).collect()).max_cardinality().solve();
    partners
        .into_iter()
        .enumerate()
        .filter(|(one, other)| one < other)
        .map(|(one, other)| pairing(one, other))
        .collect()
}

/// Least between equal scores, where the top half meets the bottom half. The bye costs least at the foot.
fn cost(field: &[SwissStanding], one: usize, other: usize) -> i32 {
    let score = field[one].score;
    let (gap, misplacement) = match field.get(other) {
        Some(rival) => (
            score - rival.score,
            (other - one).abs_diff(field.iter().filter(|it| it.score == score).count() / 2),
        ),
        None => (score + 2, other - one),
    };
    i32::from(gap).pow(2) * COST_OF_A_SCORE_GAP + misplacement as i32
}
