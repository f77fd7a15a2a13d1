//! Whom one game notifies, and when: as it starts, and halfway to a forfeit.

use super::routes::MessageRef;
use crate::games::{Decision, Seat};
use crate::ids::{MemberId, MessageId};
use crate::table::Table;
use crate::table::clock::Awaited;
use crate::table::lobby::Invitation;
use crate::table::timing::Timing;
use crate::time::Moment;

/// For each member, in one game.
const MOST_REMINDERS: usize = 2;

/// One decision that is asked of one seat.
pub type Turn = (Seat, Decision);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pings {
    /// The seated members who want no reminders.
    pub muted: Vec<MemberId>,
    /// Whose click began the game. They know that it has.
    pub starter: Option<Seat>,
    pub reminders: Vec<Reminder>,
}

/// One message serves all who are late together.
#[derive(Clone, Debug, PartialEq)]
pub struct Reminder {
    pub turns: Vec<Turn>,
    /// `None` once it is gone, or if it could not be sent.
    pub at: Option<MessageRef>,
}

impl Pings {
    pub fn allow(&mut self, member: MemberId, wants_pings: bool) {
        self.muted.retain(|muted| *muted != member);
        self.muted.extend((!wants_pings).then_some(member));
    }

    /// Whom a page notifies when it is first posted.
    pub fn for_page(&self, table: &Table, page: usize) -> Vec<MemberId> {
        let has_waited =
            |member: &MemberId| table.seats().of(*member) != self.starter && !self.muted.contains(member);
        match (table.invitation(), page) {
            (Some(Invitation::Challenge { opponent, pings: true }), 0) => {
                opponent.member().into_iter().collect()
            }
            (Some(Invitation::OpenSeat | Invitation::Lobby { .. }), 1) => {
                table.seats().members().filter(has_waited).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn due(&self, table: &Table, timing: Timing) -> Vec<Turn> {
        self.planned(table, timing).filter(|(_, due)| *due <= timing.now).map(|(turn, _)| turn).collect()
    }

    pub fn next_due(&self, table: &Table, timing: Timing) -> Option<Moment> {
        self.planned(table, timing).map(|(_, due)| due).filter(|due| *due > timing.now).min()
    }

    fn planned(&self, table: &Table, timing: Timing) -> impl Iterator<Item = (Turn, Moment)> {
        let is_at_stake =
            table.seats().members().count() >= 2 && table.record().listing().forfeits_missed_turns;
        table.clocks().running.iter().filter(move |_| is_at_stake).filter_map(move |clock| {
            let Awaited::Move(seat, decision) = clock.awaited else { return None };
            let member = table.seats().get(seat.index())?.member()?;
            let earlier =
                || self.reminders.iter().flat_map(|it| &it.turns).filter(|(other, _)| *other == seat);
            let is_owed = !self.muted.contains(&member)
                && earlier().count() < MOST_REMINDERS
                && earlier().all(|(_, reminded)| *reminded != decision);
            is_owed.then_some((seat, decision)).zip(clock.halfway(timing))
        })
    }

    pub fn messages(&self) -> impl Iterator<Item = MessageRef> {
        self.reminders.iter().filter_map(|reminder| reminder.at)
    }

    pub fn is_reminder(&self, message: Option<MessageId>) -> bool {
        message.is_some() && self.messages().any(|at| at.message == message)
    }

    /// A reminder of turns that are all over.
    pub fn spent(&self, table: &Table) -> Option<MessageRef> {
        let is_over = |&(seat, decision): &Turn| table.clocks().decision_of(seat) != Some(decision);
        self.reminders.iter().filter(|it| it.turns.iter().all(is_over)).find_map(|it| it.at)
    }

    pub fn note_gone(&mut self, gone: MessageRef) {
        for reminder in &mut self.reminders {
            reminder.at.take_if(|at| at.is_same_message(gone));
        }
    }
}
