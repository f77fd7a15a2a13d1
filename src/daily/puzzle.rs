//! One day's dice in one server, and what a try has made of them.

use super::Day;
use crate::basics::dice::{Dice, Seed};
use crate::basics::ids::ScopeId;
use crate::games::beat_that::five_numbers::{CHOICES_IN_A_NUMBER, FiveNumbers, NUMBERS, Prompt};
use crate::games::beat_that::number::Column;
use crate::games::beat_that::review::{Placement, Review};

pub const MOST_POINTS: u32 = (NUMBERS * CHOICES_IN_A_NUMBER) as u32 * Mark::Best.points();

/// How near a placement came to the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Best,
    Near,
    Far,
}

impl Mark {
    pub fn of(placement: &Placement) -> Mark {
        match placement.loss {
            ..=1.0 => Mark::Best,
            ..=20.0 => Mark::Near,
            _ => Mark::Far,
        }
    }

    pub const fn points(self) -> u32 {
        match self {
            Mark::Best => 2,
            Mark::Near => 1,
            Mark::Far => 0,
        }
    }
}

/// A day, and the seed that fixes its targets and dice for everyone in one server or DM.
pub struct Puzzle {
    pub day: Day,
    pub seed: Seed,
}

/// All that a member may know of a puzzle: what they have placed, and the one die in their hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub day: Day,
    pub seal: String,
    pub review: Review,
    /// `None` once the try is finished.
    pub next: Option<Prompt>,
}

impl Progress {
    pub fn marks(&self) -> Vec<Mark> {
        self.review.rounds.iter().flat_map(|round| &round.placements).map(Mark::of).collect()
    }

    pub fn points(&self) -> u32 {
        self.marks().into_iter().map(Mark::points).sum()
    }
}

impl Puzzle {
    pub fn new(secret: &Seed, scope: ScopeId, day: Day) -> Puzzle {
        Puzzle {
            day,
            seed: secret.derive(&[&b"daily"[..], &scope.0.to_be_bytes(), &day.0.to_be_bytes()].concat()),
        }
    }

    pub(super) fn numbers(&self) -> FiveNumbers {
        let mut dice = Dice::sealed(&self.seed);
        FiveNumbers::roll(|| dice.roll()).expect("sealed dice never run out")
    }

    /// `None` if a column is not open when its turn comes, or if there are too many.
    pub fn progress(&self, chosen: &[Column]) -> Option<Progress> {
        let numbers = self.numbers();
        let review = numbers.review(chosen)?;
        Some(Progress { day: self.day, seal: self.seed.seal(), review, next: numbers.prompt(chosen) })
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::basics::dice::Face;
    use crate::games::beat_that::solver::Solver;

    use crate::testing::games::seed;

    fn puzzle(scope: u64, day: i32) -> Puzzle {
        Puzzle::new(&seed(1), ScopeId(scope), Day(day))
    }

    fn play(puzzle: &Puzzle, mut choose: impl FnMut(&Prompt) -> Column) -> Progress {
        let mut chosen = Vec::new();
        loop {
            let progress = puzzle.progress(&chosen).unwrap();
            let Some(prompt) = &progress.next else { return progress };
            chosen.push(choose(prompt));
        }
    }

    #[test]
    fn each_installation_server_and_day_has_its_own_dice_for_good() {
        let puzzles = [puzzle(1, 1), puzzle(2, 1), puzzle(1, 2), Puzzle::new(&seed(2), ScopeId(1), Day(1))];
        let seals: std::collections::BTreeSet<String> = puzzles.iter().map(|it| it.seed.seal()).collect();
        assert_eq!(seals.len(), 4);
        // Computed with Python's hashlib. Stored tries are replayed on these dice.
        assert_eq!(puzzles[0].seed.seal(), "fadcefbf321bd0add1b19c60f3ddf703");
    }

    #[test]
    fn best_play_earns_every_point_whatever_the_dice() {
        for day in 1..50 {
            let best = |it: &Prompt| Solver::default().outlooks(it.aim, &it.columns, it.die)[0].column;
            assert_eq!(play(&puzzle(1, day), best).points(), 20);
        }
    }

    #[test]
    fn placing_at_random_averages_ten_point_three() {
        let mut chance = seed(0).computer_stream(0, 0);
        let mut at_random = |it: &Prompt| *Column::open(&it.columns).choose(&mut chance).unwrap();
        let total: u32 = (0..1000).map(|day| play(&puzzle(1, day), &mut at_random).points()).sum();
        assert!((10_000..10_600).contains(&total), "{total}");
    }

    #[test]
    fn a_mark_includes_its_bound() {
        let mark =
            |loss| Mark::of(&Placement { die: Face::ALL[0], column: Column(0), best: Column(1), loss });
        assert_eq!([1.0, 1.03, 20.0, 20.03].map(mark).map(Mark::points), [2, 1, 1, 0]);
    }

    #[test]
    fn a_full_column_or_an_eleventh_placement_is_refused() {
        let columns =
            |powers: &[u8]| puzzle(1, 1).progress(&powers.iter().copied().map(Column).collect::<Vec<_>>());
        assert!(columns(&[0, 1, 0, 1, 0, 1, 0, 1, 0, 1]).is_some());
        for wrong in [&[2, 2][..], &[3], &[0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0]] {
            assert_eq!(columns(wrong), None);
        }
    }
}
