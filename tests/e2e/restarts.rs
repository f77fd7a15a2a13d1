//! Games outlive the process.

use crate::loopback::message::Message;
use crate::support::numbers_after;
use crate::support::{ANN, BOB, Stage, assert_has};
use std::time::UNIX_EPOCH;

#[test]
fn a_secret_throw_survives_kill_9() {
    let stage = Stage::running();
    let room = stage.room();
    room.challenge(ANN, "/morra points:1", BOB);
    room.picker(BOB, 1);
    room.throw(ANN, 1, 4, 6);
    room.see_privately(ANN, "Locked in");
    stage.kill();
    stage.launch(&mut stage.parlor());

    room.throw(BOB, 1, 2, 0);
    assert_has(&room.see(format!("{ANN} wins!")).text(), &format!("{ANN} shows 4 and guesses 6"));
}

#[test]
fn a_game_that_plays_itself_goes_on_after_kill_9_and_counts_once() {
    let stage = Stage::empty().with("PARLOR_PACE_MS", "300").start();
    let room = stage.room();
    room.command(ANN, "/beatthat");
    room.see("Playing round 1");
    stage.kill();
    stage.launch(&mut stage.parlor());

    room.see("This Game!");
    let mut rounds = room.beat_that_rounds();
    // A crash may repeat a message, but may lose none.
    rounds.sort_unstable();
    rounds.dedup();
    assert_eq!(rounds, [1, 2, 3, 4, 5]);
    room.command(ANN, "/stats").shows("has played 1 game.");
}

#[test]
fn after_sigterm_old_buttons_work_and_nothing_repeats() {
    let stage = Stage::running();
    let room = stage.room();
    let board = room.command(ANN, "/bunco").publicly("Round 1");
    stage.restart();
    room.click(ANN, &board, "Continue").publicly("Round 2");
    assert_eq!(room.public_messages().len(), 2);
}

#[test]
fn a_rematch_after_a_restart_is_a_new_challenge_with_the_same_options() {
    let stage = Stage::running();
    let room = stage.room();
    let ending = room.win_morra(1, ANN, BOB);
    stage.restart();

    let challenge = room.click(BOB, &ending, "Rematch").publicly(format!("{BOB} challenges"));
    assert_has(&challenge.text(), "First to 1 point");
    room.click(ANN, &challenge, "Accept");
    room.win_round(1, BOB, ANN);
    room.see(format!("{BOB} wins!"));
}

#[test]
fn a_dm_whose_delivery_was_never_stored_does_not_swallow_the_next_one() {
    let stage = Stage::running();
    let (room, dm) = (stage.room(), stage.dm(ANN));
    let hold_dms = || stage.fail("POST", &format!("/channels/{}/messages", dm.id), 429, usize::MAX);
    room.challenge(ANN, "/morra points:1", BOB);
    room.throw(BOB, 1, 2, 7);
    hold_dms();
    room.press(ANN, "Use DMs");
    stage.wait_until("the picker was on its way", |world| world.troubles[0].times_left < usize::MAX);

    // The lock keeps the bot from storing that it has sent the picker.
    let mut database = stage.sqlite();
    database.execute("BEGIN IMMEDIATE");
    stage.clear_troubles();
    dm.picker(ANN, 1);
    stage.kill();
    drop(database);

    // The ending is due before the new process can send the picker again.
    hold_dms();
    stage.launch(&mut stage.parlor());
    dm.throw(ANN, 1, 1, 3);
    stage.clear_troubles();
    dm.see(format!("{ANN} wins!"));
}

#[test]
fn every_picker_shows_the_deadline_that_a_restart_has_put_off() {
    let stage = Stage::empty().with("PARLOR_TURN_SECONDS", "5").start();
    let (room, dm) = (stage.room(), stage.dm(BOB));
    room.challenge(ANN, "/morra", BOB);
    room.press(BOB, "Use DMs");
    let half_made = room.click(ANN, &room.picker(ANN, 1), 3).shows("What will the total be?");
    let pickers = [(room, half_made), (dm, dm.picker(BOB, 1))];
    stage.terminate().succeeds();
    let deadline = |message: &Message| numbers_after(&message.text(), "<t:")[0];
    let latest = pickers.iter().map(|(_, picker)| deadline(picker)).max().expect("two pickers");
    stage.wait_until("the turn had run out", |_| UNIX_EPOCH.elapsed().expect("a clock").as_secs() > latest);

    stage.launch(&mut stage.parlor());
    for (place, old) in pickers {
        let new = place.find("the new deadline", |it| it.id == old.id && deadline(it) > latest);
        assert_eq!(
            new.text().contains("You show"),
            old.text().contains("You show"),
            "a half-made move is kept"
        );
    }
}
