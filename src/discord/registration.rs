//! Tells Discord of Parlor's commands.

use futures::TryFutureExt;
use reqwest::Method;

use serde_json::{Value, json};
use serenity::all::{Command, CommandType, Route};

use super::api::{self, ApiError, Application, Outbound};
use super::call::Call;
use super::commands;
use super::sender::Sender;
use crate::app::router;
use crate::basics::trouble_log::TroubleLog;
use crate::delivery::retry::Patience;

fn route(application: &Application) -> Route<'static> {
    Route::Commands { application_id: application.id() }
}

/// Tries until it succeeds. Meanwhile any commands of an earlier start stay as they are.
pub async fn register(outbound: &Outbound, application: &Application) {
    let troubles = TroubleLog::default();
    let log = |error: &ApiError| {
        troubles.note(
            "the commands are not registered, and Parlor will keep trying",
            "",
            format!(": {error}"),
        )
    };
    let attempt = || overwrite(&outbound.sender, application).inspect_err(log);
    if let Ok(registered) = outbound.sender.keep_trying(Patience::Endless, attempt).await {
        outbound.commands.learn(registered.into_iter().map(|it| (it.name, it.id.get())).collect());
        tracing::info!("the commands are registered");
    }
}

/// The names of Parlor's commands that Discord lacks.
pub async fn missing(sender: &Sender, application: &Application) -> Result<Vec<&'static str>, ApiError> {
    let known = list(sender, application).await?;
    let names = router::commands().into_iter().map(|command| command.name);
    Ok(names.filter(|name| known.iter().all(|command| command["name"] != *name)).collect())
}

/// As JSON, so that one of them can be sent back whole.
async fn list(sender: &Sender, application: &Application) -> Result<Vec<Value>, ApiError> {
    api::call(sender, Call::new(Method::GET, route(application)).query("?with_localizations=true")).await
}

/// Overwriting is idempotent, and only new commands count against Discord's daily quota.
async fn overwrite(sender: &Sender, application: &Application) -> Result<Vec<Command>, ApiError> {
    let mut commands = list(sender, application).await?;
    // Discord adds one for an application with Activities, and refuses an overwrite that would remove it.
    commands.retain(|command| command["type"] == u8::from(CommandType::PrimaryEntryPoint));
    commands.extend(commands::all(application.has_user_install()).iter().map(|command| json!(command)));
    api::call(sender, Call::new(Method::PUT, route(application)).json(&commands)).await
}
