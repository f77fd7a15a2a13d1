//! When each process was up.

use std::ops::Range;

use super::StoreResult;
use super::sql::driver::Driver;
use super::sql::statement::sql;
use crate::basics::time::Moment;

/// The table `uptime`. A process goes by its first shard.
pub struct UptimeRows<'a>(pub(super) &'a Driver);

impl UptimeRows<'_> {
    /// Oldest first.
    pub async fn stretches(self, shard: u32) -> StoreResult<Vec<Range<Moment>>> {
        let query = sql!("SELECT began, ended FROM uptime WHERE shard = $1 ORDER BY began", shard);
        self.0.fetch(query, |row| Ok(Moment(row.get("began")?)..Moment(row.get("ended")?))).await
    }

    /// Adds a stretch, or changes the end of the one that began then.
    pub async fn save(self, shard: u32, stretch: Range<Moment>) -> StoreResult<()> {
        let save = sql!(
            "INSERT INTO uptime (shard, began, ended) VALUES ($1, $2, $3)
             ON CONFLICT (shard, began) DO UPDATE SET ended = $3",
            shard,
            stretch.start.0,
            stretch.end.0
        );
        self.0.execute(save).await
    }
}
