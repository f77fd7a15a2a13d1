//! Runs the store's statements on one SQLite connection.

use std::sync::Arc;

use rusqlite::types::{FromSql, FromSqlError, ToSqlOutput, Value as Stored, ValueRef};
use rusqlite::{CachedStatement, Connection, ToSql};

use crate::store::sql::statement::{Row, Statement, Value};
use crate::store::{StoreError, StoreResult};

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        StoreError::Unavailable(error.to_string())
    }
}

impl ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Value::Integer(integer) => integer.to_sql(),
            Value::Real(real) => real.to_sql(),
            Value::Text(text) => text.to_sql(),
        }
    }
}

/// A copy of one result, which outlives its query.
pub struct SqliteRow {
    columns: Arc<[String]>,
    values: Vec<Stored>,
}

impl SqliteRow {
    pub fn get<T: FromSql>(&self, column: &str) -> StoreResult<T> {
        let unreadable = |cause: &str| StoreError::unreadable(format_args!("`{column}` is {cause}"));
        let index =
            self.columns.iter().position(|name| name == column).ok_or_else(|| unreadable("missing"))?;
        T::column_result((&self.values[index]).into())
            .map_err(|_: FromSqlError| unreadable("of another type"))
    }
}

pub fn execute(connection: &Connection, statement: &Statement) -> StoreResult<()> {
    statement.check(bound(connection, statement)?.raw_execute()? as u64)
}

/// In one transaction, so that no write comes between them.
pub fn fetch_together(connection: &Connection, queries: &[Statement]) -> StoreResult<Vec<Vec<Row>>> {
    let _snapshot = (queries.len() > 1).then(|| connection.unchecked_transaction()).transpose()?;
    let rows = |query| Ok(fetch(connection, query)?.into_iter().map(Row::Sqlite).collect());
    queries.iter().map(rows).collect()
}

pub fn fetch(connection: &Connection, statement: &Statement) -> StoreResult<Vec<SqliteRow>> {
    let mut query = bound(connection, statement)?;
    let columns: Arc<[String]> = query.column_names().map(str::to_owned).collect();
    let copy_row = |row: &rusqlite::Row<'_>| {
        let values = (0..columns.len()).map(|index| row.get_ref(index).map(copy));
        Ok(SqliteRow { columns: Arc::clone(&columns), values: values.collect::<Result<_, _>>()? })
    };
    Ok(query.raw_query().mapped(copy_row).collect::<Result<_, _>>()?)
}

/// Damaged text fails only whoever reads its column, and not the whole query.
fn copy(value: ValueRef<'_>) -> Stored {
    value.try_into().unwrap_or_else(|_| Stored::Blob(Vec::new()))
}

/// SQLite takes `$2` for a name, and numbers its parameters in the order in which they first appear.
fn bound<'a>(connection: &'a Connection, statement: &Statement) -> rusqlite::Result<CachedStatement<'a>> {
    let mut prepared = connection.prepare_cached(statement.sql)?;
    for position in 1..=prepared.parameter_count() {
        let name = prepared.parameter_name(position).unwrap_or_default();
        let index = name.strip_prefix('$').and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let value = index.and_then(|index| statement.values.get(index));
        let value = value.ok_or_else(|| rusqlite::Error::InvalidParameterName(name.to_owned()))?;
        prepared.raw_bind_parameter(position, value)?;
    }
    Ok(prepared)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::sql::statement::sql;

    fn row(query: Statement) -> StoreResult<SqliteRow> {
        Ok(fetch(&Connection::open_in_memory().unwrap(), &query)?.remove(0))
    }

    #[test]
    fn values_are_bound_by_their_numbers_and_none_may_be_missing() {
        let found = row(sql!("SELECT $2 AS second, $1 + $1 AS twice", 4_i64, "it's")).unwrap();
        assert_eq!((found.get("second"), found.get("twice")), (Ok("it's".to_owned()), Ok(8_i64)));
        assert!(row(sql!("SELECT $1, $2", 4_i64)).is_err());
    }

    #[test]
    fn text_that_is_not_utf8_spoils_only_its_own_column() {
        let found = row(sql!("SELECT CAST(x'ff' AS TEXT) AS state, 7 AS stamp")).unwrap();
        assert_eq!(found.get("stamp"), Ok(7_i64));
        assert!(found.get::<Option<String>>("state").unwrap_err().to_string().contains("`state`"));
    }
}
