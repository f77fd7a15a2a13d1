//! What the daily keeps.

use jiff::civil::Date;

use super::sql::driver::Driver;
use super::sql::statement::{Row, Statement, sql};
use super::{StoreError, StoreResult, names};
use crate::basics::dice::Seed;
use crate::basics::ids::{MemberId, ScopeId};
use crate::basics::json;
use crate::basics::name::{Name, NamedMember};
use crate::basics::time::Moment;
use crate::basics::zone::Zone;
use crate::daily::{Calendar, Column, DailyPlayer, DailyTotals, Day, Streak, Try, UsedTry};
use crate::standings::Subject;
use crate::standings::period::Period;

/// A member's new state: all stored, or none.
#[derive(Clone, Debug)]
pub struct PlayerChange {
    pub scope: ScopeId,
    pub member: MemberId,
    pub name: Name,
    pub day: Day,
    /// With the version that it was read at.
    pub player: DailyPlayer,
    pub finishes: bool,
    /// If nobody has finished on this day before: the server's streak with the day in it.
    pub servers_streak: Option<Streak>,
}

/// The puzzles' secret, servers' calendars and members' tries.
pub struct DailyRows<'a>(pub(super) &'a Driver);

impl DailyRows<'_> {
    /// This installation's secret for the daily's dice. `offered` is stored only if there is none yet.
    pub async fn secret(self, offered: &Seed) -> StoreResult<Seed> {
        let offer = sql!(
            "INSERT INTO daily_secret (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING",
            json::compact(offered)
        );
        self.0.execute(offer).await?;
        let kept =
            self.0.fetch_one(sql!("SELECT secret FROM daily_secret"), |row| row.json("secret")).await?;
        kept.ok_or_else(|| StoreError::unreadable("the daily's secret is missing"))
    }

    pub async fn calendar(self, scope: ScopeId) -> StoreResult<Calendar> {
        let read = |row: &Row| {
            let excused = row.get::<Option<Day>>("excused_from")?.zip(row.get("excused_to")?);
            Ok(Calendar {
                earliest: row.get("earliest")?,
                excused: excused.map(|(from, to)| from..=to),
                streak: read_streak(row)?,
                ..Calendar::default()
            })
        };
        Ok(self
            .0
            .fetch_one(sql!("SELECT * FROM daily_calendars WHERE scope = $1", scope), read)
            .await?
            .unwrap_or_default())
    }

    /// Its streak is left as it is: only play changes that.
    pub async fn save_calendar(self, scope: ScopeId, calendar: &Calendar) -> StoreResult<()> {
        let (from, to) = calendar.excused.clone().map(|days| days.into_inner()).unzip();
        let save =
            sql!(
            "INSERT INTO daily_calendars (scope, earliest, excused_from, excused_to) VALUES ($1, $2, $3, $4)
             ON CONFLICT (scope) DO UPDATE SET earliest = $2, excused_from = $3, excused_to = $4",
            scope, calendar.earliest, from, to
        );
        self.0.execute(save).await
    }

    pub async fn player(self, scope: ScopeId, member: MemberId, day: Day) -> StoreResult<DailyPlayer> {
        let query = sql!(
            "SELECT players.*, placements, points, share_held_until FROM daily_players AS players
             LEFT JOIN daily_tries AS tries ON tries.member = $1 AND tries.scope = $2 AND day = $3
             WHERE players.member = $1 AND players.scope = $2",
            member,
            scope,
            day
        );
        let read = |row: &Row| {
            Ok(DailyPlayer {
                version: row.get("version")?,
                totals: read_totals(row)?,
                attempt: read_try(row)?,
            })
        };
        Ok(self.0.fetch_one(query, read).await?.unwrap_or_default())
    }

    /// Fails with a conflict if they have changed since they were read.
    pub async fn save_player(self, change: &PlayerChange) -> StoreResult<()> {
        self.0.transact(save_player(change)).await
    }

    /// Where and on which days, from `first` on, the member has begun a try.
    pub async fn tries_since(self, member: MemberId, first: Day) -> StoreResult<Vec<(ScopeId, Day)>> {
        let query = sql!(
            "SELECT scope, day FROM daily_tries WHERE member = $1 AND day >= $2 AND placements <> '' ORDER BY day",
            member,
            first
        );
        self.0.fetch(query, |row| Ok((ScopeId(row.get("scope")?), row.get("day")?))).await
    }

    pub async fn add_used_try(self, UsedTry { day, mark }: &UsedTry) -> StoreResult<()> {
        let add = sql!(
            "INSERT INTO daily_used_tries (mark, day) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            mark.as_str(),
            *day
        );
        self.0.execute(add).await
    }

    /// The date that results count for. A change of time zone cannot take it back into a week or a month that is over.
    pub async fn date(self, scope: ScopeId, zone: &Zone, now: Moment) -> StoreResult<Date> {
        Ok(self.calendar(scope).await?.today(zone, now).day.date())
    }

    pub async fn has_used_try(self, used: &UsedTry) -> StoreResult<bool> {
        let query = sql!("SELECT day FROM daily_used_tries WHERE mark = $1", used.mark.as_str());
        Ok(self.0.fetch_one(query, |_| Ok(())).await?.is_some())
    }

    pub async fn remove_used_tries_before(self, day: Day) -> StoreResult<()> {
        self.0.execute(sql!("DELETE FROM daily_used_tries WHERE day < $1", day)).await
    }

    /// Each score of that day's finished tries, best first, with how many have it. Of hidden members, only the asker counts.
    pub async fn scores(self, scope: ScopeId, day: Day, asker: MemberId) -> StoreResult<Vec<(u32, u32)>> {
        let query = sql!(
            "SELECT points, COUNT(*) AS tries FROM daily_tries WHERE day = $1 AND scope = $2 AND points IS NOT NULL
               AND member NOT IN (SELECT member FROM hidden WHERE scope = $2 AND member <> $3)
             GROUP BY points ORDER BY points DESC",
            day, scope, asker
        );
        self.0.fetch(query, |row| Ok((row.get("points")?, row.get("tries")?))).await
    }

    /// The best who finished that day and are not hidden, each with their points, and how many did in all.
    pub async fn finishers(
        self,
        scope: ScopeId,
        day: Day,
        limit: u32,
    ) -> StoreResult<(Vec<(NamedMember, u32)>, u32)> {
        let query = sql!(
            "SELECT member, name, points, COUNT(*) OVER () AS finishers FROM daily_tries LEFT JOIN names USING (member, scope)
             WHERE day = $1 AND scope = $2 AND points IS NOT NULL AND member NOT IN (SELECT member FROM hidden WHERE scope = $2)
             ORDER BY points DESC, member LIMIT $3",
            day,
            scope,
            limit
        );
        let read = |row: &Row| Ok(((names::read(row)?, row.get("points")?), row.get::<u32>("finishers")?));
        let rows = self.0.fetch(query, read).await?;
        let count = rows.first().map_or(0, |(_, count)| *count);
        Ok((rows.into_iter().map(|(finisher, _)| finisher).collect(), count))
    }
}

fn read_streak(row: &Row) -> StoreResult<Streak> {
    Ok(Streak { length: row.get("streak")?, last: row.get("last_day")? })
}

pub fn read_totals(row: &Row) -> StoreResult<DailyTotals> {
    Ok(DailyTotals {
        finished: row.get("finished")?,
        points: row.get("total_points")?,
        streak: read_streak(row)?,
        best_streak: row.get("best_streak")?,
    })
}

/// Its columns are null where there is no try.
pub fn read_try(row: &Row) -> StoreResult<Try> {
    let Some(placements) = row.get::<Option<String>>("placements")? else { return Ok(Try::default()) };
    Ok(Try {
        columns: placements.bytes().map(|digit| Column(digit.wrapping_sub(b'0'))).collect(),
        points: row.get("points")?,
        share_held_until: Moment(row.get("share_held_until")?),
    })
}

fn save_player(change: &PlayerChange) -> Vec<Statement> {
    let &PlayerChange { scope, member, day, player: DailyPlayer { version, totals, ref attempt }, .. } =
        change;
    // A member who was forgotten since they were read must not get their totals back.
    let player = sql!(
        match version {
            0 => "INSERT INTO daily_players (member, scope, version, finished, total_points, streak, last_day, best_streak)
                  VALUES ($1, $2, $3 + 1, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
            _ => "UPDATE daily_players SET version = $3 + 1, finished = $4, total_points = $5, streak = $6, last_day = $7,
                  best_streak = $8 WHERE member = $1 AND scope = $2 AND version = $3",
        },
        member, scope, version, totals.finished, totals.points, totals.streak.length, totals.streak.last, totals.best_streak
    );
    let placements: String = attempt.columns.iter().map(|column| column.0.to_string()).collect();
    let attempt = sql!(
        "INSERT INTO daily_tries (member, scope, day, placements, points, share_held_until) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (member, scope, day) DO UPDATE SET placements = $4, points = $5, share_held_until = $6",
        member, scope, day, placements, attempt.points, attempt.share_held_until.0
    );
    let streak = change.servers_streak.map(|Streak { length, last }| {
        sql!(
            "INSERT INTO daily_calendars (scope, streak, last_day) VALUES ($1, $2, $3)
             ON CONFLICT (scope) DO UPDATE SET streak = $2, last_day = $3 WHERE daily_calendars.last_day <> $3",
            scope, length, last
        )
    });
    let finish = change.finishes.then(|| finish(change)).into_iter().flatten();
    [player.or_conflict(), attempt].into_iter().chain(finish).chain(streak).collect()
}

fn finish(change: &PlayerChange) -> [Statement; 2] {
    let &PlayerChange { scope, member, day, .. } = change;
    let [week, month, year, all] = Period::COUNTED.map(|period| period.key(day.date()));
    let ladders = sql!(
        "INSERT INTO ladders (member, scope, game, period, wins)
         VALUES ($1, $2, $3, $4, $8), ($1, $2, $3, $5, $8), ($1, $2, $3, $6, $8), ($1, $2, $3, $7, $8)
         ON CONFLICT (member, scope, game, period) DO UPDATE SET wins = ladders.wins + $8",
        member,
        scope,
        Subject::Daily.name(),
        week,
        month,
        year,
        all,
        change.player.attempt.points
    );
    [ladders, names::save(scope, member, &change.name)]
}
