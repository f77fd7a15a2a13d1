//! What everyone sees of the daily. None of it holds a die or a column.

use super::{ACCENT, ICON, button, grid, play_button, score, streak, title};
use crate::basics::name::NamedMember;
use crate::daily::{DailyTotals, Day, MOST_POINTS, Mark};
use crate::screens::button::{DailyButton, Style};
use crate::screens::formatter::{Formatter, bold, dotted};
use crate::screens::language::{Language, say};
use crate::screens::names::NameList;
use crate::screens::{Card, Screen};

pub const MOST_NAMES: u32 = 5;

/// The top score of a day.
pub struct Best {
    pub points: u32,
    /// At most [`MOST_NAMES`] of them.
    pub scorers: Vec<NamedMember>,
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

pub fn digest(
    language: Language,
    day: Day,
    seal: &str,
    yesterday: Option<&Best>,
    days_in_a_row: u32,
) -> Screen {
    let verify =
        || button(language, "button-verify-yesterday", Style::Plain, DailyButton::Verify(day.previous()));
    Screen::with_names(|style| {
        let best = |best: &Best| {
            let unnamed = best.count.saturating_sub(best.scorers.len() as u32);
            let mut names = NameList::new(language, style).add_all(&best.scorers);
            if unnamed > 0 {
                names.pop();
                names.push(say!(language, "more-players", count = unnamed + 1));
            }
            let names = Formatter::plain(language).list(names);
            format!("🏆 {}", say!(language, "daily-best", names = names, score = bold(score(best.points))))
        };
        let streak = format!("🔥 {}", say!(language, "daily-server-streak", count = days_in_a_row));
        Card::new(ACCENT)
            .banner(title(language, day))
            .line(say!(language, "pitch-daily"))
            .gap()
            .lines(yesterday.map(best))
            .lines((days_in_a_row > 0).then_some(streak))
            .small_print(say!(language, "seal", seal = seal))
            .buttons([play_button(language)].into_iter().chain(yesterday.map(|_| verify())))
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
