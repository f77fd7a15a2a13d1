//! What members can do, a module each. `app::router` says which command or button leads to which.

pub mod command;
pub mod daily;
pub mod downtime;
pub mod events;
pub mod help;
pub mod later;
pub mod leaderboard;
pub mod names;
pub mod play;
pub mod preferences;
pub mod privacy;
pub mod recount;
pub mod review;
pub mod settings;
mod settings_cache;
pub mod stats;
pub mod suggestions;
pub mod verify;
pub mod welcome;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::OnceCell;

use crate::basics::dice::Seed;
use crate::rooms::{Dependencies, Error, Response, Rooms};
use crate::runner::Runner;
use crate::screens::help::HelpLinks;
use crate::table::clock::TurnLength;
use crate::uptime::global_limit::GlobalLimit;
use events::MatchThreads;
use names::RecentLookups;
use play::game_ids::GameIds;
use play::pings::RecentPings;

use settings_cache::SettingsCache;

/// An error becomes a private sentence.
pub type Handled = Result<Response, Error>;

/// What the operator has set for all games.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub turn: TurnLength,
    pub pace: Duration,
    pub most_games: usize,
    pub global: GlobalLimit,
}

/// All that a feature can reach.
pub struct Services {
    pub deps: Arc<Dependencies>,
    pub rooms: Arc<Rooms>,
    pub settings: SettingsCache,
    pub runner: Runner,
    name_lookups: RecentLookups,
    limits: Limits,
    help_links: HelpLinks,
    game_ids: GameIds,
    pings: RecentPings,
    match_threads: MatchThreads,
    daily_secret: OnceCell<Seed>,
}

impl Services {
    pub fn start(deps: Dependencies, limits: Limits, help_links: HelpLinks) -> Services {
        let deps = Arc::new(deps);
        let rooms = Rooms::start(Arc::clone(&deps), limits.pace);
        Services {
            runner: Runner::new(Arc::clone(&deps)),
            name_lookups: RecentLookups::default(),
            rooms,
            settings: SettingsCache::new(Arc::clone(&deps.store)),
            limits,
            help_links,
            game_ids: GameIds::new(*deps.shards.own.start(), deps.system.random_number()),
            pings: RecentPings::default(),
            match_threads: MatchThreads::default(),
            daily_secret: OnceCell::new(),
            deps,
        }
    }
}
