//! Looks for one habit in a player's throws that can be put into words, and is unlikely to be chance.
//!
//! Each pattern predicts a number from earlier rounds, which a random player matches one time in six.
//! So the chance of a pattern's hits is binomial, and the false alarms are shared out among all patterns.

use super::{MOST_FINGERS, Reveal, Throw, View};
use crate::games::Seat;

const HANDS: u8 = MOST_FINGERS + 1;
/// The share of random players who may be told of a habit.
const FALSE_ALARMS: f64 = 0.05;

/// A habit that a review can name. Each predicts a player's fingers, or what they expect of their rival's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Shows(u8),
    Repeats,
    /// Shows so many more than last time, going round from 5 to 0.
    Adds(u8),
    /// Shows what they did so many rounds earlier.
    Cycles(u8),
    /// Shows the fingers of their own latest throw that scored.
    KeepsWhatScored,
    /// Shows the fingers of anyone's.
    CopiesWhatScored,
    CopiesRival,
    /// Shows five less the rival's last fingers.
    MirrorsRival,
    /// Guesses as if the rival will show this.
    Expects(u8),
    ExpectsRepeat,
}

impl Pattern {
    /// Of two with the same evidence, the earlier is the plainer.
    fn all() -> impl Iterator<Item = Pattern> {
        let others = [
            Pattern::KeepsWhatScored,
            Pattern::CopiesWhatScored,
            Pattern::CopiesRival,
            Pattern::MirrorsRival,
        ];
        (0..HANDS)
            .map(Pattern::Shows)
            .chain([Pattern::Repeats])
            .chain((1..HANDS).map(Pattern::Adds))
            .chain(others)
            .chain((2..=HANDS).map(Pattern::Cycles))
            .chain((0..HANDS).map(Pattern::Expects))
            .chain([Pattern::ExpectsRepeat])
    }

    /// `None` where it says nothing. It speaks of a rival only where there is just one.
    fn holds(self, seat: Seat, past: &[Reveal], now: &Reveal) -> Option<bool> {
        let Throw { fingers, guess } = now.throw_of(seat)?;
        let own = |back: u8| Some(past.iter().nth_back(usize::from(back) - 1)?.throw_of(seat)?.fingers);
        let rivals_in = |round: &Reveal| match round.throws[..] {
            [_, _] => Some(round.total() - round.throw_of(seat)?.fingers),
            _ => None,
        };
        let mut scorers = past.iter().rev().flat_map(Reveal::scorers);
        Some(match self {
            Pattern::Shows(favourite) => fingers == favourite,
            Pattern::Repeats => fingers == own(1)?,
            Pattern::Adds(step) => fingers == (own(1)? + step) % HANDS,
            Pattern::Cycles(length) => fingers == own(length)?,
            Pattern::KeepsWhatScored => fingers == scorers.find(|(scorer, _)| *scorer == seat)?.1.fingers,
            Pattern::CopiesWhatScored => fingers == scorers.next()?.1.fingers,
            Pattern::CopiesRival => fingers == rivals_in(past.last()?)?,
            Pattern::MirrorsRival => fingers == MOST_FINGERS - rivals_in(past.last()?)?,
            Pattern::Expects(expected) => rivals_in(now).map(|_| guess == fingers + expected)?,
            Pattern::ExpectsRepeat => guess == fingers + rivals_in(past.last()?)?,
        })
    }
}

/// A pattern, and the evidence for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub pattern: Pattern,
    pub hits: u32,
    pub chances: u32,
}

impl Finding {
    /// How likely a random player is to have as many hits, or more.
    fn by_chance(self) -> f64 {
        let hit = 1.0 / f64::from(HANDS);
        let mut exactly = hit.powi(self.chances as i32);
        let mut at_least = 0.0;
        for hits in (self.hits..=self.chances).rev() {
            at_least += exactly;
            exactly *= f64::from(hits) / f64::from(self.chances - hits + 1) * (1.0 - hit) / hit;
        }
        at_least
    }
}

/// What one player's revealed throws say of them. It has a habit only if chance is unlikely to explain it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThrowReview {
    /// How often they showed each number of fingers.
    pub shown: [u32; HANDS as usize],
    /// Guesses that their own fingers ruled out.
    pub impossible: u32,
    pub habit: Option<Finding>,
}

impl ThrowReview {
    /// From the rounds that were revealed.
    pub fn of(view: &View) -> Option<ThrowReview> {
        let seat = view.viewer?;
        let rounds = &view.history;
        let mut review =
            ThrowReview { shown: [0; HANDS as usize], impossible: 0, habit: strongest_habit(seat, rounds) };
        for round in rounds {
            let Some(Throw { fingers, guess }) = round.throw_of(seat) else { continue };
            let most = fingers + MOST_FINGERS * (round.throws.len() as u8 - 1);
            review.shown[usize::from(fingers)] += 1;
            review.impossible += u32::from(!(fingers..=most).contains(&guess));
        }
        (review.throws() > 0).then_some(review)
    }

    pub fn throws(&self) -> u32 {
        self.shown.iter().sum()
    }
}

fn strongest_habit(seat: Seat, rounds: &[Reveal]) -> Option<Finding> {
    let tally = |pattern: Pattern| {
        let outcomes = (0..rounds.len()).filter_map(|now| pattern.holds(seat, &rounds[..now], &rounds[now]));
        outcomes.fold(Finding { pattern, hits: 0, chances: 0 }, |habit, is_hit| Finding {
            hits: habit.hits + u32::from(is_hit),
            chances: habit.chances + 1,
            ..habit
        })
    };
    let strongest =
        Pattern::all().map(tally).min_by(|one, other| one.by_chance().total_cmp(&other.by_chance()));
    strongest.filter(|habit| habit.by_chance() <= FALSE_ALARMS / Pattern::all().count() as f64)
}
