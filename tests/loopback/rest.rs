//! The REST API's front door: it reads a request, stages any trouble, and picks the route.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::header::{DATE, USER_AGENT};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Version};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::interaction::user;
use super::message::{COMPONENTS_V2, File};
use super::refusal::Refusal;
use super::trouble::Failing;
use super::world::World;
use super::{APPLICATION, BOT_TOKEN, Shared};

pub(super) struct Call {
    pub method: String,
    path: String,
    pub wants_response: bool,
    is_authorised: bool,
    pub body: Value,
    pub files: Vec<File>,
}

/// `None` is 204, No Content.
pub(super) type Outcome = Result<Option<Value>, Refusal>;

pub(super) async fn serve(State(world): State<Shared>, request: Request) -> Response {
    let (version, agent) = (request.version(), request.headers().get(USER_AGENT).cloned());
    // A bot that is killed can leave a request half sent.
    let Some(call) = Call::read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    travel(&world).await;
    let limited = world.lock().rate_limits.as_mut().map(|limits| limits.spend(&call.method, &call.path));
    let (limit_headers, is_allowed) = limited.unwrap_or((HeaderMap::new(), true));
    let failing = {
        let mut world = world.lock();
        world.used_http2 |= version == Version::HTTP_2;
        if !agent.is_some_and(|agent| agent.as_bytes().starts_with(b"DiscordBot (https://")) {
            world.faults.push("the User-Agent is not DiscordBot (url, version)".to_owned());
        }
        let staged = world.troubles.iter_mut().find_map(|trouble| trouble.strike(&call.method, &call.path));
        staged.or((!is_allowed).then_some(Failing::Status(429)))
    };
    if failing == Some(Failing::LostReply) {
        answer(&mut world.lock(), &call);
    }
    let mut response = match failing {
        Some(failing) => failing.response().await,
        None => answer(&mut world.lock(), &call),
    };
    response.headers_mut().extend(world.lock().date.map(|date| (DATE, HeaderValue::from_static(date))));
    response.headers_mut().extend(limit_headers);
    travel(&world).await;
    response
}

async fn travel(world: &Shared) {
    let latency = world.lock().latency + jitter();
    if !latency.is_zero() {
        tokio::time::sleep(latency / 2).await;
    }
}

/// Holds up one leg in four by up to `PARLOR_TEST_JITTER_MS`, which brings out races that a quick machine hides.
fn jitter() -> Duration {
    let most: u64 = std::env::var("PARLOR_TEST_JITTER_MS").map_or(0, |it| it.parse().expect("milliseconds"));
    let roll = RandomState::new().hash_one(());
    Duration::from_millis(if roll.is_multiple_of(4) { roll / 4 % (2 * most + 1) } else { 0 })
}

fn answer(world: &mut World, call: &Call) -> Response {
    if let Some(response) = world.staged_refusal(call) {
        return response;
    }
    match world.route(call) {
        Ok(Some(body)) => Json(body).into_response(),
        Ok(None) => StatusCode::NO_CONTENT.into_response(),
        Err(Refusal { status, code, reason, is_fault }) => {
            world.refusals.push(code);
            world.faults.extend(is_fault.then(|| format!("{} {}: {reason}", call.method, call.path)));
            (status_code(status), Json(json!({"code": code, "message": reason}))).into_response()
        }
    }
}

fn status_code(status: u16) -> StatusCode {
    StatusCode::from_u16(status).expect("an HTTP status")
}

impl Call {
    async fn read(request: Request) -> Option<Call> {
        let headers = request.headers().clone();
        let header = |name| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
        let mut call = Call {
            method: request.method().to_string(),
            path: request.uri().path().to_owned(),
            wants_response: request.uri().query().is_some_and(|query| query.contains("with_response=true")),
            is_authorised: header("authorization").strip_prefix("Bot ") == Some(BOT_TOKEN),
            body: Value::Null,
            files: Vec::new(),
        };
        if header("content-type").starts_with("application/json") {
            call.body =
                serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?).unwrap_or_default();
        } else if header("content-type").starts_with("multipart/form-data") {
            let mut form = Multipart::from_request(request, &()).await.ok()?;
            while let Some(part) = form.next_field().await.ok()? {
                let (file_name, bytes) = (part.file_name().map(str::to_owned), part.bytes().await.ok()?);
                match file_name {
                    Some(name) => call.files.push(File { name, alt_text: None, bytes: bytes.to_vec() }),
                    None => call.body = serde_json::from_slice(&bytes).unwrap_or_default(),
                }
            }
        }
        Some(call)
    }
}

impl World {
    fn staged_refusal(&self, call: &Call) -> Option<Response> {
        let message = call.body.get("data").unwrap_or(&call.body);
        let body = if self.refuses_layouts && message["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2 != 0 {
            let errors = json!({"components": {"_errors": [{"code": "LAYOUT_NOT_ALLOWED"}]}});
            json!({"code": 50035, "message": "Invalid Form Body", "errors": errors})
        } else {
            self.blocked_word.filter(|word| message.to_string().contains(word))?;
            json!({"code": 200000, "message": "Blocked by AutoMod"})
        };
        Some((StatusCode::BAD_REQUEST, Json(body)).into_response())
    }

    fn route(&mut self, call: &Call) -> Outcome {
        let path = call.path.strip_prefix("/api/v10/").ok_or_else(Refusal::unknown_route)?;
        let segments: Vec<&str> = path.split('/').collect();
        let number = |segment: &str| segment.parse::<u64>().map_err(|_| Refusal::unknown_route());
        if matches!(segments[..], ["webhooks" | "applications", id, _, ..] if id.parse() != Ok(APPLICATION)) {
            return Err(Refusal::fault(404, 10002, "Unknown Application"));
        }
        match (call.method.as_str(), &segments[..]) {
            ("POST", ["interactions", id, token, "callback"]) => self.callback(number(id)?, token, call),
            ("POST", ["webhooks", _, token]) => self.follow_up(token, call),
            ("GET" | "PATCH" | "DELETE", ["webhooks", _, token, "messages", which]) => {
                self.change_by_token(token, which.parse().ok(), call)
            }
            ("GET", ["gateway"]) => Ok(Some(json!({"url": self.gateway.url}))),
            _ if !call.is_authorised => Err(Refusal::new(401, 0, "401: Unauthorized")),
            ("GET", ["gateway", "bot"]) => Ok(Some(self.gateway.to_json())),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Ok(Some(self.application.to_json()))
            }
            ("GET", ["applications", _, "commands"]) => Ok(Some(json!(self.application.commands))),
            ("PUT", ["applications", _, "commands"]) => self.overwrite_commands(call),
            ("GET", ["applications", _, "emojis"]) => Ok(Some(json!({"items": self.application.emojis}))),
            ("POST", ["applications", _, "emojis"]) => self.upload_emoji(call),
            ("GET", ["users", id]) => Ok(Some(user(number(id)?))),
            ("GET", ["guilds", id]) => self.read_server(number(id)?),
            ("GET", ["guilds", id, "threads", "active"]) => self.list_active_threads(number(id)?),
            ("GET", ["guilds", id, "channels"]) => self.list_channels(number(id)?),
            ("GET", ["guilds", _, "members", id]) => self.read_member(number(id)?),
            ("POST", ["users", "@me", "channels"]) => self.open_dm(call),
            ("POST", ["channels", channel, "messages"]) => self.post(number(channel)?, call),
            ("GET" | "PATCH" | "DELETE", ["channels", channel, "messages", message]) => {
                self.change_in_channel(number(channel)?, number(message)?, call)
            }
            ("POST", ["channels", channel, "threads"]) => self.start_thread(number(channel)?, None, call),
            ("POST", ["channels", channel, "messages", message, "threads"]) => {
                self.start_thread(number(channel)?, Some(number(message)?), call)
            }
            ("GET" | "PATCH", ["channels", thread]) => self.read_or_reopen_thread(number(thread)?, call),
            _ => Err(Refusal::unknown_route()),
        }
    }
}
