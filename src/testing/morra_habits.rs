//! Scripted Morra players, for `sharp` to learn and for reviews to find out.

use rand::RngExt;
use rand::rngs::StdRng;

use super::computer_strength::{RIVAL, SHARP};
use super::games::{scripted, seed};
use crate::games::Seat;
use crate::games::morra::review::{Pattern, ThrowReview};
use crate::games::morra::{Morra, Reveal, Throw};
use crate::games::referee::Play;

/// Gives a throw from this game's rounds and from all rounds remembered, or none to play at random.
pub type Habit = fn(&[Reveal], &[Reveal], &mut StdRng) -> Option<Throw>;

fn showing(fingers: u8, chance: &mut StdRng) -> Option<Throw> {
    Some(Throw { fingers: fingers % 6, guess: fingers % 6 + chance.random_range(0..=5) })
}

fn last_fingers(rounds: &[Reveal], seat: Seat) -> Option<u8> {
    Some(rounds.last()?.throw_of(seat)?.fingers)
}

pub const HABITS: [(&str, Habit); 10] = [
    ("Always the same throw", |_, _, _| Some(Throw { fingers: 3, guess: 5 })),
    ("Counts 0 to 5, anew each game", |game, _, chance| showing(game.len() as u8, chance)),
    ("Cycles 4, 0, 3, 1, 5, 2 across games", |_, all, chance| {
        showing([3, 5, 4, 1, 0, 2][usize::from(last_fingers(all, RIVAL)?)], chance)
    }),
    ("Replays its own latest throw that scored", |game, _, _| {
        game.iter().rev().flat_map(Reveal::scorers).find(|(seat, _)| *seat == RIVAL).map(|(_, throw)| throw)
    }),
    ("Replays anyone's latest throw that scored", |game, _, _| {
        game.iter().rev().flat_map(Reveal::scorers).next().map(|(_, throw)| throw)
    }),
    ("Copies the opponent's last fingers", |game, _, chance| showing(last_fingers(game, SHARP)?, chance)),
    ("Shows five less the opponent's last", |game, _, chance| {
        showing(5 - last_fingers(game, SHARP)?, chance)
    }),
    ("Stays after scoring, else adds two", |game, _, chance| {
        let has_scored = game.last()?.scorers().any(|(seat, _)| seat == RIVAL);
        showing(last_fingers(game, RIVAL)? + if has_scored { 0 } else { 2 }, chance)
    }),
    ("Shows 5 seven times in ten", |_, _, chance| chance.random_bool(0.7).then(|| showing(5, chance))?),
    ("Expects the opponent to repeat", |game, _, chance| {
        let fingers = chance.random_range(0..=5);
        Some(Throw { fingers, guess: fingers + last_fingers(game, SHARP)? })
    }),
];

pub fn throw(habit: Habit, game: &[Reveal], all: &[Reveal], chance: &mut StdRng) -> Throw {
    let random = showing(chance.random_range(0..=5), chance);
    habit(game, all, chance).or(random).unwrap()
}

/// What the review finds in each of so many games against players who throw at random.
fn findings(habit: Habit, options: &str, players: usize, games: u64) -> Vec<Pattern> {
    let find = |number| {
        let (mut game, mut chance) =
            (scripted::<Morra>(options, players, &[]), seed(number).computer_stream(0, 0));
        while game.ending().is_none() {
            let rounds = game.view(None).history;
            for seat in Seat::all(players) {
                let habit =
                    if seat == RIVAL { habit } else { |_: &[Reveal], _: &[Reveal], _: &mut StdRng| None };
                game.play(seat, throw(habit, &rounds, &rounds, &mut chance)).unwrap();
            }
        }
        ThrowReview::of(&game.view(Some(RIVAL))).unwrap().habit.map(|habit| habit.pattern)
    };
    (0..games).filter_map(find).collect()
}

#[test]
fn a_review_finds_no_habit_in_95_of_100_random_players() {
    let any_guess: Habit = |_, _, chance| {
        Some(Throw { fingers: chance.random_range(0..=5), guess: chance.random_range(0..=10) })
    };
    let sensible: Habit = |_, _, _| None;
    for (label, habit, options, players, games) in [
        ("Random", sensible, "", 2, 10_000),
        ("Random, with any guess", any_guess, "", 2, 2000),
        ("Random, to 10 points", sensible, "points:10", 2, 500),
        ("Random, among four", sensible, "", 4, 1000),
    ] {
        let share = findings(habit, options, players, games).len() as f64 / games as f64;
        println!("| {label} | {games} | {:.1}% |", 100.0 * share);
        assert!(share <= 0.05, "{label}: {share}");
    }
}

#[test]
fn a_review_names_the_habit_that_a_script_has() {
    let expected = [
        (Pattern::Shows(3), 0.9),
        (Pattern::Adds(1), 0.9),
        (Pattern::Cycles(6), 0.5),
        (Pattern::KeepsWhatScored, 0.2),
        (Pattern::CopiesWhatScored, 0.4),
        (Pattern::CopiesRival, 0.9),
        (Pattern::MirrorsRival, 0.9),
        (Pattern::Adds(2), 0.7),
        (Pattern::Shows(5), 0.7),
        (Pattern::ExpectsRepeat, 0.9),
    ];
    let shares = HABITS.into_iter().zip(expected).map(|((label, habit), (pattern, least))| {
        let found = findings(habit, "", 2, 1000);
        let named = found.iter().filter(|it| **it == pattern).count() as f64 / 1000.0;
        println!("| {label} | {:.0}% | {:.0}% |", found.len() as f64 / 10.0, named * 100.0);
        (label, named, least)
    });
    assert_eq!(shares.filter(|(_, named, least)| named < least).collect::<Vec<_>>(), []);
}
