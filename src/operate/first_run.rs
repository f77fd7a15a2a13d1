//! Offers to take the token at the keyboard, when none is set.

use std::io::{IsTerminal, stderr, stdin};
use std::path::Path;

use secrecy::{ExposeSecret, SecretString};

use super::Outcome;
use crate::config::{self, Config, ConfigError, ENV_FILE, TOKEN, TOKEN_STEPS, env_file};
use crate::discord::api::{self, ApiError};
use crate::discord::sender::Sender;

pub async fn ask_for_token(config: &Config) -> Outcome<SecretString> {
    if !stdin().is_terminal() || !stderr().is_terminal() {
        return Err(ConfigError::NoToken.into());
    }
    eprintln!("{TOKEN} is not set.\n{TOKEN_STEPS}\n");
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
                env_file::save(Path::new(ENV_FILE), TOKEN, token.expose_secret())
                    .map_err(|error| format!("{ENV_FILE} cannot be written: {error}"))?;
                eprintln!("That is the token of {:?}. It is saved in {ENV_FILE}.", application.name);
                return Ok(token);
            }
            Err(ApiError::BadToken) => {
                eprintln!("Discord refused that token. Reset it, and paste the new one.")
            }
            Err(error) => return Err(error.into()),
        }
    }
}
