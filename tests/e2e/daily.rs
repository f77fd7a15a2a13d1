//! The daily within one day. The simulation has those that pass.

use serde_json::Value;

use crate::loopback::channel::{Channel, VIEW_CHANNEL};
use crate::loopback::message::Message;
use crate::support::{
    ADMIN, ANN, BOB, OTHER_SERVER, Room, SERVER, Stage, assert_has, assert_lacks, numbers_after, rest_of_line,
};

fn points(ending: &Message) -> u64 {
    let text = ending.text();
    text.lines()
        .find_map(|line| line.trim_start_matches("# ").strip_suffix("/20")?.parse().ok())
        .expect("a score")
}

/// Without pictures, which a process has only a moment after it starts.
fn words(message: &Message) -> Vec<String> {
    message.text().split_whitespace().filter(|word| !word.starts_with("<:")).map(str::to_owned).collect()
}

#[test]
fn one_try_goes_on_through_a_crash_and_a_second_copy_and_counts_once() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let [one, other] = [(); 2].map(|()| room.command(ANN, "/daily").privately("Your next die: "));
        let placed = room.click(ANN, &one, "Hundreds").privately("Target: ");
        stage.crash_and_restart();
        let stale = room.click(ANN, &other, "Ones").privately("had been placed already");
        assert!(words(&stale).ends_with(&words(&placed)) && stale.choice("Hundreds").is_none());

        let score = points(&room.finish_daily(ANN));
        assert_has(&room.finish_daily(BOB).text(), "Place so far: 1 of 2");
        assert_eq!(points(&room.click(ANN, &one, "Tens").privately("Streak: 1 day")), score);
        room.command(ANN, "/stats").shows(format!("Dailies finished 1 · Average {score}.0/20"));
        if score > 0 {
            let board = room.command(ANN, "/leaderboard game:daily period:week").shows("Ranked by points");
            assert_eq!(numbers_after(&board.text(), "Ann · "), [score]);
        }
        room.play_bunco(ANN);
    });
}

#[test]
fn each_server_and_dm_has_its_own_dice_and_every_channel_of_a_server_the_same() {
    let stage = Stage::running();
    let seal = |room: Room<'_>, member| {
        rest_of_line(&room.command(member, "/daily").shows("seal").text(), "seal: ").to_owned()
    };
    let here = seal(stage.room(), ANN);
    assert_eq!(seal(stage.room(), BOB), here);
    assert_ne!(seal(stage.room_like(Channel::in_server(OTHER_SERVER)), ANN), here);
    assert_ne!(seal(stage.dm(ANN), ANN), here);
}

#[test]
fn a_share_is_posted_once_gives_nothing_away_and_invites_others() {
    let stage = Stage::running();
    for channel in [
        Channel::in_server(SERVER),
        Channel { permissions: VIEW_CHANNEL, ..Channel::in_server(OTHER_SERVER) },
    ] {
        let room = stage.room_like(channel);
        let ending = room.finish_daily(ANN);
        room.click(ANN, &ending, "Share");
        let share = room.see(format!("Ann · {}/20", points(&ending)));
        room.click(ANN, &ending, "Share").privately("has been shared");
        assert_eq!(room.public_messages().len(), 1);
        assert_eq!(share.text().matches(['🟩', '🔶', '🔴']).count(), 10);
        assert_eq!(
            share.text().split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).count(),
            3
        );
        room.click(BOB, &share, "Play").privately("Your next die");
    }
}

#[test]
fn todays_seed_stays_secret_and_yesterdays_verifies() {
    let stage = Stage::running();
    let room = stage.room();
    let ending = room.finish_daily(ANN);
    let sealed = room.click(ANN, &ending, "Verify").privately("stays secret");
    assert_lacks(&sealed.text(), "Seed: ");
    let proof = room.click(ANN, &sealed, "Verify yesterday").privately("Seed: ");
    stage.verify(&proof.files[0].bytes).succeeds();
    let edited = String::from_utf8_lossy(&proof.files[0].bytes).replacen("\"target\": ", "\"target\": 1", 1);
    stage.verify(edited).fails().saying("number 1");

    let review = room.click(ANN, &ending, "Review").privately("You put the ");
    room.click(ANN, &review, "Next").privately("Number 5 of 5");
}

#[test]
fn a_daily_is_exported_without_its_dice_and_forgetting_erases_it() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let ending = room.finish_daily(ANN);
        let export = room.command(ANN, "/privacy export").privately("what Parlor has stored");
        let data: Value = serde_json::from_slice(&export.files[0].bytes).expect("JSON");
        assert_eq!(data["dailies"][0]["points"], points(&ending));
        assert_eq!(
            (&data["daily_totals"][0]["streak"], &data["names"][0]["name"]),
            (&1.into(), &"Ann".into())
        );
        assert_lacks(&data.to_string(), "seed");

        room.command(ANN, "/privacy forget").privately("dailies, streaks");
        room.press(ANN, "Forget me").privately("has forgotten you");
        room.click(ANN, &ending, "Share").privately("had today's one try");
        room.command(ANN, "/leaderboard game:daily").shows("Nobody is here yet");
    });
}

#[test]
fn the_daily_channel_is_tried_at_once_and_can_be_turned_off() {
    Stage::on_each_database(|stage| {
        let (room, daily) = (stage.room(), stage.room());
        let choose = format!("/settings daily-channel:{}", daily.id);
        stage.fail("POST", &format!("/channels/{}/messages", daily.id), 403, 2);
        assert!(!room.command(ADMIN, &choose).privately("cannot post by itself").text().contains("saved"));
        room.command(ADMIN, format!("{choose} timezone:Asia/Tokyo")).privately("other settings were saved");
        room.command(ADMIN, "/settings").privately("Asia/Tokyo");
        room.command(ADMIN, format!("{choose} daily-off:true")).privately("rule each other out");
        room.command(ADMIN, "/settings").privately("Channel for the daily: off");
        for _ in 0..2 {
            room.command(ADMIN, &choose).privately(format!("<#{}>", daily.id));
        }
        assert_eq!(daily.public_messages().len(), 1);
        daily.press(ANN, "Play").privately("Your next die");
        room.command(ADMIN, "/settings daily-off:true").privately("Channel for the daily: off");

        let hidden = stage.room_like(Channel { permissions: 0, ..Channel::in_server(SERVER) });
        hidden
            .command(ADMIN, format!("/settings daily-channel:{}", hidden.id))
            .privately("cannot post by itself");
        assert_eq!(std::mem::take(&mut stage.discord.world().faults).len(), 1, "only Discord can say no");
    });
}
