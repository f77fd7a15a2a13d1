//! Games in threads of their own. A start is stored and answered, and then a [`ThreadOpener`] sees it through.

mod opener;

use std::sync::Arc;

use backon::Retryable;
use dashmap::DashSet;
use tokio::sync::oneshot;

use crate::backoff;
use crate::delivery::transport::{Answer, Audience};
use crate::features::{Handled, Services};
use crate::games::record::Halt;
use crate::ids::{ChannelId, InteractionId, MemberId};
use crate::interaction::Interaction;
use crate::place::Place;
use crate::refusal::Refusal;
use crate::rooms::stored::thread_start as stored;
use crate::rooms::thread_start::ThreadStart;
use crate::rooms::{Error, NewGame, Response, Room};
use crate::screens;
use crate::store::{StartRow, StoreError, StoreResult};
use opener::ThreadOpener;

/// The starts that this process has taken up, so that none gets a second opener.
#[derive(Default)]
pub struct RunningStarts(DashSet<InteractionId>);

/// A command is answered with the notice. A click keeps its own `answer`, and the notice is posted.
pub(super) async fn start(
    services: &Arc<Services>,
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
    let opener = ThreadOpener::take_up(services, start).ok_or(Refusal::ThreadStarting)?;
    let (listener, first_answer) = oneshot::channel();
    let added = services.deps.store.add_thread_start(&row).await;
    if added == Err(StoreError::Conflict) {
        return Err(Refusal::ThreadStarting.into());
    }
    // Even after an error, since the row may be there. The opener looks.
    services.deps.tasks.spawn(opener.run(Some(first_answer)));
    added?;
    Ok(match interaction.clicked() {
        Some(_) => answer.unwrap_or(Answer::Acknowledge).into(),
        None => Response { listener: Some(listener), ..Answer::Say(notice, Audience::Everyone).into() },
    })
}

/// Refuses a member who is playing in their thread of this channel.
pub(super) async fn check_own_thread(services: &Services, interaction: &Interaction) -> Result<(), Error> {
    match services.deps.store.thread_of(interaction.member, interaction.place.channel).await? {
        Some(thread) => {
            services.rooms.with_room(thread, |room, _| check_not_playing(room, interaction.member)).await
        }
        None => Ok(()),
    }
}

fn check_not_playing(thread: &Room, member: MemberId) -> Result<(), Refusal> {
    let is_playing = thread.live_table().is_some_and(|table| table.is_taking_part(member));
    if is_playing { Err(Refusal::PlayingInThread(thread.place().channel)) } else { Ok(()) }
}

/// Takes up, in the background, the starts that an earlier run left.
pub fn resume_starts(services: &Arc<Services>) {
    let own = Arc::clone(services);
    services.deps.tasks.supervise("resuming thread starts", move || {
        let services = Arc::clone(&own);
        async move { (|| resume(&services)).retry(backoff::DELIVERY.seeded(0)).await.ok().unwrap_or_default() }
    });
}

async fn resume(services: &Arc<Services>) -> StoreResult<()> {
    let deps = &services.deps;
    for row in deps.store.thread_starts(None).await? {
        match stored::read(&row.state) {
            Ok(start) if deps.shards.owns(start.parent) => {
                if let Some(opener) = ThreadOpener::take_up(services, start) {
                    deps.tasks.spawn(opener.run(None));
                }
            }
            Ok(_) => {}
            // No move has been made, and the row would refuse its member every later thread.
            Err(error) => {
                tracing::error!(channel = %row.parent, "a game that waited for a thread is unreadable, and is dropped: {error}");
                // The id itself is the nonce of its notice.
                services
                    .rooms
                    .report_lost_game(Place::presumed(None, row.parent), &row.state, row.id.0.wrapping_add(1))
                    .await?;
                deps.store.save_thread_start(row.id, None).await?;
            }
        }
    }
    Ok(())
}

/// Nobody can play on in a locked thread, so its game ends before anyone can run out of time.
pub async fn end_locked_game(services: &Services, thread: ChannelId) {
    let end =
        || services.rooms.with_room(thread, |room, context| room.halt_live_game(Halt::Moderator, context));
    end.retry(backoff::DELIVERY.seeded(thread.0)).when(|error| matches!(error, Error::Store(_))).await.ok();
}
