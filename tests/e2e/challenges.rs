//! Challenges: whom they ping, who may answer, and how they close.

use crate::loopback::APPLICATION;
use crate::loopback::interaction::Member;
use crate::support::{ANN, BOB, CAT, Stage};

#[test]
fn a_challenge_pings_only_its_opponent_and_only_they_can_accept() {
    let stage = Stage::running();
    let room = stage.room();
    let challenge = room.command(ANN, format!("/beatthat opponent:{BOB}")).publicly("challenges");
    assert_eq!(challenge.pings, [BOB.id]);
    room.click(CAT, &challenge, "Accept").privately(format!("Only {BOB} can answer"));
    room.click(ANN, &challenge, "Accept").privately(format!("Only {BOB} can answer"));

    room.click(BOB, &challenge, "Accept");
    room.see(format!("{BOB} has won"));
    room.wait_until_none_offers("Accept");
}

#[test]
fn declining_or_cancelling_frees_the_channel_and_a_quick_second_challenge_does_not_ping() {
    let stage = Stage::running();
    let room = stage.room();
    let challenge = |host| room.command(host, format!("/morra opponent:{BOB}")).publicly("challenges");
    room.click(BOB, &challenge(ANN), "Decline").publicly(format!("{BOB} declined"));

    let second = challenge(ANN);
    assert!(second.pings.is_empty());
    room.click(ANN, &second, "Cancel").publicly("It was canceled");
    assert_eq!(challenge(CAT).pings, [BOB.id], "the limit is for each challenger");
}

#[test]
fn challenging_oneself_or_another_bot_is_refused() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, format!("/morra opponent:{ANN}")).privately("You cannot challenge yourself");

    let robot = Member::numbered(99);
    let mut command = stage.discord.world().command(room.id, ANN, &format!("/morra opponent:{robot}"));
    command.payload["data"]["resolved"]["users"][robot.id.to_string()]["bot"] = true.into();
    room.send(&command).privately("Other bots cannot play");
}

#[test]
fn an_unanswered_challenge_lapses() {
    let stage = Stage::empty().with("PARLOR_TURN_SECONDS", "1").start();
    let room = stage.room();
    room.command(ANN, format!("/morra opponent:{BOB}"));
    room.see(format!("{BOB} did not answer in time"));
    room.wait_until_none_offers("Accept");
}

#[test]
fn a_members_apps_menu_offers_each_game_against_them() {
    let stage = Stage::running();
    let room = stage.room();
    let choose = |target| {
        let event = stage.discord.world().choose_in_menu(room.id, ANN, "Challenge", target);
        room.send(&event)
    };
    choose(ANN.id).privately("You cannot challenge yourself");
    let offer = choose(BOB.id).privately(format!("Challenge {BOB} to which game?"));
    assert!(["Beat That", "Bunco", "Morra"].iter().all(|game| offer.choice(game).is_some()));
    let challenge = room.click(ANN, &offer, "Bunco").publicly("Bunco duel");
    assert_eq!(challenge.pings, [BOB.id]);
    room.click(BOB, &challenge, "Decline");

    room.click(ANN, &choose(APPLICATION).privately("which game?"), "Beat That");
    room.see("Computer has won");
}
