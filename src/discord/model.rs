//! Reads Discord's JSON as serenity's models, and says which field is at fault when it cannot.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

/// serenity refuses these if they have no `sku_id`, which Discord allows. Parlor uses neither.
const DECORATIONS: [&str; 2] = ["avatar_decoration_data", "collectibles"];

pub fn from_slice<Model: DeserializeOwned>(body: &[u8]) -> Option<Model> {
    serde_json::from_slice(body).ok().or_else(|| from_value("reply", serde_json::from_slice(body).ok()?))
}

/// `what` names it in the log.
pub fn from_value<Model: DeserializeOwned>(what: &str, mut value: Value) -> Option<Model> {
    remove_decorations(&mut value);
    let log =
        |error| tracing::warn!("Discord's {what} cannot be read, because of {}", field_at_fault(&error));
    serde_path_to_error::deserialize(value).map_err(log).ok()
}

fn remove_decorations(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !DECORATIONS.contains(&name.as_str()));
            fields.values_mut().for_each(remove_decorations);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_decorations),
        _ => {}
    }
}

/// Names only, since serde's own message quotes the value, which may be a token or a move.
fn field_at_fault(error: &serde_path_to_error::Error<serde_json::Error>) -> String {
    let message = error.inner().to_string();
    let missing = message.strip_prefix("missing field `").and_then(|rest| rest.split('`').next());
    let names = error.path().iter().filter_map(|segment| match segment {
        Segment::Map { key } if key.parse::<u64>().is_ok() => Some("{id}"),
        Segment::Map { key } => Some(key.as_str()),
        _ => None,
    });
    format!("the field {:?}", names.chain(missing).collect::<Vec<_>>().join("."))
}

/// Converts an id. serenity panics on zero, which no id from Discord is, so zero becomes 1.
pub fn id<Id: From<u64>>(raw: u64) -> Id {
    raw.max(1).into()
}
