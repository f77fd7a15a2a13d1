use super::*;
use crate::games::ending::Verdict;

const HOST: Option<Seat> = Some(Seat(0));

fn order(game: &mut Referee<Night>, by: Option<Seat>, direction: Direction) {
    game.apply(&Input::Directed { by, direction }).unwrap();
}

fn verdicts(game: &Referee<Night>) -> Vec<Option<Verdict>> {
    game.ending().unwrap().placings[..4].iter().map(|it| it.map(|placing| placing.verdict)).collect()
}

/// After the first of two sets, with the host ahead. Also gives whoever is next.
fn led_by_the_host() -> (Referee<Night>, Seat) {
    let after_a_set = (0..).map(|seed| {
        let mut game = night(4, "sets:2", seed);
        play_until(&mut game, 6);
        game
    });
    let game = after_a_set.into_iter().find(|game| game.view(None).sheet.winners() == [Seat(0)]).unwrap();
    let next = (1..4).max_by_key(|seat| line(&game, *seat).standing()).unwrap();
    (game, Seat(next))
}

#[test]
fn a_host_who_finishes_early_or_lets_their_pause_run_out_leaves_the_win_to_the_next() {
    let (start, next) = led_by_the_host();
    let [mut finished, mut paused] = [start.clone(), start];
    order(&mut finished, HOST, Direction::Finish);
    order(&mut paused, HOST, Direction::Pause);
    direct(&mut paused, Direction::Finish);
    for game in [finished, paused] {
        let ending = game.ending().unwrap();
        assert_eq!((&ending.leaders[..], verdicts(&game)[0]), (&[next][..], Some(Verdict::Lost)));
        assert_eq!(ending.placings[0].unwrap().rank, 4);
    }
}

#[test]
fn a_host_still_wins_if_a_moderator_finishes_or_their_pause_has_ended_or_the_last_round_is_over() {
    let (start, _) = led_by_the_host();
    let [mut by_a_moderator, mut resumed, mut played_out] = [(); 3].map(|()| start.clone());
    order(&mut by_a_moderator, HOST, Direction::Pause);
    order(&mut by_a_moderator, None, Direction::Finish);
    order(&mut resumed, HOST, Direction::Pause);
    order(&mut resumed, HOST, Direction::Resume);
    direct(&mut resumed, Direction::Finish);
    assert_eq!([&by_a_moderator, &resumed].map(|game| verdicts(game)[0]), [Some(Verdict::Won); 2]);

    play_until(&mut played_out, 11);
    assert!(played_out.costs_the_win(Seat(0), Direction::Finish));
    play_until(&mut played_out, 12);
    assert!(!played_out.costs_the_win(Seat(0), Direction::Finish));
}

#[test]
fn benching_every_rival_wins_nothing_and_costs_them_nothing() {
    let mut game = night(4, "", 0);
    play_until(&mut game, 1);
    (1..4).for_each(|seat| order(&mut game, HOST, Direction::Bench(Seat(seat))));
    play_until(&mut game, 6);
    game.apply(&Input::Step).unwrap();
    assert_eq!(verdicts(&game), [Some(Verdict::Lost), None, None, None]);
    assert!(!game.ending().unwrap().leaders.contains(&Seat(0)));
}

#[test]
fn benching_someone_who_is_away_is_free_and_benching_oneself_escapes_no_loss() {
    let (mut game, _) = led_by_the_host();
    let mut own = game.clone();
    game.apply(&Input::Quit(Seat(1))).unwrap();
    order(&mut game, HOST, Direction::Bench(Seat(1)));
    order(&mut own, HOST, Direction::Bench(Seat(0)));
    [&mut game, &mut own].into_iter().for_each(|game| order(game, None, Direction::Finish));
    assert_eq!(verdicts(&game)[..2], [Some(Verdict::Won), None]);
    assert_eq!(verdicts(&own)[0], Some(Verdict::Lost));
}

#[test]
fn a_benched_player_who_joins_again_is_back_on_the_record() {
    let (mut game, _) = led_by_the_host();
    order(&mut game, None, Direction::Bench(Seat(0)));
    game.apply(&Input::Sit(Seat(0))).unwrap();
    order(&mut game, None, Direction::Finish);
    assert_eq!(verdicts(&game)[0], Some(Verdict::Won));
}

#[test]
fn a_record_that_does_not_say_who_directed_keeps_its_result_and_no_ghost_can_direct() {
    let (mut game, _) = led_by_the_host();
    assert!(game.apply(&Input::Directed { by: Some(Seat(9)), direction: Direction::Finish }).is_err());
    direct(&mut game, Direction::Bench(Seat(1)));
    direct(&mut game, Direction::Finish);
    assert_eq!(verdicts(&game)[..2], [Some(Verdict::Won), Some(Verdict::Lost)]);
}

#[test]
fn benching_a_leader_who_has_quit_takes_nothing_from_them() {
    let (mut game, host) = led_by_the_host();
    game.apply(&Input::Quit(Seat(0))).unwrap();
    order(&mut game, Some(host), Direction::Bench(Seat(0)));
    order(&mut game, None, Direction::Finish);
    assert_eq!(game.ending().unwrap().leaders, [Seat(0)]);
    assert_eq!([0, host.index()].map(|seat| verdicts(&game)[seat]), [None, Some(Verdict::Lost)]);
}

#[test]
fn resuming_an_empty_night_puts_no_benched_player_back_on_the_record() {
    let (mut game, _) = led_by_the_host();
    (0..4).rev().for_each(|seat| order(&mut game, HOST, Direction::Bench(Seat(seat))));
    order(&mut game, HOST, Direction::Resume);
    assert!(line(&game, 1).is_playing());
    order(&mut game, None, Direction::Finish);
    assert_eq!(verdicts(&game), [Some(Verdict::Lost), None, None, None]);
}
