//! A server's welcome, and its posts over weeks and months.

use std::time::Duration;

use jiff::civil::Weekday;

use super::daily::{newest, play_daily, post_daily_in, wait_for_midnight};
use super::members::command;
use super::scenario::{ANN, BOB, HERE, Scenario};
use super::trouble::{fail, is_a_post};
use super::world::PLACES;
use crate::basics::time::{DAY, Moment};
use crate::basics::zone::Zone;
use crate::delivery::transport::{Failure, Request};
use crate::interaction::{Arrival, Command, Incoming, InteractionKind};
use crate::standings::period::Period;

fn count(bot: &Scenario, phrase: &str) -> usize {
    bot.text(BOB).matches(phrase).count()
}

fn today(bot: &Scenario) -> jiff::civil::Date {
    Zone::default().date(bot.run.true_time())
}

fn with_the_daily_posted() -> Scenario {
    let bot = Scenario::new();
    post_daily_in(&bot.world, HERE.server.unwrap(), HERE.channel);
    bot
}

fn seen(joined: Moment) -> Incoming {
    let server = HERE.server.unwrap();
    Incoming::ServerSeen(Arrival { server, channel: HERE.channel, language: Default::default(), joined })
}

#[tokio::test(start_paused = true)]
async fn a_welcome_waits_for_the_store() {
    let bot = Scenario::new();
    bot.world.state.lock().is_store_down = true;
    bot.app().receive(seen(bot.run.true_time()));
    bot.wait(30).await;
    bot.world.state.lock().is_store_down = false;
    bot.wait(5).await;
    assert_eq!(count(&bot, "Hello!"), 1);
}

#[tokio::test(start_paused = true)]
async fn only_a_server_that_was_just_joined_is_welcomed_and_only_once() {
    let mut bot = Scenario::new();
    let now = bot.run.true_time();
    for (joined, welcomes) in [(now - DAY, 0), (now, 1), (now, 1)] {
        bot.app().receive(seen(joined));
        bot.wait(1).await;
        assert_eq!(count(&bot, "Hello!"), welcomes);
        bot.restart_after(Duration::from_secs(200)).await;
    }
    bot.press(ANN, "Set up").await;
    bot.assert_shows(ANN, "Server settings");
}

#[tokio::test(start_paused = true)]
async fn an_unplayed_daily_comes_on_four_mondays_and_each_day_again_once_it_is_played() {
    let bot = with_the_daily_posted();
    let mut posted = Vec::new();
    for _ in 0..42 {
        let before = count(&bot, "Daily #");
        wait_for_midnight(&bot, 60).await;
        posted.extend((count(&bot, "Daily #") > before).then(|| today(&bot).weekday()));
    }
    assert_eq!((posted, count(&bot, "Champions")), (vec![Weekday::Monday; 4], 0));
    play_daily(&bot, ANN).await;
    wait_for_midnight(&bot, 60).await;
    assert!(newest(&bot, BOB).contains("Yesterday's best"));
}

#[tokio::test(start_paused = true)]
async fn the_daily_is_posted_on_the_day_that_an_outage_ends() {
    let bot = with_the_daily_posted();
    play_daily(&bot, ANN).await;
    let before = count(&bot, "Daily #");
    // A Monday would bring a post anyway.
    let days = if today(&bot).weekday() == Weekday::Wednesday { 4 } else { 5 };
    bot.sleep_host(DAY * days).await;
    assert_eq!(count(&bot, "Daily #"), before + 1);
}

#[tokio::test(start_paused = true)]
async fn a_months_champions_are_posted_once_though_parlor_is_down_at_midnight() {
    let mut bot = with_the_daily_posted();
    play_daily(&bot, ANN).await;
    let month = today(&bot).strftime("Champions of %B").to_string();
    while today(&bot) != today(&bot).last_of_month() {
        wait_for_midnight(&bot, 60).await;
    }
    assert_eq!(count(&bot, &month), 0);
    for _ in 0..2 {
        wait_for_midnight(&bot, -1).await;
        bot.restart_after(DAY / 24).await;
        bot.wait(60).await;
        assert_eq!(count(&bot, &month), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_post_that_is_refused_for_fourteen_days_stops_and_settings_says_so() {
    let bot = with_the_daily_posted();
    play_daily(&bot, ANN).await;
    fail(&bot, Failure::Refused, is_a_post);
    for (days, has_stopped) in [(13, false), (9, true)] {
        bot.wait(DAY.as_secs() * days).await;
        bot.command(ANN, "settings timezone:UTC").await;
        assert_eq!(newest(&bot, ANN).contains("has stopped"), has_stopped);
    }
}

#[tokio::test(start_paused = true)]
async fn champions_that_one_channel_refused_come_when_another_is_chosen() {
    let bot = with_the_daily_posted();
    play_daily(&bot, ANN).await;
    while today(&bot) != today(&bot).last_of_month() {
        wait_for_midnight(&bot, 60).await;
    }
    fail(
        &bot,
        Failure::Refused,
        |request| matches!(request, Request::Post { channel, .. } if *channel == HERE.channel),
    );
    wait_for_midnight(&bot, 60).await;
    let channel = Some(PLACES[1].channel);
    bot.send(
        ANN,
        InteractionKind::Command(Command { name: "settings".to_owned(), channel, ..Command::default() }),
    );
    bot.wait(5).await;
    assert_eq!(count(&bot, "Champions of"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_month_that_has_its_champions_stays_over_when_the_zone_moves_west() {
    let bot = with_the_daily_posted();
    let month = today(&bot).first_of_month();
    play_daily(&bot, ANN).await;
    while today(&bot).first_of_month() == month {
        wait_for_midnight(&bot, 60).await;
    }
    bot.command(BOB, "settings timezone:Los_Angeles").await;
    bot.press(BOB, "Champions").await;
    assert!(newest(&bot, BOB).contains(&month.strftime("%B").to_string()), "{}", newest(&bot, BOB));
    bot.send(ANN, command("beatthat rounds:1", Some(BOB)));
    bot.wait(2).await;
    bot.press(BOB, "Accept").await;
    bot.wait(30).await;
    let months = bot.world.database.column::<String>(
        "SELECT DISTINCT period AS it FROM ladders WHERE game = 'beatthat' AND period LIKE 'month%'",
    );
    assert_eq!(months, [Period::Month.key(today(&bot))]);
}
