//! Runs the games: a concurrent map of rooms, each locked for one change at a time.
//!
//! No map guard crosses an `await`, and no room is locked during a request to Discord.

mod change;
mod click;
mod delivery;
mod desk;
mod interactions;
pub mod link;
mod receive;
mod recent;
mod room;
mod room_delivery;
mod routing;
mod slot;
pub mod stored;
mod timers;
mod upkeep;

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::delivery::transport::Transport;
use crate::dice::Seed;
use crate::ids::{ChannelId, ServerId};
use crate::screens::formatter::{NO_PICTURES, Pictures};
use crate::store::ServerSettings;
use crate::store::{Reports, Store};
use crate::table::Context;
use crate::table::clock::{Timing, TurnLength};
use crate::time::Moment;
use link::Link;
pub use receive::Reply;
use recent::{RecentInteractions, RecentPings};
pub use room::{NewGame, Room, RoomGame};
use slot::Slot;
use timers::Timers;
use upkeep::Unsaved;

/// The clock and the entropy, so that a simulation can supply its own.
pub trait Host: Send + Sync {
    fn now(&self) -> Moment;
    fn random_bytes(&self) -> [u8; 32];
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub turn: TurnLength,
    pub pace: Duration,
    pub most_games: usize,
}

pub struct Rooms {
    slots: DashMap<ChannelId, Arc<Mutex<Slot>>>,
    store: Arc<dyn Store>,
    reports: Arc<dyn Reports>,
    transport: Arc<dyn Transport>,
    host: Arc<dyn Host>,
    rules: Limits,
    pub link: Link,
    timers: Timers,
    unsaved: Unsaved,
    /// Each server's commands all reach one process, so this cannot go stale.
    settings: DashMap<ServerId, ServerSettings>,
    interactions: RecentInteractions,
    pings: RecentPings,
    pictures: OnceLock<Pictures>,
    /// Once set, a room that is not in the map is not in the store either.
    is_recovered: AtomicBool,
    next_stamp: AtomicU64,
    live_games: AtomicUsize,
    undelivered: AtomicUsize,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl Rooms {
    /// Starts the timers, and the loading of stored rooms. Clicks need not wait for that.
    pub fn start(
        store: Arc<impl Store + Reports + 'static>,
        transport: Arc<dyn Transport>,
        host: Arc<dyn Host>,
        rules: Limits,
        link: Link,
    ) -> Arc<Rooms> {
        let first_stamp =
            host.random_bytes().into_iter().take(7).fold(0, |version, byte| version << 8 | u64::from(byte));
        let rooms = Arc::new(Rooms {
            slots: DashMap::new(),
            reports: store.clone(),
            store,
            transport,
            host,
            rules,
            link,
            timers: Timers::default(),
            unsaved: Unsaved::default(),
            settings: DashMap::new(),
            interactions: RecentInteractions::default(),
            pings: RecentPings::default(),
            pictures: OnceLock::new(),
            is_recovered: AtomicBool::new(false),
            next_stamp: AtomicU64::new(first_stamp),
            live_games: AtomicUsize::new(0),
            undelivered: AtomicUsize::new(0),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        });
        rooms.start_upkeep();
        rooms
    }

    pub fn now(&self) -> Moment {
        self.host.now()
    }

    pub fn use_pictures(&self, pictures: Pictures) {
        self.pictures.get_or_init(|| pictures);
    }

    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.slots.is_empty() && self.timers.is_empty() && self.tasks.is_empty()
    }

    pub fn live_games(&self) -> usize {
        self.live_games.load(Ordering::Relaxed)
    }

    pub fn undelivered_messages(&self) -> usize {
        self.undelivered.load(Ordering::Relaxed)
    }

    /// Work that a clean stop waits for. It is boxed because tokio over-aligns a task, and glibc cannot
    /// reuse such a block once a room's data sits beside it: unboxed, each open game strands kilobytes.
    fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(Box::pin(work));
    }

    fn new_seed(&self) -> Seed {
        Seed::new(self.host.random_bytes())
    }

    fn context(&self, slot: &Slot) -> Context<'_> {
        let (now, place) = (self.now(), slot.room.place());
        let connected = self.link.connected_since(place).unwrap_or(now).max(slot.store_failed);
        Context { timing: Timing { now, connected, pace: self.rules.pace }, earlier: &[] }
    }

    fn pictures(&self) -> &Pictures {
        self.pictures.get().unwrap_or(&NO_PICTURES)
    }
}
