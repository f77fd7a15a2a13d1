//! The one connection that writes. Transactions that arrive together share a commit, and so one sync.

use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::files::OpenFiles;
use super::opening::LOCK_WAIT;
use super::pool::Worker;
use super::queries;
use crate::store::sql::statement::Statement;
use crate::store::{StoreError, StoreResult};

/// Moves wait behind a checkpoint, so it outwaits only the briefest of readers.
const READER_WAIT: Duration = Duration::from_millis(50);
/// Moves wait behind a rewrite too, which takes about a tenth of a second at this size.
const LARGEST_REWRITE_BYTES: i64 = 16 << 20;

/// One request to the writer.
pub enum Write {
    /// Takes effect whole or not at all, and is on the disk once it has succeeded.
    Transaction(Vec<Statement>),
    /// Builds a small file anew. `secure_delete` zeroes a deleted row, but misses a copy that SQLite
    /// now and then leaves behind when it moves rows between pages. Those that arrive together share one.
    Rewrite,
    /// Moves the log into the database. It fails while another program, such as a backup, is reading.
    EmptyLog,
}

/// Refuses to write while the database's files are gone.
pub struct Writer {
    pub connection: Connection,
    pub files: OpenFiles,
}

impl Worker for Writer {
    type Request = Write;
    type Reply = ();

    const WORK: &str = "writes";
    const MOST_AT_ONCE: usize = 256;

    fn serve(&mut self, writes: Vec<Write>) -> StoreResult<Vec<StoreResult<()>>> {
        if let Err(error) = self.files.check_presence() {
            // A deleted log can still be read while it is open, and holds moves that were confirmed.
            self.connection.pragma_update(None, "wal_checkpoint", "passive").ok();
            return Err(error);
        }
        let transactions: Vec<&[Statement]> = writes.iter().filter_map(Write::statements).collect();
        let mut committed = commit_together(&mut self.connection, &transactions)?.into_iter();
        if writes.iter().any(|write| matches!(write, Write::Rewrite))
            && let Err(error) = rewrite(&self.connection)
        {
            tracing::warn!("the database could not be rewritten after an erasure: {error}");
        }
        let outcomes = writes.iter().filter_map(|write| match write {
            Write::Transaction(_) => committed.next(),
            Write::Rewrite => Some(Ok(())),
            Write::EmptyLog => Some(empty_log(&self.connection)),
        });
        let outcomes = outcomes.collect();
        // The file may have gone while the write waited for it.
        self.files.check_presence().map(|()| outcomes)
    }
}

impl Write {
    fn statements(&self) -> Option<&[Statement]> {
        if let Write::Transaction(statements) = self { Some(statements) } else { None }
    }
}

/// One that fails is undone alone.
fn commit_together(
    connection: &mut Connection,
    transactions: &[&[Statement]],
) -> StoreResult<Vec<StoreResult<()>>> {
    if transactions.is_empty() {
        return Ok(Vec::new());
    }
    let mut shared = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::new();
    for statements in transactions {
        let outcome = match statements {
            // One statement is atomic by itself, and that is what most moves are.
            [only] => queries::execute(&shared, only),
            _ => {
                let own = shared.savepoint()?;
                let outcome = statements.iter().try_for_each(|it| queries::execute(&own, it));
                if outcome.is_ok() { own.commit() } else { own.finish() }?;
                outcome
            }
        };
        match outcome {
            // After some errors, such as a full disk, SQLite undoes the whole of the shared transaction.
            Err(error) if shared.is_autocommit() => return Err(error),
            outcome => outcomes.push(outcome),
        }
    }
    shared.commit()?;
    Ok(outcomes)
}

fn rewrite(connection: &Connection) -> StoreResult<()> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    if connection.query_row(size, [], |row| row.get::<_, i64>(0))? <= LARGEST_REWRITE_BYTES {
        connection.execute_batch("VACUUM")?;
    }
    Ok(())
}

fn empty_log(connection: &Connection) -> StoreResult<()> {
    connection.busy_timeout(READER_WAIT)?;
    let is_held = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get("busy"));
    connection.busy_timeout(LOCK_WAIT)?;
    if is_held? { Err(StoreError::Unavailable("its log is being read".to_owned())) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::sql::statement::sql;

    fn database() -> Connection {
        let connection = Connection::open_in_memory().unwrap();
        connection.execute_batch("CREATE TABLE moves (id INTEGER PRIMARY KEY, filler)").unwrap();
        connection
    }

    fn insert(id: i64) -> Statement {
        sql!("INSERT INTO moves (id) VALUES ($1)", id)
    }

    fn stored(connection: &Connection) -> Option<String> {
        connection.query_row("SELECT group_concat(id) FROM moves", [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn a_transaction_that_fails_takes_none_of_its_company_with_it() {
        let mut connection = database();
        let stale = sql!("DELETE FROM moves WHERE id = 99").or_conflict();
        let together: [&[Statement]; 4] =
            [&[insert(1)], &[insert(2), stale], &[insert(3), insert(1)], &[insert(4), insert(5)]];
        let outcomes = commit_together(&mut connection, &together).unwrap();
        assert!(matches!(
            outcomes[..],
            [Ok(()), Err(StoreError::Conflict), Err(StoreError::Unavailable(_)), Ok(())]
        ));
        assert_eq!(stored(&connection).as_deref(), Some("1,4,5"));
    }

    #[test]
    fn on_a_full_disk_only_what_is_stored_is_confirmed() {
        let mut connection = database();
        connection.pragma_update(None, "max_page_count", 3).unwrap();
        let large = sql!("INSERT INTO moves VALUES (2, zeroblob(100000))");
        let outcomes = commit_together(&mut connection, &[&[insert(1)], &[large], &[insert(3)]]);
        assert!(outcomes.unwrap_err().to_string().contains("full"));
        assert_eq!(stored(&connection), None);
    }
}
