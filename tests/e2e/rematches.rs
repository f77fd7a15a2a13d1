//! Rematches that others must agree to.

use crate::support::{ADMIN, ANN, BOB, CAT, Stage};

#[test]
fn a_groups_rematch_pings_its_players_and_keeps_their_seats() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        room.command(ANN, "/beatthat players:3 rounds:1");
        room.press(BOB, "Join");
        room.press(CAT, "Join");
        room.press(BOB, "Rematch");
        let lobby = room.see("Bob wants a rematch of Beat That");
        assert_eq!(lobby.pings, [ANN.id, CAT.id]);
        stage.restart();
        room.click(ADMIN, &lobby, "Join").privately("kept for the last game's players");
        room.click(CAT, &lobby, "Leave");
        room.click(ADMIN, &lobby, "Join").shows("Seats taken: 2 of 3");
        room.click(CAT, &lobby, "Join").privately("kept for the last game's players");
        room.click(ANN, &lobby, "Join").shows(format!("{ADMIN} rolls"));
    });
}

#[test]
fn a_declined_rematch_can_be_offered_again() {
    let stage = Stage::running();
    let room = stage.room();
    room.challenge(ANN, "/beatthat rounds:1", BOB);
    room.press(ANN, "Rematch");
    room.press(BOB, "Decline");
    let declined = room.see("Bob declined");
    room.click(CAT, &declined, "Rematch").privately("Only those who played");
    room.click(BOB, &declined, "Rematch");
    room.see("Bob challenges");
}

#[test]
fn a_groups_rematch_that_everyone_turns_down_closes() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/beatthat players:3 rounds:1");
    for (member, label) in [(BOB, "Join"), (CAT, "Join"), (ANN, "Rematch"), (BOB, "Leave"), (CAT, "Leave")] {
        room.press(member, label);
    }
    assert!(room.see("The others have declined").choice("Rematch").is_some());
}
