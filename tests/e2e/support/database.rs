//! A second connection to the bot's database, as an operator's shell would be.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::Stage;
use crate::loopback::poll;

/// The text of every migration, in order.
pub fn migrations() -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/store/migrations");
    let mut files: Vec<PathBuf> =
        folder.read_dir().expect("a folder").flatten().map(|it| it.path()).collect();
    files.sort_by_key(|file| file.file_name()?.to_str()?.split('_').next()?.parse::<u32>().ok());
    files.iter().map(|file| std::fs::read_to_string(file).expect("a migration")).collect()
}

pub struct Sqlite {
    connection: Connection,
}

impl Stage {
    pub fn sqlite(&self) -> Sqlite {
        let connection =
            Connection::open_with_flags(self.path("parlor.db"), OpenFlags::SQLITE_OPEN_READ_WRITE);
        Sqlite { connection: connection.expect("the database opens") }
    }

    #[track_caller]
    pub fn wait_for_stored_rooms(&self, count: usize) {
        let mut database = self.sqlite();
        let has_settled = poll(|| (database.column("SELECT state FROM rooms").len() == count).then_some(()));
        assert!(has_settled.is_some(), "the database never held {count} rooms");
    }
}

impl Sqlite {
    pub fn execute(&mut self, sql: &str) {
        self.connection.execute_batch(sql).expect("the statement runs");
    }

    /// The query must select one column of text.
    pub fn column(&mut self, sql: &str) -> Vec<String> {
        let mut query = self.connection.prepare(sql).expect("a query");
        query.query_map([], |row| row.get(0)).and_then(Iterator::collect).expect("the query runs")
    }

    /// Every value of every table, each after its table's name.
    pub fn dump(&mut self) -> String {
        let mut values = Vec::new();
        for table in self.column("SELECT name FROM sqlite_schema WHERE type = 'table'") {
            for column in self.column(&format!("SELECT name FROM pragma_table_info('{table}')")) {
                values.extend(self.column(&format!("SELECT '{table}: ' || quote({column}) FROM {table}")));
            }
        }
        values.join("\n")
    }

    /// Every row of data, as statements that PostgreSQL takes too.
    pub fn inserts(&mut self) -> String {
        let mut statements = Vec::new();
        for table in
            self.column("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'schema_version'")
        {
            let columns =
                self.column(&format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"));
            let values = columns.join(" || ', ' || ");
            statements.extend(
                self.column(&format!(
                    "SELECT 'INSERT INTO {table} VALUES (' || {values} || ');' FROM {table}"
                )),
            );
        }
        statements.join("\n") + "\n"
    }
}
