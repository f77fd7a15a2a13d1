//! The one way in which a room changes: edit a copy, store it, and only then keep it.

use std::sync::atomic::Ordering;

use super::Room;
use super::Rooms;
use super::slot::Slot;
use crate::games::record::EarlierGame;
use crate::games::{Seat, by_seat};
use crate::place::Place;
use crate::standings::FinishedGame;
use crate::store::{Commit, RowVersion, StoreError};
use crate::table::Context;
use crate::table::Table;
use crate::time::DAY;

/// A conflict means that someone else got there first, so a few tries always make progress.
const ATTEMPTS: usize = 8;
/// How many of each opponent's games a learning computer is shown.
const GAMES_STUDIED: u32 = 8;

impl Rooms {
    /// `edit` may run more than once, and so must touch nothing but the room.
    pub(super) async fn change<T>(
        &self,
        slot: &mut Slot,
        edit: impl Fn(&mut Room, Context<'_>) -> T,
    ) -> Result<T, StoreError> {
        let outcome = self.attempt_change(slot, edit).await;
        if matches!(outcome, Err(StoreError::Unavailable(_))) {
            slot.store_failed = self.now();
        }
        outcome
    }

    async fn attempt_change<T>(
        &self,
        slot: &mut Slot,
        edit: impl Fn(&mut Room, Context<'_>) -> T,
    ) -> Result<T, StoreError> {
        for _ in 0..ATTEMPTS {
            self.freshen(slot).await?;
            let apply = |earlier: &[EarlierGame]| {
                let (mut room, context) = (slot.room.clone(), Context { earlier, ..self.context(slot) });
                let outcome = edit(&mut room, context);
                (room, outcome)
            };
            let (mut room, mut outcome) = apply(&[]);
            if let Some(table) = room.live_table().filter(|table| {
                room.needs_commit
                    && table.traits().studies_opponents
                    && table.has_begun()
                    && table.seats().computers().next().is_some()
            }) {
                let earlier = self.earlier_games(table, room.place()).await?;
                (room, outcome) = apply(&earlier);
            }
            match self.keep(slot, room).await {
                Err(StoreError::Conflict) => {}
                kept => return kept.map(|()| outcome),
            }
        }
        Err(StoreError::Conflict)
    }

    async fn keep(&self, slot: &mut Slot, mut room: Room) -> Result<(), StoreError> {
        let finished = self.conclude(&mut room).await?;
        room.prune_tokens(self.now());
        let needs_commit = std::mem::take(&mut room.needs_commit);
        if !needs_commit && (room == slot.room || room.is_empty() && slot.room.is_empty()) {
            return Ok(());
        }
        // Where other processes write too, a mark held back in memory could be overwritten.
        if !needs_commit && !self.link.shards.are_shared() {
            slot.room = room;
            self.save_later(slot);
            return Ok(());
        }
        let version = RowVersion(self.next_stamp.fetch_add(1, Ordering::Relaxed));
        let commit = Commit {
            channel: slot.channel,
            server: room.place().home(),
            expected: slot.version,
            version,
            state: super::stored::write(&room),
            finished,
            wakes_owner: !self.link.owns(room.place()),
        };
        if let Err(error) = self.store.commit(&commit).await {
            // The commit may have gone through and only its reply been lost.
            slot.is_fresh = false;
            self.freshen(slot).await?;
            if slot.version != Some(version) {
                return Err(error);
            }
        }
        (slot.room, slot.version, slot.is_unsaved, slot.is_unreadable) = (room, Some(version), false, false);
        Ok(())
    }

    /// Rates the games that have just ended, to be stored in the same transaction as the room.
    async fn conclude(&self, room: &mut Room) -> Result<Vec<FinishedGame>, StoreError> {
        let (place, now) = (room.place(), self.now());
        let mut finished = Vec::new();
        for ended in room
            .games
            .iter_mut()
            .filter(|it| it.table.has_begun() && it.table.is_over() && it.rating_changes.is_none())
        {
            let table = &ended.table;
            ended.rating_changes = Some(Vec::new());
            let mut game = FinishedGame::of(table, place.scope(), now).map_err(StoreError::unreadable)?;
            if place.server.is_some() && game.may_be_rated() {
                let facts = self.store.rating_facts(&game, now - DAY).await?;
                ended.rating_changes = Some(game.rate(&facts));
            }
            finished.push(game);
        }
        Ok(finished)
    }

    async fn earlier_games(&self, table: &Table, place: Place) -> Result<Vec<EarlierGame>, StoreError> {
        let members: Vec<(Seat, _)> =
            by_seat(table.seats()).filter_map(|(seat, it)| Some((seat, it.member()?))).collect();
        let mut earlier = Vec::new();
        for (seat_now, member) in members {
            let games = self
                .store
                .recent_games(place.scope(), member, table.record().game.command(), GAMES_STUDIED)
                .await?;
            earlier.extend(games.into_iter().map(|(record, seat_then)| EarlierGame {
                record,
                seat_then,
                seat_now,
            }));
        }
        Ok(earlier)
    }
}
