//! A move meets a crowd just before its deadline.

use std::time::Duration;

use tokio::time::sleep;

use super::members::command;
use super::scenario::{ANN, BOB, Scenario};
use crate::basics::ids::MemberId;

/// Ann has half a second left when she presses **Continue**, behind `crowd` reports that are slow to read.
async fn continue_behind(crowd: u64) -> Scenario {
    let bot = Scenario::new();
    bot.send(ANN, command("bunco", None));
    sleep(Duration::from_millis(39_400)).await;
    bot.world.state.lock().store_slowness = Some(Duration::from_secs(3));
    (1..=crowd).for_each(|number| bot.send(MemberId(BOB.0 + number), command("stats", None)));
    sleep(Duration::from_millis(100)).await;
    bot.world.state.lock().store_slowness = None;
    bot.send(ANN, bot.click(ANN, "Continue"));
    bot.wait(20).await;
    assert!(!bot.text(ANN).contains("ran out of time"), "{}", bot.text(ANN));
    bot
}

#[tokio::test(start_paused = true)]
async fn a_move_that_waits_past_its_deadline_counts() {
    continue_behind(32).await.assert_shows(ANN, "Round 2");
}

#[tokio::test(start_paused = true)]
async fn a_move_that_is_shed_changes_nothing_and_its_player_is_told_and_has_a_fresh_turn() {
    let bot = continue_behind(80).await;
    bot.assert_shows(ANN, "too busy just now");
    assert!(!bot.text(ANN).contains("Round 2") && bot.log().contains("overloaded"));
    bot.press(ANN, "Continue").await;
    bot.assert_shows(ANN, "Round 2");
}
