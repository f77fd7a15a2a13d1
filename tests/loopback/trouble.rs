//! Failures that a test stages for the REST API.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

const RETRY_AFTER_SECONDS: f64 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub enum Failing {
    /// As Discord itself would give it.
    Status(u16),
    /// A proxy's 403.
    Page,
    /// Cloudflare's 429, for this many seconds.
    Ban(u32),
    /// It takes effect, and then the reply is a 502.
    LostReply,
    /// No reply ever comes.
    Stall,
}

/// Makes the next few requests of one kind fail. An empty method or part fits all.
pub struct Trouble {
    pub method: &'static str,
    pub path_part: String,
    pub failing: Failing,
    pub times_left: usize,
}

impl Trouble {
    pub(super) fn strike(&mut self, method: &str, path: &str) -> Option<Failing> {
        let fits = self.times_left > 0 && method.starts_with(self.method) && path.contains(&self.path_part);
        self.times_left -= usize::from(fits);
        fits.then_some(self.failing)
    }
}

impl Failing {
    pub(super) async fn response(self) -> Response {
        match self {
            Failing::Status(429) => {
                let headers = [("retry-after", "1"), ("x-ratelimit-scope", "user")];
                let body =
                    json!({"message": "Rate limited", "retry_after": RETRY_AFTER_SECONDS, "global": false});
                (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
            }
            Failing::Status(status) => {
                let status = StatusCode::from_u16(status).expect("an HTTP status");
                (status, Json(json!({"code": 0, "message": "Something went wrong"}))).into_response()
            }
            Failing::LostReply => StatusCode::BAD_GATEWAY.into_response(),
            Failing::Page => (StatusCode::FORBIDDEN, "<html>Access denied</html>").into_response(),
            Failing::Ban(seconds) => {
                let body = Json(json!({"code": 0, "message": "Blocked"}));
                (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds.to_string())], body).into_response()
            }
            Failing::Stall => std::future::pending().await,
        }
    }
}
