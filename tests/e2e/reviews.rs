//! Targets, and **Review**.

use crate::support::{ANN, BOB, CAT, Stage, assert_has};

#[test]
fn a_game_with_a_target_is_reviewed_in_pages_by_its_player_alone() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        room.command(ANN, "/beatthat goal:closest dice:6").privately("must be 2 to 5");
        room.command(ANN, "/beatthat mode:place goal:closest dice:3 rounds:4 level:sharp")
            .publicly("Target: ");
        let ending = room.play_out(&[ANN]);
        stage.verify(&room.click(BOB, &ending, "Verify").privately("Seed: ").files[0].bytes).succeeds();
        room.click(BOB, &ending, "Review").privately("you were not in that game");
        let first = room.click(ANN, &ending, "Review").privately("Round 3 · Target: ");
        assert_eq!(first.text().matches("You put the ").count(), 6);
        let last = room.click(ANN, &first, "Next").privately("Round 4 · Target: ");
        assert_eq!((last.id, last.choice("Next")), (first.id, None));
        assert_has(&last.text(), ", and ");
    });
}

#[test]
fn morra_names_a_habit_and_a_game_without_choices_has_no_review() {
    let stage = Stage::running();
    let room = stage.room();
    let ending = room.win_morra(5, ANN, BOB);
    room.click(BOB, &ending, "Review").privately("You like to show 2. That held 5 times out of 5");
    room.click(CAT, &room.play_bunco(CAT), "Review").privately("You stopped on ");
    let automatic = stage.room();
    automatic.command(ANN, "/beatthat goal:closest");
    assert_eq!(automatic.see("Game over").choice("Review"), None);
}
