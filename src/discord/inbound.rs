//! Reads Discord's interactions into Parlor's own terms.

use std::borrow::Borrow;

use serde_json::Value;
use serenity::all::{
    self as discord, ActionRowComponent, ApplicationId, AuthorizingIntegrationOwner as Install, ChannelType,
    CommandData, CommandDataOption, CommandDataOptionValue as Given, ComponentInteraction,
    ComponentInteractionDataKind, InteractionType, Member, MessageFlags, ModalInteractionData,
    PartialChannel, Permissions, UserId,
};

use super::{button_id, model};
use crate::basics::ids::{ChannelId, InteractionId, MemberId, MessageId, ServerId};
use crate::basics::name::Name;
use crate::basics::place::{Place, Thread, ThreadAccess};
use crate::basics::time::Moment;
use crate::games::options::OptionValue;
use crate::interaction::{
    ClickedMessage, Command, Interaction, InteractionKind, Secret, Typing, User, UserKind,
};
use crate::screens::language::Language;

/// serenity gives each kind of interaction its own type, though these fields are the same in all.
macro_rules! interaction {
    ($received:expr, $kind:expr, $arrived:expr) => {
        interaction!($received, $kind, $arrived, &$received.authorizing_integration_owners.0)
    };
    ($received:expr, $kind:expr, $arrived:expr, $installs:expr) => {{
        let received = $received;
        let member: Option<&Member> = received.member.as_ref().map(Borrow::borrow);
        let permissions = member.and_then(|it| it.permissions).unwrap_or_default();
        let granted = received.app_permissions.unwrap_or_default();
        let channel = received.channel.as_ref();

        let place = place(received.channel_id, received.guild_id, channel, $installs, granted);
        let language = |locale: &str| Language::find(locale).unwrap_or_default();
        Interaction {
            id: InteractionId(received.id.get()),
            token: Secret::new(&received.token),
            arrived: $arrived,
            member: MemberId(received.user.id.get()),
            name: name(member.and_then(|it| it.nick.as_deref()), &received.user),
            language: language(&received.locale),
            server_language: place
                .server
                .map(|_| language(received.guild_locale.as_deref().unwrap_or_default())),
            may_manage_messages: permissions.manage_messages() || permissions.administrator(),
            may_manage_server: permissions.manage_guild() || permissions.administrator(),
            may_make_threads: permissions.create_public_threads() || permissions.administrator(),
            place,
            threads: thread_access(place, channel, granted),
            thread: channel.and_then(thread),
            kind: $kind,
        }
    }};
}

/// `None` if there is nothing to answer.
pub fn read(received: &discord::Interaction, arrived: Moment) -> Option<Interaction> {
    Some(match received {
        discord::Interaction::Command(it) => {
            let command = read_command(&it.data, it.application_id);
            interaction!(it, command.map_or(InteractionKind::Unreadable, InteractionKind::Command), arrived)
        }
        discord::Interaction::Autocomplete(it) => {
            interaction!(it, InteractionKind::Typing(read_typing(&it.data)?), arrived)
        }
        discord::Interaction::Component(it) => interaction!(it, read_click(it), arrived),
        // serenity leaves out how a form's sender installed Parlor. Forms are only for servers that have it.
        discord::Interaction::Modal(it) => interaction!(it, read_form(&it.data), arrived, &[]),
        _ => return None,
    })
}

/// For one that serenity could not parse. Unless a second try reads it, it is answered with an apology.
pub fn read_unparsed(mut raw: Value, arrived: Moment) -> Option<Interaction> {
    // Discord may leave this out, and serenity needs it.
    let channel = [&raw["channel_id"], &raw["channel"]["id"]].into_iter().find(|it| it.is_string()).cloned();
    raw.as_object_mut()?.insert("channel_id".to_owned(), channel.unwrap_or_default());
    // Parlor does not read this, so a form of it that serenity does not know must not cost the click.
    if let Some(message) = raw.get_mut("message").and_then(Value::as_object_mut) {
        message.remove("interaction_metadata");
    }
    let what = "interaction";
    let received = match InteractionType::from(u8::try_from(raw["type"].as_u64()?).ok()?) {
        InteractionType::Command => model::from_value(what, raw.clone()).map(discord::Interaction::Command),
        InteractionType::Component => {
            model::from_value(what, raw.clone()).map(discord::Interaction::Component)
        }
        InteractionType::Modal => model::from_value(what, raw.clone()).map(discord::Interaction::Modal),
        // Discord takes no message as an answer to typing.
        InteractionType::Autocomplete => {
            Some(discord::Interaction::Autocomplete(model::from_value(what, raw.clone())?))
        }
        _ => return None,
    };
    received.map_or_else(|| unreadable(&raw, arrived), |received| read(&received, arrived))
}

fn unreadable(raw: &Value, arrived: Moment) -> Option<Interaction> {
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
        place: Place {
            channel: raw["channel_id"].as_str().and_then(|id| id.parse().ok()).unwrap_or_default(),
            ..Place::default()
        },
        threads: ThreadAccess::Impossible,
        thread: None,
        kind: InteractionKind::Unreadable,
    })
}

pub(super) fn name(nickname: Option<&str>, user: &discord::User) -> Name {
    Name::new(nickname.unwrap_or(user.display_name()))
}

fn place(
    channel: discord::ChannelId,
    server: Option<discord::GuildId>,
    details: Option<&PartialChannel>,
    installs: &[Install],
    granted: Permissions,
) -> Place {
    let has_bot = installs.iter().any(|it| matches!(it, Install::GuildInstall(_)))
        || !installs.iter().any(|it| matches!(it, Install::UserInstall(_)));
    let is_thread = details.and_then(thread).is_some();

    let send = if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    let may = |needed: Permissions| granted.contains(needed) || granted.administrator();
    Place {
        channel: ChannelId(channel.get()),
        server: server.map(|id| ServerId(id.get())),
        has_bot,
        // Discord lists no permission to send in a DM, though the bot may.
        may_post: has_bot && (server.is_none() || may(Permissions::VIEW_CHANNEL | send)),
        may_attach: may(Permissions::ATTACH_FILES),
    }
}

fn thread(channel: &PartialChannel) -> Option<Thread> {
    match channel.kind {
        ChannelType::PublicThread | ChannelType::NewsThread => {
            Some(Thread { seen_from: channel.parent_id.map(|parent| ChannelId(parent.get())) })
        }
        ChannelType::PrivateThread => Some(Thread { seen_from: None }),
        _ => None,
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

fn read_click(ComponentInteraction { data, message, .. }: &ComponentInteraction) -> InteractionKind {
    let chosen = match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        ComponentInteractionDataKind::ChannelSelect { values } => {
            values.first().map(|id| format!("{}{id}", data.custom_id))
        }
        _ => None,
    };
    InteractionKind::Click {
        message: ClickedMessage {
            id: MessageId(message.id.get()),
            is_private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            // serenity does not know the flag, but only a layout has neither of these.
            is_layout: message.content.is_empty() && message.embeds.is_empty(),
        },
        button: button_id::decode(chosen.as_ref().unwrap_or(&data.custom_id)),
    }
}

fn read_form(data: &ModalInteractionData) -> InteractionKind {
    let text = data.components.iter().flat_map(|row| &row.components).find_map(|part| match part {
        ActionRowComponent::InputText(input) => input.value.clone(),
        _ => None,
    });
    InteractionKind::Form { button: button_id::decode(&data.custom_id), text: text.unwrap_or_default() }
}

/// `None` if an option is of a type that no command of Parlor's has.
fn read_command(data: &CommandData, parlor: ApplicationId) -> Option<Command> {
    let target = data.target_id.map(|target| (String::new(), read_user(data, target.to_user_id(), parlor)));
    let mut command =
        Command { name: data.name.clone(), users: Vec::from_iter(target), ..Command::default() };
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
            Given::Channel(id) => command.channel = Some(ChannelId(id.get())),
            Given::User(id) => command.users.push((option.clone(), read_user(data, *id, parlor))),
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

fn read_user(data: &CommandData, id: UserId, parlor: ApplicationId) -> User {
    let user = data.resolved.users.get(&id);
    let member = data.resolved.members.get(&id);
    let granted = member.and_then(|member| member.permissions);
    let kind = match user {
        // A bot has its application's id.
        _ if id.get() == parlor.get() => UserKind::Parlor,
        Some(user) if user.bot => UserKind::OtherBot,
        _ if granted.is_some_and(|it| !it.view_channel() && !it.administrator()) => UserKind::Outsider,
        _ => UserKind::Member,
    };
    let nickname = member.and_then(|member| member.nick.as_deref());
    User { id: MemberId(id.get()), name: user.map(|user| name(nickname, user)), kind }
}
