//! How many requests a second Discord allows the bot in all.

use super::shards::Shards;

/// It does not cover answers, or anything else that goes by an interaction's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GlobalLimit(u32);

impl GlobalLimit {
    /// What a bot has until Discord raises it.
    pub const USUAL: GlobalLimit = GlobalLimit(50);

    pub fn new(per_second: u32) -> Option<GlobalLimit> {
        (1..=10_000).contains(&per_second).then_some(GlobalLimit(per_second))
    }

    /// Requests a second for one process. They divide the limit as they do the shards, and so need not talk to stay within it.
    pub fn share_of(self, shards: &Shards) -> f64 {
        f64::from(self.0) * shards.own.clone().count() as f64 / f64::from(shards.total)
    }
}
