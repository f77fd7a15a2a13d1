//! Posts each new day's puzzle, and each month's champions, in the servers that have asked for it. Each server's own process does that.

use std::future::ready;
use std::time::Duration;

use futures::StreamExt;
use jiff::civil::Weekday;

use crate::basics::ids::{ChannelId, ServerId};
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::daily::{Calendar, Day};
use crate::delivery::retry::Patience;
use crate::delivery::tracked::fingerprint;
use crate::delivery::transport::{Failure, Request};
use crate::features::{Services, downtime};
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::runner::{NextDue, Pass, requests};
use crate::scheduler::Owner;
use crate::screens;
use crate::screens::daily::public::{self, Finishers, MOST_NAMES};
use crate::screens::language::Language;
use crate::store::digests::Digest;
use crate::store::{self, StoreResult};

/// The rest is left to games.
const PART_OF_THE_GLOBAL_LIMIT: f64 = 0.4;
const AT_ONCE: usize = 16;
/// Every zone's midnight falls on a quarter of an hour.
const QUARTER_HOUR_MS: u64 = 15 * 60 * 1000;
const MOST_QUIET_POSTS: u32 = 4;
const LONGEST_REFUSED: Duration = Duration::from_secs(14 * 24 * 60 * 60);
/// If Parlor was down on the 1st.
const LATEST_DAY_FOR_CHAMPIONS: i8 = 7;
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
    let digest = Digest::new(server, channel, language, today.day, today.ends);
    if store.digests().find(server).await?.is_none_or(|old| (old.channel, old.day) != (channel, today.day)) {
        let request = request(services, &digest, &calendar).await?;
        let posted = requests::send(&services.deps, &request, super::WHILE_A_MEMBER_WAITS).await;
        posted.map_err(
            |failure| if failure.is_final() { Refusal::CannotPost(channel) } else { Refusal::NotPosted },
        )?;
    }
    store.digests().save(&digest).await?;
    // The channel before it may have refused the champions.
    Ok(look_again(services, server).await?)
}

pub async fn turn_off(services: &Services, server: ServerId) -> StoreResult<()> {
    match services.deps.store.digests().find(server).await? {
        Some(digest) => services.deps.store.digests().remove(digest.channel).await,
        None => Ok(()),
    }
}

/// For a server whose midnight or channel has moved. A post that has stopped stays so.
pub async fn look_again(services: &Services, server: ServerId) -> StoreResult<()> {
    if let Some(digest) =
        services.deps.store.digests().find(server).await?.filter(|it| it.due != Digest::STOPPED)
    {
        services.deps.store.digests().advance(&Digest { due: Moment(0), ..digest }).await?;
        services.runner.wake(Owner::Digests);
    }
    Ok(())
}

pub async fn post_all_due(services: &Services, pass: &Pass<'_>) -> NextDue {
    if let Some(again) = downtime::wait_until_back(services) {
        return Ok(Some(again));
    }
    let now = services.deps.system.now();
    let shards = &services.deps.shards;
    let spacing =
        Duration::from_secs_f64(1.0 / (services.limits.global.share_of(shards) * PART_OF_THE_GLOBAL_LIMIT));
    let mut servers = services.deps.store.digests().due(now).await?;
    servers.retain(|server| shards.owns(Place::in_server(*server, ChannelId::default())));
    let posts = pass.spaced(servers, spacing).map(|server| post(services, server)).buffer_unordered(AT_ONCE);
    let soonest = posts.fold(Next::Tomorrow, |soonest, next| ready(soonest.min(next.unwrap_or(Next::Soon))));
    Ok(Some(match soonest.await {
        Next::AtOnce => now,
        Next::Soon => services.deps.system.now() + AFTER_A_FAILED_POST,
        Next::Tomorrow => Moment((now.0 / QUARTER_HOUR_MS + 1) * QUARTER_HOUR_MS),
    }))
}

/// When a server wants its next look. One that was refused stays due, and gets it at the next quarter of an hour.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Next {
    AtOnce,
    Soon,
    Tomorrow,
}

/// Makes one post at most, so that the champions and the daily share one budget.
async fn post(services: &Services, server: ServerId) -> StoreResult<Next> {
    let store = &services.deps.store;
    let Some(old) = store.digests().find(server).await? else { return Ok(Next::Tomorrow) };
    let (calendar, today) = super::today(services, Place::in_server(server, old.channel)).await?;
    let looked_at = Digest { looked: today.day, due: today.ends, ..old };
    let was_played = calendar.was_played_before(today.day);
    let is_a_quiet_monday =
        today.day.date().weekday() == Weekday::Monday && old.quiet_posts < MOST_QUIET_POSTS;
    let (request, digest, next) = match champions(services, &old, today.day).await? {
        Some(request) => (Some(request), Digest { due: old.due, ..looked_at }, Next::AtOnce),
        None if old.day != today.day && (was_played || is_a_quiet_monday) => {
            let quiet_posts = if was_played { 0 } else { old.quiet_posts + 1 };
            let digest = Digest { day: today.day, quiet_posts, ..looked_at };
            (Some(request(services, &digest, &calendar).await?), digest, Next::Tomorrow)
        }
        None => (None, looked_at, Next::Tomorrow),
    };
    let sent = match &request {
        Some(request) => Some(requests::send(&services.deps, request, Patience::Brief).await),
        None => None,
    };
    let (digest, next) = match sent {
        None => (digest, next),
        Some(Ok(_)) => (Digest { refused_since: None, ..digest }, next),
        Some(Err(Failure::ChannelGone)) => {
            tracing::info!(%server, "the daily's channel is gone, so its posts are turned off");
            return store.digests().remove(digest.channel).await.map(|()| Next::Tomorrow);
        }
        Some(Err(Failure::Refused)) => (refused(old, services.deps.system.now()), Next::Tomorrow),
        Some(Err(failure)) => return Ok(if failure.is_final() { Next::Tomorrow } else { Next::Soon }),
    };
    // Retried until it is stored, or a later pass would post the same again.
    store::wait_for(|| store.digests().advance(&digest)).await;
    Ok(next)
}

fn refused(digest: Digest, now: Moment) -> Digest {
    let since = digest.refused_since.unwrap_or(now);
    let due = if now.since(since) >= LONGEST_REFUSED { Digest::STOPPED } else { digest.due };
    Digest { refused_since: Some(since), due, ..digest }
}

/// `None` unless a month that had champions has ended since the last look.
async fn champions(services: &Services, digest: &Digest, today: Day) -> StoreResult<Option<Request>> {
    let first = today.date().first_of_month();
    if digest.looked >= Day::of(first) || today.date().day() > LATEST_DAY_FOR_CHAMPIONS {
        return Ok(None);
    }
    let place = Place::in_server(digest.server, digest.channel);
    let month =
        services.deps.store.champions().of_month(place.scope(), Day::of(first).previous().date()).await?;
    let language = services.settings.of(place).await?.language.unwrap_or(digest.language);
    Ok((!month.champions.is_empty()).then(|| Request::Post {
        channel: digest.channel,
        screen: screens::champions::of_month(language, &month),
        nonce: fingerprint(&(digest.channel, "champions", Day::of(first))),
    }))
}

async fn request(services: &Services, digest: &Digest, calendar: &Calendar) -> StoreResult<Request> {
    let place = Place::in_server(digest.server, digest.channel);
    let day = digest.day;
    let language = services.settings.of(place).await?.language.unwrap_or(digest.language);
    let seal = super::puzzle(services, place.scope(), day).await?.seed.seal();
    let (best, count) =
        services.deps.store.daily().finishers(place.scope(), day.previous(), MOST_NAMES).await?;

    let screen = public::digest(
        language,
        day,
        &seal,
        &Finishers { best, count },
        calendar.length_of(calendar.streak, day),
    );
    Ok(Request::Post { channel: digest.channel, screen, nonce: fingerprint(&(digest.channel, day)) })
}
