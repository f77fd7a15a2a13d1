//! Parlor plays wherever a member can call it, with whatever rights it has there.

use serde_json::json;

use crate::loopback::channel::{Channel, EMBED_LINKS, SEND_MESSAGES, VIEW_CHANNEL};
use crate::support::{ANN, BOB, OTHER_SERVER, SERVER, Stage, assert_has};

fn channel_with(permissions: u64) -> Channel {
    Channel { permissions, ..Channel::in_server(SERVER) }
}

fn thread() -> Channel {
    Channel { is_thread: true, ..Channel::in_server(SERVER) }
}

fn server_without_the_bot() -> Channel {
    Channel { has_bot: false, ..channel_with(EMBED_LINKS) }
}

fn stage_with_user_install() -> Stage {
    let stage = Stage::empty();
    stage.discord.world().application.allows_user_install = true;
    stage.start()
}

#[test]
fn it_plays_in_its_own_dms() {
    let stage = Stage::running();
    stage.dm(ANN).play_bunco(ANN);
}

#[test]
fn it_plays_in_a_channel_that_is_hidden_from_it() {
    let stage = Stage::running();
    let room = stage.room_like(channel_with(0));
    assert_has(&room.win_morra(2, ANN, BOB).text(), &format!("{ANN} wins!"));
}

#[test]
fn it_needs_no_right_to_embed() {
    let stage = Stage::running();
    let room = stage.room_like(channel_with(VIEW_CHANNEL | SEND_MESSAGES));
    room.command(ANN, "/beatthat");
    room.see("This Game!");
    assert_eq!(room.beat_that_rounds(), [1, 2, 3, 4, 5]);
    assert!(room.public_messages().iter().all(|it| it.is_layout && it.pings.is_empty()));
}

#[test]
fn where_follow_ups_run_out_later_rounds_share_a_message() {
    let stage = stage_with_user_install();
    let room = stage.room_like(server_without_the_bot());
    room.command(ANN, "/beatthat rounds:10");
    room.see("This Game!");
    assert_eq!(room.beat_that_rounds(), Vec::from_iter(1..=10));
    assert_eq!(room.public_messages().len(), 6, "the answer and five follow-ups");
}

#[test]
fn where_replies_are_forced_private_a_solo_game_plays_on() {
    let stage = stage_with_user_install();
    let room = stage.room_like(Channel { forces_ephemeral: true, ..server_without_the_bot() });
    let first = room.command(ANN, "/bunco").privately("Round 1");
    let second = room.click(ANN, &first, "Continue").privately("Round 2");
    room.click(ANN, &second, "Stop").privately("Okay, the computer's score is");
}

#[test]
fn where_replies_are_forced_private_a_challenge_ends_with_an_explanation() {
    let stage = stage_with_user_install();
    let room = stage.room_like(Channel { forces_ephemeral: true, ..server_without_the_bot() });
    room.command(ANN, format!("/morra opponent:{BOB}")).privately("cannot post for everyone here");
    room.command(BOB, "/bunco").privately("Round 1");
}

#[test]
fn a_board_that_an_archived_thread_freezes_is_posted_anew() {
    let stage = Stage::running();
    let room = stage.room_like(thread());
    room.challenge(ANN, "/morra", BOB);
    let frozen = room.see("Round 1");
    room.picker(ANN, 1);
    room.alter(|thread| thread.is_archived = true);

    room.throw(ANN, 1, 1, 1);
    assert_ne!(room.see(format!("{ANN} has thrown")).id, frozen.id);
    assert!(stage.discord.world().refusals.contains(&50083));
}

#[test]
fn a_locked_thread_ends_its_game_and_is_free_once_unlocked() {
    let stage = Stage::running();
    let room = stage.room_like(thread());
    let board = room.command(ANN, "/bunco").publicly("Round 1");
    room.alter(|thread| thread.is_locked = true);
    // Even the answer to this click is refused, so there is none to wait for.
    let click = stage.discord.world().click(ANN, &board, "Continue");
    stage.discord.world().send(&click);
    stage.wait_for_stored_rooms(0);

    room.alter(|thread| thread.is_locked = false);
    room.command(BOB, "/bunco").publicly("Round 1");
    room.command(ANN, "/stats").shows("has no results");
}

#[test]
fn a_deleted_channel_or_thread_drops_its_game() {
    let stage = Stage::running();
    let (channel, thread, spared) = (stage.room(), stage.room_like(thread()), stage.room());
    for room in [channel, thread, spared] {
        room.command(ANN, "/bunco").publicly("Round 1");
    }
    for (room, event, kind) in [(channel, "CHANNEL_DELETE", 0), (thread, "THREAD_DELETE", 11)] {
        let [id, server, parent] = [room.id, SERVER, spared.id].map(|id| id.to_string());
        let data = json!({"id": id, "guild_id": server, "parent_id": parent, "type": kind, "name": "games"});
        stage.discord.world().channels.remove(&room.id);
        stage.discord.world().gateway.dispatch(Some(SERVER), event, &data);
    }
    stage.wait_for_stored_rooms(1);
    spared.press(ANN, "Stop").publicly("Game over");
}

#[test]
fn removal_from_a_server_drops_its_games_but_an_outage_does_not() {
    let stage = Stage::running();
    let (removed, unavailable) = (stage.room(), stage.room_like(Channel::in_server(OTHER_SERVER)));
    for room in [removed, unavailable] {
        room.command(ANN, "/bunco").publicly("Round 1");
    }
    let outage = json!({"id": OTHER_SERVER.to_string(), "unavailable": true});
    stage.discord.world().gateway.dispatch(Some(OTHER_SERVER), "GUILD_DELETE", &outage);
    stage.discord.world().gateway.dispatch(Some(SERVER), "GUILD_DELETE", &json!({"id": SERVER.to_string()}));

    stage.wait_for_stored_rooms(1);
    removed.command(ANN, "/game show").privately("No game is being played here");
    unavailable.press(ANN, "Stop").publicly("Game over");
}
