//! How an event moves on by itself: with time, and with what its games report.

use std::cmp::Reverse;
use std::time::Duration;

use super::report::{Report, Serial};
use super::tournament::Tournament;
use super::{Closure, Event, Notice, Phase, REMINDER};
use crate::basics::ids::{ChannelId, MemberId};
use crate::basics::time::Moment;

const LATEST_START: Duration = Duration::from_secs(30 * 60);
const LONGEST_WAIT_FOR_THE_CHANNEL: Duration = Duration::from_secs(3 * 60 * 60);
const BETWEEN_NOTES_OF_WAITING: Duration = Duration::from_secs(60);
const FAILURES_THAT_END_A_SERIES: u8 = 3;

impl Event {
    /// Acts on whatever is due. Called early, it does nothing.
    pub fn tick(&mut self, now: Moment) {
        if let Phase::SignUp { until, is_reminded } = self.phase {
            match self.starts {
                Some(_) if now >= until => self.fall_due(until),
                None if now >= until => self.close(Closure::NotStarted),
                _ if !is_reminded && now + REMINDER >= until => {
                    self.phase = Phase::SignUp { until, is_reminded: true };
                    self.notify(Notice::Reminder);
                }
                _ => {}
            }
        }
        match self.phase {
            Phase::Starting { since, .. }
                if now.since(since) > LONGEST_WAIT_FOR_THE_CHANNEL
                    || now.since(self.last_waited.unwrap_or(since)) > LATEST_START =>
            {
                self.close(Closure::Missed);
            }
            Phase::Starting { .. } if self.people.len() < self.plan.fewest_players() => {
                self.close(Closure::TooFew)
            }
            Phase::Matches if self.tournament.as_ref().is_some_and(Tournament::is_unplayable) => {
                self.close(Closure::Unplayable)
            }
            _ => {}
        }
    }

    /// When its sign-up next needs a tick.
    pub fn next_due(&self) -> Option<Moment> {
        let Phase::SignUp { until, is_reminded } = self.phase else { return None };
        Some(if is_reminded { until } else { until - REMINDER })
    }

    /// Those that it waits to hear from, or has yet to open.
    pub fn games(&self) -> Vec<Serial> {
        match (self.phase, &self.tournament) {
            (Phase::Starting { game, .. } | Phase::Game { game, .. }, _) => vec![game],
            (Phase::Matches, Some(tournament)) => {
                tournament.fixtures.iter().map(|fixture| fixture.game).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn champion(&self) -> Option<MemberId> {
        let podium = self.tournament.as_ref()?.bracket.podium();
        Some(self.people.get(podium.first()?.first()?.index())?.id)
    }

    pub fn note_channel_busy(&mut self, now: Moment) {
        if self.last_waited.is_none_or(|last| now.since(last) >= BETWEEN_NOTES_OF_WAITING) {
            self.last_waited = Some(now);
        }
        if let Phase::Starting { since, game, is_waiting: false } = self.phase {
            self.phase = Phase::Starting { since, game, is_waiting: true };
            self.notify(Notice::Waiting);
        }
    }

    /// Seeds by rating, and equals in the order in which they joined.
    pub fn begin_tournament(&mut self, rating_of: impl Fn(MemberId) -> i64) {
        let (Phase::Starting { .. }, Some(format)) = (self.phase, self.plan.format) else { return };
        self.close_sign_up();
        self.people.sort_by_key(|person| Reverse(rating_of(person.id)));
        self.tournament = Some(Tournament::new(format, self.people.len() as u8, &mut self.next_serial));
        self.phase = Phase::Matches;
    }

    /// A game of its own has been opened in `channel` and, with a report, has ended. Told again, it does nothing.
    pub fn note_game(&mut self, serial: Serial, channel: ChannelId, report: Option<Report>) {
        if !self.games().contains(&serial) {
            return;
        }
        if let Phase::Starting { game, .. } = self.phase {
            self.close_sign_up();
            self.phase = Phase::Game { game, channel };
        }
        match (&mut self.tournament, report) {
            (None, _) if report.is_some() || self.series.is_none() => self.close(Closure::Begun(channel)),
            (Some(tournament), Some(report)) => {
                tournament.record(serial, report, &mut self.next_serial);
                if tournament.bracket.is_over() {
                    self.close(Closure::Decided);
                }
            }
            _ => {}
        }
    }

    pub fn abandon(&mut self) {
        self.series = None;
        self.notices.clear();
        match self.phase {
            Phase::Game { channel, .. } => self.close(Closure::Begun(channel)),
            Phase::Over(_) => {}
            _ => self.close(Closure::Abandoned),
        }
    }

    /// That ends its series. Play that has begun goes on.
    pub fn note_announcement_deleted(&mut self) {
        self.series = None;
        if matches!(self.phase, Phase::SignUp { .. } | Phase::Starting { .. } | Phase::Game { .. }) {
            self.abandon();
        }
    }

    /// Whether it has just failed for the last time that a series may.
    pub fn ends_its_series(&self) -> bool {
        self.series.as_ref().is_some_and(|series| series.failures >= FAILURES_THAT_END_A_SERIES)
    }

    /// For one that is over: the next of its series, with a new sign-up.
    pub fn next_edition(&self, now: Moment) -> Option<Event> {
        let series = self.series.clone().filter(|_| self.is_over() && !self.ends_its_series())?;
        let mut next = Event {
            may_make_threads: self.may_make_threads,
            edition: self.edition + 1,
            next_serial: self.next_serial,
            ..Event::new(self.id, self.server, self.channel, self.host.clone()?, self.plan.clone(), now)
        };
        next.set_date(series.next_after(now.max(self.starts?))?, now);
        next.series = Some(series);
        Some(next)
    }

    pub(super) fn fall_due(&mut self, since: Moment) {
        self.notices.retain(|(_, notice)| *notice != Notice::Reminder);
        self.phase = Phase::Starting { since, game: self.next_serial.take(), is_waiting: false };
    }

    fn close_sign_up(&mut self) {
        self.people.truncate(self.plan.size.into());
        self.notices.clear();
        // Without a date, its players have only just joined, and their matches ping them.
        if self.starts.is_some() {
            self.notify(Notice::Begun);
        }
    }

    pub(super) fn close(&mut self, closure: Closure) {
        let is_failure = matches!(closure, Closure::TooFew | Closure::Missed | Closure::Unplayable);
        if let Some(series) = &mut self.series {
            series.failures = if is_failure { series.failures + 1 } else { 0 };
        }
        // Otherwise the announcement says enough.
        let is_news = match closure {
            Closure::Begun(_) | Closure::Abandoned | Closure::NotStarted => false,
            Closure::Cancelled => {
                self.phase == Phase::Matches || self.starts.is_some() && self.people.len() > 1
            }
            _ => true,
        };
        self.notices.retain(|(_, notice)| *notice == Notice::Begun && matches!(closure, Closure::Begun(_)));
        self.phase = Phase::Over(closure);
        if is_news {
            self.notify(Notice::Closed);
        }
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices.push((self.next_serial.take(), notice));
    }
}
