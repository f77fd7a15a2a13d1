//! `/privacy`, and the removal of what has been kept long enough.

use std::time::Duration;

use super::command::CommandSpec;
use super::{Handled, Services, daily, events, later};
use crate::basics::ids::MemberId;
use crate::daily::UsedTry;
use crate::delivery::transport::Answer;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::runner::NextDue;
use crate::screens;
use crate::standings::RETENTION;

const EXPIRY_INTERVAL: Duration = Duration::from_secs(60 * 60);
/// Between batches, so that moves get their turn at the store.
const EXPIRY_PAUSE: Duration = Duration::from_millis(200);

pub fn command() -> CommandSpec {
    CommandSpec::group("privacy", &["export", "forget"])
}

pub async fn export(services: &Services, interaction: &Interaction) -> Handled {
    let mut data = services.deps.store.reports().personal_data(interaction.member).await?;
    data.sign_ups = events::sign_ups(services, interaction.member).await?;
    data.waiting_games = later::waiting_games(services, interaction.member).await?;
    Ok(Answer::private(screens::privacy::export(interaction.language, &data)).into())
}

/// A game that waits for its thread, or for a tournament's next round, is about to be theirs.
async fn check_not_playing(services: &Services, member: MemberId) -> Result<(), Error> {
    events::check_not_playing(services, member).await?;
    if let Some(start) = services.deps.store.threads().starts(Some(member)).await?.pop() {
        return Err(Refusal::AboutToPlay(start.parent).into());
    }
    for channel in services.deps.store.rooms().naming(member).await? {
        services.rooms.with_room(channel, |room, _| room.check_not_playing(member)).await?;
    }
    Ok(())
}

pub async fn offer_to_forget(services: &Services, interaction: &Interaction) -> Handled {
    check_not_playing(services, interaction.member).await?;
    Ok(Answer::private(screens::privacy::confirm_forgetting(
        interaction.language,
        services.deps.store.reports().copy_kept_until(),
    ))
    .into())
}

pub async fn forget(services: &Services, interaction: &Interaction) -> Handled {
    check_not_playing(services, interaction.member).await?;
    // Events first, so that none can seat them in a room that has been searched already.
    events::forget(services, interaction.member).await?;
    for channel in services.deps.store.rooms().naming(interaction.member).await? {
        services.rooms.with_room(channel, |room, context| room.forget(interaction.member, context)).await?;
    }
    later::forget(services, interaction.member).await?;
    daily::prepare_to_forget(services, interaction.member).await?;
    services.deps.store.members().forget(interaction.member).await?;
    Ok(Answer::Update(screens::privacy::forgotten(
        interaction.language,
        services.deps.store.reports().copy_kept_until(),
    ))
    .into())
}

/// Removes one batch.
pub async fn expire(services: &Services) -> NextDue {
    let deps = &services.deps;
    let now = deps.system.now();
    let remove = async {
        deps.store.daily().remove_used_tries_before(UsedTry::first_open_day(now)).await?;
        deps.store.archive().expire(now - RETENTION).await
    };
    let pause = match remove.await {
        Ok(0) => EXPIRY_INTERVAL,
        Ok(_) => EXPIRY_PAUSE,
        Err(error) => {
            tracing::warn!("old records could not be removed: {error}");
            EXPIRY_INTERVAL
        }
    };
    Ok(Some(deps.system.now() + pause))
}
