//! A hosted game's pause, and its host's private controls.

use super::button::{Action, Consent, Control, ControlRow, Style};
use super::language::say;
use super::limits::MENU_ITEMS;
use super::table_view::TableView;
use super::{Accent, Card, Screen, names};
use crate::games::hosting::{Direction, Pause};

/// For a hosted game's board. Other games get none.
pub fn host_button(view: &TableView<'_>) -> Option<Control> {
    view.table.traits().is_hosted.then(|| view.button("button-host", Style::Plain, Action::OpenHostPanel))
}

fn resume_button(view: &TableView<'_>) -> Control {
    view.button("button-resume", Style::Agree, Action::Host(Direction::Resume))
}

/// Adds the pause to a seat card, if there is one.
pub fn with_pause(view: &TableView<'_>, card: Card) -> Card {
    let Some(pause) = view.table.clocks().pause() else { return card };
    let card = card.headline(format!("⏸️ {}", say!(view, "paused"))).line(reason(view, pause));
    card.buttons((pause != Pause::ByHost).then(|| resume_button(view)))
}

fn reason(view: &TableView<'_>, pause: Pause) -> String {
    match pause {
        Pause::ByHost => say!(view, "pause-by-host"),
        Pause::Break => say!(view, "pause-break"),
        Pause::AllAway => say!(view, "pause-all-away"),
    }
}

/// Stands below the board. It is empty unless the game is paused.
pub(super) fn pause(view: &TableView<'_>) -> Card {
    let Some(pause) = view.table.clocks().pause() else { return Card::default() };
    let then = if pause.limit().1 == Direction::Resume { "pause-resumes" } else { "pause-finishes" };
    Card::new(Accent::QUIET)
        .banner(format!("⏸️ {}", say!(view, "paused")))
        .line(reason(view, pause))
        .small_print(say!(view, then, when = view.deadline()))
        .buttons([resume_button(view)])
}

pub fn panel(view: &TableView<'_>) -> Screen {
    let play = view.table.current_play().ok();
    let can_bench = |seat: &_| play.as_ref().is_some_and(|play| play.can_bench(*seat));
    Screen::with_names(|style| {
        let view = &view.with_name_style(style);
        let pause = view.table.clocks().pause();
        let button = |key, style, direction| view.button(key, style, Action::Host(direction));
        let bench = |seat| {
            view.control(
                names::as_label(&view.name(seat)),
                Style::Plain,
                Action::Host(Direction::Bench(seat)),
            )
        };
        let items: Vec<Control> = view.seats().filter(can_bench).take(MENU_ITEMS).map(bench).collect();
        let state = pause.map(|_| format!("⏸️ {}", say!(view, "paused"))).unwrap_or_default();
        let card = Card::new(Accent::PROMPT)
            .small_print(view.title([view.game_name(), state]))
            .headline(say!(view, "host-title"))
            .line(say!(view, "host-controls"))
            // None ever moves, so a double tap cannot land on another.
            .buttons([button("button-pause", Style::Main, Direction::Pause), resume_button(view)])
            .buttons([button("button-finish", Style::Danger, Direction::Finish)]);
        if items.is_empty() {
            return card.into();
        }
        card.row(ControlRow::Menu { prompt: say!(view, "host-bench"), items }).into()
    })
}

/// Asks before finishing or benching, and says what that costs.
pub fn question(view: &TableView<'_>, consent: Consent) -> Screen {
    Screen::with_names(|style| {
        let view = &view.with_name_style(style);
        let (question, yes) = match consent.benched {
            Some(seat) => (say!(view, "host-ask-bench", name = view.name(seat)), "button-yes-bench"),
            None => (say!(view, "host-ask-finish"), "button-yes-finish"),
        };
        Card::new(Accent::PROMPT)
            .line(question)
            .lines(consent.was_warned.then(|| format!("⚠️ {}", say!(view, "host-ask-cost"))))
            .buttons([view.button(yes, Style::Danger, Action::Confirm(consent))])
            .into()
    })
}
