//! Each server's settings, for every feature to read.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::basics::ids::ServerId;
use crate::basics::place::Place;
use crate::interaction::Interaction;
use crate::screens::language::Language;
use crate::store::{ServerSettings, Store, StoreResult};

/// Every server's settings, read once. A server's commands all reach one process, and its changes
/// take turns here, so no copy goes stale and no change is lost.
pub struct SettingsCache {
    store: Arc<Store>,
    /// `None` until they are read, and after a write whose outcome is unknown.
    known: DashMap<ServerId, Arc<Mutex<Option<ServerSettings>>>>,
}

impl SettingsCache {
    pub fn new(store: Arc<Store>) -> SettingsCache {
        SettingsCache { store, known: DashMap::new() }
    }

    pub async fn of(&self, place: Place) -> StoreResult<ServerSettings> {
        match place.home() {
            Some(server) => self.change(server, |settings| settings).await,
            None => Ok(ServerSettings::default()),
        }
    }

    /// Outside servers there is only the member's own language to go by.
    pub async fn public_language(&self, interaction: &Interaction) -> StoreResult<Language> {
        let chosen = self.of(interaction.place).await?.language;
        Ok(chosen.or(interaction.server_language).unwrap_or(interaction.language))
    }

    /// Returns the new settings.
    pub async fn change(
        &self,
        server: ServerId,
        change: impl FnOnce(ServerSettings) -> ServerSettings,
    ) -> StoreResult<ServerSettings> {
        let mut known = self.lock(server).await;
        let old = match known.take() {
            Some(settings) => settings,
            None => self.store.settings().find(server).await?,
        };
        let new = change(old.clone());
        if new != old {
            self.store.settings().save(server, new.clone()).await?;
        }
        Ok(known.insert(new).clone())
    }

    async fn lock(&self, server: ServerId) -> OwnedMutexGuard<Option<ServerSettings>> {
        let lock = Arc::clone(&self.known.entry(server).or_default());
        lock.lock_owned().await
    }
}
