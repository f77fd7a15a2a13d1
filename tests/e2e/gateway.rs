//! Odd events, closed sockets and shards.

use serde_json::json;

use crate::loopback::channel::Channel;
use crate::support::{ANN, OTHER_SERVER, Stage, assert_has, assert_lacks};

#[test]
fn a_repeated_event_is_applied_once() {
    let stage = Stage::running();
    let room = stage.room();
    let first = room.command(ANN, "/bunco").publicly("Round 1");
    let click = stage.discord.world().click(ANN, &first, "Continue");
    stage.discord.world().send(&click);
    let second = room.send(&click).publicly("Round 2");
    room.send(&click);
    // A second answer to the same interaction would be a fault.
    room.click(ANN, &second, "Stop").publicly("Game over");
    assert_eq!(room.public_messages().len(), 3);
}

#[test]
fn a_member_whose_avatar_decoration_has_no_sku_can_still_play() {
    let stage = Stage::running();
    let room = stage.room();
    let mut command = stage.discord.world().command(room.id, ANN, "/bunco");
    command.payload["member"]["user"]["avatar_decoration_data"] =
        json!({"asset": "a".repeat(32), "sku_id": null});
    room.send(&command).publicly("Round 1");
}

#[test]
fn the_log_names_the_field_that_serenity_cannot_read_and_quotes_nothing() {
    let stage = Stage::running();
    let room = stage.room();
    let board = room.command(ANN, "/bunco").publicly("Round 1");
    let mut click = stage.discord.world().click(ANN, &board, "Continue");
    click.payload["member"]["user"]["bot"] = json!("a secret");
    room.send(&click).privately("Try");
    let mut command = stage.discord.world().command(room.id, ANN, "/help");
    command.payload.as_object_mut().expect("an object").remove("entitlements");
    room.send(&command).privately("Try");
    stage.discord.world().gateway.dispatch(None, "THREAD_DELETE", &json!({"id": []}));
    for field in ["member.user.bot", "entitlements", "id"] {
        stage.wait_for_log(&format!("the field {field:?}"));
    }
    for secret in ["a secret", click.payload["token"].as_str().expect("a token")] {
        assert_lacks(&stage.logs(), secret);
    }
}

#[test]
fn an_interaction_that_cannot_be_read_still_gets_a_private_sentence() {
    let stage = Stage::running();
    let room = stage.room();
    let mut command = stage.discord.world().command(room.id, ANN, "/bunco");
    command.payload["data"] = json!("a shape from the future");
    room.send(&command).privately("Try");
}

#[test]
fn a_fatal_close_exits_with_its_cause_and_does_not_identify_again() {
    let shards = [(4010, "PARLOR_SHARDS"), (4011, "PARLOR_SHARDS")];
    let others = [(4004, "DISCORD_TOKEN"), (4012, "Upgrade"), (4013, "intent"), (4014, "intent")];
    for (code, cause) in shards.into_iter().chain(others) {
        let stage = if code == 4011 { Stage::empty().with("PARLOR_SHARDS", "0/1") } else { Stage::empty() };
        stage.discord.world().gateway.closes_with = Some(code);
        stage.run(&mut stage.parlor()).fails().saying(cause);
        assert_eq!(stage.discord.world().gateway.identifies, 1);
    }
}

#[test]
fn five_drops_without_ready_log_the_likely_causes_and_it_keeps_trying() {
    let stage = Stage::empty();
    stage.discord.world().gateway.closes_with = Some(4011);
    stage.spawn(&mut stage.parlor());
    stage.wait_until("it had tried four times", |world| world.gateway.identifies >= 4);
    stage.wait_for_log("5 times running without READY");
    stage.discord.world().gateway.closes_with = None;
    for cause in ["sharding", "API version", "incident"] {
        assert_has(&stage.logs(), cause);
    }
    stage.wait_for_log("cleared after");
    assert_eq!(stage.logs().matches("WARN").count(), 2, "the close and the advice, once each");
}

#[test]
fn a_closed_session_resumes_at_its_own_address_and_a_lost_one_is_replaced() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/bunco").publicly("Round 1");
    for (resumes, code) in [(1, 4000), (2, 4008)] {
        stage.discord.world().gateway.disconnect(Some(code));
        stage.wait_until("the bot resumed", |world| world.gateway.resumes == resumes);
        room.press(ANN, "Continue").publicly(format!("Round {}", resumes + 1));
        stage.wait_for_log(&format!("closed it with code {code}"));
    }
    stage.discord.world().gateway.forget_sessions();
    stage.wait_until("the bot identified", |world| world.gateway.identifies == 2);
    room.press(ANN, "Stop").publicly("Game over");
}

#[test]
fn a_session_that_never_resumes_is_given_up() {
    let stage = Stage::running();
    stage.discord.world().gateway.closes_resumes_with = Some(4000);
    stage.discord.world().gateway.disconnect(Some(4000));
    stage.wait_until("it began a new session", |world| world.gateway.sessions_started() == 2);
    stage.room().play_bunco(ANN);
}

#[test]
fn a_line_that_dies_without_closing_is_noticed_before_any_time_out() {
    let stage = Stage::empty().with("PARLOR_TURN_SECONDS", "2").start();
    let room = stage.room();
    let command = stage.discord.world().command(room.id, ANN, "/bunco");
    {
        let mut world = stage.discord.world();
        world.send(&command);
        world.gateway.go_silent();
    }
    room.see("ran out of time");
    assert_eq!(stage.discord.world().gateway.identifies, 2, "the time-out waited for a live line");
    assert_has(&stage.logs(), "the line went silent");
}

#[test]
fn it_runs_as_many_shards_as_discord_recommends() {
    let stage = Stage::empty();
    stage.discord.world().gateway.recommended_shards = Some(2);
    let stage = stage.start();
    stage.wait_until("both shards were up", |world| world.gateway.sessions_started() == 2);
    stage.room().play_bunco(ANN);
    stage.room_like(Channel::in_server(OTHER_SERVER)).play_bunco(ANN);
}

#[test]
fn it_follows_a_count_of_shards_that_has_grown_and_loses_no_game() {
    let stage = Stage::running();
    let rooms = [stage.room(), stage.room_like(Channel::in_server(OTHER_SERVER))];
    for room in rooms {
        room.command(ANN, "/bunco").publicly("Round 1");
    }
    {
        let gateway = &mut stage.discord.world().gateway;
        (gateway.recommended_shards, gateway.fewest_shards) = (Some(2), 2);
        gateway.forget_sessions();
    }
    stage.wait_for_log("now wants 2 shards");
    stage.wait_until("both shards were up", |world| world.gateway.sessions_started() == 2);
    for room in rooms {
        room.press(ANN, "Stop").publicly("Game over");
    }
}

#[test]
fn a_close_that_serenity_cannot_resume_from_is_mended_with_a_new_client() {
    for code in [None, Some(4003), Some(4007)] {
        let stage = Stage::running();
        stage.discord.world().gateway.disconnect(code);
        stage.wait_until("it began a new session", |world| world.gateway.sessions_started() == 2);
        stage.room().play_bunco(ANN);
        stage.terminate().succeeds();
    }
}

#[test]
fn a_slow_ready_is_waited_for_while_heartbeats_are_acknowledged() {
    let stage = Stage::empty();
    stage.discord.world().gateway.holds_ready = true;
    stage.spawn(&mut stage.parlor());
    for count in 1..=3 {
        stage.wait_until("another heartbeat came", |world| world.gateway.heartbeats >= count);
    }
    stage.discord.world().gateway.release_ready();
    stage.room().play_bunco(ANN);
    assert_eq!(stage.discord.world().gateway.identifies, 1);
    assert_lacks(&stage.logs(), "off the gateway");
}

#[test]
fn a_ready_that_serenity_cannot_read_holds_up_no_deadline() {
    let stage = Stage::empty().with("PARLOR_TURN_SECONDS", "1");
    stage.discord.world().gateway.sends_an_odd_ready = true;
    stage.spawn(&mut stage.parlor());
    ["READY cannot be read", "the commands are registered"].into_iter().for_each(|it| stage.wait_for_log(it));
    let room = stage.room();
    room.command(ANN, "/bunco").publicly("Round 1");
    room.see("ran out of time");
}

#[test]
fn an_interaction_with_no_channel_id_is_played_in_its_channel() {
    let stage = Stage::running();
    let room = stage.room();
    let mut command = stage.discord.world().command(room.id, ANN, "/bunco");
    command.payload.as_object_mut().expect("an object").remove("channel_id");
    room.send(&command).publicly("Round 1");
    room.press(ANN, "Stop").publicly("Game over");
}
