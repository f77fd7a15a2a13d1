//! Discord's limits on one message. Lengths are in code points.

use super::Screen;
use super::button::Row;

pub const TEXT: usize = 2000;
pub const CARDS: usize = 10;
pub const CARD_TITLE: usize = 256;
pub const CARD_BODY: usize = 4096;
pub const ALL_CARDS: usize = 6000;
pub const ROWS: usize = 5;
pub const BUTTONS_IN_A_ROW: usize = 5;
pub const LABEL: usize = 80;
pub const MENU_ITEMS: usize = 25;
pub const MENU_PROMPT: usize = 150;
pub const ALT_TEXT: usize = 1024;

fn length(text: &str) -> usize {
    text.chars().count()
}

impl Screen {
    pub fn fits(&self) -> bool {
        let row_fits = |row: &Row| match row {
            Row::Buttons(buttons) => (1..=BUTTONS_IN_A_ROW).contains(&buttons.len()),
            Row::Menu { prompt, items } => {
                (1..=MENU_ITEMS).contains(&items.len()) && length(prompt) <= MENU_PROMPT
            }
        };
        let card_lengths = || self.cards.iter().map(|card| (length(&card.title), length(&card.body)));
        length(&self.text) <= TEXT
            && self.cards.len() <= CARDS
            && card_lengths().all(|(title, body)| title <= CARD_TITLE && body <= CARD_BODY)
            && card_lengths().map(|(title, body)| title + body).sum::<usize>() <= ALL_CARDS
            && self.rows.len() <= ROWS
            && self.rows.iter().all(row_fits)
            && self.controls().all(|control| (1..=LABEL).contains(&length(&control.label)))
            && self.file.iter().flat_map(|file| &file.alt_text).all(|alt_text| length(alt_text) <= ALT_TEXT)
    }

    /// A last resort. The end of the text holds the score and the prompt, so the start is what goes.
    pub fn cut_to_fit(mut self) -> Screen {
        while length(&self.text) > TEXT {
            self.text = self.text.split_once('\n').map_or_else(String::new, |(_, rest)| rest.to_owned());
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::{Accent, Card};

    #[test]
    fn limits_hold_at_the_edge_and_count_code_points() {
        let text = |length| Screen::sentence("é".repeat(length)).fits();
        assert_eq!([text(2000), text(2001)], [true, false]);
        let cards = |lengths: &[usize]| {
            let card = |length: &usize| Card::new(Accent::QUIET, "").line("é".repeat(*length));
            lengths.iter().map(card).fold(Screen::default(), Screen::card).fits()
        };
        assert_eq!([cards(&[4096]), cards(&[4097])], [true, false]);
        assert_eq!([cards(&[3000, 3000]), cards(&[3000, 3001])], [true, false]);
        assert_eq!([cards(&[1; 10]), cards(&[1; 11])], [true, false]);
    }

    #[test]
    fn cutting_keeps_whole_lines_from_the_end() {
        let screen = Screen::sentence(format!("{}\nscore\nprompt", "x".repeat(1995)));
        assert_eq!(screen.cut_to_fit().text, "score\nprompt");
    }
}
