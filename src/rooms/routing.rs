//! Takes each command and click to its room or to the desk, and decides its first answer.

use std::sync::Arc;

use super::Rooms;
use super::receive::{Intent, Reply, receive};
use crate::delivery::job::{Job, SendQueue};
use crate::delivery::transport::{Answer, Audience, Request};
use crate::ids::ChannelId;
use crate::interaction::{Interaction, Wish};
use crate::refusal::Refusal;
use crate::screens::button::{Action, Button, GameButton};
use crate::screens::language::Language;
use crate::screens::pages;
use crate::screens::refusal::{self};
use crate::store::ServerSettings;
use crate::store::StoreError;
use crate::table::proposal::Proposal;

pub struct Response {
    pub answer: Answer,
    /// The room that is to learn how the answer fared.
    pub room: Option<ChannelId>,
    /// The channel's job that the answer does. Its lane is held meanwhile.
    pub carries: Option<Job>,
    /// Whether a room did as it was asked.
    is_accepted: bool,
}

impl From<Answer> for Response {
    fn from(answer: Answer) -> Response {
        Response { answer, room: None, carries: None, is_accepted: false }
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Refusal {
        tracing::warn!("a request was refused: {error}");
        Refusal::StoreDown
    }
}

pub fn refuse(ask: &Interaction, refusal: &Refusal) -> Answer {
    metrics::counter!("parlor_refusals_total").increment(1);
    Answer::Say(refusal::draw(ask.language, refusal), Audience::Asker)
}

/// Outside servers there is only the member's own language to go by.
pub fn public_language(ask: &Interaction, settings: ServerSettings) -> Language {
    settings.language.or(ask.server_language).unwrap_or(ask.language)
}

impl Rooms {
    pub(super) async fn decide(self: &Arc<Self>, ask: &Interaction) -> Result<Response, Refusal> {
        let here = ask.place.channel;
        match &ask.wish {
            Wish::Start { game, options, opponent } => {
                self.open(ask, Proposal::from_command(ask.member, *game, options.clone(), *opponent)?, None)
                    .await
            }
            Wish::Show => self.enter(ask, here, &Intent::Show, None).await,
            Wish::Quit => self.enter(ask, here, &Intent::Quit, None).await,
            Wish::End => self.enter(ask, here, &Intent::End, None).await,
            Wish::Press(Button::Game(button)) => match button.action {
                Action::Rematch => self.rematch(ask, button).await,
                Action::Verify => self.verify(ask, button.game).await.map(Response::from),
                _ => self.enter(ask, button.room, &Intent::Press(button), None).await,
            },
            _ => self.serve_at_desk(ask).await.map(Response::from),
        }
    }

    async fn rematch(self: &Arc<Self>, ask: &Interaction, button: &GameButton) -> Result<Response, Refusal> {
        let game = self.store.archived(button.game).await?.ok_or(Refusal::RecordGone)?;
        let proposal = Proposal::rematch(ask.member, &game.record, &game.seats)?;
        let language = public_language(ask, self.server_settings(ask).await?);
        self.open(ask, proposal, Some(Answer::UpdateControls(pages::after_rematch(language, button)))).await
    }

    async fn open(
        self: &Arc<Self>,
        ask: &Interaction,
        mut proposal: Proposal,
        answer: Option<Answer>,
    ) -> Result<Response, Refusal> {
        let settings = self.server_settings(ask).await?;
        let pinged = proposal.ping().and_then(|(opponent, pings)| {
            *pings = self.pings.take(ask.member, opponent, ask.arrived);
            pings.then_some(opponent)
        });
        let opening = super::NewGame {
            id: crate::ids::GameId(ask.id.0),
            place: ask.place,
            proposal,
            seed: self.new_seed(),
            turn: settings.turn.unwrap_or(self.rules.turn),
            language: public_language(ask, settings),
            has_capacity: self.live_games() < self.rules.most_games,
        };
        let response = self.enter(ask, ask.place.channel, &Intent::Open(opening), answer).await;
        if let Some(opponent) = pinged.filter(|_| !response.as_ref().is_ok_and(|it| it.is_accepted)) {
            self.pings.give_back(ask.member, opponent);
        }
        response
    }

    /// `own_answer` is given in place of one that would carry the change.
    async fn enter(
        self: &Arc<Self>,
        ask: &Interaction,
        channel: ChannelId,
        intent: &Intent<'_>,
        own_answer: Option<Answer>,
    ) -> Result<Response, Refusal> {
        let mut slot = self.lock(channel).await;
        slot.is_fresh &= !self.link.shards.are_shared();
        let reply = self
            .change(&mut slot, |room, context| {
                if self.link.owns(room.place()) {
                    room.tick(context)?;
                }
                receive(room, ask, intent, self.pictures(), context)
            })
            .await;
        let is_accepted = matches!(reply, Ok(Ok(_)));
        let may_carry = self.link.owns(slot.room.place()) && !slot.traffic.is_sending(SendQueue::Channel);
        let carries = (may_carry && own_answer.is_none() && matches!(reply, Ok(Ok(Reply::Public))))
            .then(|| slot.room.job_as_answer(ask, self.pictures(), self.context(&slot).timing))
            .flatten();
        carries.iter().for_each(|job| slot.traffic.begin(job));
        self.settle(slot);
        let answer = match (reply?, carries.as_ref().and_then(|job| job.request())) {
            (_, Some(Request::Answer(_, _, answer))) => answer.clone(),
            (Ok(Reply::Own(answer)), _) => answer,
            (Ok(Reply::Public), _) => {
                own_answer.unwrap_or_else(|| Answer::acknowledging(ask, "note-on-its-way"))
            }
            (Err(refusal), _) => refuse(ask, &refusal),
        };
        Ok(Response { answer, room: Some(channel), carries, is_accepted })
    }
}
