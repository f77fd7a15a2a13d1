//! The few ways of writing JSON that serde_json has no short name for.

use serde::Serialize;

const INFALLIBLE: &str = "the project's types have string keys and derive Serialize";
/// Holds most messages and rooms, which would otherwise be moved three times as they grow.
const USUAL_SIZE: usize = 1000;

pub fn compact(value: &impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(USUAL_SIZE);
    serde_json::to_writer(&mut bytes, value).expect(INFALLIBLE);
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

pub fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect(INFALLIBLE) + "\n"
}

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
