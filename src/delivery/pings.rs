//! Whom one game notifies, and when: as it starts or resumes, and halfway to a forfeit.

use thin_vec::ThinVec;

use super::routes::MessageRef;
use crate::basics::ids::{MemberId, MessageId};
use crate::basics::time::Moment;
use crate::games::{Decision, Seat};
use crate::table::Table;
use crate::table::clock::{Awaited, Clock};
use crate::table::lobby::Invitation;
use crate::table::timing::Timing;

/// The most reminders that one member gets in one game.
const MOST_REMINDERS: usize = 2;

/// One decision that is asked of one seat.
pub type PingedTurn = (Seat, Decision);

/// Whom one game must not notify, and every reminder that has fallen due in it. It is stored with the room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pings {
    /// The seated members who want no reminders.
    pub muted: ThinVec<MemberId>,
    /// A page that pings, and the seat whose click led to it, which is not pinged. Boxed, since most games have none.
    pub starter: Option<Box<(usize, Seat)>>,
    /// Those who are seated at the start may not be watching: their game is in a thread, or they have waited long for
    /// their challenge to be accepted. A mention also adds them to a thread, with no system line.
    pub calls_players_in: bool,
    pub reminders: ThinVec<Reminder>,
}

/// One message serves all who are late together. It is stored before it is sent, so that a copy whose
/// reply was lost can still be found and deleted.
#[derive(Clone, Debug, PartialEq)]
pub struct Reminder {
    pub turns: Vec<PingedTurn>,
    pub state: ReminderState,
}

/// Whether a reminder is still to be sent, is in the channel, or needs nothing more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReminderState {
    Unsent,
    Shown(MessageRef, Waiting),
    Gone,
}

/// What a reminder's words depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waiting {
    pub players: usize,
    pub since: Option<Moment>,
}

impl Reminder {
    fn clocks<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a Clock> {
        let is_own = |clock: &&Clock| {
            self.turns.iter().any(|&(seat, decision)| clock.awaited == Awaited::Move(seat, decision))
        };
        table.clocks().running.iter().filter(is_own)
    }

    /// Those who have yet to move.
    pub fn seats(&self, table: &Table) -> Vec<Seat> {
        self.clocks(table).filter_map(|clock| clock.awaited.seat()).collect()
    }

    pub fn waiting(&self, table: &Table) -> Waiting {
        Waiting {
            players: self.clocks(table).count(),
            since: self.clocks(table).find_map(|clock| clock.started),
        }
    }

    pub fn message(&self) -> Option<MessageRef> {
        if let ReminderState::Shown(at, _) = self.state { Some(at) } else { None }
    }
}

impl Pings {
    pub fn allow(&mut self, member: MemberId, wants_pings: bool) {
        self.muted.retain(|muted| *muted != member);
        if !wants_pings {
            self.muted.push(member);
        }
    }

    /// Whom a page notifies when it is first posted.
    pub fn for_page(&self, table: &Table, page: usize) -> Vec<MemberId> {
        let has_waited = |member: &MemberId| {
            table.seats().of(*member).map(|seat| (page, seat)) != self.starter.as_deref().copied()
                && !self.muted.contains(member)
        };
        match (table.invitation(), page) {
            (Some(Invitation::Challenge { opponent, pings: true }), 0) => {
                opponent.member().into_iter().collect()
            }
            (Some(Invitation::Challenge { .. }), 0) => Vec::new(),
            (Some(Invitation::Match { .. }), 0) => table.seats().members().collect(),
            (_, 0) => {
                let seated = table.seats().members().filter(|_| self.calls_players_in);
                seated.chain(table.phase().kept_seats().filter(|it| it.pings).map(|it| it.member)).collect()
            }
            (Some(Invitation::Challenge { .. }), 1) => {
                table.seats().members().filter(|it| self.calls_players_in && has_waited(it)).collect()
            }
            (Some(Invitation::OpenSeat | Invitation::Lobby { .. } | Invitation::Match { .. }), 1) => {
                table.seats().members().filter(has_waited).collect()
            }
            _ if table.hosting().resumed_page() == Some(page) => table
                .seats()
                .members()
                .filter(|member| has_waited(member) && table.hosting().card_mark(*member).is_some())
                .collect(),
            _ => table.hosting().benched_on(page).into_iter().collect(),
        }
    }

    pub fn add_due_reminder(&mut self, table: &Table, timing: Timing) {
        let due = self.planned(table, timing).filter(|(_, due)| *due <= timing.now);
        let turns: Vec<PingedTurn> = due.map(|(turn, _)| turn).collect();
        if !turns.is_empty() {
            self.reminders.push(Reminder { turns, state: ReminderState::Unsent });
        }
    }

    pub fn next_due(&self, table: &Table, timing: Timing) -> Option<Moment> {
        self.planned(table, timing).map(|(_, due)| due).min()
    }

    fn planned(&self, table: &Table, timing: Timing) -> impl Iterator<Item = (PingedTurn, Moment)> {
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
        self.reminders.iter().filter_map(Reminder::message)
    }

    pub fn is_reminder(&self, message: Option<MessageId>) -> bool {
        message.is_some() && self.messages().any(|at| at.message == message)
    }

    pub fn are_all_gone(&self) -> bool {
        self.reminders.iter().all(|reminder| reminder.state == ReminderState::Gone)
    }

    pub fn note(&mut self, index: usize, state: ReminderState) {
        if let Some(reminder) = self.reminders.get_mut(index) {
            reminder.state = state;
        }
    }
}
