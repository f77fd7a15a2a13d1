//! The private picker of a throw: fingers, and then the guess.

use super::with_hand;
use crate::games::morra::{MOST_FINGERS, Throw, View};
use crate::screens::Card;
use crate::screens::button::{Action, Control, ControlRow, Style};
use crate::screens::formatter::Formatter;
use crate::screens::language::say;
use crate::screens::limits::{BUTTONS_IN_A_ROW, MENU_ITEMS, ROWS};

pub struct Picker<'a> {
    pub formatter: Formatter<'a>,
    pub time_left: String,
    pub control: &'a dyn Fn(String, Style, Action) -> Control,
}

impl Picker<'_> {
    /// Adds to `card`. The draft is the fingers, once chosen. `None` if it is neither those nor empty.
    pub fn draw(&self, card: Card, view: &View, draft: &str) -> Option<Card> {
        if !draft.is_empty() {
            return Some(self.guesser(card, view, draft.parse().ok().filter(|it| *it <= MOST_FINGERS)?));
        }
        let show = |fingers: u8| {
            (self.control)(fingers.to_string(), Style::Main, Action::Draft(fingers.to_string()))
        };
        let card = card.headline(say!(self.formatter, "morra-pick-fingers")).small_print(&self.time_left);
        Some(card.buttons_by(3, (0..=MOST_FINGERS).map(show)))
    }

    fn guesser(&self, card: Card, view: &View, fingers: u8) -> Card {
        let possible = fingers..=fingers + view.highest_guess() - MOST_FINGERS;
        let guess = |guess: u8| {
            let style = if possible.contains(&guess) { Style::Main } else { Style::Plain };
            (self.control)(guess.to_string(), style, Action::Pick(Throw { fingers, guess }.to_string()))
        };
        let guesses: Vec<Control> = (0..=view.highest_guess()).map(guess).collect();
        let back =
            (self.control)(say!(self.formatter, "button-back"), Style::Plain, Action::Draft(String::new()));
        let card = card
            .line(with_hand(
                self.formatter,
                fingers,
                say!(self.formatter, "morra-you-show", fingers = fingers),
            ))
            .headline(say!(self.formatter, "morra-pick-guess"))
            .line(say!(self.formatter, "morra-possible", low = *possible.start(), high = *possible.end()))
            .small_print(&self.time_left);
        if guesses.len() < ROWS * BUTTONS_IN_A_ROW {
            // Rows of four suit a phone, where there are rows enough.
            let width = if guesses.len() < ROWS * 4 { 4 } else { BUTTONS_IN_A_ROW };
            return card.buttons_by(width, guesses.into_iter().chain([back]));
        }
        let menus = guesses.len().div_ceil(MENU_ITEMS);
        let menu = |items: &[Control]| {
            let prompt = say!(
                self.formatter,
                "morra-menu",
                low = &items[0].label,
                high = &items[items.len() - 1].label
            );
            ControlRow::Menu { prompt, items: items.to_vec() }
        };
        guesses.chunks(guesses.len().div_ceil(menus)).map(menu).fold(card, Card::row).buttons([back])
    }
}
