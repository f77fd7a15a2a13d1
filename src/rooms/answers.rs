//! A member's visit to a room: the change that they ask for, and then how its answer fared.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::locked::LockedRoom;
use super::{Error, Room, Rooms};
use crate::basics::ids::ChannelId;
use crate::delivery::job::{Job, SendQueue};
use crate::delivery::outcome::JobOutcome;
use crate::delivery::transport::{Answer, Failure, Request, Sent};
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::table::Context;

/// How a change is to be answered.
pub enum Reply {
    Own(Answer),
    /// The change is for all to see, so the answer may as well deliver it.
    Public,
}

/// An interaction's first answer, and who is waiting to hear how it fared.
pub struct Response {
    pub answer: Answer,
    /// The room to tell how the answer fared, by [`Rooms::report`]. It can then use the interaction's token.
    pub room: Option<ChannelId>,
    /// The delivery job that this answer carries out. The job's queue stays busy until the room has the report.
    pub job: Option<Job>,
    /// Receives the message that the answer made. If the answer fails, the listener posts the message itself.
    pub listener: Option<oneshot::Sender<Sent>>,
}

impl Response {
    /// Whether its message will be delivered even if it cannot be the first answer.
    pub fn has_another_way(&self) -> bool {
        self.job.is_some() || self.listener.is_some()
    }
}

impl From<Answer> for Response {
    fn from(answer: Answer) -> Response {
        Response { answer, room: None, job: None, listener: None }
    }
}

/// What became of a [`Response`].
pub struct AnswerReport {
    /// The first answer that was really sent. It is a bare acknowledgement if the response was late or refused.
    pub answer: Answer,
    pub result: Result<Sent, Failure>,
    /// How the response's own answer fared, if that was tried.
    pub own_result: Option<Result<Sent, Failure>>,
    /// The follow-up that brought a late reply.
    pub follow_up: Option<Sent>,
}

impl Rooms {
    /// [`Rooms::with_room`], for a change that an interaction asks for.
    pub async fn interact(
        self: &Arc<Self>,
        interaction: &Interaction,
        channel: ChannelId,
        change: impl Fn(&mut Room, Context<'_>) -> Result<Reply, Refusal>,
    ) -> Result<Response, Error> {
        let mut locked = LockedRoom::latest(self, channel).await;
        let reply = locked.change(|room, context| {
            // Deadlines are applied first, so that a late move is late even if the room's alarm has yet to ring.
            if self.owns(room) {
                room.tick(context)?;
            }
            let reply = change(room, context)?;
            room.outcomes().note_interaction(interaction);
            Ok(reply)
        });
        let reply = reply.await.map_err(|error| match error {
            Error::Refused(refusal) => Error::RefusedInRoom(channel, refusal),
            other => other,
        });
        if !matches!(reply, Err(Error::Store(_))) {
            locked.setbacks.begin_answer(interaction.arrived);
        }
        if let Reply::Own(answer) = reply? {
            return Ok(Response { room: Some(channel), ..answer.into() });
        }
        let is_free = self.owns(&locked.room) && !locked.queues.is_sending(SendQueue::Channel);
        let job = if is_free {
            locked.room.owed().job_as_answer(interaction, self.pictures(), locked.timing())
        } else {
            None
        };
        if let Some(job) = &job {
            locked.queues.begin(job);
        }
        let answer = match job.as_ref().and_then(Job::request) {
            Some(Request::Answer { answer, .. }) => answer.clone(),
            _ => Answer::acknowledging(interaction, "note-on-its-way"),
        };
        Ok(Response { answer, room: Some(channel), job, listener: None })
    }

    /// Stops this room waiting for a report on an interaction that it refused, and that is answered elsewhere.
    pub async fn let_go(self: &Arc<Self>, interaction: &Interaction, channel: ChannelId) {
        LockedRoom::new(self, channel).await.setbacks.end_answer(interaction.arrived);
    }

    /// Returns true if Discord showed only one member what a game needed everyone to see.
    pub async fn report(
        self: &Arc<Self>,
        interaction: &Interaction,
        channel: ChannelId,
        job: Option<Job>,
        report: AnswerReport,
    ) -> bool {
        let mut locked = LockedRoom::new(self, channel).await;
        locked.setbacks.end_answer(interaction.arrived);
        if report.result.is_err() {
            locked.note_failure();
        }
        let needs_everyone = locked
            .room
            .live_table()
            .is_some_and(|table| !table.has_begun() || table.seats().members().count() > 1);
        let record = locked.record(|room, context| {
            if report.result == Err(Failure::ChannelGone) && interaction.place.channel == channel {
                room.outcomes().lose_channel(context)?;
            }
            room.outcomes().note_answer(interaction, &report.answer, report.result);
            if let Some(sent) = report.follow_up {
                room.outcomes().note_follow_up(interaction, sent);
            }
            match (&job, report.own_result) {
                (Some(job), Some(result)) => {
                    room.outcomes().note_outcome(job, JobOutcome { result, is_retry: false }, context)
                }
                _ => Ok(()),
            }
        });
        let mut locked = record.await;
        let Some(job) = &job else { return false };
        let Some(Ok(sent)) = report.own_result else {
            locked.queues.release(job);
            return false;
        };
        locked.queues.finish(job);
        needs_everyone && sent.is_private
    }
}
