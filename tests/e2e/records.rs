//! Statistics, ratings, leaderboards and a server's settings.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::loopback::channel::{ATTACH_FILES, Channel};
use crate::loopback::interaction::Member;
use crate::loopback::poll;
use crate::support::{
    ADMIN, ANN, BOB, CAT, OTHER_SERVER, Stage, assert_has, assert_lacks, keep_clear_of, numbers_after,
};

#[test]
fn stats_count_results_streaks_and_the_record_against_the_asker() {
    let stage = Stage::running();
    let room = stage.room();
    for (winner, loser) in [(ANN, BOB), (ANN, CAT), (BOB, ANN), (ANN, CAT)] {
        room.win_morra(1, winner, loser);
    }
    let stats = room
        .command(BOB, format!("/stats member:{ANN}"))
        .publicly(format!("{ANN} has played 4 games."))
        .text();
    assert_has(&stats, "Won 3 · Lost 1 · Tied 0");
    assert_has(&stats, "Streak 1 · Best streak 2");
    assert_has(&stats, "Against you: Won 1 · Lost 1 · Tied 0");
    room.command(ANN, "/stats game:bunco").shows("has no results");
}

#[test]
fn stats_attach_a_chart_with_alt_text_where_files_are_allowed() {
    let stage = Stage::running();
    let room = stage.room();
    room.play_bunco(ANN);
    let chart = &room.command(ANN, "/stats").shows("has played 1 game.").files[0];
    assert!(chart.name.ends_with(".png") && chart.bytes.starts_with(b"\x89PNG"));
    assert_has(chart.alt_text.as_deref().unwrap_or_default(), "Won");

    room.alter(|channel| channel.permissions &= !ATTACH_FILES);
    assert!(room.command(ANN, "/stats").shows("has played 1 game.").files.is_empty());
}

#[test]
fn quitting_is_void_before_a_round_has_finished_and_a_loss_after() {
    let stage = Stage::running();
    let (early, late) = (stage.room(), stage.room());
    early.challenge(ANN, "/morra", BOB);
    early.command(ANN, "/game quit");
    early.command(ANN, "/stats").shows("has no results");

    late.challenge(ANN, "/morra", BOB);
    late.win_round(1, ANN, BOB);
    late.command(ANN, "/game quit");
    late.command(ANN, "/stats").shows("Won 0 · Lost 1");
}

#[test]
fn an_ending_shows_rating_changes_until_the_same_players_fourth_game_of_the_day() {
    let stage = Stage::running();
    let room = stage.room();
    assert_lacks(&room.win_morra(1, ANN, CAT).text(), "Rating:");
    let mut ratings = [1000, 1000];
    for _ in 0..3 {
        let ending = room.win_morra(2, ANN, BOB).text();
        let new = [ANN, BOB].map(|member| numbers_after(&ending, &format!("Rating: {member}"))[0]);
        assert!(new[0] > ratings[0] && new[1] < ratings[1], "{ending}");
        ratings = new;
    }
    let fourth = room.win_morra(2, ANN, BOB).text();
    assert_lacks(&fourth, "Rating:");
    assert_has(&fourth, "Just for fun");
    room.command(BOB, "/leaderboard").shows(format!("{ANN} · 4 wins"));
    room.command(ANN, "/stats").shows(format!("rating {} (provisional)", ratings[0]));
}

#[test]
fn duels_and_placing_are_rated_and_games_of_luck_are_not() {
    let stage = Stage::running();
    for (command, is_rated) in [
        ("/beatthat mode:arrange rounds:1", false),
        ("/beatthat mode:place rounds:1", true),
        ("/bunco", true),
    ] {
        let room = stage.room();
        room.challenge(ANN, command, BOB);
        let ending = room.play_out(&[ANN, BOB]).text();
        let [anns, bobs] = [ANN, BOB].map(|it| {
            ending.contains(&format!("{it} wins")) || ending.contains(&format!("{it} Wins This Game"))
        });
        // Each is these newcomers' first rated game of its kind.
        let expected = if anns {
            "1105 (+105)"
        } else if bobs {
            "895 (-105)"
        } else {
            "1000 (+0)"
        };
        assert_eq!(ending.contains(&format!("Rating: {ANN} {expected}")), is_rated, "{ending}");
    }
}

#[test]
fn an_expired_game_loses_its_record_and_keeps_its_totals() {
    let stage = Stage::running();
    let room = stage.room();
    let ending = room.play_bunco(ANN);
    stage.terminate().succeeds();
    stage.sqlite().execute("UPDATE games SET ended = ended - 91 * 24 * 60 * 60 * 1000");
    stage.launch(&mut stage.parlor());
    let mut database = stage.sqlite();
    poll(|| database.column("SELECT game FROM seats").is_empty().then_some(())).expect("the seats go");

    room.click(ANN, &ending, "Verify").privately("no longer kept");
    room.command(ANN, "/stats").shows("has played 1 game.");
}

#[test]
fn the_leaderboard_ranks_by_wins_in_pages_with_the_askers_own_place() {
    let stage = Stage::running();
    let room = stage.room();
    let rivals: Vec<Member> = (10..21).map(Member::numbered).collect();
    for rival in &rivals {
        stage.room().win_morra(1, ANN, *rival);
        stage.room().win_morra(1, *rival, BOB);
    }

    let first = room.command(rivals[0], "/leaderboard period:all").publicly("your place is #2.");
    assert_has(&first.text(), &format!("🥇 {ANN} · 11 wins"));
    room.click(BOB, &first, "Next").privately("beat another member to get a place");
    let second = room.click(rivals[0], &first, "Next").publicly("your place is #2.");
    assert_eq!(
        [&first, &second].map(|page| page
            .text()
            .lines()
            .filter(|it| it.contains(" · ") && it.contains(" win"))
            .count()),
        [10, 2]
    );
    assert!(second.choice("Next").is_none() && second.choice("Previous").is_some());
}

#[test]
fn one_server_never_sees_anothers_records() {
    let stage = Stage::running();
    let (here, there) = (stage.room(), stage.room_like(Channel::in_server(OTHER_SERVER)));
    here.win_morra(1, ANN, BOB);
    here.command(ANN, "/leaderboard").shows("1 win");
    there.command(ANN, "/stats").shows("has no results");
    there.command(ANN, "/leaderboard").shows("Nobody is here yet");
}

#[test]
fn settings_need_manage_server_and_last_through_a_restart() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/settings turn-seconds:30").privately("Manage Server");
    room.command(ADMIN, "/settings").privately("120 seconds");
    room.command(ADMIN, "/settings turn-seconds:800 language:de").privately("Saved");
    stage.restart();

    room.command(ADMIN, "/settings").privately("800 seconds");
    let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("a clock past 1970").as_secs();
    let board = room.command(ANN, "/bunco").publicly("Runde 1");
    assert!(numbers_after(&board.text(), "<t:")[0] >= now + 799);
    stage.room_like(Channel::in_server(OTHER_SERVER)).command(ADMIN, "/settings").privately("120 seconds");
}

#[test]
fn a_time_zone_is_suggested_and_says_when_the_week_turns() {
    let stage = Stage::running();
    let room = stage.room();
    assert_eq!(room.suggestions(ADMIN, "/settings timezone:kathm"), ["Asia/Kathmandu"]);
    assert_eq!(room.suggestions(ADMIN, "/settings timezone:").len(), 25);
    assert_eq!(room.suggestions(ADMIN, "/settings timezone:atlantis"), [""; 0]);
    room.command(ADMIN, "/settings timezone:Atlantis").privately("knows no such time zone");
    room.command(ADMIN, "/settings timezone:GMT+2").privately("UTC+2");
    room.command(ADMIN, "/settings timezone:asia/kathmandu turn-seconds:30").privately("Asia/Kathmandu");
    let settings = room.command(ADMIN, "/settings turn-seconds:0").privately("120 seconds").text();
    assert_has(&settings, "Integrations");

    keep_clear_of(18, 15);
    room.win_morra(1, ANN, BOB);
    let board = room.command(ANN, "/leaderboard period:week").publicly(format!("{ANN} · 1 win")).text();
    assert_lacks(&board, &BOB.to_string());
    // The epoch was a Thursday, and Kathmandu is 5:45 ahead.
    let turns = numbers_after(&board, "afresh <t:")[0] + (5 * 60 + 45) * 60;
    assert_eq!(turns % (7 * 86_400), 4 * 86_400);
}
