//! **Share**: a finished try's grid, posted once.

use std::time::Duration;

use super::visit::Visit;
use crate::basics::time::Moment;
use crate::daily::{DailyPlayer, Day, Try};
use crate::delivery::tracked::fingerprint;
use crate::delivery::transport::{Answer, Audience, Request};
use crate::features::{Handled, Services};
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::runner::requests;
use crate::screens::daily::public;

/// How long a press of **Share** blocks another, so that it works again after a crash. It is longer than a post
/// can take, and shorter than Discord remembers a nonce.
const HOLD: Duration = Duration::from_secs(20);

pub async fn post(services: &Services, interaction: &Interaction, day: Day) -> Handled {
    let place = interaction.place;
    let now = services.deps.system.now();
    let language = services.settings.public_language(interaction).await?;
    let mut visit = Visit::begin(services, interaction, Some(day)).await?;
    visit
        .change(|player, _, _| hold(player, now, if place.may_post { now + HOLD } else { Try::SHARED }))
        .await??;
    let screen = public::share(
        language,
        &interaction.named_member(),
        day,
        &visit.progress()?.marks(),
        visit.streak_that_day(),
    );
    if !place.may_post {
        return Ok(Answer::Say(screen, Audience::Everyone).into());
    }
    // As the click's own answer, it would show as a reply to a message that others cannot see.
    let nonce = fingerprint(&(place.scope(), interaction.member, day));
    let request = Request::Post { channel: place.channel, screen: screen.clone(), nonce };
    let posted = requests::send(&services.deps, &request, super::WHILE_A_MEMBER_WAITS).await;
    if posted.is_err_and(|failure| !failure.is_final()) {
        return Err(Refusal::NotPosted.into());
    }
    let mark = |player: &mut DailyPlayer| {
        player.attempt.points.map(|_| player.attempt.share_held_until = Try::SHARED)
    };
    visit.change(|player, _, _| mark(player)).await?;
    Ok(if posted.is_ok() {
        Answer::Update(visit.draw().await?)
    } else {
        Answer::Say(screen, Audience::Everyone)
    }
    .into())
}

fn hold(player: &mut DailyPlayer, now: Moment, until: Moment) -> Result<(), Refusal> {
    player.attempt.points.ok_or(Refusal::NoDaily)?;
    if player.attempt.share_held_until > now {
        return Err(Refusal::AlreadyShared);
    }
    player.attempt.share_held_until = until;
    Ok(())
}
