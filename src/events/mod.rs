//! Tournaments and dated games, from their sign-up to their end. All of it is pure.
//!
//! These types are also the stored form, in `events.state`. A change to them raises the version in
//! `features/events/rows.rs`, and must still read the earlier ones. `testing/stored_events.jsonl` holds that.

pub mod bracket;
pub mod plan;
mod progress;
pub mod report;
pub mod series;
#[cfg(test)]
mod tests;
pub mod tournament;

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::basics::ids::{ChannelId, EventId, MemberId, ServerId};
use crate::basics::name::NamedMember;
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::refusal::Refusal;
use crate::table::Asker;
use bracket::Entrant;
use plan::Plan;
use report::Serial;
use series::Series;
use tournament::Tournament;

/// How long a sign-up with no date stays open.
const SIGN_UP: Duration = Duration::from_secs(60 * 60);
pub const REMINDER: Duration = Duration::from_secs(15 * 60);
/// Counts the waiting list too.
const MOST_SIGN_UPS: usize = 100;

/// How far an event has got. A series goes back to its sign-up for each new date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Until its date or, with none, until it lapses.
    SignUp {
        until: Moment,
        is_reminded: bool,
    },
    /// It is due, and `game` is what a single game will be opened as.
    Starting {
        since: Moment,
        game: Serial,
        is_waiting: bool,
    },
    Matches,
    /// Its one game is being played, and the next of its series follows that.
    Game {
        game: Serial,
        channel: ChannelId,
    },
    Over(Closure),
}

/// Why an event, or one date of a series, is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    /// A tournament was played out.
    Decided,
    /// Its one game was opened there.
    Begun(ChannelId),
    Cancelled,
    TooFew,
    /// A sign-up with no date was never started.
    NotStarted,
    /// Parlor was down, or the channel never came free.
    Missed,
    /// Its matches could get no thread to be played in.
    Unplayable,
    /// Its channel or announcement is gone, so nothing more is said.
    Abandoned,
}

/// A message that is owed to the channel, besides the announcement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// They have come off the waiting list.
    Promoted(MemberId),
    Reminder,
    Waiting,
    Begun,
    Closed,
}

/// One tournament or dated game or, for a series, its next. A refusal leaves it as it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: EventId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub may_make_threads: bool,
    /// `None` once they have been forgotten.
    pub host: Option<NamedMember>,
    pub plan: Plan,
    pub starts: Option<Moment>,
    pub series: Option<Series>,
    /// Counts the dates of its series, so that an old announcement's buttons are stale.
    pub edition: u32,
    /// In the order in which they joined, so that those past the plan's size are waiting. In a tournament, by seed.
    pub people: Vec<NamedMember>,
    pub phase: Phase,
    pub tournament: Option<Tournament>,
    pub notices: Vec<(Serial, Notice)>,
    /// Roughly when Parlor last found its channel busy. Time since then was spent down, and not waiting.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_waited: Option<Moment>,
    next_serial: Serial,
}

/// What members ask of it.
impl Event {
    pub fn new(
        id: EventId,
        server: ServerId,
        channel: ChannelId,
        host: NamedMember,
        plan: Plan,
        now: Moment,
    ) -> Event {
        Event {
            id,
            server,
            channel,
            may_make_threads: false,
            // A tournament's host need not play.
            people: plan.format.is_none().then(|| host.clone()).into_iter().collect(),
            host: Some(host),
            plan,
            starts: None,
            series: None,
            edition: 0,
            phase: Phase::SignUp { until: now + SIGN_UP, is_reminded: true },
            tournament: None,
            notices: Vec::new(),
            last_waited: None,
            next_serial: Serial::default(),
        }
    }

    pub fn set_date(&mut self, starts: Moment, now: Moment) {
        self.starts = Some(starts);
        self.phase = Phase::SignUp { until: starts, is_reminded: starts <= now + REMINDER };
    }

    pub fn place(&self) -> Place {
        Place::in_server(self.server, self.channel)
    }

    pub fn players(&self) -> &[NamedMember] {
        &self.people[..self.people.len().min(self.plan.size.into())]
    }

    pub fn position_of(&self, member: MemberId) -> Option<usize> {
        self.people.iter().position(|person| person.id == member)
    }

    pub fn entrant(&self, member: MemberId) -> Option<Entrant> {
        self.tournament.as_ref().and(self.position_of(member)).map(|index| Entrant(index as u8))
    }

    /// Everyone whose id it holds.
    pub fn members(&self) -> BTreeSet<MemberId> {
        self.people.iter().chain(&self.host).map(|person| person.id).collect()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// Whether it is its channel's one tournament. A dated one is not until it begins.
    pub fn holds_the_channel(&self) -> bool {
        self.phase == Phase::Matches || self.starts.is_none() && !self.is_over()
    }

    /// Whether a sign-up that opened now could keep this tournament from starting on time.
    pub fn needs_the_channel_soon(&self, now: Moment) -> bool {
        let is_to_come = matches!(self.phase, Phase::SignUp { .. } | Phase::Starting { .. });
        is_to_come && self.plan.format.is_some() && self.starts.is_some_and(|starts| starts <= now + SIGN_UP)
    }

    /// Whether it has a date to come: its own, or its series' next.
    pub fn is_scheduled(&self) -> bool {
        self.series.is_some()
            || self.starts.is_some() && matches!(self.phase, Phase::SignUp { .. } | Phase::Starting { .. })
    }

    pub fn may_host(&self, asker: Asker) -> bool {
        asker.is_moderator || self.host.as_ref().is_some_and(|host| host.id == asker.member)
    }

    pub fn join(&mut self, member: NamedMember, now: Moment) -> Result<(), Refusal> {
        match self.phase {
            _ if self.position_of(member.id).is_some() => return Err(Refusal::AlreadySignedUp),
            Phase::SignUp { .. } if self.people.len() >= MOST_SIGN_UPS => return Err(Refusal::Full),
            Phase::SignUp { .. } => self.people.push(member),
            _ => return Err(Refusal::SignUpClosed),
        }
        if self.starts.is_none() && self.people.len() == usize::from(self.plan.size) {
            self.fall_due(now);
        }
        Ok(())
    }

    /// From a running tournament, it is a withdrawal.
    pub fn leave(&mut self, member: MemberId) -> Result<(), Refusal> {
        let position = self.position_of(member).ok_or(Refusal::NotSignedUp)?;
        if self.is_opening_its_game() {
            return Err(Refusal::SignUpClosed);
        }
        match (self.phase, &mut self.tournament) {
            (Phase::SignUp { .. } | Phase::Starting { .. }, _) => self.remove(position),
            (Phase::Matches, Some(tournament)) => tournament.bracket.withdraw(Entrant(position as u8)),
            _ => return Err(Refusal::SignUpClosed),
        }
        Ok(())
    }

    pub fn start(&mut self, asker: Asker, now: Moment) -> Result<(), Refusal> {
        self.check_host(asker)?;
        match self.phase {
            Phase::SignUp { .. } if self.people.len() < self.plan.fewest_players() => {
                return Err(Refusal::TooFewEntrants);
            }
            Phase::SignUp { .. } if self.starts.is_none() => self.fall_due(now),
            _ => return Err(Refusal::SignUpClosed),
        }
        Ok(())
    }

    /// It ends the series too. A single game that has begun plays on.
    pub fn cancel(&mut self, asker: Asker) -> Result<(), Refusal> {
        self.check_host(asker)?;
        let had_a_series = self.series.take().is_some();
        match self.phase {
            Phase::Over(_) if !had_a_series => return Err(Refusal::EventOver),
            Phase::Over(_) => {}
            Phase::Game { channel, .. } => self.close(Closure::Begun(channel)),
            _ => self.close(Closure::Cancelled),
        }
        Ok(())
    }

    pub fn check_not_playing(&self, member: MemberId) -> Result<(), Refusal> {
        if self.is_opening_its_game() && self.players().iter().any(|player| player.id == member) {
            return Err(Refusal::AboutToPlay(self.channel));
        }
        self.entrant(member).map_or(Ok(()), |_| Err(Refusal::InATournament(self.channel)))
    }

    /// What they host is cancelled.
    pub fn forget(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.check_not_playing(member)?;
        if self.cancel(Asker { member, is_moderator: false }).is_ok() || self.is_over() {
            self.host.take_if(|host| host.id == member);
        }
        if let Some(position) = self.position_of(member) {
            self.remove(position);
        }
        Ok(())
    }

    pub fn check_host(&self, asker: Asker) -> Result<(), Refusal> {
        if self.may_host(asker) {
            Ok(())
        } else {
            Err(self.host.clone().map_or(Refusal::EventOver, Refusal::HostOnly))
        }
    }

    /// Its players are then fixed, since the game can be open before the event has heard so.
    fn is_opening_its_game(&self) -> bool {
        matches!(self.phase, Phase::Starting { .. }) && self.plan.format.is_none()
    }

    fn remove(&mut self, position: usize) {
        let left = self.people.remove(position);
        let size = usize::from(self.plan.size);
        self.notices.retain(|(_, notice)| *notice != Notice::Promoted(left.id));
        if let Some(next) = self.people.get(size - 1).filter(|_| position < size && !self.is_over()) {
            self.notify(Notice::Promoted(next.id));
        }
    }
}
