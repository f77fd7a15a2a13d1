//! One suite for both databases. PostgreSQL joins in when `PARLOR_TEST_POSTGRES` holds a server's address.

mod daily;
mod events;
mod games;
mod months;
mod reports;
mod threads;

use std::io::Write;

use sqlx::AssertSqlSafe;
use sqlx::postgres::PgConnectOptions;

use crate::basics::ids::{ChannelId, GameId, MemberId, ScopeId, ServerId};
use crate::basics::time::DAY;
use crate::basics::time::Moment;
use crate::basics::zone::Zone;
use crate::games::Player;
use crate::games::Seat;
use crate::games::ending::{Counts, Placing, Verdict};
use crate::games::options::Options;
use crate::games::record::Record;
use crate::games::registry::GameCommand;
use crate::standings::Participant;
use crate::standings::personal::PersonalData;
use crate::standings::{ArchivedGame, FinishedGame, LeaderboardQuery, Stats};
use crate::store::ServerSettings;
use crate::store::sql::{Location, postgres};
use crate::store::*;
use crate::testing::games::seed;
use crate::testing::tables::START;

const ANN: MemberId = MemberId(1_000_001);
const BOB: MemberId = MemberId(1_000_002);
const CLEO: MemberId = MemberId(1_000_003);
const SCOPE: ScopeId = ScopeId(7);

async fn on_each_database(name: &str, check: impl AsyncFn(&Store)) {
    let folder = tempfile::tempdir().unwrap();
    check(&Store::open(&Location::Sqlite(folder.path().join("test.db")), Default::default()).await.unwrap())
        .await;
    on_postgres(name, check).await;
}

async fn on_postgres(name: &str, check: impl AsyncFn(&Store)) {
    let Some(server) = postgres_server(name) else { return };
    let (mut admin, database) =
        (postgres::connect(&server).await.unwrap(), format!("parlor_{name}_{}", std::process::id()));
    sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {database}"))).execute(&mut admin).await.unwrap();
    check(
        &Store::open(&Location::Postgres(Box::new(server.database(&database))), Default::default())
            .await
            .unwrap(),
    )
    .await;
    sqlx::raw_sql(AssertSqlSafe(format!("DROP DATABASE {database} (FORCE)")))
        .execute(&mut admin)
        .await
        .unwrap();
}

/// `None`, with a word that the test is skipped, if there is no server to test on.
pub fn postgres_server(name: &str) -> Option<PgConnectOptions> {
    let Ok(url) = std::env::var("PARLOR_TEST_POSTGRES") else {
        // Written directly, since the test runner hides what passing tests print.
        writeln!(std::io::stderr(), "skipped on PostgreSQL, as PARLOR_TEST_POSTGRES is not set: {name}")
            .unwrap();
        return None;
    };
    let Ok(Location::Postgres(server)) = url.parse() else {
        panic!("PARLOR_TEST_POSTGRES is no postgres:// address")
    };
    Some(*server)
}

fn commit(channel: u64, expected: Option<u64>, version: u64, state: &str) -> Commit {
    let (expected, version, state) = (expected.map(RowVersion), RowVersion(version), state.to_owned());
    let (channel, server) = (ChannelId(channel), Some(ServerId(channel % 2)));
    Commit {
        history: None,
        channel,
        server,
        expected,
        version,
        state,
        newcomers: Vec::new(),
        finished: Vec::new(),
        event_games: Vec::new(),
        ends_start: None,
        sets_aside: None,
        wakes_owner: true,
    }
}

/// Ends `id` milliseconds after the start. Winners and those who tie rank first.
fn finished(id: u64, game: &str, results: &[(MemberId, Verdict)]) -> FinishedGame {
    let mut record =
        Record::new(crate::games::registry::Variant::named(game).unwrap(), Options::default(), seed(id));
    record.players = smallvec::smallvec![Player::Member; results.len()];
    record.players.resize(results.len().max(2), Player::Computer);
    let participant = |(seat, &(member, verdict)): (Seat, &(MemberId, Verdict))| {
        let placing = Placing { verdict, rank: 1 + usize::from(verdict == Verdict::Lost), feats: 1 };
        Participant {
            seat,
            member,
            name: None,
            placing: Some(placing),
            counts: Counts { buncos: 1, rounds_won: 0 },
            rating: None,
        }
    };
    let participants = crate::games::by_seat(results).map(participant).collect();
    let (ended, is_ranked) = (Moment(START.0 + id), results.len() > 1);
    FinishedGame {
        id: GameId(id),
        scope: SCOPE,
        ended,
        day: Zone::default().date(ended),
        is_ranked,
        follows: None,
        record,
        participants,
    }
}

async fn rated(store: &Store, mut game: FinishedGame) -> FinishedGame {
    let facts = store.rankings().facts(&game, game.ended - DAY).await.unwrap();
    game.rank(&facts);
    game
}

/// In a room of its own.
async fn save(store: &Store, game: FinishedGame) -> StoreResult<()> {
    let id = game.id.0;
    store.rooms().commit(&Commit { finished: vec![game], ..commit(id, None, id, "") }).await
}
