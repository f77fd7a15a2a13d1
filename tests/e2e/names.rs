//! Members' names in messages.

use crate::loopback::channel::Channel;
use crate::loopback::interaction::Member;
use crate::support::{ANN, BOB, CAT, SERVER, Stage, assert_has, assert_lacks};

fn rename(stage: &Stage, member: Member, nickname: &str) {
    stage.discord.world().nicknames.insert(member.id, nickname.to_owned());
}

#[test]
fn no_nickname_can_format_link_ping_or_hide() {
    let stage = Stage::running();
    for (nickname, shown) in [
        ("# Big", r"\# Big"),
        ("-# small", r"\-\# small"),
        ("> quoted", r"\> quoted"),
        ("discord.gg/abc", "discord.\u{2060}gg/abc"),
        ("https://a.bc", "https:\u{2060}//a.\u{2060}bc"),
        ("@everyone", "@\u{2060}everyone"),
        ("`/help`", r"\`/help\`"),
        ("\u{202e}שלום", "\u{2068}שלום\u{2069}"),
        ("\u{3164}\u{200b}", "Player 1"),
    ] {
        rename(&stage, ANN, nickname);
        stage.room().command(ANN, "/morra").publicly(format!("\n{shown} is looking"));
    }
}

#[test]
fn equal_names_are_told_apart() {
    let stage = Stage::running();
    rename(&stage, BOB, "Ann");
    let room = stage.room();
    room.challenge(ANN, "/morra", BOB);
    room.see("Ann and Ann (2) are choosing");
}

#[test]
fn only_the_challenge_that_pings_holds_a_mention() {
    let stage = Stage::running();
    let room = stage.room();
    let challenge = room.command(ANN, format!("/morra opponent:{BOB}")).publicly("challenges");
    assert_eq!(challenge.pings, [BOB.id]);
    assert!(room.command(ANN, "/game show").publicly("Ann challenges Bob").pings.is_empty());
    room.press(BOB, "Accept");
    room.wait_until_none_offers("Accept");
    assert_lacks(&room.public_text(), "<@");
}

#[test]
fn a_busy_channel_names_each_player_once() {
    let stage = Stage::running();
    let room = stage.room();
    room.challenge(ANN, "/morra", BOB);
    room.command(CAT, "/bunco").privately("with Ann and Bob.");
}

#[test]
fn a_lobby_seats_a_computer_by_that_name() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/bunco mode:party players:4");
    room.press(ANN, "Add computer");
    assert_has(&room.see("2 of 4").text(), "Ann · Computer");
}

#[test]
fn a_leaderboard_looks_up_the_names_that_it_lacks() {
    let stage = Stage::running();
    let room = stage.room_like(Channel::in_server(SERVER));
    room.win_morra(1, ANN, BOB);
    stage.room().win_morra(1, BOB, ANN);
    stage.wait_for_stored_rooms(0);
    stage.sqlite().execute("DELETE FROM names");
    rename(&stage, ANN, "Annie");
    stage.discord.world().members_who_left.insert(BOB.id);
    room.command(CAT, "/leaderboard").publicly(format!("<@{}>", ANN.id));
    let named = crate::loopback::poll(|| {
        // Each in a new channel, since a member's commands are limited in one.
        Some(stage.room().command(CAT, "/leaderboard").publicly("Leaderboard").text())
            .filter(|text| !text.contains("<@"))
    });
    let named = named.expect("a leaderboard with names");
    assert_has(&named, "Annie");
    assert_has(&named, "Bob");
}

#[test]
fn stats_keep_the_latest_name_and_forgetting_leaves_it_in_no_file() {
    let stage = Stage::running();
    let room = stage.room();
    room.play_bunco(ANN);
    stage.wait_for_stored_rooms(0);
    rename(&stage, ANN, "Quokka");
    room.command(ANN, "/stats").publicly("Quokka");
    let is_stored = || {
        let files = ["parlor.db", "parlor.db-wal"].map(|name| std::fs::read(stage.path(name)).unwrap());
        files.iter().any(|bytes| String::from_utf8_lossy(bytes).contains("Quokka"))
    };
    stage.wait_until("the new name was stored", |_| is_stored());
    room.command(ANN, "/privacy forget");
    room.press(ANN, "Forget me");
    room.see_privately(ANN, "forgotten you");
    assert!(!is_stored());
}
