//! `parlor doctor`.

use crate::loopback::trouble::Failing;
use crate::loopback::{BOT_TOKEN, Discord};
use crate::support::{Run, Stage, assert_lacks};

fn doctor(stage: &Stage) -> Run {
    stage.run(stage.parlor().arg("doctor"))
}

#[test]
fn doctor_passes_a_sound_set_up_before_the_first_start_and_beside_a_running_bot() {
    let stage = Stage::empty();
    doctor(&stage).succeeds();
    let stage = stage.start();
    doctor(&stage).succeeds();
    assert_eq!(stage.discord.world().gateway.identifies, 1);
}

#[test]
fn doctor_names_each_thing_that_is_wrong() {
    let stage = Stage::empty();
    let with = |name, value: &str| stage.run(stage.parlor().arg("doctor").env(name, value)).fails();
    with("DISCORD_TOKEN", &BOT_TOKEN.replace("nowhere", "nowheer")).saying("DISCORD_TOKEN");
    with("PARLOR_TURN_SECONDS", "0").saying("PARLOR_TURN_SECONDS");
    with("DATABASE_URL", "sqlite://~/parlor.db").saying("expands no ~");
    // On Linux this folder exists, and not even root can write to it.
    with("DATABASE_URL", "sqlite:///proc/parlor.db").saying("may write there");

    stage.discord.world().application.interactions_endpoint_url = Some(stage.discord.url.clone());
    stage.discord.world().application.requires_code_grant = true;
    stage.discord.world().gateway.identifies_spent = 950;
    let run = doctor(&stage).fails().saying("Interactions Endpoint URL");
    run.saying("Code Grant is on").saying("identifies are nearly spent");
}

#[test]
fn doctor_finds_what_would_stop_real_play() {
    let stage = Stage::running();
    stage.wait_for_start_up();
    stage.terminate().succeeds();
    stage.trouble("", "", Failing::Ban(3600), 1);
    doctor(&stage).fails().saying("banned this address for 3600 seconds");
    {
        let mut world = stage.discord.world();
        world.date = Some("Sat, 01 Jan 2000 00:00:00 GMT");
        world.application.install_scopes = Some(&["applications.commands"]);
        world.application.commands.retain(|command| command["name"] != "morra");
        world.gateway.url.push_str("/nowhere");
    }
    let run = doctor(&stage).fails().saying("seconds ahead of Discord's").saying("lack the bot scope");
    run.saying("Discord lacks /morra.").saying("FAIL  gateway");
    let mut world = stage.discord.world();
    // The wrong address is taken for a request, which a WebSocket makes with no User-Agent.
    assert_eq!(std::mem::take(&mut world.faults).len(), 2, "only the gateway's wrong address");
    assert_eq!(world.gateway.identifies, 1);
}

#[test]
fn doctor_names_a_gateway_that_cannot_be_trusted() {
    let (stage, impostor) = (Stage::empty(), Discord::start_with_tls());
    stage.discord.world().gateway.url = impostor.url.replace("https", "wss");
    doctor(&stage).fails().saying("FAIL  gateway").saying("certificate").saying("SSL_CERT_FILE");
}

#[test]
fn doctor_only_warns_of_a_public_bot_with_no_privacy_policy() {
    let stage = Stage::empty();
    stage.discord.world().application.is_public = true;
    stage.discord.world().application.install_scopes = Some(&["applications.commands", "bot"]);
    doctor(&stage).succeeds().saying("no privacy policy");
    stage.discord.world().application.privacy_policy_url = Some(stage.discord.url.clone());
    assert_lacks(&doctor(&stage).succeeds().output, "warn");
}
