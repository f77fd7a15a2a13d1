//! What is stored about one member, as `/privacy export` gives it. It names nobody else.
//!
//! Ids are strings, because they are too large for the numbers of many JSON readers.

use serde::Serialize;
use serde_json::value::RawValue;

use super::Tally;
use crate::basics::preferences::Preferences;
use crate::daily::Day;

/// A member's export, from every server and DM. Past a limit, it holds only the latest games.
#[derive(Clone, Debug, Default, Serialize)]
pub struct PersonalData {
    pub member: String,
    pub names: Vec<StoredName>,
    /// `None` if they have set none.
    pub preferences: Option<Preferences>,
    pub threads: Vec<Thread>,
    pub totals: Vec<ExportedTotals>,
    pub leaderboards: Vec<ExportedStanding>,
    pub against_other_members: Vec<Rivalry>,
    pub games: Vec<ExportedGame>,
    pub older_games_left_out: u32,
    pub daily_totals: Vec<ExportedDailyTotals>,
    pub dailies: Vec<Daily>,
    pub titles: Vec<Titles>,
    /// Of months whose boards have expired.
    pub months_as_champion: Vec<ExportedStanding>,
    /// The servers that keep them off their boards.
    pub hidden_in: Vec<String>,
    pub sign_ups: Vec<SignUp>,
    pub waiting_games: Vec<WaitingGame>,
}

/// A game of theirs that is being played later.
#[derive(Clone, Debug, Serialize)]
pub struct WaitingGame {
    pub channel: String,
    pub game: &'static str,
    pub sent_unix_ms: u64,
    pub name: Option<String>,
    pub is_sender: bool,
    pub is_awaited: bool,
}

/// How many tournaments of one game they have won in one server.
#[derive(Clone, Debug, Serialize)]
pub struct Titles {
    pub server: String,
    pub game: String,
    pub tournaments_won: u32,
}

/// A tournament or a date that they host or have joined, or whose series knows them.
#[derive(Clone, Debug, Serialize)]
pub struct SignUp {
    pub server: String,
    pub channel: String,
    pub game: &'static str,
    pub is_tournament: bool,
    pub starts_unix_ms: Option<u64>,
    pub name: Option<String>,
    pub is_host: bool,
    pub has_joined: bool,
    /// Only of one that they host.
    pub title: Option<String>,
    pub is_a_regular: bool,
    pub has_stopped_asking: bool,
    pub cannot_come: bool,
    pub was_removed: bool,
}

/// Their finished dailies in one server or DM. The streak is as stored, and may since have lapsed.
#[derive(Clone, Debug, Serialize)]
pub struct ExportedDailyTotals {
    pub server_or_dm: String,
    pub finished: u32,
    pub points: u32,
    pub streak: u32,
    pub streak_until_day: Day,
    pub best_streak: u32,
}

/// It holds no dice, since others may have yet to play them.
#[derive(Clone, Debug, Serialize)]
pub struct Daily {
    pub server_or_dm: String,
    pub day: Day,
    /// The worth of each column chosen: 100, 10 or 1.
    pub columns: Vec<u32>,
    pub points: Option<u32>,
    pub shared: bool,
}

/// What they were last known as in one server or DM.
#[derive(Clone, Debug, Serialize)]
pub struct StoredName {
    pub server_or_dm: String,
    pub name: String,
}

/// Their latest thread in one channel, and when it was last used.
#[derive(Clone, Debug, Serialize)]
pub struct Thread {
    pub channel: String,
    pub thread: String,
    pub used_unix_ms: u64,
}

/// Their results and rating in one server or DM, for one game or for all together.
#[derive(Clone, Debug, Serialize)]
pub struct ExportedTotals {
    pub server_or_dm: String,
    pub game: String,
    #[serde(flatten)]
    pub tally: Tally,
    pub streak: u32,
    pub best_streak: u32,
    pub buncos: u32,
    pub rounds_won: u32,
    pub rated_games: u32,
    pub skill: Option<f64>,
    pub uncertainty: Option<f64>,
}

/// Their score on one leaderboard for one period.
#[derive(Clone, Debug, Serialize)]
pub struct ExportedStanding {
    pub server_or_dm: String,
    pub game: String,
    pub period: String,
    /// For the daily, points, and for nights, rounds.
    pub wins: u32,
    /// These two only on a board of nights.
    pub nights: u32,
    pub buncos: u32,
}

/// The record against one other member, who is not named.
#[derive(Clone, Debug, Serialize)]
pub struct Rivalry {
    pub server_or_dm: String,
    pub game: String,
    #[serde(flatten)]
    pub tally: Tally,
}

/// A finished game that is still kept, with their own seat and result.
#[derive(Clone, Debug, Serialize)]
pub struct ExportedGame {
    pub id: String,
    pub server_or_dm: String,
    pub ended_unix_ms: u64,
    pub seat: u32,
    pub verdict: Option<String>,
    pub rating_after: Option<i64>,
    /// Kept on one line, which keeps the file small.
    pub record: Option<Box<RawValue>>,
}
