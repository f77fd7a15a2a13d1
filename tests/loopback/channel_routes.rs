//! The routes that go by the bot's own token, and so by its permissions.

use serde_json::json;

use super::channel::{ATTACH_FILES, EMBED_LINKS, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS};
use super::message::{Message, id_in};
use super::refusal::{Refusal, require};
use super::rest::{Call, Outcome};
use super::world::World;

impl World {
    /// Succeeds even if the member's DMs are closed. Only a message finds that out.
    pub(super) fn open_dm(&mut self, call: &Call) -> Outcome {
        let member =
            id_in(&call.body["recipient_id"]).ok_or_else(|| Refusal::invalid("a DM has a recipient"))?;
        let recipient = json!({"id": member.to_string(), "username": "member"});
        Ok(Some(json!({"id": self.dm_channel(member).to_string(), "type": 1, "recipients": [recipient]})))
    }

    pub(super) fn post(&mut self, channel_id: u64, call: &Call) -> Outcome {
        let mut message = Message::compose(self.new_id(), channel_id, &call.body, call)?;
        let channel = self.channels.get(&channel_id).ok_or_else(Refusal::unknown_channel)?;
        channel.check_access()?;
        channel.check_unlocked()?;
        if channel.recipient.is_some_and(|member| self.members_with_closed_dms.contains(&member)) {
            return Err(Refusal::new(403, 50007, "Cannot send messages to this user"));
        }
        let needs = [
            (
                channel.server.is_some(),
                if channel.is_thread { SEND_MESSAGES_IN_THREADS } else { SEND_MESSAGES },
            ),
            (!message.embeds.is_empty(), EMBED_LINKS),
            (!message.files.is_empty(), ATTACH_FILES),
        ];
        if needs.iter().any(|(is_needed, permission)| *is_needed && !channel.allows(*permission)) {
            return Err(Refusal::fault(403, 50013, "Missing Permissions"));
        }
        message.nonce = call.body.get("nonce").map(|nonce| nonce.to_string().replace('"', ""));
        require(message.nonce.as_ref().is_none_or(|it| it.len() <= 25), "a nonce has at most 25 characters")?;
        if let Some(nonce) = &message.nonce {
            // A nonce is scoped to its author, so a repeat in another channel counts too.
            let used_in = self.nonce_channels.get(nonce).unwrap_or(&message.channel);
            let mut sent = self.channels.get(used_in).into_iter().flat_map(|channel| &channel.messages);
            if call.body["enforce_nonce"] == true
                && let Some(earlier) = sent.find(|earlier| earlier.nonce == message.nonce)
            {
                return Ok(Some(earlier.to_json()));
            }
            self.nonce_channels.insert(nonce.clone(), message.channel);
        }
        let response = message.to_json();
        self.publish(message);
        Ok(Some(response))
    }

    pub(super) fn change_in_channel(&mut self, channel_id: u64, id: u64, call: &Call) -> Outcome {
        let channel = self.channels.get(&channel_id).ok_or_else(Refusal::unknown_channel)?;
        channel.check_access()?;
        if channel.messages.iter().any(|message| message.id == id && message.only_for.is_some()) {
            return Err(Refusal::unknown_message());
        }
        self.change(channel_id, id, call)
    }

    /// Reads, edits or deletes a message, once the caller's right to it is settled.
    pub(super) fn change(&mut self, channel_id: u64, id: u64, call: &Call) -> Outcome {
        let channel = self.channels.get_mut(&channel_id).ok_or_else(Refusal::unknown_channel)?;
        let index = channel.find_changeable(id)?;
        if call.method == "DELETE" {
            channel.messages.remove(index);
            return Ok(None);
        }
        if call.method == "PATCH" {
            channel.messages[index] = channel.messages[index].edited(&call.body, call)?;
        }
        Ok(Some(channel.messages[index].to_json()))
    }
}
