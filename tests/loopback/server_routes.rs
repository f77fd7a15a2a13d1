//! What a server tells of itself: its roles, channels and members.

use serde_json::{Value, json};

use super::channel::{Channel, VIEW_CHANNEL};
use super::interaction::user;
use super::refusal::Refusal;
use super::rest::Outcome;
use super::world::World;

impl World {
    pub(super) fn read_server(&self, id: u64) -> Outcome {
        let everyone = json!({
            "id": id.to_string(), "name": "@everyone", "permissions": VIEW_CHANNEL.to_string(), "position": 0, "color": 0,
            "colors": {"primary_color": 0}, "hoist": false, "managed": false, "mentionable": false, "flags": 0,
        });
        Ok(Some(json!({
            "id": id.to_string(), "name": "Server", "owner_id": "1", "preferred_locale": "en-US", "roles": [everyone],
            "emojis": [], "features": [], "stickers": [], "verification_level": 0, "default_message_notifications": 0,
            "explicit_content_filter": 0, "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0,
            "premium_progress_bar_enabled": false,
        })))
    }

    pub(super) fn list_channels(&self, server: u64) -> Outcome {
        let own =
            self.channels.iter().filter(|(_, channel)| channel.server == Some(server) && !channel.is_thread);
        Ok(Some(own.map(|(id, channel)| channel.to_json(*id)).collect()))
    }

    pub(super) fn list_active_threads(&self, server: u64) -> Outcome {
        let active = self
            .channels
            .iter()
            .filter(|(_, it)| it.server == Some(server) && it.is_thread && !it.is_archived);
        let threads: Value = active.map(|(id, thread)| thread.to_json(*id)).collect();
        Ok(Some(json!({"threads": threads, "members": []})))
    }

    pub(super) fn read_member(&self, id: u64) -> Outcome {
        if self.members_who_left.contains(&id) {
            return Err(Refusal::new(404, 10007, "Unknown Member"));
        }
        let nick = self.nicknames.get(&id);
        Ok(Some(
            json!({"nick": nick, "user": user(id), "roles": [], "deaf": false, "mute": false, "flags": 0}),
        ))
    }
}

impl Channel {
    /// As a server's channel.
    pub fn to_json(&self, id: u64) -> Value {
        let rule = |id: u64, kind: u8, allow: u64, deny: u64| json!({"id": id.to_string(), "type": kind, "allow": allow.to_string(), "deny": deny.to_string()});
        let server = self.server.unwrap_or_default();
        let hiding = self.is_private.then(|| rule(server, 0, 0, VIEW_CHANNEL));
        let grants = self.grants.iter().map(|&(member, permissions)| rule(member, 1, permissions, 0));
        let mut channel = json!({
            "id": id.to_string(), "type": self.kind(), "guild_id": server.to_string(), "name": self.name,
            "parent_id": self.parent.map(|it| it.to_string()),
            "permission_overwrites": grants.chain(hiding).collect::<Value>(),
        });
        if self.is_thread {
            channel["thread_metadata"] =
                json!({"archived": self.is_archived, "locked": self.is_locked, "auto_archive_duration": 60});
        }
        channel
    }
}
