//! The operator's tools: `backup`, logs, health and metrics.

use crate::loopback::poll;
use crate::support::{ANN, BOB, SERVER, Stage, assert_has, assert_lacks, http, rest_of_line};

#[test]
fn a_backup_taken_while_the_bot_runs_holds_its_records_and_live_games() {
    let stage = Stage::running();
    let room = stage.room();
    room.play_bunco(ANN);
    let board = room.command(BOB, "/bunco").publicly("Round 1");
    stage.run(stage.parlor().args(["backup", "copy.db"])).succeeds();
    stage.run(stage.parlor().args(["backup", "copy.db"])).fails().saying("copy.db");
    stage.room().play_bunco(ANN);
    stage.kill();

    stage.launch(stage.parlor().env("DATABASE_URL", "sqlite://copy.db"));
    room.command(ANN, "/stats").shows("has played 1 game.");
    room.click(BOB, &board, "Stop").publicly("Game over");
}

#[test]
fn even_a_trace_log_holds_no_token_seed_or_secret_throw() {
    let stage = Stage::empty().with("RUST_LOG", "trace").start();
    let room = stage.room();
    room.play_bunco(ANN);
    let proof = room.press(ANN, "Verify").privately("Seed: ").text();
    room.challenge(ANN, "/morra", BOB);
    let guesser = room.click(ANN, &room.picker(ANN, 1), 4).privately("What will the total be?");
    room.click(ANN, &guesser, 9).privately("Locked in");

    // The stage itself looks for tokens.
    let log = stage.terminate().succeeds().output;
    assert_lacks(&log, rest_of_line(&proof, "Seed: ").trim_matches('`'));
    assert_lacks(&log, guesser.choice("9").expect("a guess")["custom_id"].as_str().expect("an id"));
    assert_lacks(&log, "Locked in");
}

#[test]
fn healthz_follows_the_store_and_metrics_count_play_without_ids() {
    let stage = Stage::empty().with("PARLOR_HTTP_ADDR", "127.0.0.1:0").start();
    let address = rest_of_line(&stage.logs(), "/metrics on ").to_owned();
    let wait_for = |path, status, phrase| {
        let found = poll(|| http::get(&address, path).filter(|it| it.0 == status && it.1.contains(phrase)));
        found.unwrap_or_else(|| panic!("{path} gives {:?}", http::get(&address, path))).1
    };
    wait_for("/healthz", 200, "");
    wait_for("/metrics", 200, "parlor_rate_limited_total 0\n");
    let room = stage.room();
    stage.fail("POST", "/webhooks/", 429, 1);
    room.command(ANN, "/beatthat");
    room.see("This Game!");
    room.command(ANN, "/bunco").publicly("Round 1");

    let metrics = wait_for("/metrics", 200, "parlor_live_games 1\n");
    for name in ["interactions_total", "answer_seconds", "undelivered_messages"] {
        assert_has(&metrics, &format!("parlor_{name}"));
    }
    assert_has(&metrics, "parlor_rate_limited_total 1\n");
    for id in [ANN.id, room.id, SERVER] {
        assert_lacks(&metrics, &id.to_string());
    }
    std::fs::remove_file(stage.path("parlor.db")).expect("the database is there");
    wait_for("/healthz", 503, "");
}
