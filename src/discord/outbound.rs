//! The rooms' requests as Discord's routes, and Discord's replies as what the rooms need to know.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{GuildChannel, Member, PartialGuild};

use super::call::Call;
use super::command_ids::CommandIds;
use super::components;
use super::message::EPHEMERAL;
use super::posting::{Destination, Posting};
use super::send_error::SendError;
use super::sender::Sender;
use super::threads;
use crate::delivery::transport::{
    Answer, Failure, Request, SeenChannel, Sent, Suggestion, Target, Transport,
};
use crate::ids::{ChannelId, InteractionId, MemberId, MessageId, ServerId};
use crate::interaction::Secret;
use crate::name::Name;
use crate::screens::Screen;
use crate::screens::button::Button;

const ACKNOWLEDGE: u8 = 6;
const SUGGEST: u8 = 8;
const MOST_SUGGESTIONS: usize = 25;

/// The transport that reaches the real Discord, by way of the sender.
pub struct Outbound {
    pub(super) sender: Arc<Sender>,
    application: u64,
    pub(super) commands: CommandIds,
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
    pub fn new(sender: Arc<Sender>, application: u64) -> Outbound {
        Outbound { sender, application, commands: CommandIds::default() }
    }

    async fn perform(&self, request: &Request) -> Result<Vec<u8>, SendError> {
        let age = if let Request::Answer { age, .. } = request { *age } else { Duration::ZERO };
        let post = async |destination, screen: &Screen| {
            Posting { outbound: self, destination, age }.send(screen).await
        };
        match request {
            &Request::Answer { id, ref token, clicked, ref answer, .. } => match answer {
                Answer::Say(screen, audience) => {
                    post(Destination::Answer(id, token, *audience), screen).await
                }
                Answer::Update(screen) => {
                    let is_layout = clicked.is_some_and(|message| message.is_layout);
                    post(Destination::Clicked { id, token, is_layout }, screen).await
                }
                Answer::Acknowledge | Answer::RemoveButton(_) => {
                    self.sender
                        .send(Outbound::callback(id, token).json(&json!({ "type": ACKNOWLEDGE })).aged(age))
                        .await
                }
                Answer::Suggest(values) => {
                    let choice = |it: &Suggestion| json!({ "name": it.label, "value": it.value });
                    let choices: Vec<Value> = values.iter().take(MOST_SUGGESTIONS).map(choice).collect();
                    let body = json!({ "type": SUGGEST, "data": { "choices": choices } });
                    self.sender.send(Outbound::callback(id, token).json(&body)).await
                }
            },
            Request::FollowUp(token, screen, audience) => {
                post(Destination::FollowUp(token, *audience), screen).await
            }
            &Request::Post { channel, ref screen, nonce } => {
                post(Destination::Channel { channel, nonce }, screen).await
            }
            Request::Edit(target, screen) => post(Destination::Edit(target), screen).await,
            Request::RemoveButton(target, button) => self.remove_button(target, button).await,
            Request::Delete(target) => self.sender.send(self.on_message(Method::DELETE, target)).await,
            Request::Find(target) => self.sender.send(self.on_message(Method::GET, target)).await,
            Request::StartThread { channel, message, name } => {
                threads::start(&self.sender, *channel, *message, name).await.map(|()| Vec::new())
            }
            Request::OpenThread { channel, name } => threads::open(&self.sender, *channel, name).await,
            Request::ReopenThread(thread) => {
                threads::reopen(&self.sender, *thread).await.map(|()| Vec::new())
            }
            Request::AddToThread(thread, member) => {
                threads::add(&self.sender, *thread, *member).await.map(|()| Vec::new())
            }
            Request::OpenDm(member) => {
                let body = json!({ "recipient_id": member.to_string() });
                self.sender.send(Call::as_bot(Method::POST, "/users/@me/channels").json(&body)).await
            }
        }
    }

    /// A layout's components hold its text too, so the rest of them must be sent back as they are.
    async fn remove_button(&self, target: &Target, button: &Button) -> Result<Vec<u8>, SendError> {
        let Value::Array(mut kept) = self.fetch(target).await?["components"].clone() else {
            return Ok(Vec::new());
        };
        components::remove(&mut kept, button);
        let body = json!({ "components": kept, "allowed_mentions": { "parse": [] } });
        self.sender.send(self.on_message(Method::PATCH, target).json(&body)).await
    }

    async fn get<Model: DeserializeOwned>(&self, call: Call<'_>) -> Result<Model, Failure> {
        serde_json::from_slice(&self.sender.send(call).await.map_err(failure)?).or(Err(Failure::Refused))
    }

    pub(super) async fn fetch(&self, target: &Target) -> Result<Value, SendError> {
        let body = self.sender.send(self.on_message(Method::GET, target)).await?;
        Ok(serde_json::from_slice(&body).unwrap_or_default())
    }

    pub(super) fn callback(id: InteractionId, token: &Secret) -> Call<'static> {
        Call::by_token(Method::POST, format!("/interactions/{id}/{}/callback", token.expose()))
    }

    pub(super) fn webhook(&self, token: &Secret) -> String {
        format!("/webhooks/{}/{}", self.application, token.expose())
    }

    pub(super) fn on_message(&self, method: Method, target: &Target) -> Call<'static> {
        let messages = |token: &Secret| format!("{}/messages", self.webhook(token));
        match target {
            Target::Original(token) => Call::by_token(method, messages(token)).then("/@original"),
            Target::FollowUp(token, message) => {
                Call::by_token(method, messages(token)).then(&format!("/{message}"))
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
        let body = self.perform(request).await.map_err(failure)?;
        if matches!(request, Request::Edit(..) | Request::RemoveButton(..) | Request::Delete(_)) {
            return Ok(Sent::default());
        }
        // It took effect even if the reply cannot be read.
        let mut reply: Created = serde_json::from_slice(&body).unwrap_or_default();
        let created =
            reply.resource.take().and_then(|resource| resource.message).map_or(reply, |message| *message);
        let id = created.id.and_then(|id| id.parse().ok());
        Ok(match request {
            Request::OpenDm(_) | Request::OpenThread { .. } => {
                Sent { channel: id.map(ChannelId), ..Sent::default() }
            }
            // A thread takes the id of the message that it starts from.
            Request::StartThread { message, .. } => {
                Sent { channel: Some(ChannelId(message.0)), ..Sent::default() }
            }
            _ => {
                let is_private = created.flags.unwrap_or(0) & EPHEMERAL != 0;
                Sent { message: id.map(MessageId), is_private, channel: None }
            }
        })
    }

    fn is_down(&self) -> bool {
        self.sender.outage.is_down()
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

    async fn channels_seen_by(
        &self,
        member: MemberId,
        server: ServerId,
    ) -> Result<Vec<SeenChannel>, Failure> {
        let route = format!("/guilds/{server}");
        let (guild, channels, member): (PartialGuild, Vec<GuildChannel>, Member) = tokio::try_join!(
            self.get(Call::as_bot(Method::GET, &route)),
            self.get(Call::as_bot(Method::GET, format!("{route}/channels"))),
            self.get(Call::as_bot(Method::GET, format!("{route}/members")).then(&format!("/{member}"))),
        )?;
        let seen = |channel: &GuildChannel| {
            let granted = guild.user_permissions_in(channel, &member);
            let id = ChannelId(channel.id.get());
            granted
                .view_channel()
                .then_some(SeenChannel { id, may_manage_messages: granted.manage_messages() })
        };
        Ok(channels.iter().filter_map(seen).collect())
    }
}

/// The numbers are Discord's JSON error codes.
fn failure(error: SendError) -> Failure {
    match error {
        SendError::Unreachable(_) => Failure::Unsure,
        SendError::Edge(_) | SendError::Banned(_) | SendError::Withheld => Failure::Outage,
        SendError::RateLimited { wait, .. } => Failure::RateLimited(wait),
        SendError::Held(wait) => Failure::Held(wait),
        SendError::Refused { code, .. } => match code {
            10003 | 10004 => Failure::ChannelGone,
            10008 => Failure::MessageGone,
            10015 | 10062 | 50027 => Failure::TokenDead,
            40060 => Failure::AlreadyAnswered,
            40094 => Failure::FollowUpsSpent,
            threads::LOCKED => Failure::ThreadLocked,
            // Limits and overload that come without a time to wait.
            20028 | 20029 | 40062 | 130000 => Failure::Unsure,
            _ => Failure::Refused,
        },
    }
}
