//! Playing: the games' commands and buttons, and `/game`.

pub mod challenge;
mod click;
mod commands;
pub mod game_ids;
mod hosted_click;
pub mod opening;
pub mod pings;
pub mod threads;

use super::{Handled, Services};
use crate::basics::name::Names;
use crate::delivery::transport::Answer;
use crate::games::options::Options;
use crate::games::registry::GameCommand;
use crate::interaction::{Command, Interaction, User};
use crate::refusal::Refusal;
use crate::rooms::{Error, Reply, RoomGame};
use crate::screens::button::{Action, Button, GameButton};
use crate::screens::refusal::note;
use crate::table::Context;
use crate::table::lobby::LobbyAction;
use crate::table::proposal::Proposal;
use click::Click;
pub use commands::commands;

pub async fn start(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let game = GameCommand::named(&command.name).ok_or(Refusal::Unknown)?;
    let opponent = command.user.as_ref().map(User::as_opponent);
    let proposal = Proposal::from_command(interaction.member, game, command.options.clone(), opponent)?;
    let proposal = if interaction.place.is_own_dm() { proposal.played_alone() } else { proposal };
    let names = Names(command.user.iter().filter_map(|user| Some((user.id, user.name.clone()?))).collect());
    opening::open(services, interaction, proposal, names, None).await
}

pub async fn start_classic(services: &Services, interaction: &Interaction, game: GameCommand) -> Handled {
    let bare =
        Command { name: game.name().to_owned(), options: Options::default(), user: None, channel: None };
    start(services, interaction, &bare).await
}

pub async fn rematch(services: &Services, interaction: &Interaction, button: &GameButton) -> Handled {
    let game = services.deps.store.archive().find(button.game).await?.ok_or(Refusal::RecordGone)?;
    let proposal = Proposal::rematch(interaction.member, &game.record, &game.seats)?;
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

pub async fn show(services: &Services, interaction: &Interaction) -> Handled {
    let repost = |game: &mut RoomGame, _: Context<'_>| {
        game.delivery.wants_repost = true;
        Ok(())
    };
    change_game_here(services, interaction, repost).await
}

pub async fn quit(services: &Services, interaction: &Interaction) -> Handled {
    change_game_here(services, interaction, |game, context| game.table.quit(interaction.member, context))
        .await
}

pub async fn end(services: &Services, interaction: &Interaction) -> Handled {
    let is_moderator = interaction.may_manage_messages;
    change_game_here(services, interaction, |game, context| {
        game.table.end(interaction.member, is_moderator, context)
    })
    .await
}

async fn change_game_here(
    services: &Services,
    interaction: &Interaction,
    change: impl Fn(&mut RoomGame, Context<'_>) -> Result<(), Refusal>,
) -> Handled {
    let changed = services.rooms.interact(interaction, interaction.place.channel, |room, context| {
        let was_in =
            room.live_table().is_some_and(|table| table.hosting().card_mark(interaction.member).is_some());
        room.change_live_game(|game| change(game, context)).ok_or(Refusal::NoGame)??;
        // No page tells of that, and a host who meant to end the game must learn how.
        let has_left = room
            .live_table()
            .is_some_and(|it| it.traits().is_hosted && it.hosting().card_mark(interaction.member).is_none());
        Ok(if has_left && was_in {
            Reply::Own(Answer::private(note(interaction.language, "note-seat-kept")))
        } else {
            Reply::Public
        })
    });
    match changed.await {
        // They may mean their game in a thread, which this channel's notice shows.
        Err(Error::RefusedInRoom(channel, refusal @ (Refusal::NoGame | Refusal::NotPlaying))) => {
            let own = threads::check_own_thread(services, interaction).await;
            Err(Error::RefusedInRoom(
                channel,
                if let Err(Error::Refused(elsewhere)) = own { elsewhere } else { refusal },
            ))
        }
        changed => changed,
    }
}
