//! A message, as a member reads it and as the API returns it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::APPLICATION;
use super::limits;
use super::refusal::Refusal;
use super::rest::Call;

pub const EPHEMERAL: u64 = 1 << 6;
pub const COMPONENTS_V2: u64 = 1 << 15;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// The one member who can see an ephemeral message.
    pub only_for: Option<u64>,
    /// The interaction whose token sent it. `None` if it came by the channel route.
    pub interaction: Option<u64>,
    pub nonce: Option<String>,
    pub content: String,
    pub embeds: Vec<Value>,
    #[serde(alias = "rows")]
    pub components: Vec<Value>,
    /// Whether it has the flag for Components V2, which can never be taken off.
    pub is_layout: bool,
    #[serde(skip)]
    pub files: Vec<File>,
    /// The members whom it notified.
    pub pings: Vec<u64>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub alt_text: Option<String>,
    pub bytes: Vec<u8>,
}

/// The items of a JSON array. A missing one is empty.
pub fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// An id, which Discord takes as a string or a number.
pub fn id_in(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

impl Message {
    pub(super) fn compose(id: u64, channel: u64, body: &Value, call: &Call) -> Result<Message, Refusal> {
        let message = Message { id, channel, ..Message::default() }.edited(body, call)?;
        Ok(Message {
            pings: pings(&message.markdown().collect::<String>(), &body["allowed_mentions"]),
            ..message
        })
    }

    /// What the body leaves out stays as it was.
    pub(super) fn edited(&self, body: &Value, call: &Call) -> Result<Message, Refusal> {
        let mut message = self.clone();
        if let Some(content) = body.get("content") {
            message.content = content.as_str().unwrap_or_default().to_owned();
        }
        if let Some(embeds) = body.get("embeds") {
            message.embeds = items(embeds).to_vec();
        }
        if let Some(components) = body.get("components") {
            message.components = items(components).to_vec();
        }
        message.is_layout |= body["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2 != 0;
        if body.get("attachments").is_some() {
            message.files.clear();
        }
        for (index, file) in (0..).zip(&call.files) {
            let listed = items(&body["attachments"]).iter().find(|it| id_in(&it["id"]) == Some(index));
            let alt_text = listed.and_then(|it| it["description"].as_str()).map(str::to_owned);
            message.files.push(File { alt_text, ..file.clone() });
        }
        limits::check_message(&message).map(|()| message)
    }

    /// All its words without bold or heading markup, each part ending in a newline.
    pub fn text(&self) -> String {
        let cards = self.embeds.iter().flat_map(|embed| [&embed["title"], &embed["description"]]);
        let parts = self.markdown().chain(cards.filter_map(Value::as_str));
        let unmarked = |line: &str| {
            let words = ["## ", "### ", "-# "].iter().find_map(|mark| line.strip_prefix(mark));
            format!("{}\n", words.unwrap_or(line))
        };
        let text: String = parts.flat_map(str::lines).map(unmarked).collect();
        text.replace("**", "").replace('\u{a0}', " ")
    }

    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.all_components()
            .into_iter()
            .filter(|it| it["type"] == 1)
            .flat_map(|row| items(&row["components"]))
    }

    /// At every depth, in reading order.
    pub fn all_components(&self) -> Vec<&Value> {
        fn walk(component: &Value) -> Vec<&Value> {
            [component].into_iter().chain(items(&component["components"]).iter().flat_map(walk)).collect()
        }
        self.components.iter().flat_map(walk).collect()
    }

    /// The content and each text display.
    pub fn markdown(&self) -> impl Iterator<Item = &str> {
        let displays = self.all_components().into_iter().filter_map(|it| it["content"].as_str());
        [self.content.as_str()].into_iter().chain(displays)
    }

    /// The `data` of a click on the live button, or the menu item, with this label.
    pub fn choice(&self, label: &str) -> Option<Value> {
        self.controls().filter(|control| control["disabled"] != true).find_map(|control| {
            let id = &control["custom_id"];
            match items(&control["options"]).iter().find(|item| item["label"] == label) {
                Some(item) => Some(json!({"component_type": 3, "custom_id": id, "values": [item["value"]]})),
                None => (control["label"] == label).then(|| json!({"component_type": 2, "custom_id": id})),
            }
        })
    }

    pub(super) fn to_json(&self) -> Value {
        json!({
            "id": self.id.to_string(),
            "channel_id": self.channel.to_string(),
            "type": 0,
            "author": bot_user(),
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "flags": (u64::from(self.only_for.is_some()) * EPHEMERAL) | (u64::from(self.is_layout) * COMPONENTS_V2),
            "timestamp": "2026-01-01T00:00:00+00:00",
            "tts": false,
            "pinned": false,
            "mention_everyone": false,
            "mentions": [],
            "mention_roles": [],
            "attachments": [],
        })
    }
}

pub(super) fn bot_user() -> Value {
    json!({"id": APPLICATION.to_string(), "username": "Parlor", "bot": true})
}

/// Mentions in content and text displays ping unless `allowed_mentions` says otherwise. Those in embeds never do.
fn pings(content: &str, allowed: &Value) -> Vec<u64> {
    let pings_anyone = allowed.is_null() || items(&allowed["parse"]).contains(&json!("users"));
    let mentioned = content.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse().ok());
    let is_listed = |member: &u64| items(&allowed["users"]).iter().any(|id| id_in(id) == Some(*member));
    mentioned.filter(|member| pings_anyone || is_listed(member)).collect()
}
