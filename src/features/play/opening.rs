//! Opens the game that a member has proposed: in their channel, or else in a thread.

use std::time::Duration;

use super::threads;
use crate::basics::dice::Seed;
use crate::basics::ids::GameId;
use crate::basics::name::{NamedMember, Names};
use crate::basics::place::{Place, ThreadAccess, ThreadMode};
use crate::basics::preferences::Preferences;
use crate::delivery::transport::Answer;
use crate::features::play::game_ids::GameIds;
use crate::features::{Handled, Services};
use crate::interaction::{Interaction, InteractionKind};
use crate::refusal::{Refusal, ThreadTrouble};
use crate::rooms::{Error, NewGame, Reply};
use crate::screens::button::Button;
use crate::screens::language::Language;
use crate::store::StoreResult;
use crate::table::proposal::Proposal;

const DOUBLE_TAP: Duration = Duration::from_secs(5);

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
        event: None,
        place,
        proposal,
        language,
    })
}

/// Of those whom a button invites, since it brings no names.
pub async fn stored_names(services: &Services, place: Place, proposal: &Proposal) -> StoreResult<Names> {
    let mut names = Names::default();
    for (member, _) in proposal.clone().pings() {
        if let Some(name) = services.deps.store.members().name(place.scope(), member).await? {
            names.set(member, &name);
        }
    }
    Ok(names)
}

/// The host's preferences. The store is not read for a game in which they could make no difference.
pub(super) async fn hosts_preferences(services: &Services, proposal: &Proposal) -> StoreResult<Preferences> {
    let has_pickers = proposal.variant.newest().traits(&proposal.options).is_ok_and(|it| it.has_pickers);
    if proposal.invitation.is_none() && !has_pickers {
        return Ok(Preferences::default());
    }
    services.deps.store.members().preferences(proposal.host).await
}

/// Without an `answer` of its own, the interaction is answered with the game's first message.
pub async fn open(
    services: &Services,
    interaction: &Interaction,
    proposal: Proposal,
    names: Names,
    answer: Option<Answer>,
) -> Handled {
    if services.match_threads.contains(interaction.place.channel) {
        return Err(Refusal::TournamentThread.into());
    }
    let proposal = if interaction.place.is_own_dm() { proposal.played_alone()? } else { proposal };
    let language = services.settings.public_language(interaction).await?;
    let mut new = NewGame { names, ..new_game(services, interaction.place, proposal, language).await? };
    services.pings.limit(&mut new.proposal, interaction.arrived);
    let proposal = new.proposal.clone();
    let opened = open_here_or_in_a_thread(services, interaction, new, answer).await;
    if opened.is_err() {
        services.pings.give_back(&proposal);
    }
    opened
}

async fn open_here_or_in_a_thread(
    services: &Services,
    interaction: &Interaction,
    new: NewGame,
    answer: Option<Answer>,
) -> Handled {
    let mode = services.settings.of(interaction.place).await?.threads;
    let access = if mode == ThreadMode::Never { ThreadAccess::Impossible } else { interaction.threads };
    if access == ThreadAccess::Allowed {
        threads::check_own_thread(services, interaction).await?;
    }
    if (mode, access) == (ThreadMode::Always, ThreadAccess::Allowed) {
        return threads::start(services, interaction, new, answer).await;
    }
    let wants_a_thread = |refusal: &Refusal| matches!(refusal, Refusal::Busy { game, players, .. } if !is_a_second_tap(interaction, *game, players));
    let preferences = hosts_preferences(services, &new.proposal).await?;
    let opened = services.rooms.interact(interaction, interaction.place.channel, |room, context| {
        // An idle game need not give way to one that can have a thread.
        if access == ThreadAccess::Allowed
            && let Some(busy) = room.check_free(context.timing).err().filter(wants_a_thread)
        {
            return Err(busy);
        }
        room.open(new.clone(), context)?;
        room.follow_preferences(interaction.member, preferences, interaction.id);
        Ok(answer.clone().map_or(Reply::Public, Reply::Own))
    });
    match (opened.await, access) {
        (Err(Error::RefusedInRoom(channel, busy)), ThreadAccess::Allowed) if wants_a_thread(&busy) => {
            services.rooms.let_go(interaction, channel).await;
            threads::start(services, interaction, new, answer).await
        }
        (Err(Error::RefusedInRoom(channel, busy)), ThreadAccess::Forbidden) if wants_a_thread(&busy) => {
            Err(Error::RefusedInRoom(channel, Refusal::NoThread(Box::new(busy), ThreadTrouble::Permission)))
        }
        (opened, _) => opened,
    }
}

/// Whether the game that is in the way most likely came from this same button.
fn is_a_second_tap(interaction: &Interaction, game: GameId, players: &[NamedMember]) -> bool {
    let place = players.iter().position(|player| player.id == interaction.member);
    match interaction.kind {
        // Any of its players can press **Rematch**.
        InteractionKind::Click { button: Some(Button::Game(_)), .. } => place.is_some(),
        InteractionKind::Click { .. } => {
            place == Some(0) && interaction.arrived.since(GameIds::time_of(game)) < DOUBLE_TAP
        }
        _ => false,
    }
}
