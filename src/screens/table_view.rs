//! What a game's screens may know of its table: names, deadlines and how to make a button.

use std::cell::OnceCell;

use fluent_bundle::FluentArgs;

use super::Screen;
use super::button::{Action, Button, Control, GameButton, Style};
use super::formatter::{Formatter, deadline, dotted};
use super::games;
use super::language::{Language, say};
use super::names::{NameList, NameStyle};
use crate::basics::ids::MemberId;
use crate::basics::place::Place;
use crate::games::options::{OptionValue, Options};
use crate::games::{Decision, Seat};
use crate::standings::ranking::Ranking;
use crate::table::timing::Timing;
use crate::table::{Occupant, Table};

/// A table as one viewer's screens may know it, in one language and at one moment.
#[derive(Clone)]
pub struct TableView<'a> {
    pub formatter: Formatter<'a>,
    /// Not for a game's own screens, since its record holds every secret.
    pub(super) table: &'a Table,
    pub(super) ranking: Option<&'a Ranking>,
    pub(super) place: Place,
    pub(super) timing: Timing,
    /// `None` is the public.
    viewer: Option<Seat>,
    /// Whom this message is to notify.
    pub(super) pinged: &'a [MemberId],
    name_style: NameStyle,
    names: OnceCell<Vec<String>>,
}

impl<'a> TableView<'a> {
    pub fn new(table: &'a Table, place: Place, formatter: Formatter<'a>, timing: Timing) -> TableView<'a> {
        TableView {
            formatter,
            table,
            ranking: None,
            place,
            timing,
            viewer: None,
            pinged: &[],
            name_style: NameStyle::Own,
            names: OnceCell::new(),
        }
    }

    pub fn with_ranking(self, ranking: Option<&'a Ranking>) -> TableView<'a> {
        TableView { ranking, ..self }
    }

    pub fn in_language(&self, language: Language) -> TableView<'a> {
        TableView { formatter: Formatter { language, ..self.formatter }, names: OnceCell::new(), ..*self }
    }

    pub fn with_name_style(&self, name_style: NameStyle) -> TableView<'a> {
        TableView { name_style, names: OnceCell::new(), ..*self }
    }

    pub(super) fn with_names(&self, draw: impl Fn(&TableView<'_>) -> Screen) -> Screen {
        Screen::with_names(|style| draw(&self.with_name_style(style)))
    }

    pub fn pinging(self, pinged: &'a [MemberId]) -> TableView<'a> {
        TableView { pinged, ..self }
    }

    pub fn without_pictures(&self) -> TableView<'a> {
        TableView { formatter: Formatter::plain(self.formatter.language), ..self.clone() }
    }

    pub fn seen_from(self, seat: Seat) -> TableView<'a> {
        TableView { viewer: Some(seat), ..self }
    }

    pub fn say(&self, key: &str, values: &FluentArgs<'_>) -> String {
        self.formatter.say(key, values)
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    /// Not in Parlor's own DMs, where the offer would be pointless.
    pub fn offers_dms(&self) -> bool {
        !self.place.is_own_dm()
    }

    pub fn game_name(&self) -> String {
        self.formatter.language.game_title(self.table.record().game.name())
    }

    /// The game's icon, and then `words`.
    pub fn title(&self, words: impl IntoIterator<Item = String>) -> String {
        format!("{} {}", games::icon(self.table.record().game), dotted(words))
    }

    /// The options that the host chose, in words.
    pub fn options(&self) -> String {
        options_in_words(self.formatter.language, &self.table.record().options)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.table.seats().len())
    }

    pub fn name(&self, seat: Seat) -> String {
        self.all_names()[seat.index()].clone()
    }

    /// Each seat's name, and then those of the members who are invited and not seated.
    fn all_names(&self) -> &[String] {
        self.names.get_or_init(|| {
            let seats = self.table.seats();
            let mut list = NameList::new(self.formatter.language, self.name_style);
            let mut names = vec![say!(self, "name-forgotten"); seats.len()];
            for seat in seats.computers() {
                names[seat.index()] = self.computer_name(seat, "");
                list.reserve(&names[seat.index()]);
            }
            for member in self.table.attendance().involved() {
                let index = seats.of(member).map_or(names.len(), Seat::index);
                names.resize(names.len().max(index + 1), String::new());
                names[index] = list.add(&self.table.names().of(member), index + 1);
            }
            names
        })
    }

    /// `form` is empty, or `-later` for a name that does not begin its sentence.
    fn computer_name(&self, seat: Seat, form: &str) -> String {
        let game = self.table.record().game;
        let key = if self.table.has_begun() { games::computer_name(game) } else { "name-computer" };
        let name = say!(self, &format!("{key}{form}"));
        match self.table.seats().computers().collect::<Vec<_>>()[..] {
            [_] => name,
            ref all => format!("{name} {}", 1 + all.iter().take_while(|other| **other != seat).count()),
        }
    }

    pub fn is_member(&self, seat: Seat) -> bool {
        self.table.seats()[seat.index()] != Occupant::Computer
    }

    pub fn name_of(&self, occupant: Occupant) -> String {
        let Some(member) = occupant.member() else { return say!(self, "name-forgotten") };
        let seats = self.table.seats();
        let invited = self.table.attendance().involved().filter(|it| seats.of(*it).is_none());
        let index = seats
            .of(member)
            .map_or_else(|| seats.len() + invited.take_while(|it| *it != member).count(), Seat::index);
        self.all_names()[index].clone()
    }

    pub fn names(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        let name =
            |(index, seat): (usize, Seat)| if index == 0 { self.name(seat) } else { self.later_name(seat) };
        self.formatter.list(seats.into_iter().enumerate().map(name))
    }

    /// In mid-sentence, where some languages write the computer's article in lower case.
    pub fn later_name(&self, seat: Seat) -> String {
        if self.is_member(seat) { self.name(seat) } else { self.computer_name(seat, "-later") }
    }

    pub fn is_paused(&self) -> bool {
        self.table.clocks().pause().is_some()
    }

    /// At most `most` of them, and then how many more.
    pub fn some_names(&self, seats: &[Seat], most: usize) -> String {
        if seats.len() <= most {
            return self.names(seats.iter().copied());
        }
        let named = seats[..most - 1].iter().map(|seat| self.name(*seat));
        self.formatter.list(named.chain([say!(self, "more-players", count = seats.len() + 1 - most)]))
    }

    pub fn is_awaited(&self, seat: Seat) -> bool {
        self.table.clocks().decision_of(seat).is_some()
    }

    /// `None` if the seat is not awaited.
    pub fn deadline_of(&self, seat: Seat) -> Option<String> {
        self.nearest_deadline(Some(seat))
    }

    /// The viewer's own or, for the public, the nearest.
    pub fn deadline(&self) -> String {
        self.nearest_deadline(self.viewer).unwrap_or_default()
    }

    fn nearest_deadline(&self, seat: Option<Seat>) -> Option<String> {
        let deadlines = self.table.clocks().deadlines(self.timing);
        let relevant = deadlines.filter(|(awaited, _)| seat.is_none() || awaited.seat() == seat);
        let (awaited, due) = relevant.min_by_key(|(_, due)| *due)?;
        Some(deadline(due, self.table.clocks().allowance(awaited)))
    }

    pub fn time_left(&self) -> String {
        say!(self, "time-left", when = self.deadline())
    }

    /// For the viewer's present decision or, on the public board, the newest one awaited.
    pub fn control(&self, label: String, style: Style, action: Action) -> Control {
        let seats = self.seats().filter(|seat| self.viewer.is_none_or(|viewer| viewer == *seat));
        let decision = seats.filter_map(|seat| self.table.clocks().decision_of(seat)).max();
        // Other buttons need no number, and keep their ids while the board changes around them.
        let carries_a_move =
            matches!(action, Action::Play(_) | Action::Draft(_) | Action::Pick(_) | Action::Hint);
        self.control_for(decision.filter(|_| carries_a_move).unwrap_or_default(), label, style, action)
    }

    pub fn control_for(&self, decision: Decision, label: String, style: Style, action: Action) -> Control {
        let button = GameButton { room: self.place.channel, game: self.table.id(), decision, action };
        Control { label, style, button: Button::Game(button) }
    }

    pub fn button(&self, label_key: &str, style: Style, action: Action) -> Control {
        self.control(say!(self, label_key), style, action)
    }
}

pub(super) fn options_in_words(language: Language, options: &Options) -> String {
    let shown = options.iter().filter(|(name, _)| *name != "players");
    dotted(shown.map(|(name, value)| match value {
        OptionValue::Number(count) => say!(language, &format!("term-{name}"), count = *count),
        OptionValue::Word(word) if word == "false" => String::new(),
        OptionValue::Word(word) if word == "true" => say!(language, &format!("term-{name}")),
        OptionValue::Word(word) => say!(language, &format!("term-{word}")),
    }))
}
