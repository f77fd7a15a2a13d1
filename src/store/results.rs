//! Writes a finished game into the archive, the totals and the leaderboards.

use std::cmp::Ordering;

use super::names;
use super::sql::statement::{Row, Statement, sql};
use crate::basics::ids::MemberId;
use crate::basics::json;
use crate::games::ending::{Counts, Placing, Verdict};
use crate::standings::period::Period;
use crate::standings::ranking::ResultCount;
use crate::standings::rating::Rating;
use crate::standings::{FinishedGame, Participant, Subject, Tally};
use crate::store::StoreResult;

/// The `game` of rows that sum all games.
pub const ALL_GAMES: &str = "all";

const ESTABLISHED_TIER: u32 = 2;

pub fn statements(games: &[FinishedGame]) -> Vec<Statement> {
    let mut statements = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let insert = sql!(
            "INSERT INTO games (id, ended, record) VALUES ($1, $2, $3)",
            game.id,
            game.ended.0,
            json::compact(&game.record)
        );
        // A second game may change the same totals as the first.
        statements.push(if index == 0 { insert.independent() } else { insert });
        statements.extend(for_its_members(game));
    }
    statements
}

fn for_its_members(game: &FinishedGame) -> Vec<Statement> {
    let id = game.id;
    let ended = game.ended.0;
    let name = game.subject().name();
    let mut statements = Vec::new();
    let company = game.is_ranked.then(|| game.counted().count() as u64);
    // In order of member, so that two transactions take their locks in the same order.
    let mut participants: Vec<&Participant> = game.participants.iter().collect();
    participants.sort_by_key(|participant| participant.member);
    for participant in participants {
        let &Participant { seat, member, name: ref own_name, placing, rating, .. } = participant;
        statements.push(
            sql!(
                "INSERT INTO seats (game_id, seat, member, scope, game, ended, verdict, rating, company)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
                id,
                u32::from(seat.0),
                member,
                game.scope,
                name,
                ended,
                placing.map(|placing| <&str>::from(placing.verdict)),
                rating.map(Rating::points),
                company.filter(|_| placing.is_some())
            )
            .independent(),
        );
        statements.extend(
            own_name.iter().map(|name| names::save_with_a_result(game.scope, member, name).independent()),
        );
        let Some(placing) = placing else { continue };
        if game.subject() == Subject::Night {
            statements.push(night_totals(game, participant, placing).independent());
            statements.extend(game.is_ranked.then(|| night_ladders(game, participant).independent()));
        } else {
            statements.push(totals(game, participant, placing).independent());
        }

        statements.extend(game.is_ranked.then(|| ladders(game, member, placing).independent()));
        statements.extend(rivals(game, member, placing).map(Statement::independent));
        statements.extend(rating.into_iter().flat_map(|rating| new_rating(game, member, rating)));
    }
    statements.extend(game.follows.map(|count| check_nothing_came_between(game, count)));
    statements
}

/// Fails with a conflict if the member got another result after this game was ranked. Otherwise games that end
/// together could all slip under the daily limit on ranked games.
fn check_nothing_came_between(
    game: &FinishedGame,
    ResultCount { member, results }: ResultCount,
) -> Statement {
    let check = sql!(
        "UPDATE totals SET won = won WHERE member = $1 AND scope = $2 AND game IN ($3, $4)
         AND $5 = (SELECT SUM(won + lost + tied) FROM totals WHERE member = $1 AND scope = $2 AND game IN ($3, $4))",
        member,
        game.scope,
        ALL_GAMES,
        Subject::Night.name(),
        results + 1
    );
    check.or_conflict()
}

fn totals(
    game: &FinishedGame,
    &Participant { member, counts, .. }: &Participant,
    placing: Placing,
) -> Statement {
    let Tally { won, lost, tied } = Tally::of(placing.verdict);
    sql!(
        "INSERT INTO totals (member, scope, game, won, lost, tied, streak, best_streak, feats)
         VALUES ($1, $2, $3, $5, $6, $7, $5, $5, $8), ($1, $2, $4, $5, $6, $7, $5, $5, $8)
         ON CONFLICT (member, scope, game) DO UPDATE SET
             won = totals.won + $5, lost = totals.lost + $6, tied = totals.tied + $7, feats = totals.feats + $8,
             streak = (totals.streak + 1) * $5,
             best_streak = totals.best_streak + CASE WHEN totals.streak = totals.best_streak THEN $5 ELSE 0 END",
        member, game.scope, game.record.game.command().name(), ALL_GAMES, won, lost, tied, counts.buncos
    )
}

pub(super) fn night_totals(game: &FinishedGame, participant: &Participant, placing: Placing) -> Statement {
    let Tally { won, lost, tied } = Tally::of(placing.verdict);
    let Counts { buncos, rounds_won } = participant.counts;
    sql!(
        "INSERT INTO totals (member, scope, game, won, lost, tied, streak, best_streak, feats, rounds_won)
         VALUES ($1, $2, $3, $4, $5, $6, 0, 0, $7, $8)
         ON CONFLICT (member, scope, game) DO UPDATE SET
             won = totals.won + $4, lost = totals.lost + $5, tied = totals.tied + $6, feats = totals.feats + $7,
             rounds_won = totals.rounds_won + $8",
        participant.member, game.scope, Subject::Night.name(), won, lost, tied, buncos, rounds_won
    )
}

pub(super) fn night_ladders(game: &FinishedGame, participant: &Participant) -> Statement {
    let [week, month, year, all] = Period::COUNTED.map(|period| period.key(game.day));
    let Counts { buncos, rounds_won } = participant.counts;
    sql!(
        "INSERT INTO ladders (member, scope, game, period, wins, buncos, nights)
         VALUES ($1, $2, $3, $4, $8, $9, 1), ($1, $2, $3, $5, $8, $9, 1), ($1, $2, $3, $6, $8, $9, 1), ($1, $2, $3, $7, $8, $9, 1)
         ON CONFLICT (member, scope, game, period) DO UPDATE SET
             wins = ladders.wins + $8, buncos = ladders.buncos + $9, nights = ladders.nights + 1",
        participant.member, game.scope, Subject::Night.name(), week, month, year, all, rounds_won, buncos
    )
}

/// A night's win is a win against members here too.
fn ladders(game: &FinishedGame, member: MemberId, placing: Placing) -> Statement {
    let [week, month, year, all] = Period::COUNTED.map(|period| period.key(game.day));
    sql!(
        "INSERT INTO ladders (member, scope, game, period, wins)
         VALUES ($1, $2, $3, $5, $9), ($1, $2, $3, $6, $9), ($1, $2, $3, $7, $9), ($1, $2, $3, $8, $9),
                ($1, $2, $4, $5, $9), ($1, $2, $4, $6, $9), ($1, $2, $4, $7, $9), ($1, $2, $4, $8, $9)
         ON CONFLICT (member, scope, game, period) DO UPDATE SET wins = ladders.wins + $9",
        member,
        game.scope,
        game.record.game.command().name(),
        ALL_GAMES,
        week,
        month,
        year,
        all,
        Tally::of(placing.verdict).won
    )
}

/// Against each other member, it counts who finished ahead.
fn rivals(game: &FinishedGame, member: MemberId, placing: Placing) -> impl Iterator<Item = Statement> {
    game.counted().filter(move |(rival, _)| rival.member != member).map(move |(rival, theirs)| {
        let Tally { won, lost, tied } = Tally::of(match placing.rank.cmp(&theirs.rank) {
            Ordering::Less => Verdict::Won,
            Ordering::Equal => Verdict::Tied,
            Ordering::Greater => Verdict::Lost,
        });
        sql!(
            "INSERT INTO rivals (member, scope, rival, game, won, lost, tied) VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (member, scope, rival, game) DO UPDATE SET
                 won = rivals.won + $5, lost = rivals.lost + $6, tied = rivals.tied + $7",
            member, game.scope, rival.member, game.record.game.command().name(), won, lost, tied
        )
    })
}

fn new_rating(game: &FinishedGame, member: MemberId, rating: Rating) -> [Statement; 2] {
    let scope = game.scope;
    let name = game.record.game.command().name();
    // Until it has settled, they are ranked by wins.
    let (tier, points) = if rating.is_provisional() { (0, 0) } else { (ESTABLISHED_TIER, rating.points()) };
    // A game in another channel may have been rated since this one read the rating.
    let totals = sql!(
        "UPDATE totals SET rated_games = $4, skill = $5, uncertainty = $6
         WHERE member = $1 AND scope = $2 AND game = $3 AND rated_games = $4 - 1",
        member,
        scope,
        name,
        rating.games,
        rating.skill,
        rating.uncertainty
    );
    let ladder = sql!(
        "UPDATE ladders SET tier = $5, rating = $6 WHERE member = $1 AND scope = $2 AND game = $3 AND period = $4",
        member,
        scope,
        name,
        Period::All.name(),
        tier,
        points
    );
    [totals.or_conflict(), ladder.independent()]
}

pub fn read_rating(row: &Row) -> StoreResult<Rating> {
    Ok(Rating {
        games: row.get("rated_games")?,
        skill: row.get("skill")?,
        uncertainty: row.get("uncertainty")?,
    })
}
