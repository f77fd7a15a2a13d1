//! What every game shares: one to a channel, `/game`, `/help` and deadlines.

use crate::support::{ANN, BOB, CAT, MODERATOR, Stage, assert_has, assert_lacks};

#[test]
fn a_second_start_is_told_who_is_playing_until_when_and_to_try_a_thread() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/bunco");
    let refusal = room.command(BOB, "/morra").privately("already has a game").text();
    for detail in [&ANN.to_string(), "<t:", "thread"] {
        assert_has(&refusal, detail);
    }
    stage.room().command(BOB, "/morra").publicly("is looking for an opponent");
}

#[test]
fn game_show_posts_the_board_again_and_retires_the_old_one() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/game show").privately("No game is being played here");
    let old = room.command(ANN, "/bunco").publicly("Round 1");
    let new = room.command(BOB, "/game show").publicly("Round 1");
    assert_ne!(new.id, old.id);
    room.find("the old board without buttons", |it| it.id == old.id && it.choice("Stop").is_none());
    room.click(ANN, &new, "Stop").publicly("Game over");
}

#[test]
fn game_quit_gives_the_game_to_the_other_player() {
    let stage = Stage::running();
    let room = stage.room();
    room.challenge(ANN, "/morra", BOB);
    room.command(CAT, "/game quit").privately("You are not in this game");
    room.command(ANN, "/game quit");
    assert_has(&room.see(format!("{ANN} resigned")).text(), &format!("{BOB} wins!"));
    room.wait_until_none_offers("Throw");
}

#[test]
fn game_end_needs_manage_messages_and_leaves_no_result() {
    let stage = Stage::running();
    let room = stage.room();
    room.challenge(ANN, "/morra", BOB);
    room.win_round(1, ANN, BOB);
    room.command(CAT, "/game end").privately("Manage Messages");
    room.command(MODERATOR, "/game end");
    room.see("A moderator ended this game");
    room.command(ANN, "/stats").shows("has no results");
}

#[test]
fn game_end_from_a_moderator_who_is_playing_is_a_resignation() {
    let stage = Stage::running();
    let room = stage.room();
    room.challenge(MODERATOR, "/morra", BOB);
    room.command(MODERATOR, "/game end");
    assert_has(&room.see(format!("{MODERATOR} resigned")).text(), &format!("{BOB} wins!"));
}

#[test]
fn help_is_private_and_gives_each_game_a_worked_example() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/help").privately("Welcome to Parlor");
    for (game, rule) in [("beatthat", "best number"), ("bunco", "scores do not add up"), ("morra", "fingers")]
    {
        assert_has(&room.command(ANN, format!("/help game:{game}")).privately("Example").text(), rule);
    }
}

/// The turn is shortened only once the moves are in, so that no click has to beat a real clock.
#[test]
fn whoever_misses_a_deadline_forfeits_and_in_solo_bunco_it_counts_as_stop() {
    let stage = Stage::running();
    let (one_late, both_late, solo) = (stage.room(), stage.room(), stage.room());
    one_late.challenge(ANN, "/morra", BOB);
    one_late.throw(ANN, 1, 1, 1);
    both_late.challenge(ANN, "/morra", BOB);
    assert_has(&solo.command(ANN, "/bunco").publicly("Round 1").text(), "Time runs out <t:");
    stage.terminate().succeeds();
    stage.sqlite().execute(r#"UPDATE rooms SET state = replace(state, '"seconds":120', '"seconds":1')"#);
    stage.launch(&mut stage.parlor());

    let forfeit = one_late.see(format!("{BOB} ran out of time")).text();
    assert_has(&forfeit, &format!("{ANN} wins!"));
    assert_lacks(&forfeit, &format!("{ANN} ran out of time"));
    both_late.see("Nobody wins");
    assert_has(&solo.see(format!("{ANN} ran out of time")).text(), "Okay, the computer's score is");
}

#[test]
fn one_game_more_than_the_limit_is_refused_until_another_ends() {
    let stage = Stage::empty().with("PARLOR_MAX_GAMES", "1").start();
    let (first, second) = (stage.room(), stage.room());
    let board = first.command(ANN, "/bunco").publicly("Round 1");
    second.command(BOB, "/bunco").privately("as many games as it can");
    first.click(ANN, &board, "Stop").publicly("Game over");
    second.command(BOB, "/bunco").publicly("Round 1");
}
