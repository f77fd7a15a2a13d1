//! What Parlor asks of Discord as an application: who it is, and where the gateway is.

use std::collections::BTreeMap;

use reqwest::Method;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, BotGateway, Permissions, Route};

use super::call::Call;
use super::model;
pub use super::outbound::Outbound;
use super::send_error::SendError;
use super::sender::Sender;
use crate::delivery::transport::Failure;

/// What posting without a token needs, threads for a busy channel, and files for the statistics chart.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES);
const SERVER_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

/// Why a call made as the application failed, worded for the operator.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ApiError {
    #[error(
        "Discord refused DISCORD_TOKEN. Open https://discord.com/developers/applications, choose your \
         application, press Reset Token under Bot, and put the new token in DISCORD_TOKEN"
    )]
    BadToken,
    #[error("Discord cannot be reached ({0}). Check the network and DISCORD_API_URL")]
    Unreachable(SendError),
    #[error("Discord's API gave an unexpected answer ({0}). Check DISCORD_API_URL")]
    Unexpected(String),
}

/// The bot's settings in the developer portal. serenity's model refuses some teams, servers and scopes, none of which
/// should stop a start.
#[derive(Clone, Deserialize)]
pub struct Application {
    id: ApplicationId,
    name: String,
    integration_types_config: Option<BTreeMap<String, Option<Install>>>,
    install_params: Option<InstallParams>,
    interactions_endpoint_url: Option<String>,
    privacy_policy_url: Option<String>,
    #[serde(default)]
    bot_require_code_grant: bool,
    #[serde(default)]
    bot_public: bool,
}

/// What the Add App button asks for, where the portal has that set.
#[derive(Clone, Deserialize)]
struct Install {
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Clone, Deserialize)]
struct InstallParams {
    scopes: Vec<String>,
}

impl Application {
    pub fn id(&self) -> ApplicationId {
        self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_public(&self) -> bool {
        self.bot_public
    }

    pub fn requires_code_grant(&self) -> bool {
        self.bot_require_code_grant
    }

    pub fn privacy_policy(&self) -> Option<&str> {
        self.privacy_policy_url.as_deref().filter(|url| !url.is_empty())
    }

    pub fn has_user_install(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|installs| installs.contains_key(USER_INSTALL))
    }

    /// Whether the Add App button would give a server the commands without the bot.
    pub fn installs_without_bot(&self) -> bool {
        let install = self.integration_types_config.as_ref().and_then(|it| it.get(SERVER_INSTALL)?.as_ref());
        let params =
            install.and_then(|it| it.oauth2_install_params.as_ref()).or(self.install_params.as_ref());
        params.is_some_and(|params| !params.scopes.iter().any(|scope| scope == "bot"))
    }

    /// Whether an interactions endpoint is set in the portal. If so, no interaction reaches the gateway.
    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    pub fn invite_link(&self) -> String {
        let id = self.id();
        let permissions = PERMISSIONS.bits();
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }
}

pub(super) async fn call<T: DeserializeOwned>(sender: &Sender, call: Call<'_>) -> Result<T, ApiError> {
    let body = sender.send(call).await.map_err(|error| match error {
        SendError::Refused { status: 401, .. } => ApiError::BadToken,
        SendError::Refused { .. } => ApiError::Unexpected(error.to_string()),
        _ => ApiError::Unreachable(error),
    })?;
    model::from_slice(&body).ok_or_else(|| ApiError::Unexpected("not the JSON that was asked for".to_owned()))
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Failure {
        if let ApiError::Unreachable(cause) = error { cause.into() } else { Failure::Refused }
    }
}

pub async fn application(sender: &Sender) -> Result<Application, ApiError> {
    call(sender, Call::new(Method::GET, Route::Oauth2ApplicationCurrent)).await
}

pub async fn gateway(sender: &Sender) -> Result<BotGateway, ApiError> {
    call(sender, Call::new(Method::GET, Route::GatewayBot)).await
}
