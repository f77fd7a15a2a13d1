use super::duel::Duel;
use super::odds::{Odds, best_play_from, solo_worth};
use super::solo::Bunco;
use super::*;
use crate::games::options::Level;
use crate::games::record::Input;
use crate::games::referee::Play;
use crate::games::{ComputerContext, Rules, Seat};
use crate::testing::games::scripted;

fn rolls(round: u8) -> impl Iterator<Item = Roll> {
    Face::ALL.into_iter().flat_map(move |a| Face::ALL.map(|b| Roll { round, dice: [a, b] }))
}

#[test]
fn every_roll_in_every_round_has_its_listed_score() {
    // One line a round. Each group is a first die, against second dice 1 to 6.
    let listed = [
        "23 4 5 6 7 8 | 4 9 5 6 7 8 | 5 5 11 7 8 9 | 6 6 7 13 9 10 | 7 7 8 9 15 11 | 8 8 9 10 11 17",
        "7 4 4 5 6 7 | 4 25 6 7 8 9 | 4 6 11 7 8 9 | 5 7 7 13 9 10 | 6 8 8 9 15 11 | 7 9 9 10 11 17",
        "7 3 5 5 6 7 | 3 9 6 6 7 8 | 5 6 27 8 9 10 | 5 6 8 13 9 10 | 6 7 9 9 15 11 | 7 8 10 10 11 17",
        "7 3 4 6 6 7 | 3 9 5 7 7 8 | 4 5 11 8 8 9 | 6 7 8 29 10 11 | 6 7 8 10 15 11 | 7 8 9 11 11 17",
        "7 3 4 5 7 7 | 3 9 5 6 8 8 | 4 5 11 7 9 9 | 5 6 7 13 10 10 | 7 8 9 10 31 12 | 7 8 9 10 12 17",
        "7 3 4 5 6 8 | 3 9 5 6 7 9 | 4 5 11 7 8 10 | 5 6 7 13 9 11 | 6 7 8 9 15 12 | 8 9 10 11 12 33",
    ];
    for (round, line) in (1..).zip(listed) {
        let expected: Vec<u32> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
        assert_eq!(rolls(round).map(Roll::score).collect::<Vec<_>>(), expected, "round {round}");
    }
}

#[test]
fn the_computers_dice_stay_hidden_and_silence_counts_as_stop() {
    let mut game = scripted::<Bunco>("", 2, &[6, 5, 2, 3]);
    assert_eq!(game.view(None).computer, None);
    game.apply(&Input::TimeOut(vec![Seat(0)])).unwrap();
    assert_eq!(game.view(None).computer.map(Roll::score), Some(5));
    assert_eq!(game.ending().unwrap().leaders, [Seat(0)]);
}

#[test]
fn the_odds_are_the_known_values() {
    let go_on = |round| format!("{:.2}", 100.0 * Odds::solo(rolls(round).next().unwrap()).go_on);
    assert_eq!([1, 2, 3, 4, 5].map(go_on), ["77.46", "74.11", "69.50", "62.46", "50.00"]);
    let lowest_stop =
        |round| rolls(round).filter(|roll| Odds::solo(*roll).advice() == Choice::Stop).map(Roll::score).min();
    assert_eq!([1, 2, 3, 4, 5].map(lowest_stop), [10, 10, 10, 9, 8].map(Some));
    assert!((best_play_from(1, &solo_worth) - 2_387_869.0 / 2_985_984.0).abs() < 1e-14);
}

#[test]
fn in_a_duel_stop_keeps_the_score_while_others_roll_on() {
    let mut game = scripted::<Duel>("", 2, &[4, 5, 2, 3, 3, 4]);
    game.play(Seat(0), Choice::Stop).unwrap();
    game.play(Seat(1), Choice::Continue).unwrap();
    assert_eq!(game.waits().iter().map(|wait| wait.seat).collect::<Vec<_>>(), [Seat(1)]);
    game.play(Seat(1), Choice::Stop).unwrap();
    let scores: Vec<u32> = game.view(None).round.standings.iter().map(|it| it.roll.score()).collect();
    assert_eq!((scores, &game.ending().unwrap().leaders), (vec![9, 7], &vec![Seat(0)]));
}

/// Seat 0 keeps 9, and seat 1 then rolls `second`.
fn leaders_after<Game: Rules<Move = Choice>>(second: [u8; 2]) -> Option<Vec<Seat>> {
    let mut game = scripted::<Game>("", 2, &[4, 5, 2, 3, second[0], second[1]]);
    game.play(Seat(0), Choice::Stop).unwrap();
    game.play(Seat(1), Choice::Continue).unwrap();
    game.ending().map(|ending| ending.leaders.clone())
}

#[test]
fn a_duel_ends_once_its_last_roller_is_ahead_but_not_under_the_first_rules() {
    assert_eq!([[6, 4], [6, 3], [4, 3]].map(leaders_after::<Duel>), [Some(vec![Seat(1)]), None, None]);
    assert_eq!(leaders_after::<Duel<1>>([6, 4]), None);
}

#[test]
fn a_duel_also_ends_when_a_resignation_leaves_its_last_roller_ahead() {
    let leaders = |choice: Option<Choice>| {
        let mut game = scripted::<Duel>("", 3, &[4, 5, 2, 3, 2, 3, 6, 4, 6, 6, 1, 2]);
        for (seat, choice) in Seat::all(3).zip([Choice::Stop, Choice::Continue, Choice::Continue]) {
            game.play(seat, choice).unwrap();
        }
        assert_eq!(game.ending(), None, "two are still rolling");
        if let Some(choice) = choice {
            game.play(Seat(1), choice).unwrap();
        }
        game.apply(&Input::Quit(Seat(2))).unwrap();
        game.ending().map(|ending| ending.leaders.clone())
    };
    assert_eq!(leaders(None), Some(vec![Seat(1)]));
    assert_eq!(leaders(Some(Choice::Continue)), None, "a score that was given up stays given up");
}

#[test]
fn sharp_plays_to_the_score_that_a_rival_kept() {
    let choice_after = |pips: &[u8]| {
        let mut game = scripted::<Duel<1>>("", 2, pips);
        game.play(Seat(0), Choice::Stop).unwrap();
        game.play(Seat(1), Choice::Continue).unwrap();
        let chance = crate::testing::games::seed(0).computer_stream(0, 0);
        <Duel>::computer_move(
            &game.view(Some(Seat(1))),
            ComputerContext { level: Level::Sharp, chance, earlier: &[] },
        )
    };
    assert_eq!(choice_after(&[2, 3, 2, 3, 1, 5]), Choice::Stop, "6 beats a kept 5");
    assert_eq!(choice_after(&[6, 6, 2, 3, 5, 5]), Choice::Continue, "15 loses to a kept 17");
}
