use rand::RngExt;

use super::habits::{ThrowHalf, UNIFORM, forecast};
use super::*;
use crate::games::options::Level;
use crate::games::referee::{IllegalInput, Play, Referee};
use crate::testing::games::scripted;
use crate::testing::games::seed;

fn round(game: &mut Referee<Morra>, throws: &[(u8, u8)]) {
    for (seat, &(fingers, guess)) in by_seat(throws) {
        game.play(seat, Throw { fingers, guess }).unwrap();
    }
}

#[test]
fn every_two_player_pairing_scores_exactly_the_right_guesses() {
    let throws = || (0..=5).flat_map(|fingers| (0..=10).map(move |guess| (fingers, guess)));
    let mut both_right = 0;
    for (a, b) in throws().flat_map(|a| throws().map(move |b| (a, b))) {
        let mut game = scripted::<Morra>("", 2, &[]);
        round(&mut game, &[a, b]);
        // A guess is right when, less one's own fingers, it leaves the other's.
        let point = |own: (u8, u8), other: (u8, u8)| u32::from(own.1.checked_sub(own.0) == Some(other.0));
        assert_eq!(game.view(None).points, [(Seat(0), point(a, b)), (Seat(1), point(b, a))], "{a:?} {b:?}");
        both_right += point(a, b) * point(b, a);
    }
    assert_eq!(both_right, 36);
}

#[test]
fn fingers_run_to_five_and_guesses_to_five_a_player() {
    let mut game = scripted::<Morra>("", 3, &[]);
    assert_eq!(game.play(Seat(0), Throw { fingers: 6, guess: 6 }), Err(IllegalInput::NotAllowed));
    assert_eq!(game.play(Seat(0), Throw { fingers: 5, guess: 16 }), Err(IllegalInput::NotAllowed));
    assert_eq!(game.play(Seat(0), Throw { fingers: 0, guess: 15 }), Ok(()));
    assert_eq!(game.play(Seat(0), Throw { fingers: 0, guess: 1 }), Err(IllegalInput::OutOfTurn));
}

#[test]
fn a_victory_is_glorious_from_three_points_with_no_reply() {
    let is_glorious = |options, rounds: &[[(u8, u8); 2]]| {
        let mut game = scripted::<Morra>(options, 2, &[]);
        rounds.iter().for_each(|throws| round(&mut game, throws));
        assert_eq!(game.ending().unwrap().leaders, [Seat(0)]);
        game.view(None).is_glorious(Seat(0))
    };
    let (win, loss) = ([(1, 2), (1, 0)], [(1, 0), (1, 2)]);
    assert!(is_glorious("", &[win, win, win]));
    assert!(!is_glorious("", &[win, loss, win, win]));
    assert!(!is_glorious("points:2", &[win, win]));
}

#[test]
fn round_one_hundred_ends_the_game_on_the_score() {
    let mut game = scripted::<Morra>("", 2, &[]);
    round(&mut game, &[(1, 0), (1, 2)]);
    for _ in 2..=100 {
        assert_eq!(game.ending(), None);
        round(&mut game, &[(1, 0), (1, 0)]);
    }
    assert_eq!(game.ending().unwrap().leaders, [Seat(1)]);
    assert!(!game.view(None).is_glorious(Seat(1)));
}

#[test]
fn fair_is_uniform_against_one_and_guesses_the_likeliest_total_against_more() {
    let throws = |players| {
        let view = scripted::<Morra>("", players, &[]).view(Some(Seat(0)));
        let context =
            |n| ComputerContext { level: Level::Fair, chance: seed(1).computer_stream(0, n), earlier: &[] };
        (0..3600).map(|n| Morra::computer_move(&view, context(n))).collect::<Vec<_>>()
    };
    let mut counts = [0; 36];
    throws(2).iter().for_each(|it| counts[usize::from(it.fingers * 6 + it.guess - it.fingers)] += 1);
    assert!(counts.iter().all(|count| (65..135).contains(count)), "{counts:?}");
    assert!(throws(3).iter().all(|throw| throw.guess == throw.fingers + 5));
}

#[test]
fn a_habit_is_believed_while_it_pays_and_then_dropped() {
    let reveal = |fingers| Reveal {
        throws: vec![(Seat(0), Throw { fingers, guess: 0 }), (Seat(1), Throw { fingers: 2, guess: 0 })],
    };
    let predict = |rounds: &[Reveal]| forecast([(Seat(0), rounds)].into_iter(), ThrowHalf::Shows);
    let mut rounds = vec![reveal(4); 8];
    assert!(predict(&rounds)[4] > 0.8);
    let mut chance = seed(1).computer_stream(0, 0);
    rounds.extend((0..30).map(|_| reveal(chance.random_range(0..=5))));
    assert_eq!(predict(&rounds), UNIFORM);
}
