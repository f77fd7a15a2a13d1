//! Settings, and what an operator is told when they are wrong.

use std::fs;

use crate::loopback::{APPLICATION, BOT_TOKEN, poll};
use crate::support::{ANN, Stage, assert_has, assert_lacks, numbers_after};

#[test]
fn without_a_token_it_says_how_to_get_one_and_how_to_play_without() {
    let stage = Stage::empty();
    let run = stage.run(stage.parlor().env_remove("DISCORD_TOKEN")).fails();
    run.saying("DISCORD_TOKEN").saying("discord.com/developers").saying("parlor play");
}

#[test]
fn a_refused_token_is_named_but_not_repeated() {
    let stage = Stage::empty();
    let wrong = BOT_TOKEN.replace("nowhere", "nowheer");
    let run = stage.run(stage.parlor().env("DISCORD_TOKEN", &wrong)).fails().saying("DISCORD_TOKEN");
    assert_lacks(&run.output, &wrong);
}

#[test]
fn a_bad_setting_is_refused_by_name_with_what_is_allowed() {
    let stage = Stage::empty();
    for (name, value, allowed) in [
        ("PARLOR_TURN_SECONDS", "0", "840"),
        ("PARLOR_TURN_SECONDS", "841", "840"),
        ("PARLOR_PACE_MS", "soon", "0 to"),
        ("PARLOR_MAX_GAMES", "-1", "1"),
        ("PARLOR_SHARDS", "4-2/8", "0-3/8"),
        ("PARLOR_SHARDS", "2/2", "0-3/8"),
        ("PARLOR_HTTP_ADDR", "not an address", "127.0.0.1:"),
        ("SSL_CERT_FILE", "missing.pem", "PEM"),
        ("DATABASE_URL", "parlor.db", "sqlite://"),
    ] {
        stage.run(stage.parlor().env(name, value)).fails().saying(name).saying(allowed);
    }
    assert_eq!(stage.discord.world().gateway.identifies, 0);
}

#[test]
fn a_dotenv_file_works_as_people_save_it_and_yields_to_the_environment() {
    let stage = Stage::empty();
    let lines = [
        &format!("\u{feff}export DISCORD_TOKEN = \"Bot {BOT_TOKEN}\" "),
        "# A comment",
        "  DATABASE_URL='sqlite://saved.db'",
        "PARLOR_PACE_MS=overridden",
    ];
    fs::write(stage.path(".env"), lines.join("\r\n")).expect("a file");
    stage.launch(stage.parlor().env_remove("DISCORD_TOKEN"));
    stage.room().play_bunco(ANN);
    assert!(stage.path("saved.db").exists());
}

#[test]
fn it_logs_an_invite_link_that_asks_for_no_power_over_the_server() {
    const ADMINISTRATOR_AND_MANAGERS: u64 = 1 << 3 | 1 << 4 | 1 << 5 | 1 << 13 | 1 << 28;
    let stage = Stage::running();
    let log =
        poll(|| Some(stage.logs()).filter(|log| log.contains("oauth2/authorize"))).expect("an invite link");
    assert_has(&log, &format!("client_id={APPLICATION}"));
    assert_eq!(numbers_after(&log, "permissions=")[0] & ADMINISTRATOR_AND_MANAGERS, 0);
}
