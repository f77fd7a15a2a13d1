//! The one policy for requests to Discord: which failures are tried again, how soon, and when to give up.

use std::time::Duration;

use super::transport::Failure;
use crate::basics::backoff;

/// How long one request's own trouble is put up with. An outage of all of Discord does not count.
const LONGEST_TROUBLE: Duration = Duration::from_secs(15 * 60);
const OPTIONAL_ATTEMPTS: usize = 4;
const BRIEF_ATTEMPTS: usize = 6;
const BRIEF_RATE_LIMIT: Duration = Duration::from_secs(20);
/// After so many, if other requests are getting through, Discord's edge is taken to object to this one.
const ATTEMPTS_IN_A_SHORT_OUTAGE: usize = 8;
/// Even if Discord asks for none.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);

/// How much a request matters. All but the first wait out an outage, however long it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// It is of no use after this long.
    Within(Duration),
    /// Members are waiting and there is another way, so a long rate limit is not waited for.
    Brief,
    /// A game can do without it.
    Optional,
    /// It is given up after a quarter of an hour of its own trouble.
    Essential,
    /// It is given up only if Discord refuses it.
    UntilRefused,
    /// It is tried again even after a refusal, since someone may be changing a channel's permissions.
    Endless,
}

/// One request's failures so far.
#[derive(Clone, Copy, Default)]
pub struct Tries {
    /// Those that lengthen the back-off.
    setbacks: usize,
    /// Those that may have taken effect.
    unsure: usize,
    /// A sum of waits, so that neither a sleeping host nor its clock adds to it.
    waited: Duration,
}

impl Tries {
    pub fn may_have_worked(&self) -> bool {
        self.unsure > 0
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
            Failure::Unsure | Failure::Outage => self.back_off(backoff::DELIVERY.seeded(seed)),
            Failure::Refused if patience == Patience::Endless => {
                self.back_off(backoff::BACKGROUND.seeded(seed))
            }
            _ => return Err(failure),
        };
        let is_singled_out =
            failure == Failure::Outage && !is_discord_down && self.setbacks > ATTEMPTS_IN_A_SHORT_OUTAGE;
        self.unsure += usize::from(failure == Failure::Unsure || is_singled_out);
        let is_worn_out = self.waited >= LONGEST_TROUBLE;
        let gives_up = match patience {
            Patience::Within(left) => wait >= left,
            Patience::Brief => {
                self.unsure >= BRIEF_ATTEMPTS && !is_discord_down
                    || !failure.is_outage() && wait > BRIEF_RATE_LIMIT
            }
            Patience::Optional => is_worn_out || self.unsure >= OPTIONAL_ATTEMPTS,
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

    fn back_off(&mut self, backoff: backoff::Backoff) -> Duration {
        self.setbacks += 1;
        backoff.delay(self.setbacks - 1)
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
        let all = [Within(Duration::from_millis(100)), Brief, Optional, UntilRefused, Endless];
        let long_limit = Failure::RateLimited(Duration::from_secs(300));
        for (failure, is_discord_down, expected) in [
            (Failure::Unsure, false, [1, 6, 4, 1000, 1000]),
            (Failure::Outage, true, [1, 1000, 1000, 1000, 1000]),
            (long_limit, false, [1, 1, 4, 1000, 1000]),
            (Failure::Refused, false, [1, 1, 1, 1, 1000]),
            (Failure::ChannelGone, false, [1; 5]),
        ] {
            assert_eq!(all.map(|it| attempts(failure, it, is_discord_down)), expected, "{failure:?}");
        }
        assert!((35..70).contains(&attempts(Failure::Unsure, Essential, false)));
    }
}
