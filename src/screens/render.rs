//! Joins a game's own screens to those that all games share: departures and the ending.

use super::formatter::bold;
use super::language::say;
use super::scene::Scene;
use super::{Accent, Card, Screen};
use crate::games::ending::{Cause, Ending};
use crate::games::record::Halt;
use crate::games::referee::{Play, Referee};
use crate::games::{Absence, Announcement, Rules, Seat};

/// How one game looks. It is given events and views, never the game.
pub trait Screens: Rules {
    const ICON: &'static str;
    /// The message that names a computer player.
    const COMPUTER_NAME: &'static str = "name-computer";

    /// What happened, as it stays on screen.
    fn story(scene: &Scene<'_>, event: &Self::Event) -> Card;

    /// The newest message of a live game: its event, if it has one, and what to do now.
    fn board(scene: &Scene<'_>, event: Option<&Self::Event>, view: &Self::View) -> Screen;

    /// Fills in the ending of a game that was played out.
    fn ending(scene: &Scene<'_>, card: Card, view: &Self::View, leaders: &[Seat]) -> Card;

    /// A player's private controls. `draft` is what this picker put in an earlier button, or empty.
    fn picker(_scene: &Scene<'_>, _view: &Self::View, _draft: &str) -> Option<Screen> {
        None
    }

    /// Privately confirms a secret move. The view is from after it.
    fn receipt(_scene: &Scene<'_>, _view: &Self::View, _choice: Self::Move) -> Option<String> {
        None
    }

    fn hint(_scene: &Scene<'_>, _view: &Self::View) -> Option<Card> {
        None
    }
}

/// A game in play that can draw itself, whichever it is.
pub trait Render: Play {
    /// The newest announcement also holds the ending or, if `is_live`, the board.
    fn announcement(&self, scene: &Scene<'_>, index: usize, is_live: bool) -> Screen;
    fn picker(&self, scene: &Scene<'_>, draft: &str) -> Option<Screen>;
    fn receipt(&self, scene: &Scene<'_>, choice: &str) -> Option<String>;
    fn hint(&self, scene: &Scene<'_>) -> Option<Card>;
}

impl<Game: Screens> Render for Referee<Game> {
    fn announcement(&self, scene: &Scene<'_>, index: usize, is_live: bool) -> Screen {
        let (opening, event) = match self.announcements().get(index) {
            Some(Announcement::Event(event)) => (Screen::default(), Some(event)),
            Some(Announcement::Departure(seats, absence)) => (departure(scene, seats, *absence).into(), None),
            Some(Announcement::Closing) | None => (Screen::default(), None),
        };
        let story = || -> Screen { event.map(|event| Game::story(scene, event).into()).unwrap_or_default() };
        let is_newest = index + 1 == self.announcement_count();
        opening.then(match self.ending() {
            Some(ending) if is_newest => story().card(ending_card::<Game>(scene, &self.view(None), ending)),
            None if is_newest && is_live => Game::board(scene, event, &self.view(None)),
            _ => story(),
        })
    }

    fn picker(&self, scene: &Scene<'_>, draft: &str) -> Option<Screen> {
        Game::picker(scene, &self.view(scene.viewer()), draft)
    }

    fn receipt(&self, scene: &Scene<'_>, choice: &str) -> Option<String> {
        Game::receipt(scene, &self.view(scene.viewer()), choice.parse().ok()?)
    }

    fn hint(&self, scene: &Scene<'_>) -> Option<Card> {
        Game::hint(scene, &self.view(scene.viewer()))
    }
}

fn departure(scene: &Scene<'_>, seats: &[Seat], absence: Absence) -> Card {
    Card::new(Accent::QUIET, "").lines(seats.iter().map(|seat| absence_line(scene, *seat, absence)))
}

pub fn absence_line(scene: &Scene<'_>, seat: Seat, absence: Absence) -> String {
    match absence {
        Absence::TimedOut => format!("⏰ {}", say!(scene, "timed-out", name = scene.name(seat))),
        Absence::Quit => format!("🏳️ {}", say!(scene, "resigned", name = scene.name(seat))),
    }
}

fn ending_card<Game: Screens>(scene: &Scene<'_>, view: &Game::View, ending: &Ending) -> Card {
    let accent = if ending.leaders.is_empty() { Accent::QUIET } else { Accent::CELEBRATION };
    let card = Card::new(accent, scene.title([scene.game_name(), say!(scene, "game-over")]));
    match ending.cause {
        Cause::PlayedOut => Game::ending(scene, card, view, &ending.leaders),
        Cause::Forfeit => verdict(scene, card, &ending.leaders),
        Cause::Halted(Halt::Moderator) => card.line(say!(scene, "halted-by-moderator")),
        Cause::Halted(Halt::Undeliverable) => card.line(say!(scene, "halted-undeliverable")),
    }
}

/// The usual last word: who won, who tied, or that nobody did.
pub fn verdict(scene: &Scene<'_>, card: Card, leaders: &[Seat]) -> Card {
    match leaders {
        [] => card.line(bold(say!(scene, "nobody-wins"))),
        [winner] => card.headline(format!("🏆 {}", say!(scene, "wins", name = scene.name(*winner)))),
        _ => card.headline(format!("🤝 {}", say!(scene, "tie"))).line(say!(
            scene,
            "tie-between",
            names = scene.names(leaders.iter().copied())
        )),
    }
}
