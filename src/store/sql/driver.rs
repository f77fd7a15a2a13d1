//! Runs statements on whichever database is in use.

use futures::FutureExt;
use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Connection, PgConnection, Postgres};
use tokio::sync::SemaphorePermit;

use super::merging::{self, DIVISION_BY_ZERO, Merged};
use super::pool::Pool;
use super::sqlite::{self, Sqlite};
use super::statement::{Row, Statement, Value};
use super::{Connections, Location, OpenError, postgres};
use crate::basics::trouble_log::TroubleLog;
use crate::store::{StoreError, StoreResult};

const POSTGRES_DEADLOCK: &str = "40P01";
const MOVES_REFUSED: &str = ". Moves are refused meanwhile";

/// The open connections, of whichever kind `DATABASE_URL` asked for.
pub enum Database {
    Sqlite(Sqlite),
    Postgres(Pool),
    #[cfg(test)]
    Simulated(Box<dyn SimulatedDatabase>),
}

/// Lets the simulation run the real statements on its own clock, and make them fail.
#[cfg(test)]
#[async_trait::async_trait]
pub trait SimulatedDatabase: Send + Sync {
    async fn transact(&self, statements: Vec<Statement>) -> StoreResult<()>;

    async fn fetch(&self, queries: Vec<Statement>) -> StoreResult<Vec<Vec<Row>>>;
}

/// Runs queries, and lists of writes that take effect whole or not at all. Conflicts are not logged.
pub struct Driver {
    database: Database,
    troubles: TroubleLog,
}

/// The rows that one query found.
pub struct Found<'a> {
    sql: &'static str,
    rows: Vec<Row>,
    troubles: &'a TroubleLog,
}

impl Found<'_> {
    pub fn read<T>(&self, read: impl Fn(&Row) -> StoreResult<T>) -> StoreResult<Vec<T>> {
        let values: StoreResult<Vec<T>> = self.rows.iter().map(read).collect();
        values.inspect_err(|error| self.troubles.note(&error.to_string(), self.sql, ""))
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        match error.as_database_error() {
            Some(error) if error.code().as_deref() == Some(POSTGRES_DEADLOCK) => StoreError::Conflict,
            Some(error) => StoreError::Unavailable(error.message().to_owned()),
            None => StoreError::Unavailable(error.to_string()),
        }
    }
}

fn bound<'a>(sql: &str, values: impl Iterator<Item = &'a Value>) -> Query<'a, Postgres, PgArguments> {
    values.fold(sqlx::query(AssertSqlSafe(sql)), |query, value| match value {
        Value::Integer(integer) => query.bind(*integer),
        Value::Real(real) => query.bind(*real),
        Value::Text(text) => query.bind(text.as_deref()),
    })
}

async fn transact_on_postgres(connection: &mut PgConnection, statements: &[Statement]) -> StoreResult<()> {
    let merged = merging::merge(statements);
    if let [only] = &merged[..] {
        return execute_merged(connection, only).await;
    }
    let mut transaction = connection.begin().await?;
    for statement in &merged {
        execute_merged(&mut transaction, statement).await?;
    }
    Ok(transaction.commit().await?)
}

async fn execute_merged(connection: &mut PgConnection, merged: &Merged<'_>) -> StoreResult<()> {
    let done = bound(&merged.sql, merged.values()).execute(connection).await;
    match (merged.parts, done) {
        ([only], done) => only.check(done?.rows_affected()),
        (_, Err(sqlx::Error::Database(error))) if error.code().as_deref() == Some(DIVISION_BY_ZERO) => {
            Err(StoreError::Conflict)
        }
        (_, done) => Ok(done.map(drop)?),
    }
}

async fn fetch_on_postgres(
    connection: &mut PgConnection,
    queries: &[Statement],
) -> StoreResult<Vec<Vec<Row>>> {
    if let [only] = queries {
        return Ok(vec![fetch_rows(connection, only).await?]);
    }
    let mut snapshot = connection.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let mut results = Vec::new();
    for query in queries {
        results.push(fetch_rows(&mut snapshot, query).await?);
    }
    snapshot.commit().await?;
    Ok(results)
}

async fn fetch_rows(connection: &mut PgConnection, query: &Statement) -> StoreResult<Vec<Row>> {
    let rows = bound(query.sql, query.values.iter()).fetch_all(connection).await?;
    Ok(rows.into_iter().map(Row::Postgres).collect())
}

impl Driver {
    pub fn new(database: Database) -> Driver {
        Driver { database, troubles: TroubleLog::default() }
    }

    pub fn sqlite(&self) -> Option<&Sqlite> {
        if let Database::Sqlite(sqlite) = &self.database { Some(sqlite) } else { None }
    }

    pub async fn execute(&self, statement: Statement) -> StoreResult<()> {
        self.transact(vec![statement]).await
    }

    pub async fn transact(&self, statements: Vec<Statement>) -> StoreResult<()> {
        if statements.is_empty() {
            return Ok(());
        }
        self.logged("writing", MOVES_REFUSED, self.database.transact(statements).boxed().await)
    }

    /// To be held while a report is read. PostgreSQL has connections enough for all.
    pub async fn turn_to_report(&self) -> StoreResult<Option<SemaphorePermit<'_>>> {
        let Some(sqlite) = self.sqlite() else { return Ok(None) };
        self.logged("reporting", "", sqlite.turn_to_report().await.map(Some))
    }

    /// For a query that finds one row at most.
    pub async fn fetch_one<T>(
        &self,
        statement: Statement,
        read: impl Fn(&Row) -> StoreResult<T>,
    ) -> StoreResult<Option<T>> {
        Ok(self.fetch(statement, read).await?.pop())
    }

    pub async fn fetch<T>(
        &self,
        statement: Statement,
        read: impl Fn(&Row) -> StoreResult<T>,
    ) -> StoreResult<Vec<T>> {
        let [found] = self.fetch_together([statement]).await?;
        found.read(read)
    }

    /// Every query sees the database as it was at one moment, so that a report cannot contradict itself.
    pub async fn fetch_together<const COUNT: usize>(
        &self,
        queries: [Statement; COUNT],
    ) -> StoreResult<[Found<'_>; COUNT]> {
        let texts = queries.each_ref().map(|query| query.sql);
        let results = self.database.fetch(queries.into()).boxed().await;
        let mut results = self.logged("reading", MOVES_REFUSED, results)?.into_iter();
        Ok(texts.map(|sql| Found { sql, rows: results.next().unwrap_or_default(), troubles: &self.troubles }))
    }

    fn logged<T>(&self, work: &str, consequence: &str, outcome: StoreResult<T>) -> StoreResult<T> {
        match &outcome {
            Err(StoreError::Conflict) => {}
            Err(error) => self.troubles.note(&error.to_string(), work, consequence),
            Ok(_) => self.troubles.clear(|subject| subject == work),
        }
        outcome
    }
}

/// The driver boxes these futures, since PostgreSQL's would otherwise swell every task that awaits the store.
impl Database {
    /// Creates or migrates it.
    pub async fn open(location: &Location, connections: Connections) -> Result<Database, OpenError> {
        Ok(match location {
            Location::Sqlite(path) => Database::Sqlite(Sqlite::open(path).await?),
            Location::Postgres(options) => {
                postgres::prepare(options).await?;
                Database::Postgres(Pool::new(options, connections))
            }
        })
    }

    /// Checks that `open` would work, changing nothing. Returns whether the database is set up yet.
    pub async fn inspect(location: &Location) -> Result<bool, OpenError> {
        let version = match location {
            Location::Sqlite(path) => {
                let version = sqlite::opening::inspect(path)?;
                sqlite::files::check_writable(path).map_err(OpenError::unreachable)?;
                version
            }
            Location::Postgres(options) => postgres::inspect(options).await?,
        };
        Ok(version > 0)
    }

    async fn transact(&self, statements: Vec<Statement>) -> StoreResult<()> {
        match self {
            Database::Sqlite(sqlite) => sqlite.transact(statements).await,
            Database::Postgres(pool) => {
                pool.lend(async |connection| transact_on_postgres(connection, &statements).await).await
            }
            #[cfg(test)]
            Database::Simulated(database) => database.transact(statements).await,
        }
    }

    async fn fetch(&self, queries: Vec<Statement>) -> StoreResult<Vec<Vec<Row>>> {
        match self {
            Database::Sqlite(sqlite) => sqlite.fetch(queries).await,
            Database::Postgres(pool) => {
                pool.lend(async |connection| fetch_on_postgres(connection, &queries).await).await
            }
            #[cfg(test)]
            Database::Simulated(database) => database.fetch(queries).await,
        }
    }
}
