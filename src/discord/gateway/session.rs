//! One gateway session, from connecting until it can no longer be resumed.
//!
//! It has a thread and a runtime of its own, because serenity can spin on a dead socket without
//! yielding. That then stalls no game, and a watchdog outside can end it.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use secrecy::ExposeSecret;
use serenity::all::{
    ActivityData, GatewayError, GatewayIntents, Http, OnlineStatus, PresenceData, Shard, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::runtime::{Builder, Handle};
use tokio::sync::{Mutex, oneshot};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::Gateway;
use super::events::Events;

/// Only for news of deleted channels and removed servers. Interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
const CONNECT_LIMIT: Duration = Duration::from_secs(15);
const WATCH_INTERVAL: Duration = Duration::from_secs(1);
/// In watch intervals. A healthy runner wakes twice a second.
const SILENCE_BEFORE_PROBE: u32 = 2;
const SILENCE_BEFORE_GIVING_UP: u32 = 15;
const WAIT_FOR_READY: u32 = 60;
const CLOSING_TIME: Duration = Duration::from_millis(300);
const NORMAL_CLOSURE: u16 = 1000;

pub enum Ending {
    Unreachable,
    DroppedBeforeReady,
    Dropped,
    Fatal(GatewayError),
}

/// What the session's thread and its watchdog share.
#[derive(Default)]
pub struct SessionState {
    pub is_ready: AtomicBool,
    was_polled: AtomicBool,
    messenger: OnceLock<ShardMessenger>,
    abandoned: CancellationToken,
}

pub async fn run(gateway: &Arc<Gateway>, shard: u32) -> std::io::Result<Ending> {
    let state = Arc::new(SessionState::default());
    let events =
        Events { gateway: Arc::clone(gateway), shard, state: Arc::clone(&state), runtime: Handle::current() };
    let (report, ended) = oneshot::channel();
    std::thread::Builder::new().name(format!("shard-{shard}")).spawn(move || {
        let runtime = Builder::new_current_thread().enable_all().build();
        let abandoned = events.state.abandoned.clone();
        let ending =
            runtime.ok().and_then(|runtime| runtime.block_on(abandoned.run_until_cancelled(serve(events))));
        report.send(ending.flatten()).ok();
    })?;
    let ending = tokio::select! {
        ending = ended => ending.ok().flatten(),
        () = watch(gateway, shard, &state) => None,
    };
    state.abandoned.cancel();
    gateway.note_connected(shard, false);
    Ok(ending.unwrap_or(match state.messenger.get() {
        None => Ending::Unreachable,
        Some(_) if state.is_ready.load(Ordering::Relaxed) => Ending::Dropped,
        Some(_) => Ending::DroppedBeforeReady,
    }))
}

/// Returns when the session is to be given up.
async fn watch(gateway: &Gateway, shard: u32, state: &SessionState) {
    let mut silence = 0;
    let mut age = 0;
    while gateway.stopping.run_until_cancelled(sleep(WATCH_INTERVAL)).await.is_some() {
        let Some(messenger) = state.messenger.get() else { continue };
        let is_ready = state.is_ready.load(Ordering::Relaxed);
        age += u32::from(!is_ready);
        if !state.was_polled.swap(false, Ordering::Relaxed) {
            silence += 1;
        } else if std::mem::take(&mut silence) >= SILENCE_BEFORE_PROBE && is_ready {
            gateway.note_connected(shard, true);
        }
        if silence == SILENCE_BEFORE_PROBE {
            gateway.note_connected(shard, false);
            // Harmless on a live socket. On a dead one the send fails, and that ends the runner.
            messenger.set_status(OnlineStatus::Online);
        }
        if silence >= SILENCE_BEFORE_GIVING_UP || age >= WAIT_FOR_READY {
            return;
        }
    }
    if let Some(messenger) = state.messenger.get() {
        messenger.send_to_shard(ShardRunnerMessage::Close(NORMAL_CLOSURE, None));
        sleep(CLOSING_TIME).await;
    }
}

/// Returns only a fatal ending. The watchdog's side can tell the others apart.
async fn serve(events: Events) -> Option<Ending> {
    let (gateway, state, id) =
        (Arc::clone(&events.gateway), Arc::clone(&events.state), ShardId(events.shard));
    let info = ShardInfo { id, total: gateway.shards().split.total };
    let presence =
        PresenceData { activity: Some(ActivityData::playing("/help")), status: OnlineStatus::Online };
    let url = Arc::new(Mutex::new(gateway.details.url.clone()));
    let connect = Shard::new(url, gateway.token.expose_secret(), info, INTENTS, Some(presence));
    let shard = timeout(CONNECT_LIMIT, connect).await.ok()?.ok()?;
    // The runner insists on a client and a manager. With no token and no address, they can reach no one.
    let http = Arc::new(Http::new(""));
    let (manager, _outcomes) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: id.0,
        shard_init: 0,
        shard_total: info.total,
        ws_url: Arc::default(),
        http: Arc::clone(&http),
        intents: INTENTS,
        presence: None,
    });
    // Otherwise a runner that ends waits five seconds for the manager to confirm it.
    manager.shutdown_finished(id);
    let (data, event_handlers) = (Arc::default(), Vec::new());
    let raw_event_handlers = vec![Arc::new(events) as _];
    let mut runner = ShardRunner::new(ShardRunnerOptions {
        data,
        event_handlers,
        raw_event_handlers,
        manager,
        shard,
        http,
    });
    state.messenger.get_or_init(|| ShardMessenger::new(&runner));
    let mut running = pin!(runner.run());
    let outcome = poll_fn(|context| {
        state.was_polled.store(true, Ordering::Relaxed);
        running.as_mut().poll(context)
    });
    let outcome = outcome.await;
    // Lets the events that came just before the end be handed over.
    tokio::task::yield_now().await;
    match outcome {
        Err(serenity::Error::Gateway(error)) => Some(Ending::Fatal(error)),
        _ => None,
    }
}
