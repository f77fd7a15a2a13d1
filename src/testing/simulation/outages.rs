//! Outages and hammering, one to a test, with the exact time that each leaves a player.

use std::time::Duration;

use tokio::time::sleep;

use super::members::command;
use super::scenario::{ANN, BOB, HERE, Scenario};
use super::upsets::Upset;
use crate::basics::system::System;
use crate::delivery::transport::{Failure, Request};

const TIMED_OUT: &str = "ran out of time";
const TURN: u64 = 40;
const HOUR: Duration = Duration::from_secs(3600);

/// Seconds until Ann's game times out.
async fn time_left(bot: &Scenario) -> u64 {
    for seconds in 0..600 {
        if bot.text(ANN).contains(TIMED_OUT) {
            return seconds;
        }
        bot.wait(1).await;
    }
    panic!("the deadline never came:\n{}", bot.text(ANN));
}

fn deadline_shown(bot: &Scenario) -> u64 {
    let text = bot.text(ANN);
    text.rsplit_once("<t:").and_then(|(_, rest)| rest.split(':').next()?.parse().ok()).unwrap()
}

#[tokio::test(start_paused = true)]
async fn each_outage_that_outlasts_a_turn_gives_a_fresh_one_and_the_board_shows_it() {
    for upset in
        [Upset::GatewayLost, Upset::HostPaused, Upset::HostAsleep, Upset::ClockForward, Upset::ClockBack]
    {
        let bot = Scenario::new();
        let _watching = super::watch_the_host(&bot.run);
        bot.command(ANN, "bunco").await;
        upset.bring_about(&bot.run, HOUR).await;
        let back = bot.run.now().unix_seconds();
        bot.wait(11).await;
        assert!((TURN..TURN + 3).contains(&(deadline_shown(&bot) - back)), "{upset:?}");
        assert!((TURN..TURN + 4).contains(&(11 + time_left(&bot).await)), "{upset:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_silent_gateway_is_found_out_by_the_deadline_that_it_would_have_cost() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.wait(30).await;
    Upset::GatewaySilent.bring_about(&bot.run, Duration::ZERO).await;
    assert!((TURN..TURN + 3).contains(&time_left(&bot).await));
}

#[tokio::test(start_paused = true)]
async fn resumes_add_only_their_own_length() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    for _ in 0..5 {
        Upset::GatewayResumed.bring_about(&bot.run, Duration::from_secs(2)).await;
        bot.wait(4).await;
    }
    assert!((19..=21).contains(&time_left(&bot).await), "21 of its 40 seconds could be played");
}

#[tokio::test(start_paused = true)]
async fn any_number_of_resumes_costs_a_player_nothing() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    for _ in 0..20 {
        Upset::GatewayResumed.bring_about(&bot.run, Duration::from_secs(4)).await;
        bot.wait(1).await;
    }
    assert!((19..=21).contains(&time_left(&bot).await), "21 of its 40 seconds could be played");
}

#[tokio::test(start_paused = true)]
async fn a_fresh_turn_runs_from_when_the_store_takes_writes_again() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.world.state.lock().is_store_down = true;
    bot.press(ANN, "Continue").await;
    bot.wait(TURN - 5).await;
    bot.world.state.lock().is_store_down = false;
    assert!((TURN - 1..TURN + 3).contains(&time_left(&bot).await));
}

#[tokio::test(start_paused = true)]
async fn nobody_times_out_while_the_new_deadline_waits_under_the_limiter() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.world.state.lock().messages_fail = Some(Failure::Held(Duration::from_secs(300)));
    Upset::GatewayLost.bring_about(&bot.run, Duration::from_secs(60)).await;
    bot.wait(200).await;
    assert_eq!(bot.app().services.rooms.counts.live_games(), 1);
    bot.world.state.lock().messages_fail = None;
    assert!(time_left(&bot).await > TURN / 2);
}

#[tokio::test(start_paused = true)]
async fn a_dm_that_the_edge_always_refuses_does_not_stop_the_clock_for_ever() {
    let bot = Scenario::new();
    bot.command(ANN, "morra").await;
    bot.press(BOB, "Join").await;
    bot.world.state.lock().edge_blocks_dms = true;
    bot.press(ANN, "Use DMs").await;
    bot.wait(5 * 60).await;
    bot.assert_shows(ANN, "could not DM you");
    assert_eq!(bot.app().services.rooms.counts.live_games(), 0);
}

#[tokio::test(start_paused = true)]
async fn buttons_that_start_a_game_count_as_commands() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.press(ANN, "Stop").await;
    bot.command(BOB, "help").await;
    for (member, label) in [(ANN, "Play again"), (BOB, "Morra")] {
        let click = bot.click(member, label);
        (0..11).for_each(|_| bot.send(member, click.clone()));
        bot.wait(1).await;
        bot.assert_shows(member, "Please slow down");
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_game_does_not_give_way_while_its_players_click_is_failing() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.wait(28).await;
    bot.world.state.lock().answers_fail_until = bot.run.true_time() + Duration::from_secs(5);
    bot.send(ANN, bot.click(ANN, "Odds"));
    sleep(Duration::from_millis(1200)).await;
    bot.command(BOB, "bunco").await;
    bot.wait(9).await;
    assert!(!bot.text(ANN).contains(TIMED_OUT));
}

#[tokio::test(start_paused = true)]
async fn a_click_whose_answer_fails_after_the_deadline_still_saves_its_game() {
    let bot = Scenario::new();
    bot.command(ANN, "bunco").await;
    bot.wait(TURN - 2).await;
    Upset::AnswersFail.bring_about(&bot.run, Duration::from_secs(10)).await;
    bot.press(ANN, "Odds").await;
    assert!((TURN..TURN + 4).contains(&time_left(&bot).await));
}

#[tokio::test(start_paused = true)]
async fn only_trouble_with_a_message_itself_counts_towards_its_fifteen_minutes() {
    let minute = Duration::from_secs(60);
    for (failure, survives) in [
        (Failure::Held(minute), true),
        (Failure::Outage, true),
        (Failure::Unsure, false),
        (Failure::RateLimited(minute), false),
    ] {
        let bot = Scenario::new();
        bot.world.state.lock().messages_fail = Some(failure);
        bot.command(ANN, "beatthat").await;
        bot.wait(14 * 60).await;
        assert_eq!(bot.app().services.rooms.counts.live_games(), 1, "{failure:?}");
        bot.wait(2 * 60).await;
        assert_eq!(bot.app().services.rooms.counts.live_games(), usize::from(survives), "{failure:?}");
        sleep(HOUR).await;
        bot.world.state.lock().messages_fail = None;
        bot.wait(120).await;
        assert_eq!(bot.text(ANN).contains("This Game!"), survives, "{failure:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_who_keeps_clicking_holds_back_no_result_and_swells_no_room() {
    let bot = Scenario::new();
    bot.command(ANN, "morra").await;
    bot.press(BOB, "Join").await;
    for (member, label) in [(ANN, "1"), (ANN, "3"), (BOB, "2")] {
        bot.press(member, label).await;
    }
    bot.world.state.lock().on_request = Some(Box::new(|_| Duration::from_millis(250)));
    let throw = bot.click(ANN, "Throw");
    bot.send(BOB, bot.click(BOB, "7"));
    for click in 0..1000 {
        bot.send(ANN, throw.clone());
        sleep(Duration::from_millis(10)).await;
        assert!(click != 100 || bot.text(ANN).contains("guessed correctly"), "no result within a second");
        let stored = bot.world.database.room_state(HERE.channel).len();
        assert!(stored < 8000, "the room takes {stored} bytes");
    }
}

#[tokio::test(start_paused = true)]
async fn commands_in_a_loop_post_little_and_quitting_always_works() {
    let bot = Scenario::new();
    for line in ["bunco", "game show", "game quit"].repeat(100) {
        bot.send(ANN, command(line, None));
        sleep(Duration::from_millis(300)).await;
    }
    bot.assert_shows(ANN, "Please slow down");
    assert_eq!(bot.seen_by(BOB).len(), 15, "ten commands, and the five endings between them");
    bot.command(BOB, "bunco").await;
    bot.press(BOB, "Stop").await;
}

#[tokio::test(start_paused = true)]
async fn a_channel_that_cannot_be_posted_in_takes_only_a_few_games() {
    let bot = Scenario::new();
    let is_slow = |request: &Request| !matches!(request, Request::Answer { .. });
    bot.world.state.lock().on_request = Some(Box::new(move |request| HOUR * u32::from(is_slow(request))));
    for _ in 0..8 {
        bot.command(ANN, "beatthat").await;
        bot.wait(2).await;
        bot.command(ANN, "game quit").await;
    }
    assert_eq!(bot.text(ANN).matches("still posting earlier games").count(), 2, "{}", bot.text(ANN));
}
