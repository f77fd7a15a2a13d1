//! Which feature has which commands and buttons.

use super::admission::Priority;
use crate::delivery::transport::Answer;
use crate::features::command::{CommandSpec, Takes};
use crate::features::{
    Handled, Services, daily, events, help, later, leaderboard, play, preferences, privacy, review, settings,
    stats, suggestions, verify,
};
use crate::interaction::{Interaction, InteractionKind, Typing};
use crate::refusal::Refusal;
use crate::screens::button::{Action, Button, DailyButton, LaterAction};

/// Every command that is registered with Discord.
pub fn commands() -> Vec<CommandSpec> {
    let others = [
        daily::command(),
        later::commands::command(),
        help::command(),
        stats::command(),
        privacy::command(),
        leaderboard::command(),
        settings::command(),
        preferences::command(),
        play::challenge::command(),
    ];
    play::commands().chain(others).chain(events::commands::all()).collect()
}

/// Whether it counts towards a member's limit: commands, and the buttons that do a command's work.
pub fn is_limited(interaction: &Interaction) -> bool {
    match &interaction.kind {
        InteractionKind::Command(command) => command.name != "game quit",
        InteractionKind::Click { button: Some(Button::Game(button)), .. } => button.action == Action::Rematch,
        InteractionKind::Click { button, .. } => {
            matches!(button, Some(Button::Start(_) | Button::Challenge(..) | Button::ForgetMe))
        }
        InteractionKind::Form { .. } | InteractionKind::Typing(_) | InteractionKind::Unreadable => false,
    }
}

/// Whatever keeps a game or an event going counts as a move.
pub fn priority(interaction: &Interaction) -> Priority {
    match &interaction.kind {
        InteractionKind::Command(command) => match command.name.as_str() {
            "game show" | "game quit" | "game end" => Priority::Move,
            "later" if command.options.is_empty() => Priority::Report,
            "help" | "stats" | "leaderboard" | "schedule" | "settings" | "preferences" => Priority::Report,
            "privacy export" | "privacy forget" => Priority::Report,
            _ => Priority::NewGame,
        },
        InteractionKind::Click { button: Some(button), .. } => match button {
            Button::Game(button) => match button.action {
                Action::Rematch => Priority::NewGame,
                Action::Verify | Action::Review(_) => Priority::Report,
                _ => Priority::Move,
            },
            Button::Later(button) => match button.action {
                LaterAction::Rematch | LaterAction::Send { .. } => Priority::NewGame,
                LaterAction::Review(..) => Priority::Report,
                _ => Priority::Move,
            },
            Button::Daily(DailyButton::Play) | Button::Start(_) | Button::Challenge(..) => Priority::NewGame,
            Button::Daily(DailyButton::Place { .. }) | Button::Event(_) => Priority::Move,
            _ => Priority::Report,
        },
        InteractionKind::Form { .. } | InteractionKind::Unreadable => Priority::Move,
        InteractionKind::Click { button: None, .. } | InteractionKind::Typing(_) => Priority::Report,
    }
}

async fn suggest(
    services: &Services,
    interaction: &Interaction,
    Typing { command, option, text }: &Typing,
) -> Handled {
    let options = commands().into_iter().filter(|spec| spec.name == command).flat_map(|spec| spec.options);
    match options.into_iter().find(|it| it.name == option).map(|it| it.takes) {
        Some(Takes::Time) => suggestions::times(services, interaction, text).await,
        Some(Takes::Zone) => suggestions::zones(services, interaction, text),
        _ => Ok(Answer::Suggest(Vec::new()).into()),
    }
}

pub async fn route(services: &Services, interaction: &Interaction) -> Handled {
    match &interaction.kind {
        InteractionKind::Command(command) => match command.name.as_str() {
            "game show" => play::game_commands::show(services, interaction).await,
            "game quit" => play::game_commands::quit(services, interaction).await,
            "game end" => play::game_commands::end(services, interaction).await,
            "daily" => daily::open(services, interaction).await,
            "later" => later::commands::send_or_list(services, interaction, command).await,
            "help" => help::show(services, interaction, command),
            "stats" => stats::show(services, interaction, command).await,
            "leaderboard" => leaderboard::show(services, interaction, command).await,
            "settings" => settings::show_or_change(services, interaction, command).await,
            "preferences" => preferences::show_or_change(services, interaction, command).await,
            play::challenge::NAME => play::challenge::offer(interaction, command),
            "privacy export" => privacy::export(services, interaction).await,
            "privacy forget" => privacy::offer_to_forget(services, interaction).await,
            "tournament" => events::commands::tournament(services, interaction, command).await,
            "schedule" => events::schedule::show(services, interaction, 0).await,
            _ if events::commands::has_a_date(command) => {
                events::commands::dated_game(services, interaction, command).await
            }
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
            Button::Event(button) => events::click::handle(services, interaction, *button).await,
            Button::Schedule(page) => events::schedule::show(services, interaction, *page).await,
            Button::Later(button) => later::click::handle(services, interaction, button).await,
            Button::Champions(page) => leaderboard::champions(services, interaction, *page).await,
            Button::SetUp(action) => settings::click(services, interaction, action).await,
            Button::Help(topic) => help::turn_to(services, interaction, *topic),
            Button::Start(game) => play::start_classic(services, interaction, *game).await,
            &Button::Challenge(game, opponent) => {
                play::challenge::issue(services, interaction, game, opponent).await
            }
            Button::ForgetMe => privacy::forget(services, interaction).await,
        },
        InteractionKind::Form { button: Some(Button::Event(button)), .. } => {
            events::click::handle(services, interaction, *button).await
        }
        InteractionKind::Form { button: Some(Button::SetUp(action)), .. } => {
            settings::click(services, interaction, action).await
        }
        InteractionKind::Typing(typing) => {
            // Autocomplete cannot be answered with a message, so an error becomes an empty list.
            suggest(services, interaction, typing).await.or_else(|_| Ok(Answer::Suggest(Vec::new()).into()))
        }
        InteractionKind::Click { button: None, .. } | InteractionKind::Form { .. } => {
            Err(Refusal::Unknown.into())
        }
        InteractionKind::Unreadable => {
            services.rooms.note_unread_interaction(interaction.place.channel).await;
            Err(Refusal::Unreadable.into())
        }
    }
}
