//! The requests that Parlor makes of Discord, behind a trait so that a simulation can take them.

use std::time::Duration;

use async_trait::async_trait;

use crate::basics::fault;
use crate::basics::ids::{ChannelId, InteractionId, MemberId, MessageId, ServerId};
use crate::basics::name::Name;
use crate::interaction::{ClickedMessage, Interaction, InteractionKind, Secret};
use crate::screens::Screen;
use crate::screens::button::{Button, Form};
use crate::screens::refusal::note;
use crate::screens::thread::ThreadName;

/// Who is meant to see an answer or a follow-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    /// Only the member whose token carries the message.
    Asker,
}

/// An interaction's first answer.
#[derive(Clone)]
pub enum Answer {
    Say(Screen, Audience),
    /// Redraws the clicked message.
    Update(Screen),
    /// Acknowledges the click, and takes this button off its message afterwards.
    RemoveButton(Button),
    Acknowledge,
    /// For an option that is being typed.
    Suggest(Vec<Suggestion>),
    /// Opens a modal. Discord takes one only as a first answer.
    Form(Box<Form>),
}

/// Each field holds 1 to 100 characters.
#[derive(Clone)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

impl Answer {
    pub fn private(screen: Screen) -> Answer {
        Answer::Say(screen, Audience::Asker)
    }

    /// A click can be acknowledged silently. A command must say something, and says the note `key`.
    pub fn acknowledging(interaction: &Interaction, key: &str) -> Answer {
        match interaction.kind {
            InteractionKind::Click { .. } => Answer::Acknowledge,
            InteractionKind::Typing(_) => Answer::Suggest(Vec::new()),
            _ => Answer::private(note(interaction.language, key)),
        }
    }
}

/// A message, and the way to reach it.
#[derive(Clone)]
pub enum Target {
    /// The message that an interaction's first answer made or updated.
    Original(Secret),
    FollowUp(Secret, MessageId),
    InChannel(ChannelId, MessageId),
}

/// One thing for Discord to do, in Parlor's own terms, with the token or the channel that it goes by.
#[derive(Clone)]
pub enum Request {
    Answer {
        id: InteractionId,
        token: Secret,
        clicked: Option<ClickedMessage>,
        answer: Answer,
        /// How long ago the interaction arrived.
        age: Duration,
    },
    FollowUp(Secret, Screen, Audience),
    /// Sent again with the same nonce, it makes no second message.
    Post {
        channel: ChannelId,
        screen: Screen,
        nonce: u64,
    },
    Edit(Target, Screen),
    RemoveButton(Target, Button),
    Delete(Target),
    OpenDm(MemberId),
    /// Finds out which message it is, and whether it is private.
    Find(Target),
    /// Sent again, it makes no second thread, since a message can have only one.
    StartThread {
        channel: ChannelId,
        message: MessageId,
        name: ThreadName,
    },
    /// Opens a thread that is not attached to a message.
    OpenThread {
        server: ServerId,
        channel: ChannelId,
        name: String,
        /// An earlier attempt may have made it, so it is first looked for by its name.
        may_exist: bool,
    },
    /// Unarchives a thread if need be. It fails if the thread is locked.
    ReopenThread(ChannelId),
}

impl Request {
    pub fn answer(interaction: &Interaction, answer: Answer, age: Duration) -> Request {
        let id = interaction.id;
        let token = interaction.token.clone();
        Request::Answer { id, token, clicked: interaction.clicked_message(), answer, age }
    }
}

/// What Discord's reply said of a request that it took. An id is `None` if the reply gave none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sent {
    pub message: Option<MessageId>,
    /// Discord can make a reply private that was not meant to be.
    pub is_private: bool,
    /// The DM or the thread that was opened.
    pub channel: Option<ChannelId>,
}

/// A channel that a member can see, and what they may do there.
#[derive(Clone, Copy, Debug)]
pub struct SeenChannel {
    pub id: ChannelId,
    pub may_manage_messages: bool,
}

/// Why a request is not known to have worked, sorted by what the caller can do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A 5xx or no reply. The request may have taken effect.
    Unsure,
    /// Discord's edge turned it away, or it was kept back because nothing gets through.
    Outage,
    RateLimited(Duration),
    /// Parlor's own limiter kept it back.
    Held(Duration),
    AlreadyAnswered,
    TokenDead,
    FollowUpsSpent,
    ChannelGone,
    MessageGone,
    /// They have left the server.
    MemberGone,
    ThreadLocked,
    /// The server is at Discord's cap.
    TooManyThreads,
    /// The same request by the same route would be refused again.
    Refused,
    /// Parlor's own verdict: there is no route, or it has tried for long enough.
    Undeliverable,
}

impl Failure {
    /// Whether Discord itself turned the request down, so that waiting would not help.
    pub fn is_final(self) -> bool {
        !self.is_outage() && !matches!(self, Failure::RateLimited(_) | Failure::Held(_))
    }

    pub fn is_outage(self) -> bool {
        matches!(self, Failure::Unsure | Failure::Outage)
    }
}

/// Discord's REST API, or a simulation of it.
#[async_trait]
pub trait Transport: Send + Sync {
    /// One attempt. Retries are the caller's, who may want to redraw first.
    async fn send(&self, request: &Request) -> Result<Sent, Failure>;

    /// Whether nothing at all is getting through.
    fn is_down(&self) -> bool;

    /// The member's name in the server or, if they have left it or there is none, their own.
    async fn name_of(&self, member: MemberId, server: Option<ServerId>) -> Result<Name, Failure>;

    /// The member's name in the server.
    async fn name_in(&self, member: MemberId, server: ServerId) -> Result<Name, Failure>;

    /// The server's channels that the member can see.
    async fn channels_seen_by(&self, member: MemberId, server: ServerId)
    -> Result<Vec<SeenChannel>, Failure>;
}

/// [`Transport::send`], with a panic as one more failure, so that it leaves no queue waiting for ever.
pub async fn attempt(transport: &dyn Transport, request: &Request) -> Result<Sent, Failure> {
    fault::catch_async(transport.send(request)).await.unwrap_or_else(|fault| {
        tracing::error!("a request to Discord failed, which is a bug in Parlor: {fault}");
        Err(Failure::Unsure)
    })
}
