//! What members do: slash commands and clicks, as gateway events.

use std::fmt;
use std::time::Instant;

use serde_json::{Value, json};

use super::APPLICATION;
use super::message::{Message, items};
use super::world::World;

/// Every interaction token starts with this, so a leak is easy to find.
pub const TOKEN_PREFIX: &str = "interaction-secret-";

const FIRST_MEMBER: u64 = 700_000_000_000_000_000;

const AUTOCOMPLETE: u64 = 4;

const SUBCOMMAND: u64 = 1;
const MODAL_SUBMIT: u64 = 5;
const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;

/// Displays as their name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    pub id: u64,
    pub permissions: u64,
    pub locale: &'static str,
}

impl Member {
    pub const fn numbered(number: u64) -> Member {
        Member { id: FIRST_MEMBER + number, permissions: 0, locale: "en-US" }
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&display_name(self.id))
    }
}

#[derive(Clone, Copy)]
pub struct Interaction {
    pub id: u64,
    pub channel: u64,
    pub member: u64,
    pub sent: Instant,
    pub is_typing: bool,
    pub is_answered: bool,
    /// Its token has died early.
    pub is_revoked: bool,
    /// What `@original` means: the first answer if that was a new message, else the one clicked.
    pub original: Option<u64>,
    pub follow_ups: usize,
}

/// An interaction that has yet to be sent, so that a test can still tamper with it.
#[derive(Clone)]
pub struct Event {
    pub payload: Value,
    interaction: Interaction,
}

/// Without digits, which tests read as scores, and never part of another member's name.
fn display_name(id: u64) -> String {
    let number = id.wrapping_sub(FIRST_MEMBER);
    match number {
        1 => "Ann".to_owned(),
        2 => "Bob".to_owned(),
        3 => "Cat".to_owned(),
        _ => format!(
            "Guest{}z",
            number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect::<String>()
        ),
    }
}

/// Takes a mention, or the name of one of the first hundred members.
fn id_of(typed: &str) -> u64 {
    let named = || (FIRST_MEMBER..FIRST_MEMBER + 100).find(|id| display_name(*id) == typed);
    typed.trim_matches(['<', '@', '>']).parse().ok().or_else(named).expect("a mention or a name")
}

pub(super) fn user(id: u64) -> Value {
    json!({"id": id.to_string(), "username": "username", "global_name": display_name(id), "bot": id == APPLICATION})
}

impl World {
    /// `line` is as a member types it, such as `/beatthat rounds:3`. It must fit a registered command.
    pub fn command(&mut self, channel: u64, member: Member, line: &str) -> Event {
        let mut words = line.trim_start_matches('/').split(' ').peekable();
        let command = registered(&self.application.commands, words.next().unwrap_or_default());
        let subcommand =
            words.next_if(|word| !word.contains(':')).map(|it| registered(items(&command["options"]), it));
        let (mut users, mut members) = (json!({}), json!({}));
        let option = |word: &str| {
            let (name, typed) = word.split_once(':').expect("an option is name:value");
            let kind = &registered(items(&subcommand.unwrap_or(command)["options"]), name)["type"];
            let value = match kind.as_u64() {
                Some(INTEGER) => json!(typed.parse::<i64>().expect("a number")),
                Some(BOOLEAN) => json!(typed == "true"),
                Some(USER) => {
                    let id = id_of(typed);
                    users[id.to_string()] = user(id);
                    members[id.to_string()] = json!({"nick": self.nicknames.get(&id), "roles": []});
                    json!(id.to_string())
                }
                _ => json!(typed),
            };
            json!({"name": name, "type": kind, "value": value})
        };
        let mut options: Value = words.map(option).collect();
        if let Some(subcommand) = subcommand {
            options = json!([{"name": subcommand["name"], "type": SUBCOMMAND, "options": options}]);
        }
        let data = json!({
            "id": command["id"], "name": command["name"], "type": 1, "options": options, "resolved": {"users": users, "members": members},
        });
        self.event(channel, member, data, None)
    }

    /// An item of the target's Apps menu.
    pub fn choose_in_menu(&mut self, channel: u64, member: Member, name: &str, target: u64) -> Event {
        let (command, id) = (registered(&self.application.commands, name), target.to_string());
        let data = json!({
            "id": command["id"], "name": name, "type": command["type"], "target_id": id, "resolved": {"users": {&id: user(target)}},
        });
        self.event(channel, member, data, None)
    }

    pub fn typing(&mut self, channel: u64, member: Member, line: &str) -> Event {
        let mut event = self.command(channel, member, line);
        let options = event.payload["data"]["options"].as_array_mut();
        options.and_then(|it| it.last_mut()).expect("an option")["focused"] = json!(true);
        (event.payload["type"], event.interaction.is_typing) = (json!(AUTOCOMPLETE), true);
        event
    }

    /// `message` may be an old copy, as on a client that has fallen behind.
    pub fn click(&mut self, member: Member, message: &Message, label: &str) -> Event {
        let data = message.choice(label).unwrap_or_else(|| panic!("there is no {label:?} on {message:#?}"));
        self.event(message.channel, member, data, Some(message))
    }

    pub fn choose_channel(&mut self, member: Member, message: &Message, channel: u64) -> Event {
        let menu = message.controls().find(|it| it["type"] == 8).expect("a menu of channels");
        let data =
            json!({"component_type": 8, "custom_id": menu["custom_id"], "values": [channel.to_string()]});
        self.event(message.channel, member, data, Some(message))
    }

    /// Answers the latest modal, which the interaction `opened_by` brought.
    pub fn submit(&mut self, opened_by: u64, member: Member, text: &str) -> Event {
        let mut data = std::mem::take(&mut self.modal);
        data["components"][0]["components"][0]["value"] = json!(text);
        let mut event = self.event(self.interactions[&opened_by].channel, member, data, None);
        event.payload["type"] = json!(MODAL_SUBMIT);
        event
    }

    fn event(&mut self, channel_id: u64, member: Member, data: Value, clicked: Option<&Message>) -> Event {
        let id = self.new_id();
        let channel = &self.channels[&channel_id];
        let owners = match channel.has_bot {
            true => json!({"0": channel.server.unwrap_or(0).to_string()}),
            false => json!({"1": member.id.to_string()}),
        };
        let mut payload = json!({
            "id": id.to_string(),
            "application_id": APPLICATION.to_string(),
            "type": if clicked.is_some() { 3 } else { 2 },
            // Long, as real ones are, since a game keeps its tokens in memory.
            "token": format!("{TOKEN_PREFIX}{id:0>180}"),
            "version": 1,
            "channel_id": channel_id.to_string(),
            "channel": {"id": channel_id.to_string(), "type": channel.kind(), "parent_id": channel.parent.map(|id| id.to_string())},
            "context": u8::from(channel.server.is_none()),
            "authorizing_integration_owners": owners,
            "app_permissions": channel.permissions.to_string(),
            "locale": member.locale,
            "entitlements": [],
            "attachment_size_limit": 10 << 20,
        });
        payload["data"] = data;
        if let Some(message) = clicked {
            payload["message"] = message.to_json();
        }
        if let Some(server) = channel.server {
            payload["guild_id"] = json!(server.to_string());
            payload["guild_locale"] = json!(channel.server_locale);
            payload["member"] = json!({
                "user": user(member.id), "permissions": member.permissions.to_string(),
                "nick": self.nicknames.get(&member.id), "roles": [], "deaf": false, "mute": false, "flags": 0,
            });
        } else {
            payload["user"] = user(member.id);
        }
        let interaction = Interaction {
            id,
            channel: channel_id,
            member: member.id,
            sent: Instant::now(),
            is_typing: false,
            is_answered: false,
            is_revoked: false,
            original: clicked.map(|message| message.id),
            follow_ups: 0,
        };
        Event { payload, interaction }
    }

    /// Starts the three seconds, and returns the interaction's id. An event may be sent twice.
    pub fn send(&mut self, Event { payload, interaction }: &Event) -> u64 {
        self.interactions
            .entry(interaction.id)
            .or_insert(Interaction { sent: Instant::now(), ..*interaction });
        self.gateway.dispatch(self.channels[&interaction.channel].server, "INTERACTION_CREATE", payload);
        interaction.id
    }
}

fn registered<'a>(known: &'a [Value], name: &str) -> &'a Value {
    known.iter().find(|it| it["name"] == name).unwrap_or_else(|| panic!("the bot registered no {name:?}"))
}
