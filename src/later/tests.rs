use std::time::Duration;

use super::*;
use crate::basics::time::DAY;
use crate::games::ending::Verdict;
use crate::games::export::Export;
use crate::refusal::Refusal;
use crate::testing::later::{finish, sent};
use crate::testing::tables::{START, longest_name, member};

const RIVAL: Seat = Seat(1);
const MINUTE: Duration = Duration::from_secs(60);

fn verdicts(game: &LaterGame) -> Option<Vec<Option<Verdict>>> {
    (game.outcome? == LaterOutcome::Played).then(|| {
        let export = Export::of(&game.record).unwrap();
        assert_eq!(export.verify(), Ok(()));
        let play = game.record.replay().unwrap();
        play.ending().unwrap().placings.iter().map(|it| it.map(|it| it.verdict)).collect()
    })
}

/// Until the game's next deadline. Reminders arrive if `reminds`.
fn wait(game: &mut LaterGame, reminds: bool) -> Moment {
    let downtime = Downtime::default();
    let due = game.deadlines(&downtime).next().unwrap();
    game.tick(&downtime, due).unwrap();
    for (number, _) in game.notices.clone() {
        game.note_told(number, reminds.then_some(due), &downtime);
    }
    due
}

fn wait_for_the_end(game: &mut LaterGame, reminds: bool) -> Moment {
    std::iter::from_fn(|| game.outcome.is_none().then(|| wait(game, reminds))).last().unwrap()
}

fn volley(game: &mut LaterGame, seat: Seat, throw: &str) {
    game.begin(longest_name(member(seat.index())), START).unwrap();
    for _ in 0..VOLLEY {
        assert_eq!(game.play(seat, game.player(seat).decision.unwrap(), throw, START), Ok(true));
    }
}

#[test]
fn the_same_choices_tie_in_beat_that_since_the_dice_are_the_same() {
    let mut game = sent("beatthat", true, 1);
    finish(&mut game, 0);
    assert_eq!(game.outcome, None);
    finish(&mut game, 1);
    assert_eq!(verdicts(&game).unwrap(), [Some(Verdict::Tied); 2]);
}

#[test]
fn a_repeated_move_changes_nothing_and_a_stranger_has_no_seat() {
    let mut game = sent("beatthat", true, 1);
    assert_eq!(game.play(SENDER, Decision(1), "column-2", START), Ok(true));
    let before = game.clone();
    assert_eq!(game.play(SENDER, Decision(1), "column-1", START), Ok(false));
    assert_eq!(game.play(SENDER, Decision(2), "column-2", START), Err(Refusal::Stale));
    assert_eq!(game.begin(longest_name(member(2)), START), Err(Refusal::LaterNotYours));
    assert_eq!(game.decline(member(0)), Err(Refusal::LaterNotYours));
    assert!(game == before);
    game.begin(longest_name(member(1)), START).unwrap();
    assert_eq!(game.decline(member(1)), Err(Refusal::LaterBegun));
}

#[test]
fn walking_away_from_seen_dice_is_a_loss_only_after_a_reminder_and_to_a_named_rival_who_finishes() {
    let lost = Some(vec![Some(Verdict::Lost), Some(Verdict::Won)]);
    for (is_named, rival_finishes, reminds, expected) in [
        (true, true, true, lost),
        (true, true, false, None),
        (true, false, true, None),
        (false, true, true, None),
    ] {
        let mut game = sent("bunco", is_named, 1);
        if rival_finishes {
            finish(&mut game, 1);
        }
        let ended = wait_for_the_end(&mut game, reminds);
        assert_eq!((verdicts(&game), ended), (expected, START + DAY * 3));
    }
}

#[test]
fn a_rival_who_never_looked_loses_nothing_and_one_who_is_forgotten_after_looking_has_lost() {
    let mut game = sent("bunco", true, 1);
    finish(&mut game, 0);
    let mut looked = game.clone();
    wait_for_the_end(&mut game, true);
    assert_eq!(game.outcome, Some(LaterOutcome::Unanswered));
    looked.begin(longest_name(member(1)), START).unwrap();
    looked.forget(member(1), START).unwrap();
    assert_eq!(verdicts(&looked).unwrap(), [Some(Verdict::Won), Some(Verdict::Lost)]);
    assert!(!crate::basics::json::compact(&looked).contains(&member(1).to_string()));
}

#[test]
fn time_in_which_parlor_was_down_is_added() {
    let game = sent("morra", true, 1);
    let day = |number: u32| START + DAY * number;
    let downtime = Downtime(vec![START - DAY..day(1), day(3)..day(5), day(7)..day(9)]);
    assert_eq!(game.deadlines(&downtime).of(game.player(RIVAL)), day(6));
}

#[test]
fn morra_reveals_volleys_only_until_someone_has_three_points() {
    let mut game = sent("morra", true, 1);
    volley(&mut game, SENDER, "1-0");
    assert_eq!(game.record.inputs, []);
    volley(&mut game, RIVAL, "1-0");
    assert_eq!((game.record.inputs.len(), game.notices[0].1), (10, LaterNotice::Volley(0)));
    let mut abandoned = game.clone();
    volley(&mut game, RIVAL, "1-3");
    volley(&mut game, SENDER, "2-0");
    assert_eq!(game.record.inputs.len(), 16);
    assert_eq!(verdicts(&game).unwrap(), [Some(Verdict::Lost), Some(Verdict::Won)]);

    volley(&mut abandoned, SENDER, "1-0");
    wait_for_the_end(&mut abandoned, true);
    assert_eq!(verdicts(&abandoned).unwrap(), [Some(Verdict::Won), Some(Verdict::Lost)]);
}

#[test]
fn an_open_game_of_morra_takes_one_rival_and_lapses_with_none() {
    let mut game = sent("morra", false, 1);
    volley(&mut game, SENDER, "1-0");
    let mut alone = game.clone();
    assert_eq!(
        (wait_for_the_end(&mut alone, true), alone.outcome),
        (START + DAY * 3, Some(LaterOutcome::Unanswered))
    );
    game.begin(longest_name(member(1)), START).unwrap();
    assert_eq!(game.begin(longest_name(member(2)), START), Err(Refusal::LaterClosed));
}

#[test]
fn closing_gives_those_who_have_begun_ten_minutes_and_leaves_out_the_rest() {
    let mut game = sent("beatthat", false, 1);
    assert_eq!(game.close(member(0), START), Err(Refusal::LaterSenderOnly));
    [0, 1].into_iter().for_each(|player| finish(&mut game, player));
    game.begin(longest_name(member(2)), START).unwrap();
    assert_eq!([1, 2].map(|seat| game.may_review(member(0), Seat(seat))), [true, false]);
    assert_eq!(game.close(member(1), START), Err(Refusal::LaterSenderOnly));
    game.close(member(0), START + MINUTE).unwrap();
    assert_eq!(game.begin(longest_name(member(3)), START), Err(Refusal::LaterClosed));
    assert_eq!(wait_for_the_end(&mut game, true), START + MINUTE * 11);
    assert_eq!(verdicts(&game).unwrap(), [Some(Verdict::Tied), Some(Verdict::Tied), None]);
}

#[test]
fn an_open_game_ends_once_thirty_others_have_finished() {
    let mut game = sent("bunco", false, 1);
    (0..=30).for_each(|player| finish(&mut game, player));
    assert_eq!(verdicts(&game).unwrap().iter().flatten().count(), 31);
}

#[test]
fn a_reminder_that_comes_at_the_last_minute_leads_to_no_loss() {
    let (mut game, downtime) = (sent("bunco", true, 1), Downtime::default());
    finish(&mut game, 1);
    game.tick(&downtime, START + DAY * 2).unwrap();
    game.note_told(game.notices[0].0, Some(START + DAY * 3 - MINUTE), &downtime);
    wait_for_the_end(&mut game, true);
    assert_eq!(game.outcome, Some(LaterOutcome::Unfinished));
}

#[test]
fn a_full_open_game_closes_after_three_days_too() {
    let mut game = sent("beatthat", false, 1);
    for player in 1..=30 {
        game.begin(longest_name(member(player)), START + DAY * 2).unwrap();
    }
    assert_eq!(wait_for_the_end(&mut game, true), START + DAY * 3 + MINUTE * 10);
}

#[test]
fn a_prompt_is_stale_in_a_game_that_is_sent_again() {
    let first = sent("beatthat", true, 1);
    let again = LaterGame { sent: first.sent + MINUTE, ..first.clone() };
    let pressed = first.on_a_button(Decision(1));
    assert_eq!(first.on_a_button(pressed), Decision(1));
    assert_ne!(again.on_a_button(pressed), Decision(1));
}
