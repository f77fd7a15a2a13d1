//! Finds the names of members who have not brought one with an interaction. No click waits for that.

use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use hashlink::LruCache;
use parking_lot::Mutex;

use crate::backoff;
use crate::delivery::transport::Failure;
use crate::ids::{MemberId, ScopeId};
use crate::name::Name;
use crate::place::Place;
use crate::rooms::{Dependencies, Rooms};
use crate::store::StoreResult;
use crate::time::Moment;

const LOOKUPS_REMEMBERED: usize = 2000;
/// Before a lookup that found nothing is made again.
const PAUSE: Duration = Duration::from_secs(10 * 60);
const RETRIES: usize = 3;

/// Asks the store and then Discord, and keeps a name wherever its member has results or a seat.
pub struct NameFinder {
    deps: Arc<Dependencies>,
    begun: Mutex<LruCache<(ScopeId, MemberId), Moment>>,
}

impl NameFinder {
    pub fn start(deps: Arc<Dependencies>, rooms: Arc<Rooms>) -> NameFinder {
        let own = Arc::clone(&deps);
        deps.tasks.supervise("finding names", move || name_players(Arc::clone(&own), Arc::clone(&rooms)));
        NameFinder { deps, begun: Mutex::new(LruCache::new(LOOKUPS_REMEMBERED)) }
    }

    /// For members who have results. Returns at once.
    pub fn find(&self, place: Place, members: impl IntoIterator<Item = MemberId>) {
        let members: Vec<MemberId> =
            members.into_iter().filter(|id| self.begin(place.scope(), *id)).collect();
        if members.is_empty() {
            return;
        }
        let deps = Arc::clone(&self.deps);
        self.deps.tasks.spawn(async move {
            for member in members {
                look_up(&deps, place, member).await;
            }
        });
    }

    /// Keeps a name that an interaction has brought, if it is new. Returns at once.
    pub fn refresh(&self, scope: ScopeId, member: MemberId, name: Name) {
        let store = Arc::clone(&self.deps.store);
        self.deps.tasks.spawn(async move {
            if store.name(scope, member).await.is_ok_and(|stored| stored.as_ref() != Some(&name)) {
                log_failure(store.save_name(scope, member, &name).await);
            }
        });
    }

    /// False if the same lookup was begun lately.
    fn begin(&self, scope: ScopeId, member: MemberId) -> bool {
        let now = self.deps.system.now();
        let mut begun = self.begun.lock();
        let is_due = begun.get(&(scope, member)).is_none_or(|at| now.since(*at) >= PAUSE);
        if is_due {
            begun.insert((scope, member), now);
        }
        is_due
    }
}

/// One at a time, so that an upgrade with many live games leaves Discord's global limit to play.
async fn name_players(deps: Arc<Dependencies>, rooms: Arc<Rooms>) {
    loop {
        let (place, members) = rooms.unnamed.next().await;
        for member in members {
            let Some(name) = look_up(&deps, place, member).await else { continue };
            let note = rooms.with_room(place.channel, |room, _| {
                room.note_name(member, &name);
                Ok(())
            });
            note.await.ok();
        }
    }
}

async fn look_up(deps: &Dependencies, place: Place, member: MemberId) -> Option<Name> {
    if let Ok(Some(name)) = deps.store.name(place.scope(), member).await {
        return Some(name);
    }
    let wait = |failure: &Failure, planned: Option<Duration>| failure.wait_before_retry(planned?);
    let fetch = || deps.transport.name_of(member, place.home());
    let name = fetch.retry(backoff::BACKGROUND.seeded(member.0).at_most(RETRIES)).adjust(wait).await.ok()?;
    log_failure(deps.store.save_name(place.scope(), member, &name).await);
    Some(name)
}

fn log_failure(saved: StoreResult<()>) {
    if let Err(error) = saved {
        tracing::debug!("a name was not kept: {error}");
    }
}
