//! Playing: the games' commands and buttons, and `/game`.

mod click;
mod commands;
pub mod game_ids;
pub mod pings;

use super::{Handled, Services};
use crate::delivery::transport::Answer;
use crate::dice::Seed;
use crate::games::options::Options;
use crate::games::registry::GameCommand;
use crate::interaction::{Command, Interaction, User, UserKind};
use crate::name::Names;
use crate::place::Place;
use crate::refusal::Refusal;
use crate::rooms::{NewGame, Reply, RoomGame};
use crate::screens::button::{Button, GameButton};
use crate::screens::language::Language;
use crate::store::StoreResult;
use crate::table::Context;
use crate::table::lobby::Invitation;
use crate::table::proposal::{Opponent, Proposal};
use click::Click;
pub use commands::commands;

pub async fn start(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let game = GameCommand::named(&command.name).ok_or(Refusal::Unknown)?;
    let opponent = command.user.as_ref().map(|&User { id, kind, .. }| match kind {
        UserKind::Member => Opponent::Member(id),
        UserKind::Parlor => Opponent::Parlor,
        UserKind::OtherBot => Opponent::OtherBot,
    });
    let proposal = Proposal::from_command(interaction.member, game, command.options.clone(), opponent)?;
    let proposal = if interaction.place.is_own_dm() { proposal.played_alone() } else { proposal };
    let names = Names(command.user.iter().filter_map(|user| Some((user.id, user.name.clone()?))).collect());
    open(services, interaction, proposal, names, || Reply::Public).await
}

pub async fn start_classic(services: &Services, interaction: &Interaction, game: GameCommand) -> Handled {
    let bare = Command { name: game.name().to_owned(), options: Options::default(), user: None };
    start(services, interaction, &bare).await
}

pub async fn rematch(services: &Services, interaction: &Interaction, button: &GameButton) -> Handled {
    let game = services.deps.store.archived(button.game).await?.ok_or(Refusal::RecordGone)?;
    let proposal = Proposal::rematch(interaction.member, &game.record, &game.seats)?;
    let reply = || Reply::Own(Answer::RemoveButton(Button::Game(button.clone())));
    let mut names = Names::default();
    if let Some(opponent) = proposal.invitation.and_then(Invitation::challenged)
        && let Some(name) = services.deps.store.name(interaction.place.scope(), opponent).await?
    {
        names.set(opponent, &name);
    }
    open(services, interaction, proposal, names, reply).await
}

pub async fn click(services: &Services, interaction: &Interaction, button: &GameButton) -> Handled {
    let rooms = &services.rooms;
    let apply = rooms.interact(interaction, button.room, |room, context| {
        room.live_table().filter(|table| table.id() == button.game).ok_or(Refusal::GameOver)?;
        let place = room.place();
        let apply = |game: &mut RoomGame| {
            Click { game, interaction, place, pictures: rooms.pictures(), context }.apply(button)
        };
        room.change_live_game(apply).ok_or(Refusal::GameOver)?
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

/// Gives a proposal its id, its seed and its server's settings. It needs no interaction, so any feature
/// can open a game by passing this to `Room::open`.
pub async fn new_game(
    services: &Services,
    place: Place,
    proposal: Proposal,
    language: Language,
) -> StoreResult<NewGame> {
    let system = &services.deps.system;
    Ok(NewGame {
        turn: services.settings.of(place).await?.turn.unwrap_or(services.limits.turn),
        id: services.game_ids.next(system.now()),
        seed: Seed::new(system.random_bytes()),
        has_capacity: services.rooms.counts.live_games() < services.limits.most_games,
        names: Names::default(),
        place,
        proposal,
        language,
    })
}

async fn open(
    services: &Services,
    interaction: &Interaction,
    proposal: Proposal,
    names: Names,
    reply: impl Fn() -> Reply,
) -> Handled {
    let language = services.settings.public_language(interaction).await?;
    let mut new = NewGame { names, ..new_game(services, interaction.place, proposal, language).await? };
    let pinged = new.proposal.ping().and_then(|(opponent, pings)| {
        *pings = services.pings.take(interaction.member, opponent, interaction.arrived);
        pings.then_some(opponent)
    });
    let opened = services.rooms.interact(interaction, interaction.place.channel, |room, context| {
        room.open(new.clone(), context).map(|()| reply())
    });
    let opened = opened.await;
    if let Some(opponent) = pinged.filter(|_| opened.is_err()) {
        services.pings.give_back(interaction.member, opponent);
    }
    opened
}

async fn change_game_here(
    services: &Services,
    interaction: &Interaction,
    change: impl Fn(&mut RoomGame, Context<'_>) -> Result<(), Refusal>,
) -> Handled {
    let changed = services.rooms.interact(interaction, interaction.place.channel, |room, context| {
        room.change_live_game(|game| change(game, context)).ok_or(Refusal::NoGame)??;
        Ok(Reply::Public)
    });
    changed.await
}
