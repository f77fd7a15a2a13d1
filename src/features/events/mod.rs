//! Tournaments and dates. A click changes an event's row, and its next pass, in [`steps`], does whatever that calls for.

mod access;
mod announcement;
pub mod click;
pub mod commands;
mod games;
mod host_click;
mod match_threads;
mod member_check;
mod quota;
mod rows;
pub mod schedule;
pub mod steps;

use super::Services;
use crate::basics::ids::MemberId;
use crate::events::Event;
use crate::rooms::Error;
use crate::scheduler::Owner;
use crate::standings::personal::SignUp;
use crate::store::StoreResult;
use crate::store::events::EventFilter;
pub use match_threads::MatchThreads;

pub async fn unfinished(services: &Services) -> StoreResult<Vec<Owner>> {
    Ok(services
        .deps
        .store
        .events()
        .find(EventFilter::All)
        .await?
        .iter()
        .map(|row| Owner::Event(row.id))
        .collect())
}

/// Ends the events of a channel or a server that is gone.
pub async fn abandon(services: &Services, filter: EventFilter) -> Result<(), Error> {
    for stored in rows::find(services, filter).await? {
        let abandon = |stored: &mut rows::StoredEvent| {
            announcement::abandon(stored);
            Ok(())
        };
        rows::change(services, stored.event.id, abandon).await?;
        services.runner.wake(Owner::Event(stored.event.id));
    }
    Ok(())
}

pub async fn check_not_playing(services: &Services, member: MemberId) -> Result<(), Error> {
    let events = rows::find(services, EventFilter::Naming(member)).await?;
    Ok(events.iter().try_for_each(|stored| stored.event.check_not_playing(member))?)
}

pub async fn forget(services: &Services, member: MemberId) -> Result<(), Error> {
    for stored in rows::find(services, EventFilter::Naming(member)).await? {
        rows::change(services, stored.event.id, |stored| stored.event.requests().forget(member)).await?;
        services.runner.wake(Owner::Event(stored.event.id));
    }
    Ok(())
}

pub async fn sign_ups(services: &Services, member: MemberId) -> StoreResult<Vec<SignUp>> {
    let sign_up = |event: Event| {
        let hosting = event.host.as_ref().filter(|host| host.id == member);
        let playing = event.people.iter().find(|person| person.id == member);
        let regulars = event.series.as_ref().map(|series| &series.regulars);
        SignUp {
            server: event.server.to_string(),
            channel: event.channel.to_string(),
            game: event.plan.game.name(),
            is_tournament: event.plan.format.is_some(),
            starts_unix_ms: event.starts.map(|starts| starts.0),
            name: playing.or(hosting).and_then(|it| Some(it.name.as_ref()?.raw().to_owned())),
            is_host: hosting.is_some(),
            has_joined: playing.is_some(),
            title: event.title.as_ref().filter(|_| hosting.is_some()).map(|title| title.raw().to_owned()),
            is_a_regular: regulars.is_some_and(|regulars| regulars.all().contains(&member)),
            has_stopped_asking: regulars.is_some_and(|regulars| !regulars.may_be_asked(member)),
            cannot_come: event.this_date.declined.contains(&member),
            was_removed: event.this_date.removed.contains(&member),
        }
    };
    Ok(rows::find(services, EventFilter::Naming(member))
        .await?
        .into_iter()
        .map(|it| sign_up(it.event))
        .collect())
}
