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
use tokio::time::{sleep, timeout};

use super::Outcome;
use crate::discord::sender::Sender;
use crate::features::Services;
use crate::store::sql::SqlStore;

const LATENCY_BUCKETS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];
const STORE_LIMIT: Duration = Duration::from_secs(2);
/// The exporter keeps every sample until it is scraped or tidied.
const TIDY_INTERVAL: Duration = Duration::from_secs(10);

/// It serves from before there are rooms, so that a bot that cannot reach Discord shows as unhealthy.
#[derive(Clone, Default)]
pub struct Monitor(Arc<OnceLock<Arc<Services>>>);

#[derive(Clone)]
struct Sources {
    monitor: Monitor,
    store: Arc<SqlStore>,
    sender: Arc<Sender>,
    exporter: PrometheusHandle,
}

impl Monitor {
    pub async fn start(
        address: Option<SocketAddr>,
        store: Arc<SqlStore>,
        sender: Arc<Sender>,
    ) -> Outcome<Monitor> {
        let monitor = Monitor::default();
        let Some(address) = address else { return Ok(monitor) };
        let listener = TcpListener::bind(address).await.map_err(|error| {
            format!("PARLOR_HTTP_ADDR {address} cannot be listened on ({error}). Choose another")
        })?;
        tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
        let exporter = PrometheusBuilder::new().set_buckets(&LATENCY_BUCKETS)?.install_recorder()?;
        metrics::counter!("parlor_rate_limited_total").increment(0);
        let sources = Sources { monitor: monitor.clone(), store, sender, exporter: exporter.clone() };
        let routes =
            Router::new().route("/healthz", get(health)).route("/metrics", get(report)).with_state(sources);
        tokio::spawn(axum::serve(listener, routes).into_future());
        tokio::spawn(async move {
            loop {
                sleep(TIDY_INTERVAL).await;
                exporter.run_upkeep();
            }
        });
        Ok(monitor)
    }

    pub fn watch(&self, services: Arc<Services>) {
        self.0.get_or_init(|| services);
    }
}

async fn health(State(sources): State<Sources>) -> (StatusCode, String) {
    let gateway = sources.monitor.0.get().is_some_and(|services| services.deps.contact.is_up());
    let answers = sources.sender.outage.can_answer();
    // In a task of its own, so that a caller who hangs up cancels no write.
    let probe = tokio::spawn(async move { sources.store.is_healthy().await });
    let store = matches!(timeout(STORE_LIMIT, probe).await, Ok(Ok(true)));
    let [gateway_word, store_word, answers_word] =
        [gateway, store, answers].map(|is_up| if is_up { "ok" } else { "down" });
    let status = if gateway && store && answers { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {gateway_word}\nstore: {store_word}\nanswers: {answers_word}\n"))
}

async fn report(State(sources): State<Sources>) -> String {
    if let Some(services) = sources.monitor.0.get() {
        metrics::gauge!("parlor_live_games").set(services.rooms.counts.live_games() as f64);
        metrics::gauge!("parlor_undelivered_messages")
            .set(services.rooms.counts.undelivered_messages() as f64);
    }
    sources.exporter.render()
}
