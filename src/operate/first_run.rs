//! Offers to take the token at the keyboard, when none is set.

use std::io::{IsTerminal, stderr, stdin};
use std::path::Path;

use secrecy::{ExposeSecret, SecretString};

use super::Outcome;
use crate::config::{self, Config, ConfigError, TOKEN, env_file};
use crate::discord::api::{self, ApiError};
use crate::discord::sender::Sender;

pub async fn ask_for_token(absence: ConfigError, config: &Config, file: &Path) -> Outcome<SecretString> {
    if !stdin().is_terminal() || !stderr().is_terminal() {
        return Err(absence.into());
    }
    eprintln!("{absence}\n");
    loop {
        let typed =
            rpassword::prompt_password("Or paste the token here, unseen, to save it (Enter to quit): ");
        let typed =
            typed.ok().filter(|typed| !typed.trim().is_empty()).ok_or("DISCORD_TOKEN is still not set")?;
        let Some(token) = config::parse_token(&typed) else {
            eprintln!("That is not a token: a token is letters, digits, dots and dashes.");
            continue;
        };
        match api::application(&Sender::new(&config.api, token.clone(), &config.authorities)?).await {
            Ok(application) => {
                env_file::save(file, TOKEN, token.expose_secret())
                    .map_err(|error| format!("{} cannot be written: {error}", file.display()))?;
                eprintln!(
                    "That is the token of {:?}. It is saved in {}.",
                    application.name(),
                    file.display()
                );
                return Ok(token);
            }
            Err(ApiError::BadToken) => {
                eprintln!("Discord refused that token. Reset it, and paste the new one.")
            }
            Err(error) => return Err(error.into()),
        }
    }
}
