//! Discord's routes for threads.

use reqwest::Method;
use serenity::all::{
    AutoArchiveDuration, ChannelType, CreateThread, EditThread, GuildChannel, Route, ThreadsData,
};

use super::call::Call;
use super::model::{self, id};
use super::posting::WORDS_REFUSED;
use super::send_error::SendError;
use super::sender::Sender;
use crate::basics::ids::{ChannelId, MessageId, ServerId};
use crate::basics::json;
use crate::screens::thread::ThreadName;

/// The filter of servers that are listed in Discovery.
const NAME_NOT_ALLOWED: u32 = 20031;
const ALREADY_HAS_A_THREAD: u32 = 160_004;
pub const LOCKED: u32 = 160_005;

pub async fn start(
    sender: &Sender,
    channel: ChannelId,
    message: MessageId,
    name: &ThreadName,
) -> Result<(), SendError> {
    let start = async |name: &str| {
        let route = Route::ChannelMessageThreads { channel_id: id(channel.0), message_id: id(message.0) };
        match sender.send(Call::new(Method::POST, route).json(&named(name))).await {
            Ok(_) | Err(SendError::Refused { code: ALREADY_HAS_A_THREAD, .. }) => Ok(()),
            Err(error) => Err(error),
        }
    };
    match start(&name.own).await {
        Err(SendError::Refused { code, .. }) if WORDS_REFUSED.contains(&code) || code == NAME_NOT_ALLOWED => {
            start(&name.neutral).await
        }
        outcome => outcome,
    }
}

/// Returns the thread's JSON. With a server to search, an active thread of that name is taken if there is one.
pub async fn open(
    sender: &Sender,
    search: Option<ServerId>,
    channel: ChannelId,
    name: &str,
) -> Result<Vec<u8>, SendError> {
    if let Some(server) = search {
        let list =
            sender.send(Call::new(Method::GET, Route::GuildThreadsActive { guild_id: id(server.0) })).await?;
        let active = model::from_slice::<ThreadsData>(&list).into_iter().flat_map(|list| list.threads);
        let namesakes = active.filter(|it| it.name == name && it.parent_id == Some(id(channel.0)));
        if let Some(thread) = namesakes.max_by_key(|thread| thread.id) {
            return Ok(json::compact(&thread).into_bytes());
        }
    }
    // Asked each time, since a channel can be converted.
    let parent = sender.send(Call::new(Method::GET, Route::Channel { channel_id: id(channel.0) })).await?;
    let kind = match model::from_slice::<GuildChannel>(&parent).map(|parent| parent.kind) {
        Some(ChannelType::News) => ChannelType::NewsThread,
        _ => ChannelType::PublicThread,
    };
    let call = Call::new(Method::POST, Route::ChannelThreads { channel_id: id(channel.0) });
    sender.send(call.json(&named(name).kind(kind))).await
}

fn named(name: &str) -> CreateThread<'_> {
    CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneHour)
}

pub async fn reopen(sender: &Sender, thread: ChannelId) -> Result<(), SendError> {
    let call = |method| Call::new(method, Route::Channel { channel_id: id(thread.0) });
    let shown = model::from_slice::<GuildChannel>(&sender.send(call(Method::GET)).await?);
    match shown.and_then(|thread| thread.thread_metadata) {
        // Discord would let an administrator's bot into a thread where its players could do nothing.
        Some(state) if state.locked => {
            Err(SendError::Refused { status: 403, code: LOCKED, reason: "Thread is locked".to_owned() })
        }
        Some(state) if state.archived => {
            sender.send(call(Method::PATCH).json(&EditThread::new().archived(false))).await.map(drop)
        }
        _ => Ok(()),
    }
}
