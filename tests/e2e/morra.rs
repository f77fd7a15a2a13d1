//! Morra's secret throws, by ephemeral picker and by DM.

use crate::support::{ANN, BOB, CAT, Stage, assert_has, assert_lacks};

#[test]
fn three_rounds_to_none_is_a_glorious_victory_at_one_public_message_a_round() {
    let stage = Stage::running();
    let room = stage.room();
    let ending = room.win_morra(3, ANN, BOB);
    assert_has(&ending.text(), &format!("{ANN} wins a glorious victory!"));

    let first = room.see(format!("{ANN} now has 1 point.")).text();
    assert_has(&first, &format!("{ANN} shows 1 and guesses 3"));
    assert_has(&first, &format!("{BOB} shows 2 and guesses 7"));
    assert_has(&first, "The total is 3");
    assert_eq!(room.public_messages().len(), 5, "the challenge, the opening and three rounds");
    stage.wait_until("the spent pickers were deleted", |world| {
        world.channels[&room.id]
            .messages
            .iter()
            .all(|it| it.only_for.is_none() || it.controls().next().is_none())
    });
    assert_eq!(stage.dm(ANN).public_text() + &stage.dm(BOB).public_text(), "", "no DM is sent unasked");
}

#[test]
fn the_board_shows_who_has_thrown_but_not_what_and_a_throw_is_for_good() {
    let stage = Stage::running();
    let room = stage.room();
    room.challenge(ANN, "/morra points:1", BOB);
    room.press(CAT, "Throw").privately("You are not in this game");
    room.picker(ANN, 1);
    let picker = room.press(ANN, "Throw").privately("How many fingers");
    let guesser = room.click(ANN, &picker, 2).privately("You show 2.");
    let picker = room.click(ANN, &guesser, "Back").privately("How many fingers");
    let guesser = room.click(ANN, &picker, 4).privately("You show 4.");
    room.click(ANN, &guesser, 9).privately("Locked in: you show 4 and guess 9.");
    room.click(ANN, &guesser, 5).privately("It is not your move");

    assert_has(&room.see(format!("{ANN} has thrown")).text(), &format!("{BOB} is choosing"));
    assert_lacks(&room.public_text(), "shows");
    room.throw(BOB, 1, 5, 9);
    assert_has(&room.see("It's a tie!").text(), &format!("{ANN} shows 4 and guesses 9"));
}

#[test]
fn a_player_who_uses_dms_gets_each_picker_and_result_there() {
    let stage = Stage::running();
    let (room, dm) = (stage.room(), stage.dm(ANN));
    room.challenge(ANN, "/morra points:2", BOB);
    room.press(ANN, "Use DMs").privately("Check your DMs");
    for round in 1..=2 {
        dm.throw(ANN, round, 5, 5);
        room.throw(BOB, round, 0, 0);
    }
    for place in [room, dm] {
        place.see(format!("{ANN} now has 1 point."));
        place.see(format!("{ANN} wins!"));
    }
    assert_eq!(stage.dm(BOB).public_text(), "");
}

#[test]
fn stop_dms_brings_the_picker_back_to_the_channel() {
    let stage = Stage::running();
    let (room, dm) = (stage.room(), stage.dm(ANN));
    room.challenge(ANN, "/morra", BOB);
    room.press(ANN, "Use DMs");
    dm.throw(ANN, 1, 0, 9);
    room.throw(BOB, 1, 0, 9);
    dm.click(ANN, &dm.picker(ANN, 2), "Stop DMs").shows("No more DMs");

    room.win_round(2, ANN, BOB);
    room.picker(ANN, 3);
    assert_lacks(&dm.public_text(), "now has 1 point");
}

#[test]
fn a_player_whose_dms_are_closed_is_told_so_and_plays_in_the_channel() {
    let stage = Stage::running();
    let room = stage.room();
    stage.discord.world().members_with_closed_dms.insert(ANN.id);
    room.challenge(ANN, "/morra points:1", BOB);
    room.press(ANN, "Use DMs");
    room.see_privately(ANN, "could not DM you");
    room.win_round(1, ANN, BOB);
    room.see(format!("{ANN} wins!"));
}

#[test]
fn an_open_seat_is_taken_by_another_member_or_by_the_computer() {
    let stage = Stage::running();
    let room = stage.room();
    let seat = room.command(ANN, "/morra").publicly("is looking for an opponent");
    room.click(ANN, &seat, "Join").privately("You already have a seat");
    room.click(BOB, &seat, "Play the computer").privately("Only the host");
    room.click(BOB, &seat, "Join");
    room.picker(BOB, 1);

    let other = stage.room();
    other.command(ANN, "/morra");
    other.press(ANN, "Play the computer");
    other.throw(ANN, 1, 3, 4);
    other.see("Computer shows");
}

#[test]
fn no_seat_is_opened_in_a_dm_or_when_the_computers_level_is_given() {
    let stage = Stage::running();
    for (room, command) in [(stage.dm(ANN), "/morra"), (stage.room(), "/morra level:easy")] {
        room.command(ANN, command).publicly("Computer has thrown");
    }
    stage.room().command(ANN, "/morra level:easy players:2").publicly("Seats taken");
}
