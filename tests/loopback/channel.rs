//! A place to play, and what the bot may do there.

use super::message::Message;
use super::refusal::Refusal;

pub const VIEW_CHANNEL: u64 = 1 << 10;
pub const SEND_MESSAGES: u64 = 1 << 11;
pub const EMBED_LINKS: u64 = 1 << 14;
pub const ATTACH_FILES: u64 = 1 << 15;
pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
pub const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;

#[derive(Clone, Default)]
pub struct Channel {
    pub server: Option<u64>,
    /// The other party, if this is one of the bot's DMs.
    pub recipient: Option<u64>,
    pub server_locale: &'static str,
    /// The bot's own.
    pub permissions: u64,
    /// False where only a member's own install reaches.
    pub has_bot: bool,
    /// As for a member who may not use external apps.
    pub forces_ephemeral: bool,
    /// Hidden from all but those who are granted a view of it.
    pub is_private: bool,
    /// Members, each with the permissions that they have here alone.
    pub grants: Vec<(u64, u64)>,
    pub is_voice: bool,
    pub is_thread: bool,
    pub is_for_announcements: bool,
    /// These two are set on a thread that the bot made.
    pub parent: Option<u64>,
    pub name: String,
    pub is_archived: bool,
    pub is_locked: bool,
    /// Oldest first, the private ones included.
    pub messages: Vec<Message>,
}

impl Channel {
    pub fn in_server(server: u64) -> Channel {
        Channel {
            server: Some(server),
            server_locale: "en-US",
            permissions: VIEW_CHANNEL | SEND_MESSAGES | SEND_MESSAGES_IN_THREADS | EMBED_LINKS | ATTACH_FILES,
            has_bot: true,
            ..Channel::default()
        }
    }

    /// Discord lists no right to send here, though the bot has it.
    pub fn dm(member: u64) -> Channel {
        let permissions = EMBED_LINKS | ATTACH_FILES;
        Channel { recipient: Some(member), permissions, has_bot: true, ..Channel::default() }
    }

    /// Discord's number for this type of channel.
    pub(super) fn kind(&self) -> u8 {
        match self.server {
            None => 1,
            Some(_) if self.is_thread => self.kind_of_threads(),
            Some(_) if self.is_for_announcements => 5,
            Some(_) if self.is_voice => 2,
            Some(_) => 0,
        }
    }

    pub(super) fn kind_of_threads(&self) -> u8 {
        if self.is_for_announcements { 10 } else { 11 }
    }

    pub(super) fn allows(&self, permission: u64) -> bool {
        self.permissions & permission == permission
    }

    pub(super) fn check_access(&self) -> Result<(), Refusal> {
        let can_see = self.server.is_none() || self.has_bot && self.allows(VIEW_CHANNEL);
        if can_see { Ok(()) } else { Err(Refusal::fault(403, 50001, "Missing Access")) }
    }

    pub(super) fn check_unlocked(&self) -> Result<(), Refusal> {
        if self.is_locked { Err(Refusal::new(403, 160_005, "Thread is locked")) } else { Ok(()) }
    }

    /// The index of a message that is about to be edited or deleted.
    pub(super) fn find_changeable(&self, id: u64) -> Result<usize, Refusal> {
        self.check_unlocked()?;
        if self.is_archived {
            return Err(Refusal::new(400, 50083, "Thread is archived"));
        }
        self.messages.iter().rposition(|message| message.id == id).ok_or_else(Refusal::unknown_message)
    }
}
