//! Finds the names of members who have not brought one with an interaction. No click waits for that.

use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use hashlink::LruCache;
use parking_lot::Mutex;

use crate::backoff;
use crate::delivery::transport::Failure;
use crate::ids::{ChannelId, MemberId, ScopeId};
use crate::place::Place;
use crate::rooms::{Dependencies, Error, Rooms};
use crate::time::Moment;

const LOOKUPS_REMEMBERED: usize = 2000;
/// Before a lookup that found nothing is made again.
const PAUSE: Duration = Duration::from_secs(10 * 60);
const RETRIES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Lookup {
    scope: ScopeId,
    member: MemberId,
    /// The room that is waiting for the name, if one is.
    room: Option<ChannelId>,
}

/// Asks the store and then Discord, and keeps a name wherever its member has results or a seat.
pub struct NameFinder {
    deps: Arc<Dependencies>,
    rooms: Arc<Rooms>,
    begun: Mutex<LruCache<Lookup, Moment>>,
}

impl NameFinder {
    pub fn new(deps: Arc<Dependencies>, rooms: Arc<Rooms>) -> NameFinder {
        NameFinder { deps, rooms, begun: Mutex::new(LruCache::new(LOOKUPS_REMEMBERED)) }
    }

    /// Returns at once.
    pub fn find(&self, place: Place, room: Option<ChannelId>, members: impl IntoIterator<Item = MemberId>) {
        let lookups = members.into_iter().map(|member| Lookup { scope: place.scope(), member, room });
        let lookups: Vec<Lookup> = lookups.filter(|lookup| self.begin(*lookup)).collect();
        if lookups.is_empty() {
            return;
        }
        let (deps, rooms) = (Arc::clone(&self.deps), Arc::clone(&self.rooms));
        self.deps.tasks.spawn(async move {
            for lookup in lookups {
                if let Err(error) = look_up(&deps, &rooms, place, lookup).await {
                    tracing::debug!(?error, "a name was not kept");
                }
            }
        });
    }

    /// False if the same lookup was begun lately.
    fn begin(&self, lookup: Lookup) -> bool {
        let (now, mut begun) = (self.deps.system.now(), self.begun.lock());
        let is_due = begun.get(&lookup).is_none_or(|at| now.since(*at) >= PAUSE);
        if is_due {
            begun.insert(lookup, now);
        }
        is_due
    }
}

async fn look_up(
    deps: &Dependencies,
    rooms: &Arc<Rooms>,
    place: Place,
    Lookup { scope, member, room }: Lookup,
) -> Result<(), Error> {
    let name = match deps.store.name(scope, member).await? {
        Some(name) => name,
        None => {
            let wait = |failure: &Failure, planned: Option<Duration>| failure.wait_before_retry(planned?);
            let fetch = || deps.transport.name_of(member, place.home());
            let retries = backoff::BACKGROUND.seeded(member.0).at_most(RETRIES);
            let Ok(name) = fetch.retry(retries).adjust(wait).await else { return Ok(()) };
            deps.store.save_name(scope, member, &name).await?;
            name
        }
    };
    let Some(channel) = room else { return Ok(()) };
    let note = rooms.with_room(channel, |room, _| {
        room.note_name(member, &name);
        Ok(())
    });
    note.await
}
