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

/// No older month still has its boards.
const MONTHS_WITH_BOARDS: i32 = 4;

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

impl ChampionRows<'_> {
    /// Of a month that is over, and still has its boards.
    pub async fn of_month(&self, scope: ScopeId, month: Date) -> StoreResult<MonthsChampions> {
        let query = sql!(
            "SELECT game, place, wins, member, name
             FROM (SELECT member, scope, game, wins, RANK() OVER (PARTITION BY game ORDER BY wins DESC) AS place
                   FROM ladders WHERE period = $1 AND scope = $2 AND game <> $3 AND wins > 0
                    AND member NOT IN (SELECT member FROM hidden WHERE scope = $2)) AS ranked
             LEFT JOIN names USING (member, scope) WHERE place <= 3 ORDER BY place, member",
            Period::Month.key(month).as_str(),
            scope,
            ALL_GAMES
        );
        Ok(MonthsChampions {
            month,
            champions: self.0.fetch(query, read).await?.into_iter().flatten().collect(),
        })
    }

    /// Of every month before `today`'s that had any, newest first.
    pub async fn before(&self, scope: ScopeId, today: Date) -> StoreResult<Vec<MonthsChampions>> {
        let _turn = self.0.turn_to_report().await?;
        let mut months = Vec::new();
        for back in 1..=MONTHS_WITH_BOARDS {
            months.push(self.of_month(scope, today.first_of_month().saturating_sub(back.months())).await?);
        }
        // Ranked again, since one of them may have been hidden or forgotten.
        let kept = sql!(
            "SELECT period, game, RANK() OVER (PARTITION BY period, game ORDER BY wins DESC) AS place, wins, member, name
             FROM champions LEFT JOIN names USING (member, scope)
             WHERE scope = $1 AND member NOT IN (SELECT member FROM hidden WHERE scope = $1)
             ORDER BY period DESC, place, member",
            scope
        );
        let dated = |row: &Row| Ok(Period::month_of(&row.get::<String>("period")?).zip(read(row)?));
        months.retain(|it| !it.champions.is_empty());
        for (month, champion) in self.0.fetch(kept, dated).await?.into_iter().flatten() {
            match months.iter_mut().find(|it| it.month == month) {
                Some(known) => known.champions.push(champion),
                None => months.push(MonthsChampions { month, champions: vec![champion] }),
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
