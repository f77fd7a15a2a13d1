//! What a host does to a date that has been announced. The simulation has the regulars.

use crate::loopback::channel::{Channel, SEND_MESSAGES_IN_THREADS};
use crate::loopback::interaction::Member;
use crate::loopback::message::Message;
use crate::support::{
    ADMIN, ANN, BOB, CAT, MODERATOR, Room, SERVER, Stage, assert_has, assert_lacks, numbers_after,
};

/// Hosted by Ann, with Bob in the other seat and Cat waiting.
fn club(room: Room<'_>) -> Message {
    let line = "/bunco mode:party players:2 starts:in2h repeat:weekly title:Club";
    let date = room.command(ANN, line).publicly("Club");
    for member in [BOB, CAT] {
        room.click(member, &date, "Join");
    }
    room.see("Waiting list: Cat")
}

fn time_of(message: &Message) -> u64 {
    numbers_after(&message.text(), "<t:")[0]
}

#[test]
fn a_host_moves_a_date_and_then_skips_it() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let date = club(room);
        room.click(BOB, &date, "Host").privately("for the host, Ann");
        let panel = room.click(ANN, &date, "Host").privately("keeps its sign-ups");
        room.click(ANN, &panel, "Move").fill_in(ANN, "friday 7:30 UTC").privately("ambiguous");
        room.click(ANN, &panel, "Move").fill_in(ANN, "in 8 days").privately("next date is");
        let question = room.click(ANN, &panel, "Move").fill_in(ANN, "in 3 days").privately("Move it to");
        let old_skip = room.click(ANN, &panel, "Skip").privately("Skip this date?");
        stage.crash_and_restart();
        let moved = time_of(&room.click(ANN, &question, "Yes, move it").privately("has been moved"));
        room.click(ANN, &question, "Yes, move it").privately("that time already");
        assert_eq!(room.see("Ann has moved it").pings, [ANN.id, BOB.id, CAT.id]);
        assert_has(&room.see(format!("<t:{moved}:R>")).text(), "Waiting list: Cat");

        let same_day = room.click(ANN, &panel, "Move").fill_in(ANN, "12:01 UTC").privately("Move it to");
        assert_has(&same_day.text(), &format!("<t:{}:F>", moved - moved % 86_400 + 12 * 3600 + 60));

        let asked_again = room.click(CAT, &date, "Leave").privately("has been moved since");
        room.click(CAT, &asked_again, "Join").privately("number 1 on the waiting list");

        let question = room.click(ANN, &old_skip, "Yes, skip it").privately("Skip this date?");
        room.click(ANN, &question, "Yes, skip it").privately("was skipped");
        assert_eq!(room.see("Ann has skipped this date").pings.len(), 3);
        assert_eq!(time_of(&room.see("Seats taken: 1")), time_of(&date) + 7 * 86_400);
        room.click(ANN, &question, "Yes, skip it").privately("That event is over");
        room.click(ANN, &panel, "Cancel").privately("That event is over");
    });
}

#[test]
fn a_host_removes_a_player_and_hands_over_to_another() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let date = club(room);
        for (action, name, yes) in
            [("Remove", "Bob", "Yes, remove them"), ("Hand over", "Cat", "Yes, ask them")]
        {
            for label in ["Host", action, name, yes] {
                room.press(ANN, label);
            }
        }
        assert_eq!(room.see("taken you off the list").pings, [BOB.id]);
        room.click(BOB, &date, "Join").privately("cannot join it again");
        let offer = room.see("asks you to take over");
        assert_eq!(offer.pings, [CAT.id]);
        room.click(BOB, &offer, "Accept").privately("for someone else");
        room.command(ADMIN, "/settings events:moderators").privately("only moderators");
        room.click(CAT, &offer, "Accept").privately("only members with Manage Messages");
        room.command(ADMIN, "/settings events:everyone");

        stage.discord.world().nicknames.insert(CAT.id, "Kit".to_owned());
        room.click(CAT, &offer, "Accept");
        assert_eq!(room.see("is the host now").pings, [ANN.id]);
        room.wait_until_none_offers("Accept");
        room.click(ANN, &date, "Host").privately("for the host");

        stage.discord.world().nicknames.insert(CAT.id, "Catherine".to_owned());
        for label in ["Host", "Skip", "Yes, skip it"] {
            room.press(CAT, label);
        }
        room.see("Hosted by Catherine");
    });
}

#[test]
fn the_menu_of_a_long_list_has_pages() {
    let stage = Stage::running();
    let room = stage.room();
    let date = room.command(ANN, "/bunco mode:party starts:in2h").publicly("Bunco night");
    let panel = room.click(ANN, &date, "Host").privately("Hosted by");
    room.click(ANN, &panel, "Remove").privately("Nobody but the host");
    let guests: Vec<Member> = (10..40).map(Member::numbered).collect();
    for guest in &guests {
        room.click(*guest, &date, "Join");
    }
    for label in ["Remove", "Next", &guests[29].to_string(), "Yes, remove them"] {
        room.press(ANN, label);
    }
    assert_eq!(room.see("taken you off the list").pings, [guests[29].id]);
}

#[test]
fn a_title_stays_text() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/bunco mode:party title:Club").privately("add `starts:`");
    let date = room
        .command(ANN, format!("/bunco mode:party starts:in2h title:**<@{}>@everyone", BOB.id))
        .publicly("Bunco night");
    for message in [date, room.command(BOB, "/schedule").privately("Hosted by Ann")] {
        let markdown: String = message.markdown().collect();
        assert_has(&markdown, r"\*\*\<@");
        assert_lacks(&markdown, "@everyone");
    }
}

#[test]
fn a_member_hosts_three_events_and_a_server_holds_twenty_five() {
    Stage::on_each_database(|stage| {
        let (room, line) = (stage.room(), "/bunco mode:party starts:in2h");
        for _ in 0..3 {
            room.command(ANN, line).publicly("Bunco night");
        }
        room.command(ANN, line).privately("You host 3 events here already");
        for number in 10..32 {
            room.command(Member::numbered(number), line).publicly("Bunco night");
        }
        room.command(MODERATOR, line).privately("already has 25 events");

        let mut list = room.command(MODERATOR, "/schedule").privately("Hosted by Ann");
        for first in [8, 15, 22] {
            list = room.click(MODERATOR, &list, "Next").privately(format!("` {first} `"));
        }
        assert!(list.choice("Next").is_none());
        for label in ["25 · Bunco night", "Cancel", "Yes, cancel it"] {
            room.press(MODERATOR, label);
        }
        room.command(ADMIN, "/settings events:moderators");
        stage.restart();
        room.command(BOB, line).privately("only members with Manage Messages");
        room.command(MODERATOR, line).publicly("Bunco night");
    });
}

#[test]
fn a_night_in_a_thread_is_listed_for_its_parents_readers_and_outlasts_archiving() {
    Stage::on_each_database(|stage| {
        let (parent, elsewhere, usual) = (stage.room(), stage.room(), Channel::in_server(SERVER));
        let permissions = usual.permissions | SEND_MESSAGES_IN_THREADS;
        let thread =
            stage.room_like(Channel { is_thread: true, parent: Some(parent.id), permissions, ..usual });
        club(thread);
        thread.alter(|channel| channel.is_archived = true);
        elsewhere.command(ANN, "/schedule").privately("Club");
        for label in ["Host", "Remove", "Bob", "Yes, remove them"] {
            elsewhere.press(ANN, label);
        }
        thread.find("the card without Bob", |it| it.text().contains("Ann · Cat"));

        parent.alter(|channel| channel.is_private = true);
        elsewhere.command(BOB, "/schedule").privately("Nothing is planned");
    });
}
