//! Lobbies, and the modes that options unlock.

use crate::loopback::interaction::Member;
use crate::loopback::message::Message;
use crate::support::{ANN, BOB, CAT, Stage, assert_has, assert_lacks, numbers_after};

#[test]
fn a_lobby_passes_to_the_next_player_when_its_host_leaves() {
    let stage = Stage::running();
    let room = stage.room();
    let lobby = room.command(ANN, "/beatthat players:4 rounds:1").publicly("Seats taken: 1 of 4");
    room.click(ANN, &lobby, "Start").privately("A game needs two players");
    room.click(BOB, &lobby, "Join").publicly("Seats taken: 2 of 4");
    room.click(BOB, &lobby, "Add computer").privately("Only the host");
    room.click(ANN, &lobby, "Leave").publicly(format!("{BOB} is hosting"));
    room.click(BOB, &lobby, "Add computer").publicly("Seats taken: 2 of 4");
    room.click(BOB, &lobby, "Start");

    let ending = room.see("This Game!").text();
    assert_has(&ending, &format!("{BOB} has won"));
    assert_has(&ending, "Computer has won");
    assert_lacks(&ending, &ANN.to_string());
}

#[test]
fn options_that_make_no_sense_together_are_refused_with_the_reason() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, format!("/morra opponent:{BOB} players:3")).privately("Use one or the other");
    room.command(ANN, "/beatthat level:sharp").privately("The computer makes no choices");
    room.command(ANN, "/bunco sets:2").privately("`sets` is an option of Bunco night");
    room.command(ANN, "/bunco players:12").privately("`players` must be 2 to 8");
}

#[test]
fn arranging_dice_badly_teaches_what_they_could_have_made() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/beatthat mode:arrange dice:3 rounds:1");
    let mut picker = room.see_privately(ANN, "Your dice:");
    let mut dice = numbers_after(&picker.text(), "Your dice:")[..3].to_vec();
    dice.sort_unstable();
    for (die, next_column) in dice.iter().zip(["Tens", "Ones"]) {
        picker = room.click(ANN, &picker, die).privately(next_column);
    }
    room.click(ANN, &picker, dice[2]);

    let (made, best) = (dice[0] * 100 + dice[1] * 10 + dice[2], dice[2] * 100 + dice[1] * 10 + dice[0]);
    let result = room.see(format!("{ANN} chooses {made}")).text();
    assert_has(&result, &format!("{made} is {} hundred", dice[0]));
    assert_eq!(result.contains(&format!("{made} could have been {best}")), made != best);
}

#[test]
fn placed_dice_stay_in_their_columns_and_the_last_places_itself() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/beatthat mode:place dice:3 rounds:1 level:sharp");
    let die = |picker: &Message| numbers_after(&picker.text(), "Your next die:")[0];
    let first = room.see_privately(ANN, "Your next die:");
    let second = room.click(ANN, &first, "Ones").privately(format!("_ _ {}", die(&first)));
    assert!(second.choice("Ones").is_none());
    room.click(ANN, &second, "Hundreds");

    let made = numbers_after(&room.see("This Game!").text(), &format!("{ANN} chooses"))[0];
    assert_eq!((made / 100, made % 10), (die(&second), die(&first)));
}

#[test]
fn a_duel_keeps_choices_secret_until_all_are_in_and_the_highest_kept_score_wins() {
    let stage = Stage::running();
    let room = stage.room();
    let score =
        |board: &Message, member: Member| numbers_after(&board.text(), &format!("{member} rolled"))[2];
    room.challenge(ANN, "/bunco", BOB);
    let first = room.see("Round 1");
    room.click(ANN, &first, "Stop").privately("You chose Stop");
    room.see(format!("{ANN} has chosen"));
    assert_lacks(&room.public_text(), "keeps");

    let second = room.click(BOB, &first, "Continue").publicly("Round 2");
    let (anns, bobs) = (score(&first, ANN), score(&second, BOB));
    assert_has(&second.text(), &format!("{ANN} keeps {anns}."));
    assert_eq!(second.choice("Stop").is_none(), bobs > anns, "a last roller who is ahead has won");
    if bobs <= anns {
        room.click(BOB, &second, "Stop");
    }
    let ending = room.see("Game over").text();
    assert_eq!(ending.contains(&format!("{ANN} wins!")), anns > bobs);
    assert_eq!(ending.contains(&format!("{BOB} wins!")), bobs > anns);
}

#[test]
fn odds_privately_give_the_exact_worth_of_continuing() {
    let stage = Stage::running();
    let room = stage.room();
    let mut board = room.command(ANN, "/bunco").publicly("Round 1");
    for (next_round, chance) in (2..).zip(["77.46%", "74.11%", "69.50%", "62.46%", "50.00%"]) {
        room.click(ANN, &board, "Odds").privately(format!("Continue, with best play: {chance}"));
        board = room.click(ANN, &board, "Continue").publicly(format!("Round {next_round}"));
    }
}

#[test]
fn a_full_lobby_of_six_starts_itself_and_guesses_from_menus() {
    let stage = Stage::running();
    let room = stage.room();
    let others = [2, 3, 4, 5, 6].map(Member::numbered);
    let lobby = room.command(ANN, "/morra players:6 points:1").publicly("Seats taken");
    for member in others {
        room.click(member, &lobby, "Join");
    }
    let guesser = room.click(ANN, &room.picker(ANN, 1), 5).privately("What will the total be?");
    assert_eq!(guesser.choice("30").expect("the highest guess")["component_type"], 3);
    room.click(ANN, &guesser, 30);
    others.into_iter().for_each(|member| room.throw(member, 1, 5, 0));
    assert_has(&room.see("The total is 30").text(), &format!("{ANN} wins!"));
}

#[test]
fn when_one_of_three_quits_the_others_play_on() {
    let stage = Stage::running();
    let room = stage.room();
    let lobby = room.command(ANN, "/morra players:3 points:1").publicly("Seats taken");
    room.click(BOB, &lobby, "Join");
    room.click(CAT, &lobby, "Join");
    room.command(CAT, "/game quit");
    assert_lacks(&room.see(format!("{CAT} resigned")).text(), "Game over");
    room.win_round(1, BOB, ANN);
    room.see(format!("{BOB} wins!"));
}
