//! Champions, and the members who are hidden. A month's are read from its boards until those expire, and are then kept.

use jiff::ToSpan;
use jiff::civil::Date;

use super::results::ALL_GAMES;
use super::sql::driver::Driver;
use super::sql::statement::{Row, Statement, sql};
use super::{StoreResult, names};
use crate::basics::ids::{MemberId, ScopeId};
use crate::basics::name::NamedMember;
use crate::standings::champions::{Champion, MonthsChampions};
use crate::standings::period::Period;

/// The tables `champions` and `hidden`.
pub struct ChampionRows<'a>(pub(super) &'a Driver);

/// `None` for a game that this Parlor does not have.
fn read(row: &Row) -> StoreResult<Option<Champion>> {
    let Ok(subject) = row.get::<String>("game")?.parse() else { return Ok(None) };
    Ok(Some(Champion {
        subject,
        place: row.get("place")?,
        member: names::read(row)?,
        wins: row.get("wins")?,
    }))
}

/// `None` for a game that this Parlor does not have.
fn read_with_month(row: &Row) -> StoreResult<Option<(Date, Champion)>> {
    Ok(Period::month_of(&row.get::<String>("period")?).zip(read(row)?))
}

/// Finds the champions of a month that still has its boards.
fn on_boards(scope: ScopeId, month: Date) -> Statement {
    sql!(
        "SELECT period, game, place, wins, member, name
         FROM (SELECT period, member, scope, game, wins, RANK() OVER (PARTITION BY game ORDER BY wins DESC) AS place
               FROM ladders WHERE period = $1 AND scope = $2 AND game <> $3 AND wins > 0
                AND member NOT IN (SELECT member FROM hidden WHERE scope = $2)) AS ranked
         LEFT JOIN names USING (member, scope) WHERE place <= 3 ORDER BY place, member",
        Period::Month.key(month).as_str(),
        scope,
        ALL_GAMES
    )
}

impl ChampionRows<'_> {
    /// Of a month that is over, and still has its boards.
    pub async fn of_month(&self, scope: ScopeId, month: Date) -> StoreResult<MonthsChampions> {
        let champions = self.0.fetch(on_boards(scope, month), read).await?;
        Ok(MonthsChampions { month, champions: champions.into_iter().flatten().collect() })
    }

    /// Of every month before `today`'s that had any, newest first.
    pub async fn before(&self, scope: ScopeId, today: Date) -> StoreResult<Vec<MonthsChampions>> {
        let _turn = self.0.turn_to_report().await?;
        let months_back =
            |count: i32| on_boards(scope, today.first_of_month().saturating_sub(count.months()));
        // Ranked again, since one of them may have been hidden or forgotten.
        let kept = sql!(
            "SELECT period, game, RANK() OVER (PARTITION BY period, game ORDER BY wins DESC) AS place, wins, member, name
             FROM champions LEFT JOIN names USING (member, scope)
             WHERE scope = $1 AND member NOT IN (SELECT member FROM hidden WHERE scope = $1)
             ORDER BY period DESC, place, member",
            scope
        );
        // No older month still has its boards.
        let queries = [months_back(1), months_back(2), months_back(3), months_back(4), kept];
        let mut months: Vec<MonthsChampions> = Vec::new();
        for found in self.0.fetch_together(queries).await? {
            for (month, champion) in found.read(read_with_month)?.into_iter().flatten() {
                match months.iter_mut().find(|it| it.month == month) {
                    Some(known) => known.champions.push(champion),
                    None => months.push(MonthsChampions { month, champions: vec![champion] }),
                }
            }
        }
        Ok(months)
    }

    /// Those with the most titles first.
    pub async fn of_tournaments(&self, scope: ScopeId) -> StoreResult<Vec<Champion>> {
        let query = sql!(
            "SELECT game, CAST(1 AS BIGINT) AS place, won AS wins, member, name FROM titles LEFT JOIN names USING (member, scope)
             WHERE scope = $1 AND member NOT IN (SELECT member FROM hidden WHERE scope = $1) ORDER BY won DESC, member",
            scope
        );
        Ok(self.0.fetch(query, read).await?.into_iter().flatten().collect())
    }

    pub async fn set_hidden(&self, scope: ScopeId, member: MemberId, is_hidden: bool) -> StoreResult<()> {
        let change = match is_hidden {
            true => "INSERT INTO hidden (scope, member) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM hidden WHERE scope = $1 AND member = $2",
        };
        self.0.execute(sql!(change, scope, member)).await
    }

    pub async fn hidden(&self, scope: ScopeId) -> StoreResult<Vec<NamedMember>> {
        let query = sql!(
            "SELECT member, name FROM hidden LEFT JOIN names USING (member, scope) WHERE scope = $1 ORDER BY member",
            scope
        );
        self.0.fetch(query, names::read).await
    }
}

/// To be done just before the boards of these months are deleted.
pub(super) fn keep(first: &str, last: &str) -> Statement {
    sql!(
        "INSERT INTO champions (scope, period, game, member, wins)
         SELECT scope, period, game, member, wins
         FROM (SELECT scope, period, game, member, wins,
                      RANK() OVER (PARTITION BY period, scope, game ORDER BY wins DESC) AS place
               FROM ladders WHERE period >= $1 AND period <= $2 AND game <> $3 AND wins > 0 AND NOT EXISTS
                   (SELECT 1 FROM hidden WHERE hidden.scope = ladders.scope AND hidden.member = ladders.member)) AS ranked
         WHERE place <= 3 ON CONFLICT DO NOTHING",
        first,
        last,
        ALL_GAMES
    )
}
