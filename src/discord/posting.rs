//! Gets one screen to one destination in a form that Discord takes: as a layout if it can, else as plain
//! text, and with neutral names if its words are refused.

use reqwest::Method;
use serde_json::{Value, json};

use super::message::{COMPONENTS_V2, Message};
use super::outbound::Outbound;
use super::sender::{Call, SendError};
use crate::delivery::transport::{Audience, Target};
use crate::ids::{ChannelId, InteractionId};
use crate::interaction::Secret;
use crate::screens::Screen;

const NEW_MESSAGE: u8 = 4;
const UPDATE_MESSAGE: u8 = 7;
const INVALID_BODY: u32 = 50035;
/// AutoMod's two, and the filter for harmful links.
const WORDS_REFUSED: [u32; 3] = [200_000, 200_001, 240_000];

#[derive(Clone, Copy)]
pub enum Destination<'a> {
    Answer(InteractionId, &'a Secret, Audience),
    /// The message that an interaction clicked, as its first answer.
    Clicked {
        id: InteractionId,
        token: &'a Secret,
        is_layout: bool,
    },
    FollowUp(&'a Secret, Audience),
    Channel {
        channel: ChannelId,
        nonce: u64,
    },
    Edit(&'a Target),
}

pub struct Posting<'a> {
    pub outbound: &'a Outbound,
    pub destination: Destination<'a>,
}

impl Posting<'_> {
    /// Returns Discord's reply to the last message sent.
    pub async fn send(&self, screen: &Screen) -> Result<Vec<u8>, SendError> {
        match (self.in_either_form(screen).await, &screen.neutral) {
            (Err(SendError::Refused { code, reason, .. }), Some(neutral))
                if WORDS_REFUSED.contains(&code) =>
            {
                tracing::warn!(
                    code,
                    ?reason,
                    "Discord refused a message's words, so it goes with neutral names"
                );
                self.in_either_form(neutral).await
            }
            (result, _) => result,
        }
    }

    async fn in_either_form(&self, screen: &Screen) -> Result<Vec<u8>, SendError> {
        let commands = &self.outbound.commands;
        let refusal = match self.send_one(Message::layout(screen, commands), 0).await {
            Err(refusal @ SendError::Refused { code: INVALID_BODY, .. }) => refusal,
            result => return result,
        };
        tracing::warn!("Discord refused a layout, so Parlor falls back to plain text: {refusal}");
        let messages = Message::plain(screen, commands);
        if !self.takes_plain(messages.len()).await? {
            return Err(refusal);
        }
        let mut reply = Vec::new();
        for (part, message) in (0..).zip(messages) {
            reply = self.send_one(message, part).await?;
        }
        Ok(reply)
    }

    /// A layout can never become plain again, and an answer or an edit is one message. The caller then
    /// posts anew.
    async fn takes_plain(&self, messages: usize) -> Result<bool, SendError> {
        Ok(match self.destination {
            Destination::FollowUp(..) | Destination::Channel { .. } => true,
            _ if messages > 1 => false,
            Destination::Answer(..) => true,
            Destination::Clicked { is_layout, .. } => !is_layout,
            Destination::Edit(target) => {
                let message: Value = self.outbound.fetch(target).await?;
                message["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2 == 0
            }
        })
    }

    async fn send_one(&self, message: Message<'_>, part: u64) -> Result<Vec<u8>, SendError> {
        let outbound = self.outbound;
        let files = message.files.clone();
        let callback = |kind: u8, message: Message<'_>| json!({ "type": kind, "data": message.body() });
        let call = match self.destination {
            Destination::Answer(id, token, audience) => Outbound::callback(id, token)
                .then("?with_response=true")
                .json(&callback(NEW_MESSAGE, message.to(audience))),
            Destination::Clicked { id, token, .. } => {
                Outbound::callback(id, token).json(&callback(UPDATE_MESSAGE, message.replacing()))
            }
            Destination::FollowUp(token, audience) => {
                Call::by_token(Method::POST, outbound.webhook(token)).json(&message.to(audience).body())
            }
            Destination::Channel { channel, nonce } => {
                Call::as_bot(Method::POST, format!("/channels/{channel}/messages"))
                    .json(&message.once(nonce.wrapping_add(part)).body())
            }
            Destination::Edit(target) => {
                outbound.on_message(Method::PATCH, target).json(&message.replacing().body())
            }
        };
        outbound.sender.send(call.files(files)).await
    }
}
