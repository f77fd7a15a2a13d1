//! The rooms' requests as Discord's routes, and Discord's replies as what the rooms need to know.

use std::sync::Arc;

use async_trait::async_trait;
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::MessageFlags;

use super::message::{self, Message};
use super::sender::{Call, SendError, Sender};
use crate::delivery::transport::{Answer, Failure, Request, Sent, Target, Transport};
use crate::ids::{ChannelId, MemberId, MessageId, ServerId};
use crate::name::Name;

const NEW_MESSAGE: u8 = 4;
const ACKNOWLEDGE: u8 = 6;
const UPDATE_MESSAGE: u8 = 7;

pub struct Outbound {
    pub sender: Arc<Sender>,
    pub application: u64,
}

#[derive(Serialize)]
struct Callback<Data> {
    r#type: u8,
    data: Data,
}

/// The little that is read of a message, a channel, or a callback's reply that wraps a message.
#[derive(Default, Deserialize)]
struct Created {
    id: Option<String>,
    flags: Option<u64>,
    resource: Option<Box<Created>>,
    message: Option<Box<Created>>,
}

/// The names in a member, or in a user.
#[derive(Deserialize)]
struct Profile {
    nick: Option<String>,
    user: Option<Box<Profile>>,
    global_name: Option<String>,
    username: Option<String>,
}

impl Profile {
    fn name(self) -> Option<Name> {
        match self.nick.or(self.global_name).or(self.username) {
            Some(name) => Some(Name::new(&name)),
            None => self.user?.name(),
        }
    }
}

impl Outbound {
    fn call<'a>(&self, request: &'a Request) -> Call<'a> {
        match request {
            Request::Answer(id, token, answer) => {
                let route = format!("/interactions/{id}/{}/callback", token.expose());
                let call = Call::by_token(Method::POST, route);
                match answer {
                    Answer::Say(screen, audience) => call
                        .then("?with_response=true")
                        .json(&Callback { r#type: NEW_MESSAGE, data: Message::new(screen).to(*audience) })
                        .file(screen.file.as_ref()),
                    Answer::Update(screen) => call.json(&Callback { r#type: UPDATE_MESSAGE, data: Message::new(screen) }),
                    Answer::UpdateControls(rows) => {
                        call.json(&json!({ "type": UPDATE_MESSAGE, "data": { "components": message::components(rows) } }))
                    }
                    Answer::Acknowledge => call.json(&json!({ "type": ACKNOWLEDGE })),
                }
            }
            Request::FollowUp(token, screen, audience) => {
                let call = Call::by_token(
                    Method::POST,
                    format!("/webhooks/{}/{}", self.application, token.expose()),
                );
                call.json(&Message::new(screen).to(*audience)).file(screen.file.as_ref())
            }
            Request::Post { channel, screen, nonce } => {
                Call::as_bot(Method::POST, format!("/channels/{channel}/messages"))
                    .json(&Message::new(screen).once(*nonce))
            }
            Request::Edit(target, screen) => {
                self.on_message(Method::PATCH, target).json(&Message::new(screen))
            }
            Request::Delete(target) => self.on_message(Method::DELETE, target),
            Request::OpenDm(member) => Call::as_bot(Method::POST, "/users/@me/channels")
                .json(&json!({ "recipient_id": member.to_string() })),
        }
    }

    fn on_message(&self, method: Method, target: &Target) -> Call<'static> {
        let webhook = |token: &str| format!("/webhooks/{}/{token}/messages", self.application);
        match target {
            Target::Original(token) => Call::by_token(method, webhook(token.expose())).then("/@original"),
            Target::FollowUp(token, message) => {
                Call::by_token(method, webhook(token.expose())).then(&format!("/{message}"))
            }
            Target::InChannel(channel, message) => {
                Call::as_bot(method, format!("/channels/{channel}/messages")).then(&format!("/{message}"))
            }
        }
    }
}

#[async_trait]
impl Transport for Outbound {
    async fn send(&self, request: &Request) -> Result<Sent, Failure> {
        let body = self.sender.send(self.call(request)).await.map_err(failure)?;
        if matches!(request, Request::Edit(..) | Request::Delete(_)) {
            return Ok(Sent::default());
        }
        // It took effect even if the reply cannot be read.
        let mut reply: Created = serde_json::from_slice(&body).unwrap_or_default();
        let created =
            reply.resource.take().and_then(|resource| resource.message).map_or(reply, |message| *message);
        let id = created.id.and_then(|id| id.parse().ok());
        Ok(match request {
            Request::OpenDm(_) => Sent { dm_channel: id.map(ChannelId), ..Sent::default() },
            _ => {
                let is_private = MessageFlags::from_bits_truncate(created.flags.unwrap_or(0))
                    .contains(MessageFlags::EPHEMERAL);
                Sent { message: id.map(MessageId), is_private, dm_channel: None }
            }
        })
    }

    async fn name_of(&self, member: MemberId, server: Option<ServerId>) -> Result<Name, Failure> {
        let get = async |route: String| {
            let call = Call::as_bot(Method::GET, route).then(&format!("/{member}"));
            let body = self.sender.send(call).await.map_err(failure)?;
            serde_json::from_slice::<Profile>(&body).ok().and_then(Profile::name).ok_or(Failure::Refused)
        };
        match server {
            Some(server) => match get(format!("/guilds/{server}/members")).await {
                Err(Failure::Refused | Failure::ChannelGone) => get("/users".to_owned()).await,
                outcome => outcome,
            },
            None => get("/users".to_owned()).await,
        }
    }
}

/// The numbers are Discord's JSON error codes.
fn failure(error: SendError) -> Failure {
    match error {
        SendError::Unreachable(_) => Failure::Unsure,
        SendError::RateLimited(wait) => Failure::RateLimited(wait),
        SendError::Refused { status, code } => match code {
            10003 | 10004 => Failure::ChannelGone,
            10008 => Failure::MessageGone,
            10015 | 10062 | 50027 => Failure::TokenDead,
            40060 => Failure::AlreadyAnswered,
            40094 => Failure::FollowUpsSpent,
            // Limits and overload that come without a time to wait.
            20028 | 20029 | 40062 | 130000 => Failure::Unsure,
            _ => {
                if matches!(code, 50006 | 50035 | 50109) {
                    tracing::error!(
                        status,
                        code,
                        "Discord found a message malformed, which is a bug in Parlor"
                    );
                }
                Failure::Refused
            }
        },
    }
}
