//! Games in threads of their own. A start is stored and answered, and then a [`ThreadOpener`] sees it through.

mod opener;

use crate::basics::ids::{ChannelId, InteractionId, MemberId};
use crate::basics::place::Place;
use crate::delivery::transport::{Answer, Audience};
use crate::features::{Handled, Services};
use crate::games::record::Halt;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::rooms::stored::thread_start as stored;
use crate::rooms::thread_start::ThreadStart;
use crate::rooms::{Error, NewGame, Response, Room};
use crate::runner::{NextDue, Pass};
use crate::scheduler::Owner;
use crate::screens;
use crate::store::{self, StartRow, StoreError, StoreResult};
use crate::table::Context;
use opener::ThreadOpener;

/// A command is answered with the notice. A click keeps its own `answer`, and the notice is posted.
pub(super) async fn start(
    services: &Services,
    interaction: &Interaction,
    new: NewGame,
    answer: Option<Answer>,
) -> Handled {
    let member = interaction.member;
    let parent = interaction.place.channel;
    let NewGame { proposal, mut names, language, has_capacity, .. } = new;
    if !has_capacity {
        return Err(Refusal::TooManyGames.into());
    }
    names.set(member, &interaction.name);
    let notice = screens::thread::starting(language, proposal.variant, &interaction.named_member());
    let start = ThreadStart {
        id: interaction.id,
        token: interaction.token.clone(),
        asked: interaction.arrived,
        answers_with_notice: interaction.clicked().is_none(),
        parent: interaction.place,
        proposal,
        names,
        public_language: language,
        own_language: interaction.language,
        notice: None,
    };
    let row = StartRow { id: start.id, member, parent, state: stored::write(&start) };
    let listener = services.runner.wake_after_answer(Owner::ThreadStart(start.id, member));
    match services.deps.store.threads().add_start(&row).await {
        Err(StoreError::Conflict) => return Err(Refusal::ThreadStarting.into()),
        added => added?,
    }
    Ok(match interaction.clicked() {
        Some(_) => answer.unwrap_or(Answer::Acknowledge).into(),
        None => Response { listener: Some(listener), ..Answer::Say(notice, Audience::Everyone).into() },
    })
}

/// Refuses a member who is playing in their thread of this channel.
pub(super) async fn check_own_thread(services: &Services, interaction: &Interaction) -> Result<(), Error> {
    match services.deps.store.threads().latest(interaction.member, interaction.place.channel).await? {
        Some(thread) => {
            services.rooms.with_room(thread, |room, _| check_not_playing(room, interaction.member)).await
        }
        None => Ok(()),
    }
}

fn check_not_playing(thread: &Room, member: MemberId) -> Result<(), Refusal> {
    let is_playing = thread.live_table().is_some_and(|table| table.attendance().is_taking_part(member));
    if is_playing { Err(Refusal::PlayingInThread(thread.place().channel)) } else { Ok(()) }
}

pub async fn open(services: &Services, id: InteractionId, host: MemberId, pass: &Pass<'_>) -> NextDue {
    let rows = services.deps.store.threads().starts(Some(host)).await?;
    if let Some(Ok(start)) = rows.iter().find(|row| row.id == id).map(|row| stored::read(&row.state)) {
        ThreadOpener { services, start }.finish(pass.first_answer).await?;
    }
    Ok(None)
}

pub async fn unfinished(services: &Services) -> StoreResult<Vec<Owner>> {
    let deps = &services.deps;
    let mut owners = Vec::new();
    for row in deps.store.threads().starts(None).await? {
        match stored::read(&row.state) {
            Ok(start) => owners
                .extend(deps.shards.owns(start.parent).then_some(Owner::ThreadStart(row.id, row.member))),
            // No move has been made, and the row would refuse its member every later thread.
            Err(error) => {
                tracing::error!(channel = %row.parent, "a game that waited for a thread is unreadable, and is dropped: {error}");

                services
                    .rooms
                    .report_lost_game(Place::presumed(None, row.parent), &row.state, row.id.0)
                    .await?;
                deps.store.threads().save_start(row.id, None).await?;
            }
        }
    }
    Ok(owners)
}

/// Nobody can play on in a locked thread, so its game ends before anyone can run out of time.
pub async fn end_locked_game(services: &Services, thread: ChannelId) {
    let halt = |room: &mut Room, context: Context<'_>| room.halt_live_game(Halt::Moderator, context);
    store::wait_for(|| async { Error::split(services.rooms.with_room(thread, halt).await) }).await.ok();
}
