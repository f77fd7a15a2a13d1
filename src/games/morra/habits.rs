//! Learns a Morra player's habits from revealed rounds.
//!
//! Each theory says "in this situation, they play so many fingers more than that earlier number",
//! and counts how often each step came up. Theories are trusted by how well they have lately
//! predicted. If together they do no better than chance, the forecast is uniform.

use super::{MOST_FINGERS, Reveal, Throw};
use crate::games::Seat;

const HANDS: usize = MOST_FINGERS as usize + 1;

/// The chance of each number of fingers.
pub type Forecast = [f64; HANDS];

pub const UNIFORM: Forecast = [1.0 / HANDS as f64; HANDS];

/// What each step counts for before it has been seen. Small, so that one repeat is a strong hint.
const PRIOR_COUNT: f64 = 0.15;
/// How much of its past record a theory keeps each round, so that a changed habit is noticed.
const MEMORY: f64 = 0.92;
/// The lead over chance, in nats, below which the theories are not believed.
const LEAST_EVIDENCE: f64 = 0.3;
/// Evidence from further back has faded to under a 4,000th, so those rounds are only counted.
const ROUNDS_WEIGHED: usize = 100;
const SITUATIONS: usize = HANDS * HANDS;

/// Which half of a player's throw a forecast is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThrowHalf {
    /// The fingers that they show.
    Shows,
    /// The fingers that their guess expects from the other side.
    Expects,
}

impl ThrowHalf {
    fn of(self, throw: Throw) -> usize {
        match self {
            ThrowHalf::Shows => usize::from(throw.fingers),
            ThrowHalf::Expects => {
                (i32::from(throw.guess) - i32::from(throw.fingers)).rem_euclid(HANDS as i32) as usize
            }
        }
    }
}

/// What a player could be reacting to. Numbers are taken modulo six.
#[derive(Clone, Copy, Default)]
struct Past {
    round: usize,
    last: Option<usize>,
    second_last: Option<usize>,
    third_last: Option<usize>,
    /// Whether they scored in the last round, and whether anyone else did.
    scored: Option<usize>,
    others_showed: Option<usize>,
    others_expected: Option<usize>,
    total: Option<usize>,
    own_last_score: Option<usize>,
    anyones_last_score: Option<usize>,
}

impl Past {
    fn note(&mut self, seat: Seat, own: Throw, reveal: &Reveal, choice: ThrowHalf) {
        let total = reveal.total();
        let own_score = (own.guess == total).then(|| choice.of(own));
        let others_score = reveal.scorers().find(|(scorer, _)| *scorer != seat).map(|(_, it)| choice.of(it));
        let other = reveal.throws.iter().find(|(thrower, _)| *thrower != seat);
        *self = Past {
            round: self.round + 1,
            last: Some(choice.of(own)),
            second_last: self.last,
            third_last: self.second_last,
            scored: Some(usize::from(own_score.is_some()) * 2 + usize::from(others_score.is_some())),
            others_showed: Some(usize::from(total - own.fingers) % HANDS),
            others_expected: other.map(|(_, throw)| ThrowHalf::Expects.of(*throw)),
            total: Some(usize::from(total) % HANDS),
            own_last_score: own_score.or(self.own_last_score),
            anyones_last_score: own_score.or(others_score).or(self.anyones_last_score),
        };
    }
}

type Cue = fn(&Past) -> Option<usize>;

const NOTHING: Cue = |_| Some(0);

/// The situation that a theory tells apart, and the number that it counts steps from.
const CUES: [(Cue, Cue); 19] = [
    (NOTHING, NOTHING),
    (NOTHING, |past| past.last),
    (NOTHING, |past| past.second_last),
    (NOTHING, |past| past.third_last),
    (NOTHING, |past| past.others_showed),
    (NOTHING, |past| past.others_expected),
    (NOTHING, |past| past.total),
    (NOTHING, |past| past.own_last_score),
    (NOTHING, |past| past.anyones_last_score),
    (|past| Some(past.round % SITUATIONS), NOTHING),
    (|past| past.last, NOTHING),
    (|past| past.others_showed, NOTHING),
    (|past| past.others_expected, NOTHING),
    (|past| past.total, NOTHING),
    (|past| Some(past.last? * HANDS + past.second_last?), NOTHING),
    (|past| Some(past.last? * HANDS + past.others_showed?), NOTHING),
    (|past| Some((past.last? + HANDS - past.second_last?) % HANDS), |past| past.last),
    (|past| past.scored, |past| past.last),
    (|past| past.scored, |past| past.others_showed),
];

struct Theory {
    situation: Cue,
    origin: Cue,
    /// Whether the habit runs on from one game into the next.
    spans_games: bool,
    counts: [[u16; HANDS]; SITUATIONS],
    /// Its fading log-likelihood, less that of chance.
    evidence: f64,
}

impl Theory {
    fn cues(&self, pasts: &Pasts) -> Option<(usize, usize)> {
        let past = if self.spans_games { &pasts.all_games } else { &pasts.this_game };
        (self.situation)(past).zip((self.origin)(past))
    }

    fn chance(&self, (situation, origin): (usize, usize), fingers: usize) -> f64 {
        let counts = &self.counts[situation];
        let seen = f64::from(counts.iter().sum::<u16>());
        (f64::from(counts[(fingers + HANDS - origin) % HANDS]) + PRIOR_COUNT)
            / (seen + PRIOR_COUNT * HANDS as f64)
    }

    fn learn(&mut self, pasts: &Pasts, fingers: usize, is_recent: bool) {
        let Some((situation, origin)) = self.cues(pasts) else { return };
        if is_recent {
            self.evidence =
                MEMORY * self.evidence + (self.chance((situation, origin), fingers) * HANDS as f64).ln();
        }
        self.counts[situation][(fingers + HANDS - origin) % HANDS] += 1;
    }
}

#[derive(Default)]
struct Pasts {
    this_game: Past,
    all_games: Past,
}

/// `games` holds the player's seat and the rounds of each game, oldest first, ending with this one.
pub fn forecast<'a>(
    games: impl Iterator<Item = (Seat, &'a [Reveal])> + Clone,
    choice: ThrowHalf,
) -> Forecast {
    let theory = |(situation, origin), spans_games| Theory {
        situation,
        origin,
        spans_games,
        counts: [[0; HANDS]; SITUATIONS],
        evidence: 0.0,
    };
    let mut theories: Vec<Theory> =
        CUES.iter().flat_map(|cues| [theory(*cues, false), theory(*cues, true)]).collect();
    let mut pasts = Pasts::default();
    let mut rounds_left: usize = games.clone().map(|(_, rounds)| rounds.len()).sum();
    for (seat, rounds) in games {
        pasts.this_game = Past::default();
        for reveal in rounds {
            rounds_left -= 1;
            let Some(own) = reveal.throw_of(seat) else { continue };
            let is_recent = rounds_left < ROUNDS_WEIGHED;
            for theory in &mut theories {
                theory.learn(&pasts, choice.of(own), is_recent);
            }
            pasts.this_game.note(seat, own, reveal, choice);
            pasts.all_games.note(seat, own, reveal, choice);
        }
    }
    let speaking: Vec<_> =
        theories.iter().filter_map(|it| Some((it, it.cues(&pasts)?, it.evidence.exp()))).collect();
    let trust: f64 = speaking.iter().map(|(_, _, trust)| trust).sum();
    if (trust / speaking.len() as f64).ln() < LEAST_EVIDENCE {
        return UNIFORM;
    }
    std::array::from_fn(|fingers| {
        speaking.iter().map(|(theory, cues, weight)| weight * theory.chance(*cues, fingers)).sum::<f64>()
            / trust
    })
}
