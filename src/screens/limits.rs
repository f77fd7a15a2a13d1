//! Discord's limits on one message. Lengths are in code points.

use super::button::ControlRow;
use super::{Card, Screen};

pub const TEXT: usize = 4000;
pub const PLAIN_TEXT: usize = 2000;
pub const COMPONENTS: usize = 40;
/// A classic message's limit. Every screen keeps to it, so that it can go as one.
pub const ROWS: usize = 5;
pub const BUTTONS_IN_A_ROW: usize = 5;
pub const LABEL: usize = 80;
pub const LINK: usize = 512;
pub const MENU_ITEMS: usize = 25;
pub const MENU_PROMPT: usize = 150;
pub const ALT_TEXT: usize = 1024;
/// What a command in backticks can grow by when it is made clickable.
const COMMAND_ID: usize = 24;

pub fn length(text: &str) -> usize {
    text.chars().count()
}

fn sent_length(text: &str) -> usize {
    length(text) + text.matches("`/").count() * COMMAND_ID
}

fn row_fits(row: &ControlRow) -> bool {
    match row {
        ControlRow::Buttons(buttons) => (1..=BUTTONS_IN_A_ROW).contains(&buttons.len()),
        ControlRow::Links(links) => {
            (1..=BUTTONS_IN_A_ROW).contains(&links.len())
                && links.iter().all(|link| length(&link.url) <= LINK)
        }
        ControlRow::DailyChannels { prompt } => length(prompt) <= MENU_PROMPT,
        ControlRow::Menu { prompt, items } => {
            (1..=MENU_ITEMS).contains(&items.len()) && length(prompt) <= MENU_PROMPT
        }
    }
}

fn components(card: &Card) -> usize {
    let in_row = |row: &ControlRow| match row {
        ControlRow::Buttons(buttons) => buttons.len(),
        ControlRow::Links(links) => links.len(),
        ControlRow::Menu { .. } | ControlRow::DailyChannels { .. } => 1,
    };

    usize::from(card.accent.is_some())
        + card.parts.len()
        + card.rows.iter().map(|row| 1 + in_row(row)).sum::<usize>()
}

impl Screen {
    pub fn fits_as_plain_text(&self) -> bool {
        sent_length(&self.text()) <= PLAIN_TEXT
    }

    pub fn fits(&self) -> bool {
        self.cards.iter().flat_map(Card::paragraphs).map(sent_length).sum::<usize>() <= TEXT
            && self.cards.iter().map(components).sum::<usize>() <= COMPONENTS
            && self.rows().count() <= ROWS
            && self.rows().all(row_fits)
            && self.controls().all(|control| (1..=LABEL).contains(&length(&control.label)))
            && self.files().flat_map(|file| &file.alt_text).all(|alt_text| length(alt_text) <= ALT_TEXT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::Accent;

    #[test]
    fn limits_hold_at_the_edge_and_count_code_points() {
        let cards = |lengths: &[usize]| {
            let card = |length: &usize| Card::new(Accent::QUIET).line("é".repeat(*length));
            lengths.iter().map(card).fold(Screen::default(), Screen::card).fits()
        };
        assert_eq!([cards(&[4000]), cards(&[4001])], [true, false]);
        assert_eq!([cards(&[2000, 2000]), cards(&[2000, 2001])], [true, false]);
        assert_eq!([cards(&[1; 20]), cards(&[1; 21])], [true, false]);
    }

    #[test]
    fn a_command_counts_as_long_as_its_clickable_form() {
        assert!(!Screen::sentence(format!("{}`/help`", "x".repeat(3990))).fits());
    }
}
