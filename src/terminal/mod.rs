//! `parlor play`: the same rules, at a keyboard.

mod beat_that;
mod big_dice;
mod bunco;
mod console;
mod morra;

use std::io::{self, BufRead, Write};

use crate::basics::dice::Dice;
use crate::games::options::BadOption;
use crate::games::referee::IllegalInput;
pub use beat_that::Setup;
use console::Console;

/// Why a game at the keyboard could not be played to its end. An unusable answer is only asked for again.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error("the input ended before the game did")]
    InputEnded,
    #[error("the dice in --rolls ran out before the game ended. Give more of them, or leave --rolls out")]
    OutOfDice,
    #[error(transparent)]
    Option(#[from] BadOption),
    #[error("a move was refused: {0}")]
    Move(IllegalInput),
    #[error("the terminal failed: {0}")]
    Io(#[from] io::Error),
}

impl From<IllegalInput> for PlayError {
    fn from(cause: IllegalInput) -> PlayError {
        if matches!(cause, IllegalInput::OutOfDice(_)) {
            PlayError::OutOfDice
        } else {
            PlayError::Move(cause)
        }
    }
}

/// What `parlor play` was asked for. Only Beat That has anything to set up.
pub enum Game {
    BeatThat(Setup),
    Bunco,
    Morra,
}

pub fn play(
    game: &Game,
    dice: Dice,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<(), PlayError> {
    let console = &mut Console::new(input, output);
    match game {
        Game::BeatThat(setup) => beat_that::play(console, setup, dice),
        Game::Bunco => bunco::play(console, dice),
        Game::Morra => morra::play(console, dice),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::games::seed;
    use crate::testing::games::typed;
    use crate::testing::seeded;

    fn answers() -> impl Strategy<Value = Vec<u8>> {
        let plausible =
            r" ?(-?[0-9]{1,3}|[1-6]{2}|[yYnN]|yes|NO|tens|ones|\PC{0,5})\r?".prop_map(String::into_bytes);
        let line = prop_oneof![4 => plausible, 1 => prop::collection::vec(any::<u8>(), 0..6)];
        prop::collection::vec(line, 0..60).prop_map(|lines| lines.join(&b'\n'))
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn whatever_is_typed_a_game_ends_or_asks_again(input in answers(), number: u64) {
            let modes = [("mode:arrange", false), ("mode:place dice:3", false), ("mode:place goal:closest level:easy", true)]
                .map(|(options, is_projected)| Game::BeatThat(Setup { options: typed(options), is_projected, seed: seed(number) }));
            for game in modes.into_iter().chain([Game::Bunco, Game::Morra]) {
                let outcome = play(&game, Dice::sealed(&seed(number)), &mut input.as_slice(), &mut Vec::new());
                prop_assert!(matches!(outcome, Ok(()) | Err(PlayError::InputEnded)), "{outcome:?}");
            }
        }
    }
}
