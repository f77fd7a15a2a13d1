//! Uploads the dice and hands as application emoji, once.

use std::collections::BTreeMap;

use futures::TryFutureExt;
use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationId, CreateAttachment, Emoji, Route};

use super::api::{self, ApiError};
use super::call::Call;
use super::sender::Sender;
use crate::art;
use crate::delivery::retry::Patience;
use crate::screens::formatter::{Picture, Pictures};

/// Part of each name. Raise it when the drawings change, so that they are uploaded afresh.
const EDITION: u8 = 1;
#[derive(Deserialize)]
struct EmojiList {
    items: Vec<Emoji>,
}

fn name(picture: Picture) -> String {
    match picture {
        Picture::Die(face) => format!("die{face}_{EDITION}"),
        Picture::Hand(fingers) => format!("hand{fingers}_{EDITION}"),
    }
}

/// Gives all of the pictures or none, so that no message mixes them with plain text.
pub async fn provide(sender: &Sender, application_id: ApplicationId) -> Option<Pictures> {
    let route = Route::Emojis { application_id };
    // A refusal may only mean that another process got there first, so each attempt reads the list again.
    let log = |error: &ApiError| {
        tracing::debug!("dice and hands are shown as text until their emoji are uploaded: {error}")
    };
    sender.keep_trying(Patience::Endless, || upload_missing(sender, route).inspect_err(log)).await.ok()
}

async fn upload_missing(sender: &Sender, route: Route<'static>) -> Result<Pictures, ApiError> {
    let known = api::call::<EmojiList>(sender, Call::new(Method::GET, route)).await?.items;
    let mut pictures = BTreeMap::new();
    for (picture, name) in Picture::all().map(|picture| (picture, name(picture))) {
        let id = match known.iter().find(|emoji| emoji.name == name) {
            Some(emoji) => emoji.id,
            None => upload(sender, route, picture, &name).await?.id,
        };
        pictures.insert(picture, format!("<:{name}:{id}>"));
    }
    Ok(pictures.into())
}

async fn upload(
    sender: &Sender,
    route: Route<'static>,
    picture: Picture,
    name: &str,
) -> Result<Emoji, ApiError> {
    let png = tokio::task::spawn_blocking(move || art::emoji::draw(picture)).await.ok().flatten();
    let png = png.ok_or_else(|| ApiError::Unexpected(format!("{name} could not be drawn")))?;
    let body = json!({ "name": name, "image": CreateAttachment::bytes(png, name).to_base64() });
    api::call(sender, Call::new(Method::POST, route).json(&body)).await
}
