//! The one way to Discord's REST API, the same in tests and in production.
//!
//! serenity's own is not used: its limiter ignores the base URL, pools every game's follow-ups in
//! one bucket, and keeps an entry for each interaction for ever.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::future::{Either, select};
use reqwest::header::AUTHORIZATION;
use reqwest::{Client, Method, Url, redirect};
use secrecy::{ExposeSecret, SecretString};
use serenity::all::Route;
use tokio::time::{Instant, sleep, timeout};

use super::call::{API_ROOT, Call};
use super::outage::Outage;
use super::rate_limits::RateLimits;
use super::request_log::RequestLog;
use super::send_error::{SendError, seconds};
use super::tls::{self, Authorities};
use crate::basics::backoff;
use crate::delivery::retry::Patience;
use crate::delivery::transport::Failure;
use crate::runner::requests;
use crate::uptime::global_limit::GlobalLimit;
use crate::uptime::shards::Shards;

/// Discord asks for the library's address and version, and allows more after them.
const USER_AGENT: &str = concat!(
    "DiscordBot (https://github.com/serenity-rs/serenity, 0.12.5) Parlor/",
    env!("CARGO_PKG_VERSION")
);
const CONNECT_LIMIT: Duration = Duration::from_secs(3);
const REQUEST_LIMIT: Duration = Duration::from_secs(10);
/// A first answer with no reply when its interaction is this old is sent again, on a connection of its own. Any sooner, and a
/// Discord that is merely slow would get every answer twice.
const STALL: Duration = Duration::from_millis(1800);
/// What one attempt is given, however late it began.
const SHORTEST_STALL: Duration = Duration::from_millis(700);
/// HTTP/2 has all requests on one connection, so a dead one must be found soon.
const PING_AFTER: Duration = Duration::from_secs(3);
const IDLE_CONNECTIONS: usize = 32;
/// Bans are often lifted early.
const PROBE_IN_A_BAN: Duration = Duration::from_secs(60);

type SendResult = Result<Vec<u8>, SendError>;

/// The HTTP client that holds the bot's token, and keeps calls back for known rate limits and outages.
pub struct Sender {
    client: Client,
    /// Keeps no connection, so it cannot share one that has died.
    spare: Client,
    base: String,
    token: SecretString,
    limits: RateLimits,
    pub outage: Outage,
    pub log: RequestLog,
}

impl Sender {
    pub fn new(api: &Url, token: SecretString, authorities: &Authorities) -> reqwest::Result<Sender> {
        // No redirect and no proxy from the environment: no other host is ever contacted.
        let client = |idle_connections| {
            Client::builder()
                .redirect(redirect::Policy::none())
                .no_proxy()
                .use_preconfigured_tls(authorities.client())
                .user_agent(USER_AGENT)
                .connect_timeout(CONNECT_LIMIT)
                .timeout(REQUEST_LIMIT)
                .http2_keep_alive_interval(PING_AFTER)
                .http2_keep_alive_timeout(PING_AFTER)
                .pool_max_idle_per_host(idle_connections)
                .build()
        };
        Ok(Sender {
            client: client(IDLE_CONNECTIONS)?,
            spare: client(0)?,
            base: format!("{}{API_ROOT}", api.as_str().trim_end_matches('/')),
            token,
            limits: RateLimits::default(),
            outage: Outage::default(),
            log: RequestLog::default(),
        })
    }

    pub fn sharing_the_global_limit(self, limit: GlobalLimit, shards: &Shards) -> Sender {
        Sender { limits: RateLimits::for_shards(limit, shards), ..self }
    }

    /// One attempt. A known limit or outage is reported at once and not waited for, so it holds up no one.
    pub async fn send(&self, call: Call<'_>) -> SendResult {
        if !self.outage.admits(call.is_first_answer()) {
            return Err(SendError::Withheld);
        }
        let admission = self.limits.admit(&call.bucket(), call.is_as_bot);
        if call.is_as_bot {
            self.log.note_global_queue(self.limits.has_a_queue());
        }
        admission.map_err(SendError::Held)?;
        if call.is_first_answer() {
            self.answer(&call).await
        } else {
            self.attempt(&self.client, &call).await
        }
    }

    /// Repeats `attempt`, which uses this sender, as the one policy says.
    pub async fn keep_trying<T, Error, Attempt>(
        &self,
        patience: Patience,
        attempt: impl Fn() -> Attempt,
    ) -> Result<T, Error>
    where
        Error: Clone + Into<Failure>,
        Attempt: Future<Output = Result<T, Error>>,
    {
        requests::keep_trying(patience, std::process::id().into(), || self.outage.is_down(), attempt).await
    }

    /// Finds out whether failures are an outage, and when it is over. Without this, none would end.
    pub async fn probe_for_ever(self: Arc<Self>) {
        let probe = Call::new(Method::GET, Route::Gateway);
        loop {
            self.outage.suspected().await;
            for attempt in 0.. {
                sleep(backoff::PROBE.delay(attempt).max(self.outage.ban_left().min(PROBE_IN_A_BAN))).await;
                if !self.outage.is_suspected() {
                    break;
                }
                if self.attempt(&self.spare, &probe).await.is_err() && self.outage.is_suspected() {
                    self.outage.confirm();
                }
            }
        }
    }

    /// Discord takes only one answer to an interaction, so a second can do no harm.
    async fn answer(&self, call: &Call<'_>) -> SendResult {
        let mut first = pin!(self.attempt(&self.client, call));
        if let Ok(reply) = timeout(STALL.saturating_sub(call.age).max(SHORTEST_STALL), &mut first).await {
            return reply;
        }
        let second = Box::pin(self.attempt(&self.spare, call));
        match select(first, second).await {
            Either::Left((reply, other)) => better_of(reply, other).await,
            Either::Right((reply, other)) => better_of(reply, other).await,
        }
    }

    async fn attempt(&self, client: &Client, call: &Call<'_>) -> SendResult {
        let sent = Instant::now();
        let reply = self.exchange(client, call).await;
        match &reply {
            Err(error) if error.is_outage() => self.outage.note_failure(error, call.is_first_answer()),
            _ if self.outage.note_reply(sent, call.is_first_answer()) => self.log.note_outage_over(),
            _ => {}
        }
        match &reply {
            Ok(_) if self.outage.is_down() => {}
            Ok(_) => self.log.note_success(call),
            Err(error) => self.log.note_failure(call, error),
        }
        reply
    }

    async fn exchange(&self, client: &Client, call: &Call<'_>) -> SendResult {
        let unreachable = |error: reqwest::Error| SendError::Unreachable(tls::explain(&error.without_url()));
        let mut request = call.request(client, &self.base);
        if call.is_as_bot {
            request = request.header(AUTHORIZATION, format!("Bot {}", self.token.expose_secret()));
        }
        let mut response = request.send().await.map_err(unreachable)?;
        let status = response.status();
        let headers = std::mem::take(response.headers_mut());
        self.log.note_date(&headers);
        let is_spent = headers.get("x-ratelimit-remaining").is_some_and(|remaining| remaining == "0");
        if let Some(wait) = seconds(&headers, "x-ratelimit-reset-after").filter(|_| is_spent) {
            self.limits.block(&call.bucket(), wait);
        }
        let body = response.bytes().await;
        if status.is_success() {
            return Ok(body.map(Vec::from).unwrap_or_default());
        }
        let error = SendError::read(status, &headers, &body.map_err(unreachable)?);
        match error {
            SendError::RateLimited { wait, is_global: true } => self.limits.block_globally(wait),
            SendError::RateLimited { wait, is_global: false } => self.limits.block(&call.bucket(), wait),
            SendError::Banned(_) => {}
            _ => return Err(error),
        }
        metrics::counter!("parlor_rate_limited_total").increment(1);
        Err(error)
    }
}

/// Of two attempts at one answer, the one that Discord took tells of the message that it made.
async fn better_of(reply: SendResult, other: impl Future<Output = SendResult>) -> SendResult {
    match reply {
        Ok(_) => reply,
        Err(error) if error.is_outage() => other.await,
        Err(refusal) => timeout(STALL, other).await.ok().and_then(Result::ok).ok_or(refusal),
    }
}
