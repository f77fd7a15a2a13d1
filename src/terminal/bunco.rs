//! Bunco at the keyboard.

use super::PlayError;
use super::console::{Console, WORDS};
use crate::basics::dice::Dice;
use crate::games::Player;
use crate::games::bunco::solo::{Bunco, PLAYER};
use crate::games::bunco::{Choice, LAST_ROUND, Roll};
use crate::games::referee::Referee;
use crate::screens::language::say;

pub fn play(console: &mut Console<'_>, mut dice: Dice) -> Result<(), PlayError> {
    loop {
        dice = play_once(console, dice)?;
        if !console.ask_yes_or_no(&say!(WORDS, "bunco-ask-again"))? {
            return console.print(say!(WORDS, "bunco-goodbye"));
        }
    }
}

fn play_once(console: &mut Console<'_>, dice: Dice) -> Result<Dice, PlayError> {
    console.print(say!(WORDS, "bunco-welcome"))?;
    let mut game = Referee::<Bunco>::start((), &[Player::Member, Player::Computer], dice)?;
    let (own, computer) = loop {
        let view = game.view(Some(PLAYER));
        if let Some(computer) = view.computer {
            break (view.own, computer);
        }
        let stops =
            console.ask_yes_or_no(&format!("{} {}", describe(view.own), say!(WORDS, "bunco-ask-stop")))?;
        game.play(PLAYER, Choice::stop_if(stops))?;
    };
    if own.round == LAST_ROUND {
        console.print(describe(own))?;
        console.print(say!(WORDS, "bunco-all-rounds"))?;
    }
    console.print(say!(WORDS, "bunco-computer-score", score = computer.score()))?;
    console.print(match game.winner() {
        Some(PLAYER) => say!(WORDS, "bunco-win"),
        Some(_) => say!(WORDS, "bunco-loss"),
        None => say!(WORDS, "tie"),
    })?;
    Ok(game.into_dice())
}

fn describe(roll: Roll) -> String {
    let [first, second] = roll.dice.map(|face| face.pips());
    say!(WORDS, "bunco-roll", round = roll.round, first = first, second = second, score = roll.score())
}
