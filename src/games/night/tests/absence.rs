//! Missed turns, pauses and the bench.

use super::*;

fn time_out(game: &mut Referee<Night>, seat: u8) {
    game.apply(&Input::TimeOut(vec![Seat(seat)])).unwrap();
}

fn seconds(game: &Referee<Night>) -> Option<u16> {
    game.waits()[0].seconds
}

#[test]
fn two_missed_turns_running_make_a_ghost_until_they_are_back() {
    let mut game = scripted::<Night>("", 4, &MISS.repeat(20));
    let miss = |game: &mut Referee<Night>| {
        time_out(game, 0);
        assert!(line(game, 0).last_turn.unwrap().was_missed);
        game.presence(Seat(0))
    };
    assert_eq!(miss(&mut game), Presence::Playing);
    roll(&mut game, &[1, 2, 3, 0, 1, 2, 3]);
    assert_eq!(miss(&mut game), Presence::Playing, "a turn taken in between clears the count");
    roll(&mut game, &[1, 2, 3]);
    assert_eq!(miss(&mut game), Presence::Away);
    game.apply(&Input::Sit(Seat(0))).unwrap();
    roll(&mut game, &[1, 2, 3, 0]);
}

#[test]
fn a_first_turn_after_the_start_or_a_pause_is_three_times_as_long() {
    let mut game = scripted::<Night>("turn-seconds:30", 4, &MISS.repeat(20));
    roll(&mut game, &[0, 1, 2]);
    assert_eq!(seconds(&game), Some(90));
    roll(&mut game, &[3]);
    assert_eq!(seconds(&game), Some(30));
    direct(&mut game, Direction::Pause);
    assert!(game.waits().is_empty() && game.play(Seat(0), Roll).is_err());
    direct(&mut game, Direction::Resume);
    assert_eq!((awaited(&game), seconds(&game)), (vec![0], Some(90)));
}

#[test]
fn a_ghosts_rounds_earn_nothing_even_for_one_who_is_back_just_before_the_end() {
    let mut game = scripted::<Night>("", 4, &[&BUNCO[..], &MISS.repeat(3)].concat());
    game.apply(&Input::Quit(Seat(0))).unwrap();
    game.apply(&Input::Sit(Seat(0))).unwrap();
    roll(&mut game, &[1, 2, 3]);
    let results =
        [0, 1, 2].map(|seat| line(&game, seat)).map(|it| (it.wins, it.losses, it.buncos, it.points));
    assert_eq!(results, [(0, 0, 0, 0), (0, 1, 0, 0), (1, 0, 1, 21)]);
}

#[test]
fn a_night_pauses_when_all_are_away_and_ends_only_when_all_have_quit() {
    let all_away = || {
        let mut game = with_dice(2, "", Dice::scripted(faces(&MISS.repeat(20))));
        [0, 1, 0, 1].iter().for_each(|seat| time_out(&mut game, *seat));
        assert_eq!((game.pause(), game.ending()), (Some(Pause::AllAway), None));
        game
    };
    let playing = |game: &Referee<Night>| [0, 1].map(|seat| line(game, seat).is_playing());
    let (mut one_back, mut resumed, mut left) = (all_away(), all_away(), all_away());
    one_back.apply(&Input::Sit(Seat(1))).unwrap();
    assert_eq!((one_back.pause(), playing(&one_back), awaited(&one_back)), (None, [false, true], vec![1]));
    direct(&mut resumed, Direction::Resume);
    assert_eq!((resumed.pause(), playing(&resumed)), (None, [true, true]));
    left.apply(&Input::Quit(Seat(0))).unwrap();
    assert_eq!(left.ending(), None);
    left.apply(&Input::Quit(Seat(1))).unwrap();
    assert_eq!(left.ending().unwrap().cause, Cause::Forfeit);
}

#[test]
fn there_is_a_break_between_sets_and_none_after_the_last() {
    let mut game = night(4, "sets:2", 1);
    for (rounds, pause) in [(5, None), (6, Some(Pause::Break)), (7, None), (12, None)] {
        play_until(&mut game, rounds);
        assert_eq!((game.pause(), game.wants_step()), (pause, pause.is_none()), "after {rounds}");
    }
}

#[test]
fn no_ghost_rolls_during_a_pause() {
    let mut game = scripted::<Night>("", 4, &MISS);
    direct(&mut game, Direction::Pause);
    direct(&mut game, Direction::Bench(Seat(0)));
    assert!(game.rolled().is_empty());
    direct(&mut game, Direction::Resume);
    assert_eq!(awaited(&game), [1]);
}

#[test]
fn a_benched_player_keeps_their_line_and_their_place_opens_to_anyone() {
    let mut game = night(4, "", 2);
    play_until(&mut game, 2);
    let before = line(&game, 1);
    for _ in 0..40 {
        direct(&mut game, Direction::Bench(Seat(1)));
        game.apply(&Input::Sit(Seat(1))).unwrap();
    }
    assert_eq!((game.seat_count(), line(&game, 1)), (5, before.clone()));

    direct(&mut game, Direction::Bench(Seat(1)));
    game.apply(&Input::Sit(Seat(4))).unwrap();
    assert!(game.apply(&Input::Sit(Seat(1))).is_err(), "a latecomer has the place");
    play_until(&mut game, 6);
    let rounds = |line: Line| line.wins + line.losses;
    assert_eq!([rounds(line(&game, 1)), rounds(line(&game, 4)), rounds(before)], [2, 4, 2]);
}

#[test]
fn the_bench_stops_where_the_sheet_is_full() {
    let mut game = night(24, "", 0);
    (0..8).for_each(|seat| direct(&mut game, Direction::Bench(Seat(seat))));
    assert!(!game.can_bench(Seat(9)) && !game.can_bench(Seat(0)) && !game.can_bench(Seat(200)));
}

#[test]
fn under_the_first_rules_a_night_has_no_host_and_ends_when_all_are_away() {
    let mut game = scripted::<first::FirstNight>("", 4, &MISS.repeat(20));
    assert!(game.apply(&Input::Host(Direction::Pause)).is_err());
    for seat in [0, 1, 2, 3, 0, 1, 2, 3] {
        game.apply(&Input::TimeOut(vec![Seat(seat)])).unwrap();
    }
    assert_eq!(game.ending().unwrap().placings, [None; 4]);
}

#[test]
fn a_night_waits_for_a_benched_member_until_they_quit_too() {
    let mut game = night(2, "", 0);
    direct(&mut game, Direction::Bench(Seat(1)));
    game.apply(&Input::Quit(Seat(0))).unwrap();
    assert_eq!(game.pause(), Some(Pause::AllAway));
    direct(&mut game, Direction::Resume);
    assert_eq!((game.pause(), awaited(&game)), (None, vec![1]));
    direct(&mut game, Direction::Bench(Seat(1)));
    game.apply(&Input::Quit(Seat(1))).unwrap();
    assert!(game.ending().is_some());
}

#[test]
fn the_sheet_is_not_held_back_when_nobody_is_left_after_the_last_round() {
    let mut game = night(2, "", 0);
    play_until(&mut game, 6);
    [0, 1].iter().for_each(|seat| direct(&mut game, Direction::Bench(Seat(*seat))));
    game.apply(&Input::Step).unwrap();
    assert_eq!(game.ending().unwrap().cause, Cause::PlayedOut);
}

#[test]
fn a_member_who_quit_stays_out_when_their_seat_is_given_away() {
    let mut game = night(2, "", 0);
    game.apply(&Input::Quit(Seat(0))).unwrap();
    direct(&mut game, Direction::Bench(Seat(0)));
    assert!(!game.presence(Seat(0)).is_in_the_game());
    game.apply(&Input::Quit(Seat(1))).unwrap();
    assert!(game.ending().is_some(), "every member has quit");
}
