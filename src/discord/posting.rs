//! Gets one screen to one destination in a form that Discord takes: as a layout, or as plain text if it
//! notifies someone or its layout is refused, and with neutral names if its words are refused.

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

/// The body of a first answer. serenity's type for it cannot hold Components V2.
#[derive(Serialize)]
struct Callback {
    r#type: u8,
    data: Message,
}

/// One attempt to show a screen, which takes several calls if Discord refuses its first form.
pub struct Posting<'a> {
    pub outbound: &'a Outbound,
    pub destination: Destination<'a>,
    /// How long ago the interaction arrived, if this is its first answer.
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
        let preferred = match self.destination {
            _ if !self.is_pushed(screen) => vec![Message::layout(screen, commands)],
            Destination::Answer(..) if !screen.fits_as_plain_text() => {
                vec![Message::layout(screen, commands)]
            }
            _ => Message::pushed(screen, commands),
        };
        let refusal = match self.send_all(&preferred).await {
            Err(refusal @ SendError::Refused { code: INVALID_BODY, .. }) => refusal,
            result => return result,
        };
        tracing::debug!("Discord refused a layout, so Parlor falls back to plain text");
        let messages = Message::plain(screen, commands);
        let Some(parts) = self.parts_to_send(&messages).await? else { return Err(refusal) };
        self.send_all(parts).await
    }

    /// Whether it will show on somebody's lock screen. An edit never does, and nor does a member's own answer.
    fn is_pushed(&self, screen: &Screen) -> bool {
        match self.destination {
            Destination::Clicked { .. } | Destination::Edit(_) => false,
            Destination::Answer(..) => !screen.pings.is_empty(),
            Destination::FollowUp(..) | Destination::Channel { .. } => {
                screen.is_direct || !screen.pings.is_empty()
            }
        }
    }

    async fn send_all(&self, parts: &[Message]) -> Result<Vec<u8>, SendError> {
        let Some((first, rest)) = parts.split_first() else { return Ok(Vec::new()) };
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
    async fn parts_to_send<'m>(&self, parts: &'m [Message]) -> Result<Option<&'m [Message]>, SendError> {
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

    async fn send_one(&self, message: Message, part: u64) -> Result<Vec<u8>, SendError> {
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
        outbound.sender.send(call.files(files.iter().collect()).aged(self.age)).await
    }
}
