use super::*;
use crate::games::beat_that::BeatThat;
use crate::games::bunco::duel::Duel;
use crate::games::ending::Verdict::{self, Lost, Won};
use crate::games::morra::{Morra, Throw};
use crate::testing::games::{scripted, typed};

fn verdicts(game: &impl Play) -> Vec<Option<Verdict>> {
    game.ending().unwrap().placings.iter().map(|placing| placing.map(|it| it.verdict)).collect()
}

fn blank_round(game: &mut Referee<Morra>) {
    for wait in game.waits() {
        game.play(wait.seat, Throw { fingers: 1, guess: 0 }).unwrap();
    }
}

#[test]
fn quitting_before_a_round_has_finished_names_a_winner_but_is_void() {
    let mut game = scripted::<Morra>("", 2, &[]);
    game.apply(&Input::Quit(Seat(0))).unwrap();
    assert_eq!(game.ending().unwrap().leaders, [Seat(1)]);
    assert_eq!(verdicts(&game), [None, None]);
}

#[test]
fn leaving_is_a_loss_at_once_where_a_die_could_be_seen_except_under_the_first_rules() {
    fn left<Game: Rules>(options: &str, input: &Input) -> Vec<Option<Verdict>> {
        let mut game = scripted::<Game>(options, 2, &[1, 1, 2, 3]);
        game.apply(input).unwrap();
        verdicts(&game)
    }
    for input in &[Input::Quit(Seat(1)), Input::TimeOut(vec![Seat(1)])] {
        assert_eq!(left::<Duel>("", input), [Some(Won), Some(Lost)]);
        assert_eq!(left::<BeatThat>("mode:place", input), [Some(Won), Some(Lost)]);
        assert_eq!(left::<BeatThat>("mode:arrange", input), [None, None]);
        assert_eq!(left::<Duel<1>>("", input), [None, None]);
        assert_eq!(left::<BeatThat<1>>("mode:place", input), [None, None]);
    }
}

#[test]
fn if_all_miss_a_deadline_nobody_wins() {
    let mut game = scripted::<Morra>("", 2, &[]);
    blank_round(&mut game);
    game.apply(&Input::TimeOut(vec![Seat(0), Seat(1)])).unwrap();
    assert_eq!(game.ending().unwrap().leaders, []);
    assert_eq!(verdicts(&game), [Some(Lost), Some(Lost)]);
}

#[test]
fn a_larger_table_plays_on_and_ranks_leavers_by_how_long_they_lasted() {
    let mut game = scripted::<Morra>("", 4, &[]);
    for seat in Seat::all(3) {
        assert_eq!(game.ending(), None);
        game.apply(&Input::Quit(seat)).unwrap();
        blank_round(&mut game);
    }
    assert_eq!(verdicts(&game), [None, Some(Lost), Some(Lost), Some(Won)]);
    let ranks: Vec<usize> = game.ending().unwrap().placings.iter().flatten().map(|it| it.rank).collect();
    assert_eq!(ranks, [3, 2, 1]);
}

#[test]
fn computers_do_not_play_on_alone() {
    let players = [Player::Member, Player::Computer, Player::Computer];
    let mut game =
        Referee::<Morra>::start(Morra::settings(&typed("")).unwrap(), &players, Dice::scripted([])).unwrap();
    game.apply(&Input::Quit(Seat(0))).unwrap();
    assert_eq!(game.ending().unwrap().leaders, []);
}
