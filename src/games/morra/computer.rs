//! The computer's Morra.

use rand::RngExt;
use rand::rngs::StdRng;

use super::habits::{self, Forecast, ThrowHalf, UNIFORM};
use super::{MOST_FINGERS, Throw, View};
use crate::games::options::Level;
use crate::games::{ComputerContext, Seat};

/// How often `easy` keeps to its choice.
const HABIT_STRENGTH: f64 = 0.85;
/// Chances closer than this are equal but for rounding.
const EPSILON: f64 = 1e-9;

pub fn choose(view: &View, mut context: ComputerContext<'_, View>) -> Throw {
    let seats = view.points.iter().map(|(seat, _)| *seat);
    let rivals: Vec<Seat> = seats.filter(|seat| Some(*seat) != view.viewer).collect();
    let forecast = |rival: Seat, choice: ThrowHalf| match context.level {
        Level::Sharp => {
            let earlier = context.earlier.iter().filter(|(seat, _)| *seat == rival);
            let games = earlier.filter_map(|(_, game)| Some((game.viewer?, game.history.as_slice())));
            habits::forecast(games.chain([(rival, view.history.as_slice())]), choice)
        }
        _ => UNIFORM,
    };
    let shown: Vec<Forecast> = rivals.iter().map(|rival| forecast(*rival, ThrowHalf::Shows)).collect();
    let expected_of_us = if let [rival] = rivals[..] { forecast(rival, ThrowHalf::Expects) } else { UNIFORM };
    let last_throw = view.history.last().zip(view.viewer).and_then(|(reveal, seat)| reveal.throw_of(seat));
    let fingers = match last_throw {
        // The habit to spot: one finger more than last time.
        Some(last) if context.level == Level::Easy && context.chance.random_bool(HABIT_STRENGTH) => {
            (last.fingers + 1) % (MOST_FINGERS + 1)
        }
        _ => likeliest(&expected_of_us.map(|chance| -chance), &mut context.chance),
    };
    Throw { fingers, guess: fingers + likeliest(&total_of(&shown), &mut context.chance) }
}

/// The chance of each sum of the hands.
fn total_of(hands: &[Forecast]) -> Vec<f64> {
    hands.iter().fold(vec![1.0], |sums, hand| {
        let mut next = vec![0.0; sums.len() + usize::from(MOST_FINGERS)];
        for (sum, so_far) in sums.iter().enumerate() {
            for (fingers, chance) in hand.iter().enumerate() {
                next[sum + fingers] += so_far * chance;
            }
        }
        next
    })
}

/// Picks evenly among equals, so with nothing to go on the choice is uniform.
fn likeliest(chances: &[f64], chance: &mut StdRng) -> u8 {
    let best = chances.iter().copied().fold(f64::MIN, f64::max);
    let equals: Vec<u8> =
        (0..).zip(chances).filter(|(_, it)| best - **it < EPSILON).map(|(at, _)| at).collect();
    equals[chance.random_range(0..equals.len())]
}
