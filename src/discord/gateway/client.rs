//! One serenity `Client`, on a thread of its own. Its runner can spin on a closed socket, and only the
//! end of its runtime is sure to stop it from connecting again.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use serenity::all::{
    ActivityData, ClientBuilder, GatewayIntents, HttpBuilder, Shard, ShardManager, ShardMessenger,
    ShardRunnerMessage,
};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::backlog::Backlog;
use super::handler::Handler;
use super::signal::{Signal, log_reader};
use crate::discord::tls;

/// Only for news of deleted channels, locked threads and removed servers. Interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// serenity keeps the sequence number to itself, and sends it in its own heartbeats.
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;
const LOOK_FOR_ACKNOWLEDGEMENT_EVERY: Duration = Duration::from_millis(100);
/// An idle runner looks at its messages twice a second.
const CLOSING_TIME: Duration = Duration::from_millis(700);
const CONNECT_LIMIT: Duration = Duration::from_secs(10);

/// Dropping it ends the thread.
pub struct ShardClient {
    signals: UnboundedReceiver<Signal>,
    manager: Arc<OnceLock<Arc<ShardManager>>>,
    was_greeted: bool,
}

impl ShardClient {
    pub fn start(token: &SecretString, address: &str, shard: u32, total: u32) -> ShardClient {
        let (sender, signals) = unbounded_channel();
        let manager = Arc::default();
        let log = log_reader(sender.clone());
        let backlog = Arc::new(Backlog::default());
        let work = run(
            token.clone(),
            address.to_owned(),
            [shard, total],
            sender,
            Arc::clone(&backlog),
            Arc::clone(&manager),
        );
        let on_own_runtime = move || -> std::io::Result<()> {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .on_thread_park(move || backlog.note_idle())
                .build()?;
            tracing::subscriber::with_default(log, || runtime.block_on(work));
            runtime.shutdown_background();
            Ok(())
        };
        // A thread that cannot start drops its sender, and so counts as having given up.
        std::thread::Builder::new().name(format!("shard {shard}")).spawn(on_own_runtime).ok();
        ShardClient { signals, manager, was_greeted: false }
    }

    pub async fn next_signal(&mut self) -> Signal {
        let signal = self.signals.recv().await.unwrap_or(Signal::GaveUp);
        self.was_greeted |= !matches!(signal, Signal::GaveUp);
        signal
    }

    pub fn send_heartbeat(&self) {
        self.with_runner(|runner| runner.websocket_message(Message::text(HEARTBEAT)));
    }

    /// Returns whether the gateway ever spoke, and so whether an identify was spent.
    pub async fn close(mut self) -> bool {
        self.hang_up();
        timeout(CLOSING_TIME, async { while !matches!(self.next_signal().await, Signal::GaveUp) {} })
            .await
            .ok();
        self.was_greeted
    }

    /// Sends Close twice: the second fails, and a failed send stops even a spinning runner. serenity's own shutdown can hang.
    fn hang_up(&self) {
        let close = || ShardRunnerMessage::Close(1000, None);
        self.with_runner(|runner| [close(), close()].into_iter().for_each(|it| runner.send_to_shard(it)));
    }

    fn with_runner(&self, tell: impl Fn(&ShardMessenger)) {
        if let Some(Ok(runners)) = self.manager.get().map(|manager| manager.runners.try_lock()) {
            runners.values().for_each(|runner| tell(&runner.runner_tx));
        }
    }
}

impl Drop for ShardClient {
    fn drop(&mut self) {
        self.hang_up();
    }
}

async fn run(
    token: SecretString,
    address: String,
    [shard, total]: [u32; 2],
    signals: UnboundedSender<Signal>,
    backlog: Arc<Backlog>,
    shared: Arc<OnceLock<Arc<ShardManager>>>,
) -> Option<()> {
    // With an empty proxy, serenity's own HTTP client can reach no host. Requests go through the sender.
    let http = HttpBuilder::new(token.expose_secret()).proxy("").ratelimiter_disabled(true).build();
    let handler = Arc::new(Handler::new(signals.clone(), backlog));
    let builder = ClientBuilder::new_with_http(http, INTENTS).activity(ActivityData::playing("/help"));
    let mut client =
        builder.event_handler_arc(Arc::clone(&handler)).raw_event_handler(handler.raw()).await.ok()?;
    // Its `GET /gateway` failed, so the client has chosen Discord's real gateway. Replace that before connecting.
    *client.ws_url.lock().await = address;
    handler.resume_at.set(Arc::clone(&client.ws_url)).ok()?;
    let manager = shared.get_or_init(|| Arc::clone(&client.shard_manager));
    tokio::select! {
        _ = client.start_shard(shard, total) => None,
        () = report_acknowledgements(manager, &signals) => None,
        () = signals.closed() => None,
    }
}

/// Each acknowledgement of a heartbeat changes the runner's latency, and serenity gives no other sign of it.
async fn report_acknowledgements(manager: &ShardManager, signals: &UnboundedSender<Signal>) {
    let mut known = None;
    loop {
        sleep(LOOK_FOR_ACKNOWLEDGEMENT_EVERY).await;
        let latency = manager.runners.lock().await.values().find_map(|runner| runner.latency);
        if std::mem::replace(&mut known, latency) != latency && latency.is_some() {
            let signals = signals.clone();
            // As a task, so that it queues behind the handlers of earlier events.
            tokio::spawn(async move { signals.send(Signal::Acknowledged).ok() });
        }
    }
}

/// Only connects, and so spends no identify. An error is in plain words.
pub async fn check(address: &str) -> Result<(), String> {
    let only_shard = serde_json::from_str("[0, 1]").expect("a shard and a total");
    let address = Arc::new(address.to_owned().into());
    let shard = Shard::new(address, "", only_shard, INTENTS, None);
    let connected = timeout(CONNECT_LIMIT, shard).await.or(Err("it does not answer"))?;
    connected.map(drop).map_err(|error| tls::explain(&error))
}
