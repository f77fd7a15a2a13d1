//! `/privacy`.

use super::button::{Button, Control, Style};
use super::language::{Language, say};
use super::{File, Screen};
use crate::standings::RETENTION_DAYS;

pub fn export(language: Language, json: String) -> Screen {
    let file = File { name: "parlor-data.json".to_owned(), bytes: json.into_bytes(), alt_text: None };
    Screen { file: Some(file), ..Screen::sentence(say!(language, "privacy-export", days = RETENTION_DAYS)) }
}

pub fn confirm_forgetting(language: Language) -> Screen {
    let forget =
        Control { label: say!(language, "button-forget-me"), style: Style::Danger, button: Button::ForgetMe };
    Screen::sentence(say!(language, "privacy-confirm")).buttons([forget])
}
