//! The real SQL on SQLite in memory, made unreliable.

use std::sync::Arc;

use async_trait::async_trait;
use futures::FutureExt;
use parking_lot::Mutex;
use rusqlite::Connection;

use super::audit;
use super::world::{Run, Witness};
use crate::basics::ids::ChannelId;
use crate::rooms::{Room, stored};
use crate::store::sql::driver::{Database, SimulatedDatabase};
use crate::store::sql::sqlite::{opening, queries};
use crate::store::sql::statement::{Cell, Row, Statement, Value, sql};
use crate::store::{Store, StoreError, StoreResult};

/// Keeps what later writes would erase, for the audit.
const LOGS: &str = "
    CREATE TABLE commits (channel);
    CREATE TRIGGER room_added AFTER INSERT ON rooms BEGIN INSERT INTO commits VALUES (new.channel); END;
    CREATE TRIGGER room_changed AFTER UPDATE OF stamp ON rooms BEGIN INSERT INTO commits VALUES (new.channel); END;
    CREATE TABLE event_log (state);
    CREATE TRIGGER event_added AFTER INSERT ON events BEGIN INSERT INTO event_log VALUES (new.state); END;
    CREATE TRIGGER event_changed AFTER UPDATE ON events BEGIN INSERT INTO event_log VALUES (new.state); END;
    CREATE TABLE report_log (event, serial, report);
    CREATE TRIGGER game_opened AFTER INSERT ON event_games
        BEGIN INSERT INTO report_log VALUES (new.event, new.serial, NULL); END;
    CREATE TRIGGER game_reported AFTER UPDATE ON event_games
        BEGIN INSERT INTO report_log VALUES (new.event, new.serial, new.report); END;
    CREATE TABLE start_log (id);
    CREATE TRIGGER start_added AFTER INSERT ON thread_starts BEGIN INSERT INTO start_log VALUES (new.id); END;";
/// Small, so that clicks land in the middle of recovery.
const ROOMS_IN_A_PAGE: usize = 2;

/// A database that outlives crashes, and answers at once. All clones share it.
#[derive(Clone)]
pub struct Memory(Arc<Mutex<Connection>>);

impl Memory {
    pub fn new() -> Memory {
        let mut connection = Connection::open_in_memory().unwrap();
        connection.pragma_update(None, "foreign_keys", "on").unwrap();
        connection.set_prepared_statement_cache_capacity(200);
        opening::migrate(&mut connection, 0).unwrap();
        connection.execute_batch(LOGS).unwrap();
        Memory(Arc::new(Mutex::new(connection)))
    }

    /// Uses the store with no faults and no delay.
    pub fn with<T>(&self, work: impl AsyncFnOnce(&Store) -> StoreResult<T>) -> T {
        work(&Store::new(Database::Simulated(Box::new(self.clone())))).now_or_never().unwrap().unwrap()
    }

    pub fn rows(&self, query: Statement) -> Vec<Row> {
        self.fetch(vec![query]).now_or_never().unwrap().unwrap().remove(0)
    }

    /// The column that the query names `it`.
    pub fn column<T: Cell>(&self, query: &'static str) -> Vec<T> {
        self.rows(sql!(query)).iter().map(|row| row.get("it").unwrap()).collect()
    }

    pub fn count(&self, table: &str) -> usize {
        let count = self.0.lock().query_row(&format!("SELECT COUNT(*) FROM {table}"), [], |row| row.get(0));
        count.map(|count: u32| count as usize).unwrap()
    }

    pub fn states_set_aside(&self) -> Vec<String> {
        self.column("SELECT state AS it FROM rooms_set_aside")
    }

    pub fn room_state(&self, channel: ChannelId) -> String {
        self.with(async |store| store.rooms().find(channel).await).unwrap().state
    }

    pub fn set_room_state(&self, channel: ChannelId, state: &str) {
        self.rows(sql!("UPDATE rooms SET state = $2 WHERE channel = $1", channel, state));
    }

    pub fn rooms(&self) -> Vec<Room> {
        let rows = self.with(async |store| store.rooms().after(ChannelId(0), u32::MAX).await);
        rows.iter().map(|(_, row)| stored::read(&row.state, row.history.as_deref()).unwrap()).collect()
    }
}

#[async_trait]
impl SimulatedDatabase for Memory {
    async fn transact(&self, statements: Vec<Statement>) -> StoreResult<()> {
        let mut connection = self.0.lock();
        let transaction = connection.transaction()?;
        statements.iter().try_for_each(|statement| queries::execute(&transaction, statement))?;
        Ok(transaction.commit()?)
    }

    async fn fetch(&self, queries: Vec<Statement>) -> StoreResult<Vec<Vec<Row>>> {
        queries::fetch_together(&self.0.lock(), &queries)
    }
}

fn unavailable<T>() -> StoreResult<T> {
    Err(StoreError::Unavailable("simulated".to_owned()))
}

impl Run {
    /// About once in `odds` times it fails before the work, and as often after it with the reply lost.
    async fn unreliably<T>(&self, odds: u32, work: impl Future<Output = StoreResult<T>>) -> StoreResult<T> {
        self.panic_if_due();
        self.delay(3).await;
        let slowness = self.world.state.lock().store_slowness;
        if let Some(slowness) = slowness {
            tokio::time::sleep(slowness).await;
        }
        if self.world.state.lock().is_store_down || self.world.state.lock().fault(odds) {
            return unavailable();
        }
        let outcome = work.await;
        self.panic_if_due();
        self.delay(3).await;
        if self.world.state.lock().fault(odds) { unavailable() } else { outcome }
    }

    fn panic_if_due(&self) {
        let countdown = &mut self.world.state.lock().store_calls_before_panic;
        let is_due = *countdown == Some(0);
        *countdown = countdown.and_then(|calls| calls.checked_sub(1));
        assert!(!is_due, "planted");
    }

    fn audit_commit(&self, channel: ChannelId, wakes_owner: bool) {
        let _witness = Witness(&self.world);
        let row = self.world.database.with(async |store| store.rooms().find(channel).await).unwrap();
        let room = stored::read(&row.state, row.history.as_deref()).unwrap();
        audit::note_stored(&mut self.world.state.lock(), &room, &row.state, self.true_time());
        self.world.coverage.lock().extend(audit::coverage_of(&room, &row));
        if wakes_owner {
            let owner = self.process_for(room.place());
            tokio::spawn(async move { owner.services.rooms.reload(channel).await });
        }
    }
}

#[async_trait]
impl SimulatedDatabase for Arc<Run> {
    async fn transact(&self, mut statements: Vec<Statement>) -> StoreResult<()> {
        let database = &self.world.database;
        let wakes_owner = statements.pop_if(|last| last.sql.contains("pg_notify")).is_some();
        let is_versioned = statements.first().is_some_and(|first| first.must_change_a_row);
        let write = async {
            database.transact(statements).await?;
            for channel in database.column("DELETE FROM commits RETURNING channel AS it") {
                self.audit_commit(channel, wakes_owner);
            }
            Ok(())
        };
        let outcome = self.unreliably(25, write).await;
        if is_versioned && self.world.state.lock().loses_writes_replies { unavailable() } else { outcome }
    }

    /// Fails less often than a write, since one change can need many reads.
    async fn fetch(&self, mut queries: Vec<Statement>) -> StoreResult<Vec<Vec<Row>>> {
        if queries[0].sql.ends_with("ORDER BY channel LIMIT $2") {
            queries[0].values[1] = Value::from(ROOMS_IN_A_PAGE as u64);
        }
        self.unreliably(50, self.world.database.fetch(queries)).await
    }
}
