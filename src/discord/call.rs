//! One request of Discord's REST API.

use std::time::Duration;

use reqwest::header::{CONTENT_LENGTH, CONTENT_TYPE};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder};
use serde::Serialize;

use crate::json;
use crate::screens::File;

/// Where `/interactions/ID/TOKEN` and `/webhooks/ID/TOKEN` have it.
const TOKEN_SEGMENT: usize = 3;

/// A method, a path and a body, which can be sent more than once. The path may hold a token.
pub struct Call<'a> {
    method: Method,
    /// The part of the path by which Discord counts requests.
    route: String,
    rest: String,
    pub(super) is_as_bot: bool,
    /// Of the interaction, if this is its first answer.
    pub(super) age: Duration,
    json: Option<String>,
    files: Vec<&'a File>,
}

impl<'a> Call<'a> {
    /// The route's own token is the authority, and the global limit does not apply.
    pub fn by_token(method: Method, route: String) -> Call<'a> {
        Call {
            method,
            route,
            rest: String::new(),
            is_as_bot: false,
            age: Duration::ZERO,
            json: None,
            files: Vec::new(),
        }
    }

    pub fn as_bot(method: Method, route: impl Into<String>) -> Call<'a> {
        Call { is_as_bot: true, ..Call::by_token(method, route.into()) }
    }

    pub fn then(self, rest: &str) -> Call<'a> {
        Call { rest: rest.to_owned(), ..self }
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
        self.route.starts_with("/interactions/")
    }

    pub(super) fn bucket(&self) -> String {
        // Starting a thread has a limit of its own, apart from the channel's messages.
        let threads = if self.rest.ends_with("/threads") { "/threads" } else { "" };
        format!("{} {}{threads}", self.method, self.route)
    }

    /// The route as it may be logged, with no id and no token.
    pub(super) fn outline(&self) -> String {
        let path = format!("{}{}", self.route, self.rest.split('?').next().unwrap_or_default());
        let segments = path.split('/').enumerate().map(|(index, segment)| match segment {
            _ if index == TOKEN_SEGMENT && !self.is_as_bot => "{token}",
            _ if segment.starts_with(|first: char| first.is_ascii_digit()) => "{id}",
            _ => segment,
        });
        format!("{} {}", self.method, segments.collect::<Vec<_>>().join("/"))
    }

    pub(super) fn request(&self, client: &Client, base: &str) -> RequestBuilder {
        let request = client.request(self.method.clone(), format!("{base}{}{}", self.route, self.rest));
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

    #[test]
    fn an_outline_holds_no_token_and_no_id() {
        let answer = Call::by_token(Method::POST, "/interactions/12/secret/callback".into()).then("?a=b");
        assert_eq!(answer.outline(), "POST /interactions/{id}/{token}/callback");
        let edit = Call::by_token(Method::PATCH, "/webhooks/12/secret/messages".into()).then("/34");
        assert_eq!(edit.outline(), "PATCH /webhooks/{id}/{token}/messages/{id}");
    }
}
