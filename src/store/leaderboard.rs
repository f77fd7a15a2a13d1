//! Reads one page of a leaderboard from the table `ladders`. It lists only those who have a win, and are not hidden.

use jiff::civil::Date;

use super::names;
use super::results::ALL_GAMES;
use super::sql::driver::Driver;
use super::sql::statement::{Row, sql};
use crate::basics::ids::ScopeId;

use crate::standings::{LEADERBOARD_PAGE, Leaderboard, LeaderboardEntry, LeaderboardQuery, Subject};
use crate::store::StoreResult;

/// What a leaderboard is ordered by, in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
struct RankedBy {
    tier: u32,
    rating: i64,
    wins: u32,
}

/// Its place is yet to be found.
fn read_row(row: &Row) -> StoreResult<(LeaderboardEntry, RankedBy)> {
    let score = RankedBy { tier: row.get("tier")?, rating: row.get("rating")?, wins: row.get("wins")? };
    let entry = LeaderboardEntry {
        place: 0,
        member: names::read(row)?,
        wins: score.wins,
        rating: (score.tier > 0).then_some(score.rating),
        nights: row.get("nights")?,
        buncos: row.get("buncos")?,
    };
    Ok((entry, score))
}

pub async fn read(
    driver: &Driver,
    scope: ScopeId,
    query: LeaderboardQuery,
    today: Date,
) -> StoreResult<Leaderboard> {
    let period = &*query.period.key(today);
    let game = query.game.map_or(ALL_GAMES, Subject::name);
    let skipped = u32::from(query.page) * LEADERBOARD_PAGE;
    let place_of = async |RankedBy { tier, rating, wins }: RankedBy| -> StoreResult<u32> {
        // Three plain ranges, since SQLite would test a comparison of rows again on every entry.
        let ahead = sql!(
            "WITH ladder AS NOT MATERIALIZED
                 (SELECT tier, rating, wins FROM ladders WHERE period = $1 AND scope = $2 AND game = $3 AND wins > 0
                  AND member NOT IN (SELECT member FROM hidden WHERE scope = $2))
             SELECT (SELECT COUNT(*) FROM ladder WHERE tier > $4)
                  + (SELECT COUNT(*) FROM ladder WHERE tier = $4 AND rating > $5)
                  + (SELECT COUNT(*) FROM ladder WHERE tier = $4 AND rating = $5 AND wins > $6) AS ahead",
            period,
            scope,
            game,
            tier,
            rating,
            wins
        );
        Ok(1 + driver.fetch_one(ahead, |row| row.get::<u32>("ahead")).await?.unwrap_or(0))
    };
    let page = sql!(
        "SELECT tier, rating, wins, nights, buncos, member, name FROM ladders LEFT JOIN names USING (member, scope)
         WHERE period = $1 AND scope = $2 AND game = $3 AND wins > 0
           AND member NOT IN (SELECT member FROM hidden WHERE scope = $2)
         ORDER BY tier DESC, rating DESC, wins DESC, member DESC LIMIT $4 OFFSET $5",
        period,
        scope,
        game,
        LEADERBOARD_PAGE + 1,
        skipped
    );
    let rows = driver.fetch(page, read_row).await?;
    let mut leaderboard =
        Leaderboard { has_more: rows.len() > LEADERBOARD_PAGE as usize, ..Leaderboard::default() };
    let mut previous: Option<(RankedBy, u32)> = None;
    for (position, (entry, score)) in (skipped + 1..).zip(rows).take(LEADERBOARD_PAGE as usize) {
        let place = match previous {
            Some((above, place)) if above == score => place,
            None if position > 1 => place_of(score).await?,
            _ => position,
        };
        previous = Some((score, place));
        leaderboard.entries.push(LeaderboardEntry { place, ..entry });
    }
    let own = sql!(
        "SELECT tier, rating, wins, nights, buncos, member, name FROM ladders LEFT JOIN names USING (member, scope)
         WHERE period = $1 AND scope = $2 AND game = $3 AND member = $4 AND wins > 0
           AND member NOT IN (SELECT member FROM hidden WHERE scope = $2)",
        period,
        scope,
        game,
        query.asker
    );
    if let Some((entry, score)) = driver.fetch_one(own, read_row).await? {
        leaderboard.own = Some(LeaderboardEntry { place: place_of(score).await?, ..entry });
    } else {
        let hidden = sql!("SELECT member FROM hidden WHERE scope = $1 AND member = $2", scope, query.asker);
        leaderboard.is_asker_hidden = driver.fetch_one(hidden, |_| Ok(())).await?.is_some();
    }
    Ok(leaderboard)
}
