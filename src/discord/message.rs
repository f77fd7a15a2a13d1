//! A screen as the body of a Discord message: Components V2, or plain text with classic buttons.

use std::ops::Not;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{CreateAllowedMentions, MessageFlags, UserId};

use super::command_ids::CommandIds;
use super::components::{self, Component};
use super::model;
use crate::basics::ids::MemberId;
use crate::delivery::transport::Audience;
use crate::screens::formatter::mention;
use crate::screens::limits::{PLAIN_TEXT, length};
use crate::screens::{File, Screen};

pub const COMPONENTS_V2: u64 = 1 << 15;

/// One body for every route. serenity's own cannot hold Components V2.
#[derive(Clone, Default, Serialize)]
pub struct Message {
    /// `Some(None)` clears it.
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<[(); 0]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    components: Option<Vec<Component>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Value>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    enforce_nonce: bool,
    #[serde(skip)]
    pub files: Vec<File>,
}

impl Message {
    pub fn layout(screen: &Screen, commands: &CommandIds) -> Message {
        let components = Some(components::layout(screen, commands));
        Message { flags: Some(COMPONENTS_V2), components, ..Message::pinging(screen.pings.iter()) }
            .with_files(screen)
    }

    /// As many messages as it takes. The last has the controls and the files.
    pub fn plain(screen: &Screen, commands: &CommandIds) -> Vec<Message> {
        let text = commands.linked(&screen.text());
        // A board's prompt is all of it that changes, so that gets the last message to itself.
        let (story, prompt) =
            text.rsplit_once("\n\n").filter(|_| length(&text) > PLAIN_TEXT).unwrap_or((&text, ""));
        let texts = [split(story, PLAIN_TEXT), split(prompt, PLAIN_TEXT)].concat();
        let part = |text: String| {
            // Discord allows 100 in one message, so each part lists only its own.
            let own =
                Message::pinging(screen.pings.iter().filter(|member| text.contains(&mention(**member))));
            Message { content: Some(Some(text)), ..own }
        };
        let mut messages: Vec<_> = texts.into_iter().map(part).collect();
        let last = messages.pop().unwrap_or_default();
        messages.push(Message { components: Some(components::rows(screen)), ..last }.with_files(screen));
        messages
    }

    /// For a screen that notifies someone. A lock screen shows only plain text, so that comes first. If the
    /// whole is too long for one message, its first card goes by itself, and the rest follows as a layout.
    pub fn pushed(screen: &Screen, commands: &CommandIds) -> Vec<Message> {
        if screen.fits_as_plain_text() || screen.cards.len() == 1 {
            return Message::plain(screen, commands);
        }
        let lead =
            Screen { cards: screen.cards[..1].to_vec(), pings: screen.pings.clone(), ..Screen::default() };
        let rest = Screen { cards: screen.cards[1..].to_vec(), ..Screen::default() };
        Message::plain(&lead, commands).into_iter().chain([Message::layout(&rest, commands)]).collect()
    }

    fn pinging<'m>(members: impl Iterator<Item = &'m MemberId>) -> Message {
        let users = members.map(|member| model::id::<UserId>(member.0));
        Message { allowed_mentions: CreateAllowedMentions::new().users(users), ..Message::default() }
    }

    fn with_files(self, screen: &Screen) -> Message {
        let files: Vec<File> = screen.files().cloned().collect();
        let entry = |(id, file): (usize, &File)| match &file.alt_text {
            Some(alt_text) => json!({ "id": id, "filename": file.name, "description": alt_text }),
            None => json!({ "id": id, "filename": file.name }),
        };
        Message { attachments: files.iter().enumerate().map(entry).collect(), files, ..self }
    }

    pub fn to(self, audience: Audience) -> Message {
        match audience {
            Audience::Asker => {
                Message { flags: Some(self.flags.unwrap_or(0) | MessageFlags::EPHEMERAL.bits()), ..self }
            }
            Audience::Everyone => self,
        }
    }

    pub fn once(self, nonce: u64) -> Message {
        Message { nonce: Some(nonce.to_string()), enforce_nonce: true, ..self }
    }

    /// Clears what the message held before, which may be plain text or an earlier release's embeds.
    pub fn replacing(self) -> Message {
        Message { content: Some(self.content.flatten()), embeds: Some([]), ..self }
    }

    /// Whether its text has the same first line as a message that Discord holds.
    pub fn begins_like(&self, shown: &Value) -> bool {
        let [own, other] = [self.content.as_ref().and_then(Option::as_deref), shown["content"].as_str()]
            .map(|content| content?.lines().next());
        own.is_some() && own == other
    }
}

/// Between lines, so that no markup is cut. Only a line that is too long by itself is cut between words.
fn split(text: &str, limit: usize) -> Vec<String> {
    let pieces = text.split_inclusive('\n').flat_map(|line| match length(line) > limit {
        true => line.split_inclusive(' ').collect(),
        false => vec![line],
    });
    let mut texts: Vec<String> = Vec::new();
    for piece in pieces {
        match texts.last_mut() {
            Some(last) if length(last) + length(piece) <= limit => last.push_str(piece),
            _ => texts.push(piece.to_owned()),
        }
    }
    texts.iter().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn splitting_loses_no_word_and_keeps_short_lines_whole(text in "(([aé]{1,9} ){0,8}\n){0,12}") {
            let texts = split(&text, 30);
            prop_assert!(texts.iter().all(|text| (1..=30).contains(&length(text))));
            prop_assert!(texts.iter().flat_map(|text| text.split_whitespace()).eq(text.split_whitespace()));
            for line in text.lines().map(str::trim).filter(|line| (1..29).contains(&length(line))) {
                prop_assert!(texts.iter().any(|text| text.contains(line)));
            }
        }
    }
}
