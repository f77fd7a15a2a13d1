//! The routes for threads.

use super::channel::{CREATE_PUBLIC_THREADS, Channel};
use super::refusal::{Refusal, require};
use super::rest::{Call, Outcome};
use super::world::World;

impl World {
    pub(super) fn start_thread(&mut self, parent_id: u64, message: Option<u64>, call: &Call) -> Outcome {
        let name = call.body["name"].as_str().unwrap_or_default().to_owned();
        require((1..=100).contains(&name.chars().count()), "a thread's name has 1 to 100 characters")?;
        require(call.body["auto_archive_duration"] == 60, "these threads archive after an hour")?;
        let parent = self.channels.get(&parent_id).ok_or_else(Refusal::unknown_channel)?;
        if ![0, 5].contains(&parent.kind()) {
            return Err(Refusal::fault(400, 50024, "Cannot execute action on this channel type"));
        }
        // No fault, since it may have been taken away a moment ago.
        if !parent.allows(CREATE_PUBLIC_THREADS) {
            return Err(Refusal::new(403, 50001, "Missing Access"));
        }
        require(
            message.is_some() || call.body["type"] == parent.kind_of_threads(),
            "a public thread has its channel's own type",
        )?;
        let is_public =
            message.is_none_or(|id| parent.messages.iter().any(|it| it.id == id && it.only_for.is_none()));
        is_public.then_some(()).ok_or_else(Refusal::unknown_message)?;
        let (parent, message) = (parent.clone(), message.unwrap_or_else(|| self.new_id()));
        if self.channels.contains_key(&message) {
            return Err(Refusal::new(400, 160_004, "A thread has already been created for this message"));
        }
        self.check_room_for_a_thread()?;
        let thread =
            Channel { is_thread: true, parent: Some(parent_id), name, messages: Vec::new(), ..parent };
        let reply = thread.to_json(message);
        self.channels.insert(message, thread);
        Ok(Some(reply))
    }

    pub(super) fn read_or_reopen_thread(&mut self, id: u64, call: &Call) -> Outcome {
        if call.method == "PATCH" {
            self.check_room_for_a_thread()?;
        }
        let thread = self.channels.get_mut(&id).ok_or_else(Refusal::unknown_channel)?;
        if call.method == "PATCH" {
            thread.check_unlocked()?;
            thread.is_archived &= call.body["archived"] != false;
        }
        Ok(Some(thread.to_json(id)))
    }

    fn check_room_for_a_thread(&self) -> Result<(), Refusal> {
        match self.is_at_thread_cap {
            true => Err(Refusal::new(400, 160_006, "Maximum number of active threads reached")),
            false => Ok(()),
        }
    }
}
