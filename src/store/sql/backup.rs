//! Copies a SQLite database as it stood at one instant, while the bot goes on writing to it.

use std::path::Path;

use rusqlite::Connection as SqliteConnection;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection, Postgres, QueryBuilder};

use super::sqlite::opening;
use super::statement::Value;
use super::{Location, OpenError, postgres, schema};
use crate::basics::private_file;

const ROWS_IN_AN_INSERT: usize = 1000;

/// Why a database was not copied, worded for the operator.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("DATABASE_URL is a PostgreSQL database. Back it up with pg_dump")]
    NotSqlite,
    #[error("there is no Parlor database at {0}. Check DATABASE_URL")]
    Missing(String),
    #[error("the database is from an older Parlor. Run `parlor` once to migrate it, then try again")]
    Older,
    #[error("the database {0} {1}")]
    Open(String, OpenError),
    #[error(
        "{0} cannot be created ({1}). Name a new file, in a folder that exists: a backup never overwrites"
    )]
    Create(String, std::io::Error),
    #[error("{0} is not empty, so nothing was copied")]
    NotEmpty(String),
    #[error("the copy failed, and nothing was kept: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("the copy failed, and nothing was kept: {0}")]
    Postgres(#[from] sqlx::Error),
}

pub async fn copy(source: &Location, target: &Location) -> Result<(), BackupError> {
    let Location::Sqlite(path) = source else { return Err(BackupError::NotSqlite) };
    let unopened = |error| BackupError::Open(source.to_string(), error);
    let version = opening::inspect(path).map_err(unopened)?;
    if version == 0 {
        return Err(BackupError::Missing(source.to_string()));
    }
    let mut connection = opening::read_only(path).map_err(unopened)?;
    match target {
        Location::Sqlite(file) => into_file(&connection, file),
        Location::Postgres(_) if !schema::migrations_after(version).map_err(unopened)?.is_empty() => {
            Err(BackupError::Older)
        }
        Location::Postgres(options) => into_postgres(&mut connection, options, target.to_string()).await,
    }
}

pub(super) fn into_file(source: &SqliteConnection, file: &Path) -> Result<(), BackupError> {
    let uncreated = |error| BackupError::Create(file.display().to_string(), error);
    let created = private_file::create(file).map_err(uncreated)?;
    if let Err(error) = source.execute("VACUUM INTO $1", [file.to_string_lossy()]) {
        std::fs::remove_file(file).ok();
        return Err(error.into());
    }
    created.sync_all().and_then(|()| private_file::sync_name(file)).map_err(uncreated)
}

async fn into_postgres(
    source: &mut SqliteConnection,
    options: &PgConnectOptions,
    name: String,
) -> Result<(), BackupError> {
    let unopened = |error| BackupError::Open(name.clone(), error);
    let mut target = postgres::connect(options).await.map_err(unopened)?;
    let reading = source.transaction()?;
    let mut writing = target.begin().await?;
    postgres::migrate(&mut writing).await.map_err(unopened)?;
    for table in schema::TABLES {
        let any_row = sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")));
        if any_row.fetch_optional(&mut *writing).await?.is_some() {
            return Err(BackupError::NotEmpty(name));
        }
        copy_table(&reading, &mut writing, table).await?;
    }
    Ok(writing.commit().await?)
}

async fn copy_table(
    source: &SqliteConnection,
    target: &mut PgConnection,
    table: &str,
) -> Result<(), BackupError> {
    let mut query = source.prepare(&format!("SELECT * FROM {table}"))?;
    let types: Vec<String> =
        query.columns().map(|it| it.decl_type().unwrap_or_default().to_owned()).collect();
    let mut rows = query.query_map([], |row| values(row, &types))?;
    loop {
        let batch: Vec<Vec<Value>> = rows.by_ref().take(ROWS_IN_AN_INSERT).collect::<Result<_, _>>()?;
        if batch.is_empty() {
            return Ok(());
        }
        insert(target, table, batch).await?;
    }
}

/// By each column's declared type, since a null has none of its own.
fn values(row: &rusqlite::Row<'_>, types: &[String]) -> rusqlite::Result<Vec<Value>> {
    let value = |(index, declared): (usize, &String)| {
        Ok(match declared.as_str() {
            "INTEGER" | "BIGINT" => Value::Integer(row.get(index)?),
            "TEXT" => Value::Text(row.get_ref(index)?.as_bytes_or_null()?.map(text)),
            _ => Value::Real(row.get(index)?),
        })
    };
    types.iter().enumerate().map(value).collect()
}

/// A damaged room may hold what PostgreSQL does not take for text, and must not stop the copy.
fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\0', "\u{fffd}")
}

async fn insert(target: &mut PgConnection, table: &str, rows: Vec<Vec<Value>>) -> sqlx::Result<()> {
    let mut insert = QueryBuilder::<Postgres>::new(format!("INSERT INTO {table} "));
    insert.push_values(rows, |mut tuple, row| {
        for value in row {
            match value {
                Value::Integer(integer) => tuple.push_bind(integer),
                Value::Real(real) => tuple.push_bind(real),
                Value::Text(text) => tuple.push_bind(text),
            };
        }
    });
    insert.build().execute(target).await.map(drop)
}
