//! Parlor's own ids for games.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::basics::ids::GameId;
use crate::basics::time::Moment;

/// Discord's epoch, since the earliest games used interaction ids as their own.
const EPOCH: Moment = Moment(1_420_070_400_000);
const PROCESS_BITS: u32 = 10;
const COUNTER_BITS: u32 = 12;

/// Makes ids from the time, the process and a counter. So they rise, which keeps the store's indexes
/// compact, and processes need not agree on them.
pub struct GameIds {
    process: u64,
    counter: AtomicU64,
}

impl GameIds {
    /// No two processes have the same first shard. The counter should start at random, in case the
    /// clock is set back across a restart.
    pub fn new(first_shard: u32, counter: u64) -> GameIds {
        GameIds { process: u64::from(first_shard) % (1 << PROCESS_BITS), counter: AtomicU64::new(counter) }
    }

    /// When it was handed out.
    pub fn time_of(id: GameId) -> Moment {
        Moment((id.0 >> (PROCESS_BITS + COUNTER_BITS)) + EPOCH.0)
    }

    pub fn next(&self, now: Moment) -> GameId {
        let count = self.counter.fetch_add(1, Ordering::Relaxed) % (1 << COUNTER_BITS);
        GameId((now.0.saturating_sub(EPOCH.0) << PROCESS_BITS | self.process) << COUNTER_BITS | count)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::time::Duration;

    use super::*;
    use crate::testing::tables::START;

    #[test]
    fn ids_differ_within_a_millisecond_and_between_processes_and_rise_with_time() {
        let processes = [0, 1, 8].map(|shard| GameIds::new(shard, u64::MAX));
        let ids: BTreeSet<GameId> =
            processes.iter().flat_map(|ids| (0..4096).map(|_| ids.next(START))).collect();
        assert_eq!(ids.len(), 3 * 4096);
        assert!(Some(&processes[0].next(START + Duration::from_millis(1))) > ids.last());
    }
}
