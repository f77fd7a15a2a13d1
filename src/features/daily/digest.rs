//! Posts each new day's puzzle in the servers that have asked for it. Each server's own process does that.

use std::time::Duration;

use futures::StreamExt;

use crate::delivery::retry::Patience;
use crate::delivery::tracked::fingerprint;
use crate::runner::{NextDue, Pass, requests};

use crate::basics::ids::{ChannelId, ServerId};
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::daily::{Calendar, Day};
use crate::delivery::transport::{Failure, Request};
use crate::features::Services;
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::scheduler::Owner;
use crate::screens::daily::public::{self, Best, MOST_NAMES};
use crate::screens::language::Language;
use crate::store::digests::Digest;
use crate::store::{self, StoreResult};

/// Between posts, over all processes together. It leaves most of Discord's 50 requests a second to games.
const SPACING: Duration = Duration::from_millis(50);
const AT_ONCE: usize = 16;
/// Every zone's midnight falls on a quarter of an hour.
const QUARTER_HOUR_MS: u64 = 15 * 60 * 1000;
const AFTER_A_FAILED_POST: Duration = Duration::from_secs(30);

/// Posts today's puzzle at once, which also proves that Parlor may.
pub async fn turn_on(
    services: &Services,
    server: ServerId,
    channel: ChannelId,
    language: Language,
) -> Result<(), Error> {
    let store = &services.deps.store;
    let (calendar, today) = super::today(services, Place::in_server(server, channel)).await?;
    let digest = Digest { server, channel, language, day: today.day, due: today.ends };
    if store.digests().find(server).await?.is_none_or(|old| (old.channel, old.day) != (channel, today.day)) {
        let request = request(services, &digest, &calendar).await?;
        let posted = requests::send(&services.deps, &request, super::WHILE_A_MEMBER_WAITS).await;
        posted.map_err(
            |failure| if failure.is_final() { Refusal::CannotPost(channel) } else { Refusal::NotPosted },
        )?;
    }
    Ok(store.digests().save(&digest).await?)
}

pub async fn turn_off(services: &Services, server: ServerId) -> StoreResult<()> {
    match services.deps.store.digests().find(server).await? {
        Some(digest) => services.deps.store.digests().remove(digest.channel).await,
        None => Ok(()),
    }
}

/// For a server whose midnight has moved.
pub async fn look_again(services: &Services, server: ServerId) -> StoreResult<()> {
    if let Some(digest) = services.deps.store.digests().find(server).await? {
        services.deps.store.digests().advance(&Digest { due: Moment(0), ..digest }).await?;
        services.runner.wake(Owner::Digests);
    }
    Ok(())
}

pub async fn post_all_due(services: &Services, pass: &Pass<'_>) -> NextDue {
    let now = services.deps.system.now();
    let shards = &services.deps.shards;
    let spacing = SPACING * shards.total / shards.own.clone().count() as u32;
    let mut servers = services.deps.store.digests().due(now).await?;
    servers.retain(|server| shards.owns(Place::in_server(*server, ChannelId::default())));
    let posts = pass.spaced(servers, spacing).map(|server| post(services, server)).buffer_unordered(AT_ONCE);
    Ok(Some(match posts.fold(true, |all, done| std::future::ready(all && done == Ok(true))).await {
        true => Moment((now.0 / QUARTER_HOUR_MS + 1) * QUARTER_HOUR_MS),
        false => services.deps.system.now() + AFTER_A_FAILED_POST,
    }))
}

/// Returns false if it should be tried again soon.
async fn post(services: &Services, server: ServerId) -> StoreResult<bool> {
    let store = &services.deps.store;
    let Some(old) = store.digests().find(server).await? else { return Ok(true) };
    let (calendar, today) = super::today(services, Place::in_server(server, old.channel)).await?;
    let is_wanted = old.day != today.day && calendar.was_played_before(today.day);
    let digest = Digest { day: if is_wanted { today.day } else { old.day }, due: today.ends, ..old };
    if is_wanted {
        let request = request(services, &digest, &calendar).await?;
        match requests::send(&services.deps, &request, Patience::Brief).await {
            Ok(_) => {}
            Err(Failure::ChannelGone) => {
                tracing::info!(%server, "the daily's channel is gone, so its posts are turned off");
                return store.digests().remove(digest.channel).await.map(|()| true);
            }
            // It stays due, so even a refusal is tried again at the next quarter of an hour.
            Err(failure) => return Ok(failure.is_final()),
        }
    }
    // Retried until it is stored, or a later pass would post the same day again.
    store::wait_for(|| store.digests().advance(&digest)).await;
    Ok(true)
}

async fn best_of(services: &Services, digest: &Digest, day: Day) -> StoreResult<Option<Best>> {
    let store = &services.deps.store;
    let scope = Place::in_server(digest.server, digest.channel).scope();
    let Some(&(points, count)) = store.daily().scores(scope, day).await?.first() else { return Ok(None) };
    Ok(Some(Best { points, count, scorers: store.daily().scorers(scope, day, points, MOST_NAMES).await? }))
}

async fn request(services: &Services, digest: &Digest, calendar: &Calendar) -> StoreResult<Request> {
    let place = Place::in_server(digest.server, digest.channel);
    let day = digest.day;
    let language = services.settings.of(place).await?.language.unwrap_or(digest.language);
    let seal = super::puzzle(services, place.scope(), day).await?.seed.seal();
    let best = best_of(services, digest, day.previous()).await?;
    let screen =
        public::digest(language, day, &seal, best.as_ref(), calendar.length_of(calendar.streak, day));
    Ok(Request::Post { channel: digest.channel, screen, nonce: fingerprint(&(digest.channel, day)) })
}
