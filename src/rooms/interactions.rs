//! Sees to it that every command and click is answered, whatever else goes wrong.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use tokio::time::{sleep, timeout};

use super::Rooms;
use super::ask::Ask;
use super::courier::{Answer, Audience, Failure, Request, Sent, Target};
use super::routing::{Response, acknowledge, refuse};
use crate::backoff;
use crate::screens::Screen;
use crate::screens::refusal::note;
use crate::table::refusal::Refusal;

/// With no outcome by now, the interaction is acknowledged and the outcome follows.
const PATIENCE: Duration = Duration::from_millis(1500);
/// Discord's limit for a first answer.
const ANSWER_WINDOW: Duration = Duration::from_secs(3);
const FOLLOW_UP_ATTEMPTS: usize = 4;

impl Rooms {
    /// Returns at once. Must be called within the runtime that is to do the work.
    pub fn submit(self: &Arc<Self>, ask: Ask) {
        if self.interactions.is_first_sighting(ask.id) {
            self.spawn(Arc::clone(self).handle(ask));
        }
    }

    async fn handle(self: Arc<Self>, ask: Ask) {
        let decide = async {
            let outcome = AssertUnwindSafe(self.decide(&ask)).catch_unwind().await;
            outcome.unwrap_or(Err(Refusal::Broken)).unwrap_or_else(|refusal| refuse(&ask, &refusal).into())
        };
        // Pinned, so that running out of patience does not cancel a commit.
        let mut decide = pin!(decide);
        let patience = PATIENCE.saturating_sub(self.now().since(ask.arrived));
        let Ok(response) = timeout(patience, &mut decide).await else {
            let holding = acknowledge(&ask, "note-working");
            let hold = self.answer(&ask, &holding).inspect(|held| self.measure(&ask, *held));
            let (outcome, response) = tokio::join!(hold, decide);
            return self.follow_up(&ask, &holding, outcome, response).await;
        };
        let outcome = self.answer_with_or_without_file(&ask, &response.answer).await;
        // Anything is better than "This interaction failed".
        let (answer, answered) = if matches!(outcome, Err(Failure::Refused | Failure::MessageGone)) {
            let key = if response.carries.is_some() { "note-on-its-way" } else { "refusal-broken" };
            let last_resort = Answer::Say(note(ask.language, key), Audience::Asker);
            let answered = self.answer(&ask, &last_resort).await;
            (last_resort, answered)
        } else {
            (response.answer, outcome)
        };
        self.measure(&ask, answered);
        let Some(channel) = response.room else { return };
        let mut slot = self.lock(channel).await;
        let was_live =
            slot.room.live_table().is_some_and(|table| !table.has_begun() || table.members().count() > 1);
        slot = self
            .note(slot, |room, context| {
                room.answered(&ask, &answer, answered);
                response.carries.iter().for_each(|job| room.report(job, outcome, false, context));
            })
            .await;
        response.carries.iter().for_each(|job| slot.traffic.end(job.lane, outcome.is_ok()));
        let is_unseen = was_live && response.carries.is_some() && outcome.is_ok_and(|sent| sent.is_private);
        self.settle(slot);
        if is_unseen {
            let explanation = note(ask.language, "note-cannot-post");
            self.persist(&Request::FollowUp(ask.token.clone(), explanation, Audience::Asker)).await.ok();
        }
    }

    /// Delivers an outcome that came too late for the first answer.
    async fn follow_up(
        self: &Arc<Self>,
        ask: &Ask,
        holding: &Answer,
        held: Result<Sent, Failure>,
        response: Response,
    ) {
        let token = ask.token.clone();
        let request = match response.answer {
            _ if response.carries.is_some() || held == Err(Failure::TokenDead) => None,
            Answer::Say(screen, audience) => Some(Request::FollowUp(token, screen, audience)),
            Answer::Update(screen) => Some(Request::Edit(Target::Original(token), screen)),
            Answer::UpdateControls(_) | Answer::Acknowledge => None,
        };
        let followed = match &request {
            Some(request) => {
                self.persist(request).await.ok().filter(|_| matches!(request, Request::FollowUp(..)))
            }
            None => None,
        };
        let Some(channel) = response.room else { return };
        let slot = self.lock(channel).await;
        let mut slot = self.note(slot, |room, _| room.answered_late(ask, holding, held, followed)).await;
        response.carries.iter().for_each(|job| slot.traffic.end(job.lane, false));
        self.settle(slot);
    }

    async fn answer_with_or_without_file(&self, ask: &Ask, answer: &Answer) -> Result<Sent, Failure> {
        match (self.answer(ask, answer).await, answer) {
            (Err(Failure::Refused), Answer::Say(screen @ Screen { file: Some(_), .. }, audience)) => {
                self.answer(ask, &Answer::Say(Screen { file: None, ..screen.clone() }, *audience)).await
            }
            (outcome, _) => outcome,
        }
    }

    /// Sends the first answer, and tries again while Discord would still take it.
    async fn answer(&self, ask: &Ask, answer: &Answer) -> Result<Sent, Failure> {
        let request = Request::Answer(ask.id, ask.token.clone(), answer.clone());
        let mut delays = backoff::DELIVERY.delays();
        loop {
            let (failure, wait) = match self.courier.send(&request).await {
                Err(Failure::AlreadyAnswered) => break Ok(Sent::default()),
                Err(Failure::Unsure) => (Failure::Unsure, delays.next().unwrap_or(ANSWER_WINDOW)),
                Err(failure @ Failure::RateLimited(wait)) => (failure, wait),
                outcome => break outcome,
            };
            if self.now() + wait >= ask.arrived + ANSWER_WINDOW {
                break Err(failure);
            }
            sleep(wait).await;
        }
    }

    fn measure(&self, ask: &Ask, outcome: Result<Sent, Failure>) {
        let (kind, result) =
            (ask.source.map_or("command", |_| "click"), outcome.map_or("failed", |_| "answered"));
        metrics::counter!("parlor_interactions_total", "kind" => kind, "result" => result).increment(1);
        metrics::histogram!("parlor_answer_seconds").record(self.now().since(ask.arrived));
    }

    async fn persist(&self, request: &Request) -> Result<Sent, Failure> {
        for delay in backoff::DELIVERY.delays().take(FOLLOW_UP_ATTEMPTS) {
            match self.courier.send(request).await {
                Err(Failure::Unsure) => sleep(delay).await,
                Err(Failure::RateLimited(wait)) => sleep(wait).await,
                outcome => return outcome,
            }
        }
        Err(Failure::Undeliverable)
    }
}
