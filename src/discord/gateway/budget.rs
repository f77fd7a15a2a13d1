//! Rations identifies. Discord allows 1,000 a day, and resets the token of a bot that uses them all.

use std::time::Duration;

use serenity::all::BotGateway;
use tokio::time::Instant;

use crate::basics::time::DAY;
use crate::uptime::shards::Shards;

/// Between identifies that share a concurrency bucket: Discord's five seconds and a margin, since one
/// connection may take longer to open than the next.
pub const SPACING: Duration = Duration::from_millis(5500);
/// For all of a bot's processes together, once the burst is spent.
const IDENTIFIES_A_DAY: u32 = 240;
/// What each shard may use without waiting.
const BURST: u32 = 8;
/// Of the day's 1,000 identifies, what must be left for Parlor to start. It stops a crash loop short.
const IDENTIFIES_RESERVED: u64 = 100;

/// `None` if enough are left to start now.
pub fn wait_for_identifies(details: &BotGateway, shards: u32) -> Option<Duration> {
    let limit = &details.session_start_limit;
    let is_short = limit.remaining < (IDENTIFIES_RESERVED + u64::from(shards)).min(limit.total / 2);
    is_short.then(|| Duration::from_millis(limit.reset_after))
}

/// Says when each of this process's shards may identify: a few in a burst, then at a steady daily rate.
pub struct IdentifyBudget {
    /// The time that it takes to earn one identify.
    price: Duration,
    credit: Duration,
    paid_until: Instant,
    free_from: Vec<Instant>,
}

impl IdentifyBudget {
    pub fn new(shards: &Shards, concurrency: u64, now: Instant) -> IdentifyBudget {
        let own = shards.own.clone().count() as u32;
        let price = DAY / IDENTIFIES_A_DAY * shards.total / own;
        let buckets = concurrency.clamp(1, shards.total.into()) as usize;
        IdentifyBudget { price, credit: price * own * BURST, paid_until: now, free_from: vec![now; buckets] }
    }

    /// Takes one identify, and says when it may be used.
    pub fn book(&mut self, shard: u32, now: Instant) -> Instant {
        self.paid_until = self.paid_until.max(now) + self.price;
        let affordable = now + (self.paid_until - now).saturating_sub(self.credit);
        let bucket = shard as usize % self.free_from.len();
        let turn = affordable.max(self.free_from[bucket]);
        self.free_from[bucket] = turn + SPACING;
        turn
    }

    /// No connection was made, so nothing was spent.
    pub fn refund(&mut self) {
        self.paid_until -= self.price;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_that_drops_all_day_stays_far_below_the_limit() {
        let start = Instant::now();
        let mut budget = IdentifyBudget::new(&Shards::all(1), 1, start);
        let turns = std::iter::successors(Some(budget.book(0, start)), |now| Some(budget.book(0, *now)));
        let turns: Vec<Duration> = turns.map(|turn| turn - start).take_while(|since| *since < DAY).collect();
        assert_eq!(turns[..3], [Duration::ZERO, SPACING, SPACING * 2]);
        assert!((240..=250).contains(&turns.len()), "{}", turns.len());
    }

    #[test]
    fn an_unreachable_gateway_costs_nothing() {
        let mut now = Instant::now();
        let mut budget = IdentifyBudget::new(&Shards::all(1), 1, now);
        for _ in 0..100 {
            assert_eq!(budget.book(0, now), now);
            budget.refund();
            now += SPACING;
        }
    }
}
