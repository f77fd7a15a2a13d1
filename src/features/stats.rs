//! `/stats`.

use std::sync::Arc;

use super::command::{CommandOption, CommandSpec, Takes, chosen_game, game_option};
use super::{Handled, Services, daily};
use crate::art::chart;
use crate::basics::name::NamedMember;
use crate::delivery::transport::{Answer, Audience};
use crate::interaction::{Command, Interaction};
use crate::screens;
use crate::standings::{Stats, Subject};

pub fn command() -> CommandSpec {
    CommandSpec::new("stats", vec![CommandOption { name: "member", takes: Takes::User }, game_option()])
}

pub async fn show(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let member = match command.user() {
        Some(user) => NamedMember { id: user.id, name: user.name.clone() },
        None => interaction.named_member(),
    };
    let game = chosen_game(&command.options)?;
    let language = services.settings.public_language(interaction).await?;
    let mut stats = Stats::default();
    if game != Some(Subject::Daily) {
        let scope = interaction.place.scope();
        let game = game.and_then(Subject::game);
        stats = services.deps.store.reports().stats(scope, member.id, game, interaction.member).await?;
    }
    if game == Some(Subject::Night) {
        stats = Stats { nights: stats.nights, ..Stats::default() };
    }
    if matches!(game, None | Some(Subject::Daily)) {
        stats.daily = daily::totals(services, interaction.place, member.id).await?;
    }
    let stats = Arc::new(stats);
    if let Some(name) = member.name.clone().filter(|_| stats.totals.tally.played() > 0) {
        super::names::refresh(services, interaction.place.scope(), member.id, name);
    }
    let chart = if interaction.place.may_attach && !stats.history.is_empty() {
        let stats = Arc::clone(&stats);
        services.deps.tasks.compute(move || chart::draw(&stats)).await.ok().flatten()
    } else {
        None
    };
    Ok(Answer::Say(
        screens::standings::stats(language, &member, game, &stats, chart.as_deref()),
        Audience::Everyone,
    )
    .into())
}
