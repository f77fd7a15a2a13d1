//! Odd events, closed sockets and shards.

use serde_json::json;

use crate::loopback::channel::Channel;
use crate::support::{ANN, OTHER_SERVER, Stage};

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
fn an_interaction_that_cannot_be_read_still_gets_a_private_sentence() {
    let stage = Stage::running();
    let room = stage.room();
    let mut command = stage.discord.world().command(room.id, ANN, "/bunco");
    command.payload["data"] = json!("a shape from the future");
    room.send(&command).privately("Try");
}

#[test]
fn a_fatal_close_exits_with_its_cause_and_does_not_identify_again() {
    for (code, cause) in [(4004, "DISCORD_TOKEN"), (4013, "intent"), (4014, "intent")] {
        let stage = Stage::empty();
        stage.discord.world().gateway.closes_with = Some(code);
        stage.run(&mut stage.parlor()).fails().saying(cause);
        assert_eq!(stage.discord.world().gateway.identifies, 1);
    }
}

#[test]
fn five_drops_without_ready_exit_naming_the_likely_causes() {
    let stage = Stage::empty();
    stage.discord.world().gateway.closes_with = Some(4011);
    stage.run(&mut stage.parlor()).fails().saying("shard").saying("API version");
    assert_eq!(stage.discord.world().gateway.identifies, 5);
}

#[test]
fn play_goes_on_after_an_ordinary_close_and_after_one_without_a_code() {
    for code in [Some(4000), None] {
        let stage = Stage::running();
        let room = stage.room();
        let board = room.command(ANN, "/bunco").publicly("Round 1");
        stage.discord.world().gateway.disconnect(code);
        stage.wait_until("the bot was back", |world| {
            world.gateway.resumes + world.gateway.sessions_started() > 1
        });
        room.click(ANN, &board, "Stop").publicly("Game over");
    }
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
