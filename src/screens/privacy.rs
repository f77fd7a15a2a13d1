//! `/privacy`.

use super::button::{Button, Control, Style};
use super::language::{Language, say};
use super::{Accent, Card, File, Screen};
use crate::standings::RETENTION_DAYS;

pub fn export(language: Language, json: String) -> Screen {
    let file = File { name: "parlor-data.json".to_owned(), bytes: json.into_bytes(), alt_text: None };
    Card::new(Accent::QUIET).line(say!(language, "privacy-export", days = RETENTION_DAYS)).file(file).into()
}

pub fn confirm_forgetting(language: Language) -> Screen {
    let forget =
        Control { label: say!(language, "button-forget-me"), style: Style::Danger, button: Button::ForgetMe };
    Card::new(Accent::PROMPT).line(say!(language, "privacy-confirm")).buttons([forget]).into()
}
