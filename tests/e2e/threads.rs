//! Games that get a thread of their own.

use crate::loopback::channel::{CREATE_PUBLIC_THREADS, Channel};
use crate::loopback::interaction::Member;
use crate::loopback::trouble::Failing;
use crate::support::{ADMIN, ANN, BOB, CAT, Room, SERVER, Stage, assert_has, assert_lacks, numbers_after};

const NO_THREAD: &str = "needs the Create Public Threads permission";

fn channel_with_threads(stage: &Stage) -> Room<'_> {
    let room = stage.room();
    room.alter(|channel| channel.permissions |= CREATE_PUBLIC_THREADS);
    room
}

fn busy_channel(stage: &Stage) -> Room<'_> {
    let room = channel_with_threads(stage);
    room.command(ADMIN, "/morra players:8").publicly("hosting");
    room
}

/// Returns the thread that the new game's notice links.
fn start<'a>(room: Room<'a>, member: Member, line: &str) -> Room<'a> {
    let notice = room.command(member, line).publicly("<#");
    Room { id: numbers_after(&notice.text(), "<#")[0], ..room }
}

fn threads(room: Room<'_>) -> usize {
    room.stage.discord.world().channels.values().filter(|channel| channel.parent == Some(room.id)).count()
}

#[test]
fn a_second_game_gets_a_thread_and_one_message_that_becomes_its_result() {
    let stage = Stage::running();
    let room = busy_channel(&stage);
    let thread = start(room, ANN, "/morra points:1");
    room.see(format!("Ann is looking for an opponent.\n🧵 Take a seat in <#{}>", thread.id));
    thread.press(BOB, "Join");
    room.see("Ann and Bob\n🧵 Playing now");
    assert_eq!(thread.public_messages()[0].pings, [ANN.id], "a mention brings her into the thread");
    assert_eq!(thread.alter(|it| it.name.clone()), "Ann's games");

    stage.restart();
    thread.press(ANN, "Throw");
    thread.win_round(1, ANN, BOB);
    room.see("🏆 Ann wins!");
    thread.press(BOB, "Rematch");
    thread.see("Bob challenges");
    assert_eq!((room.public_messages().len(), threads(room)), (2, 1));
}

#[test]
fn a_member_has_one_thread_until_it_is_locked_or_deleted_or_they_are_forgotten() {
    let stage = Stage::running();
    let room = busy_channel(&stage);
    let play = || {
        let thread = start(room, ANN, "/bunco");
        room.command(ANN, "/morra").privately(format!("You already have a game in <#{}>", thread.id));
        thread.press(ANN, "Stop").shows("Game over");
        stage.wait_for_stored_rooms(1);
        thread
    };
    let first = play();
    first.alter(|thread| thread.is_archived = true);
    assert_eq!(play().id, first.id);
    first.alter(|thread| thread.is_locked = true);
    let second = play();
    assert_eq!(threads(room), 2);
    stage.discord.world().channels.remove(&second.id);
    let third = play();

    let elsewhere = stage.room();
    let export = elsewhere.command(ANN, "/privacy export").privately("stored about you");
    assert_has(&String::from_utf8_lossy(&export.files[0].bytes), &format!(r#""thread": "{}""#, third.id));
    elsewhere
        .click(ANN, &elsewhere.command(ANN, "/privacy forget").privately("erases"), "Forget me")
        .shows("forgotten you");
    assert_ne!(play().id, third.id);
}

#[test]
fn a_server_can_have_threads_always_or_never() {
    let stage = Stage::running();
    let room = channel_with_threads(&stage);
    room.command(ADMIN, "/settings").privately("Games in threads: when the channel is busy");
    room.command(ADMIN, "/settings threads:always").privately("Games in threads: always");
    start(room, ANN, "/bunco").see("Round 1");
    room.click(BOB, &room.command(BOB, "/help").privately("Welcome"), "Beat That");
    room.find("Bob's result", |it| {
        it.text().contains("Bob and Computer") && !it.text().contains("Playing now")
    });

    room.command(ADMIN, "/settings threads:never").privately("Saved");
    room.command(BOB, "/bunco").publicly("Round 1");
    assert_lacks(&room.command(CAT, "/bunco").privately("already has a game").text(), NO_THREAD);
    assert_eq!(threads(room), 2);
}

#[test]
fn only_a_channel_that_could_hold_threads_names_the_permission() {
    let stage = Stage::running();
    let plain = Channel::in_server(SERVER);
    let allowed = Channel { permissions: plain.permissions | CREATE_PUBLIC_THREADS, ..plain.clone() };
    let (post, voice) =
        (Channel { is_thread: true, ..allowed.clone() }, Channel { is_voice: true, ..allowed });
    for (channel, is_named) in [(plain, true), (post, false), (voice, false)] {
        let room = stage.room_like(channel);
        room.command(ANN, "/bunco").publicly("Round 1");
        let refusal = room.command(BOB, "/bunco").privately("already has a game");
        assert_eq!(refusal.text().contains(NO_THREAD), is_named);
    }
}

#[test]
fn at_the_cap_of_threads_a_game_is_played_or_refused_in_the_channel() {
    let stage = Stage::running();
    let room = channel_with_threads(&stage);
    stage.discord.world().is_at_thread_cap = true;
    room.command(ADMIN, "/settings threads:always");
    room.command(ANN, "/bunco");
    room.see("Round 1");
    room.command(BOB, "/bunco").privately("as many active ones as Discord allows");
    assert_eq!(room.public_messages().len(), 1, "both notices are gone");
}

#[test]
fn a_lost_reply_or_a_kill_makes_no_second_thread() {
    let stage = Stage::running();
    let room = busy_channel(&stage);
    stage.trouble("POST", "/threads", Failing::LostReply, 1);
    start(room, ANN, "/bunco").see("Round 1");
    assert!(stage.discord.world().refusals.contains(&160_004));

    stage.trouble("POST", "/threads", Failing::Stall, 1);
    room.command(BOB, "/bunco").publicly("Opening a thread");
    stage.wait_until("the thread was asked for", |world| world.troubles.iter().all(|it| it.times_left == 0));
    stage.kill();
    stage.launch(&mut stage.parlor());
    room.see("Bob and Computer\n🧵 Playing now");
    assert_eq!((room.public_messages().len(), threads(room)), (3, 2));
}

#[test]
fn a_game_outlasts_archiving_and_ends_with_no_result_if_its_thread_is_locked_or_deleted() {
    let stage = Stage::running();
    let room = busy_channel(&stage);
    let [archived, locked, deleted] = [ANN, BOB, CAT].map(|member| {
        let thread = start(room, member, "/bunco");
        thread.see("Round 1");
        thread
    });
    archived.alter(|thread| thread.is_archived = true);
    archived.press(ANN, "Stop").shows("Game over");

    locked.alter(|thread| thread.is_locked = true);
    let update = stage.discord.world().channels[&locked.id].to_json(locked.id);
    stage.discord.world().gateway.dispatch(Some(SERVER), "THREAD_UPDATE", &update);
    room.see("Bob and Computer\nA moderator ended this game");
    room.command(BOB, "/stats").shows("has no results");

    let gone = stage.discord.world().channels.remove(&deleted.id).expect("a thread");
    stage.discord.world().gateway.dispatch(Some(SERVER), "THREAD_DELETE", &gone.to_json(deleted.id));
    room.see("Cat and Computer\nParlor could not post");
    stage.wait_for_stored_rooms(1);
}

#[test]
fn a_name_that_discord_refuses_gives_a_neutral_thread() {
    let stage = Stage::running();
    let room = busy_channel(&stage);
    stage.discord.world().blocked_word = Some("Ann");
    let thread = start(room, ANN, "/bunco");
    assert_eq!(thread.alter(|it| it.name.clone()), "Parlor games");
}

#[test]
fn a_double_tap_on_rematch_makes_no_thread() {
    let stage = Stage::running();
    let room = channel_with_threads(&stage);
    let ending = room.play_bunco(ANN);
    room.click(ANN, &ending, "Play again");
    room.click(ANN, &ending, "Play again").privately("already has a game");
    assert_eq!(threads(room), 0);
}

#[test]
fn a_member_who_plays_in_their_thread_is_sent_there_from_a_free_channel_too() {
    let stage = Stage::running();
    let room = busy_channel(&stage);
    let thread = start(room, ANN, "/bunco");
    room.command(ADMIN, "/game quit");
    for line in ["/morra", "/game quit"] {
        room.command(ANN, line).privately(format!("You already have a game in <#{}>", thread.id));
    }
}

#[test]
fn a_challenged_member_can_challenge_another_from_the_menu_and_by_name() {
    let stage = Stage::running();
    let room = channel_with_threads(&stage);
    room.command(CAT, format!("/morra opponent:{ANN}"));
    let event = stage.discord.world().choose_in_menu(room.id, ANN, "Challenge", BOB.id);
    room.click(ANN, &room.send(&event).privately("which game?"), "Morra");
    room.see("Ann challenges Bob!\n🧵 Take a seat");
}

#[test]
fn a_lock_whose_event_is_missed_is_found_by_the_reminder_and_costs_nobody_the_game() {
    let stage = Stage::empty().with("PARLOR_TURN_SECONDS", "10").start();
    let room = busy_channel(&stage);
    let thread = start(room, ANN, &format!("/bunco opponent:{BOB}"));
    thread.press(BOB, "Accept").shows("Round 1");
    thread.alter(|thread| thread.is_locked = true);
    room.see("A moderator ended this game");
}

#[test]
fn a_host_whose_dms_are_closed_is_told_at_their_first_click_in_the_thread() {
    let stage = Stage::running();
    let room = busy_channel(&stage);
    stage.discord.world().members_with_closed_dms.insert(ANN.id);
    room.command(ANN, "/preferences dms:true");
    let thread = start(room, ANN, "/morra level:easy");
    stage.wait_until("a DM was refused", |world| world.refusals.contains(&50007));
    thread.press(ANN, "Throw");
    thread.see_privately(ANN, "could not DM you");
}

#[test]
fn a_start_whose_thread_and_posts_are_all_refused_is_played_by_its_own_token() {
    let stage = Stage::running();
    let room = channel_with_threads(&stage);
    room.command(ADMIN, "/settings threads:always");
    stage.fail("POST", "/channels/", 403, 100);
    room.command(ANN, "/bunco");
    room.see("You rolled");
}

#[test]
fn a_button_in_the_help_gets_a_thread_as_its_command_does() {
    let stage = Stage::running();
    let room = channel_with_threads(&stage);
    room.command(ANN, "/bunco").publicly("Round 1");
    room.command(ADMIN, "/help");
    room.press(ADMIN, "Bunco");
    room.see("Playing now in <#");
}

#[test]
fn a_second_tap_on_a_button_in_the_help_starts_no_second_game() {
    let stage = Stage::running();
    let usual = Channel::in_server(SERVER);
    let room = stage.room_like(Channel { permissions: usual.permissions | CREATE_PUBLIC_THREADS, ..usual });
    let help = room.command(ADMIN, "/help").privately("Welcome");
    room.click(ADMIN, &help, "Bunco");
    room.click(ADMIN, &help, "Bunco").privately("already has a game");
}
