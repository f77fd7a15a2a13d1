//! A SQLite file that is locked, gone, damaged or shared.

use std::fs;

use crate::support::{ANN, BOB, Stage};

const STORE_DOWN: &str = "cannot reach its records";

#[test]
fn a_locked_database_refuses_moves_until_it_is_free() {
    let stage = Stage::running();
    let room = stage.room();
    let board = room.command(ANN, "/bunco").publicly("Round 1");
    let mut database = stage.sqlite();
    database.execute("BEGIN IMMEDIATE");
    room.click(ANN, &board, "Continue").privately(STORE_DOWN);
    room.command(BOB, "/help").privately("Welcome to Parlor");

    database.execute("ROLLBACK");
    room.click(ANN, &board, "Continue").publicly("Round 2");
}

#[test]
fn a_database_that_is_moved_away_refuses_moves_until_it_is_back() {
    let stage = Stage::running();
    let room = stage.room();
    let board = room.command(ANN, "/bunco").publicly("Round 1");
    let (home, away) = (stage.path("parlor.db"), stage.path("elsewhere.db"));
    fs::rename(&home, &away).expect("the file moves");
    room.click(ANN, &board, "Continue").privately(STORE_DOWN);

    fs::rename(&away, &home).expect("the file moves back");
    room.click(ANN, &board, "Continue").publicly("Round 2");
}

#[test]
fn a_deleted_log_takes_no_move_and_loses_none() {
    let stage = Stage::running();
    stage.restart();
    let room = stage.room();
    let board = room.command(ANN, "/bunco").publicly("Round 1");
    fs::remove_file(stage.path("parlor.db-wal")).expect("the log is there");
    for _ in 0..3 {
        room.click(ANN, &board, "Continue").privately("may not have gone through");
    }
    assert_eq!(stage.logs().matches("parlor.db-wal is gone").count(), 1);
    stage.kill();
    stage.launch(&mut stage.parlor());
    room.click(ANN, &board, "Continue").publicly("Round 2");
}

fn assert_refused_and_untouched(stage: &Stage, cause: &str) {
    let contents = || fs::read(stage.path("parlor.db")).expect("the database is there");
    let before = contents();
    stage.run(&mut stage.parlor()).fails().saying("parlor.db").saying(cause);
    assert!(contents() == before, "the database was changed");
}

#[test]
fn a_corrupt_database_is_named_and_left_untouched() {
    let stage = Stage::empty();
    fs::write(stage.path("parlor.db"), "not a database ".repeat(1000)).expect("a file");
    assert_refused_and_untouched(&stage, "corrupt");
}

#[test]
fn a_database_from_a_newer_version_is_named_and_left_untouched() {
    let stage = Stage::running();
    stage.terminate().succeeds();
    let mut database = stage.sqlite();
    database.execute("UPDATE schema_version SET version = 999");
    drop(database);
    assert_refused_and_untouched(&stage, "newer");
}

#[test]
fn one_unreadable_game_stops_no_other_and_frees_its_channel() {
    ["'scribble'", "x'ff00'"].into_iter().for_each(survives_a_state_of);
}

fn survives_a_state_of(damage: &str) {
    let stage = Stage::running();
    let (damaged, sound) = (stage.room(), stage.room());
    let [lost_board, board] = [damaged, sound].map(|room| room.command(ANN, "/bunco").publicly("Round 1"));
    stage.terminate().succeeds();
    let mut database = stage.sqlite();
    database.execute(&format!("UPDATE rooms SET state = {damage} WHERE channel = {}", damaged.id));
    drop(database);
    stage.launch(&mut stage.parlor());

    sound.click(ANN, &board, "Stop").publicly("Game over");
    damaged.click(ANN, &lost_board, "Stop").privately("That game is over");
    damaged.play_bunco(BOB);
    let kept = stage.sqlite().column("SELECT lower(quote(state)) FROM rooms_set_aside");
    assert_eq!(kept, [damage], "the row is set aside as it was");
}

#[test]
fn a_damaged_history_does_not_outlast_the_game_that_is_set_aside_for_it() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/bunco").publicly("Round 1");
    stage.terminate().succeeds();
    stage.sqlite().execute(&format!("INSERT INTO room_histories VALUES ({}, 'scribble')", room.id));
    stage.launch(&mut stage.parlor());
    let board = room.command(BOB, "/bunco").publicly("Round 1");
    stage.restart();
    room.click(BOB, &board, "Stop").publicly("Game over");
    assert_eq!(stage.sqlite().column("SELECT history FROM rooms_set_aside"), ["scribble"]);
}

#[test]
fn a_second_bot_on_the_same_file_is_refused() {
    let stage = Stage::running();
    stage.run(&mut stage.parlor()).fails().saying("another Parlor");
    stage.room().play_bunco(ANN);
}
