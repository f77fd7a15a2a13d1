//! `/privacy`.

use super::button::{Button, Control, Style};
use super::formatter::full_date;
use super::language::{Language, say};
use super::{Accent, Card, File, Screen};
use crate::basics::json;
use crate::basics::time::Moment;
use crate::standings::RETENTION_DAYS;
use crate::standings::personal::PersonalData;

pub fn export(language: Language, data: &PersonalData) -> Screen {
    let file =
        File { name: "parlor-data.json".to_owned(), bytes: json::pretty(data).into_bytes(), alt_text: None };
    let cut = (data.older_games_left_out > 0).then(|| {
        say!(language, "privacy-export-cut", kept = data.games.len(), older = data.older_games_left_out)
    });
    Card::new(Accent::QUIET)
        .line(say!(language, "privacy-export", days = RETENTION_DAYS))
        .lines(cut)
        .file(file)
        .into()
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
