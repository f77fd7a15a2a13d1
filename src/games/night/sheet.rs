//! The score sheet and the prizes.

use super::turn::Turn;
use crate::games::ending::{Counts, Placing, Verdict};
use crate::games::{Player, Presence, Seat, by_seat};

/// One seat's line. A ghost has one too, which is never shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub is_member: bool,
    pub presence: Presence,
    pub wins: u32,
    pub losses: u32,
    pub buncos: u32,
    pub mini_buncos: u32,
    /// Their pair's, in the rounds that they won or lost.
    pub points: u32,
    /// Never a ghost's.
    pub last_turn: Option<Turn>,
    /// As host, they benched someone who was playing, or finished early.
    pub has_given_up_the_win: bool,
    /// They were benched, and have neither joined nor rolled since. They can still take most wins, or
    /// a host could win by benching a leader who is away.
    pub is_left_on_the_bench: bool,
}

impl Line {
    pub fn new(player: Player) -> Line {
        let is_member = player == Player::Member;
        let presence = if is_member { Presence::Playing } else { Presence::Unattended };
        Line {
            is_member,
            presence,
            wins: 0,
            losses: 0,
            buncos: 0,
            mini_buncos: 0,
            points: 0,
            last_turn: None,
            has_given_up_the_win: false,
            is_left_on_the_bench: false,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.presence == Presence::Playing
    }

    /// A ghost's place, which anyone may take.
    pub fn is_vacant(&self) -> bool {
        !self.is_member && self.presence == Presence::Unattended
    }

    /// A host cannot escape a loss by benching themselves.
    pub fn is_off_the_record(&self) -> bool {
        self.is_left_on_the_bench && !self.has_given_up_the_win
    }

    /// What the sheet is ordered by, and what breaks a tie for most wins.
    pub fn standing(&self) -> (u32, u32, u32) {
        (self.wins, self.buncos, self.points)
    }
}

/// The running totals of a whole night, in order of seat. Prizes and placings are read from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub lines: Vec<Line>,
    /// Who was credited with the latest Bunco.
    pub traveling_die: Option<Seat>,
    /// False under the first rules, where all with the most wins share that prize.
    pub breaks_ties: bool,
}

/// What a night gives an award for: the most of some count, or the latest Bunco.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Wins,
    Buncos,
    MiniBuncos,
    TravelingDie,
    Losses,
}

impl Prize {
    pub const ALL: [Prize; 5] =
        [Prize::Wins, Prize::Buncos, Prize::MiniBuncos, Prize::TravelingDie, Prize::Losses];
}

impl Sheet {
    pub fn new(players: &[Player]) -> Sheet {
        Sheet {
            lines: players.iter().copied().map(Line::new).collect(),
            traveling_die: None,
            breaks_ties: true,
        }
    }

    pub fn line(&self, seat: Seat) -> &Line {
        &self.lines[seat.index()]
    }

    pub fn members(&self) -> impl Iterator<Item = (Seat, &Line)> {
        by_seat(&self.lines).filter(|(_, line)| line.is_member)
    }

    /// Who shares the prize, and with what count. Ghosts win none, and neither does a count of zero.
    pub fn award(&self, prize: Prize) -> Option<(Vec<Seat>, u32)> {
        let claim = |seat: Seat, line: &Line| match prize {
            Prize::Wins if line.has_given_up_the_win => (0, 0, 0),
            Prize::Wins if self.breaks_ties => line.standing(),
            Prize::Wins => (line.wins, 0, 0),
            Prize::Buncos => (line.buncos, 0, 0),
            Prize::MiniBuncos => (line.mini_buncos, 0, 0),
            Prize::TravelingDie => (u32::from(self.traveling_die == Some(seat)), 0, 0),
            Prize::Losses => (line.losses, 0, 0),
        };
        let best = self.members().map(|(seat, line)| claim(seat, line)).max().filter(|best| best.0 > 0)?;
        let winners = self.members().filter(|(seat, line)| claim(*seat, line) == best);
        Some((winners.map(|(seat, _)| seat).collect(), best.0))
    }

    pub fn counts(&self, seat: Seat) -> Counts {
        Counts { buncos: self.line(seat).buncos, rounds_won: self.line(seat).wins }
    }

    pub fn winners(&self) -> Vec<Seat> {
        self.award(Prize::Wins).map(|(seats, _)| seats).unwrap_or_default()
    }

    /// All who share most wins have won. It is void for a seat that saw no round through, or was benched.
    pub fn placings(&self) -> Vec<Option<Placing>> {
        let winners = self.winners();
        let order = |line: &Line| (!line.has_given_up_the_win).then(|| line.standing());
        let placing =
            |(seat, line): (Seat, &Line)| {
                let verdict = if winners.contains(&seat) { Verdict::Won } else { Verdict::Lost };
                let rank = 1 + self.members().filter(|(_, other)| order(other) > order(line)).count();
                (line.is_member && line.wins + line.losses > 0 && !line.is_off_the_record())
                    .then_some(Placing { verdict, rank, feats: line.buncos })
            };
        by_seat(&self.lines).map(placing).collect()
    }
}
