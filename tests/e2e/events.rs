//! Tournaments, and the announcing of dates. The simulation has the dates that come.

use serde_json::Value;

use crate::loopback::channel::{CREATE_PUBLIC_THREADS, Channel, VIEW_CHANNEL};
use crate::loopback::interaction::Member;
use crate::loopback::message::Message;
use crate::loopback::poll;
use crate::support::postgres::Postgres;
use crate::support::{
    ADMIN, ANN, BOB, CAT, MODERATOR, Room, SERVER, Stage, assert_has, assert_lacks, keep_clear_of,
    numbers_after,
};

const HOST: Member = Member { permissions: CREATE_PUBLIC_THREADS, ..Member::numbered(9) };

fn with_threads(stage: &Stage) -> Room<'_> {
    let usual = Channel::in_server(SERVER);
    stage.room_like(Channel { permissions: usual.permissions | CREATE_PUBLIC_THREADS, ..usual })
}

/// Three play Morra to one point. Ann has the bye. Returns the standings and the one thread.
fn begin<'a>(room: Room<'a>, options: &str) -> (Message, Room<'a>) {
    let sign_up = room
        .command(HOST, format!("/tournament game:morra points:1 players:3 {options}").trim())
        .publicly("Morra tournament");
    for player in [ANN, BOB, CAT] {
        room.click(player, &sign_up, "Join").privately("You're in");
    }
    let standings = room.see(" · <#");
    let thread = Room { id: numbers_after(&standings.text(), "<#")[0], ..room };
    (standings, thread)
}

/// Returns once the game has begun.
fn get_ready(thread: Room<'_>, players: [Member; 2]) {
    let call = thread.find("a new match", |it| {
        it.choice("Ready").is_some() && it.text().contains(&format!("{} plays {}", players[0], players[1]))
    });
    assert_eq!(call.pings, players.map(|player| player.id));
    thread.click(players[0], &call, "Ready");
    thread.click(players[0], &call, "Ready").privately("You are ready");
    thread.click(players[1], &call, "Ready").shows("First to 1 point");
}

/// For a game that will be replayed, whose call must be gone, or the next could not be told from it.
fn get_ready_and_clear_the_call(thread: Room<'_>, players: [Member; 2]) {
    get_ready(thread, players);
    thread.wait_until_none_offers("Ready");
}

#[test]
fn a_knockout_replays_a_tie_and_a_halted_match_outlives_a_crash_and_crowns_its_winner() {
    Stage::on_each_database(|stage| {
        let room = with_threads(stage);
        let (standings, thread) = begin(room, "");
        room.click(ANN, &standings, "My match").privately("You have a bye");
        room.command(HOST, "/tournament game:bunco").privately("already has a tournament");
        room.command(ANN, "/privacy forget").privately("in a running tournament");
        thread.command(ANN, "/bunco").privately("kept for a tournament");
        room.play_bunco(ANN);

        get_ready_and_clear_the_call(thread, [BOB, CAT]);
        thread.throw(BOB, 1, 1, 2);
        thread.throw(CAT, 1, 1, 2);
        assert_eq!(thread.see("A tie is replayed").choice("Rematch"), None);
        thread.see("Semifinals · replay after a tie");
        get_ready_and_clear_the_call(thread, [BOB, CAT]);
        thread.command(MODERATOR, "/game end");
        get_ready(thread, [BOB, CAT]);
        thread.win_round(1, CAT, BOB);
        assert_has(
            &thread.see("Cat wins!").text(),
            "Bob is out of the tournament.\nCat goes on to the next round",
        );
        thread.see("Ann plays Cat");
        stage.crash_and_restart();
        room.click(BOB, &standings, "My match").privately("knocked out");

        // The crash may have made the call repeat. Either copy starts the match.
        get_ready(thread, [ANN, CAT]);
        thread.command(ANN, "/game quit");
        thread.see("🥈 Ann takes second place.\n🥇 Cat has won the final!");
        let podium = room.see("Cat wins the tournament!");
        assert_has(&podium.text(), "🥇 Cat\n🥈 Ann\n🥉 Bob");
        assert_eq!(podium.pings, [CAT.id, ANN.id, BOB.id]);
        room.command(CAT, "/stats").shows("Tournaments won: 1");
        room.click(HOST, &standings, "Cancel").privately("That event is over");
        thread.play_bunco(ANN);
    });
}

#[test]
fn a_result_that_another_process_stores_advances_the_tournament_once() {
    let Some(database) = Postgres::create() else { return };
    let stage = Stage::empty().with("DATABASE_URL", database.url.as_str());
    stage.launch(stage.parlor().env("PARLOR_SHARDS", "0/2"));
    stage.launch(stage.parlor().env("PARLOR_SHARDS", "1/2"));
    let room = with_threads(&stage);
    let (_, thread) = begin(room, "");
    get_ready(thread, [BOB, CAT]);
    thread.press(BOB, "Use DMs");
    thread.throw(CAT, 1, 2, 7);
    stage.dm(BOB).throw(BOB, 1, 1, 3);
    thread.see("The final");
    thread.command(ANN, "/game quit");
    thread.press(BOB, "Ready");
    room.see("Bob wins the tournament!");
    room.command(BOB, "/stats").shows("Tournaments won: 1");
    assert_eq!(thread.public_text().matches("Ann plays Bob").count(), 1);
}

#[test]
fn cancelling_stops_the_matches_and_is_for_the_host_or_a_moderator() {
    let stage = Stage::running();
    let room = with_threads(&stage);
    let (standings, thread) = begin(room, "format:swiss");
    get_ready(thread, [ANN, BOB]);
    room.click(ANN, &standings, "Cancel").privately(format!("for the host, {HOST}"));
    let question = room.click(MODERATOR, &standings, "Cancel").privately("cannot be undone");
    room.click(ANN, &standings, "My match").privately("You play Bob now");
    room.click(MODERATOR, &question, "Yes, cancel it").privately("canceled");
    thread.see("The event was called off");
    room.wait_until_none_offers("My match");
    room.command(HOST, "/tournament game:beatthat").publicly("Closest to a target");
}

#[test]
fn what_is_missing_is_said_privately() {
    let stage = Stage::running();
    let (room, line) = (with_threads(&stage), "/tournament game:bunco");
    room.command(ANN, line).privately("you need the Create Public Threads");
    stage.room().command(HOST, line).privately("Parlor needs Create Public Threads");
    stage
        .room_like(Channel { is_voice: true, ..Channel::in_server(SERVER) })
        .command(HOST, line)
        .privately("needs a text channel");
    let muted = stage.room_like(Channel { permissions: VIEW_CHANNEL, ..Channel::in_server(SERVER) });
    muted.command(ANN, "/bunco mode:party starts:in2h").privately("cannot post by itself");
    stage.dm(ANN).command(ANN, "/bunco mode:party starts:in2h").shows("only in a server");
    for (options, cause) in [
        ("points:2", "`points` does not apply"),
        ("repeat:weekly", "needs a first date"),
        ("starts:8", "ambiguous"),
    ] {
        room.command(HOST, format!("{line} {options}")).privately(cause);
    }
    room.command(ANN, "/bunco starts:in2h").privately("mode:party");
    assert_eq!(room.public_messages().len(), 0);
}

#[test]
fn a_date_keeps_a_waiting_list_holds_no_channel_and_is_erased_with_its_host() {
    Stage::on_each_database(|stage| {
        keep_clear_of(11, 0);
        let room = stage.room();
        room.command(ADMIN, "/settings timezone:Asia/Tokyo");
        let [time] = &room.suggestions(ANN, "/bunco starts:20:00")[..] else { panic!("one suggestion") };
        let seconds = numbers_after(time, "<t:")[0];
        assert_eq!(seconds % 86_400, 11 * 3600);
        let date = room
            .command(ANN, format!("/bunco mode:party players:2 repeat:weekly starts:{time}"))
            .publicly(format!("<t:{seconds}:F>"));
        room.play_bunco(BOB);
        room.click(BOB, &date, "Join").privately("You're in");
        room.click(CAT, &date, "Join").privately("number 1 on the waiting list");
        room.see("Waiting list: Cat");
        stage.crash_and_restart();
        room.click(BOB, &date, "Leave").privately("off the list");
        assert_eq!(room.see("A seat has come free").pings, [CAT.id]);

        let export = room.command(CAT, "/privacy export").privately("what Parlor has stored");
        let data: Value = serde_json::from_slice(&export.files[0].bytes).expect("JSON");
        assert_eq!(data["sign_ups"][0]["starts_unix_ms"], seconds * 1000);
        assert_lacks(&data.to_string(), &ANN.id.to_string());
        room.command(ANN, "/privacy forget").privately("cancels the events that you host");
        room.press(ANN, "Forget me").privately("has forgotten you");
        assert_eq!(
            room.find("a ping", |it| it.text().contains("A former player has canceled it")
                && !it.pings.is_empty())
                .pings,
            [CAT.id]
        );
        room.command(CAT, "/schedule").privately("Nothing is planned");
    });
}

#[test]
fn the_schedule_lists_every_event_in_order_with_its_state() {
    let stage = Stage::running();
    for hours in (1..=3).rev() {
        stage.room().command(ANN, format!("/bunco mode:party starts:in{hours}h")).publicly("Bunco night");
    }
    with_threads(&stage).command(HOST, "/tournament game:morra").publicly("Morra tournament");
    let list = stage.room().command(BOB, "/schedule").privately("Sign-up is open");
    assert_eq!(list.controls().count(), 0);
    let times: Vec<u64> =
        list.text().split(":F>").filter_map(|it| it.rsplit("<t:").next()?.parse().ok()).collect();
    assert!(times.len() == 3 && times.is_sorted(), "{times:?}");
}

#[test]
fn a_sign_up_gives_way_to_a_near_date_and_one_that_was_deleted_blocks_nothing() {
    let stage = Stage::running();
    let (room, line) = (with_threads(&stage), "/tournament game:bunco");
    let date = room.command(HOST, format!("{line} starts:in50m")).publicly("Bunco duel tournament");
    room.command(HOST, line).privately("within the hour");
    room.click(HOST, &date, "Host");
    room.press(HOST, "Cancel");

    room.press(HOST, "Yes, cancel it").privately("canceled");

    let sign_up = room.command(HOST, line).publicly("It starts when full");

    room.alter(|channel| channel.messages.retain(|it| it.id != sign_up.id));
    room.command(HOST, line).privately("already has a tournament");
    poll(|| stage.sqlite().column("SELECT state FROM events").is_empty().then_some(()))
        .expect("it is removed");
    room.command(HOST, line).publicly("Bunco duel tournament");
}

#[test]
fn cancelling_a_series_and_withdrawing_ask_first() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let date = room.command(ANN, "/bunco mode:party starts:in2h repeat:weekly").publicly("Bunco night");
        room.click(BOB, &date, "Join");
        room.click(ANN, &date, "Host");
        let question = room.press(ANN, "Cancel").privately("Its sign-ups (2) are lost");
        assert_has(&question.text(), "ends the whole series");
        room.click(CAT, &date, "Join").privately("You're in");
        room.click(ANN, &question, "Yes, cancel it").privately("canceled");
        room.command(ANN, "/schedule").privately("Nothing is planned");

        let room = with_threads(stage);
        let (standings, _) = begin(room, "");
        let own = room.click(ANN, &standings, "My match").privately("You have a bye");
        let question = room.click(ANN, &own, "Withdraw").privately("cannot come back");
        room.click(ANN, &standings, "My match").privately("You have a bye");
        room.click(ANN, &question, "Yes, withdraw").privately("You have left this tournament");
    });
}

#[test]
fn the_schedule_shows_an_event_only_to_those_who_can_see_its_channel() {
    Stage::on_each_database(|stage| {
        let (staff, open, here) = (stage.room(), stage.room(), stage.room());
        staff.alter(|channel| {
            channel.is_private = true;
            channel.grants = vec![(ANN.id, VIEW_CHANNEL), (CAT.id, VIEW_CHANNEL | MODERATOR.permissions)];
        });
        staff.command(ANN, "/bunco mode:party starts:in2h").publicly("Bunco night");
        open.command(BOB, "/bunco mode:party starts:in5h").publicly("Bunco night");

        let outsiders = here.command(MODERATOR, "/schedule").privately("Hosted by Bob");
        assert_lacks(&outsiders.text(), &staff.id.to_string());
        assert_eq!(outsiders.controls().count(), 0, "they moderate only where they asked");

        let list = here.command(CAT, "/schedule").privately("Hosted by Ann");
        here.click(CAT, &list, "Host");
        let question = here.press(CAT, "Cancel").privately("Cancel it?");
        staff.alter(|channel| channel.grants.pop());
        here.click(CAT, &question, "Yes, cancel it").privately("cannot tell that you can see");

        stage.fail("GET", "/channels", 403, 1);
        assert_lacks(&here.command(ANN, "/schedule").privately("are left out").text(), "Hosted by");
        stage.fail("GET", "/channels", 429, 1);
        here.command(ANN, "/schedule").privately("Hosted by Ann");
    });
}

#[test]
fn a_time_of_day_needs_a_zone_from_its_text_or_from_the_server() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let line = "/bunco mode:party starts:20:00";
        room.command(ADMIN, "/settings turn-seconds:60").privately("not set");
        room.command(ANN, line).privately("Which time zone?");
        assert_eq!(room.public_messages().len(), 0);

        room.command(ADMIN, "/settings timezone:UTC turn-seconds:0");
        stage.restart();
        let date = room.command(ANN, line).publicly("Bunco night");
        assert_eq!(numbers_after(&date.text(), "<t:")[0] % 86_400, 20 * 3600);
    });
}

#[test]
fn a_yes_from_the_sign_up_does_not_cancel_matches_that_have_begun_since() {
    let stage = Stage::running();
    let room = with_threads(&stage);
    let sign_up = room.command(HOST, "/tournament game:morra players:3").publicly("Morra tournament");
    let early = room.click(HOST, &sign_up, "Cancel").privately("Its sign-ups");
    for player in [ANN, BOB, CAT] {
        room.click(player, &sign_up, "Join").privately("You're in");
    }
    room.see(" · <#");
    let again = room.click(HOST, &early, "Yes, cancel it").privately("cannot be undone");
    room.click(HOST, &again, "Yes, cancel it").privately("canceled");
}

#[test]
fn a_thread_whose_reply_was_lost_is_found_and_not_made_again() {
    Stage::on_each_database(|stage| {
        stage.trouble("POST", "/threads", crate::loopback::trouble::Failing::LostReply, 100);
        let (_, thread) = begin(with_threads(stage), "");
        thread.see("Your tournament match of Morra is here");
        assert_eq!(stage.discord.world().channels.values().filter(|it| it.is_thread).count(), 1);
    });
}

#[test]
fn a_tournament_runs_in_an_announcement_channel() {
    let stage = Stage::running();
    let room = with_threads(&stage);
    room.alter(|channel| channel.is_for_announcements = true);
    get_ready(begin(room, "").1, [BOB, CAT]);
}

#[test]
fn everyone_on_the_list_and_the_host_hear_who_cancelled_it() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let date = room
            .command(ANN, "/bunco mode:party players:2 starts:in2h repeat:weekly")
            .publicly("Bunco night");
        for (member, button) in
            [(BOB, "Join"), (CAT, "Join"), (ADMIN, "Join"), (ANN, "Leave"), (MODERATOR, "Host")]
        {
            room.click(member, &date, button);
        }
        room.press(MODERATOR, "Cancel");
        room.press(MODERATOR, "Yes, cancel it");
        let notice = room.see(format!("{MODERATOR} has canceled it.\nThe series is over."));
        assert_eq!((&notice.pings[..], notice.is_layout), (&[BOB.id, CAT.id, ADMIN.id, ANN.id][..], false));
    });
}

#[test]
fn those_who_joined_are_told_when_an_announcement_is_deleted() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let date = room.command(ANN, "/bunco mode:party starts:in2h").publicly("Bunco night");
        room.click(BOB, &date, "Join");
        room.see("Seats taken: 2");
        room.alter(|channel| channel.messages.retain(|it| it.id != date.id));
        room.click(CAT, &date, "Join");
        assert_eq!(room.see("Its announcement was deleted").pings, [ANN.id, BOB.id, CAT.id]);
    });
}

#[test]
fn an_event_outlives_the_loss_of_the_right_to_post() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let date = room.command(ANN, "/bunco mode:party players:2 starts:in2h").publicly("Bunco night");
        for member in [BOB, CAT] {
            room.click(member, &date, "Join");
        }
        room.see("Waiting list: Cat");
        stage.fail("POST", &format!("/channels/{}/messages", room.id), 403, 1);
        room.click(BOB, &date, "Leave");
        assert_eq!(room.see("A seat has come free").pings, [CAT.id]);
    });
}
