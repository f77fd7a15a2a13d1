//! What a game's screens may know of its table: names, deadlines and how to make a button.

use fluent_bundle::FluentArgs;

use super::button::{Action, Button, Control, GameButton, Style};
use super::formatter::{Formatter, bold, countdown, dotted, mention};
use super::games;
use super::language::say;
use crate::games::options::OptionValue;
use crate::games::{Decision, Seat};
use crate::ids::ChannelId;
use crate::table::clock::{Awaited, Timing};
use crate::table::{Occupant, Table};
use crate::time::Moment;

/// The circumstances in which a screen is drawn.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub formatter: Formatter<'a>,
    pub room: ChannelId,
    /// False in Parlor's own DMs, where the offer would be pointless.
    pub offers_dms: bool,
    pub now: Moment,
    pub timing: Timing,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub formatter: Formatter<'a>,
    setting: Setting<'a>,
    /// Private, since its record holds every secret.
    table: &'a Table,
    viewer: Option<Seat>,
}

impl<'a> Scene<'a> {
    pub fn new(table: &'a Table, setting: Setting<'a>, viewer: Option<Seat>) -> Scene<'a> {
        Scene { formatter: setting.formatter, setting, table, viewer }
    }

    pub fn say(&self, key: &str, values: &FluentArgs<'_>) -> String {
        self.formatter.say(key, values)
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    pub fn offers_dms(&self) -> bool {
        self.setting.offers_dms
    }

    pub fn game_name(&self) -> String {
        say!(self, &format!("game-{}", self.table.variant().name()))
    }

    /// The game's icon, and then `words`.
    pub fn title(&self, words: impl IntoIterator<Item = String>) -> String {
        format!("{} {}", games::icon(self.table.variant()), dotted(words))
    }

    /// The options that the host chose, in words.
    pub fn terms(&self) -> String {
        let shown = self.table.record().options.iter().filter(|(name, _)| *name != "players");
        dotted(shown.map(|(name, value)| match value {
            OptionValue::Number(count) => say!(self, &format!("term-{name}"), count = *count),
            OptionValue::Word(word) => say!(self, &format!("term-{word}")),
        }))
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.table.seats().len())
    }

    pub fn name(&self, seat: Seat) -> String {
        let seats = self.table.seats();
        let computers = |seats: &[Occupant]| seats.iter().filter(|seat| **seat == Occupant::Computer).count();
        let key = games::computer_name(self.table.variant());
        match seats[seat.index()] {
            Occupant::Computer if computers(seats) == 1 => say!(self, key),
            Occupant::Computer => format!("{} {}", say!(self, key), computers(&seats[..=seat.index()])),
            occupant => self.name_of(occupant),
        }
    }

    pub fn is_member(&self, seat: Seat) -> bool {
        self.table.seats()[seat.index()] != Occupant::Computer
    }

    pub fn name_of(&self, occupant: Occupant) -> String {
        occupant.member().map_or_else(|| say!(self, "name-forgotten"), mention)
    }

    pub fn names(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        self.formatter.list(seats.into_iter().map(|seat| self.name(seat)))
    }

    pub fn score(&self, points: &[(Seat, u32)]) -> String {
        let scores =
            points.iter().map(|(seat, points)| format!("{}\u{a0}{}", self.name(*seat), bold(points)));
        say!(self, "score", scores = dotted(scores))
    }

    fn deadlines(&self) -> impl Iterator<Item = (Awaited, Moment)> {
        self.table.clocks().deadlines(self.setting.timing, self.setting.now)
    }

    /// `None` if the seat is not awaited.
    pub fn countdown(&self, seat: Seat) -> Option<String> {
        self.deadlines().find(|(awaited, _)| awaited.seat() == Some(seat)).map(|(_, due)| countdown(due))
    }

    /// The viewer's own deadline or, for the public, the nearest.
    pub fn next_countdown(&self) -> String {
        let relevant =
            self.deadlines().filter(|(awaited, _)| self.viewer.is_none() || awaited.seat() == self.viewer);
        relevant.map(|(_, due)| due).min().map(countdown).unwrap_or_default()
    }

    pub fn time_left(&self) -> String {
        say!(self, "time-left", when = self.next_countdown())
    }

    /// Who is still deciding and who is not, without a hint of what they chose.
    pub fn readiness(&self, seat: Seat, done_key: &str) -> String {
        let name = self.name(seat);
        match self.countdown(seat) {
            Some(when) if when == self.next_countdown() => {
                format!("⏳ {}", say!(self, "is-choosing", name = name))
            }
            Some(when) => format!("⏳ {}", dotted([say!(self, "is-choosing", name = name), when])),
            None => format!("✅ {}", say!(self, done_key, name = name)),
        }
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
        let button = GameButton { room: self.setting.room, game: self.table.id(), decision, action };
        Control { label, style, button: Button::Game(button) }
    }

    pub fn button(&self, label_key: &str, style: Style, action: Action) -> Control {
        self.control(say!(self, label_key), style, action)
    }
}
