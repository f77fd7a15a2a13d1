//! Games that are played later: at random while everything fails, and in single cases.

use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tokio::time::sleep;

use super::events::{self, CAT, count};
use super::members::{self, Members, command};
use super::scenario::{ANN, BOB, Scenario};
use super::seeds;
use super::world::{PLACES, Run, WITH_THREADS, World};
use crate::basics::ids::GameId;
use crate::basics::time::DAY;
use crate::delivery::transport::Failure;
use crate::games::record::Record;
use crate::screens::button::{Action, Button, Control};

const HOUR: u64 = 3600;

fn act(run: &Run) {
    let mut state = run.world.state.lock();
    if state.discord.deleted == Some(WITH_THREADS.channel) {
        return;
    }
    let member = Members(&mut state).any_member();
    let rival = Members(&mut state).any_member();
    let game = ["beatthat", "bunco", "morra"].choose(&mut state.chance).unwrap();
    let kind = match state.chance.random_range(0..60) {
        0 => Some(command(&format!("later game:{game}"), None)),
        1 => Some(command(&format!("later game:{game}"), Some(rival))),
        2..6 => Some(command("later", None)),
        _ => Members(&mut state).press(member, WITH_THREADS).map(|(_, kind)| kind),
    };
    if let Some(kind) = kind {
        let interaction = Members(&mut state).interaction(member, WITH_THREADS, kind, run.true_time());
        members::submit(run, interaction);
    }
}

async fn drive(run: &Run) {
    let watching = events::act_at_random(run, act).await;
    super::let_everything_finish(run, watching).await;
    sleep(DAY * 4).await;
}

/// Returns how many games were played out.
fn conclude(world: &World) -> usize {
    let state = world.state.lock();
    let records = world.database.column::<String>("SELECT record AS it FROM games");
    for record in &records {
        assert!(serde_json::from_str::<Record>(record).unwrap().replay().unwrap().ending().is_some());
    }
    let is_gone = state.discord.deleted == Some(WITH_THREADS.channel);
    // Live games are played beside them, and have an audit of their own.
    let ids = world.database.column::<u64>("SELECT id AS it FROM games").into_iter().map(GameId);
    let ids: Vec<GameId> = ids.filter(|id| !state.audit.tables.contains_key(id)).collect();
    for id in &ids {
        let verifies = |it: &Control| matches!(&it.button, Button::Game(it) if (it.game, &it.action) == (*id, &Action::Verify));
        let endings = state.discord.messages.iter().filter(|it| it.screen.controls().any(verifies)).count();
        assert!(endings == 1 || endings == 0 && is_gone, "{endings} endings");
    }
    assert!(world.database.count("later_games") == 0 || is_gone, "a game never ended");
    ids.len()
}

#[test]
fn every_game_ends_and_is_counted_and_announced_once_whatever_fails() {
    let played = seeds::run(8, |seed| {
        let world = Arc::new(World::new(seed));
        world.state.lock().table_size = 3;
        super::run_through_crashes(&world, drive);
        conclude(&world)
    });
    assert!(!seeds::are_plenty() || played.iter().sum::<usize>() > 0);
}

/// Ann has sent Bunco to Bob, who has finished.
async fn with_ann_awaited(mut bot: Scenario, place: usize) -> Scenario {
    bot.place = PLACES[place];
    bot.send(ANN, command("later game:bunco", Some(BOB)));
    bot.wait(2).await;
    bot.press(BOB, "Play").await;
    bot.press(BOB, "Stop").await;
    bot
}

#[tokio::test(start_paused = true)]
async fn a_player_is_reminded_once_and_loses_after_three_days_of_uptime() {
    let mut bot = with_ann_awaited(Scenario::with_two_processes(), 0).await;
    bot.restart_after(DAY * 2).await;
    bot.wait(47 * HOUR).await;
    assert_eq!(count(&bot, "It is your move"), 0);
    bot.wait(2 * HOUR).await;
    bot.restart().await;
    bot.wait(22 * HOUR).await;
    assert_eq!([count(&bot, "It is your move"), count(&bot, "wins!")], [1, 0]);
    bot.wait(2 * HOUR).await;
    assert_eq!([count(&bot, "Lost by not finishing"), bot.world.database.count("later_games")], [1, 0]);
}

#[tokio::test(start_paused = true)]
async fn a_host_that_sleeps_past_a_deadline_costs_nobody_the_game() {
    let bot = with_ann_awaited(Scenario::new(), 0).await;
    bot.wait(49 * HOUR).await;
    bot.sleep_host(DAY * 2).await;
    bot.wait(22 * HOUR).await;
    assert_eq!([count(&bot, "It is your move"), count(&bot, "wins!")], [1, 0]);
    bot.wait(2 * HOUR).await;
    assert_eq!(count(&bot, "Lost by not finishing"), 1);
}

#[tokio::test(start_paused = true)]
async fn turning_reminders_off_saves_nobody_from_a_loss() {
    let bot = with_ann_awaited(Scenario::new(), 0).await;
    bot.command(ANN, "preferences reminders:false").await;
    bot.wait(73 * HOUR).await;
    assert_eq!([count(&bot, "It is your move"), count(&bot, "Lost by not finishing")], [0, 1]);
}

#[tokio::test(start_paused = true)]
async fn where_parlor_cannot_post_nobody_loses_unreminded_and_a_click_brings_the_end() {
    let bot = with_ann_awaited(Scenario::new(), 3).await;
    bot.wait(100 * HOUR).await;
    assert_eq!(count(&bot, "does not count"), 0);
    bot.command(BOB, "later").await;
    bot.wait(5).await;
    assert_eq!([count(&bot, "does not count"), bot.world.database.count("games")], [1, 0]);
}

#[tokio::test(start_paused = true)]
async fn an_ending_that_discord_refuses_is_stored_and_comes_with_the_next_click() {
    let bot = with_ann_awaited(Scenario::new(), 0).await;
    bot.world.state.lock().messages_fail = Some(Failure::Refused);
    bot.press(ANN, "Stop").await;
    bot.wait(HOUR).await;
    assert_eq!([count(&bot, "points, from round"), bot.world.database.count("games")], [1, 1]);
    bot.world.state.lock().messages_fail = None;
    bot.press(CAT, "Play").await;
    bot.wait(5).await;
    assert_eq!([count(&bot, "points, from round"), bot.world.database.count("later_games")], [3, 0]);
}

#[tokio::test(start_paused = true)]
async fn the_end_is_stored_and_posted_once_whenever_the_crash_comes() {
    for milliseconds in (0..400).step_by(20) {
        let mut bot = with_ann_awaited(Scenario::with_two_processes(), 0).await;
        bot.send(ANN, bot.click(ANN, "Stop"));
        sleep(Duration::from_millis(milliseconds)).await;
        bot.restart().await;
        bot.wait(70).await;
        if bot.world.database.count("games") == 0 {
            bot.press(ANN, "Stop").await;
            bot.wait(5).await;
        }
        let endings = bot.seen_by(CAT).into_iter().filter(|(_, it)| it.text().contains("from round")).count();
        assert_eq!([endings, bot.world.database.count("games")], [1, 1], "after {milliseconds} ms");
    }
}

#[tokio::test(start_paused = true)]
async fn a_waiting_game_has_no_alarm_and_no_task() {
    let bot = with_ann_awaited(Scenario::new(), 0).await;
    bot.wait(60).await;
    assert!(super::is_idle(&bot.app()));
}
