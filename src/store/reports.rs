//! Reads the standings. Totals and leaderboards are kept ready, so no query adds up results.

use std::time::UNIX_EPOCH;

use jiff::civil::Date;

use super::results::{ALL_GAMES, read_rating};
use super::sql::copies;
use super::sql::driver::Driver;
use super::sql::statement::{Row, sql};
use super::{leaderboard, personal};
use crate::basics::ids::{MemberId, ScopeId};
use crate::basics::time::Moment;
use crate::games::registry::GameCommand;
use crate::standings::personal::PersonalData;
use crate::standings::{Leaderboard, LeaderboardQuery, PastResult, Stats, Subject, Tally, Totals};
use crate::store::StoreResult;

const RESULTS_CHARTED: u32 = 50;

pub fn read_tally(row: &Row) -> StoreResult<Tally> {
    Ok(Tally { won: row.get("won")?, lost: row.get("lost")?, tied: row.get("tied")? })
}

fn read_totals(row: &Row) -> StoreResult<Totals> {
    Ok(Totals {
        tally: read_tally(row)?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
        feats: row.get("feats")?,
        rounds_won: row.get("rounds_won")?,
    })
}

/// `None` for a game that this Parlor does not have.
fn read_game(row: &Row) -> StoreResult<Option<GameCommand>> {
    Ok(GameCommand::named(&row.get::<String>("game")?))
}

fn read_result(row: &Row) -> StoreResult<Option<PastResult>> {
    let verdict = row.get::<String>("verdict")?.parse().ok();
    let rating = row.get("rating")?;
    Ok(read_game(row)?.zip(verdict).map(|(game, verdict)| PastResult { game, verdict, rating }))
}

/// What members can ask of the standings. It only reads.
pub struct Reports<'a>(pub(super) &'a Driver);

impl Reports<'_> {
    pub async fn stats(
        self,
        scope: ScopeId,
        member: MemberId,
        game: Option<GameCommand>,
        asker: MemberId,
    ) -> StoreResult<Stats> {
        let _turn = self.0.turn_to_report().await?;
        let name = game.map_or(ALL_GAMES, GameCommand::name);
        let totals = |name: &str| {
            sql!("SELECT * FROM totals WHERE member = $1 AND scope = $2 AND game = $3", member, scope, name)
        };
        let has_nights =
            game.is_none_or(|game| game.variants().any(|it| it.newest().listing().has_its_own_board));
        let ratings = sql!(
            "SELECT * FROM totals
             WHERE member = $1 AND scope = $2 AND $3 IN (game, $4) AND rated_games > 0 ORDER BY game",
            member,
            scope,
            name,
            ALL_GAMES
        );
        let rivalry = sql!(
            "SELECT * FROM rivals WHERE member = $1 AND scope = $2 AND rival = $5 AND $3 IN (game, $4)",
            member,
            scope,
            name,
            ALL_GAMES,
            asker
        );
        let history = sql!(
            "SELECT game, verdict, rating FROM seats
             WHERE member = $1 AND scope = $2 AND $3 IN (game, $4) AND game <> $6 AND verdict IS NOT NULL
             ORDER BY ended DESC LIMIT $5",
            member,
            scope,
            name,
            ALL_GAMES,
            RESULTS_CHARTED,
            Subject::Night.name()
        );
        let titles = sql!(
            "SELECT won FROM titles WHERE member = $1 AND scope = $2 AND $3 IN (game, $4)",
            member,
            scope,
            name,
            ALL_GAMES
        );
        let queries = [totals(name), totals(Subject::Night.name()), ratings, rivalry, history, titles];
        let [totals, nights, ratings, rivalry, history, titles] = self.0.fetch_together(queries).await?;
        let ratings = ratings.read(|row| Ok(read_game(row)?.zip(Some(read_rating(row)?))))?;
        Ok(Stats {
            totals: totals.read(read_totals)?.pop().unwrap_or_default(),
            nights: nights.read(read_totals)?.pop().filter(|_| has_nights).unwrap_or_default(),
            ratings: ratings.into_iter().flatten().collect(),
            against_asker: rivalry.read(read_tally)?.into_iter().sum(),
            history: history.read(read_result)?.into_iter().flatten().rev().collect(),
            titles: titles.read(|row| row.get::<u32>("won"))?.into_iter().sum(),
            ..Stats::default()
        })
    }

    pub async fn leaderboard(
        self,
        scope: ScopeId,
        query: LeaderboardQuery,
        today: Date,
    ) -> StoreResult<Leaderboard> {
        let _turn = self.0.turn_to_report().await?;
        leaderboard::read(self.0, scope, query, today).await
    }

    pub async fn personal_data(self, member: MemberId) -> StoreResult<PersonalData> {
        let _turn = self.0.turn_to_report().await?;
        personal::read(self.0, member).await
    }

    /// When the last copy that Parlor made of the whole database deletes itself, if there is one.
    pub fn copy_kept_until(self) -> Option<Moment> {
        let sqlite = self.0.sqlite()?;
        Some(Moment(0) + copies::kept_until(&sqlite.path)?.duration_since(UNIX_EPOCH).ok()?)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::timeout;

    use super::*;
    use crate::basics::ids::ChannelId;
    use crate::store::Store;
    use crate::store::sql::Location;
    use crate::testing::log::Log;

    #[tokio::test]
    async fn on_sqlite_a_report_waits_a_while_for_the_one_before_it_and_a_move_does_not() {
        let folder = tempfile::tempdir().unwrap();
        let location = Location::Sqlite(folder.path().join("parlor.db"));
        let store = Store::open(&location, Default::default()).await.unwrap();
        let slow_report = store.0.turn_to_report().await.unwrap();
        let mut export = std::pin::pin!(store.reports().personal_data(MemberId(1)));
        for _ in 0..100 {
            assert!(store.rooms().find(ChannelId(1)).await.unwrap().is_none());
            assert!(futures::poll!(&mut export).is_pending());
        }
        drop(slow_report);
        assert_eq!(export.await.unwrap().member, "1");

        let (log, stuck_report) = (Log::capture(), store.0.turn_to_report().await.unwrap());
        tokio::time::pause();
        for _ in 0..2 {
            let export =
                timeout(Duration::from_secs(6), store.reports().personal_data(MemberId(1))).await.unwrap();
            let refusal = export.err().unwrap();
            assert!(refusal.to_string().contains("too many reports"), "{refusal}");
        }
        assert_eq!(log.text().matches("too many reports").count(), 1, "{}", log.text());
        assert!(!log.text().contains("Moves are refused"), "{}", log.text());

        tokio::time::resume();
        drop(stuck_report);
        store.reports().personal_data(MemberId(1)).await.unwrap();
        assert!(log.text().contains("cleared after"), "{}", log.text());
    }
}
