use super::*;
use crate::games::Announcement;
use crate::games::referee::{IllegalInput, Play, Referee};
use crate::testing::games::faces;
use crate::testing::games::scripted;

fn last_round(game: &Referee<BeatThat>) -> (Vec<String>, Option<Seat>) {
    let Some(Announcement::Event(Event::Round(round))) = game.announcements().last() else {
        panic!("no round")
    };
    (round.attempts.iter().map(|attempt| attempt.number.to_string()).collect(), round.winner)
}

#[test]
fn every_classic_round_goes_to_the_higher_number() {
    let pairs = || (1..=6).flat_map(|a| (1..=6).map(move |b| (a, b)));
    for ((a, b), (c, d)) in pairs().flat_map(|one| pairs().map(move |other| (one, other))) {
        let (first, second) = ((10 * a + b).max(10 * b + a), (10 * c + d).max(10 * d + c));
        let winner = (first != second).then_some(Seat(u8::from(second > first)));
        let game = scripted::<BeatThat>("", 2, &[a, b, c, d]);
        assert_eq!(last_round(&game), (vec![first.to_string(), second.to_string()], winner));
    }
}

#[test]
fn the_lowest_number_can_be_the_goal() {
    let game = scripted::<BeatThat>("goal:lowest dice:3", 2, &[6, 1, 4, 2, 2, 2]);
    assert_eq!(last_round(&game), (vec!["146".into(), "222".into()], Some(Seat(0))));
}

#[test]
fn a_shared_best_scores_nothing() {
    assert_eq!(last_round(&scripted::<BeatThat>("", 3, &[6, 5, 1, 1, 5, 6])).1, None);
}

#[test]
fn an_arrangement_must_use_exactly_ones_own_dice() {
    let mut game = scripted::<BeatThat>("mode:arrange rounds:1", 2, &[2, 5, 3, 1]);
    let arrange = |digits: &str| Move::Arrange(digits.parse().unwrap());
    for wrong in ["55", "5", "252", "31"] {
        assert_eq!(game.play(Seat(0), arrange(wrong)), Err(IllegalInput::NotAllowed), "{wrong}");
    }
    game.play(Seat(0), arrange("25")).unwrap();
    game.play(Seat(1), arrange("31")).unwrap();
    assert_eq!(game.ending().unwrap().leaders, [Seat(1)]);
}

#[test]
fn place_shows_one_die_at_a_time_and_the_last_places_itself() {
    let mut game = scripted::<BeatThat>("mode:place dice:3 rounds:1", 2, &[4, 6, 1, 2, 2, 2]);
    assert_eq!(game.view(Some(Seat(0))).in_hand, faces(&[4]));
    game.play(Seat(0), Move::Place(Column(1))).unwrap();
    assert_eq!(game.view(Some(Seat(0))).in_hand, faces(&[6]));
    assert_eq!(game.play(Seat(0), Move::Place(Column(1))), Err(IllegalInput::NotAllowed));
    assert_eq!(game.play(Seat(0), Move::Place(Column(3))), Err(IllegalInput::NotAllowed));
    game.play(Seat(0), Move::Place(Column(2))).unwrap();
    assert_eq!(game.view(Some(Seat(0))).last_made.unwrap().number.to_string(), "641");
    assert_eq!(game.play(Seat(0), Move::Place(Column(0))), Err(IllegalInput::OutOfTurn));
}

#[test]
fn a_target_is_rolled_first_and_the_nearest_number_scores() {
    let mut game = scripted::<BeatThat>("goal:closest dice:3", 2, &[4, 2, 5, 6, 1, 4, 3, 5, 5, 1, 1, 1]);
    assert_eq!(game.view(None).aim, Aim::Target("425".parse().unwrap()));
    assert_eq!(last_round(&game), (vec!["416".into(), "355".into()], Some(Seat(0))));
    assert!(game.apply(&crate::games::record::Input::Step).is_err(), "the next round needs nine more dice");
}

#[test]
fn numbers_equally_far_on_either_side_of_a_target_tie() {
    let game = scripted::<BeatThat>("goal:closest", 2, &[3, 4, 3, 2, 6, 3]);
    assert_eq!(last_round(&game), (vec!["32".into(), "36".into()], None));
}

#[test]
fn a_target_takes_five_dice_at_most() {
    let settings = |text| <BeatThat>::checked_settings(&crate::testing::games::typed(text)).map(drop);
    assert_eq!(settings("goal:closest dice:5"), Ok(()));
    assert_eq!(settings("goal:closest dice:6"), Err(BadOption::OutOfRange { name: "dice", min: 2, max: 5 }));
}
