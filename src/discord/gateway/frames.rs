//! What is said over the gateway, in either direction.

use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::GatewayIntents;

/// Only for news of deleted channels, locked threads and removed servers. Interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// Discord puts a frame's other fields ahead of its data, and they fit in this.
const LONGEST_HEAD: usize = 120;
const DATA_KEY: &str = r#""d":"#;

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

/// One message from the gateway, with an event's data left unparsed.
#[derive(Debug, PartialEq)]
pub enum Frame<'a> {
    /// The data begins with the event's JSON, and may go on to the end of the frame.
    Event {
        sequence: Option<u64>,
        name: String,
        data: &'a str,
    },
    Hello {
        heartbeat: Duration,
    },
    HeartbeatWanted,
    HeartbeatAcknowledged,
    Reconnect,
    InvalidSession {
        is_resumable: bool,
    },
}

#[derive(Deserialize)]
struct Fields<'a> {
    op: u8,
    s: Option<u64>,
    t: Option<String>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u32,
}

/// `None` for a frame that is not understood.
pub fn read(text: &str) -> Option<Frame<'_>> {
    if let Some(event) = event_by_its_head(text) {
        return Some(event);
    }
    let Fields { op, s, t, d } = serde_json::from_str(text).ok()?;
    let data = d.map_or("", RawValue::get);
    Some(match op {
        DISPATCH => Frame::Event { sequence: s, name: t?, data },
        HELLO => {
            let interval = serde_json::from_str::<Hello>(data).ok()?.heartbeat_interval;
            Frame::Hello { heartbeat: Duration::from_millis(interval.into()) }
        }
        HEARTBEAT => Frame::HeartbeatWanted,
        HEARTBEAT_ACK => Frame::HeartbeatAcknowledged,
        RECONNECT => Frame::Reconnect,
        INVALID_SESSION => Frame::InvalidSession { is_resumable: data == "true" },
        _ => return None,
    })
}

/// Does not read the data. A shard's servers arrive as hundreds of megabytes, none of which Parlor needs.
fn event_by_its_head(text: &str) -> Option<Frame<'_>> {
    let (head, _) = text[..text.floor_char_boundary(LONGEST_HEAD)].split_once(DATA_KEY)?;
    let closed = format!("{head}{DATA_KEY}null}}");
    let Fields { s, t, .. } = serde_json::from_str(&closed).ok()?;
    Some(Frame::Event { sequence: Some(s?), name: t?, data: &text[head.len() + DATA_KEY.len()..] })
}

pub fn heartbeat(sequence: Option<u64>) -> Value {
    json!({ "op": HEARTBEAT, "d": sequence })
}

pub fn identify(token: &SecretString, shard: u32, total: u32) -> Value {
    let activities = json!([{ "name": "/help", "type": 0 }]);
    json!({
        "op": IDENTIFY,
        "d": {
            "token": token.expose_secret(),
            "intents": INTENTS.bits(),
            "shard": [shard, total],
            "properties": { "os": std::env::consts::OS, "browser": "Parlor", "device": "Parlor" },
            "presence": { "activities": activities, "status": "online", "since": null, "afk": false },
        },
    })
}

pub fn resume(token: &SecretString, session: &str, sequence: Option<u64>) -> Value {
    json!({ "op": RESUME, "d": { "token": token.expose_secret(), "session_id": session, "seq": sequence } })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn event(text: &str) -> Option<(Option<u64>, String, Option<Value>)> {
        match read(text)? {
            Frame::Event { sequence, name, data } => Some((sequence, name, crate::json::leading(data))),
            _ => None,
        }
    }

    #[test]
    fn an_event_is_known_without_parsing_its_data() {
        let skipped = event(r#"{"t":"GUILD_CREATE","s":7,"op":0,"d":{ not even JSON"#);
        assert_eq!(skipped, Some((Some(7), "GUILD_CREATE".to_owned(), None)));
    }

    #[test]
    fn fields_may_come_in_any_order_and_data_cannot_pass_for_them() {
        let data = r#"{"t":"OTHER","s":1,"op":0,"d":"é"}"#;
        for text in [
            format!(r#"{{"t":"WANTED","s":7,"op":0,"d":{data}}}"#),
            format!(r#"{{"t":"WANTED","s":7,"d": {data},"op":0,"extra":[]}}"#),
            format!(r#"{{"op": 0, "d": {data}, "s": 7, "t": "WANTED"}}"#),
            format!(r#"{{"extra":{data},"t":"WANTED","s":7,"op":0,"d":{data}}}"#),
        ] {
            assert_eq!(event(&text), Some((Some(7), "WANTED".to_owned(), data.parse().ok())), "{text}");
        }
        assert_eq!(read(r#"{"op":1,"d":null,"s":null}"#), Some(Frame::HeartbeatWanted));
    }
}
