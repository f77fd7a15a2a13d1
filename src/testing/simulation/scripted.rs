//! Faults that chance would seldom or never bring about, one to a test.

use std::time::Duration;

use serde_json::{Value, json};

use super::scenario::{ANN, BOB, HERE, Scenario};
use crate::basics::system::System;
use crate::delivery::transport::{Audience, Request};
use crate::features::play;
use crate::refusal::Refusal;
use crate::rooms::{Error, Room};
use crate::screens::language::Language;
use crate::store::ServerSettings;
use crate::store::sql::statement::sql;
use crate::table::Context;
use crate::table::clock::TurnLength;
use crate::table::proposal::Proposal;
use crate::testing::tables::command;

#[tokio::test(start_paused = true)]
async fn a_change_that_fails_or_panics_is_thrown_away() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    let resign = |room: &mut Room, context: Context<'_>| {
        room.change_live_game(|game| game.table.quit(ANN, context)).unwrap()
    };
    let rooms = &bot.app().services.rooms;
    let refused = rooms
        .with_room(HERE.channel, |room, context| resign(room, context).and(Err::<(), _>(Refusal::TooFew)));
    assert_eq!(refused.await, Err(Refusal::TooFew.into()));
    let panicked =
        rooms.with_room(HERE.channel, |room, context| resign(room, context).map(|()| panic!("planted")));
    assert!(
        matches!(panicked.await, Err(Error::Refused(Refusal::Broken(fault))) if fault.to_string() == "a panic: planted")
    );

    bot.press(ANN, "Continue").await;
    bot.assert_shows(ANN, "Round 2");
    assert!(!bot.text(ANN).contains("resigned"));
}

/// Bunco has no step of its own, so its rules refuse this clock's input.
fn await_a_step(room: &mut Value) {
    room["showings"][0]["table"]["clocks"][0]["awaited"] = json!("step");
}

#[tokio::test(start_paused = true)]
async fn a_room_whose_timer_fails_is_set_aside_with_its_cause_and_frees_the_channel() {
    let mut bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.restart_with(await_a_step).await;
    bot.wait(60).await;
    assert_eq!(bot.log().matches("it is out of turn").count(), 1, "{}", bot.log());
    assert!(super::is_idle(&bot.app()));
    bot.assert_shows(BOB, "It cannot go on");
    assert!(
        matches!(&bot.world.database.states_set_aside()[..], [room] if room.contains(r#""awaited":"step""#))
    );

    bot.command(BOB, "bunco").await;
    bot.press(BOB, "Stop").await;
    bot.assert_shows(BOB, "the computer's score");
}

#[tokio::test(start_paused = true)]
async fn an_unreadable_room_is_set_aside_and_its_channel_is_told_once() {
    let mut bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.restart_with(|room| room["version"] = json!(99)).await;
    bot.wait(3600).await;
    assert_eq!(bot.text(BOB).matches("It cannot go on").count(), 1);
    assert!(bot.log().contains("a newer Parlor") && super::is_idle(&bot.app()));
    assert!(matches!(&bot.world.database.states_set_aside()[..], [room] if room.contains(r#""version":99"#)));

    bot.command(BOB, "bunco").await;
    bot.press(BOB, "Stop").await;
    bot.assert_shows(BOB, "the computer's score");
}

#[tokio::test(start_paused = true)]
async fn a_fault_is_logged_with_its_cause_and_its_interaction() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.press(ANN, "Stop").await;
    bot.world.database.rows(sql!("UPDATE games SET record = json_set(record, '$.rules', 99)"));
    bot.press(ANN, "Verify").await;
    bot.assert_shows(ANN, "Something went wrong");
    let log = bot.log();
    assert!(log.contains("interaction{id=2 channel=1}") && log.contains("version 99 of the rules"), "{log}");
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_one_interaction_ends_only_that() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.panic_in_next_store_call();
    bot.command(BOB, "privacy forget").await;
    bot.assert_shows(BOB, "Something went wrong");

    bot.panic_in_next_store_call();
    bot.press(ANN, "Continue").await;
    bot.assert_shows(ANN, "may not have gone through");
    bot.press(ANN, "Continue").await;
    bot.assert_shows(ANN, "Round 2");
    assert_eq!(bot.log().matches("a panic: planted").count(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_any_one_call_to_discord_or_the_store_loses_no_round() {
    for in_store in [false, true] {
        for doomed in 0..5 {
            let bot = Scenario::new();
            bot.command(ANN, "beatthat rounds:10").await;
            if in_store {
                bot.world.state.lock().store_calls_before_panic = Some(doomed);
            } else {
                let mut calls = 0..;
                let hook = move |_: &Request| {
                    if calls.next() == Some(doomed) { panic!("planted") } else { Duration::ZERO }
                };
                bot.world.state.lock().on_request = Some(Box::new(hook));
            }
            bot.wait(60).await;
            assert!(bot.log().contains("a panic: planted"), "{in_store} {doomed}: {}", bot.log());
            assert_eq!(bot.text(ANN).matches("This Round!").count(), 10, "{in_store} {doomed}");
            assert!(super::is_idle(&bot.app()) && bot.world.database.count("rooms") == 0);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_panic_while_stored_games_are_loaded_does_not_leave_them_behind() {
    let mut bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.panic_in_next_store_call();
    bot.restart_with(|_| {}).await;
    bot.wait(60).await;
    assert!(bot.log().contains("loading the stored games failed"), "{}", bot.log());
    bot.assert_shows(ANN, "ran out of time");
}

#[tokio::test(start_paused = true)]
async fn a_page_that_cannot_be_drawn_is_logged_and_holds_no_channel() {
    let mut bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.world.state.lock().on_request = Some(Box::new(|_| Duration::from_secs(60)));
    bot.press(ANN, "Stop").await;
    bot.world.state.lock().on_request = None;
    let no_such_seat = json!([{"seat": 9, "before": 0, "after": 0}]);
    bot.restart_with(|room| room["showings"][0]["table"]["rating_changes"] = no_such_seat).await;
    bot.wait(60).await;
    assert!(bot.log().contains("a message cannot be drawn"), "{}", bot.log());
    assert!(super::is_idle(&bot.app()));
    assert_eq!(bot.world.database.count("games"), 1, "its result stands");
}

#[tokio::test(start_paused = true)]
async fn a_game_stored_without_names_finds_them_though_nobody_clicks() {
    let mut bot = Scenario::new();
    bot.command(ANN, "morra").await;
    bot.restart_with(|room| room["showings"][0]["table"]["names"] = json!([])).await;
    bot.wait(600).await;
    bot.assert_shows(ANN, &format!("«{ANN}»"));
    assert!(!bot.text(ANN).contains("<@") && super::is_idle(&bot.app()), "{}", bot.text(ANN));
}

#[tokio::test(start_paused = true)]
async fn a_board_is_shown_again_even_if_that_is_asked_for_while_it_is_on_its_way() {
    let bot = Scenario::new();
    bot.world.state.lock().on_request = Some(Box::new(|_| Duration::from_secs(2)));
    bot.command(ANN, "bunco").await;
    bot.command(BOB, "game show").await;
    bot.wait(20).await;
    assert_eq!(bot.text(ANN).matches("Round 1").count(), 2, "{}", bot.text(ANN));
}

#[tokio::test(start_paused = true)]
async fn two_changes_of_settings_at_once_both_hold() {
    let bot = Scenario::new();
    bot.send(ANN, super::members::command("settings turn-seconds:300", None));
    bot.command(BOB, "settings language:de").await;
    let both =
        ServerSettings { turn: TurnLength::new(300), language: Language::find("de"), ..Default::default() };
    assert_eq!(
        bot.world.database.with(async |store| store.settings().find(HERE.server.unwrap()).await),
        both
    );
}

#[tokio::test(start_paused = true)]
async fn a_picker_is_withdrawn_even_if_a_newer_click_replaced_its_token_in_flight() {
    let bot = Scenario::new();
    bot.command(ANN, "morra").await;
    // Her first picker goes by the token of this click, and Discord is slow to say that it was sent.
    let is_picker = |request: &Request| matches!(request, Request::FollowUp(_, _, Audience::Asker));
    bot.world.state.lock().on_request =
        Some(Box::new(move |request| Duration::from_secs(9 * u64::from(is_picker(request)))));
    bot.press(ANN, "Play the computer").await;
    bot.world.state.lock().on_request = None;
    // Meanwhile newer clicks take over all that the token was kept for.
    bot.command(ANN, "game show").await;
    bot.command(ANN, "game quit").await;
    bot.wait(60).await;
    let pickers =
        bot.seen_by(ANN).into_iter().filter(|(_, screen)| screen.controls().any(|it| it.label == "5"));
    assert_eq!(pickers.count(), 0, "{}", bot.text(ANN));
}

#[tokio::test(start_paused = true)]
async fn a_picker_is_withdrawn_even_if_another_game_began_while_it_was_on_its_way() {
    let bot = Scenario::new();
    bot.command(ANN, "morra").await;
    bot.press(ANN, "Play the computer").await;
    bot.world.state.lock().on_request = Some(Box::new(|_| Duration::from_millis(900)));
    bot.send(ANN, bot.click(ANN, "Throw"));
    tokio::time::sleep(Duration::from_millis(100)).await;
    bot.world.state.lock().on_request = None;
    bot.send(ANN, super::members::command("game quit", None));
    tokio::time::sleep(Duration::from_millis(300)).await;
    bot.command(BOB, "bunco").await;
    bot.wait(10).await;
    bot.assert_shows(BOB, "Continue");
    let pickers =
        bot.seen_by(ANN).into_iter().filter(|(_, screen)| screen.controls().any(|it| it.label == "5"));
    assert_eq!(pickers.count(), 0, "{}", bot.text(ANN));
}

#[tokio::test(start_paused = true)]
async fn a_game_can_be_opened_with_no_interaction() {
    let bot = Scenario::new();
    let services = &bot.app().services;
    let (game, options) = command("bunco");
    let proposal = Proposal::from_command(ANN, game, options, None).unwrap();
    let new = play::opening::new_game(services, HERE, proposal, Language::default()).await.unwrap();
    services.rooms.with_room(HERE.channel, |room, context| room.open(new.clone(), context)).await.unwrap();
    bot.wait(1).await;
    bot.press(ANN, "Stop").await;
    bot.assert_shows(ANN, "the computer's score");
}

#[tokio::test(start_paused = true)]
async fn a_record_expires_after_ninety_days_and_its_buttons_then_say_so() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.press(ANN, "Stop").await;
    bot.wait(90 * 24 * 3600 - 60).await;
    bot.press(ANN, "Verify").await;
    bot.assert_shows(ANN, "Seed: ");
    bot.wait(3660).await;
    bot.press(ANN, "Verify").await;
    bot.assert_shows(ANN, "no longer kept");
}

#[tokio::test(start_paused = true)]
async fn a_deadline_that_passes_while_moves_are_refused_costs_nobody_the_game() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.world.state.lock().is_store_down = true;
    bot.press(ANN, "Continue").await;
    bot.assert_shows(ANN, "may not have gone through");
    bot.wait(100).await;
    bot.world.state.lock().is_store_down = false;
    bot.wait(30).await;
    bot.press(ANN, "Continue").await;
    bot.assert_shows(ANN, "Round 2");
}

#[tokio::test(start_paused = true)]
async fn a_deadline_that_passes_while_its_process_is_cut_off_refuses_no_throw_by_dm() {
    let bot = Scenario::with_two_processes();
    bot.command(ANN, "morra").await;
    bot.press(ANN, "Play the computer").await;
    bot.press(ANN, "Use DMs").await;
    bot.app().services.deps.contact.line(1).note_lost(bot.run.now());
    bot.wait(100).await;
    bot.press(ANN, "1").await;
    bot.press(ANN, "0").await;
    bot.assert_shows(ANN, "shows **1** and guesses **0**");
    assert!(!bot.text(ANN).contains("ran out of time"));
}

#[tokio::test(start_paused = true)]
async fn clicks_that_the_store_refused_leave_nothing_waiting_for_it() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.world.state.lock().is_store_down = true;
    for _ in 0..20 {
        bot.press(ANN, "Continue").await;
    }
    assert_eq!(bot.text(ANN).matches("may not have gone through").count(), 20);
    assert!(bot.app().services.deps.tasks.count() <= 1, "only the room's own alarm tries again");
}

#[tokio::test(start_paused = true)]
async fn an_unreadable_room_is_set_aside_when_its_channel_is_deleted() {
    let mut bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.restart_with(|room| *room = json!("scribble")).await;
    bot.app().drop_channel(HERE.channel);
    bot.wait(5).await;
    assert_eq!(bot.world.database.count("rooms"), 0);
    assert_eq!(bot.world.database.states_set_aside(), [r#""scribble""#]);
}

#[tokio::test(start_paused = true)]
async fn a_click_that_cannot_be_read_or_a_new_session_gives_a_fresh_turn() {
    let upsets: [fn(&Scenario); 2] = [
        |bot| bot.send(ANN, crate::interaction::InteractionKind::Unreadable),
        |bot| bot.app().services.deps.contact.line(0).note_new_session(bot.run.now()),
    ];
    for upset in upsets {
        let bot = Scenario::new();
        bot.command(ANN, "bunco").await;
        bot.wait(30).await;
        upset(&bot);
        bot.wait(30).await;
        bot.press(ANN, "Continue").await;
        bot.assert_shows(ANN, "Round 2");
    }
}
