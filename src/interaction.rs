//! A command or a click, as every part above the rules knows it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::basics::ids::{ChannelId, InteractionId, MemberId, MessageId, ServerId};
use crate::basics::name::{Name, NamedMember};
use crate::basics::place::{Place, Thread, ThreadAccess};
use crate::basics::time::Moment;
use crate::games::options::Options;
use crate::refusal::Refusal;
use crate::screens::button::Button;
use crate::screens::language::Language;
use crate::table::Asker;
use crate::table::proposal::Opponent;

/// An interaction's token. Whoever has it can speak as Parlor for 15 minutes.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(Arc<str>);

impl Secret {
    pub fn new(token: &str) -> Secret {
        Secret(token.into())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(hidden)")
    }
}

/// Something that a member did, and that Discord wants answered within three seconds. It has no
/// `Debug`, since a button may hold an unrevealed move.
#[derive(Clone)]
pub struct Interaction {
    pub id: InteractionId,
    pub token: Secret,
    pub arrived: Moment,
    pub member: MemberId,
    /// In this server, or outside servers their own.
    pub name: Name,
    pub language: Language,
    pub server_language: Option<Language>,
    pub may_manage_messages: bool,
    pub may_manage_server: bool,
    pub may_make_threads: bool,
    pub place: Place,
    pub threads: ThreadAccess,
    /// If the channel is one.
    pub thread: Option<Thread>,
    pub kind: InteractionKind,
}

/// What the member did, which decides where it is routed and how it can be answered.
#[derive(Clone)]
pub enum InteractionKind {
    Command(Command),
    /// The button is `None` if Parlor does not know its id.
    Click {
        message: ClickedMessage,
        button: Option<Button>,
    },
    /// A form has been filled in. It answers to the button that it was given.
    Form {
        button: Option<Button>,
        text: String,
    },
    /// An option is being typed, and wants suggestions.
    Typing(Typing),
    /// Nothing can be done with it but to say so.
    Unreadable,
}

impl Interaction {
    /// The message that was clicked. A command has none.
    pub fn clicked(&self) -> Option<MessageId> {
        self.clicked_message().map(|message| message.id)
    }

    pub fn clicked_message(&self) -> Option<ClickedMessage> {
        match self.kind {
            InteractionKind::Click { message, .. } => Some(message),
            _ => None,
        }
    }

    pub fn asker(&self) -> Asker {
        Asker { member: self.member, is_moderator: self.may_manage_messages }
    }

    pub fn named_member(&self) -> NamedMember {
        NamedMember { id: self.member, name: Some(self.name.clone()) }
    }

    /// Whether it is a click on a message that only this member can see.
    pub fn is_on_private_message(&self) -> bool {
        matches!(self.kind, InteractionKind::Click { message, .. } if message.is_private)
    }
}

/// What Parlor needs to know of a button's message in order to redraw it.
#[derive(Clone, Copy)]
pub struct ClickedMessage {
    pub id: MessageId,
    pub is_private: bool,
    /// Made of Components V2, so it can never be plain text again.
    pub is_layout: bool,
}

/// A slash command as it was typed. Its feature reads and checks the options.
#[derive(Clone, Default)]
pub struct Command {
    /// With its subcommand, as in `game show`.
    pub name: String,
    pub options: Options,
    /// Each option that takes a user, by its name. A user whose menu it was chosen from has an empty one.
    pub users: Vec<(String, User)>,
    /// The value of its one option that takes a channel.
    pub channel: Option<ChannelId>,
}

impl Command {
    /// For a command that is about one user at most.
    pub fn user(&self) -> Option<&User> {
        self.users.first().map(|(_, user)| user)
    }
}

/// What has been typed so far into one option of a command that is yet to be sent.
#[derive(Clone)]
pub struct Typing {
    pub command: String,
    pub option: String,
    pub text: String,
}

/// Whom a command is about, as opposed to who sent it. It may be a bot.
#[derive(Clone)]
pub struct User {
    pub id: MemberId,
    pub name: Option<Name>,
    pub kind: UserKind,
}

impl User {
    pub fn as_opponent(&self) -> Result<Opponent, Refusal> {
        Ok(match self.kind {
            UserKind::Member => Opponent::Member(self.id),
            UserKind::Outsider => return Err(Refusal::OpponentCannotSee),
            UserKind::Parlor => Opponent::Parlor,
            UserKind::OtherBot => Opponent::OtherBot,
        })
    }
}

/// Tells people from bots, and Parlor from the bots that cannot be played against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UserKind {
    Member,
    /// A member who cannot see the channel.
    Outsider,
    Parlor,
    OtherBot,
}

/// What Discord tells Parlor of, and Parlor acts on.
pub enum Incoming {
    Interaction(Box<Interaction>),
    ChannelDeleted(ChannelId),
    ThreadLocked(ChannelId),
    ServerLeft(ServerId),
    ServerSeen(Arrival),
}

/// A server that has a system channel. Discord tells of one when Parlor joins it, and again at each connection.
pub struct Arrival {
    pub server: ServerId,
    pub channel: ChannelId,
    pub language: Language,
    pub joined: Moment,
}
