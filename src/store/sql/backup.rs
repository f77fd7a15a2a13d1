//! Copies a SQLite database as it stood at one instant, while the bot goes on writing to it.

use std::path::Path;

use futures::TryStreamExt;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteRow;
use sqlx::{
    AssertSqlSafe, Column, Connection, PgConnection, Postgres, QueryBuilder, Row, SqliteConnection, TypeInfo,
};

use super::{Location, OpenError, postgres, schema, sqlite};
use crate::private_file;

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
    Copy(#[from] sqlx::Error),
}

pub async fn copy(source: &Location, target: &Location) -> Result<(), BackupError> {
    let Location::Sqlite(path) = source else { return Err(BackupError::NotSqlite) };
    let unopened = |error| BackupError::Open(source.to_string(), error);
    let version = sqlite::inspect(path).await.map_err(unopened)?;
    if version == 0 {
        return Err(BackupError::Missing(source.to_string()));
    }
    let mut connection = sqlite::read_only(path).await.map_err(unopened)?;
    match target {
        Location::Sqlite(file) => into_file(&mut connection, file).await,
        Location::Postgres(_) if !schema::migrations_after(version).map_err(unopened)?.is_empty() => {
            Err(BackupError::Older)
        }
        Location::Postgres(options) => into_postgres(&mut connection, options, target.to_string()).await,
    }
}

pub(super) async fn into_file(source: &mut SqliteConnection, file: &Path) -> Result<(), BackupError> {
    let uncreated = |error| BackupError::Create(file.display().to_string(), error);
    let created = private_file::create(file).map_err(uncreated)?;
    if let Err(error) =
        sqlx::query("VACUUM INTO $1").bind(file.to_string_lossy().as_ref()).execute(source).await
    {
        std::fs::remove_file(file).ok();
        return Err(error.into());
    }
    created.sync_all().map_err(uncreated)
}

async fn into_postgres(
    source: &mut SqliteConnection,
    options: &PgConnectOptions,
    name: String,
) -> Result<(), BackupError> {
    let unopened = |error| BackupError::Open(name.clone(), error);
    let mut target = postgres::connect(options).await.map_err(unopened)?;
    let mut reading = source.begin().await?;
    let mut writing = target.begin().await?;
    postgres::migrate(&mut writing).await.map_err(unopened)?;
    for table in schema::TABLES {
        let any_row = sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")));
        if any_row.fetch_optional(&mut *writing).await?.is_some() {
            return Err(BackupError::NotEmpty(name));
        }
        let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *reading);
        let mut batches = rows.try_chunks(ROWS_IN_AN_INSERT).map_err(|error| error.1);
        while let Some(batch) = batches.try_next().await? {
            insert(&mut writing, table, &batch).await?;
        }
    }
    Ok(writing.commit().await?)
}

/// A damaged room may hold what PostgreSQL does not take for text, and must not stop the copy.
fn text(bytes: Option<&[u8]>) -> Option<String> {
    bytes.map(|bytes| String::from_utf8_lossy(bytes).replace('\0', "\u{fffd}"))
}

async fn insert(target: &mut PgConnection, table: &str, rows: &[SqliteRow]) -> Result<(), sqlx::Error> {
    let mut insert = QueryBuilder::<Postgres>::new(format!("INSERT INTO {table} VALUES "));
    for (index, row) in rows.iter().enumerate() {
        let mut values = insert.push(if index == 0 { "(" } else { ", (" }).separated(", ");
        for column in row.columns() {
            match column.type_info().name() {
                "INTEGER" => values.push_bind(row.try_get::<Option<i64>, _>(column.ordinal())?),
                "TEXT" => values.push_bind(text(row.try_get(column.ordinal())?)),
                _ => values.push_bind(row.try_get::<Option<f64>, _>(column.ordinal())?),
            };
        }
        insert.push(")");
    }
    insert.build().execute(target).await.map(drop)
}
