//! What everyone sees of the daily. None of it holds a die or a column.

use super::{ACCENT, ICON, button, grid, play_button, score, streak, title};
use crate::basics::name::NamedMember;
use crate::daily::{DailyTotals, Day, MOST_POINTS, Mark};
use crate::screens::button::{DailyButton, Style};
use crate::screens::formatter::{Formatter, bold, dotted};
use crate::screens::language::{Language, say};
use crate::screens::names::NameList;
use crate::screens::{Card, Screen};

pub const MOST_NAMES: u32 = 20;

/// Who finished a day.
pub struct Finishers {
    /// At most [`MOST_NAMES`], best first, each with their points.
    pub best: Vec<(NamedMember, u32)>,
    pub count: u32,
}

pub fn share(
    language: Language,
    member: &NamedMember,
    day: Day,
    marks: &[Mark],
    days_in_a_row: u32,
) -> Screen {
    let points = score(marks.iter().copied().map(Mark::points).sum());
    Screen::with_names(|style| {
        Card::new(ACCENT)
            .small_print(title(language, day))
            .headline(dotted([NameList::new(language, style).add(member, 1), points.clone()]))
            .lines(grid(marks))
            .small_lines((days_in_a_row > 1).then(|| streak(language, days_in_a_row)))
            .buttons([play_button(language)])
            .into()
    })
}

pub fn digest(language: Language, day: Day, seal: &str, yesterday: &Finishers, days_in_a_row: u32) -> Screen {
    let verify =
        || button(language, "button-verify-yesterday", Style::Plain, DailyButton::Verify(day.previous()));
    Screen::with_names(|style| {
        let mut list = NameList::new(language, style);
        let named: Vec<(String, u32)> = (1..)
            .zip(&yesterday.best)
            .map(|(number, (member, points))| (list.add(member, number), *points))
            .collect();
        let by_score = named.chunk_by(|one, next| one.1 == next.1).enumerate().map(|(index, tied)| {
            let names = Formatter::plain(language).list(tied.iter().map(|(name, _)| name.clone()));
            let score = bold(score(tied[0].1));
            match index {
                0 => format!("🏆 {}", say!(language, "daily-best", names = names, score = score)),
                _ => dotted([score, names]),
            }
        });
        let unnamed = yesterday.count.saturating_sub(named.len() as u32);
        let streak = format!("🔥 {}", say!(language, "daily-server-streak", count = days_in_a_row));
        Card::new(ACCENT)
            .banner(title(language, day))
            .line(say!(language, "pitch-daily"))
            .gap()
            .lines(by_score)
            .small_lines((unnamed > 0).then(|| say!(language, "daily-more-finishers", count = unnamed)))
            .lines((days_in_a_row > 0).then_some(streak))
            .small_print(say!(language, "seal", seal = seal))
            .buttons([play_button(language)].into_iter().chain((yesterday.count > 0).then(verify)))
            .into()
    })
}

/// For `/stats`. The totals' streak must be as it stands today.
pub fn summary(language: Language, totals: DailyTotals) -> [String; 2] {
    let tenths = (f64::from(totals.points) * 10.0 / f64::from(totals.finished.max(1))).round() as u32;
    let average =
        format!("{}/{MOST_POINTS}", say!(language, "decimal", whole = tenths / 10, fraction = tenths % 10));
    [
        format!("{ICON} {}", say!(language, "stats-daily", finished = totals.finished, average = average)),
        format!(
            "🔥 {}",
            say!(language, "stats-daily-streak", streak = totals.streak.length, best = totals.best_streak)
        ),
    ]
}
