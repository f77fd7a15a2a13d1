//! Runs the bot, from reading its settings to a clean stop.

use std::sync::Arc;
use std::time::Duration;

use secrecy::SecretString;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::doctor::ENDPOINT_ADVICE;
use super::monitor::Monitor;
use super::system::System;
use super::tenancy::Tenant;
use super::{Outcome, first_run, logging};
use crate::backoff;
use crate::config::{Config, ConfigError, Variables};
use crate::discord::api::{self, Application, Outbound};
use crate::discord::emoji;
use crate::discord::gateway::Gateway;
use crate::discord::sender::Sender;
use crate::rooms::Rooms;
use crate::rooms::link::{Link, Shards};
use crate::store::sql::SqlStore;

/// For requests in flight at a stop.
const DRAIN_TIME: Duration = Duration::from_millis(2500);
/// For the whole of a stop, which is promised within five seconds.
const STOP_TIME: Duration = Duration::from_secs(4);

pub async fn run() -> Outcome {
    let variables = Variables::load()?;
    let config = Config::read(&variables)?;
    let token = match variables.token() {
        Err(ConfigError::NoToken) => first_run::ask_for_token(&config.api).await?,
        token => token?,
    };
    logging::start(config.log.clone());
    let stopping = stop_on_signal()?;
    match stopping.run_until_cancelled(start(&config, token, stopping.clone())).await {
        Some(bot) => bot?.serve().await,
        None => Ok(()),
    }
}

struct Bot {
    gateway: Gateway,
    store: Arc<SqlStore>,
    tenant: Tenant,
}

async fn start(config: &Config, token: SecretString, stopping: CancellationToken) -> Outcome<Bot> {
    let store = SqlStore::open(&config.database).await;
    let store = Arc::new(store.map_err(|error| format!("the database {} {error}", config.database))?);
    let monitor = Monitor::start(config.http, Arc::clone(&store)).await?;
    let sender = Arc::new(Sender::new(&config.api, token.clone())?);
    let application = api::insist(backoff::RECONNECT, || api::application(&sender)).await?;
    let details = api::insist(backoff::RECONNECT, || api::gateway(&sender)).await?;
    let shards = config.shards.clone().unwrap_or_else(|| Shards::all(details.shards));
    let tenant = Tenant::claim(&config.database, &shards).await?;
    tracing::info!("invite Parlor to a server: {}", application.invite_link());
    if application.has_endpoint() {
        tracing::error!("{ENDPOINT_ADVICE}");
    }
    let transport = Arc::new(Outbound { sender: Arc::clone(&sender), application: application.id() });
    let rooms =
        Rooms::start(Arc::clone(&store), transport, Arc::new(System), config.rules, Link::new(shards));
    monitor.watch(Arc::clone(&rooms));
    let parlor = application.member();
    tokio::spawn(furnish(sender, application, Arc::clone(&rooms)));
    Ok(Bot { gateway: Gateway { details, token, parlor, rooms, stopping }, store, tenant })
}

/// Registers the commands and provides the pictures. No click waits on either.
async fn furnish(sender: Arc<Sender>, application: Application, rooms: Arc<Rooms>) {
    let register = async {
        if let Err(error) = api::register_commands(&sender, &application).await {
            tracing::error!("the commands could not be registered, so any earlier ones stay: {error}");
        }
    };
    let illustrate =
        async { emoji::provide(&sender, application.id()).await.map(|it| rooms.use_pictures(it)) };
    tokio::join!(register, illustrate);
}

impl Bot {
    async fn serve(self) -> Outcome {
        let Bot { gateway, store, tenant } = self;
        let (rooms, stopping) = (Arc::clone(&gateway.rooms), gateway.stopping.clone());
        let outcome: Outcome = tokio::select! {
            ended = gateway.run() => ended.map_err(Into::into),
            lost = tenant.hold(&rooms) => Err(lost.into()),
        };
        stopping.cancel();
        let drain = async {
            rooms.stop(DRAIN_TIME).await;
            store.close().await;
        };
        timeout(STOP_TIME, drain).await.ok();
        tracing::info!("stopped");
        outcome
    }
}

fn stop_on_signal() -> Outcome<CancellationToken> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let stopping = CancellationToken::new();
    let guard = stopping.clone().drop_guard();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
        drop(guard);
    });
    Ok(stopping)
}
