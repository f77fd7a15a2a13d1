//! A table, with marks of how much of it has been delivered and to whom.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::tokens::Handle;
use crate::games::Decision;
use crate::ids::{ChannelId, InteractionId, MemberId};
use crate::screens::language::Language;
use crate::table::Table;

/// How many pickers one player may have open. Beyond that, the one left longest is withdrawn.
const MOST_PICKERS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    pub table: Table,
    /// Of public messages.
    pub language: Language,
    /// How many pages have reached the channel.
    pub posted: usize,
    /// Counts public messages, so that each copy of a page has its own nonce.
    pub messages: u32,
    pub newest: Option<Message>,
    /// The newest page is to be posted again.
    pub wants_repost: bool,
    /// Earlier messages that still show a prompt.
    pub spent: Vec<Message>,
    pub guests: Vec<Guest>,
    pub is_archived: bool,
}

/// A public message, as it was last drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub handle: Handle,
    pub pages: Range<usize>,
    /// `None` when it is not certain what the message shows.
    pub revision: Option<u32>,
    pub has_prompt: bool,
}

/// A player of a game with pickers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub member: MemberId,
    pub language: Language,
    pub dms: Dms,
    /// How many pages there were when they were last sent a picker unasked.
    pub offered: usize,
    pub pickers: Vec<Picker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dms {
    Off,
    On {
        channel: Option<ChannelId>,
        /// How many pages need no longer be sent.
        told: usize,
        /// The click that asked for DMs. It goes into each nonce.
        asked: InteractionId,
    },
    /// They have yet to be told so.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picker {
    pub handle: Handle,
    pub dm: Option<ChannelId>,
    pub face: PickerFace,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PickerFace {
    Buttons(Decision),
    /// It stays until there are more pages than this.
    Receipt {
        pages: usize,
    },
}

impl Showing {
    pub fn new(table: Table, language: Language) -> Showing {
        Showing {
            table,
            language,
            posted: 0,
            messages: 0,
            newest: None,
            wants_repost: false,
            spent: Vec::new(),
            guests: Vec::new(),
            is_archived: false,
        }
    }

    pub fn unposted(&self) -> Range<usize> {
        let pages = self.table.page_count();
        self.posted.min(pages.saturating_sub(usize::from(self.wants_repost)))..pages
    }

    /// The newest message, if the game has moved on from what it shows and no new page will follow.
    pub fn outdated(&self) -> Option<&Message> {
        let is_outdated =
            |message: &&Message| message.has_prompt && message.revision != Some(self.table.revision());
        self.newest.as_ref().filter(is_outdated).filter(|_| self.unposted().is_empty())
    }

    pub fn is_done(&self) -> bool {
        let is_served = |guest: &Guest| guest.pickers.is_empty() && self.page_to_dm(guest).is_none();
        let is_delivered = self.unposted().is_empty() && self.outdated().is_none() && self.spent.is_empty();
        self.table.is_over() && is_delivered && self.guests.iter().all(is_served)
    }

    /// Someone who dropped out gets no more results, only the ending.
    pub fn page_to_dm(&self, guest: &Guest) -> Option<usize> {
        let Dms::On { told, .. } = guest.dms else { return None };
        let pages = self.table.page_count();
        match self.table.playing_seat(guest.member) {
            _ if told >= pages => None,
            Some(_) => Some(told),
            None => self.table.is_over().then_some(pages - 1),
        }
    }

    pub fn spent_picker(&self, guest: &Guest) -> Option<Picker> {
        let is_spent = |picker: &Picker| match picker.face {
            PickerFace::Buttons(decision) => self.table.decision_of(guest.member) != Some(decision),
            PickerFace::Receipt { pages } => self.posted > pages,
        };
        guest.pickers.iter().copied().find(|picker| guest.pickers.len() > MOST_PICKERS || is_spent(picker))
    }

    pub fn guest(&mut self, member: MemberId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.member == member)
    }

    /// Keeps the guest list to those seated, and notes this member's language.
    pub fn welcome(&mut self, member: MemberId, language: Language) {
        if self.table.has_pickers() && self.guest(member).is_none() {
            self.guests.push(Guest { member, language, dms: Dms::Off, offered: 0, pickers: Vec::new() });
        }
        self.guests.retain(|guest| self.table.seat_of(guest.member).is_some());
        self.guest(member).into_iter().for_each(|guest| guest.language = language);
    }

    pub fn handles(&self) -> impl Iterator<Item = Handle> {
        let pickers = self.guests.iter().flat_map(|guest| &guest.pickers).map(|picker| picker.handle);
        self.newest.iter().chain(&self.spent).map(|message| message.handle).chain(pickers)
    }

    /// Makes `message` the newest, and queues the one before it to lose its prompt.
    pub fn note_shown(&mut self, message: Message) {
        let is_superseded = |old: &Message| old.has_prompt && !old.handle.is_same_message(message.handle);
        self.spent.extend(self.newest.take().filter(is_superseded));
        self.posted = self.posted.max(message.pages.end);
        self.newest = Some(message);
    }
}

impl Guest {
    pub fn drop_picker(&mut self, handle: Handle) {
        self.pickers.retain(|picker| !picker.handle.is_same_message(handle));
    }

    pub fn set_picker(&mut self, picker: Picker) {
        self.drop_picker(picker.handle);
        self.add_picker(picker);
    }

    /// A click on a new picker can outrun the news that it was sent. The click knows better.
    pub fn add_picker(&mut self, picker: Picker) {
        if !self.pickers.iter().any(|known| known.handle.is_same_message(picker.handle)) {
            self.pickers.push(picker);
        }
    }
}
