//! The application: its portal settings, its commands and its emoji.

use serde_json::{Value, json};

use super::message::{bot_user, items};
use super::refusal::{Refusal, require};
use super::rest::{Call, Outcome};
use super::world::World;
use super::{APPLICATION, limits};

#[derive(Default)]
pub struct Application {
    pub allows_user_install: bool,
    pub interactions_endpoint_url: Option<String>,
    pub privacy_policy_url: Option<String>,
    pub is_public: bool,
    pub requires_code_grant: bool,
    /// Of the Add App button, for a server.
    pub install_scopes: Option<&'static [&'static str]>,
    pub commands: Vec<Value>,
    pub emojis: Vec<Value>,
}

impl Application {
    pub(super) fn to_json(&self) -> Value {
        let params = self.install_scopes.map(|scopes| json!({"scopes": scopes, "permissions": "0"}));
        let mut installs = json!({"0": {"oauth2_install_params": params}});
        if self.allows_user_install {
            installs["1"] = json!({});
        }
        json!({
            "id": APPLICATION.to_string(),
            "name": "Parlor",
            "team": {"id": "1", "members": [{}]},
            "bot": bot_user(),
            "bot_public": self.is_public,
            "bot_require_code_grant": self.requires_code_grant,
            "integration_types_config": installs,
            "privacy_policy_url": self.privacy_policy_url,
            "interactions_endpoint_url": self.interactions_endpoint_url,
        })
    }
}

impl World {
    pub(super) fn overwrite_commands(&mut self, call: &Call) -> Outcome {
        let mut commands = items(&call.body).to_vec();
        limits::check_commands(&commands)?;
        let has_entry_point = |commands: &[Value]| commands.iter().any(|command| command["type"] == 4);
        if has_entry_point(&self.application.commands) && !has_entry_point(&commands) {
            return Err(Refusal::fault(400, 50240, "An overwrite cannot remove the Entry Point command"));
        }
        for command in &mut commands {
            let wants_user_install = items(&command["integration_types"]).contains(&json!(1));
            require(
                self.application.allows_user_install || !wants_user_install,
                "user install is not enabled",
            )?;
            command["id"] = json!(self.new_id().to_string());
            command["application_id"] = json!(APPLICATION.to_string());
            command["version"] = json!("1");
            for (field, default) in [("type", json!(1)), ("description", json!(""))] {
                if command[field].is_null() {
                    command[field] = default;
                }
            }
        }
        self.application.commands = commands;
        Ok(Some(json!(self.application.commands)))
    }

    pub(super) fn upload_emoji(&mut self, call: &Call) -> Outcome {
        let name = call.body["name"].as_str().ok_or_else(|| Refusal::invalid("an emoji has a name"))?;
        let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        require(is_plain && (2..=32).contains(&name.len()), "an emoji's name has 2 to 32 plain characters")?;
        if self.application.emojis.iter().any(|emoji| emoji["name"] == name) {
            // No fault, since another process may have taken the name a moment ago.
            return Err(Refusal { is_fault: false, ..Refusal::invalid("an emoji's name is unique") });
        }
        // The prefix ends with PNG's signature, in base 64.
        let image =
            call.body["image"].as_str().filter(|it| it.starts_with("data:image/png;base64,iVBORw0KGg"));
        require(
            image.is_some_and(|it| it.len() * 3 / 4 <= 256 << 10),
            "an emoji is a PNG of at most 256 KiB",
        )?;
        let emoji = json!({"id": self.new_id().to_string(), "name": name});
        self.application.emojis.push(emoji.clone());
        Ok(Some(emoji))
    }
}
