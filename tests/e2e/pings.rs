//! Pings when a game starts, reminders, and `/preferences`.

use crate::loopback::channel::Channel;
use crate::support::{ANN, BOB, CAT, OTHER_SERVER, Stage, assert_has};

#[test]
fn a_lobby_that_starts_pings_those_who_waited_and_want_it() {
    let stage = Stage::running();
    stage.dm(BOB).command(BOB, "/preferences reminders:false").shows("Reminders: off");
    let room = stage.room();
    let lobby = room.command(ANN, "/morra players:3").publicly("hosting");
    room.click(BOB, &lobby, "Join");
    room.click(CAT, &lobby, "Join");
    assert_eq!(room.see("Round 1").pings, [ANN.id]);

    room.command(CAT, "/game show");
    let pinging = room.public_messages().into_iter().filter(|message| !message.pings.is_empty());
    assert_eq!(pinging.count(), 1);
}

#[test]
fn a_reminder_has_the_players_buttons_and_goes_when_they_move() {
    let stage = Stage::empty().with("PARLOR_TURN_SECONDS", "14").start();
    for may_post in [true, false] {
        let room = stage.room();
        room.alter(|channel| channel.permissions *= u64::from(may_post));
        room.challenge(ANN, "/bunco", BOB);
        room.press(BOB, "Stop");
        let reminder = room.see("It's your move in Bunco duel!");
        assert_eq!(reminder.pings, [ANN.id]);
        room.click(ANN, &reminder, "Stop");
        assert!(!room.see("Game over").text().contains("ran out of time"));
        stage.wait_until("the reminder was gone", |world| {
            world.channels[&room.id].messages.iter().all(|message| message.id != reminder.id)
        });
    }
}

#[test]
fn preferences_follow_a_member_to_every_server_until_they_are_forgotten() {
    let stage = Stage::running();
    let (here, there) = (stage.room(), stage.room_like(Channel::in_server(OTHER_SERVER)));
    assert_has(&here.command(ANN, "/preferences").privately("Reminders: on").text(), "Play in DMs: off");
    here.command(ANN, "/preferences dms:true").privately("Saved");
    stage.restart();

    there.challenge(BOB, "/morra points:1", ANN);
    stage.dm(ANN).throw(ANN, 1, 1, 3);
    there.throw(BOB, 1, 2, 7);
    stage.dm(ANN).see(format!("{ANN} wins"));
    here.command(ANN, "/beatthat mode:arrange rounds:1");
    stage.dm(ANN).see("Your dice");
    here.command(ANN, "/game quit");

    let export = here.command(ANN, "/privacy export").privately("stored about you");
    assert_has(&String::from_utf8_lossy(&export.files[0].bytes), r#""dms": true"#);
    here.click(ANN, &here.command(ANN, "/privacy forget").privately("erases"), "Forget me")
        .shows("forgotten you");
    there.command(ANN, "/preferences").privately("Play in DMs: off");
}
