//! A store in memory, for the simulation's virtual clock.

mod daily;
mod events;

use std::collections::{BTreeMap, BTreeSet};

use async_trait::async_trait;
use parking_lot::Mutex;

use crate::basics::ids::{ChannelId, GameId, InteractionId, MemberId, ScopeId, ServerId};
use crate::basics::name::Name;
use crate::basics::preferences::{PreferenceChange, Preferences};
use crate::basics::time::Moment;
use crate::games::record::Record;
use crate::games::registry::GameCommand;
use crate::games::{Player, Seat};
use crate::standings::ranking::{Company, RankingFacts, ResultCount};
use crate::standings::rating::Rating;
use crate::standings::{ArchivedGame, FinishedGame};
use crate::store::ServerSettings;
use crate::store::{Commit, ProgressUpdate, RoomRow, StartRow, Store, StoreError, StoreResult};
use crate::table::Occupant;

#[derive(Default)]
pub struct MemoryStore(pub Mutex<Contents>);

#[derive(Default)]
pub struct Contents {
    pub rooms: BTreeMap<ChannelId, (Option<ServerId>, RoomRow)>,
    pub thread_starts: Vec<StartRow>,
    threads: BTreeMap<(MemberId, ChannelId), (ChannelId, Moment)>,
    pub set_aside: Vec<String>,
    room_members: BTreeSet<(MemberId, ChannelId)>,
    /// In the order in which they were stored.
    pub games: Vec<FinishedGame>,
    companies: BTreeMap<GameId, usize>,
    ratings: BTreeMap<(ScopeId, &'static str, MemberId), Rating>,
    pub settings: BTreeMap<ServerId, ServerSettings>,
    preferences: BTreeMap<MemberId, Preferences>,
    pub daily: daily::Dailies,
    pub events: events::Events,
}

impl Contents {
    fn result_count(&self, scope: ScopeId, member: MemberId) -> ResultCount {
        let counted = self.games.iter().filter(|game| game.scope == scope).flat_map(FinishedGame::counted);
        ResultCount { member, results: counted.filter(|(it, _)| it.member == member).count() as u32 }
    }
}

fn rating_key(game: &FinishedGame, member: MemberId) -> (ScopeId, &'static str, MemberId) {
    (game.scope, game.record.game.command().name(), member)
}

#[async_trait]
impl Store for MemoryStore {
    async fn room(&self, channel: ChannelId) -> StoreResult<Option<RoomRow>> {
        Ok(self.0.lock().rooms.get(&channel).map(|(_, room)| room.clone()))
    }

    async fn rooms_after(&self, channel: ChannelId, limit: u32) -> StoreResult<Vec<(ChannelId, RoomRow)>> {
        let contents = self.0.lock();
        let later = contents.rooms.iter().filter(|(id, _)| **id > channel).take(limit as usize);
        Ok(later.map(|(id, (_, room))| (*id, room.clone())).collect())
    }

    async fn rooms_of(&self, wanted: ServerId) -> StoreResult<Vec<ChannelId>> {
        let rooms = &self.0.lock().rooms;
        Ok(rooms.iter().filter(|(_, (server, _))| *server == Some(wanted)).map(|(id, _)| *id).collect())
    }

    async fn rooms_naming(&self, member: MemberId) -> StoreResult<Vec<ChannelId>> {
        Ok(self.0.lock().room_members.iter().filter(|it| it.0 == member).map(|it| it.1).collect())
    }

    async fn commit(&self, commit: &Commit) -> StoreResult<()> {
        let mut contents = self.0.lock();
        let ratings = commit.finished.iter().flat_map(|game| {
            game.participants.iter().filter_map(|it| Some((rating_key(game, it.member), it.rating?)))
        });
        let ratings: Vec<_> = ratings.collect();
        let follows =
            |(key, new): &(_, Rating)| contents.ratings.get(key).map_or(0, |old| old.games) + 1 == new.games;
        if contents.rooms.get(&commit.channel).map(|(_, room)| room.version) != commit.expected
            || !ratings.iter().all(follows)
            || !commit.event_games.iter().all(|game| contents.events.allows(game))
            || commit
                .finished
                .iter()
                .any(|game| game.follows.is_some_and(|it| it != contents.result_count(game.scope, it.member)))
        {
            return Err(StoreError::Conflict);
        }
        if let Some((id, now)) = commit.ends_start {
            let index =
                contents.thread_starts.iter().position(|it| it.id == id).ok_or(StoreError::Conflict)?;
            let StartRow { member, parent, .. } = contents.thread_starts.remove(index);
            contents
                .threads
                .extend((parent != commit.channel).then_some(((member, parent), (commit.channel, now))));
        }
        let history =
            commit.history.clone().or_else(|| contents.rooms.get(&commit.channel)?.1.history.clone());
        let room =
            RoomRow { server: commit.server, version: commit.version, state: commit.state.clone(), history };
        let replaced = contents.rooms.insert(commit.channel, (commit.server, room));
        contents.set_aside.extend(replaced.filter(|_| commit.sets_aside.is_some()).map(|(_, row)| row.state));
        contents.room_members.extend(commit.newcomers.iter().map(|member| (*member, commit.channel)));
        contents.ratings.extend(ratings);
        commit.event_games.iter().for_each(|game| contents.events.note(game));
        contents.companies.extend(commit.finished.iter().map(|game| (game.id, game.counted().count())));
        contents.games.extend(commit.finished.iter().cloned());
        Ok(())
    }

    async fn save_progress(&self, updates: &[ProgressUpdate]) -> StoreResult<()> {
        let Contents { rooms, room_members, .. } = &mut *self.0.lock();
        for update in updates {
            match (
                rooms.get_mut(&update.channel).filter(|(_, room)| room.version == update.version),
                &update.state,
            ) {
                (Some((_, room)), Some(state)) => room.state.clone_from(state),
                (Some(_), None) => drop(rooms.remove(&update.channel)),
                (None, _) => {}
            }
        }
        room_members.retain(|(_, channel)| rooms.contains_key(channel));
        Ok(())
    }

    async fn archived(&self, id: GameId) -> StoreResult<Option<ArchivedGame>> {
        Ok(self.0.lock().games.iter().find(|game| game.id == id).map(|game| {
            let unnamed =
                |it: &Player| if *it == Player::Member { Occupant::Forgotten } else { Occupant::Computer };
            let mut seats: Vec<Occupant> = game.record.players.iter().map(unnamed).collect();
            for participant in &game.participants {
                seats.resize(seats.len().max(participant.seat.index() + 1), Occupant::Computer);
                seats[participant.seat.index()] = Occupant::Member(participant.member);
            }
            ArchivedGame { record: game.record.clone(), seats }
        }))
    }

    async fn recent_games(
        &self,
        scope: ScopeId,
        member: MemberId,
        game: GameCommand,
        limit: u32,
    ) -> StoreResult<Vec<(Record, Seat)>> {
        let contents = self.0.lock();
        let alike = contents.games.iter().filter(|it| it.scope == scope && it.record.game.command() == game);
        let own = |it: &FinishedGame| {
            Some((it.record.clone(), it.participants.iter().find(|it| it.member == member)?.seat))
        };
        let mut games: Vec<_> = alike.filter_map(own).collect();
        Ok(games.split_off(games.len().saturating_sub(limit as usize)))
    }

    async fn ranking_facts(&self, game: &FinishedGame, since: Moment) -> StoreResult<RankingFacts> {
        let contents = self.0.lock();
        let members: Vec<MemberId> = game.counted().map(|(participant, _)| participant.member).collect();
        let company = |earlier: &FinishedGame| {
            let members = earlier.counted().map(|(participant, _)| participant.member).collect();
            (earlier.id, Company { size: contents.companies[&earlier.id], members })
        };
        let rating = |member: &MemberId| Some((*member, *contents.ratings.get(&rating_key(game, *member))?));
        let recent =
            contents.games.iter().filter(|it| it.is_ranked && it.scope == game.scope && it.ended > since);
        let is_shared =
            |(_, company): &(GameId, Company)| company.members.iter().any(|it| members.contains(it));
        Ok(RankingFacts {
            count: contents.result_count(game.scope, members[0]),
            ratings: members.iter().filter_map(rating).collect(),
            recent: recent.map(company).filter(is_shared).collect(),
        })
    }

    async fn expire(&self, before: Moment) -> StoreResult<u64> {
        self.0.lock().threads.retain(|_, (_, used)| *used >= before);
        Ok(self.0.lock().games.extract_if(.., |game| game.ended < before).count() as u64)
    }

    async fn forget(&self, member: MemberId) -> StoreResult<()> {
        let mut contents = self.0.lock();
        let Contents { rooms, room_members, .. } = &mut *contents;
        room_members
            .retain(|(named, at)| *named != member || rooms[at].1.state.contains(&member.to_string()));
        contents.set_aside.retain(|state| !state.contains(&member.to_string()));
        contents.threads.retain(|(owner, _), _| *owner != member);
        contents.preferences.remove(&member);
        contents.daily.forget(member);
        contents.events.titles.retain(|champion| *champion != member);
        contents.ratings.retain(|(_, _, rated), _| *rated != member);
        for game in &mut contents.games {
            game.participants.retain(|participant| participant.member != member);
        }
        Ok(())
    }

    async fn name(&self, scope: ScopeId, member: MemberId) -> StoreResult<Option<Name>> {
        let contents = self.0.lock();
        let seats =
            contents.games.iter().filter(|game| game.scope == scope).flat_map(|game| &game.participants);
        Ok(seats.rev().filter(|it| it.member == member).find_map(|it| it.name.clone()))
    }

    async fn save_name(&self, scope: ScopeId, member: MemberId, name: &Name) -> StoreResult<()> {
        let mut contents = self.0.lock();
        let seats = contents
            .games
            .iter_mut()
            .filter(|game| game.scope == scope)
            .flat_map(|game| &mut game.participants);
        seats.filter(|it| it.member == member).for_each(|it| it.name = Some(name.clone()));
        Ok(())
    }

    async fn preferences(&self, member: MemberId) -> StoreResult<Preferences> {
        Ok(self.0.lock().preferences.get(&member).copied().unwrap_or_default())
    }

    async fn change_preferences(&self, member: MemberId, change: PreferenceChange) -> StoreResult<()> {
        let mut contents = self.0.lock();
        let own = contents.preferences.entry(member).or_default();
        *own = change.applied_to(*own);
        Ok(())
    }

    async fn add_thread_start(&self, start: &StartRow) -> StoreResult<()> {
        let starts = &mut self.0.lock().thread_starts;
        if starts.iter().any(|it| (it.member, it.parent) == (start.member, start.parent)) {
            return Err(StoreError::Conflict);
        }
        starts.push(start.clone());
        Ok(())
    }

    async fn save_thread_start(&self, id: InteractionId, state: Option<&str>) -> StoreResult<()> {
        let starts = &mut self.0.lock().thread_starts;
        match state {
            Some(state) => {
                starts.iter_mut().filter(|it| it.id == id).for_each(|it| it.state = state.to_owned())
            }
            None => starts.retain(|it| it.id != id),
        }
        Ok(())
    }

    async fn thread_starts(&self, naming: Option<MemberId>) -> StoreResult<Vec<StartRow>> {
        let is_wanted =
            |start: &&StartRow| naming.is_none_or(|member| start.state.contains(&member.to_string()));
        Ok(self.0.lock().thread_starts.iter().filter(is_wanted).cloned().collect())
    }

    async fn thread_of(&self, member: MemberId, parent: ChannelId) -> StoreResult<Option<ChannelId>> {
        Ok(self.0.lock().threads.get(&(member, parent)).map(|(thread, _)| *thread))
    }

    async fn settings(&self, server: ServerId) -> StoreResult<ServerSettings> {
        Ok(self.0.lock().settings.get(&server).cloned().unwrap_or_default())
    }

    async fn save_settings(&self, server: ServerId, settings: ServerSettings) -> StoreResult<()> {
        self.0.lock().settings.insert(server, settings);
        Ok(())
    }
}
