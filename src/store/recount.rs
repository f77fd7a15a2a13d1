//! Adds to the totals what earlier releases did not count: nights apart, and every Bunco.

use jiff::civil::Date;

use super::StoreResult;
use super::results::{self, ALL_GAMES};
use super::sql::driver::Driver;
use super::sql::statement::{Row, Statement, sql};
use crate::basics::ids::{GameId, ScopeId};
use crate::basics::time::Moment;
use crate::games::record::Record;
use crate::standings::period::Period;
use crate::standings::{FinishedGame, Participant, Subject, Tally};

/// The table `uncounted_games`, which only a migration fills.
pub struct Recount<'a>(pub(super) &'a Driver);

impl Recount<'_> {
    /// Each with where and when it ended, unless it has expired, has lost all its members or cannot be read.
    pub async fn next(&self, most: u32) -> StoreResult<Vec<(GameId, Option<(ScopeId, Moment)>)>> {
        let query = sql!(
            "SELECT id, (SELECT MIN(scope) FROM seats WHERE game_id = id) AS scope,
                        (SELECT MIN(ended) FROM seats WHERE game_id = id) AS ended,
                        (SELECT record FROM games WHERE games.id = uncounted_games.id) AS record
             FROM uncounted_games ORDER BY id LIMIT $1",
            most
        );
        let read = |row: &Row| {
            let found = row.get::<Option<i64>>("scope")?.zip(row.get::<Option<i64>>("ended")?);
            let found =
                found.map(|(scope, ended)| (ScopeId(scope.cast_unsigned()), Moment(ended.cast_unsigned())));
            Ok((GameId(row.get("id")?), found.filter(|_| row.json::<Record>("record").is_ok())))
        };
        self.0.fetch(query, read).await
    }

    /// Takes `ids` off the list, and counts `games`. Fails with a conflict if another process got there first.
    /// `expired` is a day of the latest month whose boards have expired.
    pub async fn count(&self, ids: &[GameId], games: &[FinishedGame], expired: Date) -> StoreResult<()> {
        let taken = ids.iter().map(|id| sql!("DELETE FROM uncounted_games WHERE id = $1", *id).or_conflict());
        // Only some of such a month's nights are left, and a champion of those would be kept for good.
        let partial = sql!(
            "DELETE FROM ladders WHERE period >= $1 AND period <= $2 AND game = $3",
            Period::Month.key(Date::ZERO),
            Period::Month.key(expired),
            Subject::Night.name()
        );
        self.0.transact(taken.chain(games.iter().flat_map(changes)).chain([partial]).collect()).await
    }
}

fn changes(game: &FinishedGame) -> Vec<Statement> {
    let command = game.record.game.command().name();
    let is_a_night = game.subject() == Subject::Night;
    let mut statements = Vec::new();
    for (participant, placing) in game.counted() {
        let &Participant { member, counts, .. } = participant;
        // A member who has been forgotten since the game was read must not get totals back.
        statements.push(
            sql!(
                "UPDATE seats SET game = $3 WHERE game_id = $1 AND member = $2",
                game.id,
                member,
                game.subject().name()
            )
            .or_conflict(),
        );
        let (Tally { won, lost, tied }, buncos) = match is_a_night {
            true => (Tally::of(placing.verdict), -i64::from(counts.buncos)),
            false => (Tally::default(), counts.buncos.into()),
        };
        statements.push(sql!(
            "UPDATE totals SET won = won - $5, lost = lost - $6, tied = tied - $7, feats = feats + $8
             WHERE member = $1 AND scope = $2 AND game IN ($3, $4)",
            member,
            game.scope,
            command,
            ALL_GAMES,
            won,
            lost,
            tied,
            buncos
        ));
        statements.extend(is_a_night.then(|| results::night_totals(game, participant, placing)));
        statements.extend(
            (is_a_night && game.is_between_members()).then(|| results::night_ladders(game, participant)),
        );
    }
    statements
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;
    use crate::store::sql::Location;

    #[tokio::test]
    async fn an_unreadable_record_is_passed_over() {
        let folder = tempfile::tempdir().unwrap();
        let location = Location::Sqlite(folder.path().join("parlor.db"));
        let store = Store::open(&location, Default::default()).await.unwrap();
        let rows = vec![
            sql!("INSERT INTO games (id, ended, record) VALUES (1, 5, 'damaged')"),
            sql!(
                "INSERT INTO seats (game_id, seat, member, scope, game, ended) VALUES (1, 0, 2, 3, 'bunco', 5)"
            ),
            sql!("INSERT INTO uncounted_games VALUES (1)"),
        ];
        store.0.transact(rows).await.unwrap();
        assert_eq!(store.recount().next(50).await, Ok(vec![(GameId(1), None)]));
    }
}
