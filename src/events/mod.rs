//! Tournaments and dated games, from their sign-up to their end. All of it is pure.
//!
//! These types are also the stored form, in `events.state`. A change to them raises the version in
//! `features/events/rows.rs`, and must still read the earlier ones. `testing/stored_events.jsonl` holds that.

pub mod bracket;
mod hosting;
mod notice;
pub mod plan;
mod progress;
mod regulars;
pub mod report;
mod requests;
pub mod series;
#[cfg(test)]
mod tests;
mod this_date;
pub mod tournament;

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::basics::ids::{ChannelId, EventId, MemberId, ServerId};
use crate::basics::json::is_default;
use crate::basics::name::{Name, NamedMember};
use crate::basics::place::{Place, Thread};
use crate::basics::time::{DAY, Moment};
use crate::refusal::Refusal;
use crate::table::Asker;
use bracket::Entrant;
use hosting::HostRequests;
pub use hosting::{HostChange, MOST_MOVES};
pub use notice::Notice;
use plan::Plan;
use progress::Progress;
use report::Serial;
use requests::Requests;
use series::Series;
pub use this_date::MemberCheck;
use this_date::ThisDate;
use tournament::Tournament;

/// How long a sign-up with no date stays open.
const SIGN_UP: Duration = Duration::from_secs(60 * 60);
pub const REMINDER: Duration = Duration::from_secs(15 * 60);
const FAILURES_THAT_END_A_SERIES: u8 = 3;

/// How far an event has got. A series goes back to its sign-up for each new date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventPhase {
    /// Until its date or, with none, until it lapses.
    SignUp {
        until: Moment,
        is_reminded: bool,
    },
    /// The event is due to start. Unless it is a tournament, its one game will open with the serial `game`.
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
    Over(EventClosure),
}

/// Why an event, or one date of a series, is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventClosure {
    /// A tournament was played out.
    Decided,
    /// Its one game was opened there.
    Begun(ChannelId),
    Cancelled,
    /// Its series goes on with the next date.
    Skipped,
    TooFew,
    /// A sign-up with no date was never started.
    NotStarted,
    /// Parlor was down, or the channel never came free.
    Missed,
    /// Its matches could get no thread to be played in.
    Unplayable,
    /// Its one game was opened, but Discord let nobody see it.
    Unseen,
    /// Its channel or its announcement is gone.
    Abandoned,
}

/// One tournament or dated game or, for a series, its next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: EventId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// If its channel is a thread or a forum post.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread: Option<Thread>,
    pub may_make_threads: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<Name>,
    /// `None` once they have been forgotten.
    pub host: Option<NamedMember>,
    pub plan: Plan,
    pub starts: Option<Moment>,
    pub series: Option<Series>,
    /// Counts the dates of its series, so that an old announcement's buttons are stale.
    pub edition: u32,
    /// In the order in which they joined, so that those past the plan's size are waiting. In a tournament, by seed.
    pub people: Vec<NamedMember>,
    pub phase: EventPhase,
    #[serde(default, skip_serializing_if = "is_default")]
    pub this_date: ThisDate,
    pub tournament: Option<Tournament>,
    pub notices: Vec<(Serial, Notice)>,
    /// Roughly when Parlor last found the channel busy. A long time since then means that Parlor was down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_waited: Option<Moment>,
    next_serial: Serial,
}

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
            thread: None,
            may_make_threads: false,
            title: None,
            // A tournament's host need not play.
            people: plan.format.is_none().then(|| host.clone()).into_iter().collect(),
            host: Some(host),
            plan,
            starts: None,
            series: None,
            edition: 0,
            phase: EventPhase::SignUp { until: now + SIGN_UP, is_reminded: true },
            this_date: ThisDate::default(),
            tournament: None,
            notices: Vec::new(),
            last_waited: None,
            next_serial: Serial::default(),
        }
    }

    pub fn set_date(&mut self, starts: Moment, now: Moment) {
        self.starts = Some(starts);
        self.phase = EventPhase::SignUp { until: starts, is_reminded: starts <= now + REMINDER };
        self.this_date.asks_at = (starts > now + DAY).then(|| starts - DAY);
        self.this_date.member_check = MemberCheck::Later;
    }

    /// Refuses anyone but the host or a moderator. `name` is the asker's.
    pub fn host_requests(&mut self, asker: Asker, name: Option<Name>) -> Result<HostRequests<'_>, Refusal> {
        if !self.may_host(asker) {
            return Err(self.host.clone().map_or(Refusal::EventOver, Refusal::HostOnly));
        }
        Ok(HostRequests { event: self, by: NamedMember { id: asker.member, name } })
    }

    pub fn requests(&mut self) -> Requests<'_> {
        Requests(self)
    }

    pub fn progress(&mut self) -> Progress<'_> {
        Progress(self)
    }

    pub fn place(&self) -> Place {
        Place::in_server(self.server, self.channel)
    }

    pub fn players(&self) -> &[NamedMember] {
        &self.people[..self.people.len().min(self.plan.size.into())]
    }

    /// Those who have joined, apart from the host.
    pub fn guests(&self) -> impl Iterator<Item = &NamedMember> {
        self.people.iter().filter(|person| !self.is_hosted_by(person.id))
    }

    pub fn host_sitting_out(&self) -> Option<&NamedMember> {
        self.host.as_ref().filter(|host| self.position_of(host.id).is_none())
    }

    pub fn position_of(&self, member: MemberId) -> Option<usize> {
        self.people.iter().position(|person| person.id == member)
    }

    pub fn entrant(&self, member: MemberId) -> Option<Entrant> {
        self.tournament.as_ref().and(self.position_of(member)).map(|index| Entrant(index as u8))
    }

    /// Everyone whose id it holds.
    pub fn members(&self) -> BTreeSet<MemberId> {
        let noticed = self.notices.iter().flat_map(|(_, notice)| notice.members());
        let regulars = self.series.iter().flat_map(|series| series.regulars.members());
        let listed = self.people.iter().chain(&self.host).map(|person| person.id);
        listed.chain(noticed).chain(regulars).chain(self.this_date.members()).collect()
    }

    pub fn is_signing_up(&self) -> bool {
        matches!(self.phase, EventPhase::SignUp { .. })
    }

    pub fn can_change_host(&self) -> bool {
        self.is_signing_up() || self.phase == EventPhase::Matches
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, EventPhase::Over(_))
    }

    /// Whether it is its channel's one tournament. A dated one is not until it begins.
    pub fn holds_the_channel(&self) -> bool {
        self.phase == EventPhase::Matches || self.starts.is_none() && !self.is_over()
    }

    /// Whether a sign-up that opened now could keep this tournament from starting on time.
    pub fn needs_the_channel_soon(&self, now: Moment) -> bool {
        let is_to_come = matches!(self.phase, EventPhase::SignUp { .. } | EventPhase::Starting { .. });
        is_to_come && self.plan.format.is_some() && self.starts.is_some_and(|starts| starts <= now + SIGN_UP)
    }

    /// Whether anything of it is still to come or under way.
    pub fn is_live(&self) -> bool {
        !self.is_over() || self.series.is_some() && !self.ends_its_series()
    }

    pub fn is_hosted_by(&self, member: MemberId) -> bool {
        self.host.as_ref().is_some_and(|host| host.id == member)
    }

    pub fn may_host(&self, asker: Asker) -> bool {
        asker.is_moderator || self.is_hosted_by(asker.member)
    }

    pub fn check_not_playing(&self, member: MemberId) -> Result<(), Refusal> {
        if self.is_opening_its_game() && self.players().iter().any(|player| player.id == member) {
            return Err(Refusal::AboutToPlay(self.channel));
        }
        self.entrant(member).map_or(Ok(()), |_| Err(Refusal::InATournament(self.channel)))
    }

    /// When its sign-up next needs a tick.
    pub fn next_due(&self) -> Option<Moment> {
        let EventPhase::SignUp { until, is_reminded } = self.phase else { return None };
        self.this_date.asks_at.or(Some(if is_reminded { until } else { until - REMINDER }))
    }

    /// The games that the event has yet to open, or whose results it awaits.
    pub fn games(&self) -> Vec<Serial> {
        match (self.phase, &self.tournament) {
            (EventPhase::Starting { game, .. } | EventPhase::Game { game, .. }, _) => vec![game],
            (EventPhase::Matches, Some(tournament)) => {
                tournament.fixtures.iter().map(|fixture| fixture.game).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn champion(&self) -> Option<MemberId> {
        let podium = self.tournament.as_ref()?.bracket.podium();
        Some(self.people.get(podium.first()?.first()?.index())?.id)
    }

    /// Whether it has just failed for the last time that a series may.
    pub fn ends_its_series(&self) -> bool {
        self.series.as_ref().is_some_and(|series| series.failures >= FAILURES_THAT_END_A_SERIES)
    }

    /// The date of its series that follows this one, wherever this one has been moved to.
    pub fn next_date(&self, now: Moment) -> Option<Moment> {
        self.series.as_ref()?.next_after(now.max(self.this_date.planned.or(self.starts)?))
    }

    /// For one that is over: the next of its series, with a new sign-up.
    pub fn next_edition(&self, now: Moment) -> Option<Event> {
        let series = self.series.clone().filter(|_| self.is_over() && !self.ends_its_series())?;
        let mut next = Event {
            thread: self.thread,
            may_make_threads: self.may_make_threads,
            title: self.title.clone(),
            edition: self.edition + 1,
            next_serial: self.next_serial,
            ..Event::new(self.id, self.server, self.channel, self.host.clone()?, self.plan.clone(), now)
        };
        next.set_date(self.next_date(now)?, now);
        // So that it is announced under its host's latest name.
        next.this_date.member_check = MemberCheck::Due;

        next.series = Some(series);
        Some(next)
    }

    /// Whether a dated game is being opened. Its players are then fixed, since it may be open before the event hears.
    fn is_opening_its_game(&self) -> bool {
        matches!(self.phase, EventPhase::Starting { .. }) && self.plan.format.is_none()
    }
}
