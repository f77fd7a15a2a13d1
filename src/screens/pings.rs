//! What calls players back to their game.

use super::formatter::mention;
use super::language::say;
use super::pages::{self, Liveness};
use super::table_view::TableView;
use super::{Accent, Card, Screen};
use crate::basics::ids::MemberId;
use crate::games::Seat;

fn mentions(members: &[MemberId]) -> String {
    members.iter().copied().map(mention).collect::<Vec<_>>().join(" ")
}

/// Stands above a page that pings. A lock screen shows it first, so `words` should say what is wanted.
pub(super) fn call(view: &TableView<'_>, words: String) -> Screen {
    let line = format!("📣 {words} {}", mentions(view.pinged));
    Screen { pings: view.pinged.to_vec(), ..Screen::sentence(line) }
}

/// It has the board's buttons, since the board may be far above by now.
pub fn reminder(view: &TableView<'_>, seats: &[Seat]) -> Screen {
    let pings: Vec<MemberId> =
        seats.iter().filter_map(|seat| view.table.seats()[seat.index()].member()).collect();
    let Some(deadline) = seats.first().and_then(|seat| view.deadline_of(*seat)) else {
        return Screen::sentence("👋".to_owned());
    };
    let card = Card::new(Accent::PROMPT)
        .line(format!(
            "👋 {} {}",
            mentions(&pings),
            say!(view, "ping-turn", count = pings.len(), game = view.game_name())
        ))
        .small_print(say!(view, "time-left", when = deadline));
    let newest = view.table.page_count() - 1;
    let board = pages::pages(view, newest..newest + 1, Liveness::Live);
    Screen { pings, ..board.rows().cloned().fold(card, Card::row).into() }
}
