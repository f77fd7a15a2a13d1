//! `/settings`, and each server's settings for the other features to read.

use std::sync::Arc;

use dashmap::DashMap;
use strum::{VariantArray, VariantNames};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::command::{CommandOption, CommandSpec, Label, Offered, OptionChoice, Takes};
use super::daily::{self, digest};
use super::{Handled, Services};
use crate::basics::ids::ServerId;
use crate::basics::place::{Place, ThreadMode};
use crate::delivery::transport::Answer;
use crate::games::options::{BadOption, OptionSpec};
use crate::interaction::{Command, Interaction};
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::screens;
use crate::screens::language::{Language, say};
use crate::screens::settings::EventHosts;
use crate::store::{ServerSettings, Store, StoreResult};
use crate::table::clock::TurnLength;
use crate::when::zones;

/// The turn length in seconds. Zero restores the operator's default.
const TURN: OptionSpec = OptionSpec::number("turn-seconds", 0, TurnLength::MOST_SECONDS);
const TIMEZONE: &str = "timezone";
const THREADS: &str = "threads";
const EVENTS: &str = "events";
const DAILY_CHANNEL: &str = "daily-channel";
const DAILY_OFF: &str = "daily-off";
const LANGUAGE: &str = "language";
/// The language that follows the server's own.
const AUTOMATIC: &str = "auto";

pub fn command() -> CommandSpec {
    let automatic =
        OptionChoice { value: AUTOMATIC, label: Label::Message("settings-language-auto".to_owned()) };
    let languages = Language::all().map(|language| OptionChoice {
        value: language.code(),
        label: Label::Text(format!("{} ({})", say!(language, "language-name"), language.code())),
    });
    let thread_modes = ThreadMode::VARIANTS.iter().map(|mode| OptionChoice::translated(mode.name()));
    let event_hosts = EventHosts::VARIANTS.iter().copied().map(OptionChoice::translated);
    let options = vec![
        CommandOption { name: TURN.name, takes: Takes::Number { min: 0, max: TurnLength::MOST_SECONDS } },
        CommandOption {
            name: LANGUAGE,
            takes: Takes::Choice([automatic].into_iter().chain(languages).collect()),
        },
        CommandOption { name: TIMEZONE, takes: Takes::Zone },
        CommandOption { name: THREADS, takes: Takes::Choice(thread_modes.collect()) },
        CommandOption { name: EVENTS, takes: Takes::Choice(event_hosts.collect()) },
        CommandOption { name: DAILY_CHANNEL, takes: Takes::Channel },
        CommandOption { name: DAILY_OFF, takes: Takes::Switch },
    ];
    CommandSpec { offered: Offered::ToServerManagers, ..CommandSpec::new("settings", options) }
}

pub async fn show_or_change(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let server = interaction.place.home().ok_or(Refusal::ServersOnly)?;
    if !interaction.may_manage_server {
        return Err(Refusal::NotManager.into());
    }
    let turn = command.options.number(TURN)?.map(TurnLength::new);
    let zone = command.options.word::<String>(TIMEZONE)?;
    let zone = zone.map(|text| zones::typed(&text).ok_or(Refusal::NoSuchZone)).transpose()?;
    let threads: Option<ThreadMode> = command.options.word(THREADS)?;
    let event_hosts: Option<EventHosts> = command.options.word(EVENTS)?;
    let language = match command.options.word::<String>(LANGUAGE)?.as_deref() {
        Some(AUTOMATIC) => Some(None),
        Some(code) => Some(Some(Language::find(code).ok_or(BadOption::Unknown(LANGUAGE))?)),
        None => None,
    };
    let daily_channel = command.channel;
    let daily_off: Option<bool> = command.options.word(DAILY_OFF)?;
    let is_daily_off = daily_off == Some(true);
    if is_daily_off && daily_channel.is_some() {
        return Err(Refusal::EitherOr(DAILY_CHANNEL, DAILY_OFF).into());
    }
    if let Some(zone) = &zone {
        daily::prepare_for_zone(services, interaction.place, zone).await?;
    }
    let has_other_changes =
        turn.is_some() || language.is_some() || zone.is_some() || threads.is_some() || event_hosts.is_some();
    let change = |old: ServerSettings| ServerSettings {
        turn: turn.unwrap_or(old.turn),
        language: language.unwrap_or(old.language),
        chosen_zone: zone.or(old.chosen_zone),
        threads: threads.unwrap_or(old.threads),
        event_hosts: event_hosts.unwrap_or(old.event_hosts),
    };
    let new = services.settings.change(server, change).await?;
    // After the rest, since its first post follows the new zone and language.
    let mut turned = Ok(());
    if let Some(channel) = daily_channel {
        turned =
            digest::turn_on(services, server, channel, interaction.server_language.unwrap_or_default()).await;
    } else if is_daily_off {
        digest::turn_off(services, server).await?;
    } else if daily_off.is_some() && services.deps.store.digests().find(server).await?.is_none() {
        turned = Err(Refusal::DailyNeedsChannel.into());
    }
    if command.options.has(TIMEZONE) {
        digest::look_again(services, server).await?;
    }
    turned.map_err(|error| match error {
        Error::Refused(refusal) if has_other_changes => Refusal::PartlySaved(Box::new(refusal)).into(),
        other => other,
    })?;
    let daily_channel = services.deps.store.digests().find(server).await?.map(|digest| digest.channel);
    let were_changed = !command.options.is_empty() || command.channel.is_some();
    let screen = screens::settings::draw(
        interaction.language,
        &new,
        services.limits.turn,
        daily_channel,
        were_changed,
    );
    Ok(Answer::private(screen).into())
}

/// Every server's settings, read once. A server's commands all reach one process, and its changes
/// take turns here, so no copy goes stale and no change is lost.
pub struct SettingsCache {
    store: Arc<Store>,
    /// `None` until they are read, and after a write whose outcome is unknown.
    known: DashMap<ServerId, Arc<Mutex<Option<ServerSettings>>>>,
}

impl SettingsCache {
    pub fn new(store: Arc<Store>) -> SettingsCache {
        SettingsCache { store, known: DashMap::new() }
    }

    pub async fn of(&self, place: Place) -> StoreResult<ServerSettings> {
        match place.home() {
            Some(server) => self.change(server, |settings| settings).await,
            None => Ok(ServerSettings::default()),
        }
    }

    /// Outside servers there is only the member's own language to go by.
    pub async fn public_language(&self, interaction: &Interaction) -> StoreResult<Language> {
        let chosen = self.of(interaction.place).await?.language;
        Ok(chosen.or(interaction.server_language).unwrap_or(interaction.language))
    }

    /// Returns the new settings.
    pub async fn change(
        &self,
        server: ServerId,
        change: impl FnOnce(ServerSettings) -> ServerSettings,
    ) -> StoreResult<ServerSettings> {
        let mut known = self.lock(server).await;
        let old = match known.take() {
            Some(settings) => settings,
            None => self.store.settings().find(server).await?,
        };
        let new = change(old.clone());
        if new != old {
            self.store.settings().save(server, new.clone()).await?;
        }
        Ok(known.insert(new).clone())
    }

    async fn lock(&self, server: ServerId) -> OwnedMutexGuard<Option<ServerSettings>> {
        let lock = Arc::clone(&self.known.entry(server).or_default());
        lock.lock_owned().await
    }
}
