//! The seal, **Verify** and `parlor verify`.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{ANN, BOB, Stage, assert_has, assert_lacks, numbers_after, rest_of_line};

/// The published algorithm, written apart from the bot's own.
fn dice_of(seed: &[u8]) -> impl Iterator<Item = u64> {
    let bytes = (0_u64..).flat_map(move |block| Sha256::digest([seed, &block.to_be_bytes()].concat()));
    bytes.filter(|byte| *byte < 252).map(|byte| u64::from(byte % 6 + 1))
}

/// The record of a Bunco game in which the player continued once and then stopped.
fn exported_game(stage: &Stage) -> String {
    let room = stage.room();
    let first = room.command(ANN, "/bunco").publicly("Round 1");
    let second = room.click(ANN, &first, "Continue").publicly("Round 2");
    room.click(ANN, &second, "Stop");
    let proof = room.press(ANN, "Verify").privately("Seed: ");
    String::from_utf8(proof.files[0].bytes.clone()).expect("UTF-8")
}

#[test]
fn the_seed_revealed_at_the_end_gives_the_first_messages_seal_and_every_die() {
    let stage = Stage::running();
    let room = stage.room();
    let opening = room.command(ANN, "/beatthat").publicly("Dice seal: ").text();
    let proof = room.press(BOB, "Verify").privately("Seed: ").text();
    let seed_in_hex = rest_of_line(&proof, "Seed: ").trim_matches('`');
    let seed = hex::decode(seed_in_hex).expect("hex");
    assert_eq!(seed.len(), 32);
    assert_has(&opening, &hex::encode(&Sha256::digest(&seed)[..16]));

    let game = room.public_text();
    assert_lacks(&game, seed_in_hex);
    let rolls = game.lines().filter(|line| line.contains(" rolls ("));
    let shown: Vec<u64> = rolls.flat_map(|line| numbers_after(line, " rolls (")).collect();
    assert_eq!(shown, Vec::from_iter(dice_of(&seed).take(20)));
}

#[test]
fn a_record_verifies_even_when_saved_again_with_a_byte_order_mark_and_crlf() {
    let stage = Stage::running();
    let record = exported_game(&stage);
    stage.verify(&record).succeeds();
    stage.verify(format!("\u{feff}{}", record.replace('\n', "\r\n"))).succeeds();
}

#[test]
fn a_changed_die_move_result_or_seed_is_caught_and_named() {
    let stage = Stage::running();
    let record: Value = serde_json::from_str(&exported_game(&stage)).expect("JSON");
    let other_face = record["moves"][0]["dice"][0].as_u64().expect("a die") % 6 + 1;
    for (pointer, forgery, named) in [
        ("/moves/0/dice/0", json!(other_face), "the dice of move 1"),
        ("/moves/1/input", record["moves"][0]["input"].clone(), "move 2 was changed"),
        ("/result/leaders", json!([]), "the result is not"),
        ("/seed", json!("00".repeat(32)), "the seed does not match"),
    ] {
        let mut forged = record.clone();
        *forged.pointer_mut(pointer).expect("a field of the record") = forgery;
        stage.verify(forged.to_string()).fails().saying(named);
    }
}

#[test]
fn a_file_that_is_no_record_or_is_too_large_is_refused() {
    let stage = Stage::empty();
    stage.verify(r#"{"shopping": ["dice"]}"#).fails().saying("record");
    stage.verify([0xff, 0x00, 0x80]).fails().saying("record");
    stage.verify(vec![b' '; (1 << 20) + 1]).fails().saying("1 MiB");
    stage.run(stage.parlor().args(["verify", "absent.json"])).fails().saying("absent.json");
}

#[test]
fn an_error_quotes_a_line_of_a_bad_record_at_most() {
    let stage = Stage::running();
    let room = stage.room();
    room.play_bunco(ANN);
    let proof = room.press(ANN, "Verify").privately("Seed: ");
    let record: serde_json::Value = serde_json::from_slice(&proof.files[0].bytes).expect("JSON");
    let long = serde_json::json!("line\n\u{1b}[2J".repeat(20_000));
    let many = serde_json::json!(vec![1; 100_000]);
    for (field, value) in [("format", &long), ("game", &long), ("seed", &long), ("opening_dice", &many)] {
        let mut edited = record.clone();
        edited[field] = value.clone();
        let output = stage.verify(edited.to_string()).fails().output;
        assert!(output.len() < 400 && !output.trim_end().contains(char::is_control), "{field}: {output}");
    }
}
