//! A knockout's draw and its places.

use super::{Bracket, Entrant, Match};

pub fn draw(bracket: &Bracket) -> Vec<Match> {
    let places: Vec<Option<Entrant>> = match bracket.round() {
        0 => seeds_in_order(bracket.last_round())
            .into_iter()
            .map(|it| (it < bracket.size).then_some(Entrant(it)))
            .collect(),
        _ => {
            bracket.matches().iter().map(|it| it.winner().filter(|it| !bracket.has_withdrawn(*it))).collect()
        }
    };
    places.chunks(2).map(|pair| Match::between(pair.iter().flatten().copied())).collect()
}

/// Neighbors meet. The best seed has the worst, so that byes go to the top, and the top seeds meet as late as they can.
fn seeds_in_order(rounds: usize) -> Vec<u8> {
    (1..=rounds).fold(vec![0], |seeds, round| {
        seeds.into_iter().flat_map(|seed| [seed, (1 << round) - 1 - seed]).collect()
    })
}

pub fn podium(bracket: &Bracket) -> Vec<Vec<Entrant>> {
    let has_turned_up = |player: &Entrant| bracket.has_turned_up(*player);
    let Some(champion) = bracket.matches().first().and_then(Match::winner).filter(has_turned_up) else {
        return Vec::new();
    };
    let losers = bracket.rounds.iter().rev().take(2).map(|round| {
        round.iter().filter_map(|played| played.rival_of(played.winner()?)).filter(has_turned_up).collect()
    });
    [vec![champion]].into_iter().chain(losers).collect()
}
