//! What is asked in private before a step that cannot be undone.

use super::EventView;
use crate::basics::time::Moment;
use crate::events::{Event, EventPhase, HostChange, MOST_MOVES};
use crate::screens::button::{EventAction, HostAction, Style};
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

/// For an answer that was given to the time that a date had before.
pub fn after_a_move(language: Language, event: &Event) -> Screen {
    EventView::screen(language, event, |view| {
        heading(view).line(say!(language, "ask-after-move")).buttons([
            view.button("button-join", Style::Agree, EventAction::Join),
            view.button("button-cannot-come", Style::Plain, EventAction::CannotCome),
        ])
    })
}

pub fn host_change(language: Language, event: &Event, change: HostChange, now: Moment) -> Screen {
    EventView::screen(language, event, |view| {
        let name = |member| view.name_of(event.guests().find(|guest| guest.id == member));
        let next = || event.next_date(now).map(full_date).unwrap_or_default();
        let (question, yes) = match change {
            HostChange::Move(to) => {
                let left = MOST_MOVES - event.this_date.moves - 1;
                (say!(language, "ask-move", when = full_date(to), left = left), "button-yes-move")
            }
            HostChange::Skip => (say!(language, "ask-skip", when = next()), "button-yes-skip"),
            HostChange::Remove(member) => {
                (say!(language, "ask-remove", name = name(member)), "button-yes-remove")
            }
            HostChange::HandOver(member) => {
                (say!(language, "ask-hand-over", name = name(member)), "button-yes-ask")
            }
        };
        let is_a_loss = matches!(change, HostChange::Skip | HostChange::Remove(_));
        let style = if is_a_loss { Style::Danger } else { Style::Main };
        heading(view).line(question).buttons([view.button(
            yes,
            style,
            EventAction::Host(HostAction::Confirm(change)),
        )])
    })
}

/// What takes that question's place.
pub fn done(language: Language, change: HostChange) -> Screen {
    Screen::sentence(match change {
        HostChange::Move(to) => say!(language, "done-move", when = full_date(to)),
        HostChange::Skip => say!(language, "event-skipped"),
        HostChange::Remove(_) => say!(language, "done-remove"),
        HostChange::HandOver(_) => say!(language, "done-hand-over"),
    })
}

pub(super) fn heading(view: &EventView<'_>) -> Card {
    Card::new(Accent::PROMPT)
        .line(dotted([bold(view.title()), view.event.starts.map(full_date).unwrap_or_default()]))
}
