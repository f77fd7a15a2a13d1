//! A player's private review of their choices, in pages that fit a phone.

use super::button::{Button, Control, Style};
use super::formatter::{Formatter, dotted};
use super::language::{Language, say};
use super::{Accent, Card, Screen, games};
use crate::games::Seat;
use crate::games::record::{BadRecord, Record};
use crate::games::review::Luck;

/// The marks of a best choice, and of one that had a better.
pub const SOUND: &str = "✅";
pub const BETTER: &str = "💡";
const CHOICES_ON_A_PAGE: usize = 6;

/// One game's review, in words.
#[derive(Default)]
pub struct ReviewText {
    pub sections: Vec<Section>,
    /// How the choices were judged.
    pub method: String,
    /// One sentence on luck and choice.
    pub summary: String,
    /// Why there are no sections, if the player did make a choice.
    pub nothing_to_review: Option<String>,
}

/// It is never split between pages.
pub struct Section {
    pub heading: String,
    pub lines: Vec<String>,
}

/// `cost` says what better choices would have brought, if there were any.
pub fn summary(formatter: Formatter<'_>, luck: Luck, cost: Option<String>) -> String {
    let luck = match luck {
        Luck::Good => say!(formatter, "review-luck-good"),
        Luck::Average => say!(formatter, "review-luck-average"),
        Luck::Bad => say!(formatter, "review-luck-bad"),
    };
    let choices = cost.unwrap_or_else(|| say!(formatter, "review-no-cost"));
    say!(formatter, "review-summary", luck = luck, choices = choices)
}

pub fn of_game(
    formatter: Formatter<'_>,
    record: &Record,
    seat: Seat,
    page: u8,
    turn_to: impl Fn(u8) -> Button,
) -> Result<Screen, BadRecord> {
    let game =
        if record.listing().is_played_later { record.game.command().name() } else { record.game.name() };
    let name = formatter.language.game_title(game);
    Ok(games::review(formatter, record, seat)?.draw(formatter.language, name, page, turn_to))
}

impl ReviewText {
    /// Pages count from 0. Any past the end is the last.
    pub fn draw(&self, language: Language, game: String, page: u8, turn_to: impl Fn(u8) -> Button) -> Screen {
        let card = Card::new(Accent::PROMPT)
            .headline(format!("🔎 {}", dotted([say!(language, "review-title"), game])));
        let longest = self.sections.iter().map(|section| section.lines.len()).max().unwrap_or_default();
        let pages: Vec<&[Section]> =
            self.sections.chunks((CHOICES_ON_A_PAGE / longest.max(1)).max(1)).collect();
        let Some(last) = pages.len().checked_sub(1) else {
            return card
                .line(self.nothing_to_review.clone().unwrap_or_else(|| say!(language, "review-no-choices")))
                .into();
        };
        let page = page.min(last as u8);
        let last = last as u8;
        let card = pages[usize::from(page)].iter().fold(card.small_print(&self.method), |card, section| {
            card.gap().small_print(&section.heading).lines(&section.lines)
        });
        let card = if page == last { card.divider().line(&self.summary) } else { card };
        let turn = |key, style, page| Control { label: say!(language, key), style, button: turn_to(page) };
        let previous = page.checked_sub(1).map(|page| turn("button-previous", Style::Plain, page));
        let next = (page < last).then(|| turn("button-next", Style::Main, page + 1));
        card.buttons(previous.into_iter().chain(next)).into()
    }
}
