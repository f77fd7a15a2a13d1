//! What only the member who is playing sees.

use std::time::Duration;

use super::{ACCENT, button, grid, legend, name, play_button, score, streak, symbol, title};
use crate::basics::json;
use crate::daily::proof::Proof;
use crate::daily::{Column, Day, Mark, NUMBERS, Progress, Prompt, Today};
use crate::games::beat_that::review::Placement;
use crate::screens::button::{Button, Control, DailyButton, Style};
use crate::screens::formatter::{Formatter, bold, deadline, dotted, joined};
use crate::screens::games::beat_that::review as words;
use crate::screens::language::{Language, say};
use crate::screens::review::{ReviewText, Section};
use crate::screens::{Accent, Card, File, Screen, lesson, verify};

/// Where a finished try stands.
pub struct DailyStanding {
    pub streak: u32,
    /// From 1. Equals share a place.
    pub place: u32,
    pub finishers: u32,
    pub may_share: bool,
}

fn midnight(today: Today) -> String {
    deadline(today.ends, Duration::MAX)
}

pub fn prompt(formatter: Formatter<'_>, progress: &Progress, prompt: &Prompt, today: Today) -> Screen {
    let language = formatter.language;
    let marks = progress.marks();
    let number = say!(language, "daily-number", number = prompt.number, numbers = NUMBERS);
    let card = Card::new(ACCENT).small_print(dotted([title(language, progress.day), number]));
    let card = match marks[..] {
        [] => card.line(say!(language, "daily-how")),
        _ => card.line(so_far(formatter, progress, &marks)).small_print(last_number(formatter, progress)),
    };
    let place = |label, column| Control {
        label,
        style: Style::Main,
        button: Button::Daily(DailyButton::Place { day: progress.day, step: marks.len() as u8, column }),
    };
    placing(formatter, card, prompt, place)
        .small_lines(marks.is_empty().then(|| say!(language, "daily-open-until", when = midnight(today))))
        .small_lines(marks.is_empty().then(|| say!(language, "seal", seal = &progress.seal)))
        .into()
}

/// Adds the target, the die and the number so far, with a button for each open column.
pub fn placing(
    formatter: Formatter<'_>,
    card: Card,
    prompt: &Prompt,
    place: impl Fn(String, Column) -> Control,
) -> Card {
    let die = say!(formatter, "beat-next-die", die = prompt.die.pips());
    let open = Column::open(&prompt.columns).into_iter().rev();
    card.divider()
        .headline(lesson::target(formatter, prompt.aim))
        .headline(format!("{} {die}", formatter.dice(&[prompt.die])))
        .banner(format!("` {} `", lesson::partial_number(prompt.columns.into_iter().rev())))
        .buttons(open.map(|column| place(lesson::column_name(formatter, column), column)))
}

fn so_far(formatter: Formatter<'_>, progress: &Progress, marks: &[Mark]) -> String {
    let symbols: String = marks.iter().copied().map(symbol).collect();
    format!("{symbols} {}", bold(say!(formatter, "points", count = progress.points())))
}

/// Just after a number is complete, since its last die placed itself unseen.
fn last_number(formatter: Formatter<'_>, progress: &Progress) -> String {
    let Some((aim, made)) = progress.review.rounds.last().and_then(|round| Some((round.aim, round.made?)))
    else {
        return String::new();
    };
    dotted([say!(formatter, "review-made", number = bold(made)), lesson::distance(formatter, aim, made)])
}

pub fn ending(
    formatter: Formatter<'_>,
    progress: &Progress,
    standing: &DailyStanding,
    today: Today,
) -> Screen {
    let language = formatter.language;
    let day = progress.day;
    let buttons = [
        standing.may_share.then(|| button(language, "button-share", Style::Main, DailyButton::Share(day))),
        Some(button(language, "button-review", Style::Plain, DailyButton::Review { day, page: None })),
        Some(button(language, "button-verify", Style::Plain, DailyButton::Verify(day))),
    ];
    Card::new(Accent::CELEBRATION)
        .small_print(title(language, day))
        .shout(score(progress.points()))
        .lines(grid(&progress.marks()))
        .small_print(legend(language))
        .small_print(say!(language, "daily-last-number", made = last_number(formatter, progress)))
        .gap()
        .lines((standing.streak > 0).then(|| streak(language, standing.streak)))
        .line(format!(
            "🏅 {}",
            say!(language, "daily-place", place = standing.place, finishers = standing.finishers)
        ))
        .small_print(if day == today.day {
            say!(language, "daily-next", when = midnight(today))
        } else {
            say!(language, "daily-over")
        })
        .buttons(buttons.into_iter().flatten().chain((day != today.day).then(|| play_button(language))))
        .into()
}

pub fn after_a_stale_click(language: Language, screen: Screen) -> Screen {
    Screen::sentence(format!("☝️ {}", say!(language, "daily-repeated"))).then(screen)
}

pub fn day_over(language: Language, day: Day, days_in_a_row: u32) -> Screen {
    Card::new(ACCENT)
        .small_print(title(language, day))
        .line(say!(language, "daily-over"))
        .lines((days_in_a_row > 0).then(|| streak(language, days_in_a_row)))
        .buttons([play_button(language)])
        .into()
}

pub fn review(language: Language, progress: &Progress, page: u8) -> Screen {
    let formatter = Formatter::plain(language);
    let day = progress.day;
    let sections = progress.review.rounds.iter().map(|round| {
        let line = |it: &Placement| {
            format!("{} {}", symbol(Mark::of(it)), words::placement(formatter, round.aim, *it))
        };
        let number = say!(language, "daily-number", number = round.number, numbers = NUMBERS);
        Section {
            heading: words::heading(formatter, number, round),
            lines: round.placements.iter().map(line).collect(),
        }
    });
    let text = ReviewText {
        sections: sections.collect(),
        method: say!(language, "daily-scoring"),
        summary: words::verdict(formatter, &progress.review),
        nothing_to_review: None,
    };
    text.draw(language, name(language, day), page, |page| {
        Button::Daily(DailyButton::Review { day, page: Some(page) })
    })
}

pub fn sealed(language: Language, today: Today, seal: &str) -> Screen {
    let yesterday = DailyButton::Verify(today.day.previous());
    Card::new(Accent::PROMPT)
        .headline(format!("🔍 {}", name(language, today.day)))
        .line(say!(language, "verify-seal", seal = seal))
        .line(say!(language, "daily-sealed", when = midnight(today)))
        .buttons([button(language, "button-verify-yesterday", Style::Plain, yesterday)])
        .into()
}

pub fn proof(language: Language, proof: &Proof) -> Screen {
    let numbers = proof.numbers.iter().map(|number| {
        dotted([
            say!(language, "beat-target", number = number.target.to_string()),
            joined(&number.dice, ", "),
        ])
    });
    let file = File {
        name: format!("parlor-daily-{}.json", proof.day.0),
        bytes: json::pretty(proof).into_bytes(),
        alt_text: None,
    };
    let card =
        Card::new(Accent::PROMPT).headline(format!("🔍 {}", name(language, proof.day))).lines(numbers).gap();
    verify::with_seed(language, card, &proof.seed, file).into()
}
