//! Pins a full replay of every game and mode of every release.
//!
//! `parlor verify` holds the dice and the result. Stored rooms and old buttons also depend on what is
//! pinned here: the count of announcements, and who is awaited with which decision number.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use crate::basics::json;
use crate::games::record::Record;

fn trace(file: &Value) -> String {
    let inputs: Value = file["moves"].as_array().unwrap().iter().map(|it| it["input"].clone()).collect();
    let mut fields = file.clone();
    fields["inputs"] = inputs;
    let mut record: Record = serde_json::from_value(fields).unwrap();
    let inputs = std::mem::take(&mut record.inputs);
    let mut game = record.replay().unwrap();
    let mut trace = String::new();
    for input in [None].into_iter().chain(inputs.iter().map(Some)) {
        let dice_before = input.map_or(0, |_| game.rolled().len());
        if let Some(input) = input {
            game.apply(input).unwrap();
        }
        let dice: String = game.rolled()[dice_before..].iter().map(ToString::to_string).collect();
        let waits: Vec<_> = game.waits().iter().map(|wait| (wait.seat.0, wait.decision.0)).collect();
        let (input, announced) = (json::compact(&input), game.announcement_count());
        writeln!(trace, "{input} dice [{dice}] announced {announced} awaits {waits:?}").unwrap();
    }
    assert_eq!(json!(game.ending()), file["result"]);
    trace
}

#[test]
fn released_games_replay_as_they_did() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let mut replayed = 0;
    for release in root.read_dir().unwrap().flatten() {
        for record in release.path().join("records").read_dir().unwrap().flatten() {
            let file = serde_json::from_slice(&std::fs::read(record.path()).unwrap()).unwrap();
            let name =
                format!("{}-{}", release.file_name().display(), record.path().file_stem().unwrap().display());
            insta::with_settings!({ prepend_module_to_snapshot => false }, { insta::assert_snapshot!(name, trace(&file)) });
            replayed += 1;
        }
    }
    assert!(replayed >= 7);
}
