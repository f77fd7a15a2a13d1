//! The stored form of a room's routes, and of the progress of its messages.

use std::borrow::Cow;
use std::ops::{Not, Range};

use serde::{Deserialize, Serialize};

use super::convert;
use crate::basics::ids::{ChannelId, InteractionId, MemberId, MessageId, ServerId};
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::delivery::game::PublicMessage;
use crate::delivery::pings::{Pings, Reminder, ReminderState, Waiting};
use crate::delivery::player::{CardPlacement, Dms, Picker, PickerContent, PlayerDelivery};
use crate::delivery::routes::MessageRef;
use crate::delivery::thread::{Stage, ThreadDelivery};
use crate::delivery::tokens::Token;
use crate::games::{Decision, Seat};
use crate::interaction::Secret;
use crate::screens::language::Language;

/// A channel and what Parlor may do there. Rooms and thread starts both store it, so a change affects both.
#[derive(Serialize, Deserialize)]
pub struct StoredPlace {
    channel: ChannelId,
    server: Option<ServerId>,
    has_bot: bool,
    may_post: bool,
    may_attach: bool,
}

impl From<Place> for StoredPlace {
    fn from(Place { channel, server, has_bot, may_post, may_attach }: Place) -> StoredPlace {
        StoredPlace { channel, server, has_bot, may_post, may_attach }
    }
}

impl From<StoredPlace> for Place {
    fn from(StoredPlace { channel, server, has_bot, may_post, may_attach }: StoredPlace) -> Place {
        Place { channel, server, has_bot, may_post, may_attach }
    }
}

/// An interaction's token, kept so that delivery can go on after a restart. The secret is in plain text.
#[derive(Serialize, Deserialize)]
pub struct StoredToken<'a> {
    id: InteractionId,
    secret: Cow<'a, str>,
    member: Option<MemberId>,
    issued: Moment,
    is_answered: bool,
    follow_ups: u8,
    is_local: bool,
    reaches_everyone: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    has_public_original: bool,
}

impl<'a> From<&'a Token> for StoredToken<'a> {
    fn from(token: &'a Token) -> StoredToken<'a> {
        let &Token {
            id,
            ref secret,
            member,
            issued,
            is_answered,
            follow_ups,
            is_local,
            reaches_everyone,
            has_public_original,
        } = token;
        let secret = secret.expose().into();
        StoredToken {
            id,
            secret,
            member,
            issued,
            is_answered,
            follow_ups,
            is_local,
            reaches_everyone,
            has_public_original,
        }
    }
}

impl From<StoredToken<'_>> for Token {
    fn from(stored: StoredToken<'_>) -> Token {
        let StoredToken {
            id,
            secret,
            member,
            issued,
            is_answered,
            follow_ups,
            is_local,
            reaches_everyone,
            has_public_original,
        } = stored;
        let secret = Secret::new(&secret);
        Token {
            id,
            secret,
            member,
            issued,
            is_answered,
            follow_ups,
            is_local,
            reaches_everyone,
            has_public_original,
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredRef {
    message: Option<MessageId>,
    token: Option<InteractionId>,
    is_original: bool,
}

impl From<MessageRef> for StoredRef {
    fn from(MessageRef { message, token, is_original }: MessageRef) -> StoredRef {
        StoredRef { message, token, is_original }
    }
}

impl From<StoredRef> for MessageRef {
    fn from(StoredRef { message, token, is_original }: StoredRef) -> MessageRef {
        MessageRef { message, token, is_original }
    }
}

/// How to reach a public message and which pages it shows. Its words are not stored.
#[derive(Serialize, Deserialize)]
pub struct StoredMessage {
    handle: StoredRef,
    pages: Range<usize>,
    revision: Option<u32>,
    has_prompt: bool,
}

impl From<&PublicMessage> for StoredMessage {
    fn from(&PublicMessage { at, ref pages, revision, has_prompt }: &PublicMessage) -> StoredMessage {
        StoredMessage { handle: at.into(), pages: pages.clone(), revision, has_prompt }
    }
}

impl From<StoredMessage> for PublicMessage {
    fn from(StoredMessage { handle, pages, revision, has_prompt }: StoredMessage) -> PublicMessage {
        PublicMessage { at: handle.into(), pages, revision, has_prompt }
    }
}

/// One player's DMs and open pickers, so that those can still be withdrawn after a restart.
#[derive(Serialize, Deserialize)]
pub struct StoredPlayer {
    member: MemberId,
    language: Language,
    dms: StoredDms,
    offered: usize,
    pickers: Vec<StoredPicker>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    draft: Box<str>,
    /// The pages and the turn of a seat card's last placing.
    #[serde(skip_serializing_if = "Option::is_none")]
    placed: Option<(usize, Option<u32>)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredDms {
    Off,
    On { channel: Option<ChannelId>, told: usize, asked: InteractionId },
    Failed,
}

impl From<&PlayerDelivery> for StoredPlayer {
    fn from(
        &PlayerDelivery { member, language, dms, offered, ref pickers, ref draft, placed, kept: _ }: &PlayerDelivery,
    ) -> StoredPlayer {
        let dms = match dms {
            Dms::Off => StoredDms::Off,
            Dms::On { channel, told, asked } => StoredDms::On { channel, told, asked },
            Dms::Failed => StoredDms::Failed,
        };
        StoredPlayer {
            member,
            language,
            dms,
            offered,
            pickers: pickers.iter().copied().map(Into::into).collect(),
            draft: draft.clone(),
            placed: (placed != CardPlacement::default()).then_some((placed.pages, placed.turn)),
        }
    }
}

impl From<StoredPlayer> for PlayerDelivery {
    fn from(
        StoredPlayer { member, language, dms, offered, pickers, draft, placed }: StoredPlayer,
    ) -> PlayerDelivery {
        let dms = match dms {
            StoredDms::Off => Dms::Off,
            StoredDms::On { channel, told, asked } => Dms::On { channel, told, asked },
            StoredDms::Failed => Dms::Failed,
        };
        let placed = placed.map(|(pages, turn)| CardPlacement { pages, turn }).unwrap_or_default();
        PlayerDelivery {
            member,
            language,
            dms,
            offered,
            pickers: convert(pickers),
            draft,
            placed,
            kept: None,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPicker {
    handle: StoredRef,
    dm: Option<ChannelId>,
    face: StoredPickerContent,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPickerContent {
    Buttons(Decision),
    Outdated(Decision),
    Receipt { pages: usize },
    Card(Option<u32>),
}

impl From<Picker> for StoredPicker {
    fn from(Picker { at, dm, shows }: Picker) -> StoredPicker {
        let face = match shows {
            PickerContent::Buttons(decision) => StoredPickerContent::Buttons(decision),
            PickerContent::Outdated(decision) => StoredPickerContent::Outdated(decision),
            PickerContent::Receipt { pages } => StoredPickerContent::Receipt { pages },
            PickerContent::Card(mark) => StoredPickerContent::Card(mark),
        };
        StoredPicker { handle: at.into(), dm, face }
    }
}

impl From<StoredPicker> for Picker {
    fn from(StoredPicker { handle, dm, face }: StoredPicker) -> Picker {
        let shows = match face {
            StoredPickerContent::Buttons(decision) => PickerContent::Buttons(decision),
            StoredPickerContent::Outdated(decision) => PickerContent::Outdated(decision),
            StoredPickerContent::Receipt { pages } => PickerContent::Receipt { pages },
            StoredPickerContent::Card(mark) => PickerContent::Card(mark),
        };
        Picker { at: handle.into(), dm, shows }
    }
}

/// Whom a game must not notify, and its reminders. It is left out of the JSON when empty.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct StoredPings {
    muted: Vec<MemberId>,
    starter: Option<(usize, Seat)>,
    #[serde(default, skip_serializing_if = "Not::not")]
    calls_players_in: bool,
    reminders: Vec<(Vec<(Seat, Decision)>, StoredReminderState)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredReminderState {
    Unsent,
    Shown { handle: StoredRef, players: usize, since: Option<Moment> },
    Gone,
}

impl StoredPings {
    pub fn is_empty(&self) -> bool {
        *self == StoredPings::default()
    }
}

impl From<&Pings> for StoredPings {
    fn from(Pings { muted, starter, calls_players_in, reminders }: &Pings) -> StoredPings {
        let reminder = |Reminder { turns, state }: &Reminder| {
            let state = match *state {
                ReminderState::Unsent => StoredReminderState::Unsent,
                ReminderState::Shown(at, Waiting { players, since }) => {
                    StoredReminderState::Shown { handle: at.into(), players, since }
                }
                ReminderState::Gone => StoredReminderState::Gone,
            };
            (turns.clone(), state)
        };
        StoredPings {
            muted: muted.to_vec(),
            starter: starter.as_deref().copied(),
            calls_players_in: *calls_players_in,
            reminders: reminders.iter().map(reminder).collect(),
        }
    }
}

impl From<StoredPings> for Pings {
    fn from(StoredPings { muted, starter, calls_players_in, reminders }: StoredPings) -> Pings {
        let reminder = |(turns, state)| {
            let state = match state {
                StoredReminderState::Unsent => ReminderState::Unsent,
                StoredReminderState::Shown { handle, players, since } => {
                    ReminderState::Shown(handle.into(), Waiting { players, since })
                }
                StoredReminderState::Gone => ReminderState::Gone,
            };
            Reminder { turns, state }
        };
        Pings {
            muted: muted.into(),
            starter: starter.map(Box::new),
            calls_players_in,
            reminders: reminders.into_iter().map(reminder).collect(),
        }
    }
}

/// The notice in the parent channel. Only a game that was moved to a thread has one.
#[derive(Serialize, Deserialize)]
pub struct StoredThread {
    parent: ChannelId,
    notice: MessageId,
    shown: Option<StoredStage>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredStage {
    Inviting,
    Playing,
    Over,
}

impl From<&ThreadDelivery> for StoredThread {
    fn from(&ThreadDelivery { parent, notice, shown }: &ThreadDelivery) -> StoredThread {
        let shown = shown.map(|stage| match stage {
            Stage::Inviting => StoredStage::Inviting,
            Stage::Playing => StoredStage::Playing,
            Stage::Over => StoredStage::Over,
        });
        StoredThread { parent, notice, shown }
    }
}

impl From<StoredThread> for ThreadDelivery {
    fn from(StoredThread { parent, notice, shown }: StoredThread) -> ThreadDelivery {
        let shown = shown.map(|stage| match stage {
            StoredStage::Inviting => Stage::Inviting,
            StoredStage::Playing => Stage::Playing,
            StoredStage::Over => Stage::Over,
        });
        ThreadDelivery { parent, notice, shown }
    }
}
