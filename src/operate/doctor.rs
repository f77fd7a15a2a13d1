//! `parlor doctor`: checks the set-up, changes nothing, and says how to mend what is wrong.

use std::fmt::Display;

use super::Outcome;
use crate::config::{Config, Variables};
use crate::discord::api::{self, Application};
use crate::discord::sender::Sender;
use crate::store::sql::SqlStore;

pub const ENDPOINT_ADVICE: &str = "an Interactions Endpoint URL is set, so Discord sends no command or click to \
                                   the gateway. Clear it under General Information in the developer portal";
const CODE_GRANT_ADVICE: &str = "Requires OAuth2 Code Grant is on, so the invite link will not work. Turn it off \
                                 under Bot in the developer portal";

pub async fn run() -> Outcome {
    let variables = Variables::load()?;
    let settings = report("settings", Config::read(&variables).map(|_| "all are valid"));
    let database = report("database", check_database(&variables).await);
    let application = fetch_application(&variables).await;
    let token = report("token", application.as_ref().map(|it| format!("Discord knows it as {:?}", it.name)));
    let portal = application.is_ok_and(|application| report("portal", check_portal(&application)));
    if settings && database && token && portal { Ok(()) } else { Err("some checks failed".into()) }
}

fn report(subject: &str, finding: Result<impl Display, impl Display>) -> bool {
    match &finding {
        Ok(detail) => println!("ok    {subject}: {detail}"),
        Err(problem) => println!("FAIL  {subject}: {problem}"),
    }
    finding.is_ok()
}

async fn check_database(variables: &Variables) -> Outcome<String> {
    let location = variables.database()?;
    match SqlStore::inspect(&location).await {
        Ok(true) => Ok(format!("{location} is sound")),
        Ok(false) => Ok(format!("{location} will be set up at the first start")),
        Err(error) => Err(format!("{location} {error}").into()),
    }
}

async fn fetch_application(variables: &Variables) -> Outcome<Application> {
    Ok(api::application(&Sender::new(&variables.api()?, variables.token()?)?).await?)
}

fn check_portal(application: &Application) -> Result<String, &'static str> {
    if application.has_endpoint() {
        return Err(ENDPOINT_ADVICE);
    }
    if application.bot_require_code_grant {
        return Err(CODE_GRANT_ADVICE);
    }
    let user_install = if application.has_user_install() { "on" } else { "off" };
    Ok(format!("user install is {user_install}. Invite it with {}", application.invite_link()))
}
