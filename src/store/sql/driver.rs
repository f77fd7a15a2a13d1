//! Runs statements on whichever database is in use.

use std::time::Duration;

use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};

use super::merging::{self, DIVISION_BY_ZERO, Merged};
use super::pool::Pool;
use super::sqlite::Sqlite;
use super::statement::{Row, Statement, Value};
use crate::store::{StoreError, StoreResult};
use crate::trouble_log::TroubleLog;

/// How long to wait for a connection, or for another writer's lock.
pub const PATIENCE: Duration = Duration::from_secs(1);
const POSTGRES_DEADLOCK: &str = "40P01";

/// The open connections, of whichever kind `DATABASE_URL` asked for.
pub enum Database {
    Sqlite(Box<Sqlite>),
    Postgres(Pool),
}

/// Runs queries, and lists of writes that take effect whole or not at all. Conflicts are not logged.
pub struct Driver {
    pub database: Database,
    troubles: TroubleLog,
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

/// The two drivers' queries are different types with the same methods.
macro_rules! query {
    ($statement:expr) => {
        query!($statement.sql, $statement.values.iter())
    };
    ($sql:expr, $values:expr) => {
        $values.fold(sqlx::query($sql), |query, value| match value {
            Value::Integer(integer) => query.bind(*integer),
            Value::Real(real) => query.bind(*real),
            Value::Text(text) => query.bind(text.as_deref()),
        })
    };
}

async fn transact_on_sqlite(connection: &mut SqliteConnection, statements: &[Statement]) -> StoreResult<()> {
    // One statement is atomic by itself, and that is what most moves are.
    if let [only] = statements {
        return check(only, query!(only).execute(connection).await?.rows_affected());
    }
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    for statement in statements {
        check(statement, query!(statement).execute(&mut *transaction).await?.rows_affected())?;
    }
    Ok(transaction.commit().await?)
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
    let done = query!(AssertSqlSafe(merged.sql.as_ref()), merged.values()).execute(connection).await;
    match (merged.parts, done) {
        ([only], done) => check(only, done?.rows_affected()),
        (_, Err(sqlx::Error::Database(error))) if error.code().as_deref() == Some(DIVISION_BY_ZERO) => {
            Err(StoreError::Conflict)
        }
        (_, done) => Ok(done.map(drop)?),
    }
}

fn check(statement: &Statement, rows_changed: u64) -> StoreResult<()> {
    if statement.must_change_a_row && rows_changed == 0 { Err(StoreError::Conflict) } else { Ok(()) }
}

impl Driver {
    pub fn new(database: Database) -> Driver {
        Driver { database, troubles: TroubleLog::default() }
    }

    pub async fn transact(&self, statements: &[Statement]) -> StoreResult<()> {
        if statements.is_empty() {
            return Ok(());
        }
        self.logged("writing", self.database.transact(statements).await)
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
        let rows = self.logged("reading", self.database.fetch(&statement).await)?;
        let values: StoreResult<Vec<T>> = rows.iter().map(read).collect();
        values.inspect_err(|error| self.troubles.note(&error.to_string(), statement.sql, ""))
    }

    fn logged<T>(&self, work: &str, outcome: StoreResult<T>) -> StoreResult<T> {
        match &outcome {
            Err(StoreError::Conflict) => {}
            Err(error) => self.troubles.note(&error.to_string(), work, ". Moves are refused meanwhile"),
            Ok(_) => self.troubles.clear(|subject| subject == work),
        }
        outcome
    }
}

impl Database {
    async fn transact(&self, statements: &[Statement]) -> StoreResult<()> {
        match self {
            Database::Sqlite(sqlite) => {
                transact_on_sqlite(&mut *sqlite.writer().await?, statements).await?;
                // The file may have gone while the write waited for it.
                sqlite.check_presence()
            }
            Database::Postgres(pool) => {
                pool.lend(async |connection| transact_on_postgres(connection, statements).await).await
            }
        }
    }

    async fn fetch(&self, statement: &Statement) -> StoreResult<Vec<Row>> {
        Ok(match self {
            Database::Sqlite(sqlite) => {
                query!(statement).fetch_all(sqlite.readers()?).await?.into_iter().map(Row::Sqlite).collect()
            }
            Database::Postgres(pool) => {
                let rows =
                    pool.lend(async |connection| Ok(query!(statement).fetch_all(connection).await?)).await?;
                rows.into_iter().map(Row::Postgres).collect()
            }
        })
    }
}
