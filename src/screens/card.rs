//! One card of a screen: text, dividers and a file, with its controls beneath.

use super::button::{Control, ControlRow};
use super::limits::BUTTONS_IN_A_ROW;

/// The colour of a card's edge. It only ever repeats what the words say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accent(pub u32);

impl Accent {
    /// Something is asked of the reader.
    pub const PROMPT: Accent = Accent(0x5865f2);
    pub const CELEBRATION: Accent = Accent(0xf5c451);
    pub const QUIET: Accent = Accent(0x80848e);
}

/// An attachment, held in memory and uploaded with its message.
#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Set on a picture, which is then shown. Any other file is offered for download.
    pub alt_text: Option<String>,
}

/// One block of a card's body, above its controls.
#[derive(Clone, Debug, PartialEq)]
pub enum CardPart {
    /// A paragraph of Discord's markdown.
    Text(String),
    Divider,
    File(File),
}

/// The default has no frame: its parts stand in the message by themselves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub accent: Option<Accent>,
    pub parts: Vec<CardPart>,
    pub rows: Vec<ControlRow>,
    /// Whether the next line starts a paragraph.
    has_gap: bool,
}

impl Card {
    pub fn new(accent: Accent) -> Card {
        Card::default().accented(accent)
    }

    pub fn accented(self, accent: Accent) -> Card {
        Card { accent: Some(accent), ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty() && self.rows.is_empty()
    }

    /// Adds a line, unless it is empty.
    pub fn line(mut self, line: impl AsRef<str>) -> Card {
        match (line.as_ref().trim(), self.parts.last_mut()) {
            ("", _) => return self,
            (line, Some(CardPart::Text(text))) if !self.has_gap => text.extend(["\n", line]),
            (line, _) => self.parts.push(CardPart::Text(line.to_owned())),
        }
        Card { has_gap: false, ..self }
    }

    pub fn lines(self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Card {
        lines.into_iter().fold(self, Card::line)
    }

    pub fn gap(self) -> Card {
        Card { has_gap: true, ..self }
    }

    /// Larger even than a banner, for one word.
    pub fn shout(self, text: impl AsRef<str>) -> Card {
        self.marked("#", text.as_ref())
    }

    /// A large line, for a few words and pictures.
    pub fn banner(self, text: impl AsRef<str>) -> Card {
        self.marked("##", text.as_ref())
    }

    pub fn headline(self, text: impl AsRef<str>) -> Card {
        self.marked("###", text.as_ref())
    }

    pub fn small_print(self, text: impl AsRef<str>) -> Card {
        self.marked("-#", text.as_ref())
    }

    pub fn small_lines(self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Card {
        lines.into_iter().fold(self, Card::small_print)
    }

    fn marked(self, mark: &str, text: &str) -> Card {
        if text.trim().is_empty() { self } else { self.line(format!("{mark} {}", text.trim())) }
    }

    /// Nothing is added at the top of a card.
    pub fn divider(mut self) -> Card {
        self.parts.extend((!self.parts.is_empty()).then_some(CardPart::Divider));
        self
    }

    pub fn file(mut self, file: File) -> Card {
        self.parts.push(CardPart::File(file));
        self
    }

    pub fn row(mut self, row: ControlRow) -> Card {
        self.rows.push(row);
        self
    }

    /// Adds rows of at most `width` buttons.
    pub fn buttons_by(self, width: usize, controls: impl IntoIterator<Item = Control>) -> Card {
        let controls: Vec<Control> = controls.into_iter().collect();
        controls.chunks(width).fold(self, |card, row| card.row(ControlRow::Buttons(row.to_vec())))
    }

    pub fn buttons(self, controls: impl IntoIterator<Item = Control>) -> Card {
        self.buttons_by(BUTTONS_IN_A_ROW, controls)
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.parts
            .iter()
            .filter_map(|part| if let CardPart::Text(text) = part { Some(text.as_str()) } else { None })
    }

    /// Its words alone, with a blank line for a divider.
    pub fn text(&self) -> String {
        let lines = self.parts.iter().filter_map(|part| match part {
            CardPart::Text(text) => Some(text.as_str()),
            CardPart::Divider => Some(""),
            CardPart::File(_) => None,
        });
        lines.collect::<Vec<_>>().join("\n")
    }
}
