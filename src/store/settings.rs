//! Each server's settings. A server that has changed nothing has no row.

use super::sql::driver::Driver;
use super::sql::statement::sql;
use crate::basics::ids::ServerId;
use crate::basics::zone::Zone;
use crate::screens::language::Language;
use crate::store::{ServerSettings, StoreResult};
use crate::table::clock::TurnLength;

/// The tables `settings` and `welcomes`.
pub struct SettingsRows<'a>(pub(super) &'a Driver);

impl SettingsRows<'_> {
    pub async fn find(self, server: ServerId) -> StoreResult<ServerSettings> {
        let query = sql!("SELECT * FROM settings WHERE server = $1", server);
        let settings = self.0.fetch_one(query, |row| {
            Ok(ServerSettings {
                turn: row.get::<Option<i64>>("turn_seconds")?.and_then(TurnLength::new),
                language: row.get::<Option<String>>("language")?.as_deref().and_then(Language::find),
                chosen_zone: row.get::<Option<String>>("timezone")?.and_then(|name| name.parse().ok()),
                threads: row
                    .get::<Option<String>>("threads")?
                    .and_then(|mode| mode.parse().ok())
                    .unwrap_or_default(),
                event_hosts: row
                    .get::<Option<String>>("event_hosts")?
                    .and_then(|hosts| hosts.parse().ok())
                    .unwrap_or_default(),
            })
        });
        Ok(settings.await?.unwrap_or_default())
    }

    pub async fn was_welcomed(self, server: ServerId) -> StoreResult<bool> {
        let query = sql!("SELECT server FROM welcomes WHERE server = $1", server);
        Ok(self.0.fetch_one(query, |_| Ok(())).await?.is_some())
    }

    pub async fn note_welcomed(self, server: ServerId) -> StoreResult<()> {
        self.0.execute(sql!("INSERT INTO welcomes (server) VALUES ($1) ON CONFLICT DO NOTHING", server)).await
    }

    pub async fn save(self, server: ServerId, settings: ServerSettings) -> StoreResult<()> {
        if settings == ServerSettings::default() {
            return self.0.execute(sql!("DELETE FROM settings WHERE server = $1", server)).await;
        }
        let save = sql!(
            "INSERT INTO settings (server, turn_seconds, language, timezone, threads, event_hosts)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (server) DO UPDATE
             SET turn_seconds = $2, language = $3, timezone = $4, threads = $5, event_hosts = $6",
            server,
            settings.turn.map(|turn| u32::from(turn.seconds())),
            settings.language.map(Language::code),
            settings.chosen_zone.as_ref().map(Zone::name),
            settings.threads.name(),
            <&str>::from(settings.event_hosts)
        );
        self.0.execute(save).await
    }
}
