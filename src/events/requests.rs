//! What members ask of an event.

use super::bracket::Entrant;
use super::{Event, EventPhase, Notice};
use crate::basics::ids::MemberId;
use crate::basics::name::NamedMember;
use crate::basics::time::Moment;
use crate::refusal::Refusal;
use crate::table::Asker;

/// Counts the waiting list too.
const MOST_SIGN_UPS: usize = 100;

/// Carries out members' requests. A refusal leaves the event as it was.
pub struct Requests<'a>(pub(super) &'a mut Event);

impl Requests<'_> {
    /// Joining again changes nothing, since those on the list are asked the day before too.
    pub fn join(&mut self, member: NamedMember, now: Moment) -> Result<(), Refusal> {
        match self.0.phase {
            _ if self.0.position_of(member.id).is_some() => return Ok(()),
            _ if self.0.this_date.removed.contains(&member.id) => return Err(Refusal::RemovedByHost),
            EventPhase::SignUp { .. } if self.0.people.len() >= MOST_SIGN_UPS => {
                return Err(Refusal::SignUpFull);
            }
            EventPhase::SignUp { .. } => {
                self.0.this_date.declined.remove(&member.id);
                self.0.people.push(member);
            }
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
            (EventPhase::SignUp { .. }, _) => self.decline(member)?,
            (EventPhase::Starting { .. }, _) => self.0.progress().unseat(member),
            (EventPhase::Matches, Some(tournament)) => tournament.bracket.withdraw(Entrant(position as u8)),
            _ => return Err(Refusal::SignUpClosed),
        }
        Ok(())
    }

    /// Says that they cannot come, whether or not they had joined.
    pub fn decline(&mut self, member: MemberId) -> Result<(), Refusal> {
        if !self.0.is_signing_up() {
            return Err(Refusal::SignUpClosed);
        }
        // Only a regular would be asked again.
        if self.0.series.as_ref().is_some_and(|series| series.regulars.all().contains(&member)) {
            self.0.this_date.declined.insert(member);
        }
        self.0.progress().unseat(member);
        Ok(())
    }

    /// Whether to ask this member the day before each date of the series.
    pub fn set_asking(&mut self, member: MemberId, may_be_asked: bool) -> Result<(), Refusal> {
        self.0.series.as_mut().ok_or(Refusal::EventOver)?.regulars.set_asking(member, may_be_asked);
        Ok(())
    }

    pub fn check_offered(&self, member: MemberId) -> Result<(), Refusal> {
        let is_open = self.0.this_date.offered == Some(member) && self.0.can_change_host();
        if is_open { Ok(()) } else { Err(Refusal::NotOffered) }
    }

    /// Answers the offer to take over as host.
    pub fn answer_offer(&mut self, member: NamedMember, accepts: bool) -> Result<(), Refusal> {
        self.check_offered(member.id)?;
        self.0.this_date.offered = None;
        let host = self.0.host.as_ref().map(|host| host.id);
        if accepts {
            self.0.host = Some(member.clone());
            self.0.this_date.has_host_left = false;
        }
        self.0.progress().notify(Notice::OfferAnswered { by: Some(member), accepts, host });
        Ok(())
    }

    /// What they host is cancelled.
    pub fn forget(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.0.check_not_playing(member)?;
        if let Ok(own) = self.0.host_requests(Asker { member, is_moderator: false }, None) {
            // It fails only for one that is over already.
            own.cancel().ok();
            self.0.host = None;
        }
        self.0.progress().unseat(member);
        self.0.this_date.forget(member);
        self.0.series.iter_mut().for_each(|series| series.regulars.forget(member));
        self.0.notices.retain_mut(|(_, notice)| notice.forget(member));
        Ok(())
    }
}
