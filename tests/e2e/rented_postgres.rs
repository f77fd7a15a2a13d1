//! PostgreSQL as hosts provide it: late, pooled, short of connections, and with a public data API.

use crate::loopback::message::Message;
use crate::loopback::poll;
use crate::support::pgbouncer::PgBouncer;
use crate::support::postgres::{Postgres, Relay};
use crate::support::{ANN, BOB, Stage, http, rest_of_line};

#[test]
fn a_database_that_starts_late_is_waited_for_aloud() {
    let Some(database) = Postgres::create() else { return };
    let relay = Relay::to(&database);
    relay.cut();
    let stage =
        Stage::empty().with("DATABASE_URL", relay.url.as_str()).with("PARLOR_HTTP_ADDR", "127.0.0.1:0");
    stage.spawn(&mut stage.parlor());
    stage.wait_for_log("waits up to a minute");
    assert_eq!(http::get(rest_of_line(&stage.logs(), "/metrics on "), "/healthz").expect("an answer").0, 503);
    relay.mend();
    stage.wait_until("it is connected", |it| {
        it.gateway.sessions_started() > 0 && !it.application.commands.is_empty()
    });
    stage.room().play_bunco(ANN);
}

#[test]
fn a_database_that_does_not_exist_is_named_at_once() {
    let Some(database) = Postgres::create() else { return };
    let stage = Stage::empty().with("DATABASE_URL", &format!("{}_typo", database.url));
    stage.run(&mut stage.parlor()).fails().saying("does not exist");
}

#[test]
fn two_connections_through_a_pooler_in_session_mode_are_enough() {
    let Some(database) = Postgres::create() else { return };
    let Some(pooler) = PgBouncer::before(&database, "pool_mode = session\ndefault_pool_size = 2") else {
        return;
    };
    let stage = Stage::empty()
        .with("DATABASE_URL", pooler.url.as_str())
        .with("PARLOR_DATABASE_CONNECTIONS", "2")
        .start();
    let rooms: Vec<_> = (0..8).map(|_| stage.room()).collect();
    rooms[0].win_morra(2, ANN, BOB);
    for room in &rooms {
        room.command(ANN, "/beatthat");
    }
    for room in &rooms {
        room.see("This Game!");
    }
    rooms[0].command(BOB, "/stats").shows("has played 1 game.");
}

#[test]
fn a_connection_that_goes_silent_gives_up_its_place() {
    let Some(database) = Postgres::create() else { return };
    let relay = Relay::to(&database);
    let stage = Stage::empty()
        .with("DATABASE_URL", relay.url.as_str())
        .with("PARLOR_DATABASE_CONNECTIONS", "2")
        .start();
    stage.room().command(ANN, "/bunco").publicly("Round 1");
    relay.go_silent();
    // Until whatever met the silence first gives up, starts are refused.
    let is_started = || {
        let room = stage.room();
        room.command(BOB, "/bunco");
        let is_start = |message: &Message| message.text().contains("Round 1");
        is_start(&room.find("a start or a refusal", |it| is_start(it) || it.text().contains("cannot reach")))
    };
    assert!(poll(|| is_started().then_some(())).is_some(), "{}", stage.logs());
}

#[test]
fn a_pooler_in_another_mode_is_named() {
    let Some(database) = Postgres::create() else { return };
    for settings in [
        "pool_mode = transaction",
        "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 5",
        "pool_mode = statement",
    ] {
        let Some(pooler) = PgBouncer::before(&database, settings) else { return };
        let stage = Stage::empty().with("DATABASE_URL", pooler.url.as_str());
        stage.run(&mut stage.parlor()).fails().saying("transaction mode");
        stage.run(stage.parlor().arg("doctor")).fails().saying("transaction mode");
    }
}

#[test]
fn every_table_hides_its_rows_from_other_roles() {
    let Some(database) = Postgres::create() else { return };
    let _stage = Stage::empty().with("DATABASE_URL", database.url.as_str()).start();
    database.execute(
        "DO $$ BEGIN ASSERT (SELECT bool_and(rowsecurity) FROM pg_tables WHERE schemaname = current_schema); END $$",
    );
}

#[test]
fn the_doctor_finds_another_programs_tables_and_leaves_none_of_its_own() {
    let Some(database) = Postgres::create() else { return };
    let stage = Stage::empty().with("DATABASE_URL", database.url.as_str());
    stage.run(stage.parlor().arg("doctor")).succeeds();
    database.execute("CREATE TABLE games (id INT)");
    stage.run(stage.parlor().arg("doctor")).fails().saying("no other program's tables");
}

#[test]
fn a_server_with_a_public_name_must_prove_it_unless_the_address_says_otherwise() {
    let Some(database) = Postgres::create() else { return };
    // Through a relay on loopback, so that the name is never looked up.
    let relay = Relay::to(&database);
    let mut url = relay.url.clone();
    url.set_host(Some("db.example.com")).expect("a valid host");
    url.set_query(Some("hostaddr=127.0.0.1"));
    let stage = Stage::empty().with("DATABASE_URL", url.as_str());
    stage.run(&mut stage.parlor()).fails().saying("has not proved its name").saying("sslrootcert=");
    database.execute("DO $$ BEGIN ASSERT to_regclass('rooms') IS NULL; END $$");

    stage.launch(stage.parlor().env("DATABASE_URL", format!("{url}&sslmode=disable")));
    stage.room().play_bunco(ANN);
}
