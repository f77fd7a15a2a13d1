//! Discord's routes for threads.

use reqwest::Method;
use serde_json::{Value, json};

use super::call::Call;
use super::posting::WORDS_REFUSED;
use super::send_error::SendError;
use super::sender::Sender;
use crate::ids::{ChannelId, MemberId, MessageId};
use crate::screens::thread::ThreadName;

const ARCHIVE_AFTER_MINUTES: u32 = 60;
const PUBLIC_THREAD: u8 = 11;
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
        let call = Call::as_bot(Method::POST, format!("/channels/{channel}/messages"));
        let body = json!({ "name": name, "auto_archive_duration": ARCHIVE_AFTER_MINUTES });
        match sender.send(call.then(&format!("/{message}/threads")).json(&body)).await {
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

pub async fn open(sender: &Sender, channel: ChannelId, name: &str) -> Result<Vec<u8>, SendError> {
    let body = json!({ "name": name, "type": PUBLIC_THREAD, "auto_archive_duration": ARCHIVE_AFTER_MINUTES });
    sender.send(Call::as_bot(Method::POST, format!("/channels/{channel}/threads")).json(&body)).await
}

pub async fn reopen(sender: &Sender, thread: ChannelId) -> Result<(), SendError> {
    let call = |method| Call::as_bot(method, format!("/channels/{thread}"));
    let shown: Value = serde_json::from_slice(&sender.send(call(Method::GET)).await?).unwrap_or_default();
    // Discord would let an administrator's bot into a thread where its players could do nothing.
    if shown["thread_metadata"]["locked"] == true {
        return Err(SendError::Refused { status: 403, code: LOCKED, reason: "Thread is locked".to_owned() });
    }
    if shown["thread_metadata"]["archived"] == true {
        sender.send(call(Method::PATCH).json(&json!({ "archived": false }))).await?;
    }
    Ok(())
}

pub async fn add(sender: &Sender, thread: ChannelId, member: MemberId) -> Result<(), SendError> {
    let call = Call::as_bot(Method::PUT, format!("/channels/{thread}/thread-members"));
    sender.send(call.then(&format!("/{member}"))).await.map(drop)
}
