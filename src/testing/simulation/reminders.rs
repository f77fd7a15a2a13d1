//! Who is pinged and when, on a clock whose turns last 40 seconds.

use std::time::Duration;

use super::scenario::{ANN, BOB, HERE, Scenario};
use super::upsets::Upset;
use crate::basics::ids::{ChannelId, MemberId};
use crate::basics::place::Place;
use crate::delivery::transport::{Failure, Request};

/// Whom each reminder pinged, and whether it is still there.
fn reminders(bot: &Scenario) -> Vec<(Vec<MemberId>, bool)> {
    let messages = &bot.world.state.lock().discord.messages;
    let reminders = messages.iter().filter(|it| it.screen.text().starts_with('👋'));
    reminders.map(|it| (it.screen.pings.clone(), !it.is_deleted)).collect()
}

async fn morra() -> Scenario {
    let bot = Scenario::new();
    bot.command(ANN, "morra").await;
    bot.press(BOB, "Join").await;
    bot
}

async fn throw(bot: &Scenario, member: MemberId) {
    for label in ["Throw", "1", "9"] {
        bot.press(member, label).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_reminder_comes_halfway_goes_with_the_move_and_comes_twice_at_most() {
    let bot = morra().await;
    for round in 1..=3 {
        throw(&bot, BOB).await;
        bot.wait(15).await;
        assert_eq!(reminders(&bot).len(), round - 1);
        bot.wait(2).await;
        assert_eq!(reminders(&bot).last(), Some(&(vec![ANN], round <= 2)));
        throw(&bot, ANN).await;
        assert_eq!(reminders(&bot), vec![(vec![ANN], false); round.min(2)]);
    }
}

#[tokio::test(start_paused = true)]
async fn all_who_are_late_share_one_reminder_even_across_a_restart() {
    let mut bot = morra().await;
    bot.wait(21).await;
    bot.restart_with(|_| {}).await;
    bot.wait(25).await;
    assert_eq!(reminders(&bot), [(vec![ANN, BOB], true)]);
    bot.wait(20).await;
    assert_eq!(reminders(&bot), [(vec![ANN, BOB], false)]);
}

#[tokio::test(start_paused = true)]
async fn a_shared_reminder_drops_whoever_moves_and_follows_a_fresh_turn() {
    let mut bot = morra().await;
    bot.wait(21).await;
    throw(&bot, ANN).await;
    assert_eq!(reminders(&bot), [(vec![BOB], true)]);
    let deadlines = |bot: &Scenario| {
        let public = bot.seen_by(MemberId(0)).into_iter().map(|(_, screen)| screen.text());
        public.filter_map(|text| Some(text.split_once("<t:")?.1[..10].to_owned())).collect::<Vec<_>>()
    };
    let before = deadlines(&bot);
    bot.restart().await;
    bot.wait(25).await;
    let after = deadlines(&bot);
    assert!(after.len() == 2 && after[0] == after[1] && after[1] > before[1], "{before:?} {after:?}");
}

#[tokio::test(start_paused = true)]
async fn a_reminder_whose_reply_is_lost_in_a_crash_is_still_deleted() {
    let mut bot = morra().await;
    bot.world.state.lock().on_request = Some(Box::new(|request| {
        Duration::from_secs(if matches!(request, Request::Post { .. }) { 9 } else { 0 })
    }));
    bot.wait(21).await;
    bot.command(ANN, "game quit").await;
    assert_eq!(reminders(&bot), [(vec![ANN, BOB], true)]);
    bot.restart().await;
    bot.wait(30).await;
    assert_eq!(reminders(&bot), [(vec![ANN, BOB], false)]);
}

#[tokio::test(start_paused = true)]
async fn reminders_can_be_turned_off_in_the_middle_of_a_game() {
    let bot = morra().await;
    bot.command(ANN, "preferences reminders:false").await;
    bot.wait(25).await;
    assert_eq!(reminders(&bot), [(vec![BOB], true)]);
}

#[tokio::test(start_paused = true)]
async fn nobody_is_reminded_who_could_not_forfeit_to_a_member() {
    for (line, second) in
        [("bunco", None), ("morra level:easy", None), ("bunco mode:party players:2", Some(BOB))]
    {
        let bot = Scenario::new();
        bot.command(ANN, line).await;
        if let Some(second) = second {
            bot.press(second, "Join").await;
        }
        bot.wait(60).await;
        assert_eq!(reminders(&bot), [], "{line}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_reminder_waits_for_the_middle_of_the_fresh_turn_after_an_outage() {
    let bot = morra().await;
    Upset::GatewayLost.bring_about(&bot.run, Duration::from_secs(300)).await;
    bot.wait(18).await;
    assert_eq!(reminders(&bot), []);
    bot.wait(4).await;
    assert_eq!(reminders(&bot).len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_reminder_that_cannot_be_sent_moves_no_deadline() {
    let bot = morra().await;
    bot.wait(5).await;
    bot.world.state.lock().messages_fail = Some(Failure::Unsure);
    bot.wait(30).await;
    bot.world.state.lock().messages_fail = None;
    bot.wait(7).await;
    bot.assert_shows(ANN, "ran out of time");
}

#[tokio::test(start_paused = true)]
async fn turning_reminders_off_through_another_process_repeats_no_message() {
    // Each delay meets the game's first messages at another stage of being sent and saved.
    for delay in (0..600).step_by(50) {
        let mut bot = Scenario::with_two_processes();
        bot.command(ANN, "morra").await;
        bot.send(BOB, bot.click(BOB, "Join"));
        tokio::time::sleep(Duration::from_millis(delay)).await;
        bot.place = Place { channel: ChannelId(ANN.0), server: None, ..HERE };
        bot.command(ANN, "preferences reminders:false").await;
        bot.wait(5).await;
        let shown = |phrase| bot.text(BOB).matches(phrase).count();
        assert_eq!([shown("Guess the total"), shown("How many fingers")], [1, 1], "after {delay} ms");
        bot.restart().await;
        bot.wait(25).await;
        assert_eq!(reminders(&bot), [(vec![BOB], true)], "after {delay} ms");
    }
}

#[tokio::test(start_paused = true)]
async fn a_challenger_is_pinged_at_the_start_only_after_a_long_wait() {
    for (seconds, pings) in [(10, 0), (20, 1)] {
        let bot = Scenario::new();
        bot.send(ANN, super::members::command("morra", Some(BOB)));
        bot.wait(seconds).await;
        bot.press(BOB, "Accept").await;
        assert_eq!(bot.seen_by(ANN).iter().filter(|(_, it)| it.pings.contains(&ANN)).count(), pings);
    }
}
