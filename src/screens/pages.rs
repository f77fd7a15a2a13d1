//! A table's messages, whole: its public pages, and each player's private ones.

use std::ops::Range;
use std::sync::Arc;

use super::button::{Action, Control, Style};
use super::language::say;
use super::render::Render;
use super::table_view::TableView;
use super::{Card, Screen, dms, games, invitation, matches, pings, records};
use crate::table::{Occupant, Table};

/// How much of the newest page to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liveness {
    /// With its prompt and buttons.
    Live,
    /// Only what happened.
    Spent,
}

/// Usually one page. Several share a message where Discord allows no more messages.
pub fn pages(view: &TableView<'_>, pages: Range<usize>, liveness: Liveness) -> Screen {
    let game = renderer(view.table);
    let is_one_page = pages.len() == 1;
    let draw = move |view: &TableView<'_>| {
        let screens = pages.clone().map(|index| page(view, game.as_deref(), index, liveness));
        screens.fold(Screen::default(), Screen::then)
    };
    let screen = view.with_names(move |view| with_pictures_if_it_fits(view, &draw));
    match &screen.neutral {
        // Only a full table of names that are all markup could come to this.
        Some(neutral) if is_one_page && !screen.fits() => neutral.as_ref().clone(),
        _ if view.place.is_own_dm() => screen.direct(),
        _ => screen,
    }
}

/// `None` until the game has begun.
fn renderer(table: &Table) -> Option<Arc<dyn Render>> {
    table.has_begun().then(|| games::renderer(table).expect("a running game's record replays"))
}

fn page(view: &TableView<'_>, game: Option<&dyn Render>, index: usize, liveness: Liveness) -> Screen {
    let table = view.table;
    let announcement = index.checked_sub(usize::from(table.invitation().is_some()));
    let Some((game, announcement)) = game.zip(announcement) else {
        return invitation::draw(view, liveness);
    };
    let mut screen = game.announcement(view, announcement, liveness == Liveness::Live);
    if announcement == 0 && table.record().listing().has_dice {
        let seal = say!(view, "seal", seal = table.record().seed.seal());
        screen = screen.with_last_card(|card| card.small_print(seal));
    }
    if !view.pinged.is_empty() {
        let key = match announcement {
            0 => "ping-start",
            _ if table.hosting().benched_on(index).is_some() => "ping-benched",
            _ => "ping-resume",
        };
        screen = pings::call(view, say!(view, key, game = view.game_name())).then(screen);
    }
    if table.is_over() && index + 1 == table.page_count() {
        screen = screen.with_last_card(|card| matches::what_follows(view, records::effect(view, game, card)));
        if liveness == Liveness::Live {
            screen = screen.with_last_card(|card| card.buttons(ending_buttons(table, view)));
        }
    }
    screen
}

fn ending_buttons(table: &Table, view: &TableView<'_>) -> impl Iterator<Item = Control> {
    let members = table.seats().iter().filter(|seat| **seat != Occupant::Computer).count();
    let is_solo = members == 1 && table.record().listing().gives_way;
    let again = if is_solo { "button-play-again" } else { "button-rematch" };
    [
        (!table.is_match()).then(|| view.button(again, Style::Main, Action::Rematch)),
        table.traits().has_review.then(|| view.button("button-review", Style::Plain, Action::Review(0))),
        Some(view.button("button-verify", Style::Plain, Action::Verify)),
    ]
    .into_iter()
    .flatten()
}

/// `None` unless the viewer is awaited in a game with pickers.
pub fn picker(view: &TableView<'_>, draft: &str, in_dm: bool) -> Option<Screen> {
    view.table.clocks().decision_of(view.viewer()?)?;
    let card = renderer(view.table)?.picker(view, draft)?;
    let stop_dms = || view.button("button-stop-dms", Style::Plain, Action::StopDms);
    if !in_dm {
        return Some(card.into());
    }
    let own = view.viewer()?;
    let card = card.buttons(draft.is_empty().then(stop_dms));
    let draw = |view: &TableView<'_>| {
        Screen::from(dms::heading(view, own, say!(view, "dm-your-move"))).card(card.clone())
    };
    Some(view.with_names(draw).direct())
}

/// What a seat card says of the click that brought it.
#[derive(Clone, Copy)]
pub enum Remark {
    Seated,
    OutOfTurn,
    /// The button had been used already.
    Repeated,
}

pub fn seat_card(view: &TableView<'_>, remark: Option<Remark>) -> Screen {
    let game = renderer(view.table);
    let remark = remark.map(|remark| match remark {
        Remark::Seated => format!("✅ {}", say!(view, "card-seated")),
        Remark::OutOfTurn => format!("☝️ {}", say!(view, "card-out-of-turn")),
        Remark::Repeated => format!("☝️ {}", say!(view, "card-repeated")),
    });
    let draw = move |view: &TableView<'_>| {
        let card = game.as_ref().and_then(|game| game.seat_card(view)).unwrap_or_default();
        Screen::from(Card::default().lines(&remark)).card(card)
    };
    view.with_names(move |view| with_pictures_if_it_fits(view, &draw))
}

fn with_pictures_if_it_fits(view: &TableView<'_>, draw: impl Fn(&TableView<'_>) -> Screen) -> Screen {
    Some(draw(view)).filter(Screen::fits).unwrap_or_else(|| draw(&view.without_pictures()))
}

pub fn receipt(view: &TableView<'_>, choice: &str) -> Option<Screen> {
    Some(Screen::sentence(format!("🔒 {}", renderer(view.table)?.receipt(view, choice)?)))
}

pub fn keeps_receipts(table: &Table) -> bool {
    renderer(table).is_some_and(|game| game.keeps_receipts())
}

pub fn hint(view: &TableView<'_>) -> Option<Screen> {
    renderer(view.table)?.hint(view).map(Screen::from)
}
