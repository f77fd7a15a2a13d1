//! Reads what decides whether a finished game counts, and the ratings that it builds on.

use std::collections::BTreeMap;

use super::results::{ALL_GAMES, read_rating};
use super::sql::driver::Driver;
use super::sql::statement::{Row, sql};
use crate::basics::ids::{GameId, MemberId, ScopeId};
use crate::basics::time::Moment;
use crate::games::registry::GameCommand;
use crate::standings::ranking::{Company, RankingFacts, ResultCount};
use crate::standings::rating::Rating;
use crate::standings::{FinishedGame, Subject};
use crate::store::StoreResult;

/// Members' ratings, and their latest ranked games.
pub struct Rankings<'a>(pub(super) &'a Driver);

impl Rankings<'_> {
    pub async fn facts(self, game: &FinishedGame, since: Moment) -> StoreResult<RankingFacts> {
        let member = game.counted().map(|(participant, _)| participant.member).min().unwrap_or_default();
        let count = sql!(
            "SELECT won + lost + tied AS results FROM totals WHERE member = $1 AND scope = $2 AND game IN ($3, $4)",
            member,
            game.scope,
            ALL_GAMES,
            Subject::Night.name()
        );
        let results = self.0.fetch(count, |row| row.get::<u32>("results")).await?.into_iter().sum();
        let mut facts = RankingFacts { count: ResultCount { member, results }, ..RankingFacts::default() };
        let members: Vec<MemberId> = game.counted().map(|(participant, _)| participant.member).collect();
        if game.may_be_rated() {
            facts.ratings =
                Rankings(self.0).ratings(game.scope, game.record.game.command(), &members).await?;
        }
        for member in members {
            // A game stored before the column `company` existed counts if it was rated.
            let seats = sql!(
            "SELECT game_id, others.member, others.company FROM seats AS own JOIN seats AS others USING (game_id)
             WHERE own.member = $1 AND own.scope = $2 AND own.ended > $3
               AND COALESCE(others.company, others.rating) IS NOT NULL
             ORDER BY game_id, others.member",
            member,
            game.scope,
            since.0
        );
            for seats in self.0.fetch(seats, read_seat).await?.chunk_by(|one, next| one.0 == next.0) {
                let (id, _, size) = seats[0];
                let members = seats.iter().map(|(_, member, _)| *member).collect();
                facts.recent.insert(id, Company { size: size.unwrap_or(seats.len()), members });
            }
        }
        Ok(facts)
    }

    /// The ratings of `members`. Anyone with no rated game is left out.
    pub async fn ratings(
        self,
        scope: ScopeId,
        game: GameCommand,
        members: &[MemberId],
    ) -> StoreResult<BTreeMap<MemberId, Rating>> {
        let mut ratings = BTreeMap::new();
        for &member in members {
            let query = sql!(
                "SELECT rated_games, skill, uncertainty FROM totals
                 WHERE member = $1 AND scope = $2 AND game = $3 AND rated_games > 0",
                member,
                scope,
                game.name()
            );
            ratings.extend(self.0.fetch_one(query, read_rating).await?.map(|rating| (member, rating)));
        }
        Ok(ratings)
    }
}

fn read_seat(row: &Row) -> StoreResult<(GameId, MemberId, Option<usize>)> {
    let size = row.get::<Option<i64>>("company")?.and_then(|size| size.try_into().ok());
    Ok((GameId(row.get("game_id")?), row.get("member")?, size))
}
