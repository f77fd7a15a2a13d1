//! Where a player's seat card is, and how many they have.

use std::time::Duration;

use super::audit::is_seat_card;
use super::scenario::{ANN, BOB, Scenario};
use crate::basics::ids::{MemberId, MessageId};
use crate::screens::Screen;

/// Ann rolls first, and then Bob. The other two are ghosts.
async fn night() -> Scenario {
    let bot = Scenario::new();
    bot.command(ANN, "bunco mode:party players:2").await;
    bot.press(BOB, "Join").await;
    bot
}

#[track_caller]
fn card(bot: &Scenario, member: MemberId) -> (MessageId, Screen) {
    let cards: Vec<_> = bot.seen_by(member).into_iter().filter(|(_, screen)| is_seat_card(screen)).collect();
    assert_eq!(cards.len(), 1, "{}", bot.text(member));
    cards[0].clone()
}

fn press_on_the_board(bot: &Scenario, member: MemberId, label: &str) {
    bot.send(member, bot.click(MemberId(0), label));
}

#[tokio::test(start_paused = true)]
async fn a_card_changes_in_place_until_its_players_turn_brings_it_to_the_foot_even_after_a_crash() {
    let mut bot = night().await;
    let (anns, bobs) = (card(&bot, ANN), card(&bot, BOB));
    assert!(anns.1.has_controls() && !bobs.1.has_controls());
    bot.restart().await;
    bot.command(BOB, "help").await;
    bot.press(ANN, "Roll").await;

    assert_eq!(card(&bot, ANN).0, anns.0);
    assert!(card(&bot, ANN).1.text().contains("Your last turn"));
    let (id, screen) = card(&bot, BOB);
    assert_eq!(Some(id), bot.seen_by(BOB).last().map(|(id, _)| *id));
    assert!(screen.text().contains("Your turn!") && screen.has_controls());
}

#[tokio::test(start_paused = true)]
async fn the_boards_buttons_bring_the_card_back_and_a_roll_out_of_turn_says_who_is_rolling() {
    let bot = night().await;
    for label in ["My seat", "Roll"] {
        let before = card(&bot, BOB).0;
        press_on_the_board(&bot, BOB, label);
        bot.wait(1).await;
        assert!(card(&bot, BOB).0 > before);
    }
    let text = card(&bot, BOB).1.text();
    assert!(text.contains("not your turn") && text.contains(&format!("«{ANN}» is rolling")), "{text}");
}

#[tokio::test(start_paused = true)]
async fn a_player_with_no_live_token_rolls_on_the_board() {
    let bot = night().await;
    bot.world.state.lock().discord.interactions.iter_mut().for_each(|it| it.is_expired = true);
    for member in [ANN, BOB] {
        press_on_the_board(&bot, member, "Roll");
        bot.wait(1).await;
        bot.assert_shows(member, "Your last turn");
    }
}

#[tokio::test(start_paused = true)]
async fn a_snack_break_pauses_the_night_and_a_roll_brings_it_back_with_a_ping() {
    let bot = night().await;
    let roll = bot.click(MemberId(0), "Roll");
    bot.wait(600).await;
    bot.assert_shows(BOB, "Everyone is away");
    bot.send(BOB, roll);
    bot.wait(1).await;
    let pinged =
        bot.seen_by(ANN).into_iter().rfind(|(_, screen)| screen.text().contains("Bunco night goes on"));
    assert_eq!(pinged.unwrap().1.pings, [ANN]);
    assert!(
        card(&bot, BOB).1.text().contains("Your turn!")
            && card(&bot, ANN).1.text().contains("A ghost is keeping your seat")
    );
}

#[tokio::test(start_paused = true)]
async fn resume_brings_back_the_second_to_press_it_too() {
    let bot = night().await;
    bot.wait(600).await;
    let resume = bot.click(MemberId(0), "Resume");
    for member in [ANN, BOB] {
        bot.send(member, resume.clone());
        bot.wait(1).await;
        assert!(!card(&bot, member).1.text().contains("A ghost is keeping"));
    }
}

#[tokio::test(start_paused = true)]
async fn a_card_shows_the_fresh_turn_after_an_outage() {
    let mut bot = night().await;
    let deadline =
        |bot: &Scenario| card(bot, ANN).1.text().split_once("<t:").unwrap().1[..10].parse::<u64>().unwrap();
    let before = deadline(&bot);
    bot.restart_after(Duration::from_secs(100)).await;
    assert!(deadline(&bot) >= before + 100);
}

#[tokio::test(start_paused = true)]
async fn a_double_tap_on_the_hosts_panel_moves_no_button_and_changes_nothing() {
    let bot = night().await;
    bot.press(ANN, "Host").await;
    let panel = |bot: &Scenario| bot.seen_by(ANN).pop().unwrap().1.rows().cloned().collect::<Vec<_>>();
    let before = panel(&bot);
    for _ in 0..2 {
        bot.press(ANN, "Pause").await;
        assert_eq!(panel(&bot), before);
    }
    bot.assert_shows(BOB, "The host will press");
}

#[tokio::test(start_paused = true)]
async fn a_latecomer_and_a_host_who_types_game_end_are_told_what_to_press() {
    let (bot, latecomer) = (night().await, MemberId(BOB.0 + 1));
    press_on_the_board(&bot, latecomer, "Roll");
    bot.command(ANN, "game end").await;
    bot.assert_shows(latecomer, "Press **Join**");
    bot.assert_shows(ANN, "presses **Host**, and then **Finish**");
}

#[tokio::test(start_paused = true)]
async fn a_pause_while_a_result_is_showing_is_shown_too_and_runs_out() {
    let bot = night().await;
    bot.press(ANN, "Host").await;
    while !bot.text(ANN).contains("Results of round 1") {
        for member in [ANN, BOB] {
            press_on_the_board(&bot, member, "Roll");
        }
        bot.wait(1).await;
    }
    bot.press(ANN, "Pause").await;
    bot.assert_shows(MemberId(0), "The game is paused");
    bot.wait(3601).await;
    bot.assert_shows(MemberId(0), "Score sheet");
}
