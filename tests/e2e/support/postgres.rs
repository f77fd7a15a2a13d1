//! A fresh PostgreSQL database for one test, and a relay with which to cut it off.

use std::io::Write;
use std::sync::atomic::{AtomicU32, Ordering};

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::watch;
use url::Url;

const ADMIN_URL: &str = "PARLOR_TEST_POSTGRES";

pub fn runtime() -> Runtime {
    Builder::new_current_thread().enable_all().build().expect("a runtime")
}

/// The database is dropped with this.
pub struct Postgres {
    pub url: Url,
    admin_url: String,
    name: String,
}

impl Postgres {
    /// `None`, with a notice, if no server has been offered.
    pub fn create() -> Option<Postgres> {
        static CREATED: AtomicU32 = AtomicU32::new(0);
        let Ok(admin_url) = std::env::var(ADMIN_URL) else {
            // Written directly, since the test harness hides what a passing test prints.
            let test = std::thread::current().name().unwrap_or("a test").to_owned();
            let notice = format!("skipped {test}: {ADMIN_URL} is not set\n");
            std::io::stderr().write_all(notice.as_bytes()).ok();
            return None;
        };
        let name = format!("parlor_e2e_{}_{}", std::process::id(), CREATED.fetch_add(1, Ordering::Relaxed));
        let mut url = Url::parse(&admin_url).expect("a PostgreSQL URL");
        url.set_path(&name);
        administer(&admin_url, format!("CREATE DATABASE {name}")).expect("a new database");
        Some(Postgres { url, admin_url, name })
    }

    /// Runs `work` while another connection holds shard 0, as a running bot does.
    pub fn while_a_shard_is_held(&self, work: impl FnOnce()) {
        let runtime = runtime();
        let mut connection =
            runtime.block_on(PgConnection::connect(self.url.as_str())).expect("a connection");
        let lock = sqlx::raw_sql("SELECT pg_advisory_lock(x'50410001'::int, 0)").execute(&mut connection);
        runtime.block_on(lock).expect("the lock");
        work();
    }

    pub fn execute(&self, sql: &str) {
        administer(self.url.as_str(), sql.to_owned()).expect("the statements run");
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        administer(&self.admin_url, format!("DROP DATABASE {} WITH (FORCE)", self.name)).ok();
    }
}

fn administer(url: &str, sql: String) -> sqlx::Result<()> {
    runtime().block_on(async {
        let mut connection = PgConnection::connect(url).await?;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await?;
        connection.close().await
    })
}

pub struct Relay {
    /// Reaches the database through the relay.
    pub url: Url,
    is_cut: watch::Sender<bool>,
    silence: watch::Sender<()>,
    _runtime: Runtime,
}

impl Relay {
    pub fn to(database: &Postgres) -> Relay {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a runtime");
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).expect("a free port");
        let mut url = database.url.clone();
        let server = format!("{}:{}", url.host_str().expect("a host"), url.port().unwrap_or(5432));
        url.set_host(Some("127.0.0.1")).expect("a valid host");
        url.set_port(listener.local_addr().ok().map(|address| address.port())).expect("a URL with a host");
        let (is_cut, watcher) = watch::channel(false);
        let silence = watch::Sender::new(());
        let silences = silence.clone();
        runtime.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(forward(client, server.clone(), watcher.clone(), silences.subscribe()));
            }
        });
        Relay { url, is_cut, silence, _runtime: runtime }
    }

    /// Drops every connection, and each new one.
    pub fn cut(&self) {
        self.is_cut.send_replace(true);
    }

    /// The present connections carry nothing more, and stay open. New ones work.
    pub fn go_silent(&self) {
        self.silence.send_replace(());
    }

    pub fn mend(&self) {
        self.is_cut.send_replace(false);
    }
}

async fn forward(
    mut client: TcpStream,
    server: String,
    mut is_cut: watch::Receiver<bool>,
    mut silence: watch::Receiver<()>,
) {
    let Ok(mut server) = TcpStream::connect(server).await else { return };
    tokio::select! {
        biased;
        _ = async { is_cut.wait_for(|is_cut| *is_cut).await.map(drop) } => {}
        _ = silence.changed() => std::future::pending().await,
        _ = copy_bidirectional(&mut client, &mut server) => {}
    }
}
