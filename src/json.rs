//! Writes the project's own types as JSON.

use serde::Serialize;

const INFALLIBLE: &str = "the project's types have string keys and derive Serialize";

pub fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect(INFALLIBLE)
}

pub fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect(INFALLIBLE) + "\n"
}
