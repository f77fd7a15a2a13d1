//! One request of Discord's REST API.

use std::time::Duration;

use reqwest::header::{CONTENT_LENGTH, CONTENT_TYPE};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder};
use serde::Serialize;
use serenity::all::Route;

use crate::basics::json;
use crate::screens::File;

pub(super) const API_ROOT: &str = "/api/v10";
/// A path is `/KIND/ID/…`, and has any token next.
const ID_SEGMENT: usize = 2;
const TOKEN_SEGMENT: usize = 3;
const FIRST_ANSWER: &str = "/interactions/";

/// A method, a path and a body, which can be sent more than once. The path may hold a token.
pub struct Call<'a> {
    method: Method,
    path: String,
    query: &'static str,
    /// Whether the call uses the bot's token. Other calls do not count towards the global limit.
    pub(super) is_as_bot: bool,
    /// How long ago the interaction arrived, if this call is its first answer.
    pub(super) age: Duration,
    json: Option<String>,
    files: Vec<&'a File>,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, route: Route<'_>) -> Call<'a> {
        // The sender has its own host, which may be a proxy.
        let path = route.path().split_once(API_ROOT).map(|(_, path)| path.to_owned()).unwrap_or_default();
        let has_token = path.starts_with(FIRST_ANSWER) || path.starts_with("/webhooks/");
        let is_as_bot = !has_token && !matches!(route, Route::Gateway);
        Call { method, path, query: "", is_as_bot, age: Duration::ZERO, json: None, files: Vec::new() }
    }

    pub fn query(self, query: &'static str) -> Call<'a> {
        Call { query, ..self }
    }

    pub fn json(self, body: &impl Serialize) -> Call<'a> {
        Call { json: Some(json::compact(body)), ..self }
    }

    pub fn aged(self, age: Duration) -> Call<'a> {
        Call { age, ..self }
    }

    pub fn files(self, files: Vec<&'a File>) -> Call<'a> {
        Call { files, ..self }
    }

    pub(super) fn is_first_answer(&self) -> bool {
        self.path.starts_with(FIRST_ANSWER)
    }

    /// Discord counts each route apart for each channel, server or token.
    pub(super) fn bucket(&self) -> String {
        let is_by_id = !self.path.starts_with("/users/");
        self.masked(|index| is_by_id && index == ID_SEGMENT || index == TOKEN_SEGMENT)
            .replace("@original", "{id}")
    }

    /// The route as it may be logged, with no id and no token.
    pub(super) fn outline(&self) -> String {
        self.masked(|_| false)
    }

    fn masked(&self, is_kept: impl Fn(usize) -> bool) -> String {
        let segments = self.path.split('/').enumerate().map(|(index, segment)| match segment {
            _ if is_kept(index) => segment,
            _ if index == TOKEN_SEGMENT && !self.is_as_bot => "{token}",
            _ if segment.starts_with(|first: char| first.is_ascii_digit()) => "{id}",
            _ => segment,
        });
        format!("{} {}", self.method, segments.collect::<Vec<_>>().join("/"))
    }

    pub(super) fn request(&self, client: &Client, base: &str) -> RequestBuilder {
        let request = client.request(self.method.clone(), format!("{base}{}{}", self.path, self.query));
        let attach = |form: Form, (index, file): (usize, &&File)| {
            form.part(format!("files[{index}]"), Part::bytes(file.bytes.clone()).file_name(file.name.clone()))
        };
        match self.json.clone() {
            Some(json) if self.files.is_empty() => {
                request.header(CONTENT_TYPE, "application/json").body(json)
            }
            Some(json) => request.multipart(
                self.files.iter().enumerate().fold(Form::new().text("payload_json", json), attach),
            ),
            // Over HTTP/1.1, a PUT with no length is refused.
            None if self.method == Method::PUT => request.header(CONTENT_LENGTH, 0),
            None => request,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(token: &str, message: u64) -> Call<'static> {
        let route =
            Route::WebhookFollowupMessage { application_id: 12.into(), token, message_id: message.into() };
        Call::new(Method::PATCH, route)
    }

    #[test]
    fn an_outline_holds_no_token_and_no_id() {
        let answer = Route::InteractionResponse { interaction_id: 12.into(), token: "secret" };
        assert_eq!(
            Call::new(Method::POST, answer).query("?a=b").outline(),
            "POST /interactions/{id}/{token}/callback"
        );
        assert_eq!(edit("secret", 34).outline(), "PATCH /webhooks/{id}/{token}/messages/{id}");
    }

    #[test]
    fn the_messages_of_one_token_share_a_bucket() {
        let original = Route::WebhookOriginalInteractionResponse { application_id: 12.into(), token: "one" };
        assert_eq!(Call::new(Method::PATCH, original).bucket(), edit("one", 34).bucket());
        assert_ne!(edit("two", 34).bucket(), edit("one", 34).bucket());
    }
}
