//! A server's settings, as `/settings` shows them.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::language::{Language, say};
use super::thread::link;
use super::{Accent, Card, Screen};
use crate::basics::ids::ChannelId;
use crate::basics::place::ThreadMode;
use crate::basics::zone::Zone;
use crate::table::clock::TurnLength;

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

pub fn draw(
    language: Language,
    settings: &ServerSettings,
    usual_turn: TurnLength,
    daily_channel: Option<ChannelId>,
    were_changed: bool,
) -> Screen {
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
        .small_print(say!(language, if were_changed { "settings-saved" } else { "settings-how" }))
        .divider()
        .small_print(say!(language, "settings-channels"))
        .into()
}
