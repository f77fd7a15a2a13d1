//! Events and the daily meet trouble with one kind of request, while everything else gets through.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::daily::{first_day, play_daily, post_daily_in, wait_for_midnight};
use super::events::{CAT, announced, count, stored_event};
use super::scenario::{ANN, BOB, HERE, Scenario};
use crate::daily::Day;
use crate::delivery::transport::{Failure, Request};
use crate::screens::Screen;

/// Makes those requests fail from now on, and counts them.
pub fn fail(bot: &Scenario, failure: Failure, is_hit: fn(&Request) -> bool) -> Arc<Mutex<usize>> {
    let attempts = Arc::<Mutex<usize>>::default();
    let counted = Arc::clone(&attempts);
    bot.world.state.lock().fails = Some(Box::new(move |request| {
        *counted.lock() += usize::from(is_hit(request));
        is_hit(request).then_some(failure)
    }));
    attempts
}

fn mend(bot: &Scenario) {
    bot.world.state.lock().fails = None;
}

fn is_an_edit(request: &Request) -> bool {
    matches!(request, Request::Edit(_, screen) if screen.text().contains('🗓'))
}

pub fn is_a_post(request: &Request) -> bool {
    matches!(request, Request::Post { .. })
}

#[tokio::test(start_paused = true)]
async fn an_announcement_that_cannot_be_edited_backs_off_and_holds_up_no_reminder_and_no_start() {
    let bot = announced("bunco mode:party starts:in20m", &[]).await;
    let attempts = fail(&bot, Failure::Unsure, is_an_edit);
    bot.press(BOB, "Join").await;
    bot.wait(10 * 60).await;
    assert!((20..50).contains(&*attempts.lock()), "{attempts:?}");
    assert_eq!(count(&bot, "It starts <t:"), 1);
    bot.wait(10 * 60 + 5).await;
    assert_eq!([count(&bot, "It has begun"), count(&bot, "Round 1 of 6")], [1, 1]);
    mend(&bot);
    bot.wait(35).await;
    assert_eq!((count(&bot, "It has begun"), stored_event(&bot)), (2, None));
}

#[tokio::test(start_paused = true)]
async fn lost_replies_make_no_spare_threads() {
    let bot = announced("tournament game:bunco players:3", &[ANN, BOB]).await;
    bot.world.state.lock().loses_threads_replies = true;
    bot.press(CAT, "Join").await;
    bot.wait(60).await;
    bot.world.state.lock().loses_threads_replies = false;
    bot.wait(35).await;
    assert_eq!(count(&bot, "Your tournament match of"), 1);
    assert_eq!(bot.world.state.lock().discord.threads.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_series_outlives_a_refusal_of_its_next_announcement() {
    let bot = announced("bunco mode:party starts:in1m repeat:weekly", &[]).await;
    fail(&bot, Failure::Refused, is_a_post);
    bot.wait(10 * 60).await;
    assert_eq!(count(&bot, "🗓"), 1);
    mend(&bot);
    bot.wait(60 * 60).await;
    assert_eq!((count(&bot, "🗓"), stored_event(&bot).unwrap().edition), (2, 1));
}

#[tokio::test(start_paused = true)]
async fn the_daily_post_outlives_a_refusal() {
    let bot = Scenario::new();
    let server = HERE.server.unwrap();
    post_daily_in(&bot.world, server, HERE.channel);
    play_daily(&bot, ANN).await;
    let attempts = fail(&bot, Failure::Refused, is_a_post);
    wait_for_midnight(&bot, 60).await;
    mend(&bot);
    bot.wait(15 * 60).await;
    assert_eq!((*attempts.lock(), count(&bot, "Yesterday's best")), (1, 1));
    assert_eq!(bot.world.database.column::<Day>("SELECT day AS it FROM digests"), [first_day().next()]);
}

#[tokio::test(start_paused = true)]
async fn a_night_takes_its_free_channel_when_its_thread_must_wait_long() {
    let long = Duration::from_secs(300);
    for failure in [Failure::RateLimited(long), Failure::Held(long), Failure::Unsure] {
        let bot = announced("bunco mode:party starts:in1m", &[BOB]).await;
        bot.command(ANN, "settings threads:always").await;
        fail(&bot, failure, |request| matches!(request, Request::StartThread { .. }));
        bot.wait(75).await;
        assert_eq!(count(&bot, "Round 1 of 6"), 1, "{failure:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_join_or_a_daily_move_that_was_stored_is_not_reported_as_failed() {
    let bot = announced("bunco mode:party starts:in20m", &[]).await;
    bot.world.state.lock().loses_writes_replies = true;
    bot.press(BOB, "Join").await;
    bot.assert_shows(BOB, "You're in");
    play_daily(&bot, BOB).await;
    assert!(!bot.text(BOB).contains("may not have gone through"), "{}", bot.text(BOB));
}

#[tokio::test(start_paused = true)]
async fn a_reminder_outlives_a_brief_refusal() {
    let bot = announced("bunco mode:party starts:in16m", &[BOB]).await;
    fail(&bot, Failure::Refused, is_a_post);
    bot.wait(65).await;
    mend(&bot);
    bot.wait(40).await;
    assert_eq!(count(&bot, "It starts <t:"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_crash_at_any_moment_of_a_match_leaves_only_its_newest_buttons() {
    for milliseconds in (0..600).step_by(30) {
        let mut bot = announced("tournament game:bunco players:3", &[ANN, BOB, CAT]).await;
        bot.wait(3).await;
        for label in ["Ready", "Continue", "Stop"] {
            bot.press(BOB, label).await;
            bot.send(CAT, bot.click(CAT, label));
            tokio::time::sleep(Duration::from_millis(milliseconds)).await;
            bot.restart().await;
            bot.wait(4).await;
            let is_live =
                |screen: &Screen| screen.controls().any(|it| ["Ready", "Stop"].contains(&it.label.as_str()));
            let live = bot.seen_by(ANN).into_iter().filter(|(_, screen)| is_live(screen));
            assert!(live.count() <= 1, "{milliseconds} ms after {label}: {}", bot.text(ANN));
            if !bot.seen_by(CAT).iter().any(|(_, screen)| screen.controls().any(|it| it.label == "Stop")) {
                break;
            }
        }
    }
}
