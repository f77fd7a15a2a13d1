//! A channel as its members use it. Whatever looks for a message waits for it to appear.

use std::fmt::Display;

use super::Stage;
use crate::loopback::channel::Channel;
use crate::loopback::interaction::{Event, Member};
use crate::loopback::message::Message;
use crate::loopback::poll;

#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub stage: &'a Stage,
    pub id: u64,
}

/// A command or click that the bot has answered in time.
pub struct Exchange<'a> {
    room: Room<'a>,
    interaction: u64,
}

impl<'a> Room<'a> {
    #[track_caller]
    pub fn command(self, member: Member, line: impl Display) -> Exchange<'a> {
        let event = self.stage.discord.world().command(self.id, member, &line.to_string());
        self.send(&event)
    }

    /// For the last option of a line that is still being typed.
    #[track_caller]
    pub fn suggestions(self, member: Member, line: &str) -> Vec<String> {
        let event = self.stage.discord.world().typing(self.id, member, line);
        self.send(&event);
        std::mem::take(&mut self.stage.discord.world().suggestions)
    }

    #[track_caller]
    pub fn click(self, member: Member, message: &Message, label: impl Display) -> Exchange<'a> {
        let event = self.stage.discord.world().click(member, message, &label.to_string());
        self.send(&event)
    }

    /// Clicks the newest button with this label that the member can see.
    #[track_caller]
    pub fn press(self, member: Member, label: &str) -> Exchange<'a> {
        let is_usable =
            |it: &Message| it.only_for.is_none_or(|id| id == member.id) && it.choice(label).is_some();
        self.click(member, &self.find(&format!("a {label:?} button"), is_usable), label)
    }

    #[track_caller]
    pub fn send(self, event: &Event) -> Exchange<'a> {
        let interaction = self.stage.discord.world().send(event);
        self.stage.wait_until("the bot answered", |world| world.interactions[&interaction].is_answered);
        Exchange { room: self, interaction }
    }

    /// The newest public message with this phrase.
    #[track_caller]
    pub fn see(self, phrase: impl Display) -> Message {
        let phrase = phrase.to_string();
        self.find(&format!("{phrase:?} in public"), |it| it.only_for.is_none() && it.text().contains(&phrase))
    }

    /// The newest message with this phrase that nobody else can see.
    #[track_caller]
    pub fn see_privately(self, member: Member, phrase: impl Display) -> Message {
        let (phrase, is_dm) =
            (phrase.to_string(), self.alter(|channel| channel.recipient == Some(member.id)));
        let is_match =
            |it: &Message| (is_dm || it.only_for == Some(member.id)) && it.text().contains(&phrase);
        self.find(&format!("{phrase:?} for {member} alone"), is_match)
    }

    #[track_caller]
    pub fn find(self, what: &str, is_match: impl Fn(&Message) -> bool) -> Message {
        let found = poll(|| self.alter(|channel| channel.messages.iter().rfind(|it| is_match(it)).cloned()));
        let Some(message) = found else { panic!("waited in vain for {what}") };
        message
    }

    #[track_caller]
    pub fn wait_until_none_offers(self, label: &str) {
        self.stage.wait_until(&format!("every {label:?} button was gone"), |world| {
            world.channels[&self.id].messages.iter().all(|message| message.choice(label).is_none())
        });
    }

    /// As they are now, oldest first.
    pub fn public_messages(self) -> Vec<Message> {
        self.alter(|channel| channel.messages.iter().filter(|it| it.only_for.is_none()).cloned().collect())
    }

    pub fn public_text(self) -> String {
        self.public_messages().iter().map(Message::text).collect()
    }

    pub fn alter<Outcome>(self, change: impl FnOnce(&mut Channel) -> Outcome) -> Outcome {
        change(self.stage.discord.world().channels.get_mut(&self.id).expect("the channel exists"))
    }

    /// Kills the tokens given out so far, as fifteen minutes would.
    pub fn expire_tokens(self) {
        let mut world = self.stage.discord.world();
        world
            .interactions
            .values_mut()
            .filter(|it| it.channel == self.id)
            .for_each(|it| it.is_revoked = true);
    }
}

impl Exchange<'_> {
    /// For an exchange that was answered with a modal.
    #[track_caller]
    pub fn fill_in(self, member: Member, text: &str) -> Self {
        let event = self.room.stage.discord.world().submit(self.interaction, member, text);
        self.room.send(&event)
    }

    #[track_caller]
    pub fn privately(self, phrase: impl Display) -> Message {
        self.find(phrase, |it, is_own| is_own && it.only_for.is_some())
    }

    #[track_caller]
    pub fn publicly(self, phrase: impl Display) -> Message {
        // A picker may have the same words.
        let start = self.interaction;
        self.find(phrase, |it, is_own| (is_own || it.id > start) && it.only_for.is_none())
    }

    /// The message with this phrase that the interaction brought about or changed.
    #[track_caller]
    pub fn shows(self, phrase: impl Display) -> Message {
        // While an earlier page is on its way, a new one waits its turn and may go by any route.
        let start = self.interaction;
        self.find(phrase, |it, is_own| is_own || it.id > start && it.only_for.is_none())
    }

    #[track_caller]
    fn find(self, phrase: impl Display, counts: impl Fn(&Message, bool) -> bool) -> Message {
        let (phrase, original) =
            (phrase.to_string(), self.room.stage.discord.world().interactions[&self.interaction].original);
        let is_outcome =
            |it: &Message| counts(it, it.interaction == Some(self.interaction) || Some(it.id) == original);
        self.room.find(&format!("{phrase:?} in answer"), |it| is_outcome(it) && it.text().contains(&phrase))
    }
}
