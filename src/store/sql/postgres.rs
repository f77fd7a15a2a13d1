//! Connects to PostgreSQL, checks that it will do, and migrates it.

use std::io::ErrorKind;
use std::time::Duration;

pub use sqlx::postgres::PgConnectOptions;

use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, Row};
use tokio::time::timeout;

use super::{OpenError, schema, sharing};

const CONNECT_LIMIT: Duration = Duration::from_secs(10);
/// Classes of error: the connection failed, the server is full, or it is starting or stopping.
const PASSING_ERRORS: [&str; 3] = ["08", "53", "57"];

fn classify(error: sqlx::Error) -> OpenError {
    match error {
        sqlx::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => {
            OpenError::Untrusted(cause.to_string())
        }
        sqlx::Error::Tls(cause) => OpenError::Untrusted(cause.to_string()),
        sqlx::Error::Io(cause) => OpenError::NotReady(cause.to_string()),
        sqlx::Error::Database(cause) => {
            let may_pass =
                cause.code().is_some_and(|code| PASSING_ERRORS.iter().any(|class| code.starts_with(class)));
            let cause = cause.message().to_owned();
            if may_pass { OpenError::NotReady(cause) } else { OpenError::Refused(cause) }
        }
        other => OpenError::unreachable(other),
    }
}

/// A pooler accepts a connection at once, and says nothing until it has a server free.
async fn promptly<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T, OpenError> {
    let silence = "no answer in 10 seconds: a firewall is in the way, or a pooler has no connection free";
    timeout(CONNECT_LIMIT, work).await.map_err(|_| OpenError::NotReady(silence.to_owned()))?.map_err(classify)
}

pub async fn connect(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    promptly(options.clone().disable_statement_logging().connect()).await
}

/// The server undoes a transaction that stands still for `longest_silence`. Its rows would otherwise stay locked for hours.
/// It also syncs each commit, even if it is set up not to.
pub(super) async fn connect_for_moves(
    options: &PgConnectOptions,
    longest_silence: Duration,
) -> Result<PgConnection, OpenError> {
    let mut connection = connect(options).await?;
    // A statement, since poolers refuse options at startup that they do not know.
    let settings = format!(
        "SET idle_in_transaction_session_timeout = {};
         SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
        longest_silence.as_millis());
    promptly(sqlx::raw_sql(AssertSqlSafe(settings)).execute(&mut connection)).await?;
    Ok(connection)
}

/// Refuses a pooler that lends a server out by the transaction. Under one, two clients soon share a server, or one changes servers.
async fn connect_to_a_session(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    // Unprepared, since such a pooler may lose prepared statements.
    let server = async |connection: &mut PgConnection, sql: &'static str| {
        promptly(async { sqlx::raw_sql(sql).fetch_one(connection).await?.try_get::<i32, _>(0) }).await
    };
    let mut own = connect(options).await?;
    let mut other = connect(options).await?;
    let first = server(&mut own, "SELECT pg_backend_pid()").await?;
    let is_shared = server(&mut other, "SELECT pg_backend_pid()").await? == first
        || server(&mut other, "BEGIN; SELECT pg_backend_pid()").await? == first
        || server(&mut own, "SELECT pg_backend_pid()").await? != first;
    promptly(async { sqlx::raw_sql("ROLLBACK").execute(&mut other).await.and(other.close().await) })
        .await
        .ok();
    if is_shared { Err(OpenError::TransactionPooler) } else { Ok(own) }
}

async fn version(connection: &mut PgConnection) -> Result<i64, OpenError> {
    let owner = sqlx::query_as(
        "SELECT pg_get_userbyid(relowner)::text, pg_has_role(relowner, 'USAGE') FROM pg_class
         WHERE oid = to_regclass('schema_version')",
    );
    match promptly(owner.fetch_optional(&mut *connection)).await? {
        None => Ok(0),
        Some((owner, false)) => Err(OpenError::NotOwner(owner)),
        Some(_) => promptly(sqlx::query_scalar(schema::READ_VERSION).fetch_one(connection)).await,
    }
}

pub async fn inspect(options: &PgConnectOptions) -> Result<i64, OpenError> {
    let mut connection = connect_to_a_session(options).await?;
    let version = version(&mut connection).await?;
    if version == 0 {
        // Only a trial shows whether the tables can be made.
        let mut trial = connection.begin().await.map_err(classify)?;
        migrate(&mut trial).await?;
        trial.rollback().await.map_err(classify)?;
    }
    schema::migrations_after(version).map(|_| version)
}

/// To be called within a transaction.
pub async fn migrate(connection: &mut PgConnection) -> Result<(), OpenError> {
    sharing::lock_for_migration(connection).await.map_err(classify)?;
    let migrations = schema::migrations_after(version(connection).await?)?;
    if migrations.is_empty() {
        return Ok(());
    }
    // An older process that is still running would misread the rooms that this one writes.
    if sharing::is_any_shard_held(connection).await.map_err(classify)? {
        return Err(OpenError::OlderStillRunning);
    }
    // With no policy, this hides every row from all but the tables' owner, and so from a host's public data API.
    let tables = schema::TABLES.iter().chain(&["schema_version"]);
    let hiding: String =
        tables.map(|table| format!("ALTER TABLE {table} ENABLE ROW LEVEL SECURITY;")).collect();
    for step in migrations.iter().copied().chain([hiding.as_str()]) {
        sqlx::raw_sql(AssertSqlSafe(step)).execute(&mut *connection).await.map_err(classify)?;
    }
    Ok(())
}

pub async fn prepare(options: &PgConnectOptions) -> Result<(), OpenError> {
    let mut connection = connect_to_a_session(options).await?;
    let mut transaction = connection.begin().await.map_err(classify)?;
    migrate(&mut transaction).await?;
    transaction.commit().await.map_err(classify)?;
    connection.close().await.map_err(classify)
}
