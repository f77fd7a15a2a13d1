//! Going back to a backup.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::time::{Duration, SystemTime};

use crate::support::{ANN, BOB, Stage};

/// One game is in `copy.db`, and a second only in the log of a running bot.
fn backed_up_between_two_games() -> Stage {
    let stage = Stage::running();
    stage.room().play_bunco(ANN);
    stage.run(stage.parlor().args(["backup", "copy.db"])).succeeds();
    stage.room().play_bunco(ANN);
    stage
}

#[test]
fn a_restore_after_a_crash_goes_back_exactly_and_can_be_undone() {
    let stage = backed_up_between_two_games();
    let restore = |file| stage.run(stage.parlor().args(["restore", file]));
    restore("copy.db").fails().saying("Parlor is running");
    let room = stage.room();
    let board = room.command(BOB, "/bunco").publicly("Round 1");
    stage.kill();

    restore("copy.db").succeeds().saying("parlor.db.before-restore-1");
    stage.launch(&mut stage.parlor());
    room.command(ANN, "/stats").shows("has played 1 game.");
    stage.kill();

    restore("parlor.db.before-restore-1").succeeds().saying("parlor.db.before-restore-2");
    stage.launch(&mut stage.parlor());
    room.command(ANN, "/stats").shows("has played 2 games.");
    room.click(BOB, &board, "Stop").publicly("Game over");
}

#[test]
fn what_is_no_backup_is_refused_and_changes_nothing() {
    let stage = backed_up_between_two_games();
    stage.kill();
    fs::write(stage.path("empty.db"), "").expect("a file");
    fs::write(stage.path("notes.txt"), "not a database ".repeat(100)).expect("a file");
    for (file, cause) in [
        ("typo.db", "cannot be read"),
        ("empty.db", "not a Parlor database"),
        ("notes.txt", "corrupt"),
        ("parlor.db", "itself"),
    ] {
        stage.run(stage.parlor().args(["restore", file])).fails().saying(file).saying(cause);
    }
    stage.launch(&mut stage.parlor());
    stage.room().command(ANN, "/stats").shows("has played 2 games.");
}

#[test]
fn a_backup_copied_over_a_killed_bots_file_is_not_mixed_with_its_log() {
    let stage = backed_up_between_two_games();
    stage.kill();
    fs::copy(stage.path("copy.db"), stage.path("parlor.db")).expect("a copy");
    stage.run(&mut stage.parlor()).fails().saying("parlor restore");
    stage.run(stage.parlor().args(["restore", "copy.db"])).succeeds();
    stage.launch(&mut stage.parlor());
    stage.room().command(ANN, "/stats").shows("has played 1 game.");
}

#[test]
fn nor_is_a_plain_copy_that_was_made_while_the_bot_was_stopped() {
    let stage = Stage::running();
    stage.terminate().succeeds();
    fs::copy(stage.path("parlor.db"), stage.path("copy.db")).expect("a copy");
    stage.launch(&mut stage.parlor());
    stage.room().play_bunco(ANN);
    stage.kill();
    fs::copy(stage.path("copy.db"), stage.path("parlor.db")).expect("a copy");
    stage.run(&mut stage.parlor()).fails().saying("parlor restore");
}

#[test]
fn a_folder_that_a_restore_makes_belongs_to_the_owner_of_its_parent() {
    let stage = backed_up_between_two_games();
    chown(stage.path(""), Some(10001), None).ok();
    stage
        .run(stage.parlor().env("DATABASE_URL", "sqlite://a/b/parlor.db").args(["restore", "copy.db"]))
        .succeeds();
    let owners =
        ["", "a", "a/b", "a/b/parlor.db"].map(|it| stage.path(it).metadata().expect("it is there").uid());
    assert_eq!(owners, [owners[0]; 4]);
}

#[test]
fn a_corrupt_database_is_replaced_by_a_file_with_its_owner_and_mode() {
    let stage = backed_up_between_two_games();
    stage.terminate().succeeds();
    let database = stage.path("parlor.db");
    fs::write(&database, "scribble ".repeat(100)).expect("a file");
    fs::set_permissions(&database, fs::Permissions::from_mode(0o640)).expect("a mode");
    // This works only for root. Anyone else keeps their own file.
    chown(&database, Some(10001), Some(10002)).ok();
    let access = || database.metadata().map(|it| (it.uid(), it.gid(), it.mode())).expect("the file is there");
    let before = access();
    stage.run(stage.parlor().args(["restore", "copy.db"])).succeeds();
    assert_eq!(access(), before);
    assert_eq!(stage.path("parlor.db.lock").metadata().expect("a lock file").uid(), before.0);
    stage.run(stage.parlor().arg("doctor")).succeeds();
}

#[test]
fn an_upgrade_keeps_a_private_copy_that_a_restore_goes_back_to() {
    let stage = Stage::empty();
    fs::write(stage.path("parlor.db"), include_bytes!("../released/78f2c09/sqlite.db")).expect("a file");
    let rows = stage.sqlite().inserts();
    let stage = stage.start();
    stage.room().play_bunco(ANN);
    stage.terminate().succeeds().saying("parlor.db.before-upgrade-1");
    let copy = stage.path("parlor.db.before-upgrade-1");
    assert_eq!(copy.metadata().expect("a copy").mode() & 0o777, 0o600);

    stage.run(stage.parlor().arg("restore").arg(copy)).succeeds();
    assert_eq!(stage.sqlite().column("SELECT CAST(version AS TEXT) FROM schema_version"), ["1"]);
    assert!(stage.sqlite().inserts() == rows, "the copy differs");
}

#[test]
fn parlors_own_copies_last_seven_days_and_a_hosts_files_for_good() {
    let age = |stage: &Stage, file: &str, days: u64| {
        let file = fs::File::options().append(true).create(true).open(stage.path(file)).expect("a file");
        file.set_modified(SystemTime::now() - Duration::from_secs(days * 86_400)).expect("a time");
    };
    let stage = backed_up_between_two_games();
    stage.kill();
    age(&stage, "parlor.db", 30);
    stage.run(stage.parlor().args(["restore", "copy.db"])).succeeds().saying("seven days");
    let kept = ["copy.db", "parlor.db.before-restore-1.mine", "parlor.db.before-upgrade-2"];
    let expired =
        ["parlor.db.before-restore-7", "parlor.db.before-restore-8-wal", "parlor.db.before-upgrade-1"];
    assert!(!stage.path("parlor.db.before-restore-1-wal").exists(), "renaming the copy would lose its log");
    kept.into_iter().chain(expired).for_each(|file| age(&stage, file, 8));
    age(&stage, "parlor.db.before-upgrade-2", 6);

    stage.launch(&mut stage.parlor());
    stage.wait_until("the old copies were gone", |_| expired.iter().all(|file| !stage.path(file).exists()));
    for file in kept.into_iter().chain(["parlor.db.before-restore-1"]) {
        assert!(stage.path(file).exists(), "{file}");
    }
    let room = stage.room();
    room.command(ANN, "/privacy forget").privately("a copy of its database");
    room.press(ANN, "Forget me").privately("a copy of its database");
}
