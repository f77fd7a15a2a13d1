//! Tells Discord of Parlor's commands.

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::CommandId;
use tokio::time::sleep;

use super::api::{self, ApiError, Application, Outbound};
use super::call::Call;
use super::commands;
use super::sender::Sender;
use crate::app::router;
use crate::backoff;

/// The type of the command that Discord adds for an application with Activities.
const ENTRY_POINT: u8 = 4;

#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

fn route(application: &Application) -> String {
    format!("/applications/{}/commands", application.id())
}

/// Tries until it succeeds. Meanwhile any commands of an earlier start stay as they are.
pub async fn register(outbound: &Outbound, application: &Application) {
    for refusals in 0.. {
        match api::retrying(backoff::RECONNECT, || overwrite(&outbound.sender, application)).await {
            Ok(registered) => {
                outbound.commands.learn(registered.into_iter().map(|it| (it.name, it.id.get())).collect());
                return tracing::info!("the commands are registered");
            }
            Err(error) if refusals == 0 => {
                tracing::error!("the commands are not registered, and Parlor will keep trying: {error}");
            }
            Err(_) => {}
        }
        sleep(backoff::BACKGROUND.delay(refusals)).await;
    }
}

/// The names of Parlor's commands that Discord lacks.
pub async fn missing(sender: &Sender, application: &Application) -> Result<Vec<&'static str>, ApiError> {
    let known = list(sender, application).await?;
    let names = router::commands().into_iter().map(|command| command.name);
    Ok(names.filter(|name| known.iter().all(|command| command["name"] != *name)).collect())
}

async fn list(sender: &Sender, application: &Application) -> Result<Vec<Value>, ApiError> {
    api::call(sender, Call::as_bot(Method::GET, route(application)).then("?with_localizations=true")).await
}

/// Overwriting is idempotent, and only new commands count against Discord's daily quota.
async fn overwrite(sender: &Sender, application: &Application) -> Result<Vec<Registered>, ApiError> {
    let mut commands = list(sender, application).await?;
    // Discord refuses an overwrite that would remove this.
    commands.retain(|command| command["type"] == ENTRY_POINT);
    commands.extend(commands::all(application.has_user_install()).iter().map(|command| json!(command)));
    api::call(sender, Call::as_bot(Method::PUT, route(application)).json(&commands)).await
}
