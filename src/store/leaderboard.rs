//! Reads one page of a leaderboard from the table `ladders`. It lists only those who have a win, and are not hidden.

use jiff::civil::Date;

use super::names;
use super::results::ALL_GAMES;
use super::sql::driver::Driver;
use super::sql::statement::{Row, sql};
use crate::basics::ids::{MemberId, ScopeId};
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
    // The asker, and the first on the page. Those ahead are counted as three plain ranges of the index, and the hidden
    // taken off afterwards, since a test on every entry would cost several times as much.
    let placed = sql!(
        "WITH ladder AS NOT MATERIALIZED
                 (SELECT tier, rating, wins, nights, buncos, member, scope FROM ladders
                  WHERE period = $1 AND scope = $2 AND game = $3),
              listed AS NOT MATERIALIZED
                 (SELECT * FROM ladder WHERE wins > 0 AND member NOT IN (SELECT member FROM hidden WHERE scope = $2)),
              unlisted AS (SELECT ladder.* FROM hidden CROSS JOIN ladder
                           WHERE hidden.scope = $2 AND ladder.member = hidden.member AND wins > 0),
              first AS (SELECT * FROM listed ORDER BY tier DESC, rating DESC, wins DESC, member DESC LIMIT 1 OFFSET $5)
         SELECT it.*, name,
                1 + (SELECT COUNT(*) FROM ladder WHERE tier > it.tier AND wins > 0)
                  + (SELECT COUNT(*) FROM ladder WHERE tier = it.tier AND rating > it.rating AND wins > 0)
                  + (SELECT COUNT(*) FROM ladder WHERE tier = it.tier AND rating = it.rating AND wins > it.wins)
                  - (SELECT COUNT(*) FROM unlisted WHERE (tier, rating, wins) > (it.tier, it.rating, it.wins)) AS place
         FROM (SELECT * FROM listed WHERE member = $4 UNION SELECT * FROM first) AS it LEFT JOIN names USING (member, scope)",
        period,
        scope,
        game,
        query.asker,
        skipped
    );
    let hidden = sql!("SELECT member FROM hidden WHERE scope = $1 AND member = $2", scope, query.asker);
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
    let [page, placed, hidden] = driver.fetch_together([page, placed, hidden]).await?;
    let rows = page.read(read_row)?;
    let placed = placed.read(|row| Ok(LeaderboardEntry { place: row.get("place")?, ..read_row(row)?.0 }))?;
    let placed_entry = |member: MemberId| placed.iter().find(|it| it.member.id == member);
    let mut leaderboard = Leaderboard {
        has_more: rows.len() > LEADERBOARD_PAGE as usize,
        own: placed_entry(query.asker).cloned(),
        is_asker_hidden: !hidden.read(|_| Ok(()))?.is_empty(),
        ..Leaderboard::default()
    };
    let mut previous: Option<(RankedBy, u32)> = None;
    for (position, (entry, score)) in (skipped + 1..).zip(rows).take(LEADERBOARD_PAGE as usize) {
        let place = match previous {
            Some((above, place)) if above == score => place,
            _ => placed_entry(entry.member.id).map_or(position, |it| it.place),
        };
        previous = Some((score, place));
        leaderboard.entries.push(LeaderboardEntry { place, ..entry });
    }
    Ok(leaderboard)
}
