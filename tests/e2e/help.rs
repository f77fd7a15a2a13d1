//! `/help`: its menu, its buttons and its links.

use crate::support::{ANN, Stage, assert_has};

#[test]
fn the_menu_turns_the_same_private_message_to_each_topic() {
    let stage = Stage::running();
    let room = stage.room();
    let mut help = room.command(ANN, "/help").privately("Welcome");
    for (topic, phrase) in
        [("For moderators", "Manage Server"), ("Checking the dice", "seal"), ("All games", "Welcome")]
    {
        room.click(ANN, &help, topic);
        let turned = room.see_privately(ANN, phrase);
        assert_eq!(turned.id, help.id);
        help = turned;
    }
}

#[test]
fn a_button_starts_each_classic_game_for_all_to_see() {
    let stage = Stage::running();
    for (game, phrase) in [("Beat That", "This Game!"), ("Bunco", "You rolled"), ("Morra", "Ann is looking")]
    {
        let room = stage.room();
        room.click(ANN, &room.command(ANN, "/help").privately("Welcome"), game);
        room.see(phrase);
    }
}

#[test]
fn commands_are_clickable_once_they_are_registered() {
    let stage = Stage::running();
    let commands = stage.discord.world().application.commands.clone();
    let id = commands.iter().find(|it| it["name"] == "game").unwrap()["id"].as_str().unwrap().to_owned();
    let help = crate::loopback::poll(|| {
        Some(stage.room().command(ANN, "/help").privately("Welcome").text())
            .filter(|text| text.contains("</"))
    });
    assert_has(&help.expect("a clickable command"), &format!("</game show:{id}>"));
}

#[test]
fn it_links_only_the_addresses_that_are_set() {
    let links = |stage: Stage| -> Vec<String> {
        let help = stage.start().room().command(ANN, "/help").privately("Welcome");
        help.controls().filter_map(|it| Some(it["url"].as_str()?.to_owned())).collect()
    };
    assert!(links(Stage::empty()).is_empty());
    let stage = Stage::empty().with("PARLOR_SUPPORT_URL", "https://example.com/help");
    stage.discord.world().application.privacy_policy_url = Some("https://example.com/privacy".to_owned());
    assert_eq!(links(stage), ["https://example.com/privacy", "https://example.com/help"]);
}
