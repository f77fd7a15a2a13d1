//! A server's first minutes, and what its admins can do to its boards.

use serde_json::json;
use serenity::all::Timestamp;

use crate::support::{ADMIN, ANN, BOB, SERVER, Stage, assert_has, assert_lacks};

/// As Discord tells of a server, both on joining it and at each connection.
fn tell_of_server(stage: &Stage, system_channel: u64, joined: Timestamp) {
    let server = json!({
        "id": SERVER.to_string(), "name": "Club", "owner_id": ADMIN.id.to_string(), "joined_at": joined,
        "system_channel_id": system_channel.to_string(), "system_channel_flags": 0, "preferred_locale": "en-US",
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
        "nsfw_level": 0, "premium_tier": 0, "premium_progress_bar_enabled": false, "large": false, "member_count": 500,
        "roles": [], "emojis": [], "features": [], "stickers": [], "voice_states": [], "members": [], "channels": [],
        "threads": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    });
    stage.discord.world().gateway.dispatch(Some(SERVER), "GUILD_CREATE", &server);
}

#[test]
fn a_new_server_is_welcomed_and_set_up_in_four_taps() {
    Stage::on_each_database(|stage| {
        let [lobby, puzzles] = [stage.room(), stage.room()];
        tell_of_server(stage, lobby.id, Timestamp::now());
        let welcome = lobby.see("Hello!");
        lobby.click(ANN, &welcome, "Set up").privately("Manage Server");
        let panel = lobby.click(ADMIN, &welcome, "Set up").privately("Server settings");

        lobby.click(ADMIN, &panel, "Another…").fill_in(ADMIN, "Lisbon").privately("Lisbon");
        let choice = stage.discord.world().choose_channel(ADMIN, &panel, puzzles.id);
        lobby.send(&choice).privately(format!("<#{}>", puzzles.id));
        puzzles.see("Daily #");
        let labels = panel.controls().flat_map(|menu| menu["options"].as_array().into_iter().flatten());
        for label in labels.filter_map(|it| it["label"].as_str()) {
            if label.starts_with("never") || label.starts_with("moderators") {
                lobby.click(ADMIN, &panel, label).privately("Saved");
            }
        }
        stage.crash_and_restart();
        let settings = lobby.command(ADMIN, "/settings").privately("Server settings").text();
        for choice in ["Lisbon", "never", "only moderators"] {
            assert_has(&settings, choice);
        }
        lobby.click(ANN, &welcome, "Bunco").publicly("Round 1");
    });
}

#[test]
fn a_hidden_member_leaves_the_board_and_comes_back() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        room.command(ANN, format!("/morra opponent:{BOB} points:1"));
        room.press(BOB, "Accept");
        room.win_round(1, ANN, BOB);
        room.see("Ann wins");
        room.command(ANN, format!("/settings hide:{ANN}")).privately("Manage Server");
        room.command(ADMIN, format!("/settings hide:{ANN}")).privately("Hidden from");
        assert_lacks(&room.command(BOB, "/leaderboard period:year").publicly("Leaderboard").text(), "Ann");
        room.command(ANN, "/stats").publicly("Won 1");
        room.command(ADMIN, format!("/settings unhide:{ANN}")).privately("Saved");
        assert_has(&room.command(BOB, "/leaderboard period:year").publicly("Leaderboard").text(), "Ann");
        room.press(BOB, "Champions").privately("There are none yet");
    });
}
