//! One pass over an event: it compares the row with what has been done, and does what is lacking.

use std::time::Duration;

use super::rows::{self, OneEvent, StoredEvent};
use super::{announcement, games, member_check};
use crate::basics::ids::EventId;
use crate::basics::time::Moment;
use crate::events::EventPhase;
use crate::features::Services;
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::runner::{NextDue, Pass};

/// Between looks at an event that is under way. A result that another process stored is found this way.
const POLL_INTERVAL: Duration = Duration::from_secs(5);
/// Between looks at a sign-up, if there are other processes. One of them may have erased a member from it.
const SIGN_UP_POLL_INTERVAL: Duration = Duration::from_secs(10 * 60);

/// Whether anything was done. If so, the event is looked at again.
pub(super) type Step = Result<bool, Error>;

/// An event as it was last read, during its pass.
pub(super) struct EventPass<'a, 'pass> {
    pub services: &'a Services,
    pub pass: &'a mut Pass<'pass>,
    pub stored: StoredEvent,
}

pub async fn take(services: &Services, id: EventId, pass: &mut Pass<'_>) -> NextDue {
    let take_all = async {
        let mut event = EventPass { services, pass, stored: rows::get(services, id).await? };
        if !services.deps.shards.owns(event.stored.event.place()) {
            return Ok(None);
        }
        if let Some(answer) = event.pass.first_answer {
            event.record(|stored| stored.delivery.announcement.note_answer(answer)).await?;
        }
        while event.step().await? {}
        Ok(Some(event.next_due()))
    };
    match take_all.await {
        Err(Error::Refused(Refusal::EventOver)) => {
            services.match_threads.release(id);
            Ok(None)
        }
        outcome => outcome,
    }
}

impl EventPass<'_, '_> {
    pub fn now(&self) -> Moment {
        self.services.deps.system.now()
    }

    /// `note` must be safe to do twice.
    pub async fn record(&mut self, note: impl Fn(&mut StoredEvent)) -> Step {
        let services = self.services;
        self.stored =
            services.runner.rows.record(&OneEvent { services, id: self.stored.event.id }, note).await?;
        services.match_threads.reserve(&self.stored.event);
        Ok(true)
    }

    async fn step(&mut self) -> Step {
        self.pass.look_afresh();
        let opened = self.services.deps.store.events().games(self.stored.event.id).await?;
        let now = self.now();
        self.record(|StoredEvent { event, .. }| {
            opened.iter().for_each(|game| event.progress().note_game(game.serial, game.channel, game.report));
            event.progress().tick(now);
        })
        .await?;
        // Only an edit finds out that the announcement was deleted, so one is tried before a start or a ping.
        let is_starting = matches!(self.stored.event.phase, EventPhase::Starting { .. });
        Ok(member_check::run(self).await?
            || is_starting && announcement::update(self).await?
            || games::advance(self, &opened).await?
            || announcement::update(self).await?
            || announcement::notify(self).await?
            || self.retire().await?)
    }

    /// Once nothing more is owed, an event that is over gives way to the next of its series.
    async fn retire(&mut self) -> Step {
        let StoredEvent { event, delivery, version } = &self.stored;
        if !event.is_over() || self.pass.next_retry().is_some() {
            return Ok(false);
        }
        let Some(next) = event.next_edition(self.now()) else {
            self.services.deps.store.events().remove(event.id, *version).await?;
            return Ok(true);
        };
        let next = StoredEvent { event: next, delivery: delivery.for_next_edition(), version: *version };
        self.record(|stored| {
            if stored.version == next.version {
                stored.clone_from(&next);
            }
        })
        .await
    }

    fn next_due(&self) -> Moment {
        match (self.stored.event.next_due(), self.services.deps.shards.are_shared()) {
            (Some(due), true) => due.min(self.now() + SIGN_UP_POLL_INTERVAL),
            (Some(due), false) => due,
            (None, _) => self.now() + POLL_INTERVAL,
        }
    }
}
