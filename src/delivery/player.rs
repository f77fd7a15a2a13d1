//! One player's private messages in one game: their pickers or their seat card, and their DMs.

use super::routes::MessageRef;
use crate::basics::ids::{ChannelId, InteractionId, MemberId, MessageId};
use crate::games::Decision;
use crate::screens::language::Language;
use crate::table::Table;

/// How many pickers one player may have open. Beyond that, the one left longest is withdrawn.
const MOST_PICKERS: usize = 4;
/// How many pickers are tracked, if a player opens them faster than they can be withdrawn. Older ones
/// are forgotten and stay on screen, which is harmless.
const MOST_PICKERS_KNOWN: usize = 8;

/// What one player has been sent in private during a game, and in which language to send more.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerDelivery {
    pub member: MemberId,
    pub language: Language,
    pub dms: Dms,
    /// How many pages there were when they were last sent a picker unasked.
    pub offered: usize,
    /// The player's open pickers or seat cards, oldest first. Every seat card but the last is withdrawn.
    pub pickers: Vec<Picker>,
    /// The half-made move that the last picker shows, which an edit must keep.
    pub draft: Box<str>,
    pub placed: CardPlacement,
    /// The latest picker that stays on screen as a receipt. Not stored, since it matters only while its send is in flight.
    pub kept: Option<MessageId>,
}

/// When a seat card was last put in front of its player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CardPlacement {
    /// How many pages stood above it.
    pub pages: usize,
    /// The turn that they had then.
    pub turn: Option<u32>,
}

/// Whether a player gets one game's pages and pickers in their DMs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dms {
    Off,
    On {
        channel: Option<ChannelId>,
        /// How many pages need no longer be sent.
        told: usize,
        /// The click that asked for DMs. It goes into each nonce.
        asked: InteractionId,
    },
    /// A DM could not be sent, and the player has yet to be told.
    Failed,
}

/// A private message in which a player makes a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picker {
    pub at: MessageRef,
    pub dm: Option<ChannelId>,
    pub shows: PickerContent,
}

/// What a picker shows now, which decides when it is withdrawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PickerContent {
    Buttons(Decision),
    /// Buttons that show a deadline which has since been put off, and so need an edit.
    Outdated(Decision),
    /// Confirms a move. It is withdrawn once the channel has more than `pages` pages.
    Receipt {
        pages: usize,
    },
    /// A seat card, with the hash of what it shows. `None` forces an edit, after its deadline has moved.
    Card(Option<u32>),
}

impl PlayerDelivery {
    pub fn new(member: MemberId, language: Language) -> PlayerDelivery {
        PlayerDelivery {
            member,
            language,
            dms: Dms::Off,
            offered: 0,
            pickers: Vec::new(),
            draft: Box::default(),
            placed: CardPlacement::default(),
            kept: None,
        }
    }

    pub fn uses_dms(&self) -> bool {
        matches!(self.dms, Dms::On { .. })
    }

    /// Turns DMs on or off. The player is then owed a picker in the new place.
    pub fn switch_dms(&mut self, dms: Dms) {
        self.dms = dms;
        self.offered = 0;
    }

    /// Someone who dropped out gets no more results, only the ending.
    pub fn page_to_dm(&self, table: &Table) -> Option<usize> {
        let Dms::On { told, .. } = self.dms else { return None };
        let pages = table.page_count();
        match table.attendance().playing_seat(self.member) {
            _ if told >= pages => None,
            Some(_) => Some(told),
            None => table.is_over().then_some(pages - 1),
        }
    }

    /// A picker to withdraw, given how many pages the channel has had.
    pub fn spent_picker(&self, table: &Table, posted: usize) -> Option<Picker> {
        let is_spent = |picker: &Picker| match picker.shows {
            PickerContent::Buttons(decision) | PickerContent::Outdated(decision) => {
                table.attendance().decision_of(self.member) != Some(decision)
            }
            PickerContent::Receipt { pages } => posted > pages,
            PickerContent::Card(_) => {
                table.hosting().card_mark(self.member).is_none() || self.pickers.last() != Some(picker)
            }
        };
        self.pickers.iter().copied().find(|picker| self.pickers.len() > MOST_PICKERS || is_spent(picker))
    }

    pub fn draft_in(&self, at: MessageRef) -> &str {
        if self.is_last_picker(at) { &self.draft } else { "" }
    }

    fn is_last_picker(&self, at: MessageRef) -> bool {
        self.pickers.last().is_some_and(|last| last.at.is_same_message(at))
    }

    pub fn drop_picker(&mut self, at: MessageRef) {
        if self.is_last_picker(at) {
            self.draft = Box::default();
        }
        self.pickers.retain(|picker| !picker.at.is_same_message(at));
    }

    /// Leaves a picker on screen for good.
    pub fn keep_as_receipt(&mut self, at: MessageRef) {
        self.drop_picker(at);
        self.kept = at.message;
    }

    pub fn note_card_edited(&mut self, at: MessageRef, mark: u32) {
        let cards = self.pickers.iter_mut().filter(|card| card.at.is_same_message(at));
        cards.for_each(|card| card.shows = PickerContent::Card(Some(mark)));
    }

    /// Notes an edit. If the picker was clicked meanwhile, the edit may have overwritten the
    /// click's answer, so the picker is marked for another.
    pub fn note_picker_edited(&mut self, at: MessageRef) {
        for picker in self.pickers.iter_mut().filter(|picker| picker.at.is_same_message(at)) {
            picker.shows = match picker.shows {
                PickerContent::Outdated(decision) => PickerContent::Buttons(decision),
                PickerContent::Buttons(decision) => PickerContent::Outdated(decision),
                other => other,
            };
        }
    }

    /// Marks whatever shows a deadline, which has been put off.
    pub fn outdate(&mut self) {
        for picker in &mut self.pickers {
            picker.shows = match picker.shows {
                PickerContent::Buttons(decision) => PickerContent::Outdated(decision),
                PickerContent::Card(_) if self.placed.turn.is_some() => PickerContent::Card(None),
                other => other,
            };
        }
    }

    pub fn set_picker(&mut self, picker: Picker) {
        self.drop_picker(picker.at);
        self.add_picker(picker);
    }

    /// Adds a picker unless it is known. A click on it can arrive before Discord confirms the send, and is newer.
    pub fn add_picker(&mut self, picker: Picker) {
        let is_kept = self.kept.is_some() && self.kept == picker.at.message;
        if !is_kept && !self.pickers.iter().any(|known| known.at.is_same_message(picker.at)) {
            self.draft = Box::default();
            self.pickers.push(picker);
            self.pickers.drain(..self.pickers.len().saturating_sub(MOST_PICKERS_KNOWN));
        }
    }

    /// A picker opened by a click learns its message's id only once it has been sent.
    pub fn identify_picker(&mut self, opened_by: InteractionId, at: MessageRef) {
        let unnamed = MessageRef::original(opened_by, None);
        if let Some(picker) = self.pickers.iter().copied().find(|picker| picker.at == unnamed) {
            self.drop_picker(unnamed);
            self.add_picker(Picker { at, ..picker });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_that_crosses_a_click_is_made_once_more() {
        let at = MessageRef::original(InteractionId(1), Some(MessageId(2)));
        let mut player = PlayerDelivery::new(MemberId(3), Language::default());
        let clicked = PickerContent::Buttons(Decision::default());
        player.set_picker(Picker { at, dm: None, shows: clicked });
        let after_each_edit = [(); 2].map(|()| {
            player.note_picker_edited(at);
            player.pickers[0].shows
        });
        assert_eq!(after_each_edit, [PickerContent::Outdated(Decision::default()), clicked]);
    }

    #[test]
    fn a_receipt_stays_if_its_click_comes_before_discord_confirms_the_picker() {
        let at = |token, message| MessageRef::original(InteractionId(token), message);
        let picker = |at| Picker { at, dm: None, shows: PickerContent::Buttons(Decision::default()) };
        let mut player = PlayerDelivery::new(MemberId(3), Language::default());
        player.keep_as_receipt(at(2, Some(MessageId(10))));
        player.add_picker(picker(at(1, Some(MessageId(10)))));
        assert_eq!(player.pickers, []);

        player.set_picker(picker(at(3, None)));
        player.keep_as_receipt(at(4, Some(MessageId(11))));
        player.identify_picker(InteractionId(3), at(3, Some(MessageId(11))));
        assert_eq!(player.pickers, []);
    }
}
