//! How much of one game has been delivered, and to whom.

use std::ops::Range;

use thin_vec::ThinVec;

use super::pings::Pings;
use super::player::PlayerDelivery;
use super::routes::MessageRef;
use super::thread::ThreadDelivery;
use crate::basics::ids::MemberId;
use crate::interaction::Interaction;
use crate::screens::language::Language;
use crate::table::Table;

/// The progress of one table's messages. It may lag behind what Discord shows, and never runs ahead.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameDelivery {
    /// The language of the game's public messages.
    pub language: Language,
    /// How many pages have reached the channel.
    pub posted: usize,
    /// Counts public messages, so that each copy of a page has its own nonce.
    pub messages: u32,
    pub newest: Option<PublicMessage>,
    /// The newest page is to be posted again.
    pub wants_repost: bool,
    /// Earlier messages that still show a prompt.
    pub spent: ThinVec<PublicMessage>,
    /// Empty unless the game has pickers or seat cards.
    pub players: ThinVec<PlayerDelivery>,
    pub pings: Pings,
    /// Boxed, since most games have none.
    pub thread: Option<Box<ThreadDelivery>>,
}

/// A message in the channel, as it was last drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct PublicMessage {
    pub at: MessageRef,
    pub pages: Range<usize>,
    /// The table's revision. `None` when it is not certain what the message shows.
    pub revision: Option<u32>,
    pub has_prompt: bool,
}

impl GameDelivery {
    pub fn unposted(&self, table: &Table) -> Range<usize> {
        let pages = table.page_count();
        self.posted.min(pages.saturating_sub(usize::from(self.wants_repost)))..pages
    }

    /// The newest message, if the game has moved on from what it shows and no new page will follow.
    pub fn outdated(&self, table: &Table) -> Option<&PublicMessage> {
        let newest = self.newest.as_ref()?;
        // A pause can come while a page with no prompt is the newest.
        let is_live = newest.has_prompt || table.clocks().pause().is_some();
        let is_behind = is_live && newest.revision != Some(table.clocks().revision);
        (is_behind && self.unposted(table).is_empty()).then_some(newest)
    }

    /// Marks the board for an edit although the game has not moved on, as when a deadline is put off.
    pub fn outdate(&mut self) {
        if let Some(newest) = &mut self.newest {
            newest.revision = None;
        }
    }

    /// Whether the game is over, with nothing left to send or take away.
    pub fn is_done(&self, table: &Table) -> bool {
        let is_served =
            |player: &PlayerDelivery| player.pickers.is_empty() && player.page_to_dm(table).is_none();
        let is_shown =
            self.unposted(table).is_empty() && self.outdated(table).is_none() && self.spent.is_empty();
        let is_told = self.thread.as_ref().is_none_or(|thread| thread.stage_to_show(table).is_none());
        table.is_over()
            && is_shown
            && is_told
            && self.players.iter().all(is_served)
            && self.pings.are_all_gone()
    }

    /// Whether the click was on a private message or a reminder. A public reply to either would look broken.
    pub fn is_fleeting(&self, interaction: &Interaction) -> bool {
        interaction.is_on_private_message() || self.pings.is_reminder(interaction.clicked())
    }

    pub fn player(&mut self, member: MemberId) -> Option<&mut PlayerDelivery> {
        self.players.iter_mut().find(|player| player.member == member)
    }

    /// Keeps the players to those who are seated.
    pub fn follow_seats(&mut self, table: &Table) {
        let is_seated = |member: &MemberId| table.seats().of(*member).is_some();
        self.players.retain(|player| is_seated(&player.member));
        self.pings.muted.retain(is_seated);

        for member in
            table.seats().members().filter(|_| table.traits().has_pickers || table.traits().has_seat_cards)
        {
            if self.player(member).is_none() {
                self.players.push(PlayerDelivery::new(member, self.language));
            }
        }
    }

    /// Every message that may yet have to be changed.
    pub fn open_messages(&self) -> impl Iterator<Item = MessageRef> {
        let pickers = self.players.iter().flat_map(|player| &player.pickers).map(|picker| picker.at);
        self.newest
            .iter()
            .chain(&self.spent)
            .map(|message| message.at)
            .chain(pickers)
            .chain(self.pings.messages())
    }

    /// Makes `message` the newest, and queues the one before it to lose its prompt.
    pub fn note_shown(&mut self, message: PublicMessage) {
        let is_superseded = |old: &PublicMessage| old.has_prompt && !old.at.is_same_message(message.at);
        self.spent.extend(self.newest.take().filter(is_superseded));
        self.posted = self.posted.max(message.pages.end);
        self.newest = Some(message);
    }

    /// For a thread that is gone: only the notice is still owed.
    pub fn keep_only_the_notice(&mut self, table: &Table) {
        let language = self.language;
        let thread = self.thread.take();
        *self = GameDelivery { language, posted: table.page_count(), thread, ..GameDelivery::default() };
    }

    /// Gives up on the pages that have not been posted.
    pub fn abandon(&mut self, table: &Table) {
        self.posted = table.page_count();
        self.wants_repost = false;
        self.spent.extend(self.newest.take().filter(|message| message.has_prompt));
    }
}
