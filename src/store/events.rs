//! What tournaments and dates keep.

use super::StoreResult;
use super::sql::driver::Driver;
use super::sql::statement::{Row, Statement, sql};
use crate::basics::ids::{ChannelId, EventId, GameId, MemberId, ServerId};
use crate::basics::json;
use crate::basics::time::Moment;
use crate::events::report::{Report, Serial};
use crate::games::registry::GameCommand;

/// A tournament or a date as it is stored. Its state is JSON that the store does not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventRow {
    pub id: EventId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// Counts its changes, from 1.
    pub version: u32,
    pub state: String,
}

/// An event's new row, with what follows from it: all stored, or none.
#[derive(Clone, Debug)]
pub struct EventChange {
    pub row: EventRow,
    pub joined: Vec<MemberId>,
    pub left: Vec<MemberId>,
    /// Games whose reports it has taken in.
    pub heard: Vec<Serial>,
    /// Only if this change crowns them.
    pub champion: Option<(MemberId, GameCommand)>,
}

/// A game that an event has opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventGame {
    pub event: EventId,
    pub serial: Serial,
    pub game: GameId,
    pub channel: ChannelId,
    /// Once it has ended.
    pub report: Option<Report>,
}

/// Which stored tournaments and dates to read.
#[derive(Clone, Copy, Debug)]
pub enum EventFilter {
    All,
    Id(EventId),
    InServer(ServerId),
    InChannel(ChannelId),
    Naming(MemberId),
}

/// Tournaments and dates. A write from a stale copy changes nothing.
pub struct EventRows<'a>(pub(super) &'a Driver);

impl EventRows<'_> {
    /// In order of id.
    pub async fn find(self, filter: EventFilter) -> StoreResult<Vec<EventRow>> {
        let query = match filter {
            EventFilter::All => sql!("SELECT * FROM events ORDER BY id"),
            EventFilter::Id(id) => sql!("SELECT * FROM events WHERE id = $1", id.0),
            EventFilter::InServer(server) => {
                sql!("SELECT * FROM events WHERE server = $1 ORDER BY id", server)
            }
            EventFilter::InChannel(channel) => {
                sql!("SELECT * FROM events WHERE channel = $1 ORDER BY id", channel)
            }
            EventFilter::Naming(member) => sql!(
                "SELECT events.* FROM event_members JOIN events ON id = event WHERE member = $1 ORDER BY id",
                member
            ),
        };
        let read = |row: &Row| {
            Ok(EventRow {
                id: EventId(row.get("id")?),
                server: ServerId(row.get("server")?),
                channel: row.get("channel")?,
                version: row.get("version")?,
                // One that is not even text must not keep the others from loading.
                state: row.get("state").unwrap_or_default(),
            })
        };
        self.0.fetch(query, read).await
    }

    /// Fails with a conflict unless the row's version follows the stored one.
    pub async fn save(self, change: &EventChange) -> StoreResult<()> {
        self.0.transact(save(change)).await
    }

    /// Does nothing if it has changed since that version.
    pub async fn remove(self, id: EventId, version: u32) -> StoreResult<()> {
        self.0.execute(sql!("DELETE FROM events WHERE id = $1 AND version = $2", id.0, version)).await
    }

    /// Moves a row that cannot be read to where unreadable rooms are kept.
    pub async fn set_aside(self, id: EventId, now: Moment) -> StoreResult<()> {
        let keep = sql!(
            "INSERT INTO rooms_set_aside (channel, server, stamp, state, since, members)
             SELECT channel, server, version, state, $2,
                    (SELECT string_agg(CAST(member AS TEXT), ' ') FROM event_members WHERE event = $1)
             FROM events WHERE id = $1",
            id.0,
            now.0
        );
        self.0.transact(vec![keep, sql!("DELETE FROM events WHERE id = $1", id.0)]).await
    }

    /// In order of serial.
    pub async fn games(self, event: EventId) -> StoreResult<Vec<EventGame>> {
        let read = |row: &Row| {
            // A match with an unreadable report is played again.
            let report = row
                .get::<Option<String>>("report")?
                .map(|it| serde_json::from_str(&it).unwrap_or(Report::Halted));
            Ok(EventGame {
                event,
                serial: Serial(row.get("serial")?),
                game: GameId(row.get("game")?),
                channel: row.get("channel")?,
                report,
            })
        };
        self.0.fetch(sql!("SELECT * FROM event_games WHERE event = $1 ORDER BY serial", event.0), read).await
    }
}

pub fn note_game(&EventGame { event, serial, game, channel, report }: &EventGame) -> Statement {
    match report {
        Some(report) => sql!("UPDATE event_games SET report = $3 WHERE event = $1 AND serial = $2", event.0, serial.0, json::compact(&report)),
        None => sql!(
            "INSERT INTO event_games (event, serial, game, channel) SELECT id, $2, $3, $4 FROM events WHERE id = $1 ON CONFLICT DO NOTHING",
            event.0, serial.0, game, channel
        )
        .or_conflict(),
    }
}

fn save(EventChange { row, joined, left, heard, champion }: &EventChange) -> Vec<Statement> {
    let id = row.id.0;
    let state = row.state.as_str();
    let write = match row.version {
        1 => sql!(
            "INSERT INTO events (id, server, channel, version, state) VALUES ($1, $2, $3, 1, $4) ON CONFLICT DO NOTHING",
            id,
            row.server,
            row.channel,
            state
        ),
        version => sql!(
            "UPDATE events SET version = $2, state = $3 WHERE id = $1 AND version = $2 - 1",
            id,
            version,
            state
        ),
    };
    let mut statements = vec![write.or_conflict()];
    statements.extend(
        joined
            .iter()
            .map(|member| sql!("INSERT INTO event_members (event, member) VALUES ($1, $2)", id, *member)),
    );
    statements.extend(
        left.iter()
            .map(|member| sql!("DELETE FROM event_members WHERE event = $1 AND member = $2", id, *member)),
    );
    statements.extend(heard.iter().map(|serial| {
        sql!("DELETE FROM event_games WHERE event = $1 AND serial = $2 AND report IS NOT NULL", id, serial.0)
    }));
    statements.extend(champion.map(|(member, game)| {
        sql!(
            "INSERT INTO titles (member, scope, game, won) VALUES ($1, $2, $3, 1)
             ON CONFLICT (member, scope, game) DO UPDATE SET won = titles.won + 1",
            member,
            row.server,
            game.name()
        )
    }));
    statements
}
