//! A hosted game's pause, and its host's private controls.

use super::button::{Action, Control, Row, Style};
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

/// Stands below the board. It is empty unless the game is paused.
pub(super) fn pause(view: &TableView<'_>) -> Card {
    let Some(pause) = view.table.clocks().pause() else { return Card::default() };
    let (reason, then) = match pause {
        Pause::ByHost => ("pause-by-host", "pause-finishes"),
        Pause::Break => ("pause-break", "pause-resumes"),
        Pause::AllAway => ("pause-all-away", "pause-finishes"),
    };
    Card::new(Accent::QUIET)
        .banner(format!("⏸️ {}", say!(view, "paused")))
        .line(say!(view, reason))
        .small_print(say!(view, then, when = view.deadline()))
        .buttons([resume_button(view)])
}

pub fn panel(view: &TableView<'_>) -> Screen {
    let play = view.table.record().replay().ok();
    let can_bench = |seat: &_| play.as_ref().is_some_and(|play| play.can_bench(*seat));
    Screen::with_names(|style| {
        let view = &view.with_name_style(style);
        let pause = view.table.clocks().pause();
        let button = |key, style, direction| view.button(key, style, Action::Host(direction));
        let buttons = [
            pause.map(|_| resume_button(view)),
            (pause != Some(Pause::ByHost)).then(|| button("button-pause", Style::Main, Direction::Pause)),
            Some(button("button-finish", Style::Danger, Direction::Finish)),
        ];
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
            .buttons(buttons.into_iter().flatten());
        let menu = (!items.is_empty()).then(|| Row::Menu { prompt: say!(view, "host-bench"), items });
        menu.into_iter().fold(card, Card::row).into()
    })
}
