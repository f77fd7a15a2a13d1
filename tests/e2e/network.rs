//! TLS, the edge in front of Discord, and a host that is paused or wrong.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Signal, kill_process};
use serde_json::json;

use crate::loopback::Discord;
use crate::loopback::trouble::Failing;
use crate::support::{ANN, BOB, Stage, assert_has, assert_lacks, http, rest_of_line};

fn monitored() -> Stage {
    let stage = Stage::empty().with("PARLOR_HTTP_ADDR", "127.0.0.1:0").start();
    stage.wait_until("the emoji were uploaded", |world| world.application.emojis.len() >= 12);
    stage
}

fn wait_for_health(stage: &Stage, status: u16, phrase: &str) {
    let address = rest_of_line(&stage.logs(), "/metrics on ").to_owned();
    let is_so = || http::get(&address, "/healthz").filter(|it| it.0 == status && it.1.contains(phrase));
    assert!(crate::loopback::poll(is_so).is_some(), "/healthz gives {:?}", http::get(&address, "/healthz"));
}

#[test]
fn a_game_is_played_over_tls_and_http2_once_the_authority_is_trusted() {
    let stage = Stage::before(Discord::start_with_tls());
    stage.spawn(&mut stage.parlor());
    stage.wait_for_log("invalid peer certificate: UnknownIssuer");
    stage.terminate().succeeds();

    std::fs::write(stage.path("our $authority.pem"), stage.discord.authority.as_ref().expect("TLS"))
        .expect("a file");
    // serenity reads only the environment, where this is empty.
    std::fs::write(stage.path(".env"), "SSL_CERT_FILE=our $authority.pem").expect("a file");
    let stage = stage.with("SSL_CERT_FILE", "").start();
    stage.room().win_morra(1, ANN, BOB);
    stage.discord.world().gateway.disconnect(Some(4000));
    stage.wait_until("the bot resumed", |world| world.gateway.resumes == 1);
    assert!(stage.discord.world().used_http2);
    stage.run(stage.parlor().arg("doctor")).succeeds();
}

#[test]
fn a_first_answer_that_stalls_is_sent_again_in_time() {
    let stage = Stage::running();
    let room = stage.room();
    stage.trouble("POST", "/callback", Failing::Stall, 1);
    room.command(ANN, "/bunco").publicly("Round 1");
    room.press(ANN, "Stop").publicly("Game over");
    assert_eq!(room.public_messages().len(), 2);
}

#[test]
fn a_page_from_the_edge_ends_no_game_and_is_logged_once_with_its_end() {
    let stage = monitored();
    let room = stage.room();
    stage.trouble("", "/webhooks/", Failing::Page, usize::MAX);
    stage.trouble("GET", "/gateway", Failing::Page, usize::MAX);
    room.command(ANN, "/beatthat");
    wait_for_health(&stage, 503, "answers: down");
    stage.clear_troubles();
    room.see("This Game!");
    assert_eq!(room.beat_that_rounds(), [1, 2, 3, 4, 5]);
    assert!(room.public_messages().iter().all(|it| it.nonce.is_none()), "the token's route stayed open");
    wait_for_health(&stage, 200, "answers: ok\nload: ok");
    assert_eq!(stage.logs().matches("answered HTTP 403").count(), 2, "{}", stage.logs());
    assert_has(&stage.logs(), "cleared after");
}

#[test]
fn in_a_ban_it_sends_nothing_and_says_why() {
    let stage = monitored();
    let room = stage.room();
    let board = room.command(ANN, "/bunco").publicly("Round 1");
    stage.wait_for_start_up();
    stage.trouble("", "", Failing::Ban(3600), 1000);
    let click = || {
        let mut world = stage.discord.world();
        let click = world.click(ANN, &board, "Odds");
        world.send(&click);
    };
    click();
    stage.wait_for_log("banned this address for 3600 seconds");
    (0..20).for_each(|_| click());
    let address = rest_of_line(&stage.logs(), "/metrics on ").to_owned();
    let have_failed = || http::get(&address, "/metrics").filter(|it| it.1.contains(r#"result="failed"} 21"#));
    assert!(crate::loopback::poll(have_failed).is_some());
    wait_for_health(&stage, 503, "answers: down");
    assert_eq!(stage.discord.world().troubles[0].times_left, 999);
}

#[test]
fn a_start_waits_out_the_edge_and_a_ban_and_registers_beside_an_entry_point() {
    let stage = Stage::empty();
    stage.discord.world().application.commands =
        vec![json!({"name": "launch", "description": "Go", "type": 4})];
    stage.trouble("", "", Failing::Page, 1);
    stage.trouble("", "", Failing::Ban(1), 1);
    stage.trouble("PUT", "", Failing::Page, 1);
    stage.fail("PUT", "", 400, 1);
    stage.spawn(&mut stage.parlor());
    stage.wait_for_log("the commands are registered");
    let commands = stage.discord.world().application.commands.clone();
    assert!(["launch", "bunco"].iter().all(|name| commands.iter().any(|command| command["name"] == *name)));
    assert_has(&stage.logs(), "Discord refuses PUT /applications/{id}/commands");
}

#[test]
fn a_paused_host_says_so() {
    let stage = Stage::running();
    let room = stage.room();
    room.command(ANN, "/bunco").publicly("Round 1");
    kill_process(stage.newest_process(), Signal::STOP).expect("the bot is running");
    sleep(Duration::from_millis(3200));
    kill_process(stage.newest_process(), Signal::CONT).expect("the bot is running");
    stage.wait_for_log("the host was paused");
    room.press(ANN, "Stop").publicly("Game over");
}

#[test]
fn a_wrong_clock_is_named_once_and_again_when_it_is_right() {
    let stage = Stage::empty();
    stage.discord.world().date = Some("Sat, 01 Jan 2000 00:00:00 GMT");
    let stage = stage.start();
    stage.room().play_bunco(ANN);
    assert_eq!(stage.logs().matches("seconds ahead of Discord's").count(), 1);
    assert_lacks(&stage.logs(), "cleared");
    stage.discord.world().date = None;
    stage.room().play_bunco(ANN);
    stage.wait_for_log("cleared after");
}

#[test]
#[cfg(target_os = "linux")]
fn the_soft_limit_on_open_files_is_raised_to_the_hard_one() {
    let stage = Stage::empty();
    let parlor = stage.parlor();
    let mut shell = std::process::Command::new("/bin/sh");
    shell
        .args(["-c", r#"ulimit -Sn 100 && exec "$0""#])
        .arg(parlor.get_program())
        .current_dir(stage.path(""));
    stage.launch(shell.env_clear().envs(parlor.get_envs().filter_map(|(name, value)| Some((name, value?)))));
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", stage.newest_process())).expect("limits");
    let limits = crate::support::numbers_after(&limits, "Max open files");
    assert!(limits[0] > 100 && limits[0] == limits[1], "{limits:?}");
}
