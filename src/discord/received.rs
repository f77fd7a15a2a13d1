//! The parts of an interaction that Parlor reads. serenity's own type builds the whole of the clicked message and its
//! author, which costs a tenth of a click, and fails on fields that Parlor has no use for.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serenity::all::{
    ChannelId, ChannelType, CommandDataOption, GuildId, InteractionId, InteractionType, MessageFlags,
    MessageId, Permissions, UserId,
};

/// An interaction's JSON as Discord sends it, with `data` left unparsed.
#[derive(Deserialize)]
pub struct Received<'a> {
    pub id: InteractionId,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub token: String,
    /// Its shape depends on the kind.
    #[serde(borrow)]
    pub data: &'a RawValue,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    /// In a server. Elsewhere there is a `user`.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub message: Option<Message>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    pub app_permissions: Option<Permissions>,
    #[serde(default)]
    pub authorizing_integration_owners: Installs,
}

/// Where an interaction happened. Its kind tells whether it is a thread, or can hold one.
#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: ChannelType,
}

/// Whoever acted, with their nickname in the server and their permissions in the channel.
#[derive(Deserialize)]
pub struct Member {
    pub user: User,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
}

/// An account, with the names that it has in every server.
#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

/// The one that was clicked. Its content and embeds are read only to tell whether it is a layout.
#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
    #[serde(default)]
    pub content: String,
    #[serde(default)]
    pub embeds: Vec<IgnoredAny>,
}

/// Who added the app that an interaction came through: the server, the member, or both.
#[derive(Default, Deserialize)]
pub struct Installs {
    #[serde(rename = "0")]
    pub by_server: Option<IgnoredAny>,
    #[serde(rename = "1")]
    pub by_member: Option<IgnoredAny>,
}

/// The `data` of a click.
#[derive(Deserialize)]
pub struct Clicked {
    pub custom_id: String,
    /// What was chosen, if it is a menu.
    #[serde(default)]
    pub values: Vec<String>,
}

/// The `data` of a command, sent or still being typed.
#[derive(Deserialize)]
pub struct CommandData {
    pub name: String,
    #[serde(default)]
    pub options: Vec<CommandDataOption>,
    /// The member in whose Apps menu it was chosen.
    pub target_id: Option<UserId>,
    #[serde(default)]
    pub resolved: Resolved,
}

/// What the ids in a command stand for.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub users: BTreeMap<UserId, User>,
    pub members: BTreeMap<UserId, ResolvedMember>,
    pub channels: BTreeMap<ChannelId, ResolvedChannel>,
}

/// A member whom a command names.
#[derive(Deserialize)]
pub struct ResolvedMember {
    pub nick: Option<String>,
}

/// A channel that a command names, with the permissions there of whoever sent it.
#[derive(Deserialize)]
pub struct ResolvedChannel {
    pub permissions: Option<Permissions>,
}
