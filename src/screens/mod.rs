//! Everything that members read: events and views become neutral screens of text and buttons.

pub mod button;
pub mod formatter;
mod games;
pub mod help;
mod invitation;
pub mod language;
pub mod lesson;
pub mod limits;
pub mod names;
pub mod pages;
pub mod privacy;
pub mod refusal;
pub mod render;
pub mod settings;
pub mod standings;
pub mod table_view;
#[cfg(test)]
mod tests;
pub mod verify;

use crate::ids::MemberId;
use button::{Control, Row};

/// The colour of a card's edge. It only ever repeats what the words say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accent(pub u32);

impl Accent {
    /// Something is asked of the reader.
    pub const PROMPT: Accent = Accent(0x5865f2);
    pub const CELEBRATION: Accent = Accent(0xf5c451);
    pub const QUIET: Accent = Accent(0x80848e);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub accent: Accent,
    /// Discord shows no mentions here.
    pub title: String,
    pub body: String,
}

impl Card {
    pub fn new(accent: Accent, title: impl Into<String>) -> Card {
        Card { accent, title: title.into(), body: String::new() }
    }

    /// Adds a line, unless it is empty.
    pub fn line(mut self, line: impl AsRef<str>) -> Card {
        let line = line.as_ref().trim();
        if !line.is_empty() {
            self.body.push_str(if self.body.is_empty() { "" } else { "\n" });
            self.body.push_str(line);
        }
        self
    }

    pub fn lines(self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Card {
        lines.into_iter().fold(self, Card::line)
    }

    /// Leaves a blank line before whatever comes next.
    pub fn gap(mut self) -> Card {
        if !self.body.is_empty() && !self.body.ends_with('\n') {
            self.body.push('\n');
        }
        self
    }

    pub fn headline(self, text: impl AsRef<str>) -> Card {
        self.marked("###", text.as_ref())
    }

    pub fn small_print(self, text: impl AsRef<str>) -> Card {
        self.marked("-#", text.as_ref())
    }

    fn marked(self, mark: &str, text: &str) -> Card {
        if text.trim().is_empty() { self } else { self.line(format!("{mark} {}", text.trim())) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Set on a picture, which is then shown in the first card.
    pub alt_text: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub text: String,
    pub cards: Vec<Card>,
    pub rows: Vec<Row>,
    /// The only mention that notifies anyone.
    pub ping: Option<MemberId>,
    pub file: Option<File>,
}

impl Screen {
    pub fn sentence(text: String) -> Screen {
        Screen { text, ..Screen::default() }
    }

    pub fn card(mut self, card: Card) -> Screen {
        self.cards.push(card);
        self
    }

    /// Adds rows of at most `width` buttons.
    pub fn buttons_by(mut self, width: usize, controls: impl IntoIterator<Item = Control>) -> Screen {
        let controls: Vec<Control> = controls.into_iter().collect();
        self.rows.extend(controls.chunks(width).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    pub fn buttons(self, controls: impl IntoIterator<Item = Control>) -> Screen {
        self.buttons_by(limits::BUTTONS_IN_A_ROW, controls)
    }

    /// Continues with another screen, whose controls replace these.
    pub fn then(mut self, next: Screen) -> Screen {
        self.cards.extend(next.cards);
        let text = if self.text.is_empty() { next.text } else { self.text };
        Screen { text, cards: self.cards, ping: self.ping.or(next.ping), ..next }
    }

    /// The same words without cards, for a channel that forbids embeds.
    pub fn flattened(&self) -> Screen {
        let card = |card: &Card| match card.title.as_str() {
            "" => card.body.clone(),
            title => format!("**{title}**\n{}", card.body),
        };
        let parts: Vec<String> = self.cards.iter().map(card).collect();
        let text = format!("{}\n{}", self.text, parts.join("\n\n")).trim().to_owned();
        Screen { text, cards: Vec::new(), ..self.clone() }
    }

    /// Every button and menu item.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().flat_map(|row| match row {
            Row::Buttons(controls) | Row::Menu { items: controls, .. } => controls,
        })
    }
}

impl From<Card> for Screen {
    fn from(card: Card) -> Screen {
        Screen::default().card(card)
    }
}
