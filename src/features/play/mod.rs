//! Playing: the games' commands and buttons.

pub mod challenge;
mod click;
mod commands;
pub mod game_commands;
pub mod game_ids;
mod hosted_click;
pub mod opening;
pub mod pings;
pub mod threads;

use super::{Handled, Services};
use crate::basics::name::Names;
use crate::delivery::transport::Answer;
use crate::games::registry::GameCommand;
use crate::interaction::{Command, Interaction, User};
use crate::refusal::Refusal;
use crate::rooms::RoomGame;
use crate::screens::button::{Action, Button, GameButton};
use crate::table::lobby::LobbyAction;
use crate::table::proposal::Proposal;
use click::Click;
pub use commands::commands;

pub async fn start(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let game = GameCommand::named(&command.name).ok_or(Refusal::Unknown)?;
    let opponent = command.user().map(User::as_opponent).transpose()?;
    let proposal = Proposal::from_command(interaction.member, game, command.options.clone(), opponent)?;

    let names =
        Names(command.user().into_iter().filter_map(|user| Some((user.id, user.name.clone()?))).collect());
    opening::open(services, interaction, proposal, names, None).await
}

pub async fn start_classic(services: &Services, interaction: &Interaction, game: GameCommand) -> Handled {
    let bare = Command { name: game.name().to_owned(), ..Command::default() };
    start(services, interaction, &bare).await
}

pub async fn rematch(services: &Services, interaction: &Interaction, button: &GameButton) -> Handled {
    let game = services.deps.store.archive().find(button.game).await?.ok_or(Refusal::RecordGone)?;
    let proposal = Proposal::rematch(interaction.member, button.game, &game.record, &game.seats)?;
    let names = opening::stored_names(services, interaction.place, &proposal).await?;
    let answer = Answer::RemoveButton(Button::Game(button.clone()));
    opening::open(services, interaction, proposal, names, Some(answer)).await
}

pub async fn click(services: &Services, interaction: &Interaction, button: &GameButton) -> Handled {
    let rooms = &services.rooms;
    let preferences = match button.action {
        Action::Lobby(LobbyAction::Join | LobbyAction::Accept | LobbyAction::Ready) | Action::Sit => {
            Some(services.deps.store.members().preferences(interaction.member).await?)
        }
        _ => None,
    };
    let apply = rooms.interact(interaction, button.room, |room, context| {
        room.live_table().filter(|table| table.id() == button.game).ok_or(Refusal::GameOver)?;
        let place = room.place();
        let apply = |game: &mut RoomGame| {
            Click { game, interaction, place, pictures: rooms.pictures(), context }.apply(button)
        };
        let reply = room.change_live_game(apply).ok_or(Refusal::GameOver)??;
        if let Some(preferences) = preferences {
            room.follow_preferences(interaction.member, preferences, interaction.id);
        }
        Ok(reply)
    });
    apply.await
}
