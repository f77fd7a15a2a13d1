//! A review of Morra: the fingers counted, and a habit if there is one.

use crate::games::morra::review::{Finding, Pattern, ThrowReview};
use crate::screens::formatter::{Formatter, bold};
use crate::screens::language::say;
use crate::screens::review::{BETTER, ReviewText, SOUND, Section};

const LONGEST_BAR: u32 = 10;

pub fn text(formatter: Formatter<'_>, review: &ThrowReview) -> ReviewText {
    let most = review.shown.iter().copied().fold(LONGEST_BAR, u32::max);
    let bar = |(fingers, times): (u8, &u32)| {
        format!("` {fingers} ` {} ({times})", "■".repeat((times * LONGEST_BAR).div_ceil(most) as usize))
    };
    let chart: Vec<String> = (0..).zip(&review.shown).map(bar).collect();
    let habit = match review.habit {
        Some(habit) => format!("{BETTER} {}", evidence(formatter, habit)),
        None => format!("{SOUND} {}", say!(formatter, "review-no-habit")),
    };
    let impossible = (review.impossible > 0)
        .then(|| format!("{BETTER} {}", say!(formatter, "review-impossible", count = review.impossible)));
    let summary = if review.habit.is_some() { "review-morra-readable" } else { "review-morra-luck" };
    ReviewText {
        sections: vec![
            Section { heading: say!(formatter, "review-fingers"), lines: vec![chart.join("\n")] },
            Section {
                heading: say!(formatter, "review-habits"),
                lines: [habit].into_iter().chain(impossible).collect(),
            },
        ],
        method: String::new(),
        summary: say!(formatter, summary),
        nothing_to_review: None,
    }
}

fn evidence(formatter: Formatter<'_>, Finding { pattern, hits, chances }: Finding) -> String {
    let habit = match pattern {
        Pattern::Shows(fingers) => say!(formatter, "habit-shows", number = fingers),
        Pattern::Repeats => say!(formatter, "habit-repeats"),
        Pattern::Adds(step @ ..=3) => say!(formatter, "habit-adds", number = step),
        Pattern::Adds(step) => say!(formatter, "habit-subtracts", number = 6 - step),
        Pattern::Cycles(length) => say!(formatter, "habit-cycles", number = length),
        Pattern::KeepsWhatScored => say!(formatter, "habit-keeps-what-scored"),
        Pattern::CopiesWhatScored => say!(formatter, "habit-copies-what-scored"),
        Pattern::CopiesRival => say!(formatter, "habit-copies"),
        Pattern::MirrorsRival => say!(formatter, "habit-mirrors"),
        Pattern::Expects(fingers) => say!(formatter, "habit-expects", number = fingers),
        Pattern::ExpectsRepeat => say!(formatter, "habit-expects-repeat"),
    };
    format!("{} {}", bold(habit), say!(formatter, "habit-evidence", hits = hits, chances = chances))
}
