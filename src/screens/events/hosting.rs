//! The host's private panel, its menus and its form.

use super::EventView;
use super::questions::heading;
use crate::basics::ids::MemberId;
use crate::events::{Event, HostChange, MOST_MOVES};
use crate::screens::Screen;
use crate::screens::button::{ControlRow, EventAction, Form, HostAction, Style};
use crate::screens::language::{Language, say};
use crate::screens::limits::MENU_ITEMS;
use crate::screens::names::as_label;

/// Offers only what can be done as the event stands.
pub fn panel(language: Language, event: &Event) -> Screen {
    let is_open = event.is_signing_up();
    let can_move = is_open && event.starts.is_some() && event.this_date.moves < MOST_MOVES;
    let offers = [
        (can_move, ["button-move", "panel-move"], HostAction::Move),
        (
            is_open && event.series.is_some(),
            ["button-skip", "panel-skip"],
            HostAction::Propose(HostChange::Skip),
        ),
        (is_open, ["button-remove", "panel-remove"], HostAction::ListToRemove(0)),
        (event.can_change_host(), ["button-hand-over", "panel-hand-over"], HostAction::ListHosts(0)),
    ];
    EventView::screen(language, event, |view| {
        let offered = || offers.iter().filter(|(is_offered, ..)| *is_offered);
        let buttons = offered()
            .map(|(_, [label, _], action)| view.button(label, Style::Plain, EventAction::Host(*action)));
        heading(view)
            .line(say!(language, "event-host", name = &view.host))
            .small_lines(offered().map(|(_, [_, hint], _)| say!(language, hint)))
            .buttons_by(2, buttons)
            .buttons([view.button("button-cancel", Style::Danger, EventAction::Cancel)])
    })
}

pub fn move_form(language: Language, event: &Event) -> Form {
    Form {
        title: say!(language, "move-title"),
        label: say!(language, "move-label"),
        example: say!(language, "move-example"),
        button: super::button(event, EventAction::Host(HostAction::Move)),
    }
}

pub fn guests_to_remove(language: Language, event: &Event, page: u8) -> Screen {
    guests(language, event, "choose-to-remove", page, HostAction::ListToRemove, HostChange::Remove)
}

pub fn guests_to_host(language: Language, event: &Event, page: u8) -> Screen {
    guests(language, event, "choose-host", page, HostAction::ListHosts, HostChange::HandOver)
}

/// The event must have a guest. A page past the last, as an old button can ask for, is the last.
fn guests(
    language: Language,
    event: &Event,
    prompt: &str,
    page: u8,
    turn_to: fn(u8) -> HostAction,
    change: fn(MemberId) -> HostChange,
) -> Screen {
    let last = (event.guests().count().saturating_sub(1) / MENU_ITEMS) as u8;
    let page = page.min(last);
    EventView::screen(language, event, |view| {
        let items = event.guests().skip(usize::from(page) * MENU_ITEMS).take(MENU_ITEMS).map(|guest| {
            let action = EventAction::Host(HostAction::Propose(change(guest.id)));
            view.control(as_label(&view.name_of(Some(guest))), Style::Plain, action)
        });
        let turn = |key, page| view.button(key, Style::Plain, EventAction::Host(turn_to(page)));
        let previous = page.checked_sub(1).map(|page| turn("button-previous", page));
        let next = (page < last).then(|| turn("button-next", page + 1));
        heading(view)
            .row(ControlRow::Menu { prompt: say!(language, prompt), items: items.collect() })
            .buttons(previous.into_iter().chain(next))
    })
}
