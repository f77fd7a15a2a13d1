//! Games for people who are never online together. All of it is pure.
//!
//! These types are also the stored form, in `later_games.state`. A change to them raises the version in
//! `features/later/rows.rs`, and must still read the earlier ones.

mod clock;
mod moves;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::basics::dice::Seed;
use crate::basics::ids::{GameId, MemberId};
use crate::basics::name::NamedMember;
use crate::basics::time::Moment;
use crate::games::apart::{MOST_SEATS, PLAYERS};
use crate::games::options::{OptionValue, Options};
use crate::games::record::Record;
use crate::games::registry::GameCommand;
use crate::games::{Decision, Player, Seat, by_seat};
pub use clock::{Deadlines, Downtime};

pub const SENDER: Seat = Seat(0);
/// The throws in one volley of Morra.
pub const VOLLEY: usize = 5;

/// One game, from its sending to its end. It has no `Debug`, since it holds every secret.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LaterGame {
    pub id: GameId,
    /// It has a spare seat while the sender is alone. Morra's has only the throws that have been revealed.
    pub record: Record,
    /// Whether it was sent to anyone, and not to a named rival.
    pub is_open: bool,
    /// In order of seat.
    pub players: Vec<LaterPlayer>,
    pub sent: Moment,
    /// When an open game stopped taking players.
    pub closed: Option<Moment>,
    pub outcome: Option<LaterOutcome>,
    /// The messages that its channel is owed, each with a number that is used once.
    pub notices: Vec<(u32, LaterNotice)>,
    notices_made: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LaterPlayer {
    /// `None` once they have been forgotten.
    pub member: Option<NamedMember>,
    /// Whether they have been shown a prompt.
    pub has_begun: bool,
    /// `None` unless they are awaited.
    pub decision: Option<Decision>,
    /// When their time began: at their last move, or when they came to be awaited.
    since: Moment,
    reminder: Reminder,
    /// Their throws of Morra that have yet to be revealed.
    pub volley: Vec<String>,
    pub stopped: Option<Stopped>,
}

/// How far the one reminder of a player's wait has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reminder {
    NotYet,
    Owed,
    /// It was posted in good time, or would have been had they not turned reminders off.
    Given,
}

/// What becomes of a player who does not finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stopped {
    /// If their rival finishes.
    Loses,
    LeftOut,
}

/// Only a game that was played has a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LaterOutcome {
    Played,
    Declined,
    Unanswered,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LaterNotice {
    Reminder(Seat),
    /// A volley that decided nothing, by how many rounds came before it.
    Volley(usize),
    End,
}

impl LaterPlayer {
    fn new(member: NamedMember, now: Moment) -> LaterPlayer {
        LaterPlayer {
            member: Some(member),
            has_begun: false,
            decision: Some(Decision(1)),
            since: now,
            reminder: Reminder::NotYet,
            volley: Vec::new(),
            stopped: None,
        }
    }

    pub fn id(&self) -> Option<MemberId> {
        self.member.as_ref().map(|member| member.id)
    }

    /// In Morra, whether their volley is in.
    pub fn has_finished(&self) -> bool {
        self.decision.is_none() && self.stopped.is_none()
    }
}

impl LaterGame {
    pub fn new(
        id: GameId,
        game: GameCommand,
        seed: Seed,
        sender: NamedMember,
        rival: Option<NamedMember>,
        now: Moment,
    ) -> LaterGame {
        let is_open = rival.is_none();
        let mut record = Record::new(game.variant_for_later(), Options::default(), seed);
        record.players.resize(2, Player::Member);
        if is_open && record.listing().is_played_later {
            record.options.set(PLAYERS.name, OptionValue::Number(MOST_SEATS.into()));
        }
        let sender = LaterPlayer { has_begun: true, ..LaterPlayer::new(sender, now) };
        let players = [sender].into_iter().chain(rival.map(|rival| LaterPlayer::new(rival, now))).collect();
        LaterGame {
            id,
            record,
            is_open,
            players,
            sent: now,
            closed: None,
            outcome: None,
            notices: Vec::new(),
            notices_made: 0,
        }
    }

    /// Morra is played by its usual rules, in volleys.
    pub fn has_volleys(&self) -> bool {
        !self.record.listing().is_played_later
    }

    /// Whether up to thirty can play it, and its sender can close it and review their choices.
    pub fn is_for_many(&self) -> bool {
        self.is_open && !self.has_volleys()
    }

    pub fn has_a_free_seat(&self) -> bool {
        let most = if self.is_for_many() { MOST_SEATS.into() } else { 2 };
        self.players.len() < most && self.closed.is_none() && self.outcome.is_none()
    }

    /// A decision as a button carries it. A game that was void can be sent again under its id, and the first one's prompts must then be stale.
    pub fn on_a_button(&self, decision: Decision) -> Decision {
        Decision(decision.0 ^ (u32::from(self.sent.unix_seconds() as u16) << 16))
    }

    pub fn player(&self, seat: Seat) -> &LaterPlayer {
        &self.players[seat.index()]
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        by_seat(&self.players).find(|(_, player)| player.id() == Some(member)).map(|(seat, _)| seat)
    }

    pub fn members(&self) -> impl Iterator<Item = MemberId> {
        self.players.iter().filter_map(LaterPlayer::id)
    }

    pub fn last_moved(&self) -> Moment {
        self.players.iter().map(|player| player.since).max().unwrap_or(self.sent)
    }

    pub fn awaited(&self) -> impl Iterator<Item = (Seat, &LaterPlayer)> {
        by_seat(&self.players).filter(|(_, player)| player.decision.is_some() && self.outcome.is_none())
    }

    /// Whether the sender may see this seat's choices before the end.
    pub fn may_review(&self, member: MemberId, seat: Seat) -> bool {
        let have_finished =
            [SENDER, seat].map(|it| self.players.get(it.index()).is_some_and(LaterPlayer::has_finished));
        self.is_for_many() && self.seat_of(member) == Some(SENDER) && have_finished == [true; 2]
    }

    pub fn audience(&self, notice: LaterNotice) -> Vec<MemberId> {
        match notice {
            LaterNotice::Reminder(seat) => self.player(seat).id().into_iter().collect(),
            _ => self.players.iter().filter(|player| player.has_begun).filter_map(LaterPlayer::id).collect(),
        }
    }

    pub fn deadlines<'a>(&'a self, downtime: &'a Downtime) -> Deadlines<'a> {
        Deadlines { game: self, downtime }
    }
}
