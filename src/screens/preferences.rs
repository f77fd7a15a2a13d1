//! `/preferences`.

use super::language::{Language, say};
use super::{Accent, Card, Screen};
use crate::basics::preferences::Preferences;

pub fn draw(language: Language, Preferences { reminders, dms }: Preferences, were_changed: bool) -> Screen {
    let state = |is_on| say!(language, if is_on { "preference-on" } else { "preference-off" });
    Card::new(Accent::PROMPT)
        .headline(format!("⚙️ {}", say!(language, "preferences-title")))
        .line(say!(language, "preferences-reminders", state = state(reminders)))
        .small_print(say!(language, "option-reminders"))
        .gap()
        .line(say!(language, "preferences-dms", state = state(dms)))
        .small_print(say!(language, "option-dms"))
        .divider()
        .small_print(say!(language, if were_changed { "preferences-saved" } else { "preferences-how" }))
        .into()
}
