//! The memory store, made unreliable.

use std::collections::BTreeMap;

use async_trait::async_trait;
use jiff::civil::Date;

use super::audit;
use super::world::{Run, Witness};
use crate::basics::dice::Seed;
use crate::basics::ids::EventId;
use crate::basics::ids::{ChannelId, GameId, InteractionId, MemberId, ScopeId, ServerId};
use crate::basics::name::{Name, NamedMember};
use crate::basics::preferences::{PreferenceChange, Preferences};
use crate::basics::time::Moment;
use crate::daily::{Calendar, Day, Player, UsedTry};
use crate::games::Seat;
use crate::games::record::{Input, Record};
use crate::games::registry::GameCommand;
use crate::standings::personal::PersonalData;
use crate::standings::ranking::RankingFacts;
use crate::standings::rating::Rating;
use crate::standings::{ArchivedGame, FinishedGame, Leaderboard, LeaderboardQuery, Stats};
use crate::store::ServerSettings;
use crate::store::daily::{DailyStore, Digest, PlayerChange};
use crate::store::events::{EventChange, EventFilter, EventGame, EventRow, EventStore};
use crate::store::{Commit, ProgressUpdate, Reports, RoomRow, StartRow, Store, StoreError, StoreResult};

fn unavailable<T>() -> StoreResult<T> {
    Err(StoreError::Unavailable("simulated".to_owned()))
}

impl Run {
    /// Fails before the work, or after it with the reply lost.
    async fn unreliably<T>(&self, work: impl Future<Output = StoreResult<T>>) -> StoreResult<T> {
        {
            let countdown = &mut self.world.state.lock().store_calls_before_panic;
            let is_doomed = *countdown == Some(0);
            *countdown = countdown.and_then(|calls| calls.checked_sub(1));
            assert!(!is_doomed, "planted");
        }
        self.delay(3).await;
        if self.world.state.lock().is_store_down || self.world.state.lock().fault(25) {
            return unavailable();
        }
        let outcome = work.await;
        {
            let countdown = &mut self.world.state.lock().store_calls_before_panic;
            let is_doomed = *countdown == Some(0);
            *countdown = countdown.and_then(|calls| calls.checked_sub(1));
            assert!(!is_doomed, "planted");
        }
        self.delay(3).await;
        if self.world.state.lock().fault(25) { unavailable() } else { outcome }
    }
}

#[async_trait]
impl Store for Run {
    async fn commit(&self, commit: &Commit) -> StoreResult<()> {
        let work = async {
            self.world.store.commit(commit).await?;
            let _witness = Witness(&self.world);
            let history = self.world.store.0.lock().rooms[&commit.channel].1.history.clone();
            let room = crate::rooms::stored::read(&commit.state, history.as_deref()).unwrap();
            self.world.coverage.lock().extend(history.map(|_| "a history".to_owned()));
            audit::note_stored(&mut self.world.state.lock(), &room, &commit.state, self.true_time());
            if let Some(table) = room.live_table().filter(|table| table.has_begun()) {
                let members = table.seats().members().count();
                self.world.coverage.lock().insert(format!("{} for {members}", table.record().game.name()));
            }
            if room.games().iter().any(|game| game.delivery.thread.is_some() && game.table.has_begun()) {
                self.world.coverage.lock().insert("a thread".to_owned());
            }
            if let Some(Input::Host(direction) | Input::Directed { direction, .. }) =
                room.games().last().and_then(|it| it.table.record().inputs.last())
            {
                self.world
                    .coverage
                    .lock()
                    .extend(format!("{direction:?}").split('(').take(1).map(String::from));
            }
            if commit.wakes_owner {
                let (owner, channel) = (self.process_for(room.place()), commit.channel);
                tokio::spawn(async move { owner.services.rooms.reload(channel).await });
            }
            Ok(())
        };
        self.unreliably(work).await
    }

    async fn room(&self, channel: ChannelId) -> StoreResult<Option<RoomRow>> {
        self.unreliably(self.world.store.room(channel)).await
    }

    async fn rooms_after(&self, channel: ChannelId, _: u32) -> StoreResult<Vec<(ChannelId, RoomRow)>> {
        // Small pages, so that clicks land in the middle of recovery.
        self.unreliably(self.world.store.rooms_after(channel, 2)).await
    }

    async fn rooms_of(&self, server: ServerId) -> StoreResult<Vec<ChannelId>> {
        self.unreliably(self.world.store.rooms_of(server)).await
    }

    async fn rooms_naming(&self, member: MemberId) -> StoreResult<Vec<ChannelId>> {
        self.unreliably(self.world.store.rooms_naming(member)).await
    }

    async fn save_progress(&self, updates: &[ProgressUpdate]) -> StoreResult<()> {
        self.unreliably(self.world.store.save_progress(updates)).await
    }

    async fn archived(&self, game: GameId) -> StoreResult<Option<ArchivedGame>> {
        self.unreliably(self.world.store.archived(game)).await
    }

    async fn recent_games(
        &self,
        scope: ScopeId,
        member: MemberId,
        game: GameCommand,
        limit: u32,
    ) -> StoreResult<Vec<(Record, Seat)>> {
        self.unreliably(self.world.store.recent_games(scope, member, game, limit)).await
    }

    async fn ranking_facts(&self, game: &FinishedGame, since: Moment) -> StoreResult<RankingFacts> {
        self.unreliably(self.world.store.ranking_facts(game, since)).await
    }

    async fn expire(&self, before: Moment) -> StoreResult<u64> {
        self.unreliably(self.world.store.expire(before)).await
    }

    async fn forget(&self, member: MemberId) -> StoreResult<()> {
        self.unreliably(self.world.store.forget(member)).await
    }

    async fn name(&self, scope: ScopeId, member: MemberId) -> StoreResult<Option<Name>> {
        self.unreliably(self.world.store.name(scope, member)).await
    }

    async fn save_name(&self, scope: ScopeId, member: MemberId, name: &Name) -> StoreResult<()> {
        self.unreliably(self.world.store.save_name(scope, member, name)).await
    }

    async fn preferences(&self, member: MemberId) -> StoreResult<Preferences> {
        self.unreliably(self.world.store.preferences(member)).await
    }

    async fn change_preferences(&self, member: MemberId, change: PreferenceChange) -> StoreResult<()> {
        self.unreliably(self.world.store.change_preferences(member, change)).await
    }

    async fn add_thread_start(&self, start: &StartRow) -> StoreResult<()> {
        self.world.state.lock().audit.thread_starts.insert(start.id);
        self.unreliably(self.world.store.add_thread_start(start)).await
    }

    async fn save_thread_start(&self, id: InteractionId, state: Option<&str>) -> StoreResult<()> {
        self.unreliably(self.world.store.save_thread_start(id, state)).await
    }

    async fn thread_starts(&self, naming: Option<MemberId>) -> StoreResult<Vec<StartRow>> {
        self.unreliably(self.world.store.thread_starts(naming)).await
    }

    async fn thread_of(&self, member: MemberId, parent: ChannelId) -> StoreResult<Option<ChannelId>> {
        self.unreliably(self.world.store.thread_of(member, parent)).await
    }

    async fn settings(&self, server: ServerId) -> StoreResult<ServerSettings> {
        self.unreliably(self.world.store.settings(server)).await
    }

    async fn save_settings(&self, server: ServerId, settings: ServerSettings) -> StoreResult<()> {
        self.unreliably(self.world.store.save_settings(server, settings)).await
    }
}

/// Passes each method on to the memory store.
macro_rules! unreliable {
    ($store:ident { $(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty;)* }) => {
        #[async_trait]
        impl $store for Run {$(
            async fn $name(&self, $($argument: $type),*) -> StoreResult<$output> {
                let outcome = self.unreliably(self.world.store.$name($($argument),*)).await;
                let is_a_write = ["save_event", "save_daily_player"].contains(&stringify!($name));
                if is_a_write && self.world.state.lock().loses_writes_replies { unavailable() } else { outcome }
            }
        )*}
    };
}

unreliable! {
    DailyStore {
        fn daily_secret(offered: &Seed) -> Seed;
        fn calendar(scope: ScopeId) -> Calendar;
        fn save_calendar(scope: ScopeId, calendar: &Calendar) -> ();
        fn daily_player(scope: ScopeId, member: MemberId, day: Day) -> Player;
        fn save_daily_player(change: &PlayerChange) -> ();
        fn daily_tries_since(member: MemberId, first: Day) -> Vec<(ScopeId, Day)>;
        fn add_used_try(used: &UsedTry) -> ();
        fn has_used_try(used: &UsedTry) -> bool;
        fn remove_used_tries_before(day: Day) -> ();
        fn daily_scores(scope: ScopeId, day: Day) -> Vec<(u32, u32)>;
        fn daily_scorers(scope: ScopeId, day: Day, points: u32, limit: u32) -> Vec<NamedMember>;
        fn digest(server: ServerId) -> Option<Digest>;
        fn digests_due(now: Moment) -> Vec<ServerId>;
        fn save_digest(digest: &Digest) -> ();
        fn advance_digest(digest: &Digest) -> ();
        fn remove_digest(channel: ChannelId) -> ();
    }
}

unreliable! {
    EventStore {
        fn events(filter: EventFilter) -> Vec<EventRow>;
        fn save_event(change: &EventChange) -> ();
        fn remove_event(id: EventId, version: u32) -> ();
        fn set_event_aside(id: EventId, now: Moment) -> ();
        fn event_games(id: EventId) -> Vec<EventGame>;
        fn ratings(scope: ScopeId, game: GameCommand, members: &[MemberId]) -> BTreeMap<MemberId, Rating>;
    }
}

/// Simulated members ask for no reports.
#[async_trait]
impl Reports for Run {
    async fn stats(
        &self,
        _: ScopeId,
        _: MemberId,
        _: Option<GameCommand>,
        _: MemberId,
    ) -> StoreResult<Stats> {
        unavailable()
    }

    async fn leaderboard(&self, _: ScopeId, _: LeaderboardQuery, _: Date) -> StoreResult<Leaderboard> {
        unavailable()
    }

    async fn personal_data(&self, _: MemberId) -> StoreResult<PersonalData> {
        unavailable()
    }

    fn copy_kept_until(&self) -> Option<Moment> {
        None
    }
}
