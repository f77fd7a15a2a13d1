//! Finds the names of members who have not brought one with an interaction. No click waits for that.

use std::sync::Arc;
use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;

use super::Services;
use crate::basics::ids::{MemberId, ScopeId};
use crate::basics::name::Name;
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::delivery::retry::Patience;
use crate::rooms::Dependencies;
use crate::runner::{NextDue, requests};
use crate::store::StoreResult;

const LOOKUPS_REMEMBERED: usize = 2000;
/// Before a lookup that found nothing is made again.
const PAUSE: Duration = Duration::from_secs(10 * 60);

/// When each name that a leaderboard lacked was last asked for.
pub struct RecentLookups(Mutex<LruCache<(ScopeId, MemberId), Moment>>);

impl Default for RecentLookups {
    fn default() -> RecentLookups {
        RecentLookups(Mutex::new(LruCache::new(LOOKUPS_REMEMBERED)))
    }
}

/// For members who have results. Returns at once.
pub fn find(services: &Services, place: Place, members: impl IntoIterator<Item = MemberId>) {
    let now = services.deps.system.now();
    let mut recent = services.name_lookups.0.lock();
    for member in members {
        if recent.get(&(place.scope(), member)).is_none_or(|at| now.since(*at) >= PAUSE) {
            recent.insert((place.scope(), member), now);
            services.rooms.unnamed.add(place, member, &services.deps.scheduler);
        }
    }
}

/// Keeps a name that an interaction has brought, if it is new. Returns at once.
pub fn refresh(services: &Services, scope: ScopeId, member: MemberId, name: Name) {
    let store = Arc::clone(&services.deps.store);
    services.deps.tasks.spawn(async move {
        if store.members().name(scope, member).await.is_ok_and(|stored| stored.as_ref() != Some(&name)) {
            log_failure(store.members().save_name(scope, member, &name).await);
        }
    });
}

/// One at a time, so that an upgrade with many live games leaves Discord's global limit to play.
pub async fn find_wanted(services: &Services) -> NextDue {
    while let Some((place, member)) = services.rooms.unnamed.take() {
        let Some(name) = look_up(&services.deps, place, member).await else { continue };
        let note = services.rooms.with_room(place.channel, |room, _| {
            room.note_name(member, &name);
            Ok(())
        });
        note.await.ok();
    }
    Ok(None)
}

/// Asks the store and then Discord.
async fn look_up(deps: &Dependencies, place: Place, member: MemberId) -> Option<Name> {
    if let Ok(Some(name)) = deps.store.members().name(place.scope(), member).await {
        return Some(name);
    }
    let fetch = || deps.transport.name_of(member, place.home());
    let name =
        requests::keep_trying(Patience::Optional, member.0, || deps.transport.is_down(), fetch).await.ok()?;
    log_failure(deps.store.members().save_name(place.scope(), member, &name).await);
    Some(name)
}

fn log_failure(saved: StoreResult<()>) {
    if let Err(error) = saved {
        tracing::debug!("a name was not kept: {error}");
    }
}
