//! The daily's part of the store in memory.

use std::collections::BTreeMap;

use async_trait::async_trait;

use super::MemoryStore;
use crate::basics::dice::Seed;
use crate::basics::ids::{ChannelId, MemberId, ScopeId, ServerId};
use crate::basics::name::{Name, NamedMember};
use crate::basics::time::Moment;
use crate::daily::{Calendar, Day, Player, Totals, Try, UsedTry};
use crate::store::daily::{DailyStore, Digest, PlayerChange};
use crate::store::{StoreError, StoreResult};

#[derive(Default)]
pub struct Dailies {
    secret: Option<Seed>,
    pub used_tries: Vec<UsedTry>,
    pub calendars: BTreeMap<ScopeId, Calendar>,
    pub players: BTreeMap<(ScopeId, MemberId), (u32, Totals)>,
    pub tries: BTreeMap<(ScopeId, Day, MemberId), (Try, Name)>,
    pub digests: BTreeMap<ServerId, Digest>,
}

impl Dailies {
    pub(super) fn forget(&mut self, member: MemberId) {
        self.players.retain(|(_, player), _| *player != member);
        self.tries.retain(|(_, _, player), _| *player != member);
    }

    fn finishers(&self, scope: ScopeId, day: Day) -> impl Iterator<Item = (u32, NamedMember)> {
        self.tries.range((scope, day, MemberId(0))..=(scope, day, MemberId(u64::MAX))).filter_map(
            |(&(_, _, id), (attempt, name))| {
                Some((attempt.points?, NamedMember { id, name: Some(name.clone()) }))
            },
        )
    }
}

#[async_trait]
impl DailyStore for MemoryStore {
    async fn daily_secret(&self, offered: &Seed) -> StoreResult<Seed> {
        Ok(self.0.lock().daily.secret.get_or_insert(offered.clone()).clone())
    }

    async fn calendar(&self, scope: ScopeId) -> StoreResult<Calendar> {
        Ok(self.0.lock().daily.calendars.get(&scope).cloned().unwrap_or_default())
    }

    async fn save_calendar(&self, scope: ScopeId, calendar: &Calendar) -> StoreResult<()> {
        let calendars = &mut self.0.lock().daily.calendars;
        let kept = calendars.entry(scope).or_default();
        *kept = Calendar { streak: kept.streak, ..calendar.clone() };
        Ok(())
    }

    async fn daily_player(&self, scope: ScopeId, member: MemberId, day: Day) -> StoreResult<Player> {
        let daily = &self.0.lock().daily;
        let (version, totals) = daily.players.get(&(scope, member)).copied().unwrap_or_default();
        let attempt = daily.tries.get(&(scope, day, member)).map(|(it, _)| it.clone()).unwrap_or_default();
        Ok(Player { version, totals, attempt })
    }

    async fn save_daily_player(&self, change: &PlayerChange) -> StoreResult<()> {
        let (daily, PlayerChange { scope, member, name, day, player, servers_streak, .. }) =
            (&mut self.0.lock().daily, change.clone());
        if daily.players.get(&(scope, member)).map_or(0, |(version, _)| *version) != player.version {
            return Err(StoreError::Conflict);
        }
        daily.players.insert((scope, member), (player.version + 1, player.totals));
        daily.tries.insert((scope, day, member), (player.attempt, name));
        let calendar = daily.calendars.entry(scope).or_default();
        calendar.streak =
            servers_streak.filter(|new| new.last != calendar.streak.last).unwrap_or(calendar.streak);
        Ok(())
    }

    async fn daily_tries_since(&self, member: MemberId, first: Day) -> StoreResult<Vec<(ScopeId, Day)>> {
        let tries = &self.0.lock().daily.tries;
        let begun = tries
            .iter()
            .filter(|((_, day, own), (it, _))| *own == member && *day >= first && !it.columns.is_empty());
        Ok(begun.map(|((scope, day, _), _)| (*scope, *day)).collect())
    }

    async fn add_used_try(&self, used: &UsedTry) -> StoreResult<()> {
        self.0.lock().daily.used_tries.push(used.clone());
        Ok(())
    }

    async fn has_used_try(&self, used: &UsedTry) -> StoreResult<bool> {
        Ok(self.0.lock().daily.used_tries.contains(used))
    }

    async fn remove_used_tries_before(&self, day: Day) -> StoreResult<()> {
        self.0.lock().daily.used_tries.retain(|used| used.day >= day);
        Ok(())
    }

    async fn daily_scores(&self, scope: ScopeId, day: Day) -> StoreResult<Vec<(u32, u32)>> {
        let mut scores = BTreeMap::new();
        for (points, _) in self.0.lock().daily.finishers(scope, day) {
            *scores.entry(points).or_default() += 1;
        }
        Ok(scores.into_iter().rev().collect())
    }

    async fn daily_scorers(
        &self,
        scope: ScopeId,
        day: Day,
        points: u32,
        limit: u32,
    ) -> StoreResult<Vec<NamedMember>> {
        let daily = &self.0.lock().daily;
        Ok(daily
            .finishers(scope, day)
            .filter(|it| it.0 == points)
            .map(|it| it.1)
            .take(limit as usize)
            .collect())
    }

    async fn digest(&self, server: ServerId) -> StoreResult<Option<Digest>> {
        Ok(self.0.lock().daily.digests.get(&server).cloned())
    }

    async fn digests_due(&self, now: Moment) -> StoreResult<Vec<ServerId>> {
        Ok(self.0.lock().daily.digests.values().filter(|it| it.due <= now).map(|it| it.server).collect())
    }

    async fn save_digest(&self, digest: &Digest) -> StoreResult<()> {
        self.0.lock().daily.digests.insert(digest.server, digest.clone());
        Ok(())
    }

    async fn advance_digest(&self, digest: &Digest) -> StoreResult<()> {
        if let Some(kept) =
            self.0.lock().daily.digests.get_mut(&digest.server).filter(|it| it.channel == digest.channel)
        {
            (kept.day, kept.due) = (digest.day, digest.due);
        }
        Ok(())
    }

    async fn remove_digest(&self, channel: ChannelId) -> StoreResult<()> {
        self.0.lock().daily.digests.retain(|_, digest| digest.channel != channel);
        Ok(())
    }
}
