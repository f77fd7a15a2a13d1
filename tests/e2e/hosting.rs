//! Set-ups as people and hosting platforms have them.

use std::fs;
use std::process::Command;

use crate::loopback::{BOT_TOKEN, poll};
use crate::support::{ANN, Stage, assert_has, http, rest_of_line};

#[test]
fn a_missing_data_folder_is_made_by_a_start_and_not_by_the_doctor() {
    let stage = Stage::empty().with("DATABASE_URL", "sqlite://data/games/parlor.db # scores");
    stage.run(stage.parlor().arg("doctor")).succeeds();
    assert!(!stage.path("data").exists());
    let stage = stage.start();
    stage.room().play_bunco(ANN);
    assert!(stage.path("data/games/parlor.db").exists());
    assert_has(rest_of_line(&stage.logs(), "made a new, empty database at "), "/data/games/parlor.db\"");
}

#[test]
fn a_database_with_a_comment_in_its_name_plays_on() {
    let stage = Stage::running();
    stage.room().play_bunco(ANN);
    stage.terminate().succeeds();
    fs::rename(stage.path("parlor.db"), stage.path("games.db # scores")).expect("the file moves");
    for url in ["sqlite://games.db # scores", "sqlite://games.db"] {
        stage.launch(stage.parlor().env("DATABASE_URL", url));
        stage.room().command(ANN, "/stats").shows("has played 1 game.");
        stage.terminate().succeeds().saying("has a comment from DATABASE_URL in its name");
    }
}

#[test]
fn a_settings_file_under_another_name_gets_a_hint_and_can_be_named() {
    let stage = Stage::empty();
    fs::write(stage.path(".env.txt"), format!("DISCORD_TOKEN={BOT_TOKEN}\nDATABASE_URL=sqlite://other.db"))
        .expect("a file");
    stage
        .run(stage.parlor().env_remove("DISCORD_TOKEN"))
        .fails()
        .saying(".env.txt is here, but Parlor reads .env");
    stage.run(stage.parlor().args(["--env-file", "nowhere"])).fails().saying("nowhere cannot be read");
    stage.launch(stage.parlor().env_remove("DISCORD_TOKEN").args(["--env-file", ".env.txt"]));
    stage
        .run(stage.parlor().args(["doctor", "--env-file", ".env.txt"]))
        .succeeds()
        .saying("other.db is sound");
    stage
        .run(stage.parlor().args(["--env-file", ".env.txt", "backup", "copy.db"]))
        .succeeds()
        .saying("other.db");
}

#[test]
fn a_platforms_port_serves_health_alone_and_the_health_command_follows_it() {
    let stage = Stage::empty().with("PORT", "0").start();
    let port = rest_of_line(&stage.logs(), "/healthz on 0.0.0.0:").to_owned();
    let address = format!("127.0.0.1:{port}");
    poll(|| http::get(&address, "/healthz").filter(|it| it.0 == 200)).expect("it is well");
    assert_eq!(http::get(&address, "/metrics").expect("an answer").0, 404);
    let health = || stage.run(stage.parlor().env("PORT", &port).arg("health"));
    health().succeeds().saying("gateway: ok");
    stage.run(stage.parlor().env("PARLOR_HTTP_ADDR", format!("0.0.0.0:{port}")).arg("health")).succeeds();
    stage.run(stage.parlor().env_remove("PORT").arg("health")).fails().saying("PARLOR_HTTP_ADDR or PORT");

    fs::remove_file(stage.path("parlor.db")).expect("the database is there");
    health().fails().saying("store: down");
    stage.kill();
    health().fails().saying("nothing answers");
}

#[test]
fn a_port_that_another_program_has_stops_nothing() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").expect("a free port");
    let stage =
        Stage::empty().with("PORT", &taken.local_addr().expect("an address").port().to_string()).start();
    stage.wait_for_log("cannot be listened on");
    stage.room().play_bunco(ANN);
}

#[test]
#[cfg(target_os = "linux")]
fn storage_that_would_vanish_with_its_container_is_refused() {
    let memory = tempfile::tempdir_in("/dev/shm").expect("a folder in memory");
    let url = format!("sqlite://{}/parlor.db", memory.path().display());
    let stage = Stage::empty().with("DATABASE_URL", &url).with("PARLOR_NEEDS_VOLUME", "true");
    stage.run(&mut stage.parlor()).fails().saying("is not on a volume").saying("docker run -v");
    stage.run(stage.parlor().arg("doctor")).fails().saying("FAIL  volume");
    assert!(!memory.path().join("parlor.db").exists());

    stage.launch(stage.parlor().env("PARLOR_NEEDS_VOLUME", "false"));
    stage.room().play_bunco(ANN);
}

#[test]
fn git_would_add_no_database_backup_or_token() {
    let stage = Stage::empty();
    let git = |arguments: &[&str]| Command::new("git").current_dir(stage.path("")).args(arguments).output();
    if git(&["init"]).is_err() {
        return eprintln!("skipped, as git is not installed");
    }
    fs::write(stage.path(".gitignore"), include_str!("../../.gitignore")).expect("a file");
    let is_ignored = |file: &str| git(&["check-ignore", file]).expect("git runs").status.success();
    let private = "parlor.db parlor.db-wal parlor.db.before-upgrade-11 monday.db monday backups/1.sqlite docs/monday.db \
                   .env .env.txt parlor.env";
    for file in private.split_whitespace() {
        assert!(is_ignored(file), "{file}");
    }
    for file in ["src/new.rs", "docs/new.md", "Cargo.lock", ".env.example", "tests/released/abc/sqlite.db"] {
        assert!(!is_ignored(file), "{file}");
    }
}
