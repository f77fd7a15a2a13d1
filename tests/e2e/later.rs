//! `/later`. The simulation has the days that pass.

use serde_json::Value;

use crate::loopback::channel::Channel;
use crate::loopback::interaction::Member;
use crate::loopback::message::Message;
use crate::support::{ANN, BOB, CAT, Room, SERVER, Stage, assert_has, assert_lacks};

/// Returns what they are then told.
fn place_all(room: Room<'_>, member: Member, mut prompt: Message, columns: [&str; 2]) -> Message {
    for number in 1..=5 {
        prompt = room.click(member, &prompt, columns[0]).privately(format!("Number {number} of 5"));
        let next =
            if number < 5 { format!("Number {} of 5", number + 1) } else { "You have finished".to_owned() };
        prompt = room.click(member, &prompt, columns[1]).privately(next);
    }
    prompt
}

fn volley(room: Room<'_>, member: Member, mut picker: Message, fingers: u32, guess: u32) {
    for throw in 2..=6 {
        picker = room.click(member, &picker, fingers).privately("You show");
        let next = if throw < 6 { format!("Throw {throw} of 5") } else { String::new() };
        picker = room.click(member, &picker, guess).privately(next);
    }
}

#[test]
fn a_named_game_keeps_its_secrets_through_a_crash_and_is_rated() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let card = room.command(ANN, "/later game:beatthat opponent:Bob").publicly("Ann challenges Bob");
        assert_eq!(card.pings, [BOB.id]);
        let first = room.see_privately(ANN, "Your next die");
        place_all(room, ANN, first.clone(), ["Hundreds", "Tens"]);
        room.click(ANN, &first, "Ones").privately("made already");
        assert_lacks(&room.see("Finished: Ann").text(), "away");
        room.click(CAT, &card, "Play").privately("for someone else");
        room.command(BOB, "/stats member:Ann").shows("Ann");
        let export = room.command(BOB, "/privacy export").privately("what Parlor has stored");
        let data: Value = serde_json::from_slice(&export.files[0].bytes).expect("JSON");
        assert_eq!(
            (&data["waiting_games"][0]["is_awaited"], &data["games"]),
            (&true.into(), &Value::Array(Vec::new()))
        );

        stage.crash_and_restart();
        room.alter(|channel| channel.messages.retain(|it| it.id != card.id));
        let list = room.command(BOB, "/later").privately("Your move");
        let prompt = room.click(BOB, &list, "Play").privately("Your next die");
        place_all(room, BOB, prompt, ["Hundreds", "Tens"]);
        let ending = room.see("It's a tie!");
        assert_eq!(ending.pings, [ANN.id, BOB.id]);
        assert_has(&ending.text(), "⭐");
        room.click(BOB, &ending, "Review").privately("You made");
        let record = room.click(CAT, &ending, "Verify").privately("Seed");
        stage.verify(&record.files[0].bytes).succeeds();
        room.command(ANN, "/stats").shows("Tied 1");

        room.click(BOB, &ending, "Rematch").publicly("Bob challenges Ann");
        room.click(ANN, &ending, "Rematch").privately("sent already");
        room.press(ANN, "Decline").privately("You have declined");
        room.see("Ann declined");
    });
}

#[test]
fn morra_goes_volley_by_volley() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let card = room.command(ANN, "/later game:morra").publicly("Ann challenges anyone");
        volley(room, ANN, room.see_privately(ANN, "Throw 1 of 5"), 1, 9);
        volley(room, BOB, room.click(BOB, &card, "Play").privately("Throw 1 of 5"), 1, 9);
        room.click(CAT, &card, "Play").privately("takes no more players");
        let reveal = room.see("Nobody has won yet");
        assert_eq!(reveal.pings, [ANN.id, BOB.id]);
        for (member, guess) in [(BOB, 4), (ANN, 5)] {
            volley(room, member, room.click(member, &reveal, "Play").privately("Throw 1 of 5"), 2, guess);
        }
        let ending = room.see("Bob wins!").text();
        assert_has(&ending, "Round 8");
        assert_lacks(&ending, "Round 9");
    });
}

#[test]
fn the_sender_of_an_open_game_reviews_its_finishers_and_closes_it() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        let card = room.command(ANN, "/later game:bunco").publicly("Ann can see each finisher's choices");
        room.click(BOB, &card, "Play").privately("Round 1 of 6");
        assert!(room.press(BOB, "Stop").privately("finished so far").controls().next().is_none());
        room.click(ANN, &card, "Close").privately("once they have played");
        assert_lacks(&room.click(ANN, &card, "Play").privately("Round 1 of 6").text(), "Bob");
        room.press(ANN, "Odds").privately("Your chance of winning");
        let table = room.press(ANN, "Stop").privately("Bob");
        assert_has(&table.text(), "Close, on its card");
        room.click(ANN, &table, "Bob").privately("the review that Bob sees");
        room.click(ANN, &card, "Close").privately("It is closed");
        let ending = room.see("counts only in");
        room.click(ANN, &ending, "Bob").privately("the review that Bob sees");
        assert_has(&room.see("It has been played").text(), "Dice seal: ");
        room.click(BOB, &ending, "Ann").privately("whoever sent the game");
        room.command(BOB, "/stats").shows("played 1 game");
        assert_lacks(&room.command(BOB, "/leaderboard").shows("").text(), "Bob");
    });
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    let stage = Stage::running();
    let room = stage.room();
    let parlor = format!("<@{}>", crate::loopback::APPLICATION);
    for (options, cause) in [
        ("opponent:Bob", "Add `game:`"),
        ("game:bunco opponent:Ann", "cannot challenge yourself"),
        (&format!("game:bunco opponent:{parlor}"), "Bots do not play later"),
    ] {
        room.command(ANN, format!("/later {options}")).privately(cause);
    }
    stage.dm(ANN).command(ANN, "/later game:bunco").shows("Nobody else can see");
    assert_eq!(room.public_messages().len(), 0);
    for _ in 0..5 {
        stage.room().command(BOB, "/later game:bunco").publicly("Bob challenges anyone");
    }
    room.command(BOB, "/later game:bunco").privately("5 games that are still waiting");
}

#[test]
fn a_player_who_is_forgotten_after_a_look_has_lost() {
    Stage::on_each_database(|stage| {
        let room = stage.room();
        room.command(ANN, "/later game:bunco opponent:Bob");
        room.see_privately(ANN, "Round 1 of 6");
        room.command(ANN, "/privacy forget");
        room.press(ANN, "Forget me").privately("has forgotten you");
        room.see("A former player challenges Bob");
        room.press(BOB, "Play");
        room.press(BOB, "Stop");
        assert_eq!(room.see("Bob wins!").pings, [BOB.id]);
    });
}

#[test]
fn a_challenge_that_lapses_can_be_played_later() {
    let stage = Stage::empty().with("PARLOR_TURN_SECONDS", "1").start();
    let room = stage.room();
    room.command(ANN, "/morra opponent:Bob");
    let lapsed = room.find("the offer", |it| it.choice("Play later").is_some());
    room.click(BOB, &lapsed, "Play later").privately("for someone else");
    room.click(ANN, &lapsed, "Play later").publicly("Morra, played later");
    room.click(ANN, &lapsed, "Play later").privately("sent already");
}

#[test]
fn it_is_played_where_only_a_members_install_reaches() {
    let stage = Stage::empty();
    stage.discord.world().application.allows_user_install = true;
    let stage = stage.start();
    let room = stage.room_like(Channel { has_bot: false, ..Channel::in_server(SERVER) });
    let card = room.command(ANN, "/later game:bunco opponent:Bob").publicly("Ann challenges Bob");
    room.press(ANN, "Stop").privately("press Play again");
    room.expire_tokens();
    room.click(BOB, &card, "Play");
    room.press(BOB, "Stop");
    room.find("the ending", |it| it.choice("Verify").is_some());
}
