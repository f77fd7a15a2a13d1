//! A finished game as a file that anyone can check: the record, with its dice and result spelled out.

use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

use super::ending::Ending;
use super::options::Options;
use super::record::{BadRecord, Input, Players, Record};
use super::registry::Variant;
use crate::basics::dice::{Face, Seed};

const FORMAT: &str = "parlor-record-1";

/// A game's record with its seed revealed, and checks that show where it was edited. It names no member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Export {
    format: String,
    game: Variant,
    rules: u32,
    options: Options,
    players: Players,
    seed: Seed,
    seal: String,
    setup_check: String,
    opening_dice: Vec<u8>,
    #[serde(serialize_with = "one_a_line")]
    moves: Vec<ExportedInput>,
    result: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExportedInput {
    input: Input,
    /// The dice that this input caused to be rolled.
    dice: Vec<u8>,
    /// Hashes everything up to here, so that an edit shows even if it leaves the result alone.
    check: String,
}

/// The first reason found why an exported game does not verify. Moves count from 1.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Mismatch {
    #[error("its format is {0:?}, and this Parlor reads {FORMAT:?}")]
    Format(String),
    #[error("the seed does not match the seal")]
    Seed,
    #[error("the game, its options or its players were changed")]
    Setup,
    #[error("move {0} was changed")]
    Move(usize),
    #[error("the dice of move {number} are {written:?}, but the seed gives {rolled:?}")]
    Dice { number: usize, written: Vec<u8>, rolled: Vec<u8> },
    #[error("the opening dice are {written:?}, but the seed gives {rolled:?}")]
    OpeningDice { written: Vec<u8>, rolled: Vec<u8> },
    #[error("the moves stop before the game ends")]
    Unfinished,
    #[error("the result is not the one that the moves give")]
    Result,
    #[error(transparent)]
    Unplayable(#[from] BadRecord),
}

impl Export {
    pub fn of(record: &Record) -> Result<Export, BadRecord> {
        let Record { game, rules, options, seed, players, inputs } = record.clone();
        let mut play = Record { inputs: Vec::new(), ..record.clone() }.replay()?;
        let opening_dice = pips(play.rolled());
        let setup_check = chain(&seed.reveal(), &(game, rules, &options, &players));
        let mut moves: Vec<ExportedInput> = Vec::new();
        for (number, input) in (1..).zip(inputs) {
            let rolled_before = play.rolled().len();
            play.apply(&input).map_err(|cause| BadRecord::Move { number, cause })?;
            let check = chain(moves.last().map_or(&setup_check, |entry| &entry.check), &input);
            moves.push(ExportedInput { input, dice: pips(&play.rolled()[rolled_before..]), check });
        }
        let format = FORMAT.to_owned();
        let seal = seed.seal();
        let result = play.ending().cloned();
        Ok(Export {
            format,
            game,
            rules,
            options,
            players,
            seed,
            seal,
            setup_check,
            opening_dice,
            moves,
            result,
        })
    }

    /// Plays the game again from its seed, and names the first thing that differs.
    pub fn verify(&self) -> Result<(), Mismatch> {
        if self.format != FORMAT {
            return Err(Mismatch::Format(self.format.clone()));
        }
        if self.seed.seal() != self.seal {
            return Err(Mismatch::Seed);
        }
        self.verify_checks()?;
        let Export { game, rules, options, seed, players, .. } = self.clone();
        let inputs = self.moves.iter().map(|entry| entry.input.clone()).collect();
        let truth = Export::of(&Record { game, rules, options, seed, players, inputs })?;
        if self.opening_dice != truth.opening_dice {
            return Err(Mismatch::OpeningDice {
                written: self.opening_dice.clone(),
                rolled: truth.opening_dice,
            });
        }
        for ((number, entry), true_entry) in (1..).zip(&self.moves).zip(truth.moves) {
            if entry.dice != true_entry.dice {
                return Err(Mismatch::Dice { number, written: entry.dice.clone(), rolled: true_entry.dice });
            }
        }
        match truth.result {
            None => Err(Mismatch::Unfinished),
            result if result != self.result => Err(Mismatch::Result),
            _ => Ok(()),
        }
    }

    fn verify_checks(&self) -> Result<(), Mismatch> {
        let mut check = chain(&self.seed.reveal(), &(self.game, self.rules, &self.options, &self.players));
        if check != self.setup_check {
            return Err(Mismatch::Setup);
        }
        for (number, entry) in (1..).zip(&self.moves) {
            check = chain(&check, &entry.input);
            if check != entry.check {
                return Err(Mismatch::Move(number));
            }
        }
        Ok(())
    }

    pub fn summary(&self) -> String {
        let dice = self.opening_dice.len() + self.moves.iter().map(|entry| entry.dice.len()).sum::<usize>();
        let game = self.game.name();
        let moves = self.moves.len();
        let seal = &self.seal;
        format!("game: {game}\nmoves: {moves}\ndice: {dice}\nseal: {seal}")
    }
}

/// Easier to read, and it keeps the longest Bunco night well under the size that `verify` takes.
fn one_a_line<S: Serializer>(moves: &[ExportedInput], serializer: S) -> Result<S::Ok, S::Error> {
    let lines: Result<Vec<_>, _> = moves.iter().map(serde_json::value::to_raw_value).collect();
    lines.map_err(serde::ser::Error::custom)?.serialize(serializer)
}

fn pips(faces: &[Face]) -> Vec<u8> {
    faces.iter().map(|face| face.pips()).collect()
}

fn chain(previous: &str, next: &impl Serialize) -> String {
    let hash = Sha256::new().chain_update(previous).chain_update(crate::basics::json::compact(next));
    hex::encode(&hash.finalize()[..4])
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::games::Player;
    use crate::games::Seat;
    use crate::testing::games::seed;

    fn bunco() -> Value {
        let mut record = Record::new(Variant::named("bunco").unwrap(), Options::default(), seed(1));
        record.players = smallvec::smallvec![Player::Member, Player::Computer];
        record.inputs = ["continue", "stop"].map(|choice| Input::Move(Seat(0), choice.into())).to_vec();
        serde_json::to_value(Export::of(&record).unwrap()).unwrap()
    }

    fn verify_after(pointer: &str, edit: impl Fn(&Value) -> Value) -> Result<(), Mismatch> {
        let mut file = bunco();
        let value = file.pointer_mut(pointer).unwrap();
        *value = edit(value);
        serde_json::from_value::<Export>(file).unwrap().verify()
    }

    #[test]
    fn the_file_format_stays_as_it_is() {
        insta::assert_snapshot!(crate::basics::json::pretty(
            &serde_json::from_value::<Export>(bunco()).unwrap()
        ));
        assert_eq!(verify_after("", Value::clone), Ok(()));
    }

    #[test]
    fn each_kind_of_edit_is_named() {
        let next_face = |face: &Value| json!(face.as_u64().unwrap() % 6 + 1);
        assert!(matches!(verify_after("/opening_dice/3", next_face), Err(Mismatch::OpeningDice { .. })));
        assert!(matches!(verify_after("/moves/0/dice/0", next_face), Err(Mismatch::Dice { number: 1, .. })));
        assert_eq!(verify_after("/seed", |_| json!(seed(2))), Err(Mismatch::Seed));
        assert_eq!(verify_after("/players/1", |_| json!("member")), Err(Mismatch::Setup));
        assert_eq!(verify_after("/result/leaders", |_| json!([])), Err(Mismatch::Result));
        assert_eq!(verify_after("/moves", |moves| json!([moves[0]])), Err(Mismatch::Unfinished));
    }

    #[test]
    fn a_changed_move_shows_even_if_the_result_stands() {
        assert_eq!(verify_after("/moves/1/input", |_| json!({"time_out": [0]})), Err(Mismatch::Move(2)));
    }
}
