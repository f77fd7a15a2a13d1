//! A Discord on the loopback interface, for the end-to-end tests and the load benchmark.
//!
//! It refuses what Discord's documentation says Discord refuses. A refusal that a careful bot could
//! have foreseen is also noted as a fault.

mod application;
pub mod bot;
pub mod channel;
mod channel_routes;
pub mod gateway;
pub mod interaction;
mod limits;
pub mod message;
pub mod rate_limits;
mod refusal;
pub mod rest;
mod server_routes;
mod thread_routes;
mod tls;
mod token_routes;
pub mod trouble;
pub mod world;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

use tls::TlsListener;
use world::World;

/// Shaped like a real token: the application's id in base 64, a time, and a signature.
pub const BOT_TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.loopbk.not-a-real-token-and-good-nowhere-else";
/// The id of the application, and of its bot user.
pub const APPLICATION: u64 = 900_000_000_000_000_001;

/// Generous, since only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(45);

#[derive(Clone)]
struct Shared(Arc<Mutex<World>>);

impl Shared {
    /// Ignores poison, so that a failed test can still report what it saw.
    fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Serves on a thread of its own until dropped, so its users need not be async.
pub struct Discord {
    pub url: String,
    /// The certificate of its authority as PEM, if it speaks TLS.
    pub authority: Option<String>,
    world: Shared,
    _runtime: Runtime,
}

impl Discord {
    pub fn start() -> Discord {
        Discord::serve(false)
    }

    pub fn start_with_tls() -> Discord {
        Discord::serve(true)
    }

    fn serve(has_tls: bool) -> Discord {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a runtime");
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).expect("a free port");
        let address = listener.local_addr().expect("a bound address");
        let address = format!("{}://{address}", if has_tls { "s" } else { "" });
        let world = Shared(Arc::new(Mutex::new(World::default())));
        world.lock().gateway.url = format!("ws{address}");
        let routes = Router::new().route("/", get(gateway::upgrade)).route("/resume", get(gateway::upgrade));
        let routes = routes.fallback(rest::serve).with_state(world.clone());
        let mut authority = None;
        if has_tls {
            let (listener, certificate) = TlsListener::new(listener);
            authority = Some(certificate);
            runtime.spawn(axum::serve(listener, routes).into_future());
        } else {
            let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
            runtime.spawn(axum::serve(listener, routes).into_future());
        }
        Discord { url: format!("http{address}"), authority, world, _runtime: runtime }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock()
    }
}

/// Asks until there is an answer, or patience runs out.
pub fn poll<Found>(mut probe: impl FnMut() -> Option<Found>) -> Option<Found> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match probe() {
            None if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(4)),
            outcome => return outcome,
        }
    }
}
