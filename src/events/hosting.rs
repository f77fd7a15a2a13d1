//! What an event's host, or a moderator, can do to it.

use super::{Event, EventClosure, EventPhase, Notice, REMINDER};
use crate::basics::ids::MemberId;
use crate::basics::name::NamedMember;
use crate::basics::time::Moment;
use crate::refusal::Refusal;

pub const MOST_MOVES: u8 = 3;

/// A change that is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostChange {
    Move(Moment),
    Skip,
    Remove(MemberId),
    /// Only an offer, until that member accepts.
    HandOver(MemberId),
}

/// Acts for one member who may host. A refusal leaves the event as it was.
pub struct HostRequests<'a> {
    pub(super) event: &'a mut Event,
    pub(super) by: NamedMember,
}

impl HostRequests<'_> {
    pub fn start(self, now: Moment) -> Result<(), Refusal> {
        let event = self.event;
        match event.phase {
            EventPhase::SignUp { .. } if event.people.len() < event.plan.fewest_players() => {
                return Err(Refusal::TooFewEntrants);
            }
            EventPhase::SignUp { .. } if event.starts.is_none() => event.progress().fall_due(now),
            _ => return Err(Refusal::SignUpClosed),
        }
        Ok(())
    }

    /// It ends the series too. A single game that has begun plays on.
    pub fn cancel(self) -> Result<(), Refusal> {
        let event = self.event;
        let had_a_series = event.series.take().is_some();
        match event.phase {
            EventPhase::Over(_) if !had_a_series => return Err(Refusal::EventOver),
            EventPhase::Over(_) => {}
            EventPhase::Game { channel, .. } => event.progress().close(EventClosure::Begun(channel)),
            _ => event.progress().close(EventClosure::Cancelled),
        }
        event.progress().notify(Notice::Cancelled { by: Some(self.by), ends_series: had_a_series });
        Ok(())
    }

    pub fn change(self, change: HostChange, now: Moment) -> Result<(), Refusal> {
        match change {
            HostChange::HandOver(member) if self.event.can_change_host() => self.offer(member),
            _ if !self.event.is_signing_up() => Err(Refusal::SignUpClosed),
            HostChange::Move(to) => self.move_to(to, now),
            HostChange::Skip => self.skip(),
            HostChange::Remove(member) => self.remove(member),
            HostChange::HandOver(_) => Err(Refusal::SignUpClosed),
        }
    }

    pub fn check_may_move(&self) -> Result<Moment, Refusal> {
        let starts = self.event.starts.filter(|_| self.event.is_signing_up()).ok_or(Refusal::SignUpClosed)?;
        if self.event.this_date.moves < MOST_MOVES { Ok(starts) } else { Err(Refusal::MovedEnough) }
    }

    fn move_to(self, to: Moment, now: Moment) -> Result<(), Refusal> {
        if self.event.starts == Some(to) {
            return Err(Refusal::AlreadyAtThatTime);
        }
        let from = self.check_may_move()?;
        let event = self.event;
        if to <= now {
            return Err(Refusal::BadTime(crate::when::BadTime::Past));
        }
        if let Some(next) = event.next_date(now).filter(|next| to >= *next) {
            return Err(Refusal::PastNextDate(next));
        }
        event.set_date(to, now);
        event.this_date.planned.get_or_insert(from);
        event.this_date.moves += 1;
        // They could not come at the old time.
        event.this_date.declined.clear();
        // The move pings only the list, so regulars who are not on it are asked even at short notice.
        let regulars = event.series.iter().flat_map(|series| series.regulars.all());
        if regulars.into_iter().any(|member| event.position_of(member).is_none()) && to > now + REMINDER {
            event.this_date.asks_at.get_or_insert(now);
        }

        event.notices.retain(|(_, notice)| {
            !matches!(notice, Notice::Reminder | Notice::DayBefore | Notice::Moved { .. })
        });
        event.progress().notify(Notice::Moved { by: Some(self.by) });
        Ok(())
    }

    fn skip(self) -> Result<(), Refusal> {
        self.event.series.as_ref().ok_or(Refusal::Stale)?;
        self.event.progress().close(EventClosure::Skipped);
        self.event.progress().notify(Notice::Skipped { by: Some(self.by) });
        Ok(())
    }

    fn remove(self, member: MemberId) -> Result<(), Refusal> {
        self.check_is_a_guest(member)?;
        self.event.this_date.removed.insert(member);
        self.event.progress().notify(Notice::Removed { member, by: Some(self.by) });
        self.event.progress().unseat(member);
        Ok(())
    }

    fn offer(self, member: MemberId) -> Result<(), Refusal> {
        self.check_is_a_guest(member)?;
        if self.event.this_date.offered.replace(member) == Some(member) {
            return Err(Refusal::AlreadyOffered);
        }
        self.event.notices.retain(|(_, notice)| !matches!(notice, Notice::Offered { .. }));
        self.event.progress().notify(Notice::Offered { member, by: Some(self.by) });
        Ok(())
    }

    fn check_is_a_guest(&self, member: MemberId) -> Result<(), Refusal> {
        self.event.guests().find(|guest| guest.id == member).map(drop).ok_or(Refusal::NoLongerListed)
    }
}
