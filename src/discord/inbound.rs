//! Reads serenity's interactions into Parlor's own terms.

use serde_json::Value;
use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandData, CommandDataOption,
    CommandDataOptionValue as Given, ComponentInteractionDataKind, Interaction as Received, PartialChannel,
    Permissions,
};

use super::button_id;
use super::commands::AUTOMATIC_LANGUAGE;
use crate::games::options::{OptionValue, Options};
use crate::games::registry::GameCommand;
use crate::ids::{ChannelId, InteractionId, MemberId, MessageId, ServerId};
use crate::interaction::{Interaction, Secret, Wish};
use crate::place::Place;
use crate::screens::language::Language;
use crate::standings::LeaderboardQuery;
use crate::standings::period::Period;
use crate::table::clock::TurnLength;
use crate::table::proposal::Opponent;
use crate::time::Moment;

/// Commands and clicks are different types with the same fields.
macro_rules! ask {
    ($it:expr, $arrived:expr, $source:expr, $wish:expr) => {{
        let own = $it.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        let (channel, server) = (ChannelId($it.channel_id.get()), $it.guild_id.map(|id| ServerId(id.get())));
        let owners = &$it.authorizing_integration_owners.0;
        Interaction {
            id: InteractionId($it.id.get()),
            token: Secret::new(&$it.token),
            arrived: $arrived,
            member: MemberId($it.user.id.get()),
            language: Language::find(&$it.locale).unwrap_or_default(),
            server_language: server
                .map(|_| $it.guild_locale.as_deref().and_then(Language::find).unwrap_or_default()),
            may_manage_messages: own.manage_messages() || own.administrator(),
            may_manage_server: own.manage_guild() || own.administrator(),
            place: place(
                channel,
                server,
                $it.channel.as_ref(),
                owners,
                $it.app_permissions.unwrap_or_default(),
            ),
            source: $source,
            wish: $wish,
        }
    }};
}

pub fn read(interaction: &Received, parlor: MemberId, arrived: Moment) -> Option<Interaction> {
    match interaction {
        Received::Command(command) => {
            let wish = wish(&command.data, MemberId(command.user.id.get()), parlor);
            Some(ask!(command, arrived, None, wish.unwrap_or(Wish::Unknown)))
        }
        Received::Component(click) => {
            let id = match &click.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first(),
                _ => Some(&click.data.custom_id),
            };
            let wish = id.and_then(|id| button_id::decode(id)).map_or(Wish::Unknown, Wish::Press);
            Some(ask!(click, arrived, Some(MessageId(click.message.id.get())), wish))
        }
        _ => None,
    }
}

/// Rescues an interaction that serenity could not parse. At worst it still gets an answer.
pub fn salvage(mut raw: Value, parlor: MemberId, arrived: Moment) -> Option<Interaction> {
    remove_ornaments(&mut raw);
    if raw.get("channel_id").is_none() {
        let id = raw.pointer("/channel/id").cloned().unwrap_or_default();
        raw.as_object_mut()?.insert("channel_id".to_owned(), id);
    }
    if let Ok(interaction) = serde_json::from_value(raw.clone()) {
        return read(&interaction, parlor, arrived);
    }
    tracing::warn!("Discord sent an interaction that cannot be read, so it was refused");
    Some(Interaction {
        id: raw["id"].as_str()?.parse().ok()?,
        token: Secret::new(raw["token"].as_str()?),
        arrived,
        member: MemberId::default(),
        language: raw["locale"].as_str().and_then(Language::find).unwrap_or_default(),
        server_language: None,
        may_manage_messages: false,
        may_manage_server: false,
        place: Place::default(),
        source: None,
        wish: Wish::Unknown,
    })
}

/// Drops the fields that serenity reads more strictly than Discord writes them. Parlor uses none.
fn remove_ornaments(value: &mut Value) {
    const UNUSED: [&str; 5] =
        ["avatar_decoration_data", "collectibles", "primary_guild", "interaction_metadata", "components"];
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !UNUSED.contains(&name.as_str()));
            fields.values_mut().for_each(remove_ornaments);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_ornaments),
        _ => {}
    }
}

fn place(
    channel: ChannelId,
    server: Option<ServerId>,
    details: Option<&PartialChannel>,
    owners: &[AuthorizingIntegrationOwner],
    granted: Permissions,
) -> Place {
    let is_guild_install =
        |owner: &AuthorizingIntegrationOwner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_));
    let has_bot = owners.is_empty() || owners.iter().any(is_guild_install);
    let threads = [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
    let is_thread = details.is_some_and(|details| threads.contains(&details.kind));
    let send = if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    let may = |needed: Permissions| granted.contains(needed) || granted.administrator();
    Place {
        channel,
        server,
        has_bot,
        // Discord lists no permission to send in a DM, though the bot may.
        may_post: has_bot && (server.is_none() || may(Permissions::VIEW_CHANNEL | send)),
        may_embed: may(Permissions::EMBED_LINKS),
        may_attach: may(Permissions::ATTACH_FILES),
    }
}

fn wish(data: &CommandData, asker: MemberId, parlor: MemberId) -> Option<Wish> {
    let given =
        |name: &str| data.options.iter().find(|option| option.name == name).map(|option| &option.value);
    let word = |name: &str| given(name).and_then(Given::as_str);
    let game = word("game").and_then(GameCommand::named);
    let first_option = data.options.first().map(|option| option.name.as_str());
    Some(match (data.name.as_str(), first_option) {
        ("game", Some("show")) => Wish::Show,
        ("game", Some("quit")) => Wish::Quit,
        ("game", Some("end")) => Wish::End,
        ("privacy", Some("export")) => Wish::ExportData,
        ("privacy", Some("forget")) => Wish::Forget,
        ("help", _) => Wish::Help(game),
        ("stats", _) => {
            let member = given("member").and_then(Given::as_user_id).map_or(asker, |id| MemberId(id.get()));
            Wish::Stats { member, game }
        }
        ("leaderboard", _) => {
            let period = word("period").map_or(Some(Period::All), |name| name.parse().ok())?;
            Wish::Leaderboard(LeaderboardQuery { game, period, page: 0, asker })
        }
        ("settings", _) => Wish::Settings {
            turn: match given("turn-seconds") {
                Some(seconds) => Some(TurnLength::new(seconds.as_i64()?)?),
                None => None,
            },
            language: match word("language") {
                Some(AUTOMATIC_LANGUAGE) => Some(None),
                Some(code) => Some(Some(Language::find(code)?)),
                None => None,
            },
        },
        (name, _) => start(GameCommand::named(name)?, data, parlor)?,
    })
}

fn start(game: GameCommand, data: &CommandData, parlor: MemberId) -> Option<Wish> {
    let (mut options, mut opponent) = (Options::default(), None);
    for CommandDataOption { name, value, .. } in &data.options {
        match value {
            Given::Integer(number) => options.set(name, OptionValue::Number(*number)),
            Given::String(word) => options.set(name, OptionValue::Word(word.clone())),
            Given::User(id) if id.get() == parlor.0 => opponent = Some(Opponent::Parlor),
            Given::User(id) if data.resolved.users.get(id).is_some_and(|user| user.bot) => {
                opponent = Some(Opponent::OtherBot);
            }
            Given::User(id) => opponent = Some(Opponent::Member(MemberId(id.get()))),
            _ => return None,
        }
    }
    Some(Wish::Start { game, options, opponent })
}
