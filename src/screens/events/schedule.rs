//! `/schedule`.

use std::time::Duration;

use super::{ACCENT, DATE_ICON, EventView};
use crate::basics::time::Moment;
use crate::events::{Event, EventPhase};
use crate::screens::button::{Button, Control, ControlRow, EventAction, HostAction, Style};
use crate::screens::formatter::{bold, deadline, dotted, full_date};
use crate::screens::language::{Language, say};
use crate::screens::names::as_label;
use crate::screens::thread::link;
use crate::screens::{Card, Screen};

/// With the longest titles and names, more would not fit in a message.
const EVENTS_ON_A_PAGE: usize = 7;
/// Leaves room for the number in a menu's item.
const LONGEST_LABEL: usize = 70;

/// An event that the reader can see.
#[derive(Clone, Copy)]
pub struct ScheduleEntry<'a> {
    pub event: &'a Event,
    pub may_host: bool,
}

pub struct Schedule<'a> {
    pub entries: Vec<ScheduleEntry<'a>>,
    /// False if events in other channels may have been left out.
    pub is_complete: bool,
    pub now: Moment,
}

/// A page past the last, as an old button can ask for, is the last.
pub fn draw(language: Language, schedule: &Schedule<'_>, page: u8) -> Screen {
    let Schedule { entries, is_complete, now } = schedule;
    let last = (entries.len().saturating_sub(1) / EVENTS_ON_A_PAGE) as u8;
    let page = page.min(last);
    let shown = (1..).zip(entries).skip(usize::from(page) * EVENTS_ON_A_PAGE).take(EVENTS_ON_A_PAGE);
    let turn = |key, page| Control {
        label: say!(language, key),
        style: Style::Plain,
        button: Button::Schedule(page),
    };
    Screen::with_names(|style| {
        let mut card =
            Card::new(ACCENT).headline(format!("{DATE_ICON} {}", say!(language, "schedule-title")));
        let mut hosted = Vec::new();
        for (number, ScheduleEntry { event, may_host }) in shown.clone() {
            let view = EventView::new(language, event, style);
            card = entry(card.gap(), number, &view, *now);
            let name: String = as_label(&view.event_name()).chars().take(LONGEST_LABEL).collect();
            let open = EventAction::Host(HostAction::OpenPanel);
            hosted.extend(may_host.then(|| view.control(format!("{number} · {name}"), Style::Plain, open)));
        }
        let card = card
            .lines((entries.is_empty() && *is_complete).then(|| say!(language, "schedule-empty")))
            .lines((!is_complete).then(|| say!(language, "schedule-incomplete")));
        let card = match &hosted[..] {
            [] => card,
            [only] => card.buttons([Control { label: say!(language, "button-host"), ..only.clone() }]),
            _ => card.row(ControlRow::Menu { prompt: say!(language, "schedule-host"), items: hosted }),
        };
        let previous = page.checked_sub(1).map(|page| turn("button-previous", page));
        card.buttons(previous.into_iter().chain((page < last).then(|| turn("button-next", page + 1)))).into()
    })
}

fn entry(card: Card, number: usize, view: &EventView<'_>, now: Moment) -> Card {
    let EventView { language, event, .. } = *view;
    let state = match event.phase {
        EventPhase::SignUp { until, .. } if event.starts.is_some() => Some(full_date(until)),
        EventPhase::SignUp { until, .. } => {
            Some(say!(language, "schedule-open", when = deadline(until, Duration::MAX)))
        }
        EventPhase::Starting { is_waiting: true, .. } => Some(say!(language, "schedule-waiting")),
        EventPhase::Starting { .. } => Some(say!(language, "event-starting")),
        EventPhase::Matches | EventPhase::Game { .. } => Some(say!(language, "schedule-now")),
        EventPhase::Over(_) => None,
    };
    let next = event.next_date(now).filter(|_| !event.is_signing_up());
    let repeat = event.series.as_ref().map(|it| say!(language, &format!("term-{}", <&str>::from(it.repeat))));
    card.line(dotted([format!("` {number} ` {}", bold(view.event_name())), link(event.channel)]))
        .line(dotted(
            state.into_iter().chain(next.map(|next| say!(language, "schedule-next", when = full_date(next)))),
        ))
        .lines(event.this_date.is_stuck.then(|| say!(language, "schedule-stuck")))
        .small_print(dotted([
            say!(language, "event-host", name = &view.host),
            format!("{}/{}", event.players().len(), event.plan.size),
            repeat.unwrap_or_default(),
        ]))
}
