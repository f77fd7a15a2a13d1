//! A thread start, cut off at each of its steps.

use std::time::Duration;

use tokio::time::sleep;

use super::members::command;
use super::scenario::{ANN, BOB, Scenario};
use super::world::WITH_THREADS;
use crate::delivery::transport::{Failure, Request};

async fn busy_channel() -> Scenario {
    let mut bot = Scenario::new();
    bot.place = WITH_THREADS;
    bot.command(ANN, "morra players:8").await;
    bot
}

fn assert_one_game_in_one_thread(bot: &Scenario) {
    assert_eq!(bot.world.state.lock().discord.threads.len(), 1);
    let text = bot.text(BOB);
    assert_eq!(
        ["🧵", "Playing now in <#", "You rolled"].map(|it| text.matches(it).count()),
        [1; 3],
        "{text}"
    );
}

#[tokio::test(start_paused = true)]
async fn a_crash_at_any_moment_leaves_one_notice_one_thread_and_one_game() {
    for milliseconds in (20..700).step_by(10) {
        let mut bot = busy_channel().await;
        bot.send(BOB, command("bunco", None));
        sleep(Duration::from_millis(milliseconds)).await;
        bot.restart().await;
        bot.wait(3).await;
        assert_one_game_in_one_thread(&bot);
    }
}

#[tokio::test(start_paused = true)]
async fn a_start_is_dropped_with_its_notice_after_a_long_downtime() {
    let mut bot = busy_channel().await;
    bot.world.state.lock().threads_fail = Some(Failure::Held(Duration::from_secs(10)));
    bot.command(BOB, "bunco").await;
    bot.assert_shows(BOB, "Opening a thread");
    bot.world.state.lock().threads_fail = None;
    bot.restart_after(Duration::from_secs(901)).await;
    assert!(!bot.text(BOB).contains('🧵') && bot.world.database.count("thread_starts") == 0);
}

#[tokio::test(start_paused = true)]
async fn a_start_waits_out_an_outage_and_holds_off_a_second_start_and_forgetting() {
    let bot = busy_channel().await;
    bot.world.state.lock().messages_fail = Some(Failure::Held(Duration::from_secs(10)));
    bot.command(BOB, "bunco").await;
    bot.command(BOB, "bunco").await;
    bot.assert_shows(BOB, "still getting its thread");
    bot.command(BOB, "privacy forget").await;
    bot.assert_shows(BOB, "is due to start");
    bot.world.state.lock().coming_block = Some(Duration::from_secs(600));
    bot.world.state.lock().messages_fail = None;
    bot.wait(640).await;
    assert_one_game_in_one_thread(&bot);
}

#[tokio::test(start_paused = true)]
async fn a_long_rate_limit_on_threads_is_not_waited_for() {
    let bot = busy_channel().await;
    bot.world.state.lock().threads_fail = Some(Failure::RateLimited(Duration::from_secs(200)));
    bot.command(BOB, "bunco").await;
    bot.assert_shows(BOB, "Try again in a few minutes");
    assert!(!bot.text(BOB).contains('🧵'));
}

#[tokio::test(start_paused = true)]
async fn a_thread_that_takes_no_post_leaves_its_member_the_cause() {
    for (line, cause) in [("bunco", "could not post in the channel"), ("morra", "could not post it")] {
        let bot = busy_channel().await;
        bot.world.state.lock().fails =
            Some(Box::new(|request| matches!(request, Request::Post { .. }).then_some(Failure::Refused)));
        bot.command(BOB, line).await;
        bot.wait(2).await;
        bot.assert_shows(BOB, cause);
    }
}
