//! How an event moves on by itself: with time, and with what its games report.

use std::cmp::Reverse;
use std::time::Duration;

use super::report::{Report, Serial};
use super::tournament::Tournament;
use super::{Event, EventClosure, EventPhase, MemberCheck, Notice, REMINDER};
use crate::basics::ids::{ChannelId, MemberId};
use crate::basics::name::Name;
use crate::basics::time::Moment;

const LATEST_START: Duration = Duration::from_secs(30 * 60);
const LONGEST_WAIT_FOR_THE_CHANNEL: Duration = Duration::from_secs(3 * 60 * 60);
const BETWEEN_ASKINGS: Duration = Duration::from_secs(60 * 60);
const BETWEEN_NOTES_OF_WAITING: Duration = Duration::from_secs(60);

/// Takes an event from one phase to the next.
pub struct Progress<'a>(pub(super) &'a mut Event);

impl Progress<'_> {
    /// Acts on whatever is due. Called early, it does nothing.
    pub fn tick(&mut self, now: Moment) {
        if let EventPhase::SignUp { until, is_reminded } = self.0.phase {
            match self.0.starts {
                Some(_) if now >= until => self.fall_due(until),
                None if now >= until => self.close(EventClosure::NotStarted),
                _ if !is_reminded && now + REMINDER >= until => {
                    self.0.phase = EventPhase::SignUp { until, is_reminded: true };
                    self.0.this_date.asks_at = None;
                    self.0.notices.retain(|(_, notice)| *notice != Notice::DayBefore);
                    self.0.this_date.member_check = MemberCheck::Due;
                    self.notify(Notice::Reminder);
                }
                _ if self.0.this_date.asks_at.take_if(|at| now >= *at).is_some() => {
                    self.0.this_date.member_check = MemberCheck::Due;
                    self.notify(Notice::DayBefore);
                }
                _ => {}
            }
        }
        match self.0.phase {
            EventPhase::Starting { since, .. }
                if now.since(since) > LONGEST_WAIT_FOR_THE_CHANNEL
                    || now.since(self.0.last_waited.unwrap_or(since)) > LATEST_START =>
            {
                self.close(EventClosure::Missed);
            }
            EventPhase::Starting { .. } if self.0.people.len() < self.0.plan.fewest_players() => {
                self.close(EventClosure::TooFew)
            }
            EventPhase::Matches if self.0.tournament.as_ref().is_some_and(Tournament::is_unplayable) => {
                self.close(EventClosure::Unplayable)
            }
            _ => {}
        }
    }

    /// Takes Discord's word on some of those who are listed: their name now, or none if they have left the server.
    pub fn note_members(&mut self, found: &[(MemberId, Option<Name>)]) {
        if self.0.this_date.member_check != MemberCheck::Due {
            return;
        }
        let is_early = matches!(self.0.phase, EventPhase::SignUp { is_reminded: false, .. });
        self.0.this_date.member_check = if is_early { MemberCheck::Later } else { MemberCheck::Done };
        // From the back, so that nobody who has left is given a seat on the way.
        for (member, name) in found.iter().rev() {
            if self.0.is_hosted_by(*member) {
                self.0.this_date.has_host_left = name.is_none();
            }
            let listed = self.0.people.iter_mut().chain(&mut self.0.host);
            match name {
                Some(_) => listed.filter(|it| it.id == *member).for_each(|it| it.name.clone_from(name)),
                None => {
                    self.unseat(*member);
                    self.0.series.iter_mut().for_each(|series| series.regulars.forget(*member));
                }
            }
        }
    }

    /// Takes a member off the list. Their seat goes to the first who waits.
    pub(super) fn unseat(&mut self, member: MemberId) {
        let Some(position) = self.0.position_of(member) else { return };
        let size = usize::from(self.0.plan.size);
        self.0.people.remove(position);
        self.0.this_date.offered.take_if(|offered| *offered == member);
        self.0.notices.retain(|(_, notice)| match notice {
            Notice::Promoted(other) | Notice::Offered { member: other, .. } => *other != member,
            _ => true,
        });
        if let Some(next) = self.0.people.get(size - 1).filter(|_| position < size && !self.0.is_over()) {
            self.notify(Notice::Promoted(next.id));
        }
    }

    /// Discord has taken a notice, or it has been given up. If it refused to ask who is coming, that is tried again later.
    pub fn note_notice_sent(&mut self, serial: Serial, is_refused: bool, now: Moment) {
        let Some(index) = self.0.notices.iter().position(|(other, _)| *other == serial) else { return };
        let is_to_repeat = self.0.notices.remove(index).1 == Notice::DayBefore && is_refused;
        self.0.this_date.is_stuck = is_refused;
        let again = now + BETWEEN_ASKINGS;
        if is_to_repeat && self.0.starts.is_some_and(|starts| again + REMINDER < starts) {
            self.0.this_date.asks_at = Some(again);
        }
    }

    pub fn note_channel_busy(&mut self, now: Moment) {
        if self.0.last_waited.is_none_or(|last| now.since(last) >= BETWEEN_NOTES_OF_WAITING) {
            self.0.last_waited = Some(now);
        }
        if let EventPhase::Starting { since, game, is_waiting: false } = self.0.phase {
            self.0.phase = EventPhase::Starting { since, game, is_waiting: true };
            self.notify(Notice::Waiting);
        }
    }

    /// Seeds by rating, and equals in the order in which they joined.
    pub fn begin_tournament(&mut self, rating_of: impl Fn(MemberId) -> i64) {
        let (EventPhase::Starting { .. }, Some(format)) = (self.0.phase, self.0.plan.format) else { return };
        self.close_sign_up();
        self.0.people.sort_by_key(|person| Reverse(rating_of(person.id)));
        self.0.tournament = Some(Tournament::new(format, self.0.people.len() as u8, &mut self.0.next_serial));
        self.0.phase = EventPhase::Matches;
    }

    /// A game of its own has been opened in `channel` and, with a report, has ended. Told again, it does nothing.
    pub fn note_game(&mut self, serial: Serial, channel: ChannelId, report: Option<Report>) {
        if !self.0.games().contains(&serial) {
            return;
        }
        if let EventPhase::Starting { game, .. } = self.0.phase {
            self.close_sign_up();
            self.0.phase = EventPhase::Game { game, channel };
        }
        let is_untold = self.0.notices.iter().any(|(_, notice)| *notice == Notice::Begun);
        match (&mut self.0.tournament, report) {
            (None, Some(Report::Halted)) if is_untold => self.close(EventClosure::Unseen),
            (None, Some(_)) => self.close(EventClosure::Begun(channel)),
            (None, None) if self.0.series.is_none() && !is_untold => self.close(EventClosure::Begun(channel)),
            (Some(tournament), Some(report)) => {
                tournament.record(serial, report, &mut self.0.next_serial);
                if tournament.bracket.is_over() {
                    self.close(EventClosure::Decided);
                }
            }
            _ => {}
        }
    }

    pub fn abandon(&mut self) {
        self.0.series = None;
        self.0.notices.clear();
        match self.0.phase {
            EventPhase::Game { channel, .. } => self.close(EventClosure::Begun(channel)),
            EventPhase::Over(_) => {}
            _ => self.close(EventClosure::Abandoned),
        }
    }

    /// Deleting the announcement ends the event's series, and any sign-up. Play that has begun goes on.
    pub fn note_announcement_deleted(&mut self) {
        let ends_series = self.0.series.take().is_some();
        let is_to_come = matches!(self.0.phase, EventPhase::SignUp { .. } | EventPhase::Starting { .. });
        if is_to_come || matches!(self.0.phase, EventPhase::Game { .. }) {
            self.abandon();
        }
        // With nobody but its host on the list, there is nobody to tell.
        if is_to_come && self.0.guests().next().is_some() {
            self.notify(Notice::AnnouncementDeleted { ends_series });
        }
    }

    pub(super) fn fall_due(&mut self, since: Moment) {
        self.0.notices.retain(|(_, notice)| !matches!(notice, Notice::Reminder | Notice::DayBefore));
        let Event { starts, series, people, this_date, .. } = &mut *self.0;
        if starts.is_some() && this_date.member_check == MemberCheck::Later {
            this_date.member_check = MemberCheck::Due;
        }
        // A date that could not be announced says nothing of who comes.
        if let Some(series) = series.as_mut().filter(|_| !this_date.is_stuck) {
            series.regulars.note_date(people.iter().map(|person| person.id).collect());
        }

        self.0.phase = EventPhase::Starting { since, game: self.0.next_serial.take(), is_waiting: false };
    }

    fn close_sign_up(&mut self) {
        let seated = self.0.players().len();
        let waiting: Vec<MemberId> = self.0.people.drain(seated..).map(|person| person.id).collect();
        self.0.notices.clear();
        self.0.this_date.offered = None;
        // Without a date, its players have only just joined, and their matches ping them.
        if self.0.starts.is_some() {
            self.notify(Notice::Begun);
        }
        if !waiting.is_empty() {
            self.notify(Notice::Unseated(waiting));
        }
    }

    pub(super) fn close(&mut self, closure: EventClosure) {
        let is_failure =
            matches!(closure, EventClosure::TooFew | EventClosure::Missed | EventClosure::Unplayable);
        let counts =
            !matches!(closure, EventClosure::Skipped | EventClosure::Unseen) && !self.0.this_date.is_stuck;
        if let Some(series) = self.0.series.as_mut().filter(|_| counts) {
            series.failures = if is_failure { series.failures + 1 } else { 0 };
        }
        let has_begun = matches!(closure, EventClosure::Begun(_));
        self.0
            .notices
            .retain(|(_, notice)| has_begun && matches!(notice, Notice::Begun | Notice::Unseated(_)));
        self.0.phase = EventPhase::Over(closure);
        // The other closures have notices of their own.
        if is_failure
            || matches!(closure, EventClosure::Decided | EventClosure::NotStarted | EventClosure::Unseen)
        {
            self.notify(Notice::Closed);
        }
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.0.notices.push((self.0.next_serial.take(), notice));
    }
}
