//! The connections that one process keeps to PostgreSQL.

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, PgPool};

use super::driver::PATIENCE;

/// The most that a process opens. One holds its shards, and the rest are its pool.
#[derive(Clone, Copy, Debug)]
pub struct Connections(u32);

impl Connections {
    pub fn new(most: u32) -> Option<Connections> {
        (2..=1000).contains(&most).then_some(Connections(most))
    }

    pub(super) fn pooled(self) -> u32 {
        self.0 - 1
    }
}

impl Default for Connections {
    fn default() -> Connections {
        Connections(11)
    }
}

pub(super) fn of_size(options: &PgConnectOptions, size: u32) -> PgPool {
    let pool = PgPoolOptions::new().max_connections(size).acquire_timeout(PATIENCE * 2);
    pool.connect_lazy_with(options.clone().disable_statement_logging())
}
