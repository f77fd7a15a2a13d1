//! Gives a stored form a `version` field. A row from before it had one counts as version 1.

use serde::{Deserialize, Serialize};

use super::Unreadable;
use crate::basics::json;

#[derive(Serialize)]
struct WithVersion<'a, Form> {
    version: u32,
    #[serde(flatten)]
    form: &'a Form,
}

#[derive(Deserialize)]
struct OnlyVersion {
    version: u32,
}

pub fn write(form: &impl Serialize, version: u32) -> String {
    json::compact(&WithVersion { version, form })
}

/// `Form` must read every version up to `newest`.
pub fn read<'a, Form: Deserialize<'a>>(state: &'a str, newest: u32) -> Result<Form, Unreadable> {
    // The version is checked first, since a newer form may not parse at all.
    match serde_json::from_str(state) {
        Ok(OnlyVersion { version }) if version > newest => Err(Unreadable::Newer(version)),
        _ => serde_json::from_str(state).map_err(|error| Unreadable::Json(error.column())),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn only_a_newer_version_is_refused() {
        let written = write(&json!({"name": "Ann"}), 3);
        assert_eq!(written, r#"{"version":3,"name":"Ann"}"#);
        assert!(read::<Value>(&written, 3).is_ok() && read::<Value>(r#"{"name":"Ann"}"#, 1).is_ok());
        assert!(matches!(read::<Value>(&written, 2), Err(Unreadable::Newer(3))));
    }
}
