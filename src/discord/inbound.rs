//! Reads Discord's interactions into Parlor's own terms.

use serde_json::Value;
use serenity::all::{
    ChannelType, CommandDataOption, CommandDataOptionValue as Given, InteractionType, MessageFlags,
    Permissions, UserId,
};

use super::button_id;
use super::received::{Channel, Clicked, CommandData, Received};
use crate::games::options::{OptionValue, Options};
use crate::ids::{ChannelId, InteractionId, MemberId, MessageId, ServerId};
use crate::interaction::{
    ClickedMessage, Command, GivenChannel, Interaction, InteractionKind, Secret, Typing, User, UserKind,
};
use crate::json;
use crate::name::Name;
use crate::place::{Place, ThreadAccess};
use crate::screens::language::Language;
use crate::time::Moment;

/// `None` if there is nothing to answer. One that cannot be read is still answered, with a refusal.
/// Whatever follows the payload's JSON is ignored.
pub fn read(payload: &str, parlor: MemberId, arrived: Moment) -> Option<Interaction> {
    match json::leading(payload).and_then(|received| interaction(received, parlor, arrived)) {
        Some(interaction) => Some(interaction),
        None => unreadable(&json::leading(payload)?, arrived),
    }
}

fn interaction(received: Received<'_>, parlor: MemberId, arrived: Moment) -> Option<Interaction> {
    let kind = kind(&received, parlor)?;
    let place = place(&received)?;
    let Received { id, token, member, user, locale, guild_locale, channel, app_permissions, .. } = received;
    let (nickname, permissions, user) = match member {
        Some(member) => (member.nick, member.permissions.unwrap_or_default(), member.user),
        None => (None, Permissions::empty(), user?),
    };
    Some(Interaction {
        id: InteractionId(id.get()),
        token: Secret::new(&token),
        arrived,
        member: MemberId(user.id.get()),
        name: name(nickname.as_deref(), user.global_name.as_deref(), &user.username),
        language: locale.as_deref().and_then(Language::find).unwrap_or_default(),
        server_language: place
            .server
            .map(|_| guild_locale.as_deref().and_then(Language::find).unwrap_or_default()),
        may_manage_messages: permissions.manage_messages() || permissions.administrator(),
        may_manage_server: permissions.manage_guild() || permissions.administrator(),
        may_make_threads: permissions.create_public_threads() || permissions.administrator(),
        place,
        threads: thread_access(place, channel.as_ref(), app_permissions.unwrap_or_default()),
        kind,
    })
}

fn kind(received: &Received<'_>, parlor: MemberId) -> Option<InteractionKind> {
    let data = received.data.get();
    Some(match received.kind {
        InteractionType::Command => read_command(&serde_json::from_str(data).ok()?, parlor)
            .map_or(InteractionKind::Unreadable, InteractionKind::Command),
        InteractionType::Autocomplete => {
            InteractionKind::Typing(read_typing(&serde_json::from_str(data).ok()?)?)
        }
        InteractionType::Component => {
            let clicked = serde_json::from_str::<Clicked>(data).ok()?;
            let message = received.message.as_ref()?;
            InteractionKind::Click {
                message: ClickedMessage {
                    id: MessageId(message.id.get()),
                    is_private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
                    // serenity may not know the flag, but only a layout has neither of these.
                    is_layout: message.content.is_empty() && message.embeds.is_empty(),
                },
                button: button_id::decode(clicked.values.first().unwrap_or(&clicked.custom_id)),
            }
        }
        _ => return None,
    })
}

fn unreadable(raw: &Value, arrived: Moment) -> Option<Interaction> {
    let kind = InteractionType::from(u8::try_from(raw["type"].as_u64()?).ok()?);
    if !matches!(kind, InteractionType::Command | InteractionType::Component) {
        return None;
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

fn name(nickname: Option<&str>, global_name: Option<&str>, username: &str) -> Name {
    Name::new(nickname.or(global_name).unwrap_or(username))
}

fn place(received: &Received<'_>) -> Option<Place> {
    let details = received.channel.as_ref();
    let granted = received.app_permissions.unwrap_or_default();
    let channel = ChannelId(received.channel_id.or(details.map(|it| it.id))?.get());
    let server = received.guild_id.map(|id| ServerId(id.get()));
    let installs = &received.authorizing_integration_owners;
    let has_bot = installs.by_server.is_some() || installs.by_member.is_none();
    let threads = [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
    let is_thread = details.is_some_and(|details| threads.contains(&details.kind));
    let send = if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    let may = |needed: Permissions| granted.contains(needed) || granted.administrator();
    Some(Place {
        channel,
        server,
        has_bot,
        // Discord lists no permission to send in a DM, though the bot may.
        may_post: has_bot && (server.is_none() || may(Permissions::VIEW_CHANNEL | send)),
        may_attach: may(Permissions::ATTACH_FILES),
    })
}

fn thread_access(place: Place, details: Option<&Channel>, granted: Permissions) -> ThreadAccess {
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
    let user = data.target_id.map(|target| read_user(data, target, parlor));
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

/// No subcommand has an option that suggests values.
fn read_typing(data: &CommandData) -> Option<Typing> {
    data.options.iter().find_map(|option| match &option.value {
        Given::Autocomplete { value, .. } => {
            Some(Typing { command: data.name.clone(), option: option.name.clone(), text: value.clone() })
        }
        _ => None,
    })
}

fn read_user(data: &CommandData, id: UserId, parlor: MemberId) -> User {
    let user = data.resolved.users.get(&id);
    let kind = match user {
        _ if id.get() == parlor.0 => UserKind::Parlor,
        Some(user) if user.bot => UserKind::OtherBot,
        _ => UserKind::Member,
    };
    let nickname = data.resolved.members.get(&id).and_then(|member| member.nick.as_deref());
    User {
        id: MemberId(id.get()),
        name: user.map(|user| name(nickname, user.global_name.as_deref(), &user.username)),
        kind,
    }
}
