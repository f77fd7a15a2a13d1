//! Pictures and languages.

use crate::loopback::channel::Channel;
use crate::loopback::interaction::Member;
use crate::loopback::poll;
use crate::support::{ANN, BOB, SERVER, Stage, assert_lacks};

/// Six dice and six hands.
const PICTURES: usize = 12;

/// Games go without pictures until the bot has taken note of them.
fn wait_for_pictured_dice(stage: &Stage) {
    let board = poll(|| {
        let board = stage.room().command(ANN, "/bunco").publicly("You rolled").text();
        board.contains("<:").then_some(board)
    });
    let (board, world) = (board.expect("a board with pictures"), stage.discord.world());
    let mut ids = world.application.emojis.iter().filter_map(|emoji| emoji["id"].as_str());
    assert!(ids.any(|id| board.contains(&format!(":{id}>"))), "{board}");
}

#[test]
fn pictures_are_uploaded_once_and_reused_after_a_restart() {
    let stage = Stage::running();
    stage.wait_until("the pictures were uploaded", |world| world.application.emojis.len() == PICTURES);
    wait_for_pictured_dice(&stage);
    stage.restart();
    wait_for_pictured_dice(&stage);
    let world = stage.discord.world();
    assert_eq!(world.application.emojis.len(), PICTURES);
    assert!(world.refusals.is_empty(), "no name was uploaded twice");
}

#[test]
fn games_are_plain_text_when_uploads_fail() {
    let stage = Stage::empty();
    stage.fail("POST", "/emojis", 500, usize::MAX);
    let stage = stage.start();
    stage.wait_until("an upload had failed", |world| world.troubles[0].times_left < usize::MAX);
    let room = stage.room();
    room.play_bunco(ANN);
    assert_lacks(&room.public_text(), "<:");
}

#[test]
fn public_messages_use_the_servers_language_and_private_ones_the_members() {
    let stage = Stage::running();
    let room = stage.room_like(Channel { server_locale: "de", ..Channel::in_server(SERVER) });
    let board = room.command(ANN, "/bunco").publicly("Runde 1");
    assert_lacks(&board.text(), "You rolled");
    room.click(BOB, &board, "Weiter").privately("You are not in this game");
    room.command(Member { locale: "fr", ..BOB }, "/help").privately("Bienvenue");
    room.command(Member { locale: "tlh", ..BOB }, "/help").privately("Welcome");
    room.click(ANN, &board, "Weiter").publicly("Runde 2");
}

#[test]
fn every_command_is_described_in_every_language() {
    let stage = Stage::running();
    let commands = stage.discord.world().application.commands.clone();
    for command in commands {
        for locale in ["es-ES", "pt-BR", "fr", "de", "it"] {
            // An item of a member's menu has only its name.
            let field = if command["type"] == 2 { "name" } else { "description" };
            let text = &command[format!("{field}_localizations")][locale];
            assert!(text.is_string() && *text != command[field], "{locale}: {command}");
        }
    }
}
