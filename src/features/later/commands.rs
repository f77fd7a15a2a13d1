//! `/later`: sends a game, or lists the member's own.

use super::click;
use super::rows::{self, LaterDelivery, LaterRowOf, StoredLater};
use crate::basics::dice::Seed;
use crate::basics::ids::GameId;
use crate::basics::name::NamedMember;
use crate::delivery::tracked::TrackedMessage;
use crate::delivery::transport::{Answer, Audience};
use crate::features::command::{self, CommandSpec, chosen_game};
use crate::features::{Handled, Services, downtime};
use crate::games::options::{BadOption, OptionSpec};
use crate::games::registry::GameCommand;
use crate::interaction::{Command, Interaction};
use crate::later::{Downtime, LaterGame, SENDER};
use crate::refusal::Refusal;
use crate::rooms::Response;
use crate::runner::rows::save;
use crate::scheduler::Owner;
use crate::screens::formatter::Formatter;
use crate::screens::later::{self, list};
use crate::standings::Subject;
use crate::store::StoreError;
use crate::table::proposal::Opponent;

const MOST_SENT: u32 = 5;

pub fn command() -> CommandSpec {
    CommandSpec::new(
        "later",
        vec![command::one_of(GameCommand::all().map(Subject::Game)), OptionSpec::OPPONENT.into()],
    )
}

pub async fn send_or_list(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let Some(game) = chosen_game(&command.options)? else {
        return if command.user().is_some() {
            Err(Refusal::LaterNeedsGame.into())
        } else {
            show_list(services, interaction).await
        };
    };
    let rival = match command.user() {
        Some(user) => match user.as_opponent()? {
            Opponent::Member(id) if id == interaction.member => return Err(Refusal::LaterSelf.into()),
            Opponent::Member(id) => Some(NamedMember { id, name: user.name.clone() }),
            Opponent::Parlor | Opponent::OtherBot => return Err(Refusal::LaterBot.into()),
        },
        None => None,
    };
    let id = services.game_ids.next(services.deps.system.now());
    send(services, interaction, id, game.game().ok_or(BadOption::Unknown("game"))?, rival).await
}

/// Refuses an `id` that is in use, so that a button which always gives the same one sends one game.
pub(super) async fn send(
    services: &Services,
    interaction: &Interaction,
    id: GameId,
    game: GameCommand,
    rival: Option<NamedMember>,
) -> Handled {
    let Interaction { member, place, .. } = *interaction;
    if place.is_own_dm() {
        return Err(Refusal::LaterNobodyHere.into());
    }
    let deps = &services.deps;
    let now = deps.system.now();
    let language = services.settings.public_language(interaction).await?;

    let _lock = services.runner.rows.of_member(member).await;
    if !deps.store.later().find(id).await?.is_empty() || deps.store.archive().find(id).await?.is_some() {
        return Err(Refusal::LaterSentAlready.into());
    }
    if deps.store.later().count_sent_by(member).await? >= MOST_SENT {
        return Err(Refusal::LaterTooMany(MOST_SENT as usize).into());
    }
    let pings = rival.as_ref().is_some_and(|rival| services.pings.take(member, rival.id, now));
    let game = LaterGame::new(
        id,
        game,
        Seed::new(deps.system.random_bytes()),
        interaction.named_member(),
        rival,
        now,
    );
    let delivery = LaterDelivery {
        channel: place.channel,
        server: place.server,
        has_bot: place.has_bot,
        may_post: place.may_post,
        language,
        card: TrackedMessage::default(),
        token: Some((interaction.token.clone(), now)),
        owes_prompt: Some(interaction.language),
    };
    let mut stored = StoredLater { game, delivery, ranking: None, version: 0 };
    let downtime = Downtime::default();
    let card = stored.wanted_card(&downtime);
    stored.delivery.card = TrackedMessage::answering(&interaction.token, &card);
    let screen =
        if pings { later::calling(stored.view(Formatter::plain(language), &downtime)) } else { card.screen };
    let listener = services.runner.wake_after_answer(Owner::Later(id));
    match save(&LaterRowOf::new(services, id), &stored.clone(), stored).await {
        Err(StoreError::Conflict) => return Err(Refusal::LaterSentAlready.into()),
        saved => saved?,
    };
    Ok(Response { listener: Some(listener), ..Answer::Say(screen, Audience::Everyone).into() })
}

async fn show_list(services: &Services, interaction: &Interaction) -> Handled {
    let mut games = rows::naming(services, interaction.member).await?;
    games.retain(|stored| stored.delivery.place().scope() == interaction.place.scope());
    for StoredLater { game, .. } in &games {
        if !game.notices.is_empty() {
            click::bring_what_is_owed(services, interaction, game.id).await;
        } else if game.has_a_free_seat() && game.seat_of(interaction.member) == Some(SENDER) {
            // Only its card leads others to it. An edit finds out whether that was deleted.
            let look = |stored: &mut StoredLater| {
                stored.delivery.card.forget_what_is_shown();
                Ok(())
            };
            LaterRowOf::new(services, game.id).change(None, look).await.ok();
        }
    }
    let downtime = downtime::spans(services).await?;
    let formatter = Formatter::plain(interaction.language);
    let live = games.iter().filter(|stored| stored.game.outcome.is_none()).map(|stored| {
        (
            stored.view(formatter, &downtime),
            Some(stored.delivery.channel).filter(|it| *it != interaction.place.channel),
        )
    });
    let screen = list::draw(interaction.language, interaction.member, &live.collect::<Vec<_>>());
    Ok(Answer::private(screen).into())
}
