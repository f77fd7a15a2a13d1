//! What a message says is what happened.

use std::time::Duration;

use crate::support::{ADMIN, ANN, BOB, CAT, Stage, assert_has, assert_lacks};

#[test]
fn an_ending_says_why_it_is_not_recorded_or_not_rated() {
    let stage = Stage::running();
    let room = stage.room();
    room.challenge(ANN, "/morra", BOB);
    room.throw(ANN, 1, 1, 3);
    room.command(BOB, "/game quit");
    let ending = room.see("does not count in the records");
    room.click(ANN, &ending, "Review").privately("before your throw was revealed");
    room.click(BOB, &ending, "Review").privately("before you had a choice");
    assert_lacks(&room.click(ANN, &ending, "Verify").privately("every throw").text(), "dice");
    assert_has(&room.win_morra(1, ANN, BOB).text(), "Not rated: this game is mostly luck");
}

#[test]
fn a_player_who_has_resigned_is_not_told_to_resign() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/morra players:3");
    room.press(BOB, "Join");
    room.press(CAT, "Join");
    room.command(ANN, "/game quit");
    room.command(ANN, "/game quit").privately("left this game already");
    assert_lacks(&room.command(ANN, "/privacy forget").privately("still being played").text(), "quit");
}

#[test]
fn a_lesson_stays_when_the_game_moves_on() {
    let stage = Stage::running();
    let (pair, three) = (stage.room(), stage.room());
    pair.command(ANN, "/beatthat mode:place rounds:3");
    pair.play_out(&[ANN]);
    pair.wait_until_none_offers("Place");
    assert_eq!(pair.public_text().matches('💡').count(), 6);

    // Each picker is then clicked before Parlor has heard that it was sent.
    stage.discord.world().latency = Duration::from_millis(200);
    three.command(ANN, "/beatthat mode:place rounds:2 players:3");
    three.press(ANN, "Add computer");
    three.press(ANN, "Add computer");
    three.play_out(&[ANN]);
    three.wait_until_none_offers("Tens");
    stage.terminate().succeeds();
    let own = three.alter(|it| {
        it.messages.iter().filter(|it| it.only_for.is_some() && it.text().contains('💡')).count()
    });
    assert_eq!(own, 2);
}

#[test]
fn an_option_that_would_do_nothing_names_what_would() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ADMIN, "/settings daily-off:false").privately("daily-channel:");
    room.command(ANN, "/bunco sets:2").privately("mode:party");
}

#[test]
fn a_ping_arrives_as_plain_text_with_its_buttons_however_long_its_page() {
    let stage = Stage::running();
    let room = stage.room();
    let challenge = room.command(ANN, format!("/morra opponent:{BOB}")).publicly("challenges");
    assert!(challenge.content.contains("Ann challenges") && challenge.choice("Accept").is_some());

    let party = stage.room();
    party.command(ANN, "/bunco mode:party");
    for number in 10..33 {
        party.press(crate::loopback::interaction::Member::numbered(number), "Join");
    }
    let call = party.see("Bunco night is starting!");
    assert_eq!((call.pings.len(), call.is_layout), (23, false));
    assert!(party.see("Round 1").choice("Roll").is_some());
}
