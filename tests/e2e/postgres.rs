//! Processes that share a PostgreSQL database.
//!
//! These run only if `PARLOR_TEST_POSTGRES` holds the URL of a role that may create databases.

use crate::support::postgres::{Postgres, Relay};
use crate::support::{ANN, BOB, Stage, assert_has};

#[test]
fn a_throw_by_dm_reaches_a_game_in_another_process_even_if_that_is_replaced_mid_round() {
    let Some(database) = Postgres::create() else { return };
    let stage = Stage::empty().with("DATABASE_URL", database.url.as_str());
    // DMs go to shard 0, and this server's events to shard 1.
    stage.launch(stage.parlor().env("PARLOR_SHARDS", "0/2"));
    stage.launch(stage.parlor().env("PARLOR_SHARDS", "1/2"));
    let (room, dm) = (stage.room(), stage.dm(ANN));
    room.challenge(ANN, "/morra points:2", BOB);
    room.press(ANN, "Use DMs");
    room.throw(BOB, 1, 2, 7);
    dm.throw(ANN, 1, 1, 3);
    room.see(format!("{ANN} now has 1 point."));
    assert_eq!(room.public_text().matches("The total is").count(), 1);

    room.throw(BOB, 2, 5, 0);
    room.see_privately(BOB, "you show 5 and guess 0");
    dm.picker(ANN, 2);
    stage.kill();
    dm.throw(ANN, 2, 4, 9);
    stage.launch(stage.parlor().env("PARLOR_SHARDS", "1/2"));

    assert_has(&room.see(format!("{ANN} wins!")).text(), &format!("{BOB} shows 5 and guesses 0"));
    dm.see(format!("{ANN} wins!"));
    room.command(ANN, "/stats").shows("has played 1 game.");
}

#[test]
fn a_second_process_on_the_same_shard_is_refused() {
    let Some(database) = Postgres::create() else { return };
    let stage =
        Stage::empty().with("DATABASE_URL", database.url.as_str()).with("PARLOR_SHARDS", "1/2").start();
    stage.run(&mut stage.parlor()).fails().saying("already runs shard 1");
    stage.run(stage.parlor().env("PARLOR_SHARDS", "0/4")).fails().saying("a different number of shards");
    stage.room().play_bunco(ANN);
}

#[test]
fn a_backup_into_postgres_keeps_records_and_live_games() {
    let Some(database) = Postgres::create() else { return };
    let stage = Stage::running();
    let room = stage.room();
    let ending = room.win_morra(2, ANN, BOB);
    let board = room.command(BOB, "/bunco").publicly("Round 1");
    let reports = || {
        ["/stats", "/leaderboard game:morra period:all"]
            .map(|it| room.command(ANN, it).shows("Morra ·").text())
    };
    let before = reports();
    stage.run(stage.parlor().args(["backup", database.url.as_str()])).succeeds();
    stage.run(stage.parlor().args(["backup", database.url.as_str()])).fails().saying("empty");
    stage.kill();

    stage.launch(stage.parlor().env("DATABASE_URL", database.url.as_str()));
    assert_eq!(reports(), before);
    room.click(ANN, &ending, "Verify").privately("Seed: ");
    room.click(BOB, &board, "Stop").publicly("Game over");
}

#[test]
fn moves_are_refused_while_postgres_is_away_and_play_resumes_when_it_is_back() {
    let Some(database) = Postgres::create() else { return };
    let relay = Relay::to(&database);
    let stage = Stage::empty().with("DATABASE_URL", relay.url.as_str()).start();
    let room = stage.room();
    let first = room.command(ANN, "/bunco").publicly("Round 1");
    relay.cut();
    room.click(ANN, &first, "Continue").privately("cannot reach its records");

    relay.mend();
    room.click(ANN, &first, "Continue");
    room.click(ANN, &room.see("Round 2"), "Stop");
    room.see("Game over");
    room.command(ANN, "/stats").shows("has played 1 game.");
}
