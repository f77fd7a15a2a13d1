//! One channel's state, as plain data: its game, and how much of it Discord has been shown.
//!
//! There is no list of outgoing messages. What remains to be sent is the difference between a
//! table and the marks of what was delivered, so a restart needs no special case.

pub mod jobs;
mod outcome;
pub mod receive;
mod showing;
mod tokens;

use serde::{Deserialize, Serialize};

use super::ask::{Ask, Place};
use crate::games::record::{BadRecord, EarlierGame};
use crate::ids::{GameId, MemberId};
use crate::screens::formatter::{Formatter, Pictures};
use crate::screens::language::Language;
use crate::screens::scene::Setting;
use crate::table::clock::Timing;
use crate::table::{Occasion, Table};
use crate::time::Moment;
use showing::Showing;
use tokens::Tokens;

/// What a room needs from outside in order to act and to draw.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Moment,
    pub timing: Timing,
    /// Whether this process owns the room. Only the owner knows of its outages, and so keeps its clocks.
    pub is_owned: bool,
    pub pictures: &'a Pictures,
    pub earlier: &'a [EarlierGame],
}

impl<'a> Context<'a> {
    fn occasion(self) -> Occasion<'a> {
        Occasion { now: self.now, earlier: self.earlier }
    }

    fn setting(self, place: Place, language: Language) -> Setting<'a> {
        let (formatter, offers_dms) = (Formatter { language, pictures: self.pictures }, !place.is_own_dm());
        Setting { formatter, room: place.channel, offers_dms, now: self.now, timing: self.timing }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub place: Place,
    tokens: Tokens,
    /// Oldest first. Only the last can be live; the others still have messages to deliver.
    showings: Vec<Showing>,
    /// Set by a change that must be stored before it is confirmed. Marks of delivery can wait.
    #[serde(skip)]
    pub has_moved: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    /// Says only where, since serde's own message may quote a secret.
    #[error("its JSON is wrong at column {0}")]
    Json(usize),
    #[error(transparent)]
    Record(#[from] BadRecord),
}

impl Room {
    pub fn read(state: &str) -> Result<Room, Unreadable> {
        let room: Room = serde_json::from_str(state).map_err(|error| Unreadable::Json(error.column()))?;
        room.showings.iter().try_for_each(|showing| showing.table.validate())?;
        Ok(room)
    }

    pub fn is_empty(&self) -> bool {
        self.showings.is_empty()
    }

    pub fn live_table(&self) -> Option<&Table> {
        self.showings.last().map(|showing| &showing.table).filter(|table| !table.is_over())
    }

    #[cfg(test)]
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.showings.iter().map(|showing| &showing.table)
    }

    pub fn undelivered_pages(&self) -> usize {
        self.showings.iter().map(|showing| showing.unposted().len()).sum()
    }

    /// The tables whose results have yet to be stored. The caller must store them with this room.
    pub fn take_finished(&mut self) -> impl Iterator<Item = &mut Table> {
        let finished = self.showings.iter_mut().filter(|it| it.table.has_begun() && it.table.is_over());
        finished.filter_map(|it| (!std::mem::replace(&mut it.is_archived, true)).then_some(&mut it.table))
    }

    pub fn tick(&mut self, context: Context<'_>) {
        if context.is_owned {
            self.change_live_table(|table| table.tick(context.timing, context.occasion()).ok());
        }
    }

    pub fn next_due(&self, context: Context<'_>) -> Option<Moment> {
        let deadline = self.live_table().and_then(|table| table.clocks().next_due(context.timing));
        deadline.into_iter().chain(self.tokens.next_settling(context.now)).min()
    }

    /// The channel is gone, and its games with it.
    pub fn clear(&mut self) {
        self.showings.clear();
    }

    /// Only for a member who is not in the live game.
    pub fn forget(&mut self, member: MemberId) {
        for showing in &mut self.showings {
            showing.table.forget(member);
            showing.guests.retain(|guest| guest.member != member);
        }
        self.tokens.disown(member);
        self.has_moved = true;
    }

    /// Whether a finished game has nothing left to deliver.
    pub fn can_retire(&self) -> bool {
        self.showings.iter().any(Showing::is_done)
    }

    /// Only while no request is in flight: one might yet add a picker that must be withdrawn.
    pub fn retire(&mut self) {
        self.showings.retain(|showing| !showing.is_done());
    }

    pub fn prune_tokens(&mut self, now: Moment) {
        let in_use: Vec<_> =
            self.showings.iter().flat_map(Showing::handles).filter_map(|it| it.token).collect();
        self.tokens.prune(&in_use, self.place, now);
    }

    fn change_live_table<T>(&mut self, change: impl FnOnce(&mut Table) -> T) -> Option<T> {
        let table = &mut self.showings.last_mut().filter(|showing| !showing.table.is_over())?.table;
        let before = table.revision();
        let outcome = change(table);
        self.has_moved |= table.revision() != before;
        Some(outcome)
    }

    fn position(&self, game: GameId) -> Option<usize> {
        self.showings.iter().position(|showing| showing.table.id() == game)
    }

    /// Keeps an interaction's token. Only a player's is tied to them: a stranger's id is not stored.
    fn keep_token(&mut self, ask: &Ask) {
        let is_player = self.showings.iter().any(|showing| showing.table.seat_of(ask.member).is_some());
        self.tokens.add(ask, is_player.then_some(ask.member), ask.place.channel == self.place.channel);
    }
}
