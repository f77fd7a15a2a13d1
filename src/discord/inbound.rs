//! Reads serenity's interactions into Parlor's own terms.

use serde_json::Value;
use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandData, CommandDataOption,
    CommandDataOptionValue as Given, ComponentInteractionDataKind, Interaction as Received, MessageFlags,
    PartialChannel, Permissions, UserId,
};

use super::button_id;
use crate::games::options::{OptionValue, Options};
use crate::ids::{ChannelId, InteractionId, MemberId, MessageId, ServerId};
use crate::interaction::{
    ClickedMessage, Command, GivenChannel, Interaction, InteractionKind, Secret, Typing, User, UserKind,
};
use crate::name::Name;
use crate::place::{Place, ThreadAccess};
use crate::screens::language::Language;
use crate::time::Moment;

/// Commands and clicks are different types with the same fields.
macro_rules! interaction {
    ($it:expr, $arrived:expr, $kind:expr) => {{
        let own = $it.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        let (channel, server) = (ChannelId($it.channel_id.get()), $it.guild_id.map(|id| ServerId(id.get())));
        let (details, granted) = ($it.channel.as_ref(), $it.app_permissions.unwrap_or_default());
        let place = place(channel, server, details, &$it.authorizing_integration_owners.0, granted);
        Interaction {
            id: InteractionId($it.id.get()),
            token: Secret::new(&$it.token),
            arrived: $arrived,
            member: MemberId($it.user.id.get()),
            name: name($it.member.as_ref().and_then(|member| member.nick.as_deref()), &$it.user),
            language: Language::find(&$it.locale).unwrap_or_default(),
            server_language: server
                .map(|_| $it.guild_locale.as_deref().and_then(Language::find).unwrap_or_default()),
            may_manage_messages: own.manage_messages() || own.administrator(),
            may_manage_server: own.manage_guild() || own.administrator(),
            may_make_threads: own.create_public_threads() || own.administrator(),
            place,
            threads: thread_access(place, details, granted),
            kind: $kind,
        }
    }};
}

pub fn read(interaction: &Received, parlor: MemberId, arrived: Moment) -> Option<Interaction> {
    match interaction {
        Received::Command(command) => {
            let kind = read_command(&command.data, parlor)
                .map_or(InteractionKind::Unreadable, InteractionKind::Command);
            Some(interaction!(command, arrived, kind))
        }
        Received::Autocomplete(command) => {
            let typed = command.data.autocomplete()?;
            let typing = Typing {
                command: command.data.name.clone(),
                option: typed.name.to_owned(),
                text: typed.value.to_owned(),
            };
            Some(interaction!(command, arrived, InteractionKind::Typing(typing)))
        }
        Received::Component(click) => {
            let id = match &click.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first(),
                _ => Some(&click.data.custom_id),
            };
            let is_private = click.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            // serenity may not know the flag, but only a layout has neither of these.
            let is_layout = click.message.content.is_empty() && click.message.embeds.is_empty();
            let message = ClickedMessage { id: MessageId(click.message.id.get()), is_private, is_layout };
            let button = id.and_then(|id| button_id::decode(id));
            Some(interaction!(click, arrived, InteractionKind::Click { message, button }))
        }
        _ => None,
    }
}

/// Rescues an interaction that serenity could not parse. At worst it still gets an answer.
pub fn read_leniently(mut raw: Value, parlor: MemberId, arrived: Moment) -> Option<Interaction> {
    remove_unused(&mut raw);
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
        name: Name::new(""),
        language: raw["locale"].as_str().and_then(Language::find).unwrap_or_default(),
        server_language: None,
        may_manage_messages: false,
        may_manage_server: false,
        may_make_threads: false,
        place: Place::default(),
        threads: ThreadAccess::Impossible,
        kind: InteractionKind::Unreadable,
    })
}

/// Drops the fields that serenity reads more strictly than Discord writes them. Parlor uses none.
fn remove_unused(value: &mut Value) {
    const UNUSED: [&str; 5] =
        ["avatar_decoration_data", "collectibles", "primary_guild", "interaction_metadata", "components"];
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !UNUSED.contains(&name.as_str()));
            fields.values_mut().for_each(remove_unused);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_unused),
        _ => {}
    }
}

fn name(nickname: Option<&str>, user: &serenity::all::User) -> Name {
    Name::new(nickname.or(user.global_name.as_deref()).unwrap_or(&user.name))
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
        may_attach: may(Permissions::ATTACH_FILES),
    }
}

fn thread_access(place: Place, details: Option<&PartialChannel>, granted: Permissions) -> ThreadAccess {
    let holds_threads = details.is_some_and(|it| [ChannelType::Text, ChannelType::News].contains(&it.kind));
    let needed = Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS;
    if !holds_threads || place.home().is_none() {
        ThreadAccess::Impossible
    } else if place.may_post && (granted.contains(needed) || granted.administrator()) {
        ThreadAccess::Allowed
    } else {
        ThreadAccess::Forbidden
    }
}

/// `None` if an option is of a type that no command of Parlor's has.
fn read_command(data: &CommandData, parlor: MemberId) -> Option<Command> {
    let user = data.target_id.map(|target| read_user(data, target.to_user_id(), parlor));
    let mut command = Command { name: data.name.clone(), options: Options::default(), user, channel: None };
    let mut options = &data.options;
    if let [CommandDataOption { name, value: Given::SubCommand(inner), .. }] = options.as_slice() {
        command.name = format!("{} {name}", data.name);
        options = inner;
    }
    for CommandDataOption { name: option, value, .. } in options {
        match value {
            Given::Integer(number) => command.options.set(option, OptionValue::Number(*number)),
            Given::String(word) => command.options.set(option, OptionValue::Word(word.clone())),
            Given::Boolean(is_on) => command.options.set(option, OptionValue::Word(is_on.to_string())),
            Given::Channel(id) => {
                let granted = data.resolved.channels.get(id).and_then(|channel| channel.permissions);
                let may_post =
                    granted.is_none_or(|it| it.administrator() || it.view_channel() && it.send_messages());
                command.channel = Some(GivenChannel { id: ChannelId(id.get()), may_post });
            }
            Given::User(id) => command.user = Some(read_user(data, *id, parlor)),
            _ => return None,
        }
    }
    Some(command)
}

fn read_user(data: &CommandData, id: UserId, parlor: MemberId) -> User {
    let user = data.resolved.users.get(&id);
    let kind = match user {
        _ if id.get() == parlor.0 => UserKind::Parlor,
        Some(user) if user.bot => UserKind::OtherBot,
        _ => UserKind::Member,
    };
    let nickname = data.resolved.members.get(&id).and_then(|member| member.nick.as_deref());
    User { id: MemberId(id.get()), name: user.map(|user| name(nickname, user)), kind }
}
