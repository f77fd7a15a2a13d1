//! How a request can fail, and how Discord's own refusals are told from its edge's.

use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;

use crate::delivery::transport::Failure;

const LONGEST_REASON: usize = 1000;
/// For a 429 that does not say how long.
const DEFAULT_WAIT: Duration = Duration::from_secs(5);
const BLOCKED_BY_THE_EDGE: u32 = 40333;

/// Never holds a URL, which may contain a token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SendError {
    /// A 5xx or no reply, so the request may have taken effect.
    #[error("{0}")]
    Unreachable(String),
    #[error("Cloudflare or a proxy answered HTTP {0} in Discord's place")]
    Edge(u16),
    #[error(
        "Cloudflare has banned this address for {} seconds. On a shared host, another bot may be the cause",
        .0.as_secs()
    )]
    Banned(Duration),
    #[error("requests are kept back until Discord answers again")]
    Withheld,
    #[error("rate limited for {wait:.1?}")]
    RateLimited { wait: Duration, is_global: bool },
    #[error("a rate limit has {0:.1?} to run")]
    Held(Duration),
    #[error("refused with HTTP {status} (code {code}): {reason:?}")]
    Refused { status: u16, code: u32, reason: String },
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    global: Option<bool>,
    message: String,
    /// Which fields were at fault, and why.
    errors: Option<serde_json::Value>,
}

impl SendError {
    pub(super) fn read(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> SendError {
        let body: Option<ErrorBody> = serde_json::from_slice(body).ok();
        if status == StatusCode::TOO_MANY_REQUESTS {
            let ErrorBody { retry_after, global, .. } = body.unwrap_or_default();
            let wait = retry_after.and_then(duration).or(seconds(headers, "retry-after"));
            let wait = wait.unwrap_or(DEFAULT_WAIT);
            return global
                .map_or(SendError::Banned(wait), |is_global| SendError::RateLimited { wait, is_global });
        }
        match body {
            _ if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT => {
                SendError::Unreachable(format!("HTTP {status}"))
            }
            Some(ErrorBody { code, message, errors, .. }) if code != BLOCKED_BY_THE_EDGE => {
                let details = errors.map(|errors| format!(" {errors}")).unwrap_or_default();
                let reason = format!("{message}{details}").chars().take(LONGEST_REASON).collect();
                SendError::Refused { status: status.as_u16(), code, reason }
            }
            _ => SendError::Edge(status.as_u16()),
        }
    }

    /// Whether the request failed short of Discord's own judgement of it.
    pub fn is_outage(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Edge(_) | Self::Banned(_) | Self::Withheld)
    }
}

/// The numbers are Discord's JSON error codes.
impl From<SendError> for Failure {
    fn from(error: SendError) -> Failure {
        match error {
            SendError::Unreachable(_) => Failure::Unsure,
            SendError::Edge(_) | SendError::Banned(_) | SendError::Withheld => Failure::Outage,
            SendError::RateLimited { wait, .. } => Failure::RateLimited(wait),
            SendError::Held(wait) => Failure::Held(wait),
            SendError::Refused { code, .. } => match code {
                10003 | 10004 => Failure::ChannelGone,
                10007 => Failure::MemberGone,
                10008 => Failure::MessageGone,
                10015 | 10062 | 50027 => Failure::TokenDead,
                40060 => Failure::AlreadyAnswered,
                40094 => Failure::FollowUpsSpent,
                super::threads::LOCKED => Failure::ThreadLocked,
                160_006 => Failure::TooManyThreads,
                // Limits and overload that come without a time to wait.
                20028 | 20029 | 40062 | 130000 => Failure::Unsure,
                _ => Failure::Refused,
            },
        }
    }
}

pub(super) fn seconds(headers: &HeaderMap, name: &str) -> Option<Duration> {
    duration(headers.get(name)?.to_str().ok()?.parse().ok()?)
}

/// At most a day, so that no header can overflow a clock.
fn duration(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(crate::basics::time::DAY))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_edge_is_told_from_discord() {
        let headers = HeaderMap::from_iter([("retry-after".parse().unwrap(), 3600.into())]);
        let (hour, half) = (Duration::from_secs(3600), Duration::from_millis(500));
        for (status, body, expected) in [
            (403, "<html>", SendError::Edge(403)),
            (404, "", SendError::Edge(404)),
            (401, "[1, 2, 3, 4]", SendError::Edge(401)),
            (302, "", SendError::Edge(302)),
            (403, r#"{"code": 40333}"#, SendError::Edge(403)),
            (429, "error code: 1015", SendError::Banned(hour)),
            (429, r#"{"code": 0, "message": "blocked"}"#, SendError::Banned(hour)),
            (
                429,
                r#"{"retry_after": 0.5, "global": false}"#,
                SendError::RateLimited { wait: half, is_global: false },
            ),
            (502, "{}", SendError::Unreachable("HTTP 502 Bad Gateway".into())),
            (
                403,
                r#"{"code": 50013, "message": "No"}"#,
                SendError::Refused { status: 403, code: 50013, reason: "No".into() },
            ),
        ] {
            assert_eq!(SendError::read(status.try_into().unwrap(), &headers, body.as_bytes()), expected);
        }
    }
}
