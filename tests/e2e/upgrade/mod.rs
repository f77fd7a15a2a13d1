//! What each release stored, sent and offered keeps working. `tests/released` holds a folder for each.

mod capture;
mod release;

use crate::loopback::channel::Channel;
use crate::loopback::interaction::Member;
use crate::loopback::poll;
use crate::support::postgres::Postgres;
use crate::support::{ADMIN, ANN, BOB, CAT, OTHER_SERVER, Stage, assert_has, assert_lacks, numbers_after};
use release::{Release, Restored};

/// Every game and mode, by the name of its channel and of its record.
const MODES: [(&str, &str); 7] = [
    ("beatthat-auto", "/beatthat players:3 rounds:2"),
    ("beatthat-arrange", "/beatthat players:3 mode:arrange dice:3 rounds:2"),
    ("beatthat-place", "/beatthat players:3 mode:place dice:4 rounds:2 goal:lowest"),
    ("bunco", "/bunco"),
    ("bunco-duel", "/bunco players:3"),
    ("bunco-night", "/bunco mode:party players:3"),
    ("morra", "/morra players:3 points:1"),
];

fn on_both_databases(check: impl Fn(&Restored)) {
    for release in Release::all() {
        check(&release.restore_on_sqlite());
        if let Some(database) = Postgres::create() {
            check(&release.restore_on_postgres(&database));
        }
    }
}

#[test]
fn live_games_of_every_mode_play_on_to_an_ending_that_verifies() {
    on_both_databases(|restored| {
        for (mode, _) in MODES {
            let room = restored.room(&format!("live-{mode}"));
            let ending = room.play_out(&[ANN, BOB, CAT]);
            for mishap in ["ran out of time", "no result"] {
                assert_lacks(&room.public_text(), mishap);
            }
            let proof = room.click(ANN, &ending, "Verify").privately("Seed: ");
            restored.stage.verify(&proof.files[0].bytes).succeeds();
        }
    });
}

#[test]
fn a_secret_throw_and_a_choice_of_dms_are_kept() {
    on_both_databases(|restored| {
        let (room, dm) = (restored.room("secret"), restored.stage.dm(BOB));
        dm.throw(BOB, 2, 2, 0);
        for place in [room, dm] {
            assert_has(&place.see("now has 2 points").text(), "shows 4 and guesses 6");
        }
    });
}

#[test]
fn open_invitations_can_be_taken_up() {
    on_both_databases(|restored| {
        for (name, member, button) in
            [("challenge", BOB, "Accept"), ("seat", BOB, "Join"), ("lobby", CAT, "Join")]
        {
            let room = restored.room(name);
            room.press(member, button);
            room.picker(member, 1);
            room.wait_until_none_offers(button);
        }
    });
}

#[test]
fn results_ratings_and_settings_are_whole() {
    on_both_databases(|restored| {
        let room = restored.room("reports");
        let (stats, leaderboard) = (room.see("Won").text(), room.see("Leaderboard").text());
        let stats_now = room.command(BOB, format!("/stats member:{ANN} game:morra")).publicly("Won").text();
        for figure in ["played", "Won", "Streak", "rating", "Against you"] {
            assert_eq!(numbers_after(&stats_now, figure), numbers_after(&stats, figure), "{figure}");
        }
        // A leaderboard no longer shows a rating that has yet to settle, so each is read from `/stats`.
        let line_of = |member: Member| {
            leaderboard
                .lines()
                .find(|it| it.contains(&member.id.to_string()) || it.contains(&member.to_string()))
        };
        for member in [ANN, BOB] {
            let released = numbers_after(line_of(member).expect("a place"), "· rating")[0];
            let own = room.command(member, "/stats game:morra").publicly("Won").text();
            assert_eq!(numbers_after(&own, "rating")[0], released);
        }
        room.command(BOB, "/leaderboard game:morra").publicly("Ann · 2 wins");

        let german = restored.stage.room_like(Channel::in_server(OTHER_SERVER));
        german.command(ADMIN, "/settings").privately("333 seconds");
        german.command(ANN, "/bunco").publicly("Runde 1");
    });
}

#[test]
fn stored_nights_are_counted_apart_once() {
    on_both_databases(|restored| {
        let room = restored.room("reports");
        let stats = || room.command(ANN, "/stats game:bunco").publicly("Bunco").text();
        let counted =
            poll(|| Some(stats()).filter(|it| it.contains("Nights played 1")).or_else(wait_out_the_limit));
        let counted = counted.expect("the night is counted");
        // A solo game and a duel.
        assert_eq!(numbers_after(&counted, "has played")[0], 2, "{counted}");
        let rounds = numbers_after(&counted, "Rounds won")[0];
        let board = room.command(BOB, "/leaderboard game:night").publicly("Leaderboard").text();
        assert_has(&board, &format!("Ann · {rounds} round"));
        restored.stage.restart();
        assert_eq!(stats(), counted);
    });
}

/// A member's commands are limited.
fn wait_out_the_limit() -> Option<String> {
    std::thread::sleep(std::time::Duration::from_secs(2));
    None
}

#[test]
fn buttons_on_old_endings_and_pages_work() {
    on_both_databases(|restored| {
        for (mode, _) in MODES {
            let proof = restored.room(&format!("ended-{mode}")).press(BOB, "Verify").privately("Seed: ");
            assert_eq!(proof.files[0].bytes, std::fs::read(restored.release.record(mode)).expect("a record"));
        }
        restored.room("ended-morra").press(CAT, "Rematch").publicly("1 of 3");
        restored.room("ended-bunco").press(ANN, "Play again").publicly("Round 1");
        restored.room("pages").press(ANN, "Next").publicly("Leaderboard");
        restored.room("pages").press(ANN, "Forget me").privately("You are in a ");
    });
}

#[test]
fn a_clubs_series_tournament_daily_and_preferences_go_on() {
    on_both_databases(|restored| {
        if !restored.has_a_club() {
            return;
        }
        let (club, table) = (restored.room("club"), restored.room("cup-table"));
        club.command(ADMIN, "/settings").privately("Europe/Rome");
        let [own, usual] = [CAT, BOB].map(|it| club.command(it, "/preferences").privately("eminders").text());
        assert_ne!(own, usual);
        club.command(ANN, "/stats").shows("Dailies finished 1");
        club.command(BOB, "/schedule").privately("Hosted by Ann");

        table.press(CAT, "Ready");
        // His token has died since, so his picker comes only when he asks.
        table.press(BOB, "Throw");
        table.win_round(1, CAT, BOB);
        table.see("Ann plays Cat");
        table.command(ANN, "/game quit");
        table.press(CAT, "Ready");

        restored.room("cup").see("Cat wins the tournament!");
    });
}

#[test]
fn released_records_verify() {
    let stage = Stage::empty();
    for release in Release::all() {
        for (mode, _) in MODES {
            stage.run(stage.parlor().arg("verify").arg(release.record(mode))).succeeds();
        }
    }
}

#[test]
fn no_released_migration_has_been_edited() {
    for release in Release::all() {
        let released = release.text("schema.sql");
        assert!(
            crate::support::database::migrations().starts_with(&released),
            "{}",
            release.folder.display()
        );
    }
}

#[test]
fn a_database_is_not_migrated_under_an_older_process_that_still_runs() {
    let Some(database) = Postgres::create() else { return };
    database.execute(&Release::all()[0].text("schema.sql"));
    let stage = Stage::empty().with("DATABASE_URL", database.url.as_str()).with("PARLOR_SHARDS", "1/2");
    database.while_a_shard_is_held(|| drop(stage.run(&mut stage.parlor()).fails().saying("an older Parlor")));
}
