//! Runs the bot, from reading its settings to a clean stop.

use std::sync::Arc;
use std::time::Duration;

use secrecy::SecretString;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::doctor::ENDPOINT_ADVICE;
use super::shard_lock::ShardHolder;
use super::system::{self, RealSystem};
use super::{Outcome, database, first_run, logging, monitor, volume, warnings};
use crate::app::{App, host};
use crate::basics::trouble_log::TroubleLog;
use crate::config::{self, Config, ConfigError, Variables};
use crate::delivery::retry::Patience;
use crate::discord::api::{self, Application, Outbound};
use crate::discord::gateway::Gateway;
use crate::discord::sender::Sender;
use crate::discord::{emoji, registration};
use crate::rooms::{Dependencies, Rooms};
use crate::scheduler::Scheduler;
use crate::scheduler::tasks::Tasks;
use crate::screens::help::HelpLinks;
use crate::uptime::contact::Contact;
use crate::uptime::shards::Shards;

/// For requests in flight at a stop.
const DRAIN_TIME: Duration = Duration::from_millis(2500);
/// For the whole of a stop, which is promised within five seconds.
const STOP_TIME: Duration = Duration::from_secs(4);

pub async fn run(variables: Variables) -> Outcome {
    let config = Config::read(&variables)?;
    volume::check(&config)?;
    let token = match variables.token() {
        Err(absence @ ConfigError::NoToken(_)) => {
            first_run::ask_for_token(absence, &config, &variables.file).await?
        }
        token => token?,
    };
    logging::start(config.log.clone());
    for warning in warnings::all(&variables, &config) {
        tracing::warn!("{warning}");
    }
    system::raise_open_files_limit();
    let stopping = stop_on_signal()?;
    match stopping.run_until_cancelled(Box::pin(start(&config, token, stopping.clone()))).await {
        Some(bot) => bot?.serve().await,
        None => Ok(()),
    }
}

struct Bot {
    app: Arc<App>,
    gateway: Gateway,
    holder: ShardHolder,
}

async fn start(config: &Config, token: SecretString, stopping: CancellationToken) -> Outcome<Bot> {
    let monitor = monitor::start(config.http).await?;
    let store = Arc::new(database::open(config).await?);
    let sender = Sender::new(&config.api, token.clone(), &config.authorities)?;
    let shards = config.shards.clone().unwrap_or_else(|| Shards::all(1));
    let sender = Arc::new(sender.sharing_the_global_limit(config.limits.global, &shards));
    monitor.store.get_or_init(|| Arc::clone(&store));
    monitor.sender.get_or_init(|| Arc::clone(&sender));
    let tasks = Tasks::default();
    let tidied = Arc::clone(&store);
    tasks.supervise("tidying the database", move || Arc::clone(&tidied).tidy_for_ever());
    let probing = Arc::clone(&sender);
    tasks.supervise("probing Discord", move || Arc::clone(&probing).probe_for_ever());
    let application = sender.keep_trying(Patience::UntilRefused, || api::application(&sender)).await?;
    let details = sender.keep_trying(Patience::UntilRefused, || api::gateway(&sender)).await?;
    let shards = config.shards.clone().unwrap_or_else(|| Shards::all(details.shards));
    let holder = database::with_reminders(ShardHolder::claim(&config.database, &shards)).await?;
    tracing::info!("invite Parlor to a server: {}", application.invite_link());
    if application.has_endpoint() {
        tracing::error!("{ENDPOINT_ADVICE}");
    }
    let outbound = Arc::new(Outbound::new(Arc::clone(&sender), application.id()));
    let deps = Dependencies {
        store: store.clone(),
        transport: outbound.clone(),
        system: Arc::new(RealSystem),
        contact: Contact::new(&shards),
        shards,
        scheduler: Scheduler::default(),
        tasks,
    };
    let links = HelpLinks {
        privacy_policy: application.privacy_policy().and_then(config::parse_link),
        support: config.support.clone(),
    };
    let app = Arc::new(App::start(deps, config.limits, links));
    monitor.app.get_or_init(|| Arc::clone(&app));
    let watched = Arc::clone(&app.services.deps);
    app.services
        .deps
        .tasks
        .supervise("watching the clock", move || host::watch_for_ever(Arc::clone(&watched)));

    tokio::spawn(publish(Arc::clone(&sender), outbound, application, Arc::clone(&app.services.rooms)));
    let is_automatic = config.shards.is_none();
    let troubles = TroubleLog::default();
    let deps = Arc::clone(&app.services.deps);
    let receiver = Arc::clone(&app);
    let sink = Box::new(move |incoming| receiver.receive(incoming));
    Ok(Bot {
        gateway: Gateway { details, is_automatic, token, sender, deps, sink, store, stopping, troubles },
        app,
        holder,
    })
}

/// Registers the commands and provides the pictures. No click waits on either.
async fn publish(sender: Arc<Sender>, outbound: Arc<Outbound>, application: Application, rooms: Arc<Rooms>) {
    let register = registration::register(&outbound, &application);
    let upload = async { emoji::provide(&sender, application.id()).await.map(|it| rooms.use_pictures(it)) };
    tokio::join!(register, upload);
}

impl Bot {
    async fn serve(self) -> Outcome {
        let Bot { app, gateway, mut holder } = self;

        let store = Arc::clone(&gateway.store);
        let stopping = gateway.stopping.clone();
        let outcome: Outcome = tokio::select! {
            ended = gateway.run() => ended.map_err(Into::into),
            lost = holder.hold(&app.services) => Err(lost.into()),
        };
        stopping.cancel();
        let drain = async {
            app.stop(DRAIN_TIME).await;
            store.empty_log().await;
        };
        timeout(STOP_TIME, drain).await.ok();
        // Only now, or a successor would send again what is still in flight.
        drop(holder);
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
