//! A member can see what is stored about them, and have it erased.

use serde_json::Value;

use crate::loopback::interaction::{Member, TOKEN_PREFIX};
use crate::support::{ANN, BOB, CAT, MODERATOR, Room, Stage, assert_has, assert_lacks};

#[test]
fn an_export_holds_the_askers_finished_games_and_nobody_elses_id() {
    let stage = Stage::running();
    let room = stage.room();
    room.win_morra(2, ANN, BOB);
    room.command(ANN, "/bunco").publicly("Round 1");

    let export = room.command(ANN, "/privacy export").privately("what Parlor has stored");
    let data: Value = serde_json::from_slice(&export.files[0].bytes).expect("JSON");
    assert_eq!(data["member"], ANN.id.to_string());
    assert_eq!(data["games"].as_array().map(Vec::len), Some(1));
    assert_eq!(data["games"][0]["verdict"], "won");
    assert_lacks(&data.to_string(), &BOB.id.to_string());
    assert_eq!(data["names"][0]["name"], "Ann");
    assert_lacks(&data.to_string(), "Bob");
    assert_lacks(&data.to_string(), TOKEN_PREFIX);
}

#[test]
fn forgetting_leaves_the_id_in_no_row_while_opponents_keep_their_records() {
    let stage = Stage::running();
    let room = stage.room();
    let ending = room.win_morra(2, ANN, BOB);
    assert_has(&stage.sqlite().dump(), &ANN.id.to_string());
    room.command(ANN, "/privacy forget").privately("cannot be undone");
    room.press(ANN, "Forget me").privately("has forgotten you");

    let rows = stage.sqlite().dump();
    assert_lacks(&rows, &ANN.id.to_string());
    assert_lacks(&rows, "Ann");
    assert_has(&rows, "Bob");
    room.command(ANN, "/stats").shows("has no results");
    room.command(BOB, "/stats").shows("Won 0 · Lost 1");
    let proof = room.click(BOB, &ending, "Verify").privately("Seed: ");
    stage.verify(&proof.files[0].bytes).succeeds();
}

#[test]
fn forgetting_is_refused_while_the_member_is_in_a_game() {
    let stage = Stage::running();
    let room = stage.room();
    let confirmation = room.command(ANN, "/privacy forget").privately("cannot be undone");
    let elsewhere = stage.room();
    elsewhere.command(ANN, "/bunco").publicly("Round 1");
    room.click(ANN, &confirmation, "Forget me")
        .privately(format!("You are in a game in <#{}>", elsewhere.id));
    room.command(ANN, "/privacy forget").privately("You are in a game");
}

fn forget(room: Room<'_>, member: Member) {
    let question = room.command(member, "/privacy forget").privately("cannot be undone");
    room.click(member, &question, "Forget me").privately("has forgotten you");
}

/// Whether their name or id, as text or as a number, is anywhere in the database's files.
fn has_a_trace_of(stage: &Stage, member: Member) -> bool {
    let traces =
        [member.to_string().into_bytes(), member.id.to_string().into_bytes(), member.id.to_be_bytes().into()];
    let files =
        ["parlor.db", "parlor.db-wal"].map(|file| std::fs::read(stage.path(file)).unwrap_or_default());
    files.iter().any(|file| traces.iter().any(|trace| file.windows(trace.len()).any(|it| it == trace)))
}

#[test]
fn forgotten_players_of_a_full_night_cannot_be_read_from_the_files() {
    let stage = Stage::running();
    let room = stage.room();
    let players: Vec<Member> = (20..44).map(Member::numbered).collect();
    let lobby = room.command(players[0], "/bunco mode:party").publicly("Seats taken");
    for &player in &players[1..] {
        room.click(player, &lobby, "Join");
    }
    room.see("Round 1");
    room.command(MODERATOR, "/game end");
    room.see("Score sheet");
    for player in players {
        assert!(has_a_trace_of(&stage, player));
        forget(stage.room(), player);
        assert!(!has_a_trace_of(&stage, player), "{player}");
    }
}

#[test]
fn a_log_that_a_backup_was_reading_is_emptied_once_that_is_over() {
    let (stage, member) = (Stage::running(), Member::numbered(20));
    stage.room().play_bunco(member);
    let mut backup = stage.sqlite();
    backup.execute("BEGIN");
    backup.column("SELECT name FROM names");
    forget(stage.room(), member);
    assert!(has_a_trace_of(&stage, member));
    backup.execute("ROLLBACK");
    stage.wait_until("nothing was left", |_| !has_a_trace_of(&stage, member));
}

#[test]
fn an_unreadable_game_or_event_is_announced_and_then_erased_with_its_member() {
    let (stage, member) = (Stage::running(), Member::numbered(20));
    let rooms = [stage.room(), stage.room()];
    rooms[0].challenge(member, "/morra", BOB);
    rooms[1].command(member, "/bunco mode:party starts:in2h").publicly("Bunco night");
    stage.terminate().succeeds();
    stage
        .sqlite()
        .execute("UPDATE rooms SET state = char(0) || state; UPDATE events SET state = char(0) || state");

    stage.launch(&mut stage.parlor());
    for room in rooms {
        room.see("It cannot go on");
    }
    assert!(has_a_trace_of(&stage, member));
    forget(stage.room(), member);
    assert!(!has_a_trace_of(&stage, member));
}

#[test]
fn forgetting_withdraws_open_invitations_and_leaves_a_lobby_to_the_others() {
    Stage::on_each_database(|stage| {
        let [sent, received, lobby] = [(); 3].map(|()| stage.room());
        sent.command(ANN, format!("/morra opponent:{BOB}")).publicly("challenges");
        received.command(CAT, format!("/morra opponent:{ANN}")).publicly("challenges");
        lobby.command(ANN, "/morra players:3").publicly("1 of 3");
        lobby.press(BOB, "Join");

        forget(stage.room(), ANN);
        for room in [sent, received] {
            room.wait_until_none_offers("Accept");
        }
        lobby.see("Bob is hosting");
        for room in [sent, received, lobby] {
            assert_lacks(&room.public_text(), "Ann");
        }
    });
}

#[test]
fn forgetting_buys_no_second_try_at_the_daily() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let untouched = room.command(ANN, "/daily").privately("Daily #");
        room.finish_daily(ANN);
        forget(room, ANN);
        stage.restart();
        room.command(ANN, "/daily").privately("had today's one try");
        room.click(ANN, &untouched, "Hundreds").privately("had today's one try");
        room.finish_daily(BOB);
        stage.dm(ANN).command(ANN, "/daily").shows("Your next die");
    });
}
