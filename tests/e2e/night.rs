//! A Bunco night, as its host and its players use it.

use crate::loopback::interaction::Member;
use crate::loopback::message::Message;
use crate::loopback::poll;
use crate::support::{ANN, BOB, CAT, MODERATOR, Room, Stage, assert_has, assert_lacks, numbers_after};

fn begin<'a>(stage: &'a Stage, options: &str) -> Room<'a> {
    let room = stage.room();
    let lobby = room.command(ANN, format!("/bunco mode:party {options}")).publicly("Seats taken: 1 of 24");
    room.click(BOB, &lobby, "Join");
    room.click(ANN, &lobby, "Start").shows("Round 1");
    room
}

/// Each player presses only the Roll on their own card. Returns the message with the phrase.
fn roll_until(room: Room<'_>, players: &[Member], phrase: &str) -> Message {
    let roller = |card: &Message| {
        players.iter().find(|it| card.only_for == Some(it.id) && card.choice("Roll").is_some())
    };
    let roll_or_stop = || {
        let next = room.find("a turn or the end", |it| {
            roller(it).is_some() || it.only_for.is_none() && it.text().contains(phrase)
        });
        let Some(member) = roller(&next) else { return Some(next) };
        room.click(*member, &next, "Roll");
        None
    };
    poll(roll_or_stop).expect("the night gets there")
}

fn rounds_on_the_sheet(sheet: &str, member: Member) -> u64 {
    let row =
        sheet.lines().rfind(|line| line.ends_with(&format!("` {member}"))).expect("a row for each member");
    numbers_after(row, "`")[..2].iter().sum()
}

#[test]
fn a_night_is_played_from_seat_cards_to_a_score_sheet_and_its_winner_has_a_win() {
    let stage = Stage::running();
    let room = begin(&stage, "sets:1");
    let sheet = roll_until(room, &[ANN, BOB], "Score sheet");
    assert_eq!(room.public_text().matches("Results of round").count(), 6);
    assert_eq!([ANN, BOB].map(|member| rounds_on_the_sheet(&sheet.text(), member)), [6, 6]);
    room.command(CAT, "/leaderboard").publicly(" · 1 win");
    stage.wait_until("the cards were gone", |world| {
        world.channels[&room.id].messages.iter().all(|it| it.only_for.is_none())
    });
    stage.verify(&room.click(CAT, &sheet, "Verify").privately("Seed").files[0].bytes).succeeds();
}

#[test]
fn the_host_pauses_benches_and_finishes_across_a_kill() {
    let stage = Stage::running();
    let room = begin(&stage, "sets:2 wipeouts:true turn-seconds:120");
    room.press(BOB, "Host").privately(format!("for the host, {ANN}"));
    let panel = room.press(ANN, "Host").privately("Host's controls");
    let panel = room.click(ANN, &panel, "Pause").privately("paused");
    let board = room.see("The game is paused");
    room.click(BOB, &board, "Resume").privately("for the host");
    stage.kill();
    stage.launch(&mut stage.parlor());
    assert_eq!(room.click(ANN, &board, "Resume").publicly("Bunco night goes on").pings, [BOB.id]);

    let rest = roll_until(room, &[ANN, BOB], "Time for a break");
    let question = room.click(ANN, &panel, BOB).privately("you then cannot win this night");
    room.click(BOB, &rest, "My seat").privately("Your partner is");
    room.click(ANN, &question, "Yes, bench them");
    assert_eq!(room.see("You have been benched").pings, [BOB.id]);
    room.click(CAT, &rest, "Join").privately("Your partner is");
    room.click(BOB, &rest, "My seat").privately("sitting this game out");
    room.click(CAT, &rest, "Resume");
    room.see("Set 2 of 2");
    let question = room.click(ANN, &panel, "Finish").privately("It ends for everyone");
    assert_lacks(&room.public_text(), "Score sheet");
    room.click(ANN, &question, "Yes, finish it");
    let sheet = room.see("Score sheet").text();
    assert_has(&sheet, "It counts as it stands");
    assert_eq!([ANN, BOB, CAT].map(|member| rounds_on_the_sheet(&sheet, member)), [6, 6, 0]);
    assert_has(&sheet, "finishing early: Ann");
    assert_has(&sheet, "not on their record: Bob");
    room.command(ANN, "/stats").shows("Nights played 1 · Nights won 0");
    room.command(BOB, "/stats").shows("has no results");
    room.command(CAT, "/stats").shows("has no results");
}

#[test]
fn a_substitute_in_a_new_seat_can_ask_for_the_rematch() {
    let stage = Stage::running();
    let room = stage.room();
    let lobby = room.command(ANN, "/bunco mode:party players:4").publicly("Seats taken");
    for member in [BOB, Member::numbered(10), Member::numbered(11)] {
        room.click(member, &lobby, "Join");
    }
    room.click(ANN, &room.press(ANN, "Host").privately("Host's controls"), BOB);
    room.press(ANN, "Yes, bench them");
    room.click(
        CAT,
        &room.find("a free seat", |it| it.choice("Join").is_some() && it.choice("Roll").is_some()),
        "Join",
    );
    room.command(MODERATOR, "/game end");
    let ending = room.see("Score sheet");
    assert_has(&ending.text(), "A moderator ended this game");
    assert_lacks(&ending.text(), "Ghost");
    room.click(CAT, &ending, "Rematch");
    room.see(format!("{CAT} wants a rematch"));
}

#[test]
fn a_host_is_asked_again_if_the_player_has_come_back_since_the_question() {
    let stage = Stage::running();
    let room = begin(&stage, "turn-seconds:120");
    room.command(BOB, "/game quit");
    let panel = room.press(ANN, "Host").privately("Host's controls");
    let question = room.click(ANN, &panel, BOB).privately("Bench Bob?");
    assert_lacks(&question.text(), "cannot win");

    room.press(BOB, "I'm back").privately("Your partner is");
    let question = room.click(ANN, &question, "Yes, bench them").privately("you then cannot win");
    assert_lacks(&room.public_text(), "benched");
    room.click(ANN, &question, "Yes, bench them");
    room.click(ANN, &question, "Yes, bench them").privately("an earlier moment");
    room.see("Bob has been benched");
}
