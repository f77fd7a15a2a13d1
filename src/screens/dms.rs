//! What a player gets in their DMs. Each message says which game it belongs to, since they may have several.

use super::button::{ControlRow, Link};
use super::formatter::{channel_url, dotted};
use super::language::{Language, say};
use super::pages::{self, Liveness};
use super::table_view::TableView;
use super::thread::link;
use super::{Card, Screen, games, status};
use crate::basics::ids::ChannelId;
use crate::games::Seat;

/// Keeps the first line short enough for a lock screen.
const MOST_RIVALS: usize = 3;

fn which_game(view: &TableView<'_>, own: Seat) -> String {
    let rivals: Vec<Seat> = view.seats().filter(|seat| *seat != own).collect();
    let rivals = match rivals[..] {
        [rival] => view.later_name(rival),
        _ => view.some_names(&rivals, MOST_RIVALS),
    };
    say!(view, "dm-game", game = view.game_name(), names = rivals)
}

/// `news` leads, and is what a lock screen shows.
pub(super) fn heading(view: &TableView<'_>, own: Seat, news: String) -> Card {
    let points = games::renderer(view.table).map(|game| game.points()).unwrap_or_default();
    Card::default()
        .line(view.title([news, which_game(view, own)]))
        .small_print(dotted([status::score(view, &points), link(view.place.channel)]))
}

/// A copy of one public page. The last leads back to the channel, where its buttons are.
pub fn page(view: &TableView<'_>, own: Seat, page: usize) -> Screen {
    let is_last = view.table.is_over() && page + 1 == view.table.page_count();
    let screen = view.with_names(|view| {
        let news = say!(view, if is_last { "game-over" } else { "dm-result" });
        let lead = view.title([news, which_game(view, own), link(view.place.channel)]);
        let screen = Screen::sentence(lead).then(pages::pages(view, page..page + 1, Liveness::Spent));
        let back = Link {
            label: say!(view, "button-back-to-channel"),
            url: channel_url(view.place.server, view.place.channel),
        };
        screen.with_last_card(|card| if is_last { card.row(ControlRow::Links(vec![back])) } else { card })
    });
    screen.direct()
}

/// For a player who has made their move.
pub fn waiting(view: &TableView<'_>, own: Seat) -> Screen {
    view.with_names(|view| heading(view, own, say!(view, "dm-waiting")).into())
}

pub fn resigned(language: Language, channel: ChannelId) -> Screen {
    Screen::sentence(say!(language, "dm-resigned", channel = link(channel)))
}
