//! `/daily` and its buttons. It has no room: each click reads the member's row, and stores it before it answers.

pub mod digest;
mod share;
mod visit;

use std::time::Duration;

use super::command::CommandSpec;
use super::{Handled, Services, downtime};
use crate::basics::dice::Seed;
use crate::basics::ids::{MemberId, ScopeId};
use crate::basics::place::Place;
use crate::basics::zone::Zone;
use crate::daily::proof::Proof;
use crate::daily::{Calendar, Column, DailyTotals, Day, Puzzle, Today, UsedTry};
use crate::delivery::retry::Patience;
use crate::delivery::transport::Answer;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::screens::button::DailyButton;
use crate::screens::daily::own;
use crate::store::StoreResult;
use visit::Visit;

/// For a post that a command or a click has asked for.
const WHILE_A_MEMBER_WAITS: Patience = Patience::Within(Duration::from_secs(9));

pub fn command() -> CommandSpec {
    CommandSpec::new("daily", Vec::new())
}

pub async fn click(services: &Services, interaction: &Interaction, button: DailyButton) -> Handled {
    match button {
        DailyButton::Play => open(services, interaction).await,
        DailyButton::Place { day, step, column } => place(services, interaction, day, step, column).await,
        DailyButton::Review { day, page } => review(services, interaction, day, page).await,
        DailyButton::Share(day) => share::post(services, interaction, day).await,
        DailyButton::Verify(day) => verify(services, interaction, day).await,
    }
}

pub async fn open(services: &Services, interaction: &Interaction) -> Handled {
    let mut visit = Visit::begin(services, interaction, None).await?;
    visit.change(|_, _, _| ()).await?;
    Ok(Answer::private(visit.draw().await?).into())
}

async fn place(
    services: &Services,
    interaction: &Interaction,
    day: Day,
    step: u8,
    column: Column,
) -> Handled {
    let mut visit = Visit::begin(services, interaction, Some(day)).await?;
    if day != visit.today.day && visit.player.attempt.points.is_none() {
        return Ok(Answer::Update(own::day_over(interaction.language, day, visit.streak())).into());
    }
    let placed =
        visit.change(|player, puzzle, calendar| player.place(puzzle, calendar, step, column)).await?;
    let screen = visit.draw().await?;
    let screen =
        if placed.is_some() { screen } else { own::after_a_stale_click(interaction.language, screen) };
    Ok(Answer::Update(screen).into())
}

async fn review(services: &Services, interaction: &Interaction, day: Day, page: Option<u8>) -> Handled {
    let visit = Visit::begin(services, interaction, Some(day)).await?;
    visit.player.attempt.points.ok_or(Refusal::NoDaily)?;
    let screen = own::review(interaction.language, &visit.progress()?, page.unwrap_or(0));
    Ok(if page.is_none() { Answer::private(screen) } else { Answer::Update(screen) }.into())
}

async fn verify(services: &Services, interaction: &Interaction, day: Day) -> Handled {
    let scope = interaction.place.scope();
    let language = interaction.language;
    let (calendar, today) = today(services, interaction.place).await?;
    if day >= today.day {
        let seal = puzzle(services, scope, today.day).await?.seed.seal();
        return Ok(Answer::private(own::sealed(language, today, &seal)).into());
    }
    // Once its dice are out, no clock or time zone may bring the day back.
    if calendar.earliest <= day {
        services
            .deps
            .store
            .daily()
            .save_calendar(scope, &Calendar { earliest: today.day, ..calendar })
            .await?;
    }
    Ok(Answer::private(own::proof(language, &Proof::of(&puzzle(services, scope, day).await?))).into())
}

/// The member's totals for the daily, with their streak as it stands today.
pub async fn totals(services: &Services, place: Place, member: MemberId) -> StoreResult<DailyTotals> {
    let (calendar, today) = today(services, place).await?;
    let mut totals = services.deps.store.daily().player(place.scope(), member, today.day).await?.totals;
    totals.streak.length = calendar.length_of(totals.streak, today.day);
    Ok(totals)
}

/// To be done before the new zone is stored.
pub async fn prepare_for_zone(services: &Services, place: Place, new: &Zone) -> StoreResult<()> {
    let store = &services.deps.store;
    let old = services.settings.of(place).await?.zone();
    if old == *new {
        return Ok(());
    }
    let mut calendar = store.daily().calendar(place.scope()).await?;
    calendar.change_zone(&old, new, services.deps.system.now());
    store.daily().save_calendar(place.scope(), &calendar).await
}

/// Marks the member's recent tries as used, so that being forgotten gives no second try. Call it before erasing them.
pub async fn prepare_to_forget(services: &Services, member: MemberId) -> StoreResult<()> {
    let deps = &services.deps;
    for (scope, day) in
        deps.store.daily().tries_since(member, UsedTry::first_open_day(deps.system.now())).await?
    {
        deps.store.daily().add_used_try(&UsedTry::new(secret(services).await?, scope, member, day)).await?;
    }
    Ok(())
}

async fn today(services: &Services, place: Place) -> StoreResult<(Calendar, Today)> {
    let zone = services.settings.of(place).await?.zone();
    let stored = services.deps.store.daily().calendar(place.scope()).await?;
    let calendar = Calendar { down: downtime::days(services, &zone).await?, ..stored };
    let today = calendar.today(&zone, services.deps.system.now());
    Ok((calendar, today))
}

async fn puzzle(services: &Services, scope: ScopeId, day: Day) -> StoreResult<Puzzle> {
    Ok(Puzzle::new(secret(services).await?, scope, day))
}

async fn secret(services: &Services) -> StoreResult<&Seed> {
    let deps = &services.deps;
    let read = async || deps.store.daily().secret(&Seed::new(deps.system.random_bytes())).await;
    services.daily_secret.get_or_try_init(read).await
}
