//! Which feature has which commands and buttons.

use std::sync::Arc;

use crate::delivery::transport::Answer;
use crate::features::command::{CommandSpec, Takes};
use crate::features::{
    Handled, Services, daily, help, leaderboard, play, preferences, privacy, review, settings, stats, verify,
};
use crate::interaction::{Interaction, InteractionKind, Typing};
use crate::refusal::Refusal;
use crate::screens::button::{Action, Button};

/// What Discord is told of.
pub fn commands() -> Vec<CommandSpec> {
    let others = [
        daily::command(),
        help::command(),
        stats::command(),
        privacy::command(),
        leaderboard::command(),
        settings::command(),
        preferences::command(),
        play::challenge::command(),
    ];
    play::commands().chain(others).collect()
}

/// Whether it counts towards a member's limit: commands, and the buttons that do a command's work.
pub fn is_limited(interaction: &Interaction) -> bool {
    match &interaction.kind {
        InteractionKind::Command(command) => command.name != "game quit",
        InteractionKind::Click { button: Some(Button::Game(button)), .. } => button.action == Action::Rematch,
        InteractionKind::Click { button, .. } => {
            matches!(button, Some(Button::Start(_) | Button::Challenge(..) | Button::ForgetMe))
        }
        InteractionKind::Typing(_) | InteractionKind::Unreadable => false,
    }
}

fn suggestions(Typing { command, option, text }: &Typing) -> Option<Vec<String>> {
    let spec = commands().into_iter().find(|spec| spec.name == command)?;
    match spec.options.iter().find(|it| it.name == option)?.takes {
        Takes::Suggested(suggest) => Some(suggest(text)),
        _ => None,
    }
}

pub async fn route(services: &Arc<Services>, interaction: &Interaction) -> Handled {
    match &interaction.kind {
        InteractionKind::Command(command) => match command.name.as_str() {
            "game show" => play::show(services, interaction).await,
            "game quit" => play::quit(services, interaction).await,
            "game end" => play::end(services, interaction).await,
            "daily" => daily::open(services, interaction).await,
            "help" => help::show(services, interaction, command),
            "stats" => stats::show(services, interaction, command).await,
            "leaderboard" => leaderboard::show(services, interaction, command).await,
            "settings" => settings::show_or_change(services, interaction, command).await,
            "preferences" => preferences::show_or_change(services, interaction, command).await,
            play::challenge::NAME => play::challenge::offer(interaction, command),
            "privacy export" => privacy::export(services, interaction).await,
            "privacy forget" => privacy::offer_to_forget(services, interaction).await,
            _ => play::start(services, interaction, command).await,
        },
        InteractionKind::Click { button: Some(button), .. } => match button {
            Button::Game(button) => match button.action {
                Action::Rematch => play::rematch(services, interaction, button).await,
                Action::Verify => verify::show(services, interaction, button.game).await,
                Action::Review(page) => review::show(services, interaction, button, page).await,
                _ => play::click(services, interaction, button).await,
            },
            Button::Leaderboard(query) => leaderboard::turn_page(services, interaction, *query).await,
            Button::Daily(button) => daily::click(services, interaction, *button).await,
            Button::Help(topic) => help::turn_to(services, interaction, *topic),
            Button::Start(game) => play::start_classic(services, interaction, *game).await,
            &Button::Challenge(game, opponent) => {
                play::challenge::issue(services, interaction, game, opponent).await
            }
            Button::ForgetMe => privacy::forget(services, interaction).await,
        },
        InteractionKind::Typing(typing) => {
            Ok(Answer::Suggest(suggestions(typing).unwrap_or_default()).into())
        }
        InteractionKind::Click { button: None, .. } | InteractionKind::Unreadable => {
            Err(Refusal::Unknown.into())
        }
    }
}
