//! `/settings`, and its panel.

use strum::{VariantArray, VariantNames};

use super::command::{CommandOption, CommandSpec, Label, Offered, OptionChoice, Takes};
use super::daily::{self, digest};
use super::{Handled, Services};
use crate::basics::place::ThreadMode;
use crate::delivery::transport::Answer;
use crate::games::options::{BadOption, OptionSpec, OptionValue};
use crate::interaction::{Command, Interaction, InteractionKind};
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::screens;
use crate::screens::button::SetUpAction;
use crate::screens::language::{Language, say};
use crate::screens::settings::{DAILY_OFF, EVENTS, EventHosts, SettingsView, THREADS, TIMEZONE};
use crate::store::ServerSettings;
use crate::store::digests::Digest;
use crate::table::clock::TurnLength;
use crate::when::zones;

/// The turn length in seconds. Zero restores the operator's default.
const TURN: OptionSpec = OptionSpec::number("turn-seconds", 0, TurnLength::MOST_SECONDS);
const HIDE: &str = "hide";
const UNHIDE: &str = "unhide";
const DAILY_CHANNEL: &str = "daily-channel";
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
        CommandOption { name: HIDE, takes: Takes::User },
        CommandOption { name: UNHIDE, takes: Takes::User },
    ];
    CommandSpec { offered: Offered::ToServerManagers, ..CommandSpec::new("settings", options) }
}

/// Each choice on the panel is the command with one option.
pub async fn click(services: &Services, interaction: &Interaction, action: &SetUpAction) -> Handled {
    let mut command = Command::default();
    match (action, &interaction.kind) {
        (SetUpAction::Set(option, value), _) => command.options.set(option, OptionValue::Word(value.clone())),
        (SetUpAction::DailyChannel(channel), _) => command.channel = Some(*channel),
        (SetUpAction::TypeZone, InteractionKind::Form { text, .. }) => {
            command.options.set(TIMEZONE, OptionValue::Word(text.clone()));
        }
        (SetUpAction::TypeZone, _) => {
            return Ok(Answer::Form(Box::new(screens::settings::zone_form(interaction.language))).into());
        }
        (SetUpAction::Open, _) => {}
    }
    show_or_change(services, interaction, &command).await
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
    if matches!(&command.users[..], [(_, one), (_, other)] if one.id == other.id) {
        return Err(Refusal::EitherOr(HIDE, UNHIDE).into());
    }
    let scope = interaction.place.scope();
    for (option, user) in &command.users {
        services.deps.store.champions().set_hidden(scope, user.id, option == HIDE).await?;
    }
    if let Some(zone) = &zone {
        daily::prepare_for_zone(services, interaction.place, zone).await?;
    }
    let has_other_changes = turn.is_some()
        || language.is_some()
        || zone.is_some()
        || threads.is_some()
        || event_hosts.is_some()
        || !command.users.is_empty();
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
    let digest = services.deps.store.digests().find(server).await?;
    let view = SettingsView {
        settings: &new,
        usual_turn: services.limits.turn,
        daily_channel: digest.as_ref().map(|digest| digest.channel),
        has_daily_stopped: digest.is_some_and(|digest| digest.due == Digest::STOPPED),
        hidden: &services.deps.store.champions().hidden(scope).await?,
        were_changed: has_other_changes || daily_off.is_some() || daily_channel.is_some(),
        now: services.deps.system.now(),
    };
    let screen = screens::settings::draw(interaction.language, &view);
    Ok(if interaction.is_on_private_message() { Answer::Update(screen) } else { Answer::private(screen) }
        .into())
}
