//! Joins a game's own screens to those that all games share: departures and the ending.

use super::formatter::Formatter;
use super::language::say;
use super::review::ReviewText;
use super::table_view::TableView;
use super::{Accent, Card, Screen, hosting};
use crate::games::ending::{Cause, Ending};
use crate::games::record::Halt;
use crate::games::referee::{Play, Referee};
use crate::games::review::Part;
use crate::games::{Absence, Announcement, Rules, Seat};

/// How one game looks. It is given events and views, never the game.
pub trait Screens: Rules {
    const ICON: &'static str;
    /// The message that names a computer player.
    const COMPUTER_NAME: &'static str = "name-computer";

    /// What has just happened, outcome first.
    fn story(table: &TableView<'_>, event: &Self::Event) -> Card;

    /// What is left of it once the game has moved on.
    fn recap(table: &TableView<'_>, event: &Self::Event) -> Card {
        Self::story(table, event)
    }

    /// The newest message of a live game: its event, if it has one, and what to do now.
    fn board(table: &TableView<'_>, event: Option<&Self::Event>, view: &Self::View) -> Card;

    /// Fills in the ending of a game that was played out, and every ending of a hosted one.
    fn ending(table: &TableView<'_>, card: Card, view: &Self::View, leaders: &[Seat]) -> Card;

    /// The running score, for a game with pickers. A DM shows it, since the board is elsewhere.
    fn points(_view: &Self::View) -> Vec<(Seat, u32)> {
        Vec::new()
    }

    /// A player's private controls. `draft` is what this picker put in an earlier button, or empty.
    fn picker(_table: &TableView<'_>, _view: &Self::View, _draft: &str) -> Option<Card> {
        None
    }

    /// What one player keeps in front of them, in a game with seat cards.
    fn seat_card(_table: &TableView<'_>, _view: &Self::View, _seat: Seat) -> Card {
        Card::default()
    }

    /// Privately confirms a secret move. The view is from after it.
    fn receipt(_table: &TableView<'_>, _view: &Self::View, _choice: Self::Move) -> Option<String> {
        None
    }

    /// Whether a receipt says more than the result will, and so is not taken away when that comes.
    fn keeps_receipts(_view: &Self::View) -> bool {
        false
    }

    fn hint(_table: &TableView<'_>, _view: &Self::View) -> Option<Card> {
        None
    }

    /// For a game whose traits offer one.
    fn review(_formatter: Formatter<'_>, _part: &Part<Self>) -> ReviewText {
        ReviewText::default()
    }
}

/// A game in play that can draw itself, whichever it is.
pub trait Render: Play {
    /// The newest announcement also holds the ending or, if `is_live`, the board.
    fn announcement(&self, table: &TableView<'_>, index: usize, is_live: bool) -> Screen;
    fn picker(&self, table: &TableView<'_>, draft: &str) -> Option<Card>;
    fn seat_card(&self, table: &TableView<'_>) -> Option<Card>;
    fn receipt(&self, table: &TableView<'_>, choice: &str) -> Option<String>;
    fn hint(&self, table: &TableView<'_>) -> Option<Card>;

    fn points(&self) -> Vec<(Seat, u32)>;

    fn keeps_receipts(&self) -> bool;
}

impl<Game: Screens> Render for Referee<Game> {
    fn announcement(&self, table: &TableView<'_>, index: usize, is_live: bool) -> Screen {
        let (opening, event) = match self.announcements().get(index) {
            Some(Announcement::Event(event)) => (Screen::default(), Some(event)),
            Some(Announcement::Departure(seats, absence)) => (departure(table, seats, *absence).into(), None),
            Some(Announcement::Resumption) => {
                (Card::default().small_print(format!("▶️ {}", say!(table, "resumed"))).into(), None)
            }
            Some(Announcement::Benching(seat)) => (
                Card::default()
                    .line(format!("🪑 {}", say!(table, "benched", name = table.name(*seat))))
                    .into(),
                None,
            ),
            Some(Announcement::Closing) | None => (Screen::default(), None),
        };
        let tell = |draw: fn(&TableView<'_>, &Game::Event) -> Card| {
            event.map(|it| draw(table, it)).unwrap_or_default()
        };
        let is_newest = index + 1 == self.announcement_count();
        match self.ending() {
            Some(ending) if is_newest => {
                opening.card(tell(Game::story)).card(ending_card::<Game>(table, &self.view(None), ending))
            }
            None if is_newest && is_live => {
                opening.card(Game::board(table, event, &self.view(None))).card(hosting::pause(table))
            }
            _ => opening.card(tell(Game::recap)),
        }
    }

    fn picker(&self, table: &TableView<'_>, draft: &str) -> Option<Card> {
        Game::picker(table, &self.view(table.viewer()), draft)
    }

    fn seat_card(&self, table: &TableView<'_>) -> Option<Card> {
        Some(Game::seat_card(table, &self.view(table.viewer()), table.viewer()?))
    }

    fn receipt(&self, table: &TableView<'_>, choice: &str) -> Option<String> {
        Game::receipt(table, &self.view(table.viewer()), choice.parse().ok()?)
    }

    fn hint(&self, table: &TableView<'_>) -> Option<Card> {
        Game::hint(table, &self.view(table.viewer()))
    }

    fn points(&self) -> Vec<(Seat, u32)> {
        Game::points(&self.view(None))
    }

    fn keeps_receipts(&self) -> bool {
        Game::keeps_receipts(&self.view(None))
    }
}

fn departure(table: &TableView<'_>, seats: &[Seat], absence: Absence) -> Card {
    Card::default().lines(seats.iter().map(|seat| absence_line(table, *seat, absence)))
}

pub fn absence_line(table: &TableView<'_>, seat: Seat, absence: Absence) -> String {
    match absence {
        Absence::TimedOut => format!("⏰ {}", say!(table, "timed-out", name = table.name(seat))),
        Absence::Quit => format!("🏳️ {}", say!(table, "resigned", name = table.name(seat))),
    }
}

fn ending_card<Game: Screens>(table: &TableView<'_>, view: &Game::View, ending: &Ending) -> Card {
    let accent = if ending.leaders.is_empty() { Accent::QUIET } else { Accent::CELEBRATION };
    let card = Card::new(accent).small_print(table.title([table.game_name(), say!(table, "game-over")]));
    let is_hosted = table.table.traits().is_hosted;
    let card = match ending.cause {
        Cause::PlayedOut => return Game::ending(table, card, view, &ending.leaders),
        Cause::Forfeit if !is_hosted => verdict(table, card, &ending.leaders),
        Cause::Forfeit | Cause::FinishedEarly if ending.placings.iter().all(Option::is_none) => {
            card.line(say!(table, "finished-too-early"))
        }
        Cause::Forfeit | Cause::FinishedEarly => card.line(say!(table, "finished-early")),
        Cause::Halted(halt) => card.line(halted(table, halt)),
    };
    if is_hosted { Game::ending(table, card.gap(), view, &ending.leaders) } else { card }
}

pub fn halted(table: &TableView<'_>, halt: Halt) -> String {
    match halt {
        Halt::Moderator => say!(table, "halted-by-moderator"),
        Halt::CalledOff => say!(table, "halted-called-off"),
        Halt::Undeliverable => say!(table, "halted-undeliverable"),
        Halt::GaveWay => say!(table, "halted-gave-way"),
    }
}

/// The usual last word: who won, who tied, or that nobody did.
pub fn verdict(table: &TableView<'_>, card: Card, leaders: &[Seat]) -> Card {
    match leaders {
        [] => card.headline(say!(table, "nobody-wins")),
        [winner] => card.banner(format!("🏆 {}", say!(table, "wins", name = table.name(*winner)))),
        _ => card.banner(format!("🤝 {}", say!(table, "tie"))).line(say!(
            table,
            "tie-between",
            names = table.names(leaders.iter().copied())
        )),
    }
}
