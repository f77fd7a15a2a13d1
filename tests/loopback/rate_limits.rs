//! Rate limits at the figures that are commonly reported. Discord documents only the global one.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::http::HeaderMap;

#[derive(Default)]
pub struct RateLimits {
    /// When each bucket resets, and what is left in it.
    buckets: HashMap<String, (Instant, i64)>,
    /// How many 429s the bot has earned.
    pub exceeded: usize,
    /// How many requests counted toward the global limit.
    pub made_as_bot: usize,
}

impl RateLimits {
    /// Counts a request. Returns the headers of its reply, and whether it may go ahead.
    pub(super) fn spend(&mut self, method: &str, path: &str) -> (HeaderMap, bool) {
        let segments: Vec<&str> = path.split('/').skip(3).collect();
        let is_as_bot = !matches!(segments[..], ["webhooks" | "interactions", ..]);
        self.made_as_bot += usize::from(is_as_bot);
        let mut is_allowed = !is_as_bot || self.take("global".to_owned(), 50, 1).1 >= 0;
        let bucket = match segments[..] {
            ["webhooks", _, token, ..] => Some(self.take(format!("{method} {token}"), 5, 2)),
            ["channels", channel, "messages", ..] => Some(self.take(format!("{method} {channel}"), 5, 5)),
            _ => None,
        };
        let mut headers = HeaderMap::new();
        if let Some((resets, left)) = bucket {
            let wait = format!("{:.3}", resets.saturating_duration_since(Instant::now()).as_secs_f64());
            headers.insert("x-ratelimit-remaining", left.max(0).into());
            headers.insert("x-ratelimit-reset-after", wait.parse().expect("a number"));
            is_allowed &= left >= 0;
        }
        self.exceeded += usize::from(!is_allowed);
        (headers, is_allowed)
    }

    fn take(&mut self, bucket: String, limit: i64, seconds: u64) -> (Instant, i64) {
        let now = Instant::now();
        let state = self.buckets.entry(bucket).or_insert((now, 0));
        if state.0 <= now {
            *state = (now + Duration::from_secs(seconds), limit);
        }
        state.1 -= 1;
        *state
    }
}
