//! The daily on screen.

pub mod own;
pub mod public;

use super::Accent;
use super::button::{Button, Control, DailyButton, Style};
use super::formatter::dotted;
use super::language::{Language, say};
use crate::daily::{Day, MOST_POINTS, Mark};

pub const ICON: &str = "📅";
const ACCENT: Accent = Accent(0x9b6dff);

/// They differ in shape as well as in color.
fn symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::Best => "🟩",
        Mark::Near => "🔶",
        Mark::Far => "🔴",
    }
}

/// A column for each number, with its first die above its second.
fn grid(marks: &[Mark]) -> [String; 2] {
    [0, 1].map(|die| marks.iter().skip(die).step_by(2).copied().map(symbol).collect())
}

fn legend(language: Language) -> String {
    let entry = |mark: Mark| format!("{} {}", symbol(mark), say!(language, "points", count = mark.points()));
    dotted([Mark::Best, Mark::Near, Mark::Far].map(entry))
}

fn name(language: Language, day: Day) -> String {
    say!(language, "daily-title", day = day.0)
}

fn title(language: Language, day: Day) -> String {
    format!("{ICON} {}", name(language, day))
}

fn score(points: u32) -> String {
    format!("{points}/{MOST_POINTS}")
}

fn streak(language: Language, days: u32) -> String {
    format!("🔥 {}", say!(language, "daily-streak", count = days))
}

fn button(language: Language, key: &str, style: Style, button: DailyButton) -> Control {
    Control { label: say!(language, key), style, button: Button::Daily(button) }
}

pub fn play_button(language: Language) -> Control {
    button(language, "button-play", Style::Main, DailyButton::Play)
}
