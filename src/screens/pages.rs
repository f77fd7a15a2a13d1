//! A table's messages, whole: its public pages, and each player's private ones.

use std::ops::Range;

use super::button::{Action, Button, Control, GameButton, Row, Style};
use super::formatter::{Formatter, bold};
use super::language::{Language, say};
use super::render::Render;
use super::scene::{Scene, Setting};
use super::{Card, Screen, games, invitation};
use crate::games::Seat;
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
pub fn pages(table: &Table, pages: Range<usize>, liveness: Liveness, setting: Setting<'_>) -> Screen {
    let renderer = renderer(table);
    let draw = |setting| {
        let scene = Scene::new(table, setting, None);
        let screens = pages.clone().map(|index| page(table, renderer.as_deref(), &scene, index, liveness));
        screens.fold(Screen::default(), Screen::then)
    };
    let screen = draw(setting);
    if screen.fits() {
        screen
    } else {
        draw(Setting { formatter: Formatter::plain(setting.formatter.language), ..setting })
    }
}

fn renderer(table: &Table) -> Option<Box<dyn Render>> {
    table.has_begun().then(|| games::replay(table.record()).ok())?
}

fn page(
    table: &Table,
    renderer: Option<&dyn Render>,
    scene: &Scene<'_>,
    index: usize,
    liveness: Liveness,
) -> Screen {
    let announcement = index.checked_sub(usize::from(table.invitation().is_some()));
    let Some((renderer, announcement)) = renderer.zip(announcement) else {
        return invitation::draw(table, scene, liveness);
    };
    let mut screen = renderer.announcement(scene, announcement, liveness == Liveness::Live);
    if announcement == 0 && table.variant().newest().listing().has_dice {
        let seal = say!(scene, "seal", seal = table.record().seed.seal());
        screen = extend_last_card(screen, |card| card.small_print(seal));
    }
    if table.is_over() && index + 1 == table.page_count() {
        screen = extend_last_card(screen, |card| rating_changes(table, scene, card));
        if liveness == Liveness::Live {
            screen = screen.buttons(ending_buttons(table, scene));
        }
    }
    screen
}

fn extend_last_card(mut screen: Screen, extend: impl FnOnce(Card) -> Card) -> Screen {
    let last = screen.cards.pop().map(extend);
    screen.cards.extend(last);
    screen
}

fn rating_changes(table: &Table, scene: &Scene<'_>, card: Card) -> Card {
    table.rating_changes.iter().fold(card, |card, change| {
        let (name, difference) = (scene.name(change.seat), format!("{:+}", change.after - change.before));
        card.line(format!(
            "⭐ {}",
            say!(scene, "rating-change", name = name, rating = bold(change.after), change = difference)
        ))
    })
}

fn ending_buttons(table: &Table, scene: &Scene<'_>) -> [Control; 2] {
    let members = table.seats().iter().filter(|seat| **seat != Occupant::Computer).count();
    let is_solo = members == 1 && table.variant().newest().listing().gives_way;
    let again = if is_solo { "button-play-again" } else { "button-rematch" };
    [
        scene.button(again, Style::Main, Action::Rematch),
        scene.button("button-verify", Style::Plain, Action::Verify),
    ]
}

/// What is left of an ending's buttons once its rematch has been taken up.
pub fn after_rematch(language: Language, rematch: &GameButton) -> Vec<Row> {
    let button = Button::Game(GameButton { action: Action::Verify, ..rematch.clone() });
    vec![Row::Buttons(vec![Control { label: say!(language, "button-verify"), style: Style::Plain, button }])]
}

/// `None` unless the seat is awaited in a game with pickers.
pub fn picker(table: &Table, seat: Seat, draft: &str, in_dm: bool, setting: Setting<'_>) -> Option<Screen> {
    table.clocks().decision_of(seat)?;
    let scene = Scene::new(table, setting, Some(seat));
    let screen = renderer(table)?.picker(&scene, draft)?;
    let stop_dms = || scene.button("button-stop-dms", Style::Plain, Action::StopDms);
    Some(screen.buttons((in_dm && draft.is_empty()).then(stop_dms)))
}

pub fn receipt(table: &Table, seat: Seat, choice: &str, setting: Setting<'_>) -> Option<Screen> {
    let receipt = renderer(table)?.receipt(&Scene::new(table, setting, Some(seat)), choice)?;
    Some(Screen::sentence(format!("🔒 {receipt}")))
}

pub fn hint(table: &Table, seat: Seat, setting: Setting<'_>) -> Option<Screen> {
    renderer(table)?.hint(&Scene::new(table, setting, Some(seat))).map(Screen::from)
}
