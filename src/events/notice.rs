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
}

impl Notice {
    pub fn audience(&self, event: &Event) -> Vec<MemberId> {
        let ids = |people: &[NamedMember]| people.iter().map(|person| person.id).collect::<Vec<_>>();
        match self {
            Notice::Promoted(member) => vec![*member],
            Notice::Unseated(members) => members.clone(),
            Notice::Reminder | Notice::Waiting | Notice::Begun => ids(event.players()),
            Notice::Closed
                if event.phase == EventPhase::Over(EventClosure::Decided) && event.champion().is_some() =>
            {
                let podium = event.tournament.iter().flat_map(|it| it.bracket.podium().concat());
                podium.map(|player| event.people[player.index()].id).collect()
            }
            Notice::Closed | Notice::Cancelled { .. } | Notice::AnnouncementDeleted { .. } => {
                let host =
                    event.host.iter().map(|host| host.id).filter(|id| event.position_of(*id).is_none());
                ids(&event.people).into_iter().chain(host).collect()
            }
        }
    }

    /// Those whose ids it holds.
    pub(super) fn members(&self) -> Vec<MemberId> {
        match self {
            Notice::Promoted(member) => vec![*member],
            Notice::Unseated(members) => members.clone(),
            Notice::Cancelled { by, .. } => by.iter().map(|by| by.id).collect(),
            _ => Vec::new(),
        }
    }

    /// Returns whether it is still worth sending.
    pub(super) fn forget(&mut self, member: MemberId) -> bool {
        match self {
            Notice::Promoted(promoted) => return *promoted != member,
            Notice::Unseated(members) => {
                members.retain(|other| *other != member);
                return !members.is_empty();
            }
            Notice::Cancelled { by, .. } => drop(by.take_if(|by| by.id == member)),
            _ => {}
        }
        true
    }
}
