//! A member can see what is stored about them, and have it erased.

use serde_json::Value;

use crate::loopback::interaction::TOKEN_PREFIX;
use crate::support::{ANN, BOB, Stage, assert_has, assert_lacks};

#[test]
fn an_export_holds_the_askers_finished_games_and_nobody_elses_id() {
    let stage = Stage::running();
    let room = stage.room();
    room.win_morra(2, ANN, BOB);
    room.command(ANN, "/bunco").publicly("Round 1");

    let export = room.command(ANN, "/privacy export").privately("what Parlor has stored");
    let data: Value = serde_json::from_slice(&export.files[0].bytes).expect("JSON");
    assert_eq!(data["member"], ANN.id.to_string());
    assert_eq!(data["games"].as_array().map(Vec::len), Some(1));
    assert_eq!(data["games"][0]["verdict"], "won");
    assert_lacks(&data.to_string(), &BOB.id.to_string());
    assert_eq!(data["names"][0]["name"], "Ann");
    assert_lacks(&data.to_string(), "Bob");
    assert_lacks(&data.to_string(), TOKEN_PREFIX);
}

#[test]
fn forgetting_leaves_the_id_in_no_row_while_opponents_keep_their_records() {
    let stage = Stage::running();
    let room = stage.room();
    let ending = room.win_morra(2, ANN, BOB);
    assert_has(&stage.sqlite().dump(), &ANN.id.to_string());
    room.command(ANN, "/privacy forget").privately("cannot be undone");
    room.press(ANN, "Forget me").privately("has forgotten you");

    let rows = stage.sqlite().dump();
    assert_lacks(&rows, &ANN.id.to_string());
    assert_lacks(&rows, "Ann");
    assert_has(&rows, "Bob");
    room.command(ANN, "/stats").shows("has no results");
    room.command(BOB, "/stats").shows("Won 0 · Lost 1");
    let proof = room.click(BOB, &ending, "Verify").privately("Seed: ");
    stage.verify(&proof.files[0].bytes).succeeds();
}

#[test]
fn forgetting_is_refused_while_the_member_is_in_a_game() {
    let stage = Stage::running();
    let room = stage.room();
    let confirmation = room.command(ANN, "/privacy forget").privately("cannot be undone");
    stage.room().command(ANN, "/bunco").publicly("Round 1");
    room.click(ANN, &confirmation, "Forget me").privately("You are in a game");
    room.command(ANN, "/privacy forget").privately("You are in a game");
}
