//! Says in the log what made a request wait or fail, and when that has cleared.

use std::cell::LazyCell;

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;
use reqwest::header::{DATE, HeaderMap};

use super::call::Call;
use super::send_error::SendError;
use crate::basics::trouble_log::TroubleLog;

/// Members cause these in the ordinary course of play: a deleted channel or message, someone who has
/// left, a token that has run its course, closed DMs. So does an answer that was sent twice.
const EVERYDAY_CODES: [u32; 10] = [10003, 10004, 10007, 10008, 10015, 40060, 40094, 50007, 50027, 50278];
const SKEW_TOLERATED: SignedDuration = SignedDuration::from_secs(30);
/// Troubles are filed by route. These two subjects are for troubles that belong to no route.
const CLOCK: &str = "the clock";
const LIMITER: &str = "the limiter";

/// The sender's troubles, each logged as it begins and as it clears. It also notices a wrong host clock.
#[derive(Default)]
pub struct RequestLog {
    troubles: TroubleLog,
    wrong_clock: Mutex<Option<String>>,
}

impl RequestLog {
    pub fn note_failure(&self, call: &Call<'_>, error: &SendError) {
        let route = call.outline();
        let (name, details) = match error {
            SendError::Withheld | SendError::Held(_) => return,
            SendError::Refused { code, .. } if EVERYDAY_CODES.contains(code) => {
                return tracing::debug!("{route} was {error}");
            }
            SendError::Refused { code, .. } => {
                (format!("Discord refuses {route} with code {code}"), format!(". It was {error}"))
            }
            SendError::RateLimited { wait, .. } => {
                (format!("Discord rate-limits {route}"), format!(". Parlor waits {wait:.1?}"))
            }
            SendError::Banned(_) => ("Discord's edge refuses all requests".to_owned(), format!(": {error}")),
            SendError::Unreachable(_) | SendError::Edge(_) => {
                (format!("requests to Discord fail: {error}"), format!(". First seen on {route}"))
            }
        };
        self.troubles.note(&name, &route, details);
    }

    pub fn note_success(&self, call: &Call<'_>) {
        let route = LazyCell::new(|| call.outline());
        self.troubles.clear(|subject| subject == *route);
    }

    pub fn note_outage_over(&self) {
        self.troubles.clear(|subject| ![CLOCK, LIMITER].contains(&subject));
    }

    pub fn note_global_queue(&self, is_waiting: bool) {
        if is_waiting {
            self.troubles.note("messages wait their turn under Discord's global rate limit", LIMITER, "");
        } else {
            self.troubles.clear(|subject| subject == LIMITER);
        }
    }

    /// Members see deadlines by Discord's time, so a wrong clock shows wrong ones.
    pub fn note_date(&self, headers: &HeaderMap) {
        let date = headers.get(DATE).and_then(|date| jiff::fmt::rfc2822::parse(date.to_str().ok()?).ok());
        let Some(skew) = date.map(|date| Timestamp::now().duration_since(date.timestamp())) else { return };
        let way = if skew.is_negative() { "behind" } else { "ahead of" };
        let finding = (skew.abs() > SKEW_TOLERATED).then(|| {
            let seconds = skew.abs().as_secs();
            format!("it is {seconds} seconds {way} Discord's, so deadlines show wrongly. Turn on time synchronisation")
        });
        match &finding {
            Some(finding) => {
                self.troubles.note("this host's clock is wrong", CLOCK, format_args!(": {finding}"))
            }
            None => self.troubles.clear(|subject| subject == CLOCK),
        }
        *self.wrong_clock.lock() = finding;
    }

    /// How the host's clock is wrong, by the latest reply.
    pub fn wrong_clock(&self) -> Option<String> {
        self.wrong_clock.lock().clone()
    }
}
