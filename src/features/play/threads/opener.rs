//! Takes one stored start to a thread: its notice, then the thread, then the game.
//!
//! Each step can be done again, so after a crash or an error it all begins anew from the stored row.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::sleep;

use crate::backoff;
use crate::delivery::thread::ThreadDelivery;
use crate::delivery::transport::{Audience, Request, Sent, Target};
use crate::features::play::opening;
use crate::features::{Services, requests};
use crate::ids::{ChannelId, MessageId};
use crate::name::Names;
use crate::place::Place;
use crate::refusal::Refusal;
use crate::rooms::stored::thread_start as stored;
use crate::rooms::thread_start::ThreadStart;
use crate::rooms::{Error, NewGame};
use crate::screens;
use crate::store::{self, StoreResult};
use crate::table::lobby::Invitation;

/// After downtime of this length, its member is no longer waiting for the game.
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

/// The work of opening one stored start's game. A process has at most one for each start.
pub struct ThreadOpener {
    services: Arc<Services>,
    start: ThreadStart,
}

/// Whether the game was opened.
type Opened = Result<(), Refusal>;

impl ThreadOpener {
    /// `None` if this start has one already.
    pub fn take_up(services: &Arc<Services>, start: ThreadStart) -> Option<ThreadOpener> {
        services
            .thread_starts
            .0
            .insert(start.id)
            .then(|| ThreadOpener { services: Arc::clone(services), start })
    }

    /// A stop leaves the rest to the next run.
    pub async fn run(self, first_answer: Option<oneshot::Receiver<Sent>>) {
        let answer = match first_answer {
            Some(first_answer) => first_answer.await.ok().filter(|sent| sent.message.is_some()),
            None => None,
        };
        self.services.deps.tasks.stopping.run_until_cancelled(self.finish(answer)).await;
    }

    async fn finish(&self, answer: Option<Sent>) {
        for retries in 0.. {
            let Err(error) = store::catch_panic(self.attempt(answer)).await else { return };
            tracing::debug!("a thread start must wait for the store: {error}");
            sleep(backoff::DELIVERY.seeded(self.start.id.0).delay(retries)).await;
        }
    }

    async fn attempt(&self, answer: Option<Sent>) -> StoreResult<()> {
        let store = &self.services.deps.store;
        let id = self.start.id;
        let rows = store.thread_starts(Some(self.start.proposal.host)).await?;
        let Some(row) = rows.iter().find(|row| row.id == id) else { return Ok(()) };
        let mut notice = stored::read(&row.state).ok().and_then(|start| start.notice);
        if self.services.deps.system.now().since(self.start.asked) > LONGEST_WAIT {
            self.delete(notice).await;
            return store.save_thread_start(id, None).await;
        }
        if notice.is_none() {
            notice = self.find_or_post_notice(answer).await;
            store
                .save_thread_start(id, Some(&stored::write(&ThreadStart { notice, ..self.start.clone() })))
                .await?;
        }
        let in_a_thread = match notice {
            Some(notice) => self.open_in_a_thread(notice).await?,
            None => None,
        };
        self.delete(notice.filter(|_| in_a_thread != Some(Ok(())))).await;
        let opened = match in_a_thread {
            Some(opened) => opened,
            None => self.open(self.start.parent, None).await?.map_err(|refusal| match refusal {
                Refusal::Busy { .. } => Refusal::NoThread(Box::new(refusal)),
                other => other,
            }),
        };
        if let Err(refusal) = opened {
            refusal.log_if_broken("opening a game in a thread");
            if let Some((opponent, true)) = self.start.proposal.clone().ping() {
                self.services.pings.give_back(self.start.proposal.host, opponent);
            }
            let screen = screens::refusal::draw(self.start.own_language, &refusal);
            self.send(Request::FollowUp(self.start.token.clone(), screen, Audience::Asker)).await;
            store.save_thread_start(id, None).await?;
        }
        Ok(())
    }

    async fn find_or_post_notice(&self, mut answer: Option<Sent>) -> Option<MessageId> {
        let ThreadStart { id, token, answers_with_notice, parent, proposal, names, public_language, .. } =
            &self.start;
        if answer.is_none() && *answers_with_notice {
            answer = self.send(Request::Find(Target::Original(token.clone()))).await;
        }
        if let Some(Sent { message: Some(notice), is_private: false, .. }) = answer {
            return Some(notice);
        }
        let screen = screens::thread::starting(*public_language, proposal.variant, &names.of(proposal.host));
        self.send(Request::Post { channel: parent.channel, screen, nonce: id.0 }).await?.message
    }

    /// `None` if there is no thread to be had.
    async fn open_in_a_thread(&self, notice: MessageId) -> StoreResult<Option<Opened>> {
        let ThreadStart { parent, proposal, names, public_language, .. } = &self.start;
        let open_in = |channel: ChannelId| {
            self.open(Place { channel, ..*parent }, Some(ThreadDelivery::new(parent.channel, notice)))
        };
        if let Some(own) = self.services.deps.store.thread_of(proposal.host, parent.channel).await?
            && self.send(Request::ReopenThread(own)).await.is_some()
        {
            match open_in(own).await? {
                Err(Refusal::Busy { .. }) => {}
                opened => return Ok(Some(opened)),
            }
        }
        let name = screens::thread::name(*public_language, &names.of(proposal.host));
        let started =
            self.send(Request::StartThread { channel: parent.channel, message: notice, name }).await;
        match started.and_then(|sent| sent.channel) {
            Some(thread) => open_in(thread).await.map(Some),
            None => Ok(None),
        }
    }

    async fn open(&self, place: Place, thread: Option<ThreadDelivery>) -> StoreResult<Opened> {
        let services = &self.services;
        let ThreadStart { id, proposal, public_language, .. } = &self.start;
        let preferences = opening::hosts_preferences(services, proposal).await?;
        let new = NewGame {
            names: self.names().await,
            ..opening::new_game(services, place, proposal.clone(), *public_language).await?
        };
        let opened = services.rooms.with_room(place.channel, |room, context| {
            if thread.is_some() {
                // Their last start may have got here since this one was accepted.
                super::check_not_playing(room, proposal.host)?;
                room.check_free(context.timing)?;
            }
            room.open(new.clone(), context)?;
            room.follow_preferences(proposal.host, preferences, *id);
            room.end_thread_start(*id, thread.clone());
            Ok(())
        });
        match opened.await {
            Ok(()) => Ok(Ok(())),
            Err(Error::Refused(refusal) | Error::RefusedInRoom(_, refusal)) => Ok(Err(refusal)),
            Err(Error::Store(error)) => Err(error),
        }
    }

    /// A challenge by a button may have brought none for its opponent, and the notice is about to need it.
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
            self.send(Request::Delete(Target::InChannel(self.start.parent.channel, notice))).await;
        }
    }

    async fn send(&self, request: Request) -> Option<Sent> {
        requests::send(self.services.deps.transport.as_ref(), &request, self.start.id.0).await.ok()
    }
}

impl Drop for ThreadOpener {
    fn drop(&mut self) {
        self.services.thread_starts.0.remove(&self.start.id);
    }
}
