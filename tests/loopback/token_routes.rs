//! The routes that go by an interaction's token: its first answer, follow-ups and edits.

use std::time::Duration;

use serde_json::{Value, json};

use super::interaction::{Interaction, TOKEN_PREFIX};
use super::message::{EPHEMERAL, Message, items};
use super::refusal::{Refusal, require};
use super::rest::{Call, Outcome};
use super::world::World;

const ANSWER_WINDOW: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const FOLLOW_UPS_WITHOUT_BOT: usize = 5;

const NEW_MESSAGE: u64 = 4;
const ACKNOWLEDGE: u64 = 6;
const UPDATE_MESSAGE: u64 = 7;
const SUGGEST: u64 = 8;
const MODAL: u64 = 9;

impl World {
    fn interaction_of(&self, token: &str) -> Option<Interaction> {
        self.interactions.get(&token.strip_prefix(TOKEN_PREFIX)?.parse().ok()?).copied()
    }

    pub(super) fn callback(&mut self, id: u64, token: &str, call: &Call) -> Outcome {
        let interaction = self
            .interaction_of(token)
            .filter(|it| it.id == id && (it.is_answered || it.sent.elapsed() < ANSWER_WINDOW));
        let interaction = interaction.ok_or_else(|| Refusal::fault(404, 10062, "Unknown interaction"))?;
        if interaction.is_answered {
            // On a busy machine the first answer may have stalled, and then a second is right.
            let is_fault = interaction.sent.elapsed() < Duration::from_secs(1);
            return Err(Refusal {
                is_fault,
                ..Refusal::new(400, 40060, "Interaction has already been acknowledged")
            });
        }
        self.channels.get(&interaction.channel).ok_or_else(Refusal::unknown_channel)?.check_unlocked()?;
        let (kind, data) = (call.body["type"].as_u64(), &call.body["data"]);
        if interaction.is_typing {
            let choices = items(&data["choices"]);
            require(
                kind == Some(SUGGEST) && choices.len() <= 25,
                "typing is answered with at most 25 choices",
            )?;
            self.suggestions =
                choices.iter().filter_map(|it| Some(it["value"].as_str()?.to_owned())).collect();
            self.interactions.insert(id, Interaction { is_answered: true, ..interaction });
            return Ok(None);
        }
        let (original, message) = match (kind, interaction.original) {
            (Some(NEW_MESSAGE), _) => {
                self.reply(interaction, data, call).map(|(id, message)| (id, Some(message)))?
            }
            (Some(ACKNOWLEDGE), Some(clicked)) => (clicked, None),
            (Some(MODAL), Some(clicked)) => {
                self.modal = data.clone();
                (clicked, None)
            }

            (Some(UPDATE_MESSAGE), Some(clicked)) => {
                (clicked, self.update(interaction, clicked, data, call)?)
            }
            _ => return Err(Refusal::invalid("this type of callback does not suit the interaction")),
        };
        self.interactions
            .insert(id, Interaction { is_answered: true, original: Some(original), ..interaction });
        let resource = json!({"type": kind, "message": message});
        Ok(call.wants_response.then(|| json!({"interaction": {"id": id.to_string()}, "resource": resource})))
    }

    /// The clicked message may have been deleted since, which does not fail the callback.
    fn update(&mut self, interaction: Interaction, clicked: u64, data: &Value, call: &Call) -> Outcome {
        let mut messages =
            self.channels.get_mut(&interaction.channel).into_iter().flat_map(|it| &mut it.messages);
        let Some(message) = messages.find(|message| message.id == clicked) else { return Ok(None) };
        *message = message.edited(data, call)?;
        Ok(Some(message.to_json()))
    }

    fn reply(
        &mut self,
        interaction: Interaction,
        body: &Value,
        call: &Call,
    ) -> Result<(u64, Value), Refusal> {
        let id = self.new_id();
        let channel = self.channels.get(&interaction.channel).ok_or_else(Refusal::unknown_channel)?;
        channel.check_unlocked()?;
        let is_private = channel.forces_ephemeral || body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0;
        let message = Message {
            only_for: is_private.then_some(interaction.member),
            interaction: Some(interaction.id),
            ..Message::compose(id, interaction.channel, body, call)?
        };
        let response = message.to_json();
        self.publish(message);
        Ok((id, response))
    }

    /// Not a fault if it fails: after a crash, the bot cannot know whether its answer arrived.
    fn live_interaction(&self, token: &str) -> Result<Interaction, Refusal> {
        match self.interaction_of(token).filter(|interaction| interaction.is_answered) {
            None => Err(Refusal::new(404, 10015, "Unknown Webhook")),
            Some(it) if it.is_revoked || it.sent.elapsed() > TOKEN_LIFE => {
                Err(Refusal::new(401, 50027, "Invalid Webhook Token"))
            }
            Some(interaction) => Ok(interaction),
        }
    }

    pub(super) fn follow_up(&mut self, token: &str, call: &Call) -> Outcome {
        let interaction = self.live_interaction(token)?;
        let is_capped = self.channels.get(&interaction.channel).is_some_and(|channel| !channel.has_bot);
        if is_capped && interaction.follow_ups >= FOLLOW_UPS_WITHOUT_BOT {
            return Err(Refusal::fault(400, 40094, "This interaction has had all its follow-up messages"));
        }
        let (_, message) = self.reply(interaction, &call.body, call)?;
        self.interactions
            .insert(interaction.id, Interaction { follow_ups: interaction.follow_ups + 1, ..interaction });
        Ok(Some(message))
    }

    /// `id` is `None` for `@original`. A token reaches only that and its own follow-ups.
    pub(super) fn change_by_token(&mut self, token: &str, id: Option<u64>, call: &Call) -> Outcome {
        let interaction = self.live_interaction(token)?;
        let id = id.or(interaction.original).ok_or_else(Refusal::unknown_message)?;
        let mut messages = self.channels.get(&interaction.channel).into_iter().flat_map(|it| &it.messages);
        let is_foreign = messages.any(|it| it.id == id && it.interaction != Some(interaction.id));
        if is_foreign && interaction.original != Some(id) {
            return Err(Refusal { is_fault: true, ..Refusal::unknown_message() });
        }
        self.change(interaction.channel, id, call)
    }
}
