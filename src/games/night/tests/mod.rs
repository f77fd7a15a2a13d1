//! Dice are scripted, and each expectation follows from the written rules, and not from the code.

mod absence;
mod host;
mod play;
mod prizes;

use super::*;
use crate::basics::dice::Dice;
use crate::games::Announcement;
use crate::games::hosting::{Direction, Pause};
use crate::games::record::Input;
use crate::games::referee::{Play, Referee};
use crate::testing::games::{faces, scripted, seed, typed};

/// It scores in no round up to the third.
const MISS: [u8; 3] = [4, 5, 6];
const ONE_POINT: [u8; 6] = [1, 2, 3, 4, 5, 6];
const BUNCO: [u8; 6] = [1, 1, 1, 4, 5, 6];

fn with_dice(members: usize, options: &str, dice: Dice) -> Referee<Night> {
    let mut players = vec![Player::Member; members];
    players.resize(members.next_multiple_of(4), Player::Computer);
    Referee::start(Night::checked_settings(&typed(options)).unwrap(), &players, dice).unwrap()
}

fn night(members: usize, options: &str, number: u64) -> Referee<Night> {
    with_dice(members, options, Dice::sealed(&seed(number)))
}

fn awaited(game: &Referee<Night>) -> Vec<u8> {
    game.waits().iter().map(|wait| wait.seat.0).collect()
}

fn roll(game: &mut Referee<Night>, seats: &[u8]) {
    seats.iter().for_each(|seat| game.play(Seat(*seat), Roll).unwrap());
}

fn finished_rounds(game: &Referee<Night>) -> Vec<&Round> {
    let rounds = game.announcements().iter().filter_map(|announcement| match announcement {
        Announcement::Event(Event::Finished(round)) => Some(round),
        _ => None,
    });
    rounds.collect()
}

fn direct(game: &mut Referee<Night>, direction: Direction) {
    game.apply(&Input::Host(direction)).unwrap();
}

/// Stops as soon as that many rounds have been finished.
fn play_until(game: &mut Referee<Night>, rounds: usize) {
    while finished_rounds(game).len() < rounds {
        match (awaited(game).first(), game.pause()) {
            (Some(seat), _) => roll(game, &[*seat]),
            (None, Some(_)) => direct(game, Direction::Resume),
            (None, None) => game.apply(&Input::Step).unwrap(),
        }
    }
}

fn line(game: &Referee<Night>, seat: u8) -> Line {
    game.view(None).sheet.line(Seat(seat)).clone()
}
