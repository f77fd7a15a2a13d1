//! What members ask of an event.

use super::bracket::Entrant;
use super::{Event, EventClosure, EventPhase, Notice};
use crate::basics::ids::MemberId;
use crate::basics::name::{Name, NamedMember};
use crate::basics::time::Moment;
use crate::refusal::Refusal;
use crate::table::Asker;

/// Counts the waiting list too.
const MOST_SIGN_UPS: usize = 100;

/// Carries out members' requests. A refusal leaves the event as it was.
pub struct Requests<'a>(pub(super) &'a mut Event);

impl Requests<'_> {
    pub fn join(&mut self, member: NamedMember, now: Moment) -> Result<(), Refusal> {
        match self.0.phase {
            _ if self.0.position_of(member.id).is_some() => return Err(Refusal::AlreadySignedUp),
            EventPhase::SignUp { .. } if self.0.people.len() >= MOST_SIGN_UPS => {
                return Err(Refusal::SignUpFull);
            }
            EventPhase::SignUp { .. } => self.0.people.push(member),
            _ => return Err(Refusal::SignUpClosed),
        }
        if self.0.starts.is_none() && self.0.people.len() == usize::from(self.0.plan.size) {
            self.0.progress().fall_due(now);
        }
        Ok(())
    }

    /// From a running tournament, it is a withdrawal.
    pub fn leave(&mut self, member: MemberId) -> Result<(), Refusal> {
        let position = self.0.position_of(member).ok_or(Refusal::NotSignedUp)?;
        if self.0.is_opening_its_game() {
            return Err(Refusal::SignUpClosed);
        }
        match (self.0.phase, &mut self.0.tournament) {
            (EventPhase::SignUp { .. } | EventPhase::Starting { .. }, _) => self.remove(position),
            (EventPhase::Matches, Some(tournament)) => tournament.bracket.withdraw(Entrant(position as u8)),
            _ => return Err(Refusal::SignUpClosed),
        }
        Ok(())
    }

    pub fn start(&mut self, asker: Asker, now: Moment) -> Result<(), Refusal> {
        self.0.check_host(asker)?;
        match self.0.phase {
            EventPhase::SignUp { .. } if self.0.people.len() < self.0.plan.fewest_players() => {
                return Err(Refusal::TooFewEntrants);
            }
            EventPhase::SignUp { .. } if self.0.starts.is_none() => self.0.progress().fall_due(now),
            _ => return Err(Refusal::SignUpClosed),
        }
        Ok(())
    }

    /// It ends the series too. A single game that has begun plays on.
    pub fn cancel(&mut self, asker: Asker, name: Option<Name>) -> Result<(), Refusal> {
        self.0.check_host(asker)?;
        let had_a_series = self.0.series.take().is_some();
        match self.0.phase {
            EventPhase::Over(_) if !had_a_series => return Err(Refusal::EventOver),
            EventPhase::Over(_) => {}
            EventPhase::Game { channel, .. } => self.0.progress().close(EventClosure::Begun(channel)),
            _ => self.0.progress().close(EventClosure::Cancelled),
        }
        let by = Some(NamedMember { id: asker.member, name });
        self.0.progress().notify(Notice::Cancelled { by, ends_series: had_a_series });
        Ok(())
    }

    /// What they host is cancelled.
    pub fn forget(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.0.check_not_playing(member)?;
        if self.cancel(Asker { member, is_moderator: false }, None).is_ok() || self.0.is_over() {
            self.0.host.take_if(|host| host.id == member);
        }
        if let Some(position) = self.0.position_of(member) {
            self.remove(position);
        }
        self.0.notices.retain_mut(|(_, notice)| notice.forget(member));
        Ok(())
    }

    fn remove(&mut self, position: usize) {
        let left = self.0.people.remove(position);
        let size = usize::from(self.0.plan.size);
        self.0.notices.retain(|(_, notice)| *notice != Notice::Promoted(left.id));
        if let Some(next) = self.0.people.get(size - 1).filter(|_| position < size && !self.0.is_over()) {
            let promoted = Notice::Promoted(next.id);
            self.0.progress().notify(promoted);
        }
    }
}
