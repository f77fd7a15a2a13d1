//! Keeps a record of when Parlor was up, so that its downtime breaks no daily streak and shortens no long deadline.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::Duration;

use super::Services;
use crate::basics::time::Moment;
use crate::basics::zone::Zone;
use crate::daily::{self, Day};
use crate::later::Downtime;
use crate::runner::NextDue;
use crate::store::StoreResult;

const BETWEEN_NOTES: Duration = Duration::from_secs(15 * 60);
const WHILE_DOWN: Duration = Duration::from_secs(1);
/// A shorter silence is only the wait for the next note.
const SHORTEST_DOWNTIME: Duration = Duration::from_secs(30 * 60);

/// Lengthens the latest stretch of uptime or, after downtime, begins another.
pub async fn note_uptime(services: &Services) -> NextDue {
    let deps = &services.deps;
    if let Some(again) = wait_until_back(services) {
        return Ok(Some(again));
    }
    let now = deps.system.now();
    let began = stretches(services).await?.pop().map_or(now, |latest| latest.start);
    deps.store.uptime().save(first_shard(services), began..now).await?;
    Ok(Some(now + BETWEEN_NOTES))
}

/// The days in `zone` on which this process was down for over half of the time.
pub async fn days(services: &Services, zone: &Zone) -> StoreResult<BTreeSet<Day>> {
    Ok(daily::days_mostly_within(&spans(services).await?.0, zone))
}

pub async fn spans(services: &Services) -> StoreResult<Downtime> {
    let up = stretches(services).await?;
    Ok(Downtime(up.windows(2).map(|pair| pair[0].end..pair[1].start).collect()))
}

/// How long Parlor was down is known only once it is back. Until then, this says when to ask again.
pub fn wait_until_back(services: &Services) -> Option<Moment> {
    let contact = &services.deps.contact;
    let now = services.deps.system.now();
    let line = contact.line(first_shard(services));
    if line.is_surely_up() && !contact.has_just_jumped(now) {
        return None;
    }
    line.ask_for_proof();
    Some(now + WHILE_DOWN)
}

/// Oldest first. The last may have begun too lately to be stored.
async fn stretches(services: &Services) -> StoreResult<Vec<Range<Moment>>> {
    let shard = first_shard(services);
    let mut stretches = services.deps.store.uptime().stretches(shard).await?;
    let back = services.deps.contact.line(shard).state().reconnected;
    if stretches.last().is_none_or(|latest| back.since(latest.end) > SHORTEST_DOWNTIME) {
        stretches.push(back..back);
    }
    Ok(stretches)
}

/// It stands for this process, among any others.
fn first_shard(services: &Services) -> u32 {
    *services.deps.shards.own.start()
}
