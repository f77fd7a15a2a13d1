//! `/schedule`.

use super::{ACCENT, DATE_ICON, EventView, name};
use crate::events::{Event, EventPhase};
use crate::screens::button::{Control, ControlRow, EventAction, Style};
use crate::screens::formatter::{bold, dotted, full_date};
use crate::screens::language::{Language, say};
use crate::screens::thread::link;
use crate::screens::{Card, Screen};

/// An event that the reader can see.
#[derive(Clone, Copy)]
pub struct ScheduleEntry<'a> {
    pub event: &'a Event,
    pub may_cancel: bool,
}

/// Unless it `is_complete`, events in other channels may have been left out.
pub fn draw(language: Language, entries: &[ScheduleEntry<'_>], is_complete: bool) -> Screen {
    Screen::with_names(|style| {
        let views: Vec<(usize, EventView<'_>)> =
            (1..).zip(entries.iter().map(|it| EventView::new(language, it.event, style))).collect();
        let card = Card::new(ACCENT).headline(format!("{DATE_ICON} {}", say!(language, "schedule-title")));
        let card = views.iter().fold(card, |card, (number, view)| entry(card.gap(), *number, view));
        let cancel = |(number, view): &(usize, EventView<'_>)| {
            view.control(
                format!("{number} · {}", name(language, view.event)),
                Style::Danger,
                EventAction::Cancel,
            )
        };
        let items: Vec<Control> =
            views.iter().zip(entries).filter(|(_, it)| it.may_cancel).map(|(view, _)| cancel(view)).collect();
        let card = card
            .lines((entries.is_empty() && is_complete).then(|| say!(language, "schedule-empty")))
            .lines((!is_complete).then(|| say!(language, "schedule-incomplete")));
        if items.is_empty() {
            card
        } else {
            card.row(ControlRow::Menu { prompt: say!(language, "schedule-cancel"), items })
        }
        .into()
    })
}

fn entry(card: Card, number: usize, view: &EventView<'_>) -> Card {
    let language = view.language;
    let event = view.event;
    let when = match event.phase {
        EventPhase::SignUp { until, .. } if event.starts.is_some() => full_date(until),
        _ => say!(language, "schedule-now"),
    };
    let repeat = event.series.as_ref().map(|it| say!(language, &format!("term-{}", <&str>::from(it.repeat))));
    card.line(dotted([format!("` {number} ` {}", bold(name(language, event))), link(event.channel)]))
        .line(when)
        .small_print(dotted([
            say!(language, "event-host", name = &view.host),
            format!("{}/{}", event.players().len(), event.plan.size),
            repeat.unwrap_or_default(),
        ]))
}
