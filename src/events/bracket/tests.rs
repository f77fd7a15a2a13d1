use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::testing::games::seed;

fn pairs(bracket: &Bracket) -> Vec<Vec<u8>> {
    bracket.matches().iter().map(|it| it.players.iter().map(|player| player.0 + 1).collect()).collect()
}

fn places(bracket: &Bracket) -> Vec<Vec<u8>> {
    bracket.podium().iter().map(|place| place.iter().map(|player| player.0 + 1).collect()).collect()
}

fn play_round(bracket: &mut Bracket, result: GameResult) {
    let open: Vec<usize> =
        (0..bracket.matches().len()).filter(|index| bracket.matches()[*index].outcome.is_none()).collect();
    open.into_iter().for_each(|index| bracket.record(index, result));
}

/// Whether these players can all be paired anew, with a first bye for one if they are odd.
fn has_a_fresh_draw(players: &[Entrant], earlier: &[Vec<Entrant>]) -> bool {
    let [first, rest @ ..] = players else { return true };
    let is_fresh = |pairing: &[Entrant], others: &[Entrant]| {
        !earlier.contains(&pairing.to_vec()) && has_a_fresh_draw(others, earlier)
    };
    players.len() % 2 == 1 && is_fresh(&[*first], rest)
        || (0..rest.len())
            .any(|index| is_fresh(&[*first, rest[index]], &[&rest[..index], &rest[index + 1..]].concat()))
}

fn check_new_round(bracket: &Bracket) {
    let mut drawn: Vec<Entrant> = bracket.matches().iter().flat_map(|it| it.players.clone()).collect();
    drawn.sort_unstable();
    assert!(drawn.is_sorted_by(|one, next| one < next) && drawn.iter().all(|it| !bracket.has_withdrawn(*it)));
    let earlier: Vec<&Match> = bracket.rounds[..bracket.round() - 1].iter().flatten().collect();
    if bracket.format == Format::Knockout {
        return assert!(drawn.iter().all(|player| {
            earlier.iter().all(|it| !it.players.contains(player) || it.winner() == Some(*player))
        }));
    }
    assert_eq!(drawn.len() + bracket.withdrawn.len(), usize::from(bracket.size));
    assert_eq!(bracket.matches().len(), drawn.len().div_ceil(2));
    let free_points = earlier.iter().filter_map(|it| Some(vec![it.free_winner()?]));
    let earlier: Vec<Vec<Entrant>> = earlier.iter().map(|it| it.players.clone()).chain(free_points).collect();
    let repeats = bracket.matches().iter().any(|it| earlier.contains(&it.players));
    assert!(!repeats || !has_a_fresh_draw(&drawn, &earlier), "{bracket:?}");
}

/// `trouble` is the chance of each kind. Returns whether it ever had to repeat a pairing.
fn play_at_random(bracket: &mut Bracket, trouble: f64, chance: &mut StdRng) -> bool {
    let (mut checked, mut games) = (0, 0);
    while !bracket.is_over() {
        if std::mem::replace(&mut checked, bracket.round()) != bracket.round() {
            check_new_round(bracket);
        }
        if chance.random_bool(trouble / 2.0) {
            bracket.withdraw(Entrant(chance.random_range(0..bracket.size)));
        }
        let result = match () {
            () if chance.random_bool(trouble) => {
                GameResult::Absent(*[[true, false], [false, true], [true; 2]].choose(chance).unwrap())
            }
            () if chance.random_bool(0.3) => GameResult::Tied,
            () => GameResult::Won(chance.random_range(0..2)),
        };
        let open: Vec<usize> = (0..bracket.matches().len())
            .filter(|index| bracket.matches()[*index].outcome.is_none())
            .collect();
        bracket.record(*open.choose(chance).unwrap(), result);
        games += 1;
        assert!(games <= 4 * usize::from(bracket.size), "it does not end");
    }
    let all: Vec<&Vec<Entrant>> = bracket.rounds.iter().flatten().map(|it| &it.players).collect();
    all.iter().collect::<BTreeSet<_>>().len() < all.len()
}

#[test]
fn every_size_ends_with_at_most_one_champion_and_no_needless_repeat() {
    let mut forced_repeats = 0;
    for size in 3..=64 {
        for (number, trouble) in (0..).zip([0.0, 0.1, 0.4]) {
            for format in [Format::Knockout, Format::Swiss] {
                let mut bracket = Bracket::new(format, size);
                let repeats =
                    play_at_random(&mut bracket, trouble, &mut seed(number).computer_stream(size, 0));
                forced_repeats += usize::from(repeats && format == Format::Swiss);
                let podium = bracket.podium();
                assert!(podium.first().map_or(trouble > 0.0, |first| first.len() == 1), "{bracket:?}");
                assert!(podium.concat().iter().all(|player| bracket.has_turned_up(*player)));
                assert_eq!(podium.concat().iter().collect::<BTreeSet<_>>().len(), podium.concat().len());
                assert!(trouble > 0.0 || bracket.round() as f64 == f64::from(size).log2().ceil());
            }
        }
    }
    assert!(forced_repeats > 0, "the check against other draws never ran");
}

#[test]
fn a_knockout_gives_byes_to_the_top_seeds_and_its_losing_semifinalists_share_third() {
    let mut bracket = Bracket::new(Format::Knockout, 6);
    assert_eq!(pairs(&bracket), [vec![1], vec![4, 5], vec![2], vec![3, 6]]);
    play_round(&mut bracket, GameResult::Won(0));
    assert_eq!(pairs(&bracket), [[1, 4], [2, 3]]);
    play_round(&mut bracket, GameResult::Won(0));
    play_round(&mut bracket, GameResult::Won(1));
    assert_eq!(places(&bracket), [vec![2], vec![1], vec![4, 3]]);
}

#[test]
fn a_knockout_tie_is_replayed_three_times_and_then_goes_to_the_higher_seed() {
    let mut bracket = Bracket::new(Format::Knockout, 3);
    for _ in 0..4 {
        assert_eq!(pairs(&bracket), [vec![1], vec![2, 3]]);
        play_round(&mut bracket, GameResult::Tied);
    }
    assert_eq!(pairs(&bracket), [[1, 2]]);
}

#[test]
fn two_absent_players_leave_a_bye_and_an_empty_final_has_no_champion() {
    let mut bracket = Bracket::new(Format::Knockout, 4);
    let mut nobody = bracket.clone();
    bracket.record(0, GameResult::Absent([true; 2]));
    bracket.record(1, GameResult::Won(1));
    assert_eq!(places(&bracket), [vec![3], vec![], vec![2]]);
    play_round(&mut nobody, GameResult::Absent([true; 2]));
    assert!(nobody.is_over() && nobody.podium().is_empty());
}

#[test]
fn swiss_pairs_equal_scores_and_breaks_ties_by_rivals_scores_and_then_by_seed() {
    let mut bracket = Bracket::new(Format::Swiss, 8);
    assert_eq!(pairs(&bracket), [[1, 5], [2, 6], [3, 7], [4, 8]]);
    play_round(&mut bracket, GameResult::Won(0));
    assert_eq!(pairs(&bracket), [[1, 3], [2, 4], [5, 7], [6, 8]]);

    let mut bracket = Bracket::new(Format::Swiss, 3);
    assert_eq!(pairs(&bracket), [vec![1, 2], vec![3]]);
    play_round(&mut bracket, GameResult::Won(0));
    assert_eq!(pairs(&bracket), [vec![1, 3], vec![2]]);
    play_round(&mut bracket, GameResult::Tied);
    let table: Vec<_> =
        bracket.standings().iter().map(|it| (it.player.0 + 1, it.score, it.rivals_scores)).collect();
    assert_eq!(table, [(1, 3, 5), (3, 3, 3), (2, 2, 3)]);
}

#[test]
fn whoever_never_turned_up_takes_no_medal_and_no_title() {
    let mut bracket = Bracket::new(Format::Knockout, 3);
    let mut unplayed = bracket.clone();
    play_round(&mut bracket, GameResult::Absent([false, true]));
    play_round(&mut bracket, GameResult::Absent([true, false]));
    assert_eq!(places(&bracket), [vec![2], vec![], vec![]]);
    play_round(&mut unplayed, GameResult::Absent([true; 2]));
    assert!(unplayed.is_over() && unplayed.podium().is_empty());
}

#[test]
fn in_swiss_no_bye_follows_a_walkover_and_a_withdrawal_keeps_its_score() {
    let mut bracket = Bracket::new(Format::Swiss, 6);
    assert_eq!(pairs(&bracket), [[1, 4], [2, 5], [3, 6]]);
    bracket.record(0, GameResult::Won(0));
    bracket.record(1, GameResult::Won(0));
    bracket.withdraw(Entrant(0));
    bracket.withdraw(Entrant(3));
    bracket.record(2, GameResult::Absent([true, false]));
    assert!(pairs(&bracket).contains(&vec![5]), "{bracket:?}");
    play_round(&mut bracket, GameResult::Won(0));
    assert!(!pairs(&bracket).contains(&vec![6]), "{bracket:?}");
    let order: Vec<u8> = bracket.standings().iter().map(|it| it.player.0 + 1).collect();
    assert_eq!(order[4..], [4, 3], "1 withdrew with a win, 4 with none, and 3 never came");
}

#[test]
fn players_who_both_time_out_in_play_have_turned_up() {
    let mut bracket = Bracket::new(Format::Swiss, 4);
    bracket.record(0, GameResult::BothLeft);
    bracket.record(1, GameResult::Absent([true; 2]));
    assert_eq!(bracket.podium().concat(), [0, 2].map(Entrant));
}
