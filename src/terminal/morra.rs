//! Morra for two at one keyboard.

use super::PlayError;
use super::console::{Console, WORDS};
use crate::basics::dice::Dice;
use crate::games::morra::{MOST_FINGERS, Morra, Throw};
use crate::games::options::Options;
use crate::games::referee::{Play, Referee};
use crate::games::{Player, Rules, Seat};
use crate::screens::language::say;

pub fn play(console: &mut Console<'_>, dice: Dice) -> Result<(), PlayError> {
    let mut game =
        Referee::<Morra>::start(Morra::settings(&Options::default())?, &[Player::Member; 2], dice)?;
    while game.ending().is_none() {
        play_round(console, &mut game)?;
    }
    console.print(match game.winner() {
        Some(winner) if game.view(None).is_glorious(winner) => {
            say!(WORDS, "morra-glorious", player = number(winner))
        }
        Some(winner) => say!(WORDS, "morra-wins", player = number(winner)),
        None => say!(WORDS, "tie"),
    })
}

fn number(seat: Seat) -> u8 {
    seat.0 + 1
}

fn play_round(console: &mut Console<'_>, game: &mut Referee<Morra>) -> Result<(), PlayError> {
    let view = game.view(None);
    console.print(say!(WORDS, "morra-round", round = view.round()))?;
    let mut ask_both = |key, highest| -> Result<Vec<u8>, PlayError> {
        Seat::all(2)
            .map(|seat| console.ask_number(&say!(WORDS, key, player = number(seat)), highest))
            .collect()
    };
    let fingers = ask_both("morra-ask-fingers", MOST_FINGERS)?;
    let guesses = ask_both("morra-ask-guess", view.highest_guess())?;
    for (seat, (fingers, guess)) in Seat::all(2).zip(fingers.into_iter().zip(guesses)) {
        game.play(seat, Throw { fingers, guess })?;
    }
    let view = game.view(None);
    let scorers: Vec<Seat> =
        view.history.last().into_iter().flat_map(|it| it.scorers()).map(|(seat, _)| seat).collect();
    for &(seat, points) in view.points.iter().filter(|(seat, _)| scorers.contains(seat)) {
        console.print(say!(WORDS, "morra-correct", player = number(seat)))?;
        console.print(say!(WORDS, "morra-points", player = number(seat), count = points))?;
    }
    if scorers.is_empty() {
        console.print(say!(WORDS, "morra-neither"))?;
    }
    console.print("")
}
