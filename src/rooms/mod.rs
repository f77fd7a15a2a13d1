//! Runs the games: a concurrent map of rooms, each locked for one change at a time.
//!
//! No map guard crosses an `await`, and no room is locked during a request to Discord.

mod alarm;
mod answers;
pub mod archive;
mod commit;
mod counts;
mod entry;
mod event_link;
mod locked;
mod map;
mod outcomes;
mod owed;
mod progress;
mod recovery;
mod room;
mod sending;
pub mod stored;
pub mod thread_start;
mod unnamed;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::basics::ids::ChannelId;
use crate::basics::place::Place;
use crate::basics::system::System;
use crate::delivery::lost_game::LostGame;
use crate::delivery::transport::Transport;
use crate::refusal::Refusal;
use crate::scheduler::Scheduler;
use crate::scheduler::tasks::Tasks;
use crate::screens::formatter::{NO_PICTURES, Pictures};
use crate::store::{Store, StoreError, StoreResult};
use crate::table::Context;
use crate::uptime::contact::Contact;
use crate::uptime::shards::Shards;
pub use answers::{AnswerReport, Reply, Response};
use commit::Committer;
use counts::Counts;
use locked::LockedRoom;
use map::RoomMap;
use progress::Unsaved;
pub use room::{NewGame, Room, RoomGame};
use unnamed::Unnamed;

/// Why a change was not made.
#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    Refused(Refusal),
    /// Refused by this channel's room, which still expects a report and can then use the interaction's token.
    RefusedInRoom(ChannelId, Refusal),
    Store(StoreError),
}

impl Error {
    /// Separates store errors, which are worth a retry, from refusals, which would only repeat.
    pub fn split<T>(outcome: Result<T, Error>) -> StoreResult<Result<T, Refusal>> {
        match outcome {
            Ok(value) => Ok(Ok(value)),
            Err(Error::Refused(refusal) | Error::RefusedInRoom(_, refusal)) => Ok(Err(refusal)),
            Err(Error::Store(error)) => Err(error),
        }
    }
}

impl<Cause: Into<Refusal>> From<Cause> for Error {
    fn from(cause: Cause) -> Error {
        Error::Refused(cause.into())
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        Error::Store(error)
    }
}

/// All that rooms, and the parts above them, use of the process and of the world outside it.
pub struct Dependencies {
    pub store: Arc<Store>,
    pub transport: Arc<dyn Transport>,
    pub system: Arc<dyn System>,
    pub shards: Shards,
    pub contact: Contact,
    pub scheduler: Scheduler,
    pub tasks: Tasks,
}

/// Every channel's room. A change to one is stored before it is kept, and whatever it leaves Discord
/// owed is then sent without being asked for.
pub struct Rooms {
    deps: Arc<Dependencies>,
    map: RoomMap,
    committer: Committer,
    unsaved: Unsaved,
    pub counts: Counts,
    pub unnamed: Unnamed,
    pictures: OnceLock<Pictures>,
    /// The pause before a game's own step.
    pace: Duration,
}

impl Rooms {
    /// Starts to load the stored rooms. Clicks need not wait for that.
    pub fn start(deps: Arc<Dependencies>, pace: Duration) -> Arc<Rooms> {
        let rooms = Arc::new(Rooms {
            map: RoomMap::new(deps.shards.are_shared()),
            committer: Committer::new(Arc::clone(&deps)),
            unsaved: Unsaved::default(),
            counts: Counts::default(),
            unnamed: Unnamed::default(),
            pictures: OnceLock::new(),
            pace,
            deps,
        });
        rooms.recover();
        let saved = Arc::clone(&rooms);
        rooms.deps.tasks.supervise("saving progress", move || progress::save_for_ever(Arc::clone(&saved)));
        rooms
    }

    /// Locks the room and runs `change` on a copy. On `Ok` the copy is committed and kept. On `Err`,
    /// or a panic, it is thrown away. `change` may run more than once, and so must touch nothing else.
    pub async fn with_room<T>(
        self: &Arc<Self>,
        channel: ChannelId,
        change: impl Fn(&mut Room, Context<'_>) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        LockedRoom::latest(self, channel).await.change(change).await
    }

    /// Does what is due in a room: a time-out, a step, another try at a message, or tidying up.
    pub async fn wake(self: &Arc<Self>, channel: ChannelId) {
        let mut locked = LockedRoom::new(self, channel).await;
        locked.set_alarm(None);
        locked.rewind(self.deps.system.now());
        let in_flight = locked.queues.games_in_flight();
        let tick = locked.maintain(|room, context| {
            if self.owns(room) {
                room.tick(context)?;
                room.outcomes().drop_delivered_games(&in_flight);
            }
            Ok(())
        });
        tick.await.ok();
    }

    /// The channel is gone, and its games with it. This waits out a store that is down.
    pub async fn drop_channel(self: &Arc<Self>, channel: ChannelId) {
        LockedRoom::latest(self, channel)
            .await
            .record(|room, context| room.outcomes().lose_channel(context))
            .await;
    }

    /// Has the channel told that a game which has no room cannot go on, since its stored `state` is unreadable.
    pub async fn report_lost_game(
        self: &Arc<Self>,
        place: Place,
        state: &str,
        nonce: u64,
    ) -> StoreResult<()> {
        let lost = LostGame { language: stored::language_in(state), nonce };
        let note = |room: &mut Room, _: Context<'_>| {
            room.note_lost_game(place, lost);
            Ok(())
        };
        LockedRoom::latest(self, place.channel).await.maintain(note).await
    }

    /// An interaction in this channel could not be parsed. It may have been a move, so the players get a fresh turn.
    pub async fn note_unread_interaction(self: &Arc<Self>, channel: ChannelId) {
        LockedRoom::new(self, channel).await.note_failure();
    }

    /// Has the room read from the store again, because another process has changed it.
    pub async fn reload(self: &Arc<Self>, channel: ChannelId) {
        LockedRoom::new(self, channel).await.row.is_fresh = false;
    }

    /// Loads the stored rooms in the background. Call it again if word of other processes' changes was missed.
    pub fn recover(self: &Arc<Self>) {
        let rooms = Arc::clone(self);
        self.deps.tasks.supervise("loading the stored games", move || recovery::load_all(Arc::clone(&rooms)));
    }

    /// Saves the progress of delivery that has not been saved yet.
    pub async fn flush(self: &Arc<Self>) {
        progress::save(self).await;
    }

    pub fn use_pictures(&self, pictures: Pictures) {
        self.pictures.get_or_init(|| pictures);
    }

    pub fn pictures(&self) -> &Pictures {
        self.pictures.get().unwrap_or(&NO_PICTURES)
    }

    /// Whether the room is on this process's shards. Only that process knows of the room's outages, so
    /// it alone runs the clocks and sends the messages.
    fn owns(&self, room: &Room) -> bool {
        self.deps.shards.owns(room.place())
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.map.is_empty()
    }
}
