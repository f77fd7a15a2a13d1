//! Sees to it that every command and click is answered, whatever else goes wrong.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use backon::BackoffBuilder;
use futures::FutureExt;
use tokio::time::{sleep, timeout};

use super::Rooms;
use super::routing::{Response, refuse};
use crate::backoff;
use crate::delivery::transport::{Answer, Audience, Failure, Request, Sent, Target};
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::screens::Screen;
use crate::screens::refusal::note;

/// With no outcome by now, the interaction is acknowledged and the outcome follows.
const PATIENCE: Duration = Duration::from_millis(1500);
/// Discord's limit for a first answer.
const ANSWER_WINDOW: Duration = Duration::from_secs(3);
const FOLLOW_UP_ATTEMPTS: usize = 4;

impl Rooms {
    /// Returns at once. Must be called within the runtime that is to do the work.
    pub fn submit(self: &Arc<Self>, ask: Interaction) {
        if self.interactions.is_first_sighting(ask.id) {
            self.spawn(Arc::clone(self).handle(ask));
        }
    }

    async fn handle(self: Arc<Self>, ask: Interaction) {
        let decide = async {
            let outcome = crate::fault::catch_async(self.decide(&ask)).await;
            outcome
                .unwrap_or_else(|fault| Err(Refusal::Broken(fault)))
                .unwrap_or_else(|refusal| refuse(&ask, &refusal).into())
        };
        // Pinned, so that running out of patience does not cancel a commit.
        let mut decide = pin!(decide);
        let patience = PATIENCE.saturating_sub(self.now().since(ask.arrived));
        let Ok(response) = timeout(patience, &mut decide).await else {
            let holding = Answer::acknowledging(&ask, "note-working");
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
        let was_live = slot
            .room
            .live_table()
            .is_some_and(|table| !table.has_begun() || table.seats().members().count() > 1);
        slot = self
            .note(slot, |room, context| {
                room.note_answer(&ask, &answer, answered);
                response.carries.iter().for_each(|job| {
                    drop(room.note_outcome(
                        job,
                        crate::delivery::outcome::Outcome { result: outcome, is_retry: false },
                        context,
                    ))
                });
            })
            .await;
        response.carries.iter().for_each(|job| {
            if outcome.is_ok() { slot.traffic.finish(job) } else { slot.traffic.release(job) }
        });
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
        ask: &Interaction,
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
        let mut slot = self
            .note(slot, |room, _| {
                room.note_answer(ask, holding, held);
                if let Some(sent) = followed {
                    room.note_follow_up(ask, sent);
                }
            })
            .await;
        response.carries.iter().for_each(|job| slot.traffic.release(job));
        self.settle(slot);
    }

    async fn answer_with_or_without_file(&self, ask: &Interaction, answer: &Answer) -> Result<Sent, Failure> {
        match (self.answer(ask, answer).await, answer) {
            (Err(Failure::Refused), Answer::Say(screen @ Screen { file: Some(_), .. }, audience)) => {
                self.answer(ask, &Answer::Say(Screen { file: None, ..screen.clone() }, *audience)).await
            }
            (outcome, _) => outcome,
        }
    }

    /// Sends the first answer, and tries again while Discord would still take it.
    async fn answer(&self, ask: &Interaction, answer: &Answer) -> Result<Sent, Failure> {
        let request = Request::Answer(ask.id, ask.token.clone(), answer.clone());
        let mut delays = backoff::DELIVERY.seeded(0).build();
        loop {
            let (failure, wait) = match self.transport.send(&request).await {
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

    fn measure(&self, ask: &Interaction, outcome: Result<Sent, Failure>) {
        let (kind, result) =
            (ask.source.map_or("command", |_| "click"), outcome.map_or("failed", |_| "answered"));
        metrics::counter!("parlor_interactions_total", "kind" => kind, "result" => result).increment(1);
        metrics::histogram!("parlor_answer_seconds").record(self.now().since(ask.arrived));
    }

    async fn persist(&self, request: &Request) -> Result<Sent, Failure> {
        for delay in backoff::DELIVERY.seeded(0).build().take(FOLLOW_UP_ATTEMPTS) {
            match self.transport.send(request).await {
                Err(Failure::Unsure) => sleep(delay).await,
                Err(Failure::RateLimited(wait)) => sleep(wait).await,
                outcome => return outcome,
            }
        }
        Err(Failure::Undeliverable)
    }
}
