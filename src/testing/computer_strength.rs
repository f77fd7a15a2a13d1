//! A seeded tournament that holds the computer players to their promised strength.
//!
//! `PARLOR_TOURNAMENT_GAMES` sets the games in each pairing.

use rand::rngs::StdRng;

use crate::basics::dice::Dice;
use crate::games::beat_that::BeatThat;
use crate::games::bunco::duel::Duel;
use crate::games::morra::{self, Morra, Reveal};
use crate::games::options::Level;
use crate::games::referee::{Play, Referee};
use crate::games::{ComputerContext, Player, Rules, Seat};
use crate::testing::count_from_env;
use crate::testing::games::seed;
use crate::testing::games::typed;
use crate::testing::morra_habits::{HABITS, throw};

pub const RIVAL: Seat = Seat(0);
pub const SHARP: Seat = Seat(1);
const GAMES_REMEMBERED: usize = 5;

/// Given its view, its own earlier games, and chance.
type Rival<Game> =
    dyn Fn(&<Game as Rules>::View, &[(Seat, <Game as Rules>::View)], StdRng) -> <Game as Rules>::Move;

#[derive(Default)]
struct Score {
    won: f64,
    lost: f64,
    played: f64,
}

impl Score {
    fn of_all(&self) -> f64 {
        self.won / self.played
    }

    fn of_decided(&self) -> f64 {
        self.won / (self.won + self.lost)
    }
}

fn sharp_against<Game: Rules>(label: &str, options: &str, rival: &Rival<Game>) -> Score {
    let (mut score, mut earlier) = (Score::default(), Vec::new());
    for number in 0..count_from_env("PARLOR_TOURNAMENT_GAMES", 400) + GAMES_REMEMBERED as u64 {
        let seed = seed(number);
        let mut game = Referee::<Game>::start(
            Game::checked_settings(&typed(options)).unwrap(),
            &[Player::Member; 2],
            Dice::sealed(&seed),
        )
        .unwrap();
        while let Some(wait) = game.waits().pop() {
            let (view, chance) =
                (game.view(Some(wait.seat)), seed.computer_stream(wait.seat.0, wait.decision.0));
            let choice = match wait.seat {
                SHARP => Game::computer_move(
                    &view,
                    ComputerContext { level: Level::Sharp, chance, earlier: &earlier },
                ),
                _ => rival(&view, &earlier, chance),
            };
            game.play(wait.seat, choice).unwrap();
        }
        if earlier.len() == GAMES_REMEMBERED {
            earlier.remove(0);
            let leaders = &game.ending().unwrap().leaders;
            score.won += f64::from(leaders == &[SHARP]);
            score.lost += f64::from(leaders == &[RIVAL]);
            score.played += 1.0;
        }
        earlier.push((RIVAL, game.view(Some(RIVAL))));
    }
    let (all, decided) = (100.0 * score.of_all(), 100.0 * score.of_decided());
    println!("| {} {options} | {label} | {all:.1}% | {decided:.1}% |", Game::LISTING.name);
    score
}

fn sharp_against_level<Game: Rules>(options: &str, level: Level) -> f64 {
    let rival = move |view: &Game::View, _: &[_], chance| {
        Game::computer_move(view, ComputerContext { level, chance, earlier: &[] })
    };
    sharp_against::<Game>(&format!("{level:?}"), options, &rival).of_decided()
}

#[test]
fn sharp_beats_easy_in_every_game_with_choices() {
    let modes = [
        "mode:arrange",
        "mode:place",
        "mode:place dice:3 goal:lowest",
        "mode:place dice:7",
        "mode:place dice:3 goal:closest",
    ];
    let mut shares = modes.map(|options| sharp_against_level::<BeatThat>(options, Level::Easy)).to_vec();
    shares.extend([
        sharp_against_level::<Duel>("", Level::Easy),
        sharp_against_level::<Morra>("", Level::Easy),
    ]);
    assert!(shares.iter().all(|share| *share >= 0.55), "{shares:?}");
}

#[test]
fn sharp_beats_fair_where_there_is_an_edge_to_find() {
    assert!(sharp_against_level::<BeatThat>("mode:place dice:7", Level::Fair) > 0.5);
    assert!(sharp_against_level::<BeatThat>("mode:place dice:3 goal:closest", Level::Fair) > 0.5);
    assert!(sharp_against_level::<Duel>("", Level::Fair) > 0.5);
}

#[test]
fn fair_morra_cannot_be_exploited() {
    let share = sharp_against_level::<Morra>("", Level::Fair);
    // A short run is allowed three standard errors.
    let margin = f64::max(0.03, 1.5 / (count_from_env("PARLOR_TOURNAMENT_GAMES", 400) as f64).sqrt());
    assert!((share - 0.5).abs() <= margin, "{share}");
}

#[test]
fn sharp_morra_learns_habits() {
    let shares = HABITS.map(|(label, habit)| {
        let rival = move |view: &morra::View, earlier: &[(Seat, morra::View)], mut chance: StdRng| {
            let all: Vec<Reveal> =
                earlier.iter().flat_map(|(_, game)| &game.history).chain(&view.history).cloned().collect();
            throw(habit, &view.history, &all, &mut chance)
        };
        (label, sharp_against::<Morra>(label, "", &rival).of_all())
    });
    assert!(shares.iter().all(|(_, share)| *share >= 0.9), "{shares:#?}");
}
