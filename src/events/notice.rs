//! The messages that an event owes its channel, besides its announcement, and whom each one pings.

use serde::{Deserialize, Serialize};

use super::{Event, EventClosure, EventPhase};
use crate::basics::ids::MemberId;
use crate::basics::name::NamedMember;

/// One such message. In each, `by` is who did it, or `None` once they have been forgotten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// This member has come off the waiting list.
    Promoted(MemberId),
    /// Asks who is coming.
    DayBefore,
    Reminder,
    Waiting,
    Begun,
    /// These members were still on the waiting list at the start.
    Unseated(Vec<MemberId>),
    /// It was decided, or it lapsed. The event's phase says which.
    Closed,
    Cancelled {
        by: Option<NamedMember>,
        ends_series: bool,
    },
    AnnouncementDeleted {
        ends_series: bool,
    },
    Moved {
        by: Option<NamedMember>,
    },
    Skipped {
        by: Option<NamedMember>,
    },
    Removed {
        member: MemberId,
        by: Option<NamedMember>,
    },
    /// This member is asked to take over as host.
    Offered {
        member: MemberId,
        by: Option<NamedMember>,
    },
    /// `host` is who hosted until then.
    OfferAnswered {
        by: Option<NamedMember>,
        accepts: bool,
        host: Option<MemberId>,
    },
}

impl Notice {
    pub fn audience(&self, event: &Event) -> Vec<MemberId> {
        let ids = |people: &[NamedMember]| people.iter().map(|person| person.id).collect::<Vec<_>>();
        let host = event.host_sitting_out().filter(|_| !event.this_date.has_host_left).map(|host| host.id);
        match self {
            Notice::Promoted(member) | Notice::Removed { member, .. } | Notice::Offered { member, .. } => {
                vec![*member]
            }
            Notice::Unseated(members) => members.clone(),
            Notice::OfferAnswered { host, .. } => host.iter().copied().collect(),
            Notice::DayBefore => asked(event),
            Notice::Reminder | Notice::Waiting | Notice::Begun => {
                ids(event.players()).into_iter().chain(host).collect()
            }
            Notice::Closed
                if event.phase == EventPhase::Over(EventClosure::Decided) && event.champion().is_some() =>
            {
                let podium = event.tournament.iter().flat_map(|it| it.bracket.podium().concat());
                podium.map(|player| event.people[player.index()].id).collect()
            }
            Notice::Closed
            | Notice::Cancelled { .. }
            | Notice::AnnouncementDeleted { .. }
            | Notice::Moved { .. }
            | Notice::Skipped { .. } => ids(&event.people).into_iter().chain(host).collect(),
        }
    }

    /// Those whose ids it holds.
    pub(super) fn members(&self) -> Vec<MemberId> {
        let told = match self {
            Notice::Promoted(member) | Notice::Removed { member, .. } | Notice::Offered { member, .. } => {
                vec![*member]
            }
            Notice::Unseated(members) => members.clone(),
            Notice::OfferAnswered { host, .. } => host.iter().copied().collect(),
            _ => Vec::new(),
        };
        told.into_iter().chain(self.by().map(|by| by.id)).collect()
    }

    pub fn by(&self) -> Option<&NamedMember> {
        use Notice::{Cancelled, Moved, OfferAnswered, Offered, Removed, Skipped};
        match self {
            Cancelled { by, .. }
            | Moved { by }
            | Skipped { by }
            | Removed { by, .. }
            | Offered { by, .. }
            | OfferAnswered { by, .. } => by.as_ref(),
            _ => None,
        }
    }

    /// Returns whether it is still worth sending.
    pub(super) fn forget(&mut self, forgotten: MemberId) -> bool {
        use Notice::{Cancelled, Moved, OfferAnswered, Offered, Promoted, Removed, Skipped, Unseated};
        match self {
            Promoted(member)
            | Removed { member, .. }
            | Offered { member, .. }
            | OfferAnswered { host: Some(member), .. }
                if *member == forgotten =>
            {
                return false;
            }
            Unseated(members) => {
                members.retain(|other| *other != forgotten);
                return !members.is_empty();
            }
            Cancelled { by, .. }
            | Moved { by }
            | Skipped { by }
            | Removed { by, .. }
            | Offered { by, .. }
            | OfferAnswered { by, .. } => {
                by.take_if(|by| by.id == forgotten);
            }
            _ => {}
        }
        true
    }
}

/// Those who have joined, and the regulars who have not answered.
fn asked(event: &Event) -> Vec<MemberId> {
    let joined = event.people.iter().map(|person| person.id);
    let Some(regulars) = event.series.as_ref().map(|series| &series.regulars) else {
        return joined.collect();
    };
    let has_answered = |member: &MemberId| {
        event.position_of(*member).is_some()
            || event.this_date.declined.contains(member)
            || event.this_date.removed.contains(member)
    };
    let unanswered = regulars.all().into_iter().filter(|member| !has_answered(member));
    joined.chain(unanswered).filter(|member| regulars.may_be_asked(*member)).collect()
}
