//! A server's settings, as `/settings` shows them.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::button::{Button, Control, ControlRow, Form, SetUpAction, Style};
use super::events::times;
use super::formatter::joined;
use super::language::{Language, say};
use super::names::{NameList, NameStyle};
use super::thread::link;
use super::{Accent, Card, Screen};
use crate::basics::ids::ChannelId;
use crate::basics::name::NamedMember;
use crate::basics::place::ThreadMode;
use crate::basics::time::Moment;
use crate::basics::zone::Zone;
use crate::table::clock::TurnLength;

/// The options of `/settings` that its panel sets too.
pub const TIMEZONE: &str = "timezone";
pub const THREADS: &str = "threads";
pub const EVENTS: &str = "events";
pub const DAILY_OFF: &str = "daily-off";

const MOST_HIDDEN_NAMED: usize = 15;
/// From west to east. A menu holds 25, with the one that asks for another.
const COMMON_ZONES: &str = "America/Los_Angeles America/Denver America/Mexico_City America/Chicago America/Bogota \
    America/New_York America/Argentina/Buenos_Aires America/Sao_Paulo UTC Europe/London Europe/Madrid Europe/Paris \
    Europe/Berlin Europe/Rome Europe/Athens Africa/Johannesburg Europe/Istanbul Asia/Dubai Asia/Kolkata Asia/Jakarta \
    Asia/Singapore Asia/Tokyo Australia/Sydney Pacific/Auckland";

/// `None` leaves the choice to the operator, or to Discord.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub turn: Option<TurnLength>,
    pub language: Option<Language>,
    pub chosen_zone: Option<Zone>,
    pub threads: ThreadMode,
    pub event_hosts: EventHosts,
}

/// Who may announce a tournament or a date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum EventHosts {
    #[default]
    Everyone,
    /// Those with Manage Messages in its channel.
    Moderators,
}

impl ServerSettings {
    /// In which its days turn: UTC until one is chosen.
    pub fn zone(&self) -> Zone {
        self.chosen_zone.clone().unwrap_or_default()
    }
}

/// All that `/settings` shows.
pub struct SettingsView<'a> {
    pub settings: &'a ServerSettings,
    pub usual_turn: TurnLength,
    pub daily_channel: Option<ChannelId>,
    /// Discord refused its post for too long.
    pub has_daily_stopped: bool,
    pub hidden: &'a [NamedMember],
    pub were_changed: bool,
    pub now: Moment,
}

pub fn draw(language: Language, view: &SettingsView<'_>) -> Screen {
    Screen::with_names(|style| with_controls(language, summary(language, view, style), view).into())
}

fn summary(language: Language, view: &SettingsView<'_>, style: NameStyle) -> Card {
    let &SettingsView { settings, usual_turn, daily_channel, were_changed, hidden, .. } = view;
    let more = hidden.len().checked_sub(MOST_HIDDEN_NAMED).filter(|count| *count > 0);
    let names = NameList::new(language, style).add_all(hidden.iter().take(MOST_HIDDEN_NAMED)).into_iter();
    let names = joined(names.chain(more.map(|count| say!(language, "more-players", count = count))), ", ");
    let spoken = match settings.language {
        Some(chosen) => format!("{} (`{}`)", say!(chosen, "language-name"), chosen.code()),
        None => say!(language, "settings-language-auto"),
    };
    Card::new(Accent::PROMPT)
        .headline(format!("⚙️ {}", say!(language, "settings-title")))
        .line(say!(language, "settings-turn", count = settings.turn.unwrap_or(usual_turn).seconds()))
        .small_print(say!(language, "settings-turn-exception"))
        .line(say!(language, "settings-language", language = spoken))
        .line(match &settings.chosen_zone {
            Some(zone) => say!(language, "settings-timezone", zone = zone.label()),
            None => say!(language, "settings-no-timezone"),
        })
        .line(say!(
            language,
            "settings-threads",
            mode = say!(language, &format!("threads-{}", settings.threads.name()))
        ))
        .line(match settings.event_hosts {
            EventHosts::Everyone => say!(language, "settings-events-everyone"),
            EventHosts::Moderators => say!(language, "settings-events-moderators"),
        })
        .line(say!(
            language,
            "settings-daily",
            channel = daily_channel.map_or_else(|| say!(language, "preference-off"), link)
        ))
        .lines(view.has_daily_stopped.then(|| say!(language, "settings-daily-stopped")))
        .lines((!hidden.is_empty()).then(|| say!(language, "settings-hidden", names = names)))
        .small_print(say!(language, if were_changed { "settings-saved" } else { "settings-how" }))
        .divider()
        .small_print(say!(language, "settings-channels"))
}

fn with_controls(language: Language, card: Card, view: &SettingsView<'_>) -> Card {
    let control = |label, action| Control { label, style: Style::Plain, button: Button::SetUp(action) };
    let set = |label, option: &str, value: &str| {
        control(label, SetUpAction::Set(option.to_owned(), value.to_owned()))
    };
    let menu = |key, items| ControlRow::Menu { prompt: say!(language, key), items };
    let choices = |option, values: &[&str]| {
        values.iter().map(|value| set(say!(language, &format!("choice-{value}")), option, value)).collect()
    };
    let zones = COMMON_ZONES.split(' ').filter_map(|name| {
        Some(set(times::zone_with_its_time(language, &name.parse().ok()?, view.now), TIMEZONE, name))
    });
    let other_zone = control(say!(language, "set-up-other-zone"), SetUpAction::TypeZone);
    let thread_modes: Vec<&str> = ThreadMode::VARIANTS.iter().map(|mode| mode.name()).collect();
    card.row(menu("set-up-zone", zones.chain([other_zone]).collect()))
        .row(ControlRow::DailyChannels { prompt: say!(language, "set-up-daily") })
        .row(menu("set-up-threads", choices(THREADS, &thread_modes)))
        .row(menu("set-up-events", choices(EVENTS, EventHosts::VARIANTS)))
        .buttons(view.daily_channel.map(|_| set(say!(language, "button-daily-off"), DAILY_OFF, "true")))
}

pub fn zone_form(language: Language) -> Form {
    Form {
        title: say!(language, "set-up-zone"),
        label: say!(language, "set-up-zone-label"),
        example: "Europe/Lisbon".to_owned(),
        button: Button::SetUp(SetUpAction::TypeZone),
    }
}
