//! Makes a folder of `tests/released` from the present build.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use super::MODES;
use super::release::SavedChannel;
use crate::loopback::channel::{CREATE_PUBLIC_THREADS, Channel};
use crate::loopback::interaction::Member;
use crate::support::database::migrations;
use crate::support::{ADMIN, ANN, BOB, CAT, OTHER_SERVER, Room, Stage, numbers_after};

fn begin(room: Room<'_>, command: &str) {
    room.command(ANN, command);
    if command.contains("players:") {
        room.press(BOB, "Join");
        room.press(CAT, "Join");
    }
}

#[test]
#[ignore = "run for a release, with PARLOR_CAPTURE naming the new folder"]
fn capture_a_release() {
    let folder = PathBuf::from(std::env::var("PARLOR_CAPTURE").expect("PARLOR_CAPTURE"));
    fs::create_dir_all(folder.join("records")).expect("a new folder");
    let stage = Stage::running();
    let mut rooms = BTreeMap::from([("dm".to_owned(), stage.dm(BOB))]);
    let mut room = |name: &str| *rooms.entry(name.to_owned()).or_insert_with(|| stage.room());

    for (winner, loser) in [(ANN, BOB), (ANN, BOB), (BOB, ANN)] {
        stage.room().win_morra(2, winner, loser);
    }
    for (mode, command) in MODES {
        let room = room(&format!("ended-{mode}"));
        begin(room, command);
        let ending = room.play_out(&[ANN, BOB, CAT]);
        let proof = room.click(ANN, &ending, "Verify").privately("Seed: ");
        fs::write(folder.join(format!("records/{mode}.json")), &proof.files[0].bytes).expect("a record");
    }
    for rival in (10..20).map(Member::numbered) {
        stage.room().win_morra(1, rival, ANN);
    }
    room("pages").command(ANN, "/leaderboard");
    room("pages").command(ANN, "/privacy forget");
    room("reports").command(BOB, format!("/stats member:{ANN} game:morra"));
    room("reports").command(BOB, "/leaderboard game:morra");
    stage
        .room_like(Channel::in_server(OTHER_SERVER))
        .command(ADMIN, "/settings turn-seconds:333 language:de");

    let club = room("club");
    club.command(ADMIN, "/settings threads:never timezone:Europe/Rome");
    club.command(CAT, "/preferences reminders:false");
    club.finish_daily(ANN);
    club.command(ANN, "/bunco mode:party starts:in50days repeat:weekly").publicly("Bunco night");
    club.press(BOB, "Join").privately("You're in");
    let cup = room("cup");
    cup.alter(|channel| channel.permissions |= CREATE_PUBLIC_THREADS);
    let host = Member { permissions: CREATE_PUBLIC_THREADS, ..Member::numbered(9) };
    cup.command(host, "/tournament game:morra points:1 players:3").publicly("Morra tournament");
    for player in [ANN, BOB, CAT] {
        cup.press(player, "Join").privately("You're in");
    }
    let table = Room { id: numbers_after(&cup.see(" · <#").text(), "<#")[0], ..cup };
    table.press(BOB, "Ready");

    // Slow enough to stop the bot between two rounds that play themselves.
    stage.terminate().succeeds();
    stage.launch(stage.parlor().env("PARLOR_PACE_MS", "60000"));
    for (mode, command) in MODES {
        let room = room(&format!("live-{mode}"));
        begin(room, command);
        room.find("the game's first page", |it| it.text().contains("ound 1"));
        room.make_any_move(ANN);
    }
    room("challenge").command(ANN, format!("/morra opponent:{BOB}"));
    room("seat").command(ANN, "/morra");
    room("lobby").command(ANN, "/morra players:3");
    room("lobby").press(BOB, "Join");
    let secret = room("secret");
    secret.challenge(ANN, "/morra", BOB);
    secret.win_round(1, ANN, BOB);
    secret.throw(ANN, 2, 4, 6);
    secret.press(BOB, "Use DMs");
    stage.dm(BOB).picker(BOB, 2);
    stage.terminate().succeeds();

    stage.run(stage.parlor().arg("backup").arg(folder.join("sqlite.db"))).succeeds();
    rooms.insert("cup-table".to_owned(), table);
    let save = |room: Room<'_>| {
        room.alter(|channel| SavedChannel {
            id: room.id,
            dm_of: channel.recipient,
            parent: channel.parent,
            messages: channel.messages.clone(),
        })
    };
    let channels: BTreeMap<String, SavedChannel> =
        rooms.into_iter().map(|(name, room)| (name, save(room))).collect();
    let channels = serde_json::to_string(&channels).expect("JSON");
    for (file, text) in
        [("channels.json", channels), ("schema.sql", migrations()), ("rows.sql", stage.sqlite().inserts())]
    {
        fs::write(folder.join(file), text).expect("a file");
    }
}
