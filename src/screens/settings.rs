//! `/settings`.

use super::language::{Language, say};
use super::{Accent, Card, Screen};
use crate::table::clock::TurnLength;

pub fn draw(
    language: Language,
    turn: TurnLength,
    public_language: Option<Language>,
    were_changed: bool,
) -> Screen {
    let spoken = match public_language {
        Some(chosen) => format!("{} (`{}`)", say!(chosen, "language-name"), chosen.code()),
        None => say!(language, "settings-language-auto"),
    };
    Card::new(Accent::PROMPT)
        .headline(format!("⚙️ {}", say!(language, "settings-title")))
        .line(say!(language, "settings-turn", count = turn.seconds()))
        .line(say!(language, "settings-language", language = spoken))
        .small_print(say!(language, if were_changed { "settings-saved" } else { "settings-how" }))
        .into()
}
