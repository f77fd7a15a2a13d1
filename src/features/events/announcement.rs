//! An event's messages: the one that is edited in place, and the notices that follow it.

use serde::{Deserialize, Serialize};

use super::runner::{Runner, Step};
use crate::delivery::transport::{Failure, Request, Sent, Target};
use crate::events::{Event, Phase};
use crate::features::requests::nonce;
use crate::ids::MessageId;
use crate::interaction::Secret;
use crate::rooms::Error;
use crate::screens::language::Language;
use crate::screens::{Screen, events};

/// What the channel has been shown of an event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Delivery {
    pub language: Language,
    /// Of the command whose answer may be the announcement, until that is known.
    token: Option<Secret>,
    pub message: Option<MessageId>,
    /// Stands for what the announcement shows.
    shown: Option<u64>,
    /// Counts announcements that were deleted in play, so that each copy has its own nonce.
    copies: u32,
    /// Nothing more can be posted.
    is_closed: bool,
}

impl Delivery {
    /// For an announcement that is about to be a command's answer.
    pub fn by_answer(language: Language, token: &Secret, event: &Event) -> Delivery {
        let delivery = Delivery { language, token: Some(token.clone()), ..Delivery::default() };
        Delivery { shown: Some(delivery.draw(event).1), ..delivery }
    }

    pub fn for_next_edition(&self) -> Delivery {
        Delivery { language: self.language, ..Delivery::default() }
    }

    pub fn note_answer(&mut self, sent: Sent) {
        if let Some(message) = sent.message.filter(|_| !sent.is_private) {
            self.token = None;
            self.message = Some(message);
        }
    }

    pub fn forget_what_is_shown(&mut self) {
        self.shown = None;
    }

    pub fn give_up(&mut self) {
        self.is_closed = true;
    }

    pub fn is_up_to_date(&self, event: &Event) -> bool {
        self.message.is_some() && self.shown == Some(self.draw(event).1)
    }

    pub fn draw(&self, event: &Event) -> (Screen, u64) {
        let screen = events::draw(self.language, event, 0);
        // Parlor hears of no deleted message, so an edit must find that out before anyone is pinged.
        let is_reminded = matches!(event.phase, Phase::SignUp { is_reminded: true, .. });
        let mark = nonce((screen.text(), screen.controls().count(), is_reminded));
        (screen, mark)
    }
}

pub(super) async fn advance(runner: &mut Runner<'_>) -> Result<Step, Error> {
    let event = &runner.stored.event;
    let delivery = &runner.stored.delivery;
    match (delivery.message, delivery.token.clone()) {
        _ if delivery.is_closed => Ok(Step::NoneDue),
        (None, Some(token)) => find(runner, token).await,
        (None, None)
            if matches!(event.phase, Phase::SignUp { .. } | Phase::Starting { .. } | Phase::Matches) =>
        {
            post(runner).await
        }
        (Some(message), _) if !delivery.is_up_to_date(event) => edit(runner, message).await,
        _ => notify(runner).await,
    }
}

async fn find(runner: &mut Runner<'_>, token: Secret) -> Result<Step, Error> {
    match runner.send(Request::Find(Target::Original(token))).await {
        Err(failure) if !failure.is_final() => Ok(Step::after(failure)),
        found => {
            runner
                .record(|stored| {
                    stored.delivery.token = None;
                    stored.delivery.note_answer(found.unwrap_or_default());
                })
                .await
        }
    }
}

async fn post(runner: &mut Runner<'_>) -> Result<Step, Error> {
    let event = &runner.stored.event;
    let delivery = &runner.stored.delivery;
    let screen = delivery.draw(event).0;
    let nonce = nonce((event.id, event.edition, delivery.copies));
    match runner.send(Request::Post { channel: event.channel, screen, nonce }).await {
        // A repeated nonce gives an earlier copy, so what it shows is not known.
        Ok(Sent { message: Some(message), .. }) => {
            runner
                .record(|it| {
                    it.delivery.message = Some(message);
                    it.delivery.forget_what_is_shown();
                })
                .await
        }
        outcome => failed(runner, outcome.err().unwrap_or(Failure::Unsure)).await,
    }
}

async fn edit(runner: &mut Runner<'_>, message: MessageId) -> Result<Step, Error> {
    let (screen, mark) = runner.stored.delivery.draw(&runner.stored.event);
    match runner.send(Request::Edit(Target::InChannel(runner.stored.event.channel, message), screen)).await {
        // One edit that Discord will not take is no reason to end a tournament.
        Ok(_) | Err(Failure::Refused) => runner.record(|it| it.delivery.shown = Some(mark)).await,
        Err(Failure::MessageGone) => {
            let copies = runner.stored.delivery.copies + 1;
            runner
                .record(|it| {
                    it.event.note_announcement_deleted();
                    it.delivery.message = None;
                    it.delivery.copies = copies;
                })
                .await
        }
        Err(failure) => {
            // It may have gone through, and the event may yet change back.
            runner.record(|it| it.delivery.forget_what_is_shown()).await?;
            failed(runner, failure).await
        }
    }
}

async fn notify(runner: &mut Runner<'_>) -> Result<Step, Error> {
    let event = &runner.stored.event;
    let delivery = &runner.stored.delivery;
    let Some(&(serial, notice)) = event.notices.first() else { return Ok(Step::NoneDue) };
    let screen = events::notices::draw(delivery.language, event, notice, delivery.message);
    match runner
        .send(Request::Post { channel: event.channel, screen, nonce: nonce((event.id, "notice", serial)) })
        .await
    {
        Err(failure) if failure != Failure::Refused => failed(runner, failure).await,
        _ => runner.record(|it| it.event.notices.retain(|(other, _)| *other != serial)).await,
    }
}

async fn failed(runner: &mut Runner<'_>, failure: Failure) -> Result<Step, Error> {
    if !failure.is_final() {
        return Ok(Step::after(failure));
    }
    tracing::info!(channel = %runner.stored.event.channel, "an event's channel is gone or closed to Parlor, so it has ended");
    runner
        .record(|it| {
            it.event.abandon();
            it.delivery.give_up();
        })
        .await
}
