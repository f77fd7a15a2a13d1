//! The exact worth of each choice in Beat That, for `sharp`, for reviews and for the daily.

use std::collections::HashMap;

use super::aim::Aim;
use super::number::Column;
use crate::basics::dice::Face;

const FACES: i64 = Face::ALL.len() as i64;

/// What putting a die in one column leads to, with best play afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    pub column: Column,
    /// The expected distance from the aim.
    pub distance: f64,
    /// How much further that is than by the best column. A whole number here is exact.
    pub loss: f64,
}

/// Open columns, as one bit each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Open(u8);

impl Open {
    fn columns(self) -> impl Iterator<Item = Column> {
        (0..Column::COUNT).filter(move |power| self.0 >> power & 1 == 1).map(Column)
    }

    fn without(self, column: Column) -> Open {
        Open(self.0 & !(1 << column.0))
    }

    /// How many ways the dice for them can fall.
    fn rolls(self) -> i64 {
        FACES.pow(self.0.count_ones())
    }
}

/// Adds up distances over all rolls in whole numbers, and divides only at the end. What it has
/// worked out holds for every aim.
#[derive(Default)]
pub struct Solver {
    /// By the open columns, and what they should add up to.
    totals: HashMap<(Open, i64), i64>,
}

impl Solver {
    /// The expected distance before the next die is seen. `columns` has the ones first.
    pub fn expected(&mut self, aim: Aim, columns: &[Option<Face>]) -> f64 {
        let (open, gap) = position(aim, columns);
        self.total(open, gap) as f64 / open.rolls() as f64
    }

    /// One for each open column, best first.
    pub fn outlooks(&mut self, aim: Aim, columns: &[Option<Face>], die: Face) -> Vec<Outlook> {
        let (open, gap) = position(aim, columns);
        let mut totals: Vec<(i64, Column)> =
            open.columns().map(|column| (self.after(open, gap, column, die), column)).collect();
        totals.sort_by_key(|(total, _)| *total);
        let least = totals.first().map_or(0, |(total, _)| *total);
        let rolls = (open.rolls() / FACES) as f64;
        let outlook = |(total, column): (i64, Column)| Outlook {
            column,
            distance: total as f64 / rolls,
            loss: (total - least) as f64 / rolls,
        };
        totals.into_iter().map(outlook).collect()
    }

    fn after(&mut self, open: Open, gap: i64, column: Column, die: Face) -> i64 {
        self.total(open.without(column), gap - worth(column, die))
    }

    fn total(&mut self, open: Open, gap: i64) -> i64 {
        let least: i64 = open.columns().map(|column| i64::from(column.worth())).sum();
        // Whatever is out of reach is added to every roll alike, and changes no choice.
        let reachable = gap.clamp(least, least * FACES);
        let beyond = (gap - reachable).abs() * open.rolls();
        if open == Open(0) {
            return beyond;
        }
        if let Some(total) = self.totals.get(&(open, reachable)) {
            return beyond + total;
        }
        let best = |die| open.columns().map(|column| self.after(open, reachable, column, die)).min();
        let total: i64 = Face::ALL.into_iter().filter_map(best).sum();
        self.totals.insert((open, reachable), total);
        beyond + total
    }
}

fn worth(column: Column, die: Face) -> i64 {
    i64::from(column.worth()) * i64::from(die.pips())
}

fn position(aim: Aim, columns: &[Option<Face>]) -> (Open, i64) {
    let placed = (0..).map(Column).zip(columns).filter_map(|(column, die)| Some(worth(column, (*die)?)));
    let open = Column::open(columns).into_iter().map(|column| 1 << column.0).sum();
    (Open(open), i64::from(aim.point()) - placed.sum::<i64>())
}

/// The expected distance of a player who sees all their dice, and puts them in the best order.
pub fn expected_when_arranging(aim: Aim, dice: usize) -> f64 {
    total_when_arranging(aim, dice, &mut Vec::new(), 1.0) / (FACES as f64).powi(dice as i32)
}

/// Visits each hand once, in rising order. `rolls` is how many ways the hand so far can fall.
fn total_when_arranging(aim: Aim, dice: usize, hand: &mut Vec<Face>, rolls: f64) -> f64 {
    if hand.len() == dice {
        return rolls * f64::from(aim.distance(aim.best(hand)));
    }
    let mut total = 0.0;
    let last = hand.last().copied();
    for face in Face::ALL.into_iter().filter(|face| Some(*face) >= last) {
        hand.push(face);
        let alike = hand.iter().filter(|other| **other == face).count();
        total += total_when_arranging(aim, dice, hand, rolls * hand.len() as f64 / alike as f64);
        hand.pop();
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::beat_that::number::Number;
    use crate::testing::games::faces;

    fn target(digits: &str) -> Aim {
        Aim::Target(digits.parse().unwrap())
    }

    fn from_the_start(aim: Aim, dice: usize) -> f64 {
        Solver::default().expected(aim, &vec![None; dice])
    }

    fn all_rolls(dice: usize) -> Vec<Vec<Face>> {
        (0..dice).fold(vec![Vec::new()], |rolls, _| {
            rolls.iter().flat_map(|roll| Face::ALL.map(|face| [&roll[..], &[face]].concat())).collect()
        })
    }

    /// Walks the whole tree, with no memory and no short cuts.
    fn brute_force(aim: Aim, columns: &[Option<Face>]) -> f64 {
        if let Some(full) = columns.iter().rev().copied().collect::<Option<Vec<Face>>>() {
            return aim.distance(Number::of(full)).into();
        }
        let best = |die: Face| {
            let worths = Column::open(columns).into_iter().map(|column| {
                let mut next = columns.to_vec();
                next[column.index()] = Some(die);
                brute_force(aim, &next)
            });
            worths.fold(f64::MAX, f64::min)
        };
        Face::ALL.map(best).iter().sum::<f64>() / 6.0
    }

    #[test]
    fn best_placing_is_worth_the_known_values() {
        let highest = |dice| f64::from(Aim::Highest.point()) - from_the_start(Aim::Highest, dice);
        assert_eq!([highest(2), highest(3)], [45.25, 504.0]);
        // Turning every die over turns the highest number into the lowest.
        assert_eq!(from_the_start(Aim::Lowest, 3), 777.0 - 504.0);
        assert_eq!(from_the_start(target("35"), 2), 403.0 / 36.0);
        assert_eq!(from_the_start(Aim::Target(Number::any(400)), 3), 2155.0 / 24.0);
        let far = Aim::Target(Number::any(3500));
        assert_eq!(from_the_start(far, 4), 952_507.0 / 1296.0);
        let outlooks = Solver::default().outlooks(far, &[None; 4], faces(&[3])[0]);
        let leaves = |power| outlooks.iter().find(|it| it.column == Column(power)).unwrap().distance;
        assert_eq!(format!("{:.1} {:.1}", leaves(3), leaves(1)), "97.0 885.5");
        assert_eq!((outlooks[0].column, outlooks[0].loss), (Column(3), 0.0));
    }

    #[test]
    fn it_agrees_with_brute_force_whatever_it_solved_before() {
        let mut solver = Solver::default();
        for (dice, step) in [(2, 1), (3, 1), (4, 100), (5, 4000)] {
            let targets = all_rolls(dice).into_iter().step_by(step).map(|it| Aim::Target(Number::of(it)));
            for aim in targets.chain([Aim::Highest, Aim::Lowest].into_iter().filter(|_| dice < 5)) {
                for outlook in solver.outlooks(aim, &vec![None; dice], Face::ALL[3]) {
                    let mut columns = vec![None; dice];
                    columns[outlook.column.index()] = Some(Face::ALL[3]);
                    assert!((outlook.distance - brute_force(aim, &columns)).abs() < 1e-6, "{aim:?}");
                }
            }
        }
    }

    #[test]
    fn five_dice_need_few_positions_for_any_target() {
        for digits in ["11111", "34343", "43434", "66666", "61616"] {
            let mut solver = Solver::default();
            solver.expected(target(digits), &[None; 5]);
            assert!(solver.totals.len() < 5000, "{digits}: {}", solver.totals.len());
        }
    }

    #[test]
    fn the_best_order_is_the_nearest_of_all_numbers_made_of_those_dice() {
        for aim in [target("425"), target("111"), target("363"), Aim::Highest, Aim::Lowest] {
            let numbers: Vec<Number> = all_rolls(3).into_iter().map(Number::of).collect();
            let nearest = |dice: &Vec<Face>| {
                let made = numbers.iter().filter(|number| number.is_made_of(dice));
                let best = *made.min_by_key(|number| aim.distance(**number)).unwrap();
                assert_eq!(aim.best(dice), best);
                f64::from(aim.distance(best))
            };
            let mean = all_rolls(3).iter().map(nearest).sum::<f64>() / 216.0;
            assert!((expected_when_arranging(aim, 3) - mean).abs() < 1e-6, "{aim:?}");
        }
    }
}
