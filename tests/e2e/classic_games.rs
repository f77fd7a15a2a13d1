//! Beat That and Bunco with no options, checked against the rules as a player would work them out.

use std::cmp::Ordering;

use crate::loopback::APPLICATION;
use crate::support::{ANN, BOB, Stage, assert_has, assert_lacks, numbers_after};

/// Checks that the player chose the higher of their two numbers, and returns it.
fn beat_that_number(round: &str, name: &str) -> u64 {
    let dice = numbers_after(round, &format!("{name} rolls"));
    let best = dice[0].max(dice[1]) * 10 + dice[0].min(dice[1]);
    assert_has(round, &format!("{name} chooses {best}"));
    best
}

fn bunco_score(round: u64, dice: &[u64]) -> u64 {
    let bonus = match (dice[0] == dice[1], dice[..2].contains(&round)) {
        (true, true) => 21,
        (true, false) => 5,
        (false, true) => 1,
        (false, false) => 0,
    };
    dice[0] + dice[1] + bonus
}

/// Checks the round's score against its dice, and returns it.
fn own_bunco_score(round: u64, board: &str) -> u64 {
    let shown = numbers_after(board, "You rolled");
    assert_eq!(shown[2], bunco_score(round, &shown), "{board}");
    shown[2]
}

fn assert_bunco_verdict(round: u64, own_score: u64, ending: &str) {
    let theirs = bunco_score(round, &numbers_after(ending, "The computer rolled"));
    assert_has(ending, &format!("Okay, the computer's score is... {theirs}!"));
    let verdict = match own_score.cmp(&theirs) {
        Ordering::Greater => "You win!",
        Ordering::Equal => "It's a tie!",
        Ordering::Less => "Sorry, you lose.",
    };
    assert_has(ending, verdict);
}

#[test]
fn beat_that_plays_five_rounds_in_a_message_each_and_names_the_winner() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/beatthat");
    let ending = room.see("This Game!");

    let names = [ANN.to_string(), "Computer".to_owned()];
    let winner = |[one, other]: [u64; 2]| (one != other).then_some(usize::from(other > one));
    let mut points = [0, 0];
    for number in 1..=5 {
        let round = room.see(format!("Playing round {number} of Beat That...")).text();
        assert_eq!(round.matches("Playing round").count(), 1);
        match winner(names.each_ref().map(|name| beat_that_number(&round, name))) {
            Some(seat) => {
                points[seat] += 1;
                assert_has(&round, &format!("{} Wins This Round!", names[seat]));
            }
            None => assert_has(&round, "The Players Tie This Round!"),
        }
    }
    assert_eq!(room.beat_that_rounds(), [1, 2, 3, 4, 5]);
    for (name, count) in names.iter().zip(points) {
        assert_has(
            &ending.text(),
            &format!("{name} has won {count} round{}.", if count == 1 { "" } else { "s" }),
        );
    }
    let verdict = winner(points).map_or("The Players Tie".to_owned(), |seat| format!("{} Wins", names[seat]));
    assert_has(&ending.text(), &format!("{verdict} This Game!"));
    assert!(room.public_messages().iter().all(|message| message.pings.is_empty()));
}

#[test]
fn bunco_compares_the_round_on_which_the_player_stops() {
    let stage = Stage::running();
    let room = stage.room();
    let first = room.command(ANN, "/bunco").publicly("Round 1");
    own_bunco_score(1, &first.text());
    let second = room.click(ANN, &first, "Continue").publicly("Round 2");
    assert_lacks(&room.public_text(), "The computer rolled");

    let ending = room.click(ANN, &second, "Stop").publicly("Game over");
    assert_bunco_verdict(2, own_bunco_score(2, &second.text()), &ending.text());
    room.wait_until_none_offers("Continue");
    assert_eq!(room.public_messages().len(), 3);
}

#[test]
fn bunco_ends_by_itself_after_six_rounds_and_can_be_played_again() {
    let stage = Stage::running();
    let room = stage.room();
    let mut board = room.command(ANN, "/bunco").publicly("Round 1");
    for round in 2..=6 {
        board = room.click(ANN, &board, "Continue").publicly(format!("Round {round}"));
    }
    let ending = room.see("You've played all six rounds");
    assert_bunco_verdict(6, own_bunco_score(6, &board.text()), &ending.text());

    room.click(BOB, &ending, "Play again").privately("Only those who played");
    room.click(ANN, &ending, "Play again").publicly("Round 1");
    room.wait_until_none_offers("Play again");
}

#[test]
fn a_strangers_click_and_a_stale_one_get_a_private_sentence_and_change_nothing() {
    let stage = Stage::running();
    let room = stage.room();
    let first = room.command(ANN, "/bunco").publicly("Round 1");
    room.click(BOB, &first, "Stop").privately("You are not in this game");
    let second = room.click(ANN, &first, "Continue").publicly("Round 2");
    room.click(ANN, &first, "Continue").privately("an earlier moment");
    assert_eq!(room.public_messages().len(), 2);

    room.click(ANN, &second, "Stop").publicly("Game over");
    room.click(ANN, &second, "Stop").privately("That game is over");
}

#[test]
fn an_unknown_button_gets_a_private_sentence() {
    let stage = Stage::running();
    let room = stage.room();
    let board = room.command(ANN, "/bunco").publicly("Round 1");
    let mut click = stage.discord.world().click(ANN, &board, "Stop");
    click.payload["data"]["custom_id"] = "from-another-version".into();
    room.send(&click).privately("does not know that button");
}

#[test]
fn challenging_parlor_plays_the_computer() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, format!("/beatthat opponent:<@{APPLICATION}>"));
    room.see("Computer has won");
}
