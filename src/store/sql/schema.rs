//! The schema and its migrations.

use super::OpenError;

/// Each runs once, in a transaction, and ends by raising `schema_version`. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/1_initial.sql"),
    include_str!("../migrations/2_set_aside.sql"),
    include_str!("../migrations/3_names.sql"),
    include_str!("../migrations/4_room_members.sql"),
    include_str!("../migrations/5_fair_records.sql"),
    include_str!("../migrations/6_preferences.sql"),
    include_str!("../migrations/7_threads.sql"),
    include_str!("../migrations/8_daily.sql"),
    include_str!("../migrations/9_events.sql"),
    include_str!("../migrations/10_long_games.sql"),
    include_str!("../migrations/11_identifies.sql"),
    include_str!("../migrations/12_safe_defaults.sql"),
    include_str!("../migrations/13_clubs.sql"),
    include_str!("../migrations/14_later.sql"),
    include_str!("../migrations/15_months.sql"),
];

/// Every table that holds data, each after those that it refers to.
pub const TABLES: &[&str] = &[
    "rooms",
    "room_members",
    "room_histories",
    "rooms_set_aside",
    "games",
    "seats",
    "totals",
    "rivals",
    "ladders",
    "settings",
    "uptime",
    "names",
    "preferences",
    "thread_starts",
    "threads",
    "daily_secret",
    "daily_calendars",
    "daily_players",
    "daily_tries",
    "daily_used_tries",
    "digests",
    "events",
    "event_members",
    "event_games",
    "later_games",
    "later_members",
    "titles",
    "champions",
    "hidden",
    "welcomes",
    "uncounted_games",
    "identifies",
];

pub const READ_VERSION: &str = "SELECT version FROM schema_version";

/// What a database at `version` has yet to run. An empty one is at 0.
pub fn migrations_after(version: i64) -> Result<&'static [&'static str], OpenError> {
    usize::try_from(version)
        .ok()
        .and_then(|applied| MIGRATIONS.get(applied..))
        .ok_or(OpenError::Newer(version))
}
