//! Where the bot under test keeps its data.

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::loopback::Discord;
use crate::loopback::bot::Bot;
use crate::postgres::Postgres;

/// A fresh database, which goes with this.
pub struct Host {
    folder: TempDir,
    postgres: Option<Postgres>,
}

impl Host {
    pub fn on_sqlite() -> Host {
        // Under `target`, since the system's temporary folder may be in memory.
        Host {
            folder: TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a temporary folder"),
            postgres: None,
        }
    }

    /// PostgreSQL is left out unless a server has been offered.
    pub fn on_each_database() -> impl Iterator<Item = Host> {
        let on_postgres =
            Postgres::create().map(|database| Host { postgres: Some(database), ..Host::on_sqlite() });
        [Host::on_sqlite()].into_iter().chain(on_postgres)
    }

    pub fn database_name(&self) -> &'static str {
        if self.postgres.is_some() { "PostgreSQL" } else { "SQLite" }
    }

    pub fn sqlite_file(&self) -> PathBuf {
        self.folder.path().join("parlor.db")
    }

    pub fn launch(&self, discord: &Discord, settings: &[(&str, &str)]) -> Bot {
        let mut command: Command = discord.parlor(self.folder.path());
        command
            .envs(settings.iter().copied())
            .envs(self.postgres.as_ref().map(|it| ("DATABASE_URL", it.url.as_str())));
        Bot::connect(discord, &mut command, self.folder.path().join("bot.log"))
    }
}
