//! Statements and rows that either database understands. Values are always bound, never spliced in.

use rusqlite::types::FromSql;
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::{Decode, Postgres, Row as _, Type};

use super::sqlite::SqliteRow;
use crate::basics::ids::{ChannelId, GameId, MemberId, ScopeId, ServerId};
use crate::daily::Day;
use crate::store::{StoreError, StoreResult};

/// A null keeps its type, as PostgreSQL requires.
#[derive(Clone)]
pub enum Value {
    Integer(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
}

macro_rules! values {
    ($($source:ty => $variant:ident($convert:expr)),* $(,)?) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Value {
                Value::$variant(Some($convert(value)))
            }
        }

        impl From<Option<$source>> for Value {
            fn from(value: Option<$source>) -> Value {
                Value::$variant(value.map($convert))
            }
        }
    )*};
}

values! {
    i64 => Integer(i64::from),
    bool => Integer(i64::from),
    u32 => Integer(i64::from),
    u64 => Integer(u64::cast_signed),
    f64 => Real(f64::from),
    String => Text(String::from),
    &str => Text(String::from),
    Day => Integer(|day: Day| i64::from(day.0)),
    ChannelId => Integer(|id: ChannelId| id.0.cast_signed()),
    GameId => Integer(|id: GameId| id.0.cast_signed()),
    MemberId => Integer(|id: MemberId| id.0.cast_signed()),
    ScopeId => Integer(|id: ScopeId| id.0.cast_signed()),
    ServerId => Integer(|id: ServerId| id.0.cast_signed()),
}

/// Fixed SQL with the values for its `$1`, `$2` and so on. The `sql!` macro makes one.
pub struct Statement {
    pub sql: &'static str,
    pub values: Vec<Value>,
    pub must_change_a_row: bool,
    pub is_independent: bool,
}

impl Statement {
    /// If it changes no row, the whole transaction fails as a conflict.
    pub fn or_conflict(self) -> Statement {
        Statement { must_change_a_row: true, ..self }
    }

    /// It is a plain write that neither reads nor changes a row that the statements just before it wrote, back to the last
    /// that is not independent. So it can share their round trip.
    pub fn independent(self) -> Statement {
        Statement { is_independent: true, ..self }
    }

    pub fn check(&self, rows_changed: u64) -> StoreResult<()> {
        if self.must_change_a_row && rows_changed == 0 { Err(StoreError::Conflict) } else { Ok(()) }
    }
}

/// `sql!("… $1 …", value)`.
macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::sql::statement::Statement {
            sql: $sql,
            values: vec![$($value.into()),*],
            must_change_a_row: false,
            is_independent: false,
        }
    };
}
pub(crate) use sql;

/// One result of a query on either database, read by the names of its columns.
pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// A type that a column can be read as, by way of one that both drivers have.
pub trait Cell: Sized {
    type Raw: FromSql + for<'r> Decode<'r, Postgres> + Type<Postgres>;

    fn from_raw(raw: Self::Raw) -> Option<Self>;
}

macro_rules! cells {
    ($($target:ty: $raw:ty => $convert:expr),* $(,)?) => {$(
        impl Cell for $target {
            type Raw = $raw;

            fn from_raw(raw: $raw) -> Option<Self> {
                $convert(raw)
            }
        }
    )*};
}

cells! {
    i64: i64 => Some,
    u64: i64 => |raw: i64| Some(raw.cast_unsigned()),
    u32: i64 => |raw: i64| raw.try_into().ok(),
    bool: i64 => |raw: i64| Some(raw != 0),
    u8: i64 => |raw: i64| raw.try_into().ok(),
    ChannelId: i64 => |raw: i64| Some(ChannelId(raw.cast_unsigned())),
    MemberId: i64 => |raw: i64| Some(MemberId(raw.cast_unsigned())),
    Day: i64 => |raw: i64| raw.try_into().ok().map(Day),
    Option<Day>: Option<i64> => |raw: Option<i64>| raw.map(|raw| raw.try_into().map(Day)).transpose().ok(),
    Option<u32>: Option<i64> => |raw: Option<i64>| raw.map(u32::try_from).transpose().ok(),
    f64: f64 => Some,
    String: String => Some,
    Option<i64>: Option<i64> => Some,
    Option<f64>: Option<f64> => Some,
    Option<String>: Option<String> => Some,
}

impl Row {
    pub fn get<T: Cell>(&self, column: &str) -> StoreResult<T> {
        let raw = match self {
            Row::Sqlite(row) => row.get(column)?,
            Row::Postgres(row) => row.try_get(column)?,
        };
        T::from_raw(raw).ok_or_else(|| StoreError::unreadable(format_args!("`{column}` is out of range")))
    }

    pub fn json<T: DeserializeOwned>(&self, column: &str) -> StoreResult<T> {
        serde_json::from_str(&self.get::<String>(column)?)
            .map_err(|error| StoreError::unreadable(format_args!("the JSON in `{column}`: {error}")))
    }
}
