//! The rooms' requests as Discord's routes, and Discord's replies as what the rooms need to know.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, AutocompleteChoice, CreateAllowedMentions, CreateAutocompleteResponse,
    CreateInteractionResponse, GenericId, GuildChannel, Member, MessageFlags, PartialGuild, Route, User,
};

use super::call::Call;
use super::command_ids::CommandIds;
use super::posting::{Destination, Posting};
use super::send_error::SendError;
use super::sender::Sender;
use super::threads;
use super::{components, inbound, model};
use crate::basics::ids::{ChannelId, InteractionId, MemberId, MessageId, ServerId};
use crate::basics::name::Name;
use crate::delivery::retry::Patience;
use crate::delivery::transport::{
    Answer, Failure, Request, SeenChannel, Sent, Suggestion, Target, Transport,
};
use crate::interaction::Secret;
use crate::screens::Screen;
use crate::screens::button::Button;

/// A member may be waiting, and a moment under the global limit should not get them a refusal.
const READ_PATIENCE: Patience = Patience::Within(Duration::from_secs(3));

/// The transport that reaches the real Discord, by way of the sender.
pub struct Outbound {
    pub(super) sender: Arc<Sender>,
    application_id: ApplicationId,
    pub(super) commands: CommandIds,
}

/// The reply to a first answer that asked for its message. serenity has no model for it.
#[derive(Deserialize)]
struct CallbackReply {
    resource: CallbackResource,
}

#[derive(Deserialize)]
struct CallbackResource {
    message: Made,
}

/// A message or a channel. serenity's models could fail on another field, and the id would then be lost.
#[derive(Deserialize)]
struct Made {
    id: GenericId,
    flags: Option<MessageFlags>,
}

impl Outbound {
    pub fn new(sender: Arc<Sender>, application_id: ApplicationId) -> Outbound {
        Outbound { sender, application_id, commands: CommandIds::default() }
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
                        .send(
                            Outbound::callback(id, token)
                                .json(&CreateInteractionResponse::Acknowledge)
                                .aged(age),
                        )
                        .await
                }
                Answer::Form(form) => {
                    let body = CreateInteractionResponse::Modal(components::modal(form));
                    self.sender.send(Outbound::callback(id, token).json(&body).aged(age)).await
                }
                Answer::Suggest(values) => {
                    let choice = |it: &Suggestion| AutocompleteChoice::new(&it.label, it.value.as_str());
                    let choices = values.iter().map(choice).collect();
                    let body = CreateInteractionResponse::Autocomplete(
                        CreateAutocompleteResponse::new().set_choices(choices),
                    );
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
            Request::OpenThread { server, channel, name, may_exist } => {
                threads::open(&self.sender, may_exist.then_some(*server), *channel, name).await
            }
            Request::ReopenThread(thread) => {
                threads::reopen(&self.sender, *thread).await.map(|()| Vec::new())
            }
            Request::OpenDm(member) => {
                let body = json!({ "recipient_id": member.to_string() });
                self.sender.send(Call::new(Method::POST, Route::UserMeDmChannels).json(&body)).await
            }
        }
    }

    /// A layout's components hold its text too, so the rest of them must be sent back as they are.
    async fn remove_button(&self, target: &Target, button: &Button) -> Result<Vec<u8>, SendError> {
        let Value::Array(mut kept) = self.fetch(target).await?["components"].clone() else {
            return Ok(Vec::new());
        };
        components::remove(&mut kept, button);
        let body = json!({ "components": kept, "allowed_mentions": CreateAllowedMentions::new() });
        self.sender.send(self.on_message(Method::PATCH, target).json(&body)).await
    }

    async fn get<Model: DeserializeOwned>(&self, route: Route<'_>) -> Result<Model, Failure> {
        let read = || self.sender.send(Call::new(Method::GET, route));
        let body = self.sender.keep_trying(READ_PATIENCE, read).await?;
        model::from_slice(&body).ok_or(Failure::Refused)
    }

    /// As JSON, since serenity's message leaves out Components V2.
    pub(super) async fn fetch(&self, target: &Target) -> Result<Value, SendError> {
        let body = self.sender.send(self.on_message(Method::GET, target)).await?;
        Ok(serde_json::from_slice(&body).unwrap_or_default())
    }

    pub(super) fn callback(id: InteractionId, token: &Secret) -> Call<'static> {
        Call::new(
            Method::POST,
            Route::InteractionResponse { interaction_id: model::id(id.0), token: token.expose() },
        )
    }

    pub(super) fn follow_up(&self, token: &Secret) -> Call<'static> {
        let application_id = self.application_id;
        Call::new(Method::POST, Route::WebhookFollowupMessages { application_id, token: token.expose() })
    }

    pub(super) fn on_message(&self, method: Method, target: &Target) -> Call<'static> {
        let application_id = self.application_id;
        let route = match target {
            Target::Original(token) => {
                Route::WebhookOriginalInteractionResponse { application_id, token: token.expose() }
            }
            Target::FollowUp(token, message) => Route::WebhookFollowupMessage {
                application_id,
                token: token.expose(),
                message_id: model::id(message.0),
            },
            Target::InChannel(channel, message) => {
                Route::ChannelMessage { channel_id: model::id(channel.0), message_id: model::id(message.0) }
            }
        };
        Call::new(method, route)
    }
}

/// What a request made. It took effect even if the reply cannot be read.
fn sent(request: &Request, body: &[u8]) -> Option<Sent> {
    let channel = |id: u64| Some(Sent { channel: Some(ChannelId(id)), ..Sent::default() });
    let message: Made = match request {
        Request::OpenDm(_) | Request::OpenThread { .. } => {
            return channel(model::from_slice::<Made>(body)?.id.get());
        }
        // A thread takes the id of the message that it starts from.
        Request::StartThread { message, .. } => return channel(message.0),
        Request::Answer { answer: Answer::Say(..), .. } => {
            model::from_slice::<CallbackReply>(body)?.resource.message
        }
        Request::FollowUp(..) | Request::Post { .. } | Request::Find(_) => model::from_slice(body)?,
        _ => return None,
    };
    let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Some(Sent { message: Some(MessageId(message.id.get())), is_private, channel: None })
}

#[async_trait]
impl Transport for Outbound {
    async fn send(&self, request: &Request) -> Result<Sent, Failure> {
        let body = self.perform(request).await?;
        Ok(sent(request, &body).unwrap_or_default())
    }

    fn is_down(&self) -> bool {
        self.sender.outage.is_down()
    }

    async fn name_of(&self, member: MemberId, server: Option<ServerId>) -> Result<Name, Failure> {
        if let Some(server) = server {
            match self.name_in(member, server).await {
                Err(Failure::MemberGone | Failure::Refused | Failure::ChannelGone) => {}
                outcome => return outcome,
            }
        }
        Ok(inbound::name(None, &self.get::<User>(Route::User { user_id: model::id(member.0) }).await?))
    }

    async fn name_in(&self, member: MemberId, server: ServerId) -> Result<Name, Failure> {
        let route = Route::GuildMember { guild_id: model::id(server.0), user_id: model::id(member.0) };
        let member: Member = self.get(route).await?;
        Ok(inbound::name(member.nick.as_deref(), &member.user))
    }

    async fn channels_seen_by(
        &self,
        member: MemberId,
        server: ServerId,
    ) -> Result<Vec<SeenChannel>, Failure> {
        let guild_id = model::id(server.0);
        let (guild, channels, member): (PartialGuild, Vec<GuildChannel>, Member) = tokio::try_join!(
            self.get(Route::Guild { guild_id }),
            self.get(Route::GuildChannels { guild_id }),
            self.get(Route::GuildMember { guild_id, user_id: model::id(member.0) }),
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
