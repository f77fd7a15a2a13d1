//! An announcement, while it gathers players and afterwards.

use std::time::Duration;

use super::{ACCENT, EventView};
use crate::basics::time::Moment;
use crate::events::{EventClosure, EventPhase};
use crate::screens::Card;
use crate::screens::button::{Control, EventAction, HostAction, Style};
use crate::screens::formatter::{bold, deadline, dotted, full_date};
use crate::screens::language::say;

const MOST_PLAYERS_NAMED: usize = 32;
const MOST_WAITING_NAMED: usize = 6;

pub(super) fn open(view: &EventView<'_>, until: Moment) -> Card {
    let language = view.language;
    let event = view.event;
    let (players, waiting) = view.names.split_at(event.players().len());
    let card = Card::new(ACCENT)
        .banner(view.title())
        .lines(
            event
                .starts
                .map(|starts| format!("{} (<t:{}:R>)", bold(full_date(starts)), starts.unix_seconds())),
        )
        .line(say!(language, "event-host", name = &view.host))
        .lines(event.this_date.has_host_left.then(|| say!(language, "event-host-left")))
        .small_print(view.terms())
        .divider()
        .line(say!(language, "lobby-seated", count = players.len(), size = event.plan.size))
        .line(some_of(view, players, MOST_PLAYERS_NAMED))
        .lines((!waiting.is_empty()).then(|| {
            say!(language, "event-waiting-list", names = some_of(view, waiting, MOST_WAITING_NAMED))
        }))
        .small_print(match event.starts {
            Some(_) => say!(language, "event-pings"),
            None => say!(language, "event-lapses", when = deadline(until, Duration::MAX)),
        });
    let card = card.buttons([
        view.button("button-join", Style::Agree, EventAction::Join),
        view.button("button-leave", Style::Plain, EventAction::Leave),
        host_button(view),
    ]);
    let start = view.button("button-start", Style::Main, EventAction::Start);
    let cancel = view.button("button-cancel", Style::Danger, EventAction::Cancel);
    card.buttons([start, cancel].into_iter().filter(|_| event.starts.is_none()))
}

fn host_button(view: &EventView<'_>) -> Control {
    view.button("button-host", Style::Plain, EventAction::Host(HostAction::OpenPanel))
}

fn some_of(view: &EventView<'_>, names: &[String], most: usize) -> String {
    if names.len() <= most {
        return dotted(names.iter().cloned());
    }
    dotted(names[..most - 1].iter().cloned().chain([say!(
        view.language,
        "more-players",
        count = names.len() + 1 - most
    )]))
}

pub(super) fn closed(view: &EventView<'_>) -> Card {
    let language = view.language;
    let event = view.event;
    let state = match event.phase {
        EventPhase::Starting { is_waiting: true, .. } => say!(language, "event-waiting"),
        EventPhase::Game { channel, .. } => view.epilogue(EventClosure::Begun(channel)),
        EventPhase::Over(closure) => view.epilogue(closure),
        _ => say!(language, "event-starting"),
    };
    let card = Card::default()
        .line(dotted([bold(view.title()), event.starts.map(full_date).unwrap_or_default()]))
        .line(state);
    let is_running = matches!(event.phase, EventPhase::Game { .. });
    card.small_lines(is_running.then(|| say!(language, "event-next-follows")))
        .buttons((!event.is_over()).then(|| view.button("button-cancel", Style::Plain, EventAction::Cancel)))
}
