//! One channel's state, as plain data: its games, and how much of each has been delivered.

use std::collections::BTreeSet;

use super::event_link::{EventLink, Told};
use super::outcomes::Outcomes;
use super::owed::Owed;
use super::thread_start::ThreadStart;
use crate::basics::dice::Seed;
use crate::basics::ids::{EventId, GameId, InteractionId, MemberId};
use crate::basics::name::{Name, Names};
use crate::basics::place::Place;
use crate::basics::preferences::Preferences;
use crate::basics::time::Moment;
use crate::delivery::game::GameDelivery;
use crate::delivery::lost_game::LostGame;
use crate::delivery::player::{Dms, PlayerDelivery};
use crate::delivery::routes::Routes;
use crate::delivery::thread::ThreadDelivery;
use crate::events::report::Serial;
use crate::games::record::Halt;
use crate::refusal::Refusal;
use crate::screens::formatter::{Formatter, Pictures};
use crate::screens::language::Language;
use crate::screens::table_view::TableView;
use crate::standings::ranking::Ranking;
use crate::table::clock::TurnLength;
use crate::table::proposal::Proposal;
use crate::table::timing::Timing;
use crate::table::{Context, Table};

/// The most games in one room, counting ended ones that still have messages to send. It bounds a room's size.
const MOST_GAMES: usize = 6;

/// A channel holds one live game. Earlier ones stay until their last message is delivered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    pub(super) routes: Routes,
    /// Oldest first. Only the last can be live.
    pub(super) games: Vec<RoomGame>,
    /// Boxed, since most rooms have none.
    pub(super) lost_game: Option<Box<LostGame>>,
    /// Set by a change that must be stored before it is confirmed. The progress of delivery can wait.
    pub(super) needs_commit: bool,
    /// The thread start whose row the next commit removes. Set only between a change and its commit.
    pub(super) ends_start: Option<InteractionId>,
}

/// A table, with the progress of its delivery. It stays in the room until its last message is delivered.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomGame {
    pub table: Table,
    pub delivery: GameDelivery,
    /// `Some` once the game's result has been stored.
    pub ranking: Option<Box<Ranking>>,
    /// Boxed, since most games have none.
    pub event: Option<Box<EventLink>>,
    /// How many of its record's inputs are stored apart from the room's state.
    pub(super) inputs_in_history: usize,
}

impl RoomGame {
    /// The table as everyone in the channel sees it, with no player's secrets.
    pub fn view<'a>(&'a self, place: Place, pictures: &'a Pictures, timing: Timing) -> TableView<'a> {
        let formatter = Formatter { language: self.delivery.language, pictures };
        TableView::new(&self.table, place, formatter, timing).with_ranking(self.ranking.as_deref())
    }

    fn confirmed(&self) -> Confirmed {
        Confirmed {
            revision: self.table.clocks().revision,
            players_by_dm: self.delivery.players.iter().filter(|player| player.uses_dms()).count(),
            muted: self.delivery.pings.muted.len(),
            reminders: self.delivery.pings.reminders.len(),
        }
    }
}

/// What members are told has happened, and so must be stored as soon as it changes.
#[derive(PartialEq)]
struct Confirmed {
    revision: u32,
    players_by_dm: usize,
    muted: usize,
    reminders: usize,
}

/// All that it takes to open a game. It needs no interaction.
#[derive(Clone)]
pub struct NewGame {
    pub id: GameId,
    pub place: Place,
    pub proposal: Proposal,
    /// The players' names that are already known. The rest are looked up later.
    pub names: Names,
    pub seed: Seed,
    pub turn: TurnLength,
    /// The language of the game's public messages.
    pub language: Language,
    /// False if the process holds as many games as it may.
    pub has_capacity: bool,
    /// The event that opens it, and which of its games it is.
    pub event: Option<(EventId, Serial)>,
}

impl Room {
    pub fn place(&self) -> Place {
        self.routes.place
    }

    #[cfg(test)]
    pub fn games(&self) -> &[RoomGame] {
        &self.games
    }

    pub(super) fn owed(&self) -> Owed<'_> {
        Owed(self)
    }

    pub(super) fn outcomes(&mut self) -> Outcomes<'_> {
        Outcomes(self)
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.lost_game.is_none()
    }

    pub fn live_table(&self) -> Option<&Table> {
        self.games.last().map(|game| &game.table).filter(|table| !table.is_over())
    }

    /// The only way to change a game, so that no move can miss its commit. `None` if no game is live.
    pub fn change_live_game<T>(&mut self, change: impl FnOnce(&mut RoomGame) -> T) -> Option<T> {
        let game = self.games.last_mut().filter(|game| !game.table.is_over())?;
        let before = game.confirmed();
        let outcome = change(game);
        game.delivery.follow_seats(&game.table);

        self.needs_commit |= game.confirmed() != before;
        Some(outcome)
    }

    pub fn halt_live_game(&mut self, halt: Halt, context: Context<'_>) -> Result<(), Refusal> {
        self.change_live_game(|game| game.table.halt(halt, context)).unwrap_or(Ok(()))
    }

    pub fn check_free(&self, timing: Timing) -> Result<(), Refusal> {
        let Some(table) = self.live_table() else { return Ok(()) };
        let until = table.clocks().deadlines(timing).map(|(_, due)| due).min();
        Err(Refusal::Busy {
            game: table.id(),
            is_in_a_dm: self.place().server.is_none(),
            players: table.attendance().involved().map(|id| table.names().of(id)).collect(),
            until,
        })
    }

    pub fn open(&mut self, new: NewGame, mut context: Context<'_>) -> Result<(), Refusal> {
        // A member's command proves that clicks still arrive. An event proves nothing, so the old game
        // counts as idle only up to the last heartbeat.
        if new.event.is_some() {
            context.timing.answering = context.timing.answering.min(context.timing.heard);
        }
        let replaces_a_game =
            self.change_live_game(|game| game.table.timekeeper().give_way(context)).transpose()?.is_some();
        self.check_free(context.timing)?;
        if self.games.len() >= MOST_GAMES {
            return Err(Refusal::Backlog);
        }
        if !new.has_capacity && !replaces_a_game {
            return Err(Refusal::TooManyGames);
        }
        let mut table = Table::open(new.id, new.proposal, new.seed, new.turn, context)?;
        for (member, name) in &new.names.0 {
            table.note_name(*member, name);
        }
        let mut delivery = GameDelivery { language: new.language, ..GameDelivery::default() };
        delivery.follow_seats(&table);
        self.routes.place = new.place;
        self.games.reserve_exact(1);
        let event =
            new.event.map(|(event, serial)| Box::new(EventLink { event, serial, told: Told::Nothing }));
        self.games.push(RoomGame { table, delivery, ranking: None, event, inputs_in_history: 0 });
        self.needs_commit = true;
        Ok(())
    }

    /// Applies the reminder and DM preferences of a member who has just sat down by the interaction `asked`.
    pub fn follow_preferences(&mut self, member: MemberId, preferences: Preferences, asked: InteractionId) {
        let wants_dms = preferences.dms && !self.place().is_own_dm();
        self.change_live_game(|RoomGame { table, delivery, .. }| {
            delivery.pings.allow(member, preferences.reminders);
            if let Some(player) = delivery.player(member).filter(|_| wants_dms && table.traits().has_pickers)
            {
                player.switch_dms(Dms::On { channel: None, told: table.page_count(), asked });
            }
        });
    }

    /// Every member whose id is stored in this room.
    pub(super) fn members(&self) -> BTreeSet<MemberId> {
        let with_tokens = self.routes.tokens.0.iter().filter_map(|token| token.member);
        let tables = self.games.iter().map(|game| &game.table);
        tables
            .flat_map(|table| table.attendance().involved().chain(table.named_host()))
            .chain(with_tokens)
            .collect()
    }

    pub fn note_name(&mut self, member: MemberId, name: &Name) {
        if let Some(game) = self.games.last_mut() {
            game.table.note_name(member, name);
        }
    }

    /// Links the game just opened to its thread, if any, and has the same commit remove the thread start `id`.
    pub fn end_thread_start(&mut self, start: &ThreadStart, thread: Option<ThreadDelivery>) {
        match thread {
            Some(thread) => {
                self.change_live_game(|game| {
                    game.delivery.thread = Some(Box::new(thread));
                    game.delivery.pings.calls_players_in = true;
                });
            }
            // It can still answer its member, if the channel turns out to take no post.
            None => self.routes.tokens.0.push(start.spare_token()),
        }
        self.ends_start = Some(start.id);
    }

    /// Drops every game, for a fault. The channel is then told.
    pub(super) fn lose_games(&mut self, nonce: u64) {
        self.lost_game =
            self.games.last().map(|game| Box::new(LostGame { language: game.delivery.language, nonce }));
        self.games.clear();
        self.needs_commit = true;
    }

    /// Queues a message that an unreadable game or event is lost. `place` is used only if the room is empty.
    pub(super) fn note_lost_game(&mut self, place: Place, lost: LostGame) {
        if self.is_empty() {
            self.routes.place = place;
        }
        self.lost_game = Some(Box::new(lost));
        self.needs_commit = true;
    }

    /// Withdraws the member's invitation, if they have one here, and takes their id out of the room.
    pub fn forget(&mut self, member: MemberId, context: Context<'_>) -> Result<(), Refusal> {
        self.check_not_playing(member)?;
        if self.live_table().is_some_and(|table| table.attendance().involves(member)) {
            self.change_live_game(|game| game.table.quit(member, context)).transpose()?;
        }
        for game in &mut self.games {
            game.table.forget(member);
            game.delivery.follow_seats(&game.table);
        }
        self.routes.tokens.disown(member);
        // Even if the room no longer names them, its row may, until its progress is saved.
        self.needs_commit = true;
        Ok(())
    }

    /// An invitation is not play yet, unless it is to a tournament's match.
    pub fn check_not_playing(&self, member: MemberId) -> Result<(), Refusal> {
        let table = self.live_table().filter(|table| table.has_begun() || table.is_match());
        let Some((table, seat)) = table.and_then(|table| Some((table, table.seats().of(member)?))) else {
            return Ok(());
        };
        Err(match table.has_begun() && !table.attendance().presence(seat).is_in_the_game() {
            true => Refusal::GameGoesOn(self.place().channel),
            false => Refusal::StillPlaying(self.place().channel),
        })
    }

    pub(super) fn tick(&mut self, context: Context<'_>) -> Result<(), Refusal> {
        let newest = self.games.last().and_then(|game| game.delivery.newest.as_ref());
        // A board that cannot be edited keeps its old deadline. Marking it outdated would post
        // it anew, or end the game as undeliverable.
        let can_edit = newest.is_some_and(|message| self.routes.can_edit(message.at, context.timing.now));
        let tick = |game: &mut RoomGame| {
            if game.table.timekeeper().restart_clocks(context.timing) {
                game.delivery.players.iter_mut().for_each(PlayerDelivery::outdate);
                if can_edit {
                    game.delivery.outdate();
                }
            }
            game.table.timekeeper().tick(context)?;
            game.delivery.pings.add_due_reminder(&game.table, context.timing);
            Ok(())
        };
        self.change_live_game(tick).unwrap_or(Ok(()))
    }

    pub(super) fn next_due(&self, timing: Timing) -> Option<Moment> {
        let deadline = self.live_table().and_then(|table| table.clocks().next_due(timing));
        let reminder = self.games.last().and_then(|game| game.delivery.pings.next_due(&game.table, timing));
        deadline.into_iter().chain(reminder).chain(self.routes.tokens.next_settling(timing.now)).min()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::testing::tables::{START, at, new_game};

    fn start_bunco(room: &mut Room, second: u64, has_capacity: bool) -> Result<(), Refusal> {
        let new = NewGame { id: GameId(second), has_capacity, ..new_game("bunco", Place::default()) };
        room.open(new, at(START + Duration::from_secs(second)))
    }

    #[test]
    fn at_the_limit_of_games_a_start_may_still_replace_an_idle_one() {
        let mut room = Room::default();
        assert_eq!(start_bunco(&mut room, 0, false), Err(Refusal::TooManyGames));
        assert_eq!(start_bunco(&mut room, 1, true), Ok(()));
        room.change_live_game(|game| game.table.mark_shown(game.table.clocks().revision, START));
        assert_eq!(start_bunco(&mut room, 40, false), Ok(()));
        assert_eq!(room.live_table().map(Table::id), Some(GameId(40)));
    }

    #[test]
    fn an_events_game_replaces_an_idle_one_only_once_a_heartbeat_shows_that_no_click_was_lost() {
        for (heard, is_replaced) in [(29, false), (30, true)] {
            let mut room = Room::default();
            start_bunco(&mut room, 0, true).unwrap();
            room.change_live_game(|game| game.table.mark_shown(game.table.clocks().revision, START));
            let mut context = at(START + Duration::from_secs(35));
            context.timing.heard = START + Duration::from_secs(heard);
            let event = Some((EventId(1), Serial::default()));
            let new = NewGame { event, ..new_game("bunco", Place::default()) };
            assert_eq!(room.open(new, context).is_ok(), is_replaced);
        }
    }
}
