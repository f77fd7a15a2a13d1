//! What outlives a crash, and one run of the bot within it: its clock, its chance and its faults.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::audit::Audit;
use super::database::Memory;
use super::discord::Discord;
use super::fairness::Fairness;
use crate::app::App;
use crate::basics::ids::{ChannelId, MemberId, ServerId};
use crate::basics::place::{Place, ThreadMode};
use crate::basics::system::System;
use crate::basics::time::Moment;
use crate::delivery::transport::{Failure, Request};
use crate::store::ServerSettings;
use crate::testing::tables::START;

/// On shard 1 of 2, so that its DM clicks reach another process.
const SERVER: Option<ServerId> = Some(ServerId(1 << 22));

const fn place(channel: u64, has_bot: bool, may_post: bool) -> Place {
    Place { channel: ChannelId(channel), server: SERVER, has_bot, may_post, may_attach: true }
}

/// Two ordinary channels, of which the second can have threads; one hidden from the bot; and one reached only by a member's own install.
pub const PLACES: [Place; 4] =
    [place(1, true, true), place(2, true, true), place(3, true, false), place(4, false, false)];

pub const WITH_THREADS: Place = PLACES[1];

type FailureHook = Box<dyn FnMut(&Request) -> Option<Failure> + Send>;
type RequestHook = Box<dyn FnMut(&Request) -> Duration + Send>;

pub struct World {
    pub state: Mutex<State>,
    pub database: Memory,
    /// The rarer things that this seed brought about.
    pub coverage: Mutex<BTreeSet<String>>,
    /// By how many milliseconds the host's clock is ahead.
    pub clock_error: AtomicI64,
    pub has_failed_a_check: AtomicBool,
}

/// Held around checks that run inside the bot, which would take their panic for one more outage.
pub struct Witness<'a>(pub &'a World);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        self.0.has_failed_a_check.fetch_or(std::thread::panicking(), Ordering::Relaxed);
    }
}

pub struct State {
    pub chance: StdRng,
    /// A calm run has no faults at all, and is held to stricter rules.
    pub is_calm: bool,
    pub has_faults: bool,
    pub processes: u32,
    pub actions: usize,
    /// The channel in which play begins.
    pub favourite: usize,
    /// Of the lobbies that members open, as far as a game allows.
    pub table_size: u64,
    /// A member who does nothing for now, and whom nobody challenges.
    pub away: Option<MemberId>,
    pub discord: Discord,
    pub audit: Audit,
    pub fairness: Fairness,
    /// No heartbeat is acknowledged, and no member can reach the bot.
    pub is_gateway_dead: bool,
    /// For how long the edge will turn everything away, from the next request on.
    pub coming_block: Option<Duration>,
    pub blocked_until: Moment,
    /// First answers fail, while the rest of Discord is well.
    pub answers_fail_until: Moment,
    /// Every request other than a first answer fails so.
    pub messages_fail: Option<Failure>,
    pub threads_fail: Option<Failure>,
    /// The edge refuses to open any DM, and nothing else.
    pub edge_blocks_dms: bool,
    /// Sees each request before Discord does, and says how long its reply is held up.
    pub on_request: Option<RequestHook>,
    /// Picks requests that fail before they take effect.
    pub fails: Option<FailureHook>,
    pub loses_threads_replies: bool,
    /// Of writes to rows that have a version.
    pub loses_writes_replies: bool,
    pub is_store_down: bool,
    pub store_slowness: Option<Duration>,
    pub store_calls_before_panic: Option<u32>,
    pub next_start: Moment,
}

impl World {
    pub fn new(seed: u64) -> World {
        let is_calm = seed.is_multiple_of(5);
        let state = State {
            chance: StdRng::seed_from_u64(seed),
            is_calm,
            has_faults: !is_calm,
            processes: if seed.is_multiple_of(3) { 2 } else { 1 },
            actions: 0,
            favourite: seed as usize % PLACES.len(),
            // Half of the seeds have small tables, which finish more games.
            table_size: if seed % 40 == 3 { 24 } else { 2 + seed / 2 % if seed % 4 < 2 { 3 } else { 11 } },
            away: None,
            discord: Discord::default(),
            audit: Audit::default(),
            fairness: Fairness::default(),
            is_gateway_dead: false,
            coming_block: None,
            blocked_until: Moment(0),
            answers_fail_until: Moment(0),
            messages_fail: None,
            threads_fail: None,
            edge_blocks_dms: false,
            on_request: None,
            fails: None,
            loses_threads_replies: false,
            loses_writes_replies: false,
            is_store_down: false,
            store_slowness: None,
            store_calls_before_panic: None,
            next_start: START,
        };
        let database = Memory::new();
        if seed % 7 == 1 {
            let always = ServerSettings { threads: ThreadMode::Always, ..ServerSettings::default() };
            database.with(async |store| store.settings().save(SERVER.unwrap(), always).await);
        }
        World {
            state: Mutex::new(state),
            database,
            coverage: Mutex::default(),
            clock_error: AtomicI64::new(0),
            has_failed_a_check: AtomicBool::new(false),
        }
    }
}

impl State {
    /// True about once in `odds` times, while there are faults.
    pub fn fault(&mut self, odds: u32) -> bool {
        self.has_faults && self.chance.random_ratio(1, odds)
    }
}

/// Stands in for the host, Discord and the database.
pub struct Run {
    pub world: Arc<World>,
    pub processes: Mutex<Vec<Arc<App>>>,
    pub crashed: CancellationToken,
    pub heartbeat_lost: Notify,
    /// Milliseconds that passed with the host's timers stopped.
    pub slept: AtomicU64,
    began: (Moment, Instant),
}

impl Run {
    pub fn begin(world: &Arc<World>, now: Instant) -> Run {
        let began = (world.state.lock().next_start, now);
        Run {
            world: Arc::clone(world),
            processes: Mutex::default(),
            crashed: CancellationToken::new(),
            heartbeat_lost: Notify::new(),
            slept: AtomicU64::new(0),
            began,
        }
    }

    /// The longest downtime outlasts every token.
    pub fn end(&self) {
        self.processes.lock().clear();
        let (now, mut state) = (self.true_time(), self.world.state.lock());
        let downtime = *[0, 1, 5, 60, 1000].choose(&mut state.chance).unwrap();
        state.fairness.begin_outage(now);
        state.next_start = now + Duration::from_secs(downtime);
    }

    /// What Discord and the members go by.
    pub fn true_time(&self) -> Moment {
        self.began.0 + self.began.1.elapsed() + Duration::from_millis(self.slept.load(Ordering::Relaxed))
    }

    pub fn process_for(&self, place: Place) -> Arc<App> {
        Arc::clone(self.processes.lock().iter().find(|app| app.services.deps.shards.owns(place)).unwrap())
    }

    /// One leg of a request, which may be slow and on which the bot may crash.
    pub async fn delay(&self, usual_ms: u64) {
        let (delay, crashes) = {
            let mut state = self.world.state.lock();
            let longest = if state.fault(60) { 4000 } else { usual_ms };
            (Duration::from_millis(state.chance.random_range(0..=longest)), state.fault(400))
        };
        sleep(delay).await;
        if crashes {
            self.crashed.cancel();
        }
        if self.crashed.is_cancelled() {
            std::future::pending().await
        }
    }
}

impl System for Run {
    fn now(&self) -> Moment {
        Moment(self.true_time().0.saturating_add_signed(self.world.clock_error.load(Ordering::Relaxed)))
    }

    fn random_bytes(&self) -> [u8; 32] {
        self.world.state.lock().chance.random()
    }
}
