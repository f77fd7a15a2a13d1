//! Tournaments and dates on screen.

pub mod hosting;
pub mod notices;
pub mod own;
pub mod questions;
mod rounds;
pub mod schedule;
mod sign_up;
pub mod times;

use super::button::{Button, Control, EventAction, EventButton, Style};
use super::formatter::{Formatter, dotted};
use super::language::{Language, say};
use super::names::{self, NameList, NameStyle};
use super::table_view::options_in_words;
use super::thread::{ThreadName, link};
use super::{Accent, Card, Screen};
use crate::basics::name::NamedMember;
use crate::events::bracket::Entrant;
use crate::events::{Event, EventClosure, EventPhase};

pub const TOURNAMENT_ICON: &str = "🏟️";
pub const DATE_ICON: &str = "🗓️";
/// Discord's limit.
const LONGEST_THREAD_NAME: usize = 100;
const ACCENT: Accent = Accent(0xe0559b);

/// An event in one language, with its people's names.
struct EventView<'a> {
    language: Language,
    event: &'a Event,
    names: Vec<String>,
    host: String,
    style: NameStyle,
}

impl EventView<'_> {
    fn screen(language: Language, event: &Event, draw: impl Fn(&EventView<'_>) -> Card) -> Screen {
        Screen::with_names(|style| draw(&EventView::new(language, event, style)).into())
    }

    fn new(language: Language, event: &Event, style: NameStyle) -> EventView<'_> {
        let mut list = NameList::new(language, style);
        let names: Vec<String> =
            (1..).zip(&event.people).map(|(number, person)| list.add(person, number)).collect();
        let host = match &event.host {
            Some(host) => event
                .position_of(host.id)
                .map_or_else(|| list.add(host, names.len() + 1), |index| names[index].clone()),
            None => say!(language, "name-forgotten"),
        };
        EventView { language, event, names, host, style }
    }

    fn name(&self, player: Entrant) -> String {
        self.names[player.index()].clone()
    }

    /// For someone who need not have joined. `None` is a member who has been forgotten.
    fn name_of(&self, member: Option<&NamedMember>) -> String {
        match member.map(|member| (member, self.event.position_of(member.id))) {
            Some((_, Some(index))) => self.names[index].clone(),
            Some((member, None)) => {
                NameList::new(self.language, self.style).add(member, self.names.len() + 2)
            }
            None => say!(self.language, "name-forgotten"),
        }
    }

    fn list(&self, players: &[Entrant]) -> String {
        Formatter::plain(self.language).list(players.iter().map(|player| self.name(*player)))
    }

    fn title(&self) -> String {
        let icon = if self.event.plan.format.is_some() { TOURNAMENT_ICON } else { DATE_ICON };
        format!("{icon} {}", self.event_name())
    }

    fn own_title(&self) -> Option<String> {
        self.event.title.as_ref().filter(|_| self.style == NameStyle::Own).and_then(names::as_text)
    }

    fn event_name(&self) -> String {
        self.own_title().unwrap_or_else(|| name(self.language, self.event))
    }

    fn terms(&self) -> String {
        let Event { plan, series, .. } = self.event;
        let words = [plan.format.map(<&str>::from), series.as_ref().map(|it| it.repeat.into())];
        let words = words.into_iter().flatten().map(|word| say!(self.language, &format!("term-{word}")));
        let game = self.own_title().map(|_| name(self.language, self.event));
        dotted(game.into_iter().chain(words).chain([options_in_words(self.language, &plan.options)]))
    }

    fn button(&self, key: &str, style: Style, action: EventAction) -> Control {
        self.control(say!(self.language, key), style, action)
    }

    fn control(&self, label: String, style: Style, action: EventAction) -> Control {
        Control { label, style, button: button(self.event, action) }
    }

    fn epilogue(&self, closure: EventClosure) -> String {
        let language = self.language;
        match closure {
            EventClosure::Decided => String::new(),
            EventClosure::Begun(channel) if channel == self.event.channel => say!(language, "event-begun"),
            EventClosure::Begun(thread) => say!(language, "event-begun-in", thread = link(thread)),
            EventClosure::Cancelled | EventClosure::Abandoned => say!(language, "event-cancelled"),
            EventClosure::Skipped => say!(language, "event-skipped"),
            EventClosure::TooFew => say!(language, "event-too-few", count = self.event.plan.fewest_players()),
            EventClosure::NotStarted => say!(language, "event-not-started"),
            EventClosure::Missed => say!(language, "event-missed"),
            EventClosure::Unseen => say!(language, "invitation-undeliverable"),
            EventClosure::Unplayable => say!(language, "event-unplayable"),
        }
    }
}

fn button(event: &Event, action: EventAction) -> Button {
    Button::Event(EventButton {
        event: event.id,
        edition: event.edition,
        moves: event.this_date.moves,
        action,
    })
}

/// What it is called without its title.
fn name(language: Language, event: &Event) -> String {
    let game = language.game_title(event.plan.game.name());
    if event.plan.format.is_some() { say!(language, "tournament-name", game = game) } else { game }
}

/// The one message that follows an event. Only a running tournament has more pages than the first.
pub fn draw(language: Language, event: &Event, page: u8) -> Screen {
    EventView::screen(language, event, |view| match (event.phase, &event.tournament) {
        (EventPhase::SignUp { until, .. }, _) => sign_up::open(view, until),
        (EventPhase::Matches, Some(tournament)) => rounds::current(view, tournament, page),
        (EventPhase::Over(EventClosure::Decided), Some(tournament)) => {
            rounds::final_standings(view, &tournament.bracket)
        }
        _ => sign_up::closed(view),
    })
}

pub fn thread_name(language: Language, event: &Event) -> ThreadName {
    let title = event.title.as_ref().and_then(names::unformatted);
    let own =
        title.map_or_else(|| name(language, event), |it| it.chars().take(LONGEST_THREAD_NAME).collect());
    ThreadName { own, neutral: name(language, event) }
}

/// For a tournament's threads, which change hands from round to round. It is short, so that a match fits a phone's line.
pub fn table_name(language: Language, number: u32) -> String {
    format!("{TOURNAMENT_ICON} {}", say!(language, "night-table", number = number))
}
