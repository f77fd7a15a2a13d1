//! Sees to it that every command and click is answered, whatever else goes wrong.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::admission::{Admission, Priority, Turn};
use super::command_limit::CommandLimit;
use super::router;
use crate::basics::fault;
use crate::delivery::retry::Patience;
use crate::delivery::transport::{Answer, Audience, Failure, Request, Sent, Target};
use crate::features::Services;
use crate::interaction::{Interaction, InteractionKind};
use crate::refusal::Refusal;
use crate::rooms::{AnswerReport, Error, Response};
use crate::runner::requests;
use crate::screens::refusal::{self, note};

/// With no outcome by now, the interaction is acknowledged and the outcome follows.
const ACKNOWLEDGE_AFTER: Duration = Duration::from_millis(1500);
/// Discord's limit for a first answer.
const ANSWER_WINDOW: Duration = Duration::from_secs(3);
/// An answer that sets out later than this may not arrive in time.
const LAST_APOLOGY: Duration = Duration::from_millis(2500);
/// For what follows the first answer.
const FOLLOW_UP_WINDOW: Duration = Duration::from_secs(20);

/// Answers one interaction.
pub struct Responder {
    pub services: Arc<Services>,
    pub interaction: Interaction,
}

impl Responder {
    /// The answers are boxed, so that an interaction is small while it waits.
    pub async fn respond_if_admitted(self, admission: Arc<Admission>, command_limit: Arc<CommandLimit>) {
        let priority = router::priority(&self.interaction);
        let deps = &self.services.deps;
        if priority == Priority::Move && !admission.has_a_free_turn() {
            deps.contact.note_queued_move(deps.system.now());
        }
        if let Some((_place, turn)) = admission.admit(priority, self.age()).await {
            let Interaction { member, place, .. } = self.interaction;
            let is_too_fast = router::is_limited(&self.interaction)
                && !command_limit.admit(member, place.channel, deps.system.now());
            return Box::pin(self.respond(Some(turn), is_too_fast.then_some(Refusal::TooFast))).await;
        }
        if priority == Priority::Move {
            deps.contact.note_missed_move(deps.system.now());
        }
        // Discord takes no message as an answer to typing.
        let can_be_told =
            self.age() < LAST_APOLOGY && !matches!(self.interaction.kind, InteractionKind::Typing(_));
        if can_be_told && let Some(_place) = admission.place_for_an_apology() {
            Box::pin(self.respond(None, Some(Refusal::Overloaded))).await;
        }
    }

    /// With a `refusal`, it does not look at what was asked for.
    async fn respond(self, turn: Option<Turn>, refusal: Option<Refusal>) {
        let (to_decide, to_answer) = turn.map(|turn| (turn.to_decide, turn.to_answer)).unzip();
        // Pinned, so that running out of patience does not cancel a commit. Boxed, so that it is gone while Discord is awaited.
        let mut decision = Box::pin(self.decide(refusal));
        let decided = timeout(ACKNOWLEDGE_AFTER.saturating_sub(self.age()), &mut decision).await;
        drop(to_decide);
        let (response, report) = match decided {
            Ok(response) => {
                drop(decision);
                let answer = pin!(self.answer_at_once(response.answer.clone(), response.has_another_way()));
                let report = self.holding(to_answer, answer).await;
                (response, report)
            }
            Err(_) => {
                let acknowledgement = pin!(self.acknowledge("note-working"));
                let (mut report, response) = tokio::join!(self.holding(to_answer, acknowledgement), decision);
                if !response.has_another_way() && report.result != Err(Failure::TokenDead) {
                    report.follow_up = self.answer_late(response.answer.clone()).await;
                }
                (response, report)
            }
        };
        let is_answered = report.result.is_ok();
        if let (Some(listener), Some(Ok(sent))) = (response.listener, report.own_result) {
            listener.send(sent).ok();
        }
        if let Some(channel) = response.room
            && self.services.rooms.report(&self.interaction, channel, response.job, report).await
        {
            self.answer_late(Answer::private(note(self.interaction.language, "note-cannot-post"))).await;
        }
        // The Rematch button is removed last, so that the new game does not wait for that request.
        if let (Answer::RemoveButton(button), true) = (response.answer, is_answered) {
            let clicked = Target::Original(self.interaction.token.clone());
            self.send_later(&Request::RemoveButton(clicked, button)).await.ok();
        }
    }

    /// Gives up the turn once Discord would take no answer, so that requests which hang keep nobody else waiting.
    async fn holding(
        &self,
        turn: Option<OwnedSemaphorePermit>,
        mut answer: impl Future<Output = AnswerReport> + Unpin,
    ) -> AnswerReport {
        let in_time = timeout(ANSWER_WINDOW.saturating_sub(self.age()), &mut answer).await;
        drop(turn);
        match in_time {
            Ok(report) => report,
            Err(_) => answer.await,
        }
    }

    /// Never fails: whatever goes wrong becomes a private sentence.
    async fn decide(&self, refusal: Option<Refusal>) -> Response {
        let handled = match refusal {
            Some(refusal) => Ok(Err(refusal.into())),
            None => fault::catch_async(router::route(&self.services, &self.interaction)).await,
        };
        let (refusal, room) = match handled.unwrap_or_else(|fault| Err(fault.into())) {
            Ok(response) => return response,
            Err(Error::Refused(refusal)) => (refusal, None),
            Err(Error::RefusedInRoom(channel, refusal)) => (refusal, Some(channel)),
            Err(Error::Store(error)) => {
                tracing::debug!("a request was refused: {error}");
                (Refusal::StoreDown, None)
            }
        };
        refusal.log_if_broken("a request");
        metrics::counter!("parlor_refusals_total").increment(1);
        let answer = Answer::private(refusal::draw(self.interaction.language, &refusal));
        Response { room, ..answer.into() }
    }

    async fn answer_at_once(&self, answer: Answer, has_another_way: bool) -> AnswerReport {
        let mut result = self.send_answer(&answer).await;
        if let (Err(Failure::Refused), Answer::Say(screen, audience)) = (result, &answer)
            && screen.files().next().is_some()
        {
            result = self.send_answer(&Answer::Say(screen.clone().without_files(), *audience)).await;
        }
        if !matches!(result, Err(Failure::Refused | Failure::MessageGone)) {
            self.measure(result);
            return AnswerReport { answer, result, own_result: Some(result), follow_up: None };
        }
        // Anything is better than "This interaction failed".
        let mut report =
            self.acknowledge(if has_another_way { "note-on-its-way" } else { "note-working" }).await;
        report.own_result = Some(result);
        if !has_another_way {
            report.follow_up = self.answer_late(answer).await;
        }
        report
    }

    async fn acknowledge(&self, note_key: &str) -> AnswerReport {
        let answer = Answer::acknowledging(&self.interaction, note_key);
        let result = self.send_answer(&answer).await;
        self.measure(result);
        AnswerReport { answer, result, own_result: None, follow_up: None }
    }

    /// Delivers what came too late to be the first answer. Returns the new message, if it made one.
    async fn answer_late(&self, answer: Answer) -> Option<Sent> {
        let token = self.interaction.token.clone();
        let (screen, audience) = match answer {
            Answer::Say(screen, audience) => (screen, audience),
            Answer::Update(screen) => {
                let edit = Request::Edit(Target::Original(token.clone()), screen.clone());
                if self.send_later(&edit).await != Err(Failure::Refused) {
                    return None;
                }
                (
                    screen,
                    if self.interaction.is_on_private_message() {
                        Audience::Asker
                    } else {
                        Audience::Everyone
                    },
                )
            }
            Answer::Form(_) => (note(self.interaction.language, "note-form-too-late"), Audience::Asker),
            Answer::RemoveButton(_) | Answer::Acknowledge | Answer::Suggest(_) => return None,
        };
        let mut sent = self.send_later(&Request::FollowUp(token.clone(), screen.clone(), audience)).await;
        if sent == Err(Failure::Refused) && screen.files().next().is_some() {
            sent = self.send_later(&Request::FollowUp(token.clone(), screen.without_files(), audience)).await;
        }
        if sent == Err(Failure::Refused) {
            let apology = note(self.interaction.language, "refusal-broken");
            self.send_later(&Request::FollowUp(token, apology, Audience::Asker)).await.ok();
        }
        sent.ok()
    }

    /// For a request that follows the first answer.
    async fn send_later(&self, request: &Request) -> Result<Sent, Failure> {
        requests::send(&self.services.deps, request, Patience::Within(FOLLOW_UP_WINDOW)).await
    }

    /// Tries again for as long as Discord would still take it.
    async fn send_answer(&self, answer: &Answer) -> Result<Sent, Failure> {
        let request = Request::answer(&self.interaction, answer.clone(), self.age());
        let patience = Patience::Within(ANSWER_WINDOW.saturating_sub(self.age()));
        match requests::send(&self.services.deps, &request, patience).await {
            Err(Failure::AlreadyAnswered) => Ok(Sent::default()),
            result => result,
        }
    }

    fn age(&self) -> Duration {
        self.services.deps.system.now().since(self.interaction.arrived)
    }

    fn measure(&self, result: Result<Sent, Failure>) {
        let kind = self.interaction.clicked().map_or("command", |_| "click");
        let result = result.map_or("failed", |_| "answered");
        metrics::counter!("parlor_interactions_total", "kind" => kind, "result" => result).increment(1);
        metrics::histogram!("parlor_answer_seconds").record(self.age());
    }
}
