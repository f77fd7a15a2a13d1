//! Reads the records. Totals and leaderboards are kept ready, so no query adds up results.

use async_trait::async_trait;
use serde_json::value::RawValue;

use super::SqlStore;
use super::results::{ALL_GAMES, PROVISIONAL_TIER, read_rating};
use super::statement::{Row, sql};
use crate::games::ending::Verdict;
use crate::games::registry::GameCommand;
use crate::ids::{MemberId, ScopeId};
use crate::moment::Moment;
use crate::records::personal::{self, PersonalData};
use crate::records::{LEADERBOARD_PAGE, Ladder, LadderQuery, PastResult, Rung, Stats, Tally, Totals};
use crate::store::{Ledger, Stored};

const RESULTS_CHARTED: u32 = 50;
/// Keeps an export well under Discord's limit on a file.
const GAMES_EXPORTED: u32 = 2000;

/// Reads `won, lost, tied` from the first three columns.
fn read_tally(row: &Row) -> Stored<Tally> {
    Ok(Tally { won: row.get(0)?, lost: row.get(1)?, tied: row.get(2)? })
}

/// What a leaderboard is ordered by: tier, rating, then wins.
type Merit = (u32, i64, u32);

fn read_entry(row: &Row) -> Stored<(Merit, MemberId)> {
    Ok(((row.get(0)?, row.get(1)?, row.get(2)?), MemberId(row.get(3)?)))
}

fn rung(place: u32, ((tier, rating, wins), member): (Merit, MemberId)) -> Rung {
    Rung {
        place,
        member,
        wins,
        rating: (tier > 0).then_some(rating),
        is_provisional: tier == PROVISIONAL_TIER,
    }
}

#[async_trait]
impl Ledger for SqlStore {
    async fn stats(
        &self,
        scope: ScopeId,
        member: MemberId,
        game: Option<GameCommand>,
        asker: MemberId,
    ) -> Stored<Stats> {
        let (scope, member, name) = (scope.0, member.0, game.map_or(ALL_GAMES, GameCommand::name));
        let totals = sql!(
            "SELECT won, lost, tied, streak, best_streak, feats FROM totals WHERE member = $1 AND scope = $2 AND game = $3",
            member,
            scope,
            name
        );
        let totals = self.0.fetch(totals, |row| {
            Ok(Totals {
                tally: read_tally(row)?,
                streak: row.get(3)?,
                best_streak: row.get(4)?,
                feats: row.get(5)?,
            })
        });
        let ratings = sql!(
            "SELECT rated_games, skill, uncertainty, game FROM totals
             WHERE member = $1 AND scope = $2 AND $3 IN (game, $4) AND rated_games > 0 ORDER BY game",
            member,
            scope,
            name,
            ALL_GAMES
        );
        let ratings = self.0.fetch(ratings, |row| {
            Ok(GameCommand::named(&row.get::<String>(3)?).zip(Some(read_rating(row)?)))
        });
        let rivalry = sql!(
            "SELECT won, lost, tied FROM rivals WHERE member = $1 AND scope = $2 AND rival = $5 AND $3 IN (game, $4)",
            member,
            scope,
            name,
            ALL_GAMES,
            asker.0
        );
        let history = sql!(
            "SELECT game, verdict, rating FROM seats
             WHERE member = $1 AND scope = $2 AND $3 IN (game, $4) AND verdict IS NOT NULL ORDER BY ended DESC LIMIT $5",
            member, scope, name, ALL_GAMES, RESULTS_CHARTED
        );
        let history = self.0.fetch(history, |row| {
            let known =
                GameCommand::named(&row.get::<String>(0)?).zip(row.get::<String>(1)?.parse::<Verdict>().ok());
            let rating = row.get(2)?;
            Ok(known.map(|(game, verdict)| PastResult { game, verdict, rating }))
        });
        Ok(Stats {
            totals: totals.await?.pop().unwrap_or_default(),
            ratings: ratings.await?.into_iter().flatten().collect(),
            against_asker: self.0.fetch(rivalry, read_tally).await?.into_iter().sum(),
            history: history.await?.into_iter().flatten().rev().collect(),
        })
    }

    async fn ladder(&self, scope: ScopeId, query: LadderQuery, now: Moment) -> Stored<Ladder> {
        let (period, name) = (query.period.key(now), query.game.map_or(ALL_GAMES, GameCommand::name));
        let (period, skipped) = (period.as_str(), u32::from(query.page) * LEADERBOARD_PAGE);
        let place_of = async |(tier, rating, wins): Merit| -> Stored<u32> {
            // Three plain ranges, since SQLite would test a comparison of rows again on every entry.
            let ahead = sql!(
                "WITH ladder AS NOT MATERIALIZED
                     (SELECT tier, rating, wins FROM ladders WHERE period = $1 AND scope = $2 AND game = $3)
                 SELECT (SELECT COUNT(*) FROM ladder WHERE tier > $4)
                      + (SELECT COUNT(*) FROM ladder WHERE tier = $4 AND rating > $5)
                      + (SELECT COUNT(*) FROM ladder WHERE tier = $4 AND rating = $5 AND wins > $6)",
                period,
                scope.0,
                name,
                tier,
                rating,
                wins
            );
            Ok(1 + self.0.fetch(ahead, |row| row.get::<u32>(0)).await?.pop().unwrap_or(0))
        };
        let page =
            sql!(
            "SELECT tier, rating, wins, member FROM ladders WHERE period = $1 AND scope = $2 AND game = $3
             ORDER BY tier DESC, rating DESC, wins DESC, member DESC LIMIT $4 OFFSET $5",
            period, scope.0, name, LEADERBOARD_PAGE + 1, skipped
        );
        let entries = self.0.fetch(page, read_entry).await?;
        let mut ladder = Ladder { has_more: entries.len() > LEADERBOARD_PAGE as usize, ..Ladder::default() };
        let mut previous: Option<(Merit, u32)> = None;
        for (position, entry) in (skipped + 1..).zip(entries).take(LEADERBOARD_PAGE as usize) {
            let place = match previous {
                Some((merit, place)) if merit == entry.0 => place,
                None if position > 1 => place_of(entry.0).await?,
                _ => position,
            };
            previous = Some((entry.0, place));
            ladder.rungs.push(rung(place, entry));
        }
        let own = sql!(
            "SELECT tier, rating, wins, member FROM ladders WHERE period = $1 AND scope = $2 AND game = $3 AND member = $4",
            period,
            scope.0,
            name,
            query.asker.0
        );
        if let Some(entry) = self.0.fetch(own, read_entry).await?.pop() {
            ladder.own = Some(rung(place_of(entry.0).await?, entry));
        }
        Ok(ladder)
    }

    async fn personal_data(&self, member: MemberId) -> Stored<PersonalData> {
        let id = |row: &Row, column| row.get::<u64>(column).map(|id| id.to_string());
        let totals = sql!(
            "SELECT won, lost, tied, scope, game, streak, best_streak, feats, rated_games, skill, uncertainty
             FROM totals WHERE member = $1 ORDER BY scope, game",
            member.0
        );
        let totals = self.0.fetch(totals, |row| {
            Ok(personal::Totals {
                tally: read_tally(row)?,
                server_or_dm: id(row, 3)?,
                game: row.get(4)?,
                streak: row.get(5)?,
                best_streak: row.get(6)?,
                buncos: row.get(7)?,
                rated_games: row.get(8)?,
                skill: row.get(9)?,
                uncertainty: row.get(10)?,
            })
        });
        let standings = sql!(
            "SELECT scope, game, period, wins FROM ladders WHERE member = $1 ORDER BY scope, game, period",
            member.0
        );
        let standings = self.0.fetch(standings, |row| {
            Ok(personal::Standing {
                server_or_dm: id(row, 0)?,
                game: row.get(1)?,
                period: row.get(2)?,
                wins: row.get(3)?,
            })
        });
        let rivalries = sql!(
            "SELECT won, lost, tied, scope, game FROM rivals WHERE member = $1 ORDER BY scope, game, won",
            member.0
        );
        let rivalries = self.0.fetch(rivalries, |row| {
            Ok(personal::Rivalry { tally: read_tally(row)?, server_or_dm: id(row, 3)?, game: row.get(4)? })
        });
        let games = sql!(
            "SELECT game_id, scope, seats.ended, seat, verdict, rating, record FROM seats JOIN games ON id = game_id
             WHERE member = $1 ORDER BY seats.ended DESC LIMIT $2",
            member.0, GAMES_EXPORTED
        );
        let games = self.0.fetch(games, |row| {
            Ok(personal::Game {
                id: id(row, 0)?,
                server_or_dm: id(row, 1)?,
                ended_unix_ms: row.get(2)?,
                seat: row.get(3)?,
                verdict: row.get(4)?,
                rating_after: row.get(5)?,
                record: RawValue::from_string(row.get(6)?).ok(),
            })
        });
        Ok(PersonalData {
            member: member.to_string(),
            totals: totals.await?,
            leaderboards: standings.await?,
            against_other_members: rivalries.await?,
            games: games.await?,
        })
    }

    async fn forget(&self, member: MemberId) -> Stored<()> {
        let statements = [
            // Rivalries are stored from both sides, so the member's own rows lead to the others'.
            "DELETE FROM rivals WHERE rival = $1 AND (member, scope) IN (SELECT rival, scope FROM rivals WHERE member = $1)",
            "DELETE FROM rivals WHERE member = $1",
            "DELETE FROM ladders WHERE member = $1",
            "DELETE FROM totals WHERE member = $1",
            "DELETE FROM seats WHERE member = $1",
        ];
        self.0.transact(&statements.map(|statement| sql!(statement, member.0))).await
    }
}
