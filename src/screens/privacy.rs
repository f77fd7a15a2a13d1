//! `/privacy`.

use super::button::{Button, Control, Style};
use super::formatter::full_date;
use super::language::{Language, say};
use super::{Accent, Card, File, Screen};
use crate::basics::time::Moment;
use crate::standings::RETENTION_DAYS;

pub fn export(language: Language, json: String) -> Screen {
    let file = File { name: "parlor-data.json".to_owned(), bytes: json.into_bytes(), alt_text: None };
    Card::new(Accent::QUIET).line(say!(language, "privacy-export", days = RETENTION_DAYS)).file(file).into()
}

pub fn confirm_forgetting(language: Language, copy_kept_until: Option<Moment>) -> Screen {
    let forget =
        Control { label: say!(language, "button-forget-me"), style: Style::Danger, button: Button::ForgetMe };
    let card = Card::new(Accent::PROMPT).line(say!(language, "privacy-confirm"));
    card.small_lines(copy(language, copy_kept_until)).buttons([forget]).into()
}

pub fn forgotten(language: Language, copy_kept_until: Option<Moment>) -> Screen {
    Card::default()
        .line(say!(language, "privacy-forgotten"))
        .small_lines(copy(language, copy_kept_until))
        .into()
}

fn copy(language: Language, kept_until: Option<Moment>) -> Option<String> {
    kept_until.map(|until| say!(language, "privacy-copy", when = full_date(until)))
}
