//! Reads all that is stored about one member.

use serde_json::value::RawValue;

use super::daily;
use super::members::Members;
use super::reports::read_tally;
use super::sql::driver::Driver;
use super::sql::statement::{Row, sql};
use crate::basics::ids::MemberId;
use crate::daily::Try;
use crate::standings::personal::{
    Daily, ExportedDailyTotals, ExportedGame, ExportedStanding, ExportedTotals, PersonalData, Rivalry,
    StoredName, Thread, Titles,
};
use crate::store::StoreResult;

/// Keeps an export well under Discord's limit on a file.
const GAMES_EXPORTED: u32 = 2000;

pub async fn read(driver: &Driver, member: MemberId) -> StoreResult<PersonalData> {
    let names = sql!("SELECT * FROM names WHERE member = $1 ORDER BY scope", member);
    let threads = sql!("SELECT * FROM threads WHERE member = $1 ORDER BY parent", member);
    let totals = sql!("SELECT * FROM totals WHERE member = $1 ORDER BY scope, game", member);
    let standings = sql!("SELECT * FROM ladders WHERE member = $1 ORDER BY scope, game, period", member);
    let rivalries = sql!("SELECT * FROM rivals WHERE member = $1 ORDER BY scope, game, won", member);
    let games = sql!(
        "SELECT seats.*, record FROM seats JOIN games ON id = game_id
         WHERE member = $1 ORDER BY seats.ended DESC LIMIT $2",
        member,
        GAMES_EXPORTED
    );
    let daily_totals = sql!("SELECT * FROM daily_players WHERE member = $1 ORDER BY scope", member);
    let dailies = sql!("SELECT * FROM daily_tries WHERE member = $1 ORDER BY day DESC", member);
    let titles = sql!("SELECT * FROM titles WHERE member = $1 ORDER BY scope, game", member);
    let champions = sql!(
        "SELECT *, CAST(0 AS BIGINT) AS nights, CAST(0 AS BIGINT) AS buncos FROM champions
         WHERE member = $1 ORDER BY scope, period, game",
        member
    );
    let hidden = sql!("SELECT scope FROM hidden WHERE member = $1 ORDER BY scope", member);
    let older = sql!("SELECT COUNT(*) - $2 AS older FROM seats WHERE member = $1", member, GAMES_EXPORTED);
    let queries = [
        names,
        threads,
        totals,
        standings,
        rivalries,
        games,
        daily_totals,
        dailies,
        titles,
        champions,
        hidden,
        older,
    ];
    let [
        names,
        threads,
        totals,
        standings,
        rivalries,
        games,
        daily_totals,
        dailies,
        titles,
        champions,
        hidden,
        older,
    ] = driver.fetch_together(queries).await?;
    let older = older.read(|row| row.get::<i64>("older"))?.pop().unwrap_or(0);
    Ok(PersonalData {
        older_games_left_out: older.try_into().unwrap_or(0),
        member: member.to_string(),
        names: names
            .read(|row| Ok(StoredName { server_or_dm: id(row, "scope")?, name: row.get("name")? }))?,
        preferences: Members(driver).chosen_preferences(member).await?,
        threads: threads.read(read_thread)?,
        totals: totals.read(read_totals)?,
        leaderboards: standings.read(read_standing)?,
        against_other_members: rivalries.read(read_rivalry)?,
        games: games.read(read_game)?,
        daily_totals: daily_totals.read(read_daily_totals)?,
        dailies: dailies.read(read_daily)?,
        titles: titles.read(read_titles)?,
        months_as_champion: champions.read(read_standing)?,
        hidden_in: hidden.read(|row| id(row, "scope"))?,
        // The features fill these in, since only they know how such rows are stored.
        sign_ups: Vec::new(),
        waiting_games: Vec::new(),
    })
}

fn id(row: &Row, column: &str) -> StoreResult<String> {
    Ok(row.get::<u64>(column)?.to_string())
}

fn read_thread(row: &Row) -> StoreResult<Thread> {
    Ok(Thread { channel: id(row, "parent")?, thread: id(row, "thread")?, used_unix_ms: row.get("used")? })
}

fn read_totals(row: &Row) -> StoreResult<ExportedTotals> {
    Ok(ExportedTotals {
        server_or_dm: id(row, "scope")?,
        game: row.get("game")?,
        tally: read_tally(row)?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
        buncos: row.get("feats")?,
        rounds_won: row.get("rounds_won")?,
        rated_games: row.get("rated_games")?,
        skill: row.get("skill")?,
        uncertainty: row.get("uncertainty")?,
    })
}

fn read_standing(row: &Row) -> StoreResult<ExportedStanding> {
    Ok(ExportedStanding {
        server_or_dm: id(row, "scope")?,
        game: row.get("game")?,
        period: row.get("period")?,
        wins: row.get("wins")?,
        nights: row.get("nights")?,
        buncos: row.get("buncos")?,
    })
}

fn read_rivalry(row: &Row) -> StoreResult<Rivalry> {
    Ok(Rivalry { server_or_dm: id(row, "scope")?, game: row.get("game")?, tally: read_tally(row)? })
}

fn read_game(row: &Row) -> StoreResult<ExportedGame> {
    Ok(ExportedGame {
        id: id(row, "game_id")?,
        server_or_dm: id(row, "scope")?,
        ended_unix_ms: row.get("ended")?,
        seat: row.get("seat")?,
        verdict: row.get("verdict")?,
        rating_after: row.get("rating")?,
        record: RawValue::from_string(row.get("record")?).ok(),
    })
}

fn read_daily_totals(row: &Row) -> StoreResult<ExportedDailyTotals> {
    let totals = daily::read_totals(row)?;
    Ok(ExportedDailyTotals {
        server_or_dm: id(row, "scope")?,
        finished: totals.finished,
        points: totals.points,
        streak: totals.streak.length,
        streak_until_day: totals.streak.last,
        best_streak: totals.best_streak,
    })
}

fn read_daily(row: &Row) -> StoreResult<Daily> {
    let attempt = daily::read_try(row)?;
    Ok(Daily {
        server_or_dm: id(row, "scope")?,
        day: row.get("day")?,
        columns: attempt.columns.iter().map(|column| column.worth()).collect(),
        points: attempt.points,
        shared: attempt.share_held_until == Try::SHARED,
    })
}

fn read_titles(row: &Row) -> StoreResult<Titles> {
    Ok(Titles { server: id(row, "scope")?, game: row.get("game")?, tournaments_won: row.get("won")? })
}
