//! `/leaderboard`, and the buttons that turn its pages.

use strum::VariantArray;

use super::command::{
    CommandOption, CommandSpec, Label, Offered, OptionChoice, Takes, chosen_game, game_option,
};
use super::{Handled, Services};
use crate::delivery::transport::{Answer, Audience};
use crate::interaction::{Command, Interaction};
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::screens::language::Language;
use crate::screens::{self, Screen};
use crate::standings::LeaderboardQuery;
use crate::standings::period::Period;

const PERIOD: &str = "period";

pub fn command() -> CommandSpec {
    let choice = |period: Period| OptionChoice {
        value: period.name(),
        label: Label::Message(format!("period-{}", period.name())),
    };
    let period = CommandOption {
        name: PERIOD,
        takes: Takes::Choice(Period::VARIANTS.iter().copied().map(choice).collect()),
    };
    CommandSpec {
        offered: Offered::InServers,
        ..CommandSpec::new("leaderboard", vec![game_option(), period])
    }
}

pub async fn show(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let query = LeaderboardQuery {
        game: chosen_game(&command.options)?,
        period: command.options.word(PERIOD)?.unwrap_or(Period::All),
        page: 0,
        asker: interaction.member,
    };
    let language = services.settings.public_language(interaction).await?;
    Ok(Answer::Say(draw(services, interaction, query, language).await?, Audience::Everyone).into())
}

/// The asker turns the pages of their own message. Anyone else gets a private copy.
pub async fn turn_page(services: &Services, interaction: &Interaction, query: LeaderboardQuery) -> Handled {
    if query.asker != interaction.member {
        let own = LeaderboardQuery { asker: interaction.member, ..query };
        return Ok(Answer::private(draw(services, interaction, own, interaction.language).await?).into());
    }
    let language = if interaction.is_on_private_message() {
        interaction.language
    } else {
        services.settings.public_language(interaction).await?
    };
    Ok(Answer::Update(draw(services, interaction, query, language).await?).into())
}

/// With no page it is a new, private message.
pub async fn champions(services: &Services, interaction: &Interaction, page: Option<u8>) -> Handled {
    let scope = interaction.place.scope();
    let zone = services.settings.of(interaction.place).await?.zone();
    let today = services.deps.store.daily().date(scope, &zone, services.deps.system.now()).await?;
    let store = services.deps.store.champions();
    let months = store.before(scope, today).await?;
    let title_holders = store.of_tournaments(scope).await?;
    let screen = screens::champions::list(interaction.language, &months, &title_holders, page.unwrap_or(0));
    Ok(if page.is_some() { Answer::Update(screen) } else { Answer::private(screen) }.into())
}

async fn draw(
    services: &Services,
    interaction: &Interaction,
    query: LeaderboardQuery,
    language: Language,
) -> Result<Screen, Error> {
    interaction.place.server.ok_or(Refusal::ServersOnly)?;
    let scope = interaction.place.scope();
    let zone = services.settings.of(interaction.place).await?.zone();
    let today = services.deps.store.daily().date(scope, &zone, services.deps.system.now()).await?;
    let mut leaderboard = services.deps.store.reports().leaderboard(scope, query, today).await?;
    let asker = interaction.named_member();
    if leaderboard.own.as_ref().is_some_and(|own| own.member != asker) {
        super::names::refresh(services, scope, asker.id, interaction.name.clone());
        for entry in leaderboard.entries.iter_mut().filter(|entry| entry.member.id == asker.id) {
            entry.member = asker.clone();
        }
    }
    let unnamed = leaderboard.entries.iter().filter(|entry| entry.member.name.is_none());
    super::names::find(services, interaction.place, unnamed.map(|entry| entry.member.id));
    Ok(screens::standings::leaderboard(language, query, &leaderboard, &asker, query.period.end(today, &zone)))
}
