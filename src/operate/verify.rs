//! `parlor verify`: reads a game's record from a file, and replays it.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde_json::Value;

use super::Outcome;
use crate::daily::proof::{self, Proof};
use crate::games::export::Export;

/// Several times the longest game's record.
const MOST_BYTES: u64 = 1 << 20;
const LONGEST_CAUSE: usize = 200;

pub fn run(path: &Path) -> Outcome {
    let name = path.display();
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| format!("{name} cannot be read: {error}"))? as u64 > MOST_BYTES {
        return Err(format!("{name} is over 1 MiB, so it is not a Parlor record").into());
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let unreadable = |error: serde_json::Error| {
        format!(
            "{name} is not a Parlor record ({}). Use the file that the Verify button attaches",
            one_line(error)
        )
    };
    let wrong = |cause: &dyn Display| format!("{name} does not verify: {}", one_line(cause));
    if serde_json::from_str::<Value>(&text).is_ok_and(|file| file["format"] == proof::FORMAT) {
        let proof: Proof = serde_json::from_str(&text).map_err(unreadable)?;
        proof.verify().map_err(|cause| wrong(&cause))?;
        println!(
            "daily: {}\nseal: {}\nThe seal, the targets and the dice all match.",
            proof.day.0,
            proof.seed.seal()
        );
        return Ok(());
    }
    let export: Export = serde_json::from_str(&text).map_err(unreadable)?;
    export.verify().map_err(|cause| wrong(&cause))?;
    println!("{}\nThe seal, the dice, the moves and the result all match.", export.summary());
    Ok(())
}

/// A cause may quote the file, which can hold anything at any length.
fn one_line(cause: impl Display) -> String {
    let cause = cause.to_string();
    let mut line: String = cause.chars().take(LONGEST_CAUSE).collect();
    line.extend((line.len() < cause.len()).then_some('…'));
    line.replace(|it: char| it.is_control() || it.is_whitespace(), " ")
}
