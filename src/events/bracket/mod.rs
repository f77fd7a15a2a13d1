//! Who plays whom in a tournament, and who has won: a state machine over results, which knows players only by seed.

mod knockout;
mod swiss;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

pub use swiss::SwissStanding;

/// After so many, a knockout tie goes to the higher seed.
pub const MOST_REPLAYS: u8 = 3;

/// How rounds are drawn: from the last round's winners, or from all who remain, by their results so far.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    #[default]
    Knockout,
    Swiss,
}

/// A player, by seed. The top seed is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entrant(pub u8);

impl Entrant {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// How one game of a match ended. Sides are in the match's own order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Won(usize),
    Tied,
    /// Those who are marked, of whom there is at least one, lose and are withdrawn.
    Absent([bool; 2]),
    /// Both began it, and both timed out. They lose and are withdrawn, but have turned up.
    BothLeft,
}

/// How a whole match was decided, after any replays. Only a Swiss match can end tied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchOutcome {
    Won(Entrant),
    Tied,
    Nobody,
}

/// One pairing in a round. Once it has an outcome, that never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// The higher seed first. A single player has a bye, and a knockout match can have no players.
    pub players: Vec<Entrant>,
    pub replays: u8,
    pub outcome: Option<MatchOutcome>,
    /// It was decided by an absence, and whoever did not win it was absent.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_walkover: bool,
}

impl Match {
    fn between(players: impl IntoIterator<Item = Entrant>) -> Match {
        let mut players: Vec<Entrant> = players.into_iter().collect();
        players.sort_unstable();
        let outcome = match players[..] {
            [] => Some(MatchOutcome::Nobody),
            [bye] => Some(MatchOutcome::Won(bye)),
            _ => None,
        };
        Match { players, replays: 0, outcome, is_walkover: false }
    }

    pub fn winner(&self) -> Option<Entrant> {
        if let Some(MatchOutcome::Won(winner)) = self.outcome { Some(winner) } else { None }
    }

    /// Who got a point from it without playing: by a bye or a walkover.
    fn free_winner(&self) -> Option<Entrant> {
        self.winner().filter(|_| self.players.len() == 1 || self.is_walkover && self.replays == 0)
    }

    fn was_attended_by(&self, player: Entrant) -> bool {
        let came = self.replays > 0
            || self.outcome.is_some() && (!self.is_walkover || self.winner() == Some(player));
        came && self.rival_of(player).is_some()
    }

    pub fn rival_of(&self, player: Entrant) -> Option<Entrant> {
        self.players.iter().copied().find(|other| *other != player).filter(|_| self.players.contains(&player))
    }
}

/// Each round is drawn when the last is complete, so until it is over the newest round has a match to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    pub format: Format,
    size: u8,
    rounds: Vec<Vec<Match>>,
    withdrawn: BTreeSet<Entrant>,
}

impl Bracket {
    pub fn new(format: Format, size: u8) -> Bracket {
        let mut bracket = Bracket { format, size, rounds: Vec::new(), withdrawn: BTreeSet::new() };
        bracket.draw_rounds();
        bracket
    }

    /// From 1.
    pub fn round(&self) -> usize {
        self.rounds.len()
    }

    pub fn last_round(&self) -> usize {
        self.size.next_power_of_two().ilog2() as usize
    }

    pub fn matches(&self) -> &[Match] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub fn is_over(&self) -> bool {
        self.matches().iter().all(|it| it.outcome.is_some())
    }

    pub fn has_withdrawn(&self, player: Entrant) -> bool {
        self.withdrawn.contains(&player)
    }

    /// Whether they have pressed **Ready** for any match that is over. Nobody else takes a place.
    pub fn has_turned_up(&self, player: Entrant) -> bool {
        self.rounds.iter().flatten().any(|played| played.was_attended_by(player))
    }

    /// Whether a withdrawal would spare anyone a match.
    pub fn has_rounds_to_come(&self) -> bool {
        !self.is_over() && self.round() < self.last_round()
    }

    /// Takes effect after any match that they are in now.
    pub fn withdraw(&mut self, player: Entrant) {
        if self.has_rounds_to_come() {
            self.withdrawn.insert(player);
        }
    }

    /// For a match of this round. One that is decided stays as it is, and a tied one may be left to be played again.
    pub fn record(&mut self, index: usize, result: GameResult) {
        let round = self.rounds.last_mut();
        let Some(played) = round.and_then(|round| round.get_mut(index)).filter(|it| it.outcome.is_none())
        else {
            return;
        };
        played.outcome = match result {
            GameResult::Won(side) => played.players.get(side).copied().map(MatchOutcome::Won),
            GameResult::Tied if self.format == Format::Swiss => Some(MatchOutcome::Tied),
            GameResult::Tied if played.replays == MOST_REPLAYS => Some(MatchOutcome::Won(played.players[0])),
            GameResult::Tied => {
                played.replays += 1;
                None
            }
            GameResult::BothLeft => {
                self.withdrawn.extend(played.players.iter().copied());
                Some(MatchOutcome::Nobody)
            }
            GameResult::Absent(absent) => {
                played.is_walkover = true;
                let sides = || played.players.iter().copied().zip(absent);
                self.withdrawn.extend(sides().filter(|(_, is_absent)| *is_absent).map(|(player, _)| player));
                Some(
                    sides()
                        .find(|(_, is_absent)| !is_absent)
                        .map_or(MatchOutcome::Nobody, |(player, _)| MatchOutcome::Won(player)),
                )
            }
        };
        self.draw_rounds();
    }

    /// Best first. Those who are out without ever having turned up come last.
    pub fn standings(&self) -> Vec<SwissStanding> {
        swiss::standings(self)
    }

    /// Once it is over: the first three places, of which the third may be shared. Empty if there is no champion.
    pub fn podium(&self) -> Vec<Vec<Entrant>> {
        match self.format {
            _ if !self.is_over() => Vec::new(),
            Format::Knockout => knockout::podium(self),
            Format::Swiss => {
                let placed = self.standings().into_iter().filter(|it| self.has_turned_up(it.player));
                placed.take(3).map(|it| vec![it.player]).collect()
            }
        }
    }

    fn draw_rounds(&mut self) {
        while self.is_over() && self.round() < self.last_round() {
            let round = match self.format {
                Format::Knockout => knockout::draw(self),
                Format::Swiss if usize::from(self.size) < self.withdrawn.len() + 2 => return,
                Format::Swiss => swiss::draw(self),
            };
            self.rounds.push(round);
        }
    }
}
