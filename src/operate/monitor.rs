//! `/healthz` and Prometheus `/metrics`. No label holds an id.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::Outcome;
use crate::app::App;
use crate::config::HttpAddresses;
use crate::discord::sender::Sender;
use crate::store::Store;

const LATENCY_BUCKETS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];
const STORE_LIMIT: Duration = Duration::from_secs(2);
/// Anyone may reach `/healthz`, and each probe is a write that moves must wait behind.
const BETWEEN_PROBES: Duration = Duration::from_millis(250);
/// The exporter keeps every sample until it is scraped or tidied.
const TIDY_INTERVAL: Duration = Duration::from_secs(10);

/// It serves from the very start, so that a bot that waits for its database or for Discord shows as unhealthy.
#[derive(Default)]
pub struct Monitor {
    pub store: OnceLock<Arc<Store>>,
    pub sender: OnceLock<Arc<Sender>>,
    pub app: OnceLock<Arc<App>>,
    /// When the store was last probed, and whether it was healthy.
    last_probe: Mutex<Option<(Instant, bool)>>,
}

impl Monitor {
    /// Those who ask together share one probe, which begins after they asked.
    async fn is_store_healthy(&self) -> bool {
        let Some(store) = self.store.get() else { return false };
        let asked = Instant::now();
        let mut last_probe = self.last_probe.lock().await;
        match *last_probe {
            Some((began, is_healthy)) if began >= asked => return is_healthy,
            Some((began, _)) => sleep_until(began + BETWEEN_PROBES).await,
            None => {}
        }
        let began = Instant::now();
        let is_healthy = store.is_healthy().await;
        *last_probe = Some((began, is_healthy));
        is_healthy
    }
}

pub async fn start(addresses: HttpAddresses) -> Outcome<Arc<Monitor>> {
    let monitor = Arc::new(Monitor::default());
    let health = Router::new().route("/healthz", get(health)).with_state(Arc::clone(&monitor));
    if let Some(address) = addresses.monitoring {
        let listener = TcpListener::bind(address).await.map_err(|error| {
            format!("PARLOR_HTTP_ADDR {address} cannot be listened on ({error}). Is another Parlor running?")
        })?;
        tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
        let metrics = Router::new()
            .route("/metrics", get(report))
            .with_state((Arc::clone(&monitor), record_metrics()?));
        tokio::spawn(axum::serve(listener, metrics.merge(health.clone())).into_future());
    }
    let is_unserved =
        |address: &SocketAddr| addresses.monitoring.is_none_or(|it| it.port() != address.port());
    if let Some(address) = addresses.platform.filter(is_unserved) {
        match TcpListener::bind(address).await {
            Ok(listener) => {
                tracing::info!("serving /healthz on {}", listener.local_addr()?);
                tokio::spawn(axum::serve(listener, health).into_future());
            }
            // So common a name may be meant for another program.
            Err(error) => {
                tracing::warn!("PORT {} cannot be listened on ({error}), and is ignored", address.port())
            }
        }
    }
    Ok(monitor)
}

fn record_metrics() -> Outcome<PrometheusHandle> {
    let exporter = PrometheusBuilder::new().set_buckets(&LATENCY_BUCKETS)?.install_recorder()?;
    metrics::counter!("parlor_rate_limited_total").increment(0);
    let tidied = exporter.clone();
    tokio::spawn(async move {
        loop {
            sleep(TIDY_INTERVAL).await;
            tidied.run_upkeep();
        }
    });
    Ok(exporter)
}

async fn health(State(monitor): State<Arc<Monitor>>) -> (StatusCode, String) {
    let gateway = monitor.app.get().is_some_and(|app| app.services.deps.contact.is_up());
    // This leaves the status as it is, since a platform would restart Parlor, and that would only add to the load.
    let load =
        if monitor.app.get().is_some_and(|app| app.admission.is_overloaded()) { "overloaded" } else { "ok" };
    let answers = monitor.sender.get().is_some_and(|sender| sender.outage.can_answer());
    // In a task of its own, so that a caller who hangs up cancels no write.
    let probe = tokio::spawn(async move { monitor.is_store_healthy().await });
    let store = matches!(timeout(STORE_LIMIT, probe).await, Ok(Ok(true)));
    let [gateway_word, store_word, answers_word] =
        [gateway, store, answers].map(|is_up| if is_up { "ok" } else { "down" });
    let status = if gateway && store && answers { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {gateway_word}\nstore: {store_word}\nanswers: {answers_word}\nload: {load}\n"))
}

async fn report(State((monitor, exporter)): State<(Arc<Monitor>, PrometheusHandle)>) -> String {
    if let Some(App { services, .. }) = monitor.app.get().map(Arc::as_ref) {
        metrics::gauge!("parlor_live_games").set(services.rooms.counts.live_games() as f64);
        metrics::gauge!("parlor_undelivered_messages")
            .set(services.rooms.counts.undelivered_messages() as f64);
    }
    exporter.render()
}
