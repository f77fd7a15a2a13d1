//! The gateway: identify, heartbeats, resume and shards, over a WebSocket.

use std::collections::VecDeque;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::message::bot_user;
use super::{APPLICATION, BOT_TOKEN, Shared};

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
/// How many events a session keeps, to replay after a resume.
const BACKLOG: usize = 64;

#[derive(Default)]
pub struct Gateway {
    pub url: String,
    /// The count that `/gateway/bot` recommends, if more than one.
    pub recommended_shards: Option<u64>,
    /// Answers every identify by closing with this code.
    pub closes_with: Option<u16>,
    /// The same for every resume.
    pub closes_resumes_with: Option<u16>,
    /// Closes an identify for fewer shards than this with 4011.
    pub fewest_shards: u64,
    /// Acknowledges heartbeats, but sends no READY until `release_ready`.
    pub holds_ready: bool,
    held: Vec<(Value, UnboundedSender<Frame>)>,
    pub sends_an_odd_ready: bool,
    pub heartbeats: usize,
    pub identifies: usize,
    /// Of today's 1,000, by earlier runs.
    pub identifies_spent: u32,
    /// Counts only those at the address that READY gave.
    pub resumes: usize,
    /// Sockets on which nothing is read or sent any more.
    silent: Vec<UnboundedSender<Frame>>,
    sessions: Vec<Session>,
}

struct Session {
    shard: u64,
    shard_count: u64,
    socket: UnboundedSender<Frame>,
    sequence: u64,
    backlog: VecDeque<(u64, Frame)>,
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let frame = Frame::text(format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence));
        self.socket.send(frame.clone()).ok();
        self.backlog.push_back((self.sequence, frame));
        self.backlog.drain(..self.backlog.len().saturating_sub(BACKLOG));
    }
}

fn control(op: u64, data: Value) -> Frame {
    Frame::text(json!({"op": op, "d": data, "s": null, "t": null}).to_string())
}

fn close(code: Option<u16>) -> Frame {
    Frame::Close(code.map(|code| CloseFrame { code, reason: "".into() }))
}

impl Gateway {
    pub(super) fn to_json(&self) -> Value {
        let limit = json!({"total": 1000, "remaining": 1000 - self.identifies_spent, "reset_after": 86_400_000, "max_concurrency": 1});
        json!({"url": self.url, "shards": self.recommended_shards.unwrap_or(1), "session_start_limit": limit})
    }

    /// Goes to the server's shard or, without a server, to shard 0. With no session it is lost.
    pub fn dispatch(&mut self, server: Option<u64>, name: &str, data: &Value) {
        let is_responsible = |it: &&mut Session| (server.unwrap_or(0) >> 22) % it.shard_count == it.shard;
        if let Some(session) = self.sessions.iter_mut().rfind(is_responsible) {
            session.dispatch(name, data);
        }
    }

    /// How many sessions have been started so far, whether or not they still live.
    pub fn sessions_started(&self) -> usize {
        self.sessions.len()
    }

    pub fn disconnect(&mut self, code: Option<u16>) {
        self.sessions.iter().for_each(|session| drop(session.socket.send(close(code))));
    }

    pub fn release_ready(&mut self) {
        self.holds_ready = false;
        for (data, socket) in std::mem::take(&mut self.held) {
            self.identify(&data, &socket).ok();
        }
    }

    /// The network swallows everything on the present sockets, and closes none.
    pub fn go_silent(&mut self) {
        for session in &mut self.sessions {
            self.silent.push(std::mem::replace(&mut session.socket, unbounded_channel().0));
        }
    }

    /// Closes as Discord does when it has lost its sessions.
    pub fn forget_sessions(&mut self) {
        self.disconnect(Some(4000));
        self.sessions.clear();
    }

    /// An error is the frame with which to turn the client down.
    fn receive(&mut self, payload: &Value, socket: &UnboundedSender<Frame>, path: &str) -> Result<(), Frame> {
        let data = &payload["d"];
        let is_authorised = data["token"].as_str().map(|it| it.trim_start_matches("Bot ")) == Some(BOT_TOKEN);
        match payload["op"].as_u64() {
            _ if self.silent.iter().any(|silent| silent.same_channel(socket)) => {}
            Some(HEARTBEAT) => {
                self.heartbeats += 1;
                socket.send(control(HEARTBEAT_ACK, Value::Null)).ok();
            }
            Some(IDENTIFY | RESUME) if !is_authorised => return Err(close(Some(4004))),
            Some(IDENTIFY) if self.holds_ready => self.held.push((data.clone(), socket.clone())),
            Some(IDENTIFY) => self.identify(data, socket).map_err(|code| close(Some(code)))?,
            Some(RESUME) if self.closes_resumes_with.is_some() => {
                return Err(close(self.closes_resumes_with));
            }
            Some(RESUME) => {
                self.resume(data, socket).ok_or_else(|| control(INVALID_SESSION, json!(false)))?;
                self.resumes += usize::from(path == "/resume");
            }
            _ => return Err(close(Some(4001))),
        }
        Ok(())
    }

    fn identify(&mut self, data: &Value, socket: &UnboundedSender<Frame>) -> Result<(), u16> {
        self.identifies += 1;
        let (shard, shard_count) =
            (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        match (self.closes_with, data["intents"].as_u64()) {
            (Some(code), _) => return Err(code),
            _ if shard >= shard_count => return Err(4010),
            _ if shard_count < self.fewest_shards => return Err(4011),
            (_, None) => return Err(4013),
            (_, Some(intents)) if intents & PRIVILEGED_INTENTS != 0 => return Err(4014),
            _ => {}
        }
        let ready = json!({
            "v": if self.sends_an_odd_ready { json!("ten") } else { json!(10) },
            "user": bot_user(),
            "guilds": [],
            "session_id": self.sessions.len().to_string(),
            "resume_gateway_url": format!("{}/resume", self.url),
            "shard": [shard, shard_count],
            "application": {"id": APPLICATION.to_string(), "flags": 0},
        });
        let mut session =
            Session { shard, shard_count, socket: socket.clone(), sequence: 0, backlog: VecDeque::new() };
        session.dispatch("READY", &ready);
        self.sessions.push(session);
        Ok(())
    }

    fn resume(&mut self, data: &Value, socket: &UnboundedSender<Frame>) -> Option<()> {
        let session = self.sessions.get_mut(data["session_id"].as_str()?.parse::<usize>().ok()?)?;
        let last_seen = data["seq"].as_u64()?;
        session.socket = socket.clone();
        for (_, frame) in session.backlog.iter().filter(|(sequence, _)| *sequence > last_seen) {
            socket.send(frame.clone()).ok();
        }
        session.dispatch("RESUMED", &json!({}));
        Some(())
    }
}

pub(super) async fn upgrade(State(world): State<Shared>, uri: Uri, request: WebSocketUpgrade) -> Response {
    request.on_upgrade(|socket| converse(world, socket, uri))
}

/// axum answers WebSocket pings by itself.
async fn converse(world: Shared, mut socket: WebSocket, uri: Uri) {
    let (sender, mut outbox) = unbounded_channel();
    sender.send(control(HELLO, json!({"heartbeat_interval": 41_250}))).ok();
    loop {
        tokio::select! {
            Some(frame) = outbox.recv() => {
                let is_last = matches!(frame, Frame::Close(_));
                if socket.send(frame).await.is_err() || is_last {
                    return;
                }
            }
            incoming = socket.recv() => match incoming {
                Some(Ok(Frame::Text(text))) => {
                    let payload = serde_json::from_str(&text).unwrap_or_default();
                    if let Err(rebuff) = world.lock().gateway.receive(&payload, &sender, uri.path()) {
                        sender.send(rebuff).ok();
                    }
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}
