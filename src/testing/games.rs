//! Dice, options and games for tests of the rules.

use sha2::{Digest, Sha256};

use crate::basics::dice::{Dice, Face, Seed};
use crate::games::options::{OptionValue, Options};
use crate::games::referee::Referee;
use crate::games::{Player, Rules};

pub fn seed(number: u64) -> Seed {
    Seed::new(Sha256::digest(number.to_be_bytes()).into())
}

pub fn faces(pips: &[u8]) -> Vec<Face> {
    pips.iter().map(|pips| Face::new(*pips).unwrap()).collect()
}

/// Reads options as a member types them: `"mode:place dice:3"`.
pub fn typed(text: &str) -> Options {
    let mut options = Options::default();
    for (name, value) in text.split_whitespace().map(|pair| pair.split_once(':').unwrap()) {
        options
            .set(name, value.parse().map_or_else(|_| OptionValue::Word(value.into()), OptionValue::Number));
    }
    options
}

/// A game between members, on scripted dice.
pub fn scripted<Game: Rules>(options: &str, members: usize, pips: &[u8]) -> Referee<Game> {
    Referee::start(
        Game::checked_settings(&typed(options)).unwrap(),
        &vec![Player::Member; members],
        Dice::scripted(faces(pips)),
    )
    .unwrap()
}
