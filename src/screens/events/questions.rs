//! What is asked in private before a step that cannot be undone.

use super::EventView;
use crate::events::{Event, EventPhase};
use crate::screens::button::{EventAction, Style};
use crate::screens::formatter::{bold, dotted, full_date};
use crate::screens::language::{Language, say};
use crate::screens::{Accent, Card, Screen};

pub fn cancel(language: Language, event: &Event) -> Screen {
    let loss = match event.phase {
        EventPhase::SignUp { .. } | EventPhase::Starting { .. } => {
            Some(say!(language, "ask-cancel", count = event.people.len()))
        }
        EventPhase::Matches => Some(say!(language, "ask-cancel-matches")),
        EventPhase::Game { .. } | EventPhase::Over(_) => None,
    };
    let yes =
        if event.phase == EventPhase::Matches { EventAction::CallOffMatches } else { EventAction::CallOff };
    EventView::screen(language, event, |view| {
        heading(view)
            .lines(&loss)
            .lines(event.series.as_ref().map(|_| say!(language, "ask-cancel-series")))
            .buttons([view.button("button-yes-cancel", Style::Danger, yes)])
    })
}

pub fn withdraw(language: Language, event: &Event) -> Screen {
    EventView::screen(language, event, |view| {
        heading(view).line(say!(language, "ask-withdraw")).buttons([view.button(
            "button-yes-withdraw",
            Style::Danger,
            EventAction::Withdraw,
        )])
    })
}

fn heading(view: &EventView<'_>) -> Card {
    Card::new(Accent::PROMPT)
        .line(dotted([bold(view.title()), view.event.starts.map(full_date).unwrap_or_default()]))
}
