//! The one policy for requests to Discord: which failures are tried again, how soon, and when to give up.

use std::time::Duration;

use super::transport::Failure;
use crate::basics::backoff;

/// How long one request's own trouble is put up with. An outage of all of Discord does not count.
const LONGEST_TROUBLE: Duration = Duration::from_secs(15 * 60);
const OPTIONAL_ATTEMPTS: usize = 4;
/// With their back-off, these take about a quarter of an hour, and about a minute.
const IMPORTANT_ATTEMPTS: usize = 45;
const IMPORTANT_REFUSALS: usize = 5;
const BRIEF_ATTEMPTS: usize = 6;
const BRIEF_RATE_LIMIT: Duration = Duration::from_secs(20);
/// After this many attempts, if other requests are getting through, Discord's edge is taken to object to this one.
const ATTEMPTS_IN_A_SHORT_OUTAGE: usize = 8;
/// A rate limit is waited for at least this long, even if Discord asks for no wait.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);

/// How much a request matters. All but `Within` wait out an outage, however long it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// It is of no use after this long.
    Within(Duration),
    /// Members are waiting and there is another way, so a long rate limit is not waited for.
    Brief,
    /// A game can do without it.
    Optional,
    /// It is tried for a quarter of an hour, or for a minute if it is refused.
    Important,
    /// A game ends without it. It is tried for a quarter of an hour, not counting any block at Discord's edge.
    Essential,
    /// It is given up only if Discord refuses it.
    UntilRefused,
    /// It is tried again even after a refusal, since someone may be changing a channel's permissions.
    Endless,
}

/// One request's failures so far.
#[derive(Clone, Copy, Default)]
pub struct Tries {
    /// Attempts that Discord did not answer. Each lengthens the back-off.
    unanswered: usize,
    /// Attempts that may have taken effect.
    unsure: usize,
    rate_limited: usize,
    refused: usize,
    /// A sum of waits, so that neither a sleeping host nor its clock adds to it.
    waited: Duration,
}

impl Tries {
    pub fn may_have_worked(&self) -> bool {
        self.unsure > 0
    }

    pub fn was_refused(&self) -> bool {
        self.refused > 0
    }

    /// How long to wait before the next attempt or, if there is to be none, why. `seed` fixes the jitter.
    pub fn wait_after(
        &mut self,
        failure: Failure,
        patience: Patience,
        is_discord_down: bool,
        seed: u64,
    ) -> Result<Duration, Failure> {
        let mut wait = match failure {
            Failure::RateLimited(wait) | Failure::Held(wait) => wait.max(SHORTEST_WAIT),
            Failure::Unsure | Failure::Outage => backoff::DELIVERY.seeded(seed).delay(self.unanswered),
            Failure::Refused if matches!(patience, Patience::Important | Patience::Endless) => {
                backoff::BACKGROUND.seeded(seed).delay(self.refused)
            }
            _ => return Err(failure),
        };
        self.unanswered += usize::from(failure.is_outage());
        self.rate_limited += usize::from(matches!(failure, Failure::RateLimited(_)));
        self.refused += usize::from(failure == Failure::Refused);
        let is_singled_out =
            failure == Failure::Outage && !is_discord_down && self.unanswered > ATTEMPTS_IN_A_SHORT_OUTAGE;
        self.unsure += usize::from(failure == Failure::Unsure || is_singled_out);
        let is_worn_out = self.waited >= LONGEST_TROUBLE;
        let gives_up = match patience {
            Patience::Within(left) => wait >= left,
            Patience::Brief => {
                self.unsure + self.rate_limited >= BRIEF_ATTEMPTS && !is_discord_down
                    || !failure.is_outage() && wait > BRIEF_RATE_LIMIT
            }
            Patience::Optional => is_worn_out || self.unsure >= OPTIONAL_ATTEMPTS,
            Patience::Important => {
                is_worn_out || self.unsure >= IMPORTANT_ATTEMPTS || self.refused >= IMPORTANT_REFUSALS
            }
            Patience::Essential => is_worn_out,
            Patience::UntilRefused | Patience::Endless => false,
        };
        if gives_up {
            return Err(failure);
        }
        if matches!(failure, Failure::Unsure | Failure::RateLimited(_)) && !is_worn_out {
            wait = wait.min(LONGEST_TROUBLE - self.waited);
            self.waited += wait;
        }
        Ok(wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of a request that always fails in the same way. It counts no further than 1,000.
    fn attempts(failure: Failure, patience: Patience, is_discord_down: bool) -> usize {
        let mut tries = Tries::default();
        (1..1000).find(|_| tries.wait_after(failure, patience, is_discord_down, 0).is_err()).unwrap_or(1000)
    }

    #[test]
    fn each_patience_gives_up_when_it_says() {
        use Patience::*;
        let all = [Within(Duration::from_millis(100)), Brief, Optional, Important, UntilRefused, Endless];
        let limit = |seconds| Failure::RateLimited(Duration::from_secs(seconds));
        for (failure, is_discord_down, expected) in [
            (Failure::Outage, true, [1, 1000, 1000, 1000, 1000, 1000]),
            (Failure::Outage, false, [1, 14, 12, 53, 1000, 1000]),
            (limit(10), false, [1, 6, 91, 91, 1000, 1000]),
            (limit(300), false, [1, 1, 4, 4, 1000, 1000]),
            (Failure::Refused, false, [1, 1, 1, 5, 1, 1000]),
            (Failure::ChannelGone, false, [1; 6]),
        ] {
            assert_eq!(all.map(|it| attempts(failure, it, is_discord_down)), expected, "{failure:?}");
        }
        assert_eq!([Brief, Optional].map(|it| attempts(Failure::Unsure, it, false)), [6, 4]);
        assert!((35..70).contains(&attempts(Failure::Unsure, Essential, false)));
    }
}
