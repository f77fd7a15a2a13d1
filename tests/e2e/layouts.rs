//! Components V2, and what happens when Discord refuses a layout or its words.

use crate::loopback::interaction::Member;
use crate::loopback::message::Message;
use crate::support::{ANN, BOB, CAT, Stage, assert_has, assert_lacks};

#[test]
fn every_message_is_a_layout_with_its_buttons_inside_a_card() {
    let stage = Stage::running();
    let room = stage.room();
    let ending = room.win_morra(2, ANN, BOB);
    assert!(room.public_messages().iter().all(|it| it.is_layout && it.embeds.is_empty()));
    assert!(ending.choice("Rematch").is_some() && ending.components.iter().all(|it| it["type"] == 17));
}

#[test]
fn a_deadline_gives_the_time_of_day_too() {
    let stage = Stage::running();
    assert_has(&stage.room().command(ANN, "/bunco").publicly("You rolled").text(), ":t>)");
}

#[test]
fn where_layouts_are_refused_games_go_as_plain_text_and_the_log_says_why() {
    let stage = Stage::running();
    stage.discord.world().refuses_layouts = true;
    let room = stage.room();
    assert_has(&room.win_morra(2, ANN, BOB).content, "Ann wins!");
    room.wait_until_none_offers("Throw");
    assert_eq!(room.public_messages().len(), 4, "each edit was made in place");
    assert_eq!(room.command(ANN, "/stats").publicly("has played").files.len(), 1);
    assert_has(&stage.logs(), "LAYOUT_NOT_ALLOWED");
}

#[test]
fn long_plain_text_is_split_with_the_buttons_last() {
    let stage = Stage::running();
    stage.discord.world().refuses_layouts = true;
    let room = stage.room();
    room.command(Member { locale: "fr", ..ANN }, "/help game:bunco");
    let last = room.find("the buttons", |message| message.choice("Bunco").is_some());
    let first = room.see_privately(ANN, "+21");
    assert!(first.id < last.id && first.components.is_empty() && last.only_for == Some(ANN.id));
}

#[test]
fn a_refused_edit_is_posted_anew() {
    let stage = Stage::running();
    let room = stage.room();
    let lobby = room.command(ANN, "/morra players:3").publicly("1 of 3");
    let help = room.command(ANN, "/help").privately("Welcome");
    stage.discord.world().refuses_layouts = true;
    room.click(BOB, &lobby, "Join");
    let anew = room.see("2 of 3");
    assert!(anew.id != lobby.id && !anew.is_layout && anew.choice("Join").is_some());
    room.click(ANN, &help, "Your privacy");
    assert!(!room.see_privately(ANN, "Parlor stores").is_layout);
}

#[test]
fn an_invitation_whose_closing_edit_is_refused_says_so_in_a_new_message() {
    let stage = Stage::running();
    let room = stage.room();
    let seat = room.command(ANN, "/morra").publicly("looking for an opponent");
    stage.discord.world().refuses_layouts = true;
    room.click(ANN, &seat, "Cancel");
    assert_ne!(room.see("canceled").id, seat.id);
}

#[test]
fn a_board_that_was_split_is_edited_in_place() {
    let stage = Stage::running();
    stage.discord.world().refuses_layouts = true;
    stage.wait_until("the emoji were uploaded", |world| world.application.emojis.len() >= 12);
    let room = stage.room();
    let players: Vec<Member> = (1..=8).map(Member::numbered).collect();
    for player in &players {
        stage.discord.world().nicknames.insert(player.id, "*".repeat(32));
    }
    room.command(ANN, "/bunco players:8");
    for player in &players[1..] {
        room.press(*player, "Join");
    }
    room.press(ANN, "Continue");
    let foot = room.see("✅");
    assert_lacks(&foot.text(), "Round 1");
    room.press(BOB, "Continue");
    assert_eq!(room.see("have chosen").id, foot.id);
}

#[test]
fn a_name_that_automod_refuses_gives_way_to_neutral_ones() {
    let stage = Stage::running();
    stage.discord.world().nicknames.insert(BOB.id, "Rude".to_owned());
    stage.discord.world().blocked_word = Some("Rude");
    let room = stage.room();
    room.challenge(ANN, "/morra points:1", BOB);
    room.command(CAT, "/bunco").privately("with Player 1 and Player 2");
    room.win_round(1, BOB, ANN);
    room.see("Player 2 wins!");
    room.command(ANN, "/leaderboard").publicly("Player 1");
    room.command(BOB, "/stats").publicly("Player 1 has played");
    assert_lacks(&room.public_text(), "Rude");
    assert_has(&stage.logs(), "Blocked by AutoMod");
}

#[test]
fn a_rematch_takes_only_its_own_button_off_the_ending() {
    let stage = Stage::running();
    let room = stage.room();
    let ending = room.win_morra(1, ANN, BOB);
    room.click(BOB, &ending, "Rematch");
    let is_changed = |it: &Message| it.id == ending.id && it.choice("Rematch").is_none();
    let after = room.find("the ending without its button", is_changed);
    assert!(after.text() == ending.text() && after.choice("Verify").is_some());
}
