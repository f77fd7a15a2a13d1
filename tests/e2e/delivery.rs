//! Results arrive, and in order, whatever Discord's REST API does.

use crate::loopback::APPLICATION;
use crate::support::{ANN, BOB, Stage};

#[test]
fn rate_limits_and_server_errors_lose_no_round_and_reorder_none() {
    let stage = Stage::running();
    let room = stage.room();
    stage.fail("POST", "/webhooks/", 429, 2);
    stage.fail("POST", "/webhooks/", 502, 2);
    room.command(ANN, "/beatthat");
    room.see("This Game!");
    assert_eq!(room.beat_that_rounds(), [1, 2, 3, 4, 5]);
    assert!(stage.discord.world().troubles.iter().all(|trouble| trouble.times_left == 0));
}

#[test]
fn a_first_answer_that_meets_a_server_error_is_sent_again() {
    let stage = Stage::running();
    let room = stage.room();
    stage.fail("POST", "/callback", 500, 1);
    room.command(ANN, "/bunco").publicly("Round 1");
    assert_eq!(room.public_messages().len(), 1);
}

#[test]
fn trouble_in_one_channel_holds_up_no_other() {
    let stage = Stage::running();
    let (troubled, calm) = (stage.room(), stage.room());
    let command = stage.discord.world().command(troubled.id, ANN, "/beatthat");
    let token = command.payload["token"].as_str().expect("a token");
    let follow_ups = format!("/webhooks/{APPLICATION}/{token}");
    stage.fail("POST", &follow_ups, 429, usize::MAX);
    troubled.send(&command);

    calm.command(BOB, "/beatthat");
    calm.see("This Game!");
    assert_eq!(troubled.beat_that_rounds(), [1], "only the first answer got through");
    stage.clear_troubles();
    troubled.see("This Game!");
}

#[test]
fn when_its_token_dies_a_game_goes_on_by_the_channel_route_with_nonces() {
    let stage = Stage::running();
    let room = stage.room();
    // Holds the rounds back until the token is dead.
    stage.fail("POST", "/webhooks/", 429, usize::MAX);
    room.command(ANN, "/beatthat");
    room.expire_tokens();
    stage.clear_troubles();

    room.see("This Game!");
    assert_eq!(room.beat_that_rounds(), [1, 2, 3, 4, 5]);
    assert!(room.public_messages()[1..].iter().all(|it| it.nonce.is_some() && it.pings.is_empty()));
}

#[test]
fn a_board_that_someone_deleted_is_posted_again() {
    let stage = Stage::running();
    let room = stage.room();
    room.challenge(ANN, "/morra", BOB);
    let board = room.see("Round 1");
    room.alter(|channel| channel.messages.retain(|message| message.id != board.id));
    room.throw(ANN, 1, 1, 1);
    room.see(format!("{ANN} has thrown"));
}

#[test]
fn a_first_answer_that_is_refused_gives_way_to_a_private_note() {
    let stage = Stage::running();
    let room = stage.room();
    stage.fail("POST", "/callback", 400, 1);
    room.command(ANN, "/bunco").privately("The channel will show it");
    room.see("Round 1");

    stage.fail("POST", "/callback", 400, 1);
    room.command(ANN, "/stats").publicly("has no results");

    stage.fail("POST", "/callback", 400, 1);
    stage.fail("POST", "/webhooks/", 400, 1);
    stage.room().command(ANN, "/stats").privately("Try again");
}

#[test]
fn a_board_that_could_not_be_edited_is_posted_again_and_loses_its_buttons() {
    let stage = Stage::running();
    let room = stage.room();
    room.challenge(ANN, "/morra", BOB);
    let board = room.see("Round 1");
    room.wait_until_none_offers("Accept");
    stage.fail("PATCH", "/messages/", 400, 1);
    room.throw(ANN, 1, 1, 1);
    assert_ne!(room.see(format!("{ANN} has thrown")).id, board.id);
    room.find("the old board without buttons", |it| it.id == board.id && it.choice("Throw").is_none());
}
