//! A seeded tournament that holds the computer players to their promised strength.
//!
//! `PARLOR_TOURNAMENT_GAMES` sets the games in each pairing.

use rand::RngExt;
use rand::rngs::StdRng;

use crate::dice::Dice;
use crate::games::beat_that::BeatThat;
use crate::games::bunco::duel::Duel;
use crate::games::morra::{self, Morra, Reveal, Throw};
use crate::games::options::Level;
use crate::games::referee::{Play, Referee};
use crate::games::{ComputerContext, Player, Rules, Seat};
use crate::testing::count_from_env;
use crate::testing::games::seed;
use crate::testing::games::typed;

const RIVAL: Seat = Seat(0);
const SHARP: Seat = Seat(1);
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
    let modes = ["mode:arrange", "mode:place", "mode:place dice:3 goal:lowest", "mode:place dice:7"];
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
    assert!(sharp_against_level::<Duel>("", Level::Fair) > 0.5);
}

#[test]
fn fair_morra_cannot_be_exploited() {
    let share = sharp_against_level::<Morra>("", Level::Fair);
    // A short run is allowed three standard errors.
    let margin = f64::max(0.03, 1.5 / (count_from_env("PARLOR_TOURNAMENT_GAMES", 400) as f64).sqrt());
    assert!((share - 0.5).abs() <= margin, "{share}");
}

/// Gives a throw from this game's rounds and from all rounds remembered, or none to play at random.
type Habit = fn(&[Reveal], &[Reveal], &mut StdRng) -> Option<Throw>;

fn showing(fingers: u8, chance: &mut StdRng) -> Option<Throw> {
    Some(Throw { fingers: fingers % 6, guess: fingers % 6 + chance.random_range(0..=5) })
}

fn last_fingers(rounds: &[Reveal], seat: Seat) -> Option<u8> {
    Some(rounds.last()?.throw_of(seat)?.fingers)
}

#[test]
fn sharp_morra_learns_habits() {
    let habits: [(&str, Habit); 10] = [
        ("Always the same throw", |_, _, _| Some(Throw { fingers: 3, guess: 5 })),
        ("Counts 0 to 5, anew each game", |game, _, chance| showing(game.len() as u8, chance)),
        ("Cycles 4, 0, 3, 1, 5, 2 across games", |_, all, chance| {
            showing([3, 5, 4, 1, 0, 2][usize::from(last_fingers(all, RIVAL)?)], chance)
        }),
        ("Replays its own latest throw that scored", |game, _, _| {
            game.iter()
                .rev()
                .flat_map(Reveal::scorers)
                .find(|(seat, _)| *seat == RIVAL)
                .map(|(_, throw)| throw)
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
    let shares = habits.map(|(label, habit)| {
        let rival = move |view: &morra::View, earlier: &[(Seat, morra::View)], mut chance: StdRng| {
            let all: Vec<Reveal> =
                earlier.iter().flat_map(|(_, game)| &game.history).chain(&view.history).cloned().collect();
            let random = showing(chance.random_range(0..=5), &mut chance);
            habit(&view.history, &all, &mut chance).or(random).unwrap()
        };
        (label, sharp_against::<Morra>(label, "", &rival).of_all())
    });
    assert!(shares.iter().all(|(_, share)| *share >= 0.9), "{shares:#?}");
}
