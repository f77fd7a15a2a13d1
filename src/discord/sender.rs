//! The one way to Discord's REST API, the same in tests and in production.
//!
//! serenity's own is not used: its limiter ignores the base URL, pools every game's follow-ups in
//! one bucket, and keeps an entry for each interaction for ever.

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, StatusCode, Url, redirect};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};

use super::rate_limits::RateLimits;
use crate::json;
use crate::screens::File;

const USER_AGENT: &str = concat!("DiscordBot (parlor, ", env!("CARGO_PKG_VERSION"), ")");
const CONNECT_LIMIT: Duration = Duration::from_secs(3);
const REQUEST_LIMIT: Duration = Duration::from_secs(10);
const IDLE_CONNECTIONS: usize = 32;
const LONGEST_REASON: usize = 1000;
/// For a 429 that does not say how long.
const DEFAULT_WAIT: Duration = Duration::from_secs(5);

/// Never holds a URL, which may contain a token.
#[derive(Debug, thiserror::Error)]
pub enum SendError {
    #[error("{0}")]
    Unreachable(String),
    #[error("rate limited for {0:?}")]
    RateLimited(Duration),
    #[error("refused with HTTP {status} (code {code}): {reason:?}")]
    Refused { status: u16, code: u32, reason: String },
}

impl SendError {
    /// How long to wait before the same request is sent again, if that could help.
    pub fn wait_before_retry(&self, backoff: Duration) -> Option<Duration> {
        match self {
            SendError::Unreachable(_) => Some(backoff),
            SendError::RateLimited(wait) => Some(*wait),
            SendError::Refused { .. } => None,
        }
    }
}

pub struct Call<'a> {
    method: Method,
    /// The part of the path by which Discord counts requests.
    route: String,
    rest: String,
    is_as_bot: bool,
    json: Option<String>,
    files: Vec<&'a File>,
}

impl<'a> Call<'a> {
    /// The route's own token is the authority, and the global limit does not apply.
    pub fn by_token(method: Method, route: String) -> Call<'a> {
        Call { method, route, rest: String::new(), is_as_bot: false, json: None, files: Vec::new() }
    }

    pub fn as_bot(method: Method, route: impl Into<String>) -> Call<'a> {
        Call { is_as_bot: true, ..Call::by_token(method, route.into()) }
    }

    pub fn then(self, rest: &str) -> Call<'a> {
        Call { rest: rest.to_owned(), ..self }
    }

    pub fn json(self, body: &impl Serialize) -> Call<'a> {
        Call { json: Some(json::compact(body)), ..self }
    }

    pub fn files(self, files: Vec<&'a File>) -> Call<'a> {
        Call { files, ..self }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
    message: String,
    /// Which fields were at fault, and why.
    errors: Option<serde_json::Value>,
}

impl ErrorBody {
    fn reason(&self) -> String {
        let details = self.errors.as_ref().map(|errors| format!(" {errors}")).unwrap_or_default();
        format!("{}{details}", self.message).chars().take(LONGEST_REASON).collect()
    }
}

pub struct Sender {
    client: Client,
    base: String,
    token: SecretString,
    limits: RateLimits,
}

impl Sender {
    pub fn new(api: &Url, token: SecretString) -> reqwest::Result<Sender> {
        // No redirect and no proxy from the environment: no other host is ever contacted.
        let client = Client::builder()
            .redirect(redirect::Policy::none())
            .no_proxy()
            .user_agent(USER_AGENT)
            .connect_timeout(CONNECT_LIMIT)
            .timeout(REQUEST_LIMIT)
            .pool_max_idle_per_host(IDLE_CONNECTIONS)
            .build()?;
        let base = format!("{}/api/v10", api.as_str().trim_end_matches('/'));
        Ok(Sender { client, base, token, limits: RateLimits::default() })
    }

    /// One attempt. A known limit is reported at once and not waited for, so it holds up no one else.
    pub async fn send(&self, call: Call<'_>) -> Result<Vec<u8>, SendError> {
        let (bucket, is_as_bot) = (format!("{} {}", call.method, call.route), call.is_as_bot);
        self.limits.admit(&bucket, is_as_bot).map_err(SendError::RateLimited)?;
        let response = self.request(call).send().await.map_err(unreachable)?;
        let (status, headers) = (response.status(), response.headers());
        let is_spent = headers.get("x-ratelimit-remaining").is_some_and(|remaining| remaining == "0");
        let (reset_after, retry_after) =
            (seconds(headers, "x-ratelimit-reset-after"), seconds(headers, "retry-after"));
        if let Some(wait) = reset_after.filter(|_| is_spent) {
            self.limits.block(&bucket, wait);
        }
        let body = response.bytes().await;
        if status.is_success() {
            return Ok(body.map(Vec::from).unwrap_or_default());
        }
        let error: ErrorBody =
            body.ok().and_then(|body| serde_json::from_slice(&body).ok()).unwrap_or_default();
        Err(match status {
            StatusCode::TOO_MANY_REQUESTS => {
                metrics::counter!("parlor_rate_limited_total").increment(1);
                let wait = error.retry_after.and_then(duration).or(retry_after).unwrap_or(DEFAULT_WAIT);
                if error.global {
                    self.limits.block_globally(wait)
                } else {
                    self.limits.block(&bucket, wait)
                }
                SendError::RateLimited(wait)
            }
            _ if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT => {
                SendError::Unreachable(format!("HTTP {status}"))
            }
            _ => SendError::Refused { status: status.as_u16(), code: error.code, reason: error.reason() },
        })
    }

    fn request(&self, call: Call<'_>) -> RequestBuilder {
        let mut request =
            self.client.request(call.method, format!("{}{}{}", self.base, call.route, call.rest));
        if call.is_as_bot {
            request = request.header(AUTHORIZATION, format!("Bot {}", self.token.expose_secret()));
        }
        let attach = |form: Form, (index, file): (usize, &&File)| {
            form.part(format!("files[{index}]"), Part::bytes(file.bytes.clone()).file_name(file.name.clone()))
        };
        match call.json {
            Some(json) if call.files.is_empty() => {
                request.header(CONTENT_TYPE, "application/json").body(json)
            }
            Some(json) => request.multipart(
                call.files.iter().enumerate().fold(Form::new().text("payload_json", json), attach),
            ),
            None => request,
        }
    }
}

fn unreachable(error: reqwest::Error) -> SendError {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
    SendError::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
}

fn seconds(headers: &HeaderMap, name: &str) -> Option<Duration> {
    duration(headers.get(name)?.to_str().ok()?.parse().ok()?)
}

/// At most a day, so that no header can overflow a clock.
fn duration(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(crate::time::DAY))
}
