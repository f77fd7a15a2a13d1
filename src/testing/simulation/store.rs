//! The memory store, made unreliable.

use async_trait::async_trait;

use super::world::Life;
use crate::games::Seat;
use crate::games::record::Record;
use crate::games::registry::GameCommand;
use crate::ids::{ChannelId, GameId, MemberId, ScopeId, ServerId};
use crate::moment::Moment;
use crate::records::personal::PersonalData;
use crate::records::rating::RatingFacts;
use crate::records::{ArchivedGame, FinishedGame, Ladder, LadderQuery, ServerSettings, Stats};
use crate::rooms::room::Room;
use crate::store::{Commit, Ledger, Mark, Store, StoreError, Stored, StoredRoom};

fn unavailable<T>() -> Stored<T> {
    Err(StoreError::Unavailable("simulated".to_owned()))
}

impl Life {
    /// Fails before the work, or after it with the reply lost.
    async fn unreliably<T>(&self, work: impl Future<Output = Stored<T>>) -> Stored<T> {
        self.journey(3).await;
        if self.world.state.lock().fault(25) {
            return unavailable();
        }
        let outcome = work.await;
        self.journey(3).await;
        if self.world.state.lock().fault(25) { unavailable() } else { outcome }
    }
}

#[async_trait]
impl Store for Life {
    async fn commit(&self, commit: &Commit) -> Stored<()> {
        let work = async {
            self.world.store.commit(commit).await?;
            let room = Room::read(&commit.state).unwrap();
            self.world.state.lock().audit.note_stored(&room);
            if commit.wakes_owner {
                let (owner, channel) = (self.process_for(room.place), commit.channel);
                tokio::spawn(async move { owner.reload(channel).await });
            }
            Ok(())
        };
        self.unreliably(work).await
    }

    async fn room(&self, channel: ChannelId) -> Stored<Option<StoredRoom>> {
        self.unreliably(self.world.store.room(channel)).await
    }

    async fn rooms_after(&self, channel: ChannelId, _: u32) -> Stored<Vec<(ChannelId, StoredRoom)>> {
        // Small pages, so that clicks land in the middle of recovery.
        self.unreliably(self.world.store.rooms_after(channel, 2)).await
    }

    async fn rooms_of(&self, server: ServerId) -> Stored<Vec<ChannelId>> {
        self.unreliably(self.world.store.rooms_of(server)).await
    }

    async fn rooms_naming(&self, member: MemberId) -> Stored<Vec<ChannelId>> {
        self.unreliably(self.world.store.rooms_naming(member)).await
    }

    async fn save_marks(&self, marks: &[Mark]) -> Stored<()> {
        self.unreliably(self.world.store.save_marks(marks)).await
    }

    async fn archived(&self, game: GameId) -> Stored<Option<ArchivedGame>> {
        self.unreliably(self.world.store.archived(game)).await
    }

    async fn recent_games(
        &self,
        scope: ScopeId,
        member: MemberId,
        game: GameCommand,
        limit: u32,
    ) -> Stored<Vec<(Record, Seat)>> {
        self.unreliably(self.world.store.recent_games(scope, member, game, limit)).await
    }

    async fn rating_facts(&self, game: &FinishedGame, since: Moment) -> Stored<RatingFacts> {
        self.unreliably(self.world.store.rating_facts(game, since)).await
    }

    async fn expire(&self, before: Moment) -> Stored<u64> {
        self.unreliably(self.world.store.expire(before)).await
    }

    async fn settings(&self, server: ServerId) -> Stored<ServerSettings> {
        self.unreliably(self.world.store.settings(server)).await
    }

    async fn save_settings(&self, server: ServerId, settings: ServerSettings) -> Stored<()> {
        self.unreliably(self.world.store.save_settings(server, settings)).await
    }
}

/// Simulated members only play, so the records that they could ask for are not kept.
#[async_trait]
impl Ledger for Life {
    async fn stats(&self, _: ScopeId, _: MemberId, _: Option<GameCommand>, _: MemberId) -> Stored<Stats> {
        unavailable()
    }

    async fn ladder(&self, _: ScopeId, _: LadderQuery, _: Moment) -> Stored<Ladder> {
        unavailable()
    }

    async fn personal_data(&self, _: MemberId) -> Stored<PersonalData> {
        unavailable()
    }

    async fn forget(&self, _: MemberId) -> Stored<()> {
        unavailable()
    }
}
