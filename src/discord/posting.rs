//! Gets one screen to one destination in a form that Discord takes: as a layout if it can, else as plain
//! text, and with neutral names if its words are refused.

use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use serde_json::Value;
use serenity::all::Route;

use super::call::Call;
use super::message::{COMPONENTS_V2, Message};
use super::model;
use super::outbound::Outbound;
use super::send_error::SendError;
use crate::basics::ids::{ChannelId, InteractionId};
use crate::delivery::retry::Patience;
use crate::delivery::transport::{Audience, Target};
use crate::interaction::Secret;
use crate::screens::Screen;

const NEW_MESSAGE: u8 = 4;
const UPDATE_MESSAGE: u8 = 7;
const PART_PATIENCE: Patience = Patience::Within(Duration::from_secs(10));
const INVALID_BODY: u32 = 50035;
/// AutoMod's two, and the filter for harmful links.
pub const WORDS_REFUSED: [u32; 3] = [200_000, 200_001, 240_000];

/// Where a screen is to appear, as a new message or in place of an old one.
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

/// serenity's own cannot hold Components V2.
#[derive(Serialize)]
struct Callback<'a> {
    r#type: u8,
    data: Message<'a>,
}

/// One attempt to show a screen, which takes several calls if Discord refuses its first form.
pub struct Posting<'a> {
    pub outbound: &'a Outbound,
    pub destination: Destination<'a>,
    /// Of the interaction, for a first answer.
    pub age: Duration,
}

impl Posting<'_> {
    /// Returns Discord's reply to the last message sent.
    pub async fn send(&self, screen: &Screen) -> Result<Vec<u8>, SendError> {
        match (self.in_either_form(screen).await, &screen.neutral) {
            (Err(SendError::Refused { code, .. }), Some(neutral)) if WORDS_REFUSED.contains(&code) => {
                tracing::debug!("Discord refused a message's words, so it goes with neutral names");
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
        tracing::debug!("Discord refused a layout, so Parlor falls back to plain text");
        let messages = Message::plain(screen, commands);
        let Some([first, rest @ ..]) = self.parts_to_send(&messages).await? else { return Err(refusal) };
        let mut reply = self.send_one(first.clone(), 0).await?;
        for (part, message) in (1..).zip(rest) {
            // Tried again here, since the caller would begin again with the first part.
            reply = self
                .outbound
                .sender
                .keep_trying(PART_PATIENCE, || self.send_one(message.clone(), part))
                .await?;
        }
        Ok(reply)
    }

    /// `None` if the caller must post anew: a layout can never become plain again, and an answer or an
    /// edit is one message.
    async fn parts_to_send<'m, 'f>(
        &self,
        parts: &'m [Message<'f>],
    ) -> Result<Option<&'m [Message<'f>]>, SendError> {
        let is_whole = parts.len() == 1;
        Ok(match self.destination {
            Destination::FollowUp(..) | Destination::Channel { .. } => Some(parts),
            Destination::Answer(..) => is_whole.then_some(parts),
            Destination::Clicked { is_layout, .. } => (is_whole && !is_layout).then_some(parts),
            Destination::Edit(target) => {
                let shown: Value = self.outbound.fetch(target).await?;
                let is_plain = shown["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2 == 0;
                // A board changes at its foot, so one that was split needs only its last part edited.
                let last = &parts[parts.len().saturating_sub(1)..];
                let is_same_part = last.iter().any(|part| part.begins_like(&shown));
                (is_plain && (is_whole || is_same_part)).then_some(last)
            }
        })
    }

    async fn send_one(&self, message: Message<'_>, part: u64) -> Result<Vec<u8>, SendError> {
        let outbound = self.outbound;
        let files = message.files.clone();
        let call = match self.destination {
            Destination::Answer(id, token, audience) => Outbound::callback(id, token)
                .query("?with_response=true")
                .json(&Callback { r#type: NEW_MESSAGE, data: message.to(audience) }),
            Destination::Clicked { id, token, .. } => Outbound::callback(id, token)
                .json(&Callback { r#type: UPDATE_MESSAGE, data: message.replacing() }),
            Destination::FollowUp(token, audience) => outbound.follow_up(token).json(&message.to(audience)),
            Destination::Channel { channel, nonce } => {
                Call::new(Method::POST, Route::ChannelMessages { channel_id: model::id(channel.0) })
                    .json(&message.once(nonce.wrapping_add(part)))
            }
            Destination::Edit(target) => {
                outbound.on_message(Method::PATCH, target).json(&message.replacing())
            }
        };
        outbound.sender.send(call.files(files).aged(self.age)).await
    }
}
