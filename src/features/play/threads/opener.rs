//! Takes one stored start to a thread: its notice, then the thread, then the game.
//!
//! Each step can be done again, so after a crash or an error it all begins anew from the stored row.

use std::time::Duration;

use crate::basics::ids::{ChannelId, MessageId};
use crate::basics::name::Names;
use crate::basics::place::Place;
use crate::delivery::retry::Patience;
use crate::delivery::thread::ThreadDelivery;
use crate::delivery::tracked::{TrackedMessage, Wanted};
use crate::delivery::transport::{Audience, Failure, Request, Sent, Target};
use crate::features::Services;
use crate::features::play::opening;
use crate::refusal::{Refusal, ThreadTrouble};
use crate::rooms::stored::thread_start as stored;
use crate::rooms::thread_start::ThreadStart;
use crate::rooms::{Error, NewGame};
use crate::runner::requests;
use crate::screens;
use crate::store::StoreResult;
use crate::table::lobby::Invitation;

/// After downtime of this length, its member is no longer waiting for the game.
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

/// The work of opening one stored start's game.
pub struct ThreadOpener<'a> {
    pub services: &'a Services,
    pub start: ThreadStart,
}

/// Whether the game was opened.
type Opened = Result<(), Refusal>;

impl ThreadOpener<'_> {
    pub async fn finish(&self, answer: Option<Sent>) -> StoreResult<()> {
        let store = &self.services.deps.store;
        let id = self.start.id;
        if self.services.deps.system.now().since(self.start.asked) > LONGEST_WAIT {
            self.delete(self.start.notice).await;
            return store.threads().save_start(id, None).await;
        }
        let notice = match self.start.notice {
            Some(notice) => Ok(notice),
            None => {
                let notice = self.find_or_post_notice(answer).await;
                let start = ThreadStart { notice: notice.ok(), ..self.start.clone() };
                store.threads().save_start(id, Some(&stored::write(&start))).await?;
                notice
            }
        };
        let in_a_thread = match notice {
            Ok(notice) => self.open_in_a_thread(notice).await?,
            Err(failure) => Err(failure),
        };
        self.delete(notice.ok().filter(|_| in_a_thread != Ok(Ok(())))).await;
        let opened = match in_a_thread {
            Ok(opened) => opened,
            Err(failure) => self.open(self.start.parent, None).await?.map_err(|refusal| match refusal {
                Refusal::Busy { .. } => Refusal::NoThread(Box::new(refusal), trouble(failure)),
                other => other,
            }),
        };
        if let Err(refusal) = opened {
            refusal.log_if_broken("opening a game in a thread");
            self.services.pings.give_back(&self.start.proposal);
            let screen = screens::refusal::draw(self.start.own_language, &refusal);
            self.send(&Request::FollowUp(self.start.token.clone(), screen, Audience::Asker)).await.ok();
            store.threads().save_start(id, None).await?;
        }
        Ok(())
    }

    async fn find_or_post_notice(&self, answer: Option<Sent>) -> Result<MessageId, Failure> {
        let ThreadStart { id, token, answers_with_notice, parent, proposal, names, public_language, .. } =
            &self.start;
        let screen = screens::thread::starting(*public_language, proposal.variant, &names.of(proposal.host));
        let wanted = Wanted { channel: parent.channel, key: id.0, screen, mark: 0 };
        let mut notice = if *answers_with_notice {
            TrackedMessage::answering(token, &wanted)
        } else {
            TrackedMessage::default()
        };
        notice.note_answer(answer.unwrap_or_default());
        while let Some(request) = notice.next_request(&wanted).filter(|_| notice.id().is_none()) {
            let outcome = self.send(&request).await;
            notice.note_outcome(&request, wanted.mark, outcome);
            if matches!(request, Request::Post { .. }) {
                return outcome?.message.ok_or(Failure::Unsure);
            }
        }
        notice.id().ok_or(Failure::Unsure)
    }

    /// The failure is why there is no thread to be had.
    async fn open_in_a_thread(&self, notice: MessageId) -> StoreResult<Result<Opened, Failure>> {
        let ThreadStart { parent, proposal, names, public_language, .. } = &self.start;
        let open_in = |channel: ChannelId| {
            self.open(Place { channel, ..*parent }, Some(ThreadDelivery::new(parent.channel, notice)))
        };
        if let Some(own) = self.services.deps.store.threads().latest(proposal.host, parent.channel).await?
            && self.send(&Request::ReopenThread(own)).await.is_ok()
        {
            match open_in(own).await? {
                Err(Refusal::Busy { .. }) => {}
                opened => return Ok(Ok(opened)),
            }
        }
        let name = screens::thread::name(*public_language, &names.of(proposal.host));
        let started =
            self.send(&Request::StartThread { channel: parent.channel, message: notice, name }).await;
        match started.and_then(|sent| sent.channel.ok_or(Failure::Unsure)) {
            Ok(thread) => open_in(thread).await.map(Ok),
            Err(failure) => Ok(Err(failure)),
        }
    }

    async fn open(&self, place: Place, thread: Option<ThreadDelivery>) -> StoreResult<Opened> {
        let services = self.services;
        let ThreadStart { id, proposal, public_language, .. } = &self.start;
        let preferences = opening::hosts_preferences(services, proposal).await?;
        let new = NewGame {
            names: self.names().await,
            ..opening::new_game(services, place, proposal.clone(), *public_language).await?
        };
        let opened = services.rooms.with_room(place.channel, |room, context| {
            if thread.is_some() {
                // The host's previous game may have opened in this thread since this start was accepted.
                super::check_not_playing(room, proposal.host)?;
                room.check_free(context.timing)?;
            }
            room.open(new.clone(), context)?;
            room.follow_preferences(proposal.host, preferences, *id);
            room.end_thread_start(&self.start, thread.clone());
            Ok(())
        });
        Error::split(opened.await)
    }

    /// The players' names. A challenge by button may lack the opponent's, which is fetched now for the notice.
    async fn names(&self) -> Names {
        let mut names = self.start.names.clone();
        if let Some(opponent) = self.start.proposal.invitation.and_then(Invitation::challenged)
            && names.of(opponent).name.is_none()
            && let Ok(name) = self.services.deps.transport.name_of(opponent, self.start.parent.home()).await
        {
            names.set(opponent, &name);
        }
        names
    }

    async fn delete(&self, notice: Option<MessageId>) {
        if let Some(notice) = notice {
            self.send(&Request::Delete(Target::InChannel(self.start.parent.channel, notice))).await.ok();
        }
    }

    async fn send(&self, request: &Request) -> Result<Sent, Failure> {
        requests::send(&self.services.deps, request, Patience::Brief).await
    }
}

fn trouble(failure: Failure) -> ThreadTrouble {
    match failure {
        Failure::Refused => ThreadTrouble::Permission,
        Failure::TooManyThreads => ThreadTrouble::Cap,
        _ => ThreadTrouble::Wait,
    }
}
