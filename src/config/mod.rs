//! The operator's settings: from the environment, then from `.env`.

pub mod advice;
mod database;
pub mod env_file;
#[cfg(test)]
mod tests;
mod variables;

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::time::Duration;

use secrecy::SecretString;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use url::Url;

use crate::discord::tls::Authorities;
use crate::features::Limits;
use crate::screens::limits;
use crate::store::sql::{Connections, Location};
use crate::table::clock::TurnLength;
use crate::uptime::global_limit::GlobalLimit;
use crate::uptime::shards::Shards;
use env_file::EnvFileError;
pub use variables::Variables;
use variables::unquoted;

pub const TOKEN: &str = "DISCORD_TOKEN";
const DATABASE: &str = "DATABASE_URL";
const CERTIFICATES: &str = "SSL_CERT_FILE";
const EMPTY_FILE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

const TOKEN_STEPS: &str = "\
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token and copy it.
  3. Put DISCORD_TOKEN= and then the token in a file named .env, or in the environment.
To try the games without one, run `parlor play bunco`.";

const MOST_PACE_MS: u64 = 60_000;

/// Never quotes the value, which may be a secret in the wrong place.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    /// With any hints at where it has gone.
    #[error("DISCORD_TOKEN is not set.{0}\n{TOKEN_STEPS}")]
    NoToken(String),
    #[error("{name} must be {allowed}")]
    Bad { name: &'static str, allowed: &'static str },
    #[error("{0} {1}")]
    EnvFile(PathBuf, EnvFileError),
    #[error(
        "there is no {0}, but several databases have that name and a comment after it. Choose one with `parlor restore`, \
         and DATABASE_URL set to a new name"
    )]
    SeveralDatabases(PathBuf),
}

/// The settings that some commands need without the rest.
impl Variables {
    pub fn token(&self) -> Result<SecretString, ConfigError> {
        let allowed =
            "a bot's token, from Bot > Reset Token in the developer portal. It has no spaces or brackets";
        let token = self.read(TOKEN, allowed, parse_token)?;
        token.ok_or_else(|| {
            ConfigError::NoToken(advice::on_settings(self).iter().map(|it| format!(" {it}")).collect())
        })
    }

    pub fn database(&self) -> Result<Location, ConfigError> {
        database::location(self)
    }

    pub fn http(&self) -> Result<HttpAddresses, ConfigError> {
        let allowed = "an address and a port, as in 127.0.0.1:9090, or off";
        let monitoring = self.read("PARLOR_HTTP_ADDR", allowed, |text| {
            if text == "off" { Some(None) } else { text.to_socket_addrs().ok()?.next().map(Some) }
        })?;
        let port = self.read("PORT", "a whole number from 0 to 65535", |text| text.parse::<u16>().ok())?;
        let platform = port.map(|port| (Ipv4Addr::UNSPECIFIED, port).into());
        Ok(HttpAddresses { monitoring: monitoring.flatten(), platform })
    }

    pub fn api(&self) -> Result<Url, ConfigError> {
        let name = "DISCORD_API_URL";
        let allowed = "an http:// or https:// address with no /api path, as in https://discord.com";
        let url = self.get(name).unwrap_or("https://discord.com");
        parse_api(url).ok_or(ConfigError::Bad { name, allowed })
    }

    pub fn authorities(&self) -> Result<Authorities, ConfigError> {
        let allowed = "a file that Parlor may read, with one or more certificates in PEM form";
        let given = self.read(CERTIFICATES, allowed, |path| Authorities::with_file(Path::new(path)))?;
        Ok(given.unwrap_or_else(Authorities::bundled))
    }

    /// Makes the gateway trust the same authorities as the sender. serenity reads only the environment, and would add the system's.
    pub fn export_authorities(&self) {
        env_file::export(CERTIFICATES, self.get(CERTIFICATES).unwrap_or(EMPTY_FILE));
        if std::env::var_os("SSL_CERT_DIR").is_some() {
            // It cannot be unset without `unsafe`, and must name a folder. This one holds no certificates.
            env_file::export("SSL_CERT_DIR", "/");
        }
    }
}

/// Where Parlor listens for HTTP. With neither address, it opens no port.
#[derive(Clone, Copy, Debug)]
pub struct HttpAddresses {
    /// For `/healthz` and `/metrics`.
    pub monitoring: Option<SocketAddr>,
    /// For `/healthz` alone, since a hosting platform makes it public.
    pub platform: Option<SocketAddr>,
}

/// Everything but the token, which only some commands need.
pub struct Config {
    pub database: Location,
    pub connections: Connections,
    /// Files outside a mount are lost with the container.
    pub needs_volume: bool,
    pub api: Url,
    pub authorities: Authorities,
    pub limits: Limits,
    pub http: HttpAddresses,
    /// `None` follows Discord's advice.
    pub shards: Option<Shards>,
    pub log: Targets,
    /// Where `/help` sends a member who has a problem.
    pub support: Option<String>,
}

impl Config {
    pub fn read(variables: &Variables) -> Result<Config, ConfigError> {
        let turn =
            variables.read("PARLOR_TURN_SECONDS", "a whole number of seconds from 1 to 840", |text| {
                TurnLength::new(text.parse().ok()?)
            })?;
        let pace =
            variables.read("PARLOR_PACE_MS", "a whole number of milliseconds from 0 to 60000", |text| {
                text.parse().ok().filter(|pace| *pace <= MOST_PACE_MS)
            })?;
        let most_games = variables.read("PARLOR_MAX_GAMES", "a whole number, 1 or more", |text| {
            text.parse().ok().filter(|games| *games > 0)
        })?;
        let global = variables.read(
            "PARLOR_GLOBAL_LIMIT",
            "a whole number of requests a second from 1 to 10000",
            |text| GlobalLimit::new(text.parse().ok()?),
        )?;
        let needs_volume =
            variables.read("PARLOR_NEEDS_VOLUME", "true or false", |text| text.parse().ok())?;
        let shards = variables.read(
            "PARLOR_SHARDS",
            "this process's shards out of the total, as in 0-3/8 or 2/8",
            |text| {
                if text == "automatic" { Some(None) } else { parse_shards(text).map(Some) }
            },
        )?;
        let log = variables.read(
            "RUST_LOG",
            "error, warn, info, debug, trace or off, or a list like warn,parlor=debug",
            parse_log,
        )?;
        let config = Config {
            database: variables.database()?,
            connections: database::connections(variables)?,
            needs_volume: needs_volume.unwrap_or(false),
            api: variables.api()?,
            authorities: variables.authorities()?,
            limits: Limits {
                turn: turn.unwrap_or(TurnLength::DEFAULT),
                pace: Duration::from_millis(pace.unwrap_or(1500)),
                most_games: most_games.unwrap_or(100_000),
                global: global.unwrap_or(GlobalLimit::USUAL),
            },
            support: variables.read(
                "PARLOR_SUPPORT_URL",
                "an http:// or https:// address of at most 512 characters",
                parse_link,
            )?,
            http: variables.http()?,
            shards: shards.flatten(),
            log: log.unwrap_or_else(|| Targets::new().with_default(LevelFilter::INFO)),
        };
        if config.shards.as_ref().is_some_and(Shards::are_shared)
            && matches!(config.database, Location::Sqlite(_))
        {
            let allowed =
                "all of the shards, unless DATABASE_URL is a PostgreSQL database that the processes share";
            return Err(ConfigError::Bad { name: "PARLOR_SHARDS", allowed });
        }
        Ok(config)
    }
}

pub fn parse_token(text: &str) -> Option<SecretString> {
    let text = unquoted(text);
    let token = match text.split_once(char::is_whitespace) {
        Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => token.trim_start(),
        _ => text,
    };
    let is_token_character = |it: char| it.is_ascii_alphanumeric() || "._-".contains(it);
    (!token.is_empty() && token.chars().all(is_token_character)).then(|| token.into())
}

/// An address that a link button can hold. Discord would refuse the whole message for any other.
pub fn parse_link(text: &str) -> Option<String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    Some(String::from(url)).filter(|url| url.len() <= limits::LINK)
}

fn parse_api(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    let path = url.path().trim_end_matches('/');
    let is_bare = url.query().is_none()
        && url.fragment().is_none()
        && !path.ends_with("/api")
        && !path.ends_with("/api/v10");
    (matches!(url.scheme(), "http" | "https") && is_bare).then_some(url)
}

fn parse_shards(text: &str) -> Option<Shards> {
    let number = |text: &str| text.trim().parse::<u16>().ok().map(u32::from);
    let (own, total) = text.split_once('/')?;
    let (first, last) = own.split_once('-').unwrap_or((own, own));
    let first = number(first)?;
    let last = number(last)?;
    let total = number(total)?;
    (first <= last && last < total).then_some(Shards { own: first..=last, total })
}

/// A bare word is taken for a module's name, so a misspelt level would silently turn logging off.
fn parse_log(text: &str) -> Option<Targets> {
    let is_meant =
        |part: &str| part.contains('=') || part.starts_with("parlor") || part.parse::<LevelFilter>().is_ok();
    let text = text.replace(' ', "");
    text.split(',').all(is_meant).then(|| text.parse().ok())?
}
