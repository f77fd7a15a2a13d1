//! `parlor health`: asks the running bot's `/healthz`.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use reqwest::{Client, redirect};

use super::Outcome;
use crate::config::Variables;

/// Longer than the bot waits for its database, and shorter than the image's health check.
const LIMIT: Duration = Duration::from_secs(4);

pub async fn run(variables: Variables) -> Outcome {
    let addresses = variables.http()?;
    let mut address = addresses.monitoring.or(addresses.platform).ok_or(
        "there is nowhere to ask. Set PARLOR_HTTP_ADDR or PORT to the same value for the bot and for this command",
    )?;
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let client = Client::builder().no_proxy().redirect(redirect::Policy::none()).timeout(LIMIT).build()?;
    let reply = client.get(format!("http://{address}/healthz")).send().await;
    let reply = reply.map_err(|_| format!("nothing answers at {address}. Is the bot running?"))?;
    let status = reply.status();
    print!("{}", reply.text().await?);
    if status.is_success() { Ok(()) } else { Err(format!("the bot is not well ({status})").into()) }
}
