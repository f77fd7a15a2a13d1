//! The store on SQLite or PostgreSQL. Both run the same SQL.

pub mod backup;
mod driver;
mod ledger;
mod marks;
pub mod postgres;
mod results;
mod schema;
mod sqlite;
mod statement;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use async_trait::async_trait;
use sqlx::postgres::PgConnectOptions;

use super::{Commit, Mark, Stamp, Store, Stored, StoredRoom};
use crate::games::record::Record;
use crate::games::registry::GameCommand;
use crate::games::{Player, Seat};
use crate::ids::{ChannelId, GameId, MemberId, ScopeId, ServerId};
use crate::moment::Moment;
use crate::records::period::Period;
use crate::records::rating::RatingFacts;
use crate::records::{ArchivedGame, FinishedGame, ServerSettings};
use crate::screens::language::Language;
use crate::table::Occupant;
use crate::table::clock::TurnLength;
use driver::Driver;
use statement::sql;

/// Keeps each round of expiry short, since moves wait behind it.
const EXPIRED_AT_ONCE: u32 = 200;

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

#[derive(Debug)]
pub struct NotADatabaseUrl;

impl FromStr for Location {
    type Err = NotADatabaseUrl;

    fn from_str(url: &str) -> Result<Location, NotADatabaseUrl> {
        match url.split_once(':').ok_or(NotADatabaseUrl)? {
            ("sqlite", _) => sqlite::path_in(url).map(Location::Sqlite).ok_or(NotADatabaseUrl),
            ("postgres" | "postgresql", _) => {
                url.parse().map(Box::new).map(Location::Postgres).or(Err(NotADatabaseUrl))
            }
            _ => Err(NotADatabaseUrl),
        }
    }
}

/// Leaves out the password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Sqlite(path) => path.display().fmt(f),
            Location::Postgres(options) => {
                let database = options.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{database}", options.get_host(), options.get_port())
            }
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("is corrupt ({0}), and was left untouched. Restore a backup, or move it away to start afresh")]
    Corrupt(String),
    #[error("was written by a newer Parlor (schema {0}), and was left untouched. Upgrade Parlor")]
    Newer(i64),
    #[error("is in use by another Parlor. Stop that one, or set DATABASE_URL to another file")]
    InUse,
    #[error("cannot be opened ({0}). Check DATABASE_URL, and that Parlor may write there")]
    Unreachable(String),
}

impl OpenError {
    fn unreachable(cause: impl fmt::Display) -> OpenError {
        OpenError::Unreachable(cause.to_string())
    }
}

pub struct SqlStore(Driver);

impl SqlStore {
    /// Creates or migrates the database.
    pub async fn open(location: &Location) -> Result<SqlStore, OpenError> {
        Ok(SqlStore(match location {
            Location::Sqlite(path) => Driver::Sqlite(Box::new(sqlite::Sqlite::open(path).await?)),
            Location::Postgres(options) => Driver::Postgres(postgres::open(options).await?),
        }))
    }

    /// Checks that `open` would work, changing nothing. Returns whether the database is set up yet.
    pub async fn inspect(location: &Location) -> Result<bool, OpenError> {
        let version = match location {
            Location::Sqlite(path) => {
                let version = sqlite::inspect(path).await?;
                sqlite::check_writable(path).map_err(OpenError::unreachable)?;
                version
            }
            Location::Postgres(options) => postgres::inspect(options).await?,
        };
        Ok(version > 0)
    }

    /// Whether a move could be stored now.
    pub async fn is_healthy(&self) -> bool {
        // A write that changes nothing would never reach the disk, so this one changes a row and back.
        let negate = || sql!("UPDATE schema_version SET version = -version");
        self.0.transact(&[negate(), negate()]).await.is_ok()
    }

    /// Leaves a SQLite database as one file.
    pub async fn close(&self) {
        if let Driver::Sqlite(sqlite) = &self.0 {
            sqlite.checkpoint().await;
        }
    }
}

/// A state that is not even text is one more unreadable game, and must not stop the others from loading.
fn stored_room(row: &statement::Row) -> Stored<StoredRoom> {
    Ok(StoredRoom { stamp: Stamp(row.get(0)?), state: row.get(1).unwrap_or_default() })
}

#[async_trait]
impl Store for SqlStore {
    async fn room(&self, channel: ChannelId) -> Stored<Option<StoredRoom>> {
        let query = sql!("SELECT stamp, state FROM rooms WHERE channel = $1", channel.0);
        Ok(self.0.fetch(query, stored_room).await?.pop())
    }

    async fn rooms_after(&self, channel: ChannelId, limit: u32) -> Stored<Vec<(ChannelId, StoredRoom)>> {
        let query = sql!(
            "SELECT stamp, state, channel FROM rooms WHERE channel > $1 ORDER BY channel LIMIT $2",
            channel.0,
            limit
        );
        self.0.fetch(query, |row| Ok((ChannelId(row.get(2)?), stored_room(row)?))).await
    }

    async fn rooms_of(&self, server: ServerId) -> Stored<Vec<ChannelId>> {
        self.0
            .fetch(sql!("SELECT channel FROM rooms WHERE server = $1", server.0), |row| {
                row.get(0).map(ChannelId)
            })
            .await
    }

    async fn rooms_naming(&self, member: MemberId) -> Stored<Vec<ChannelId>> {
        let query = sql!("SELECT channel FROM rooms WHERE state LIKE $1", format!("%{member}%"));
        self.0.fetch(query, |row| row.get(0).map(ChannelId)).await
    }

    async fn commit(&self, commit: &Commit) -> Stored<()> {
        let Commit { channel, stamp, state, .. } = commit;
        let server = commit.server.map(|server| server.0);
        let room = match commit.expected {
            Some(expected) => sql!(
                "UPDATE rooms SET server = $2, stamp = $3, state = $4 WHERE channel = $1 AND stamp = $5",
                channel.0,
                server,
                stamp.0,
                state.as_str(),
                expected.0
            ),
            None => sql!(
                "INSERT INTO rooms (channel, server, stamp, state) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
                channel.0,
                server,
                stamp.0,
                state.as_str()
            ),
        };
        let mut statements = vec![room.or_conflict()];
        statements.extend(commit.finished.iter().flat_map(results::statements));
        if commit.wakes_owner && matches!(self.0, Driver::Postgres(_)) {
            statements.push(postgres::wake_owner(*channel));
        }
        self.0.transact(&statements).await
    }

    async fn save_marks(&self, marks: &[Mark]) -> Stored<()> {
        self.0.transact(&marks::statements(marks)).await
    }

    async fn archived(&self, game: GameId) -> Stored<Option<ArchivedGame>> {
        let query = sql!("SELECT record FROM games WHERE id = $1", game.0);
        let Some(record) = self.0.fetch(query, |row| row.json::<Record>(0)).await?.pop() else {
            return Ok(None);
        };
        let unnamed = |player: &Player| {
            if *player == Player::Member { Occupant::Forgotten } else { Occupant::Computer }
        };
        let mut seats: Vec<Occupant> = record.players.iter().map(unnamed).collect();
        let query = sql!("SELECT seat, member FROM seats WHERE game_id = $1", game.0);
        for (seat, member) in
            self.0.fetch(query, |row| Ok((Seat(row.get(0)?), MemberId(row.get(1)?)))).await?
        {
            seats.get_mut(seat.index()).into_iter().for_each(|occupant| *occupant = Occupant::Member(member));
        }
        Ok(Some(ArchivedGame { record, seats }))
    }

    async fn recent_games(
        &self,
        scope: ScopeId,
        member: MemberId,
        game: GameCommand,
        limit: u32,
    ) -> Stored<Vec<(Record, Seat)>> {
        let query = sql!(
            "SELECT games.record, seats.seat FROM seats JOIN games ON games.id = seats.game_id
             WHERE member = $1 AND scope = $2 AND game = $3 ORDER BY seats.ended DESC LIMIT $4",
            member.0,
            scope.0,
            game.name(),
            limit
        );
        // One unreadable record should not keep its member from playing.
        let games = self.0.fetch(query, |row| Ok(row.json(0).ok().zip(Some(Seat(row.get(1)?))))).await?;
        Ok(games.into_iter().flatten().rev().collect())
    }

    async fn rating_facts(&self, game: &FinishedGame, since: Moment) -> Stored<RatingFacts> {
        results::rating_facts(&self.0, game, since).await
    }

    async fn expire(&self, before: Moment) -> Stored<u64> {
        let query = sql!(
            "SELECT ended FROM games WHERE ended < $1 ORDER BY ended LIMIT $2",
            before.0,
            EXPIRED_AT_ONCE
        );
        let ends: Vec<u64> = self.0.fetch(query, |row| row.get(0)).await?;
        let Some(&last) = ends.last() else { return Ok(0) };
        let mut statements = vec![
            sql!("DELETE FROM seats WHERE game_id IN (SELECT id FROM games WHERE ended <= $1)", last),
            sql!("DELETE FROM games WHERE ended <= $1", last),
        ];
        statements.extend([Period::Week, Period::Month].map(|period| {
            let (first, current) = (period.key(Moment(0)), period.key(before));
            sql!("DELETE FROM ladders WHERE period >= $1 AND period <= $2", first, current)
        }));
        self.0.transact(&statements).await.map(|()| ends.len() as u64)
    }

    async fn settings(&self, server: ServerId) -> Stored<ServerSettings> {
        let query = sql!("SELECT turn_seconds, language FROM settings WHERE server = $1", server.0);
        let settings = |row: &statement::Row| {
            let turn = row.get::<Option<i64>>(0)?.and_then(TurnLength::new);
            Ok(ServerSettings {
                turn,
                language: row.get::<Option<String>>(1)?.as_deref().and_then(Language::find),
            })
        };
        Ok(self.0.fetch(query, settings).await?.pop().unwrap_or_default())
    }

    async fn save_settings(&self, server: ServerId, settings: ServerSettings) -> Stored<()> {
        let (turn, language) =
            (settings.turn.map(|it| u64::from(it.seconds())), settings.language.map(Language::code));
        let statement = if settings == ServerSettings::default() {
            sql!("DELETE FROM settings WHERE server = $1", server.0)
        } else {
            sql!(
                "INSERT INTO settings (server, turn_seconds, language) VALUES ($1, $2, $3)
                 ON CONFLICT (server) DO UPDATE SET turn_seconds = $2, language = $3",
                server.0,
                turn,
                language
            )
        };
        self.0.transact(&[statement]).await
    }
}
