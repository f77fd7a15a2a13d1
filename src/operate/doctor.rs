//! `parlor doctor`: checks the set-up, changes nothing, and says how to mend what is wrong.

use std::fmt::Display;
use std::io::Write;

use super::{Outcome, volume, warnings};
use crate::config::{Config, Variables};
use crate::discord::api::{self, ApiError, Application};
use crate::discord::sender::Sender;
use crate::discord::{gateway, registration};
use crate::store::sql::driver::Database;

pub const ENDPOINT_ADVICE: &str = "an Interactions Endpoint URL is set, so Discord sends no command or click to \
                                   the gateway. Clear it under General Information in the developer portal";
const CODE_GRANT_ADVICE: &str = "Requires OAuth2 Code Grant is on, so the invite link will not work. Turn it off \
                                 under Bot in the developer portal";
const SCOPE_ADVICE: &str = "the default install settings lack the bot scope, so Add App adds the commands without \
                            the bot. Add it under Installation > Guild Install in the developer portal";
const POLICY_ADVICE: &str = "anyone may add this bot, and it has no privacy policy, which Discord requires. Set one \
                             under General Information in the developer portal, or turn off Public Bot under Bot";

/// Prints each finding as it is made.
#[derive(Default)]
struct Findings {
    has_failure: bool,
}

impl Findings {
    fn report(&mut self, subject: &str, finding: Result<impl Display, impl Display>) {
        self.has_failure |= finding.is_err();
        match finding {
            Ok(detail) => print("ok", subject, detail),
            Err(problem) => print("FAIL", subject, problem),
        }
    }

    /// For what does not stop play.
    fn warn(&self, subject: &str, advice: &str) {
        print("warn", subject, advice);
    }
}

/// Whoever reads it may have stopped, as `head` does.
fn print(verdict: &str, subject: &str, detail: impl Display) {
    writeln!(std::io::stdout(), "{verdict:<5} {subject}: {detail}").ok();
}

pub async fn run(variables: Variables) -> Outcome {
    let mut findings = Findings::default();
    let config = Config::read(&variables);
    findings.report("settings", config.as_ref().map(|_| "all are valid"));
    for warning in config.iter().flat_map(|config| warnings::all(&variables, config)) {
        findings.warn("settings", &warning);
    }
    if let Ok(Err(missing)) = config.as_ref().map(volume::check) {
        findings.report("volume", Err::<&str, _>(missing));
    }
    let database = check_database(&variables).await;
    let has_run = matches!(database, Ok((true, _)));
    findings.report("database", database.map(|(_, detail)| detail));
    match sender(&variables) {
        Ok(sender) => check_discord(&mut findings, &sender, has_run).await,
        Err(error) => findings.report("Discord", Err::<&str, _>(error)),
    }
    if findings.has_failure { Err("some checks failed".into()) } else { Ok(()) }
}

/// Also returns whether Parlor has ever run on it.
async fn check_database(variables: &Variables) -> Outcome<(bool, String)> {
    let location = variables.database()?;
    match Database::inspect(&location).await {
        Ok(true) => Ok((true, format!("{location} is sound"))),
        Ok(false) => Ok((false, format!("{location} will be set up at the first start"))),
        Err(error) => Err(format!("{location} {error}").into()),
    }
}

fn sender(variables: &Variables) -> Outcome<Sender> {
    Ok(Sender::new(&variables.api()?, variables.token()?, &variables.authorities()?)?)
}

async fn check_discord(findings: &mut Findings, sender: &Sender, has_run: bool) {
    let application = api::application(sender).await;
    let subject = if matches!(application, Err(ApiError::Unreachable(_))) { "Discord" } else { "token" };
    findings.report(subject, application.as_ref().map(|it| format!("Discord knows it as {:?}", it.name())));
    let Ok(application) = application else { return };
    findings.report("clock", sender.log.wrong_clock().map_or(Ok("it agrees with Discord's"), Err));
    check_portal(findings, &application);
    findings.report("commands", check_commands(sender, &application, has_run).await);
    findings.report("gateway", check_gateway(sender).await);
}

fn check_portal(findings: &mut Findings, application: &Application) {
    let problems = [
        (application.has_endpoint(), ENDPOINT_ADVICE),
        (application.requires_code_grant(), CODE_GRANT_ADVICE),
        (application.installs_without_bot(), SCOPE_ADVICE),
    ];
    for (_, advice) in problems.iter().filter(|(applies, _)| *applies) {
        findings.report("portal", Err::<&str, _>(advice));
    }
    if problems.iter().all(|(applies, _)| !applies) {
        let user_install = if application.has_user_install() { "on" } else { "off" };
        let detail = format!("user install is {user_install}. Invite it with {}", application.invite_link());
        findings.report("portal", Ok::<_, &str>(detail));
    }
    if application.is_public() && application.privacy_policy().is_none() {
        findings.warn("portal", POLICY_ADVICE);
    }
}

async fn check_commands(sender: &Sender, application: &Application, has_run: bool) -> Outcome<&'static str> {
    match registration::missing(sender, application).await?.as_slice() {
        [] => Ok("all are registered"),
        _ if !has_run => Ok("they will be registered at the first start"),
        missing => Err(format!(
            "Discord lacks /{}. Start Parlor again to register them, and if they stay missing, see its log",
            missing.join(", /")
        )
        .into()),
    }
}

async fn check_gateway(sender: &Sender) -> Outcome<&'static str> {
    let details = api::gateway(sender).await?;
    if let Err(cause) = gateway::check(&details.url).await {
        let address = &details.url;
        return Err(format!(
            "{address:?} cannot be reached ({cause}). A firewall must allow WebSockets to it"
        )
        .into());
    }
    match gateway::wait_for_identifies(&details, details.shards) {
        Some(wait) => {
            Err(format!("today's identifies are nearly spent, so a start would wait {wait:.0?}").into())
        }
        None => Ok("it answers"),
    }
}
