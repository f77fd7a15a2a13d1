//! Everything that members read: events and views become screens, which are trees of components.

pub mod button;
mod card;
pub mod challenge;
pub mod champions;
pub mod daily;
pub mod dms;
pub mod events;
pub mod formatter;
mod games;
pub mod help;
pub mod hosting;
mod invitation;
pub mod language;
pub mod later;
pub mod lesson;
pub mod limits;
mod matches;
pub mod names;
pub mod pages;
pub mod pings;
pub mod preferences;
pub mod privacy;
mod records;
pub mod refusal;
pub mod render;
pub mod review;
pub mod settings;
pub mod standings;
mod status;
pub mod table_view;
#[cfg(test)]
mod tests;
pub mod thread;
pub mod verify;

use crate::basics::ids::MemberId;
use button::{Control, ControlRow};
pub use card::{Accent, Card, CardPart, File};
use names::NameStyle;

/// One message.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub cards: Vec<Card>,
    /// The only mentions that notify anyone.
    pub pings: Vec<MemberId>,
    /// Whether it goes to a member's DMs, where it notifies them without a mention.
    pub is_direct: bool,
    /// The same with neutral names, to be sent if Discord refuses the words.
    pub neutral: Option<Box<Screen>>,
}

impl Screen {
    pub fn sentence(text: String) -> Screen {
        Card::default().line(text).into()
    }

    /// For any screen that can hold a member's name.
    pub fn with_names(draw: impl Fn(NameStyle) -> Screen) -> Screen {
        let own = draw(NameStyle::Own);
        let neutral = draw(NameStyle::Neutral);
        Screen { neutral: (neutral != own).then(|| Box::new(neutral)), ..own }
    }

    pub fn direct(self) -> Screen {
        Screen { is_direct: true, neutral: self.neutral.map(|neutral| Box::new(neutral.direct())), ..self }
    }

    /// Adds a card, unless it is empty.
    pub fn card(mut self, card: Card) -> Screen {
        self.cards.extend((!card.is_empty()).then_some(card));
        self
    }

    pub fn with_last_card(mut self, extend: impl FnOnce(Card) -> Card) -> Screen {
        let last = self.cards.pop().unwrap_or_default();
        self.card(extend(last))
    }

    /// Continues with another screen, whose controls replace these.
    pub fn then(mut self, next: Screen) -> Screen {
        self.cards.iter_mut().for_each(|card| card.rows.clear());
        self.cards.extend(next.cards);
        self.pings.extend(next.pings);
        self
    }

    /// All its words, with a blank line between cards.
    pub fn text(&self) -> String {
        let texts = self.cards.iter().map(Card::text).filter(|text| !text.is_empty());
        texts.collect::<Vec<_>>().join("\n\n")
    }

    pub fn rows(&self) -> impl Iterator<Item = &ControlRow> {
        self.cards.iter().flat_map(|card| &card.rows)
    }

    /// Every button and menu item that comes back to Parlor.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows().flat_map(|row| match row {
            ControlRow::Buttons(controls) | ControlRow::Menu { items: controls, .. } => controls.as_slice(),
            ControlRow::Links(_) | ControlRow::DailyChannels { .. } => &[],
        })
    }

    pub fn has_controls(&self) -> bool {
        self.controls().next().is_some()
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        let parts = self.cards.iter().flat_map(|card| &card.parts);
        parts.filter_map(|part| if let CardPart::File(file) = part { Some(file) } else { None })
    }

    pub fn without_files(mut self) -> Screen {
        self.cards.iter_mut().for_each(|card| card.parts.retain(|part| !matches!(part, CardPart::File(_))));
        Screen { neutral: self.neutral.map(|neutral| Box::new(neutral.without_files())), ..self }
    }
}

impl From<Card> for Screen {
    fn from(card: Card) -> Screen {
        Screen::default().card(card)
    }
}
