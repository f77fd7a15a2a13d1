//! Finished games: finding them, and removing them when they expire.

use super::sql::driver::Driver;
use super::sql::statement::{Statement, sql};
use super::{champions, names};
use crate::basics::ids::{GameId, MemberId, ScopeId};
use crate::basics::time::Moment;
use crate::basics::zone::Zone;
use crate::daily::Day;
use crate::games::record::Record;
use crate::games::registry::GameCommand;
use crate::games::{Player, Seat};
use crate::standings::ArchivedGame;
use crate::standings::period::Period;
use crate::store::StoreResult;
use crate::table::Occupant;

/// Keeps each round of expiry short, since moves wait behind it.
const EXPIRED_AT_ONCE: u32 = 200;

/// The games of the last months, with their seats.
pub struct Archive<'a>(pub(super) &'a Driver);

impl Archive<'_> {
    pub async fn find(self, game: GameId) -> StoreResult<Option<ArchivedGame>> {
        let query = sql!("SELECT record FROM games WHERE id = $1", game);
        let Some(record) = self.0.fetch_one(query, |row| row.json::<Record>("record")).await? else {
            return Ok(None);
        };
        let unnamed = |player: &Player| match player {
            Player::Member => Occupant::Forgotten,
            Player::Computer => Occupant::Computer,
        };
        let mut seats: Vec<Occupant> = record.players.iter().map(unnamed).collect();
        let query = sql!("SELECT seat, member FROM seats WHERE game_id = $1", game);
        for (seat, member) in
            self.0.fetch(query, |row| Ok((Seat(row.get("seat")?), row.get("member")?))).await?
        {
            // Benching adds seats to those that the game began with.
            seats.resize(seats.len().max(seat.index() + 1), Occupant::Computer);
            seats[seat.index()] = Occupant::Member(member);
        }
        Ok(Some(ArchivedGame { record, seats }))
    }

    /// The member's latest games with their seat in each, oldest first.
    pub async fn recent(
        self,
        scope: ScopeId,
        member: MemberId,
        game: GameCommand,
        limit: u32,
    ) -> StoreResult<Vec<(Record, Seat)>> {
        let query = sql!(
            "SELECT record, seat FROM seats JOIN games ON games.id = seats.game_id
         WHERE member = $1 AND scope = $2 AND game = $3 ORDER BY seats.ended DESC LIMIT $4",
            member,
            scope,
            game.name(),
            limit
        );
        // One unreadable record should not keep its member from playing.
        let games = self.0.fetch(query, |row| Ok(row.json("record").ok().zip(Some(Seat(row.get("seat")?)))));
        Ok(games.await?.into_iter().flatten().rev().collect())
    }

    /// Removes some games that ended before then, and returns how many. Whatever else is that old goes once none is left.
    pub async fn expire(self, before: Moment) -> StoreResult<u64> {
        let query = sql!(
            "SELECT ended FROM games WHERE ended < $1 ORDER BY ended LIMIT $2",
            before.0,
            EXPIRED_AT_ONCE
        );
        let ends: Vec<u64> = self.0.fetch(query, |row| row.get("ended")).await?;
        let Some(&last) = ends.last() else {
            return self.0.transact(expire_the_rest(before)).await.map(|()| 0);
        };
        let statements = [
            names::expire(last),
            sql!("DELETE FROM seats WHERE game_id IN (SELECT id FROM games WHERE ended <= $1)", last),
            sql!("DELETE FROM games WHERE ended <= $1", last),
        ];
        self.0.transact(statements.into()).await.map(|()| ends.len() as u64)
    }
}

fn expire_the_rest(before: Moment) -> Vec<Statement> {
    let [first_day, last_day] = [Moment(0), before].map(|moment| Zone::default().date(moment));
    let ladders = [Period::Week, Period::Month].map(|period| {
        sql!(
            "DELETE FROM ladders WHERE period >= $1 AND period <= $2",
            period.key(first_day),
            period.key(last_day)
        )
    });
    let champions = champions::keep(&Period::Month.key(first_day), &Period::Month.key(last_day));
    let others = [
        sql!(
            "DELETE FROM ladders WHERE period >= $1 AND period < $2",
            Period::Year.key(first_day),
            Period::Year.key(last_day)
        ),
        sql!("DELETE FROM rooms_set_aside WHERE since < $1", before.0),
        sql!("DELETE FROM threads WHERE used < $1", before.0),
        sql!("DELETE FROM daily_tries WHERE day < $1", Day::of(last_day)),
    ];
    [champions].into_iter().chain(ladders).chain(others).collect()
}
