//! When a PostgreSQL server must prove its name.

use std::env;
use std::net::IpAddr;
use std::path::Path;

use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

const LOCAL_SUFFIXES: [&str; 3] = [".internal", ".local", ".localhost"];

/// With no `sslmode`, sqlx would reach any server in clear, or under any certificate.
pub(super) fn with_safe_mode(options: PgConnectOptions, url: &Url) -> PgConnectOptions {
    let given = |parameters: &[&str], variable: &str| {
        let in_url = url.query_pairs().filter(|(name, _)| parameters.contains(&&**name)).last();
        in_url.map(|(_, value)| value.into_owned()).or_else(|| env::var(variable).ok())
    };
    let has_a_mode =
        given(&["sslmode", "ssl-mode"], "PGSSLMODE").is_some_and(|it| it.parse::<PgSslMode>().is_ok());
    let authority = given(&["sslrootcert", "ssl-root-cert", "ssl-ca"], "PGSSLROOTCERT");
    match options.get_ssl_mode() {
        _ if !has_a_mode && !is_local(&options) => options.ssl_mode(PgSslMode::VerifyFull),
        // As in libpq. sqlx would ignore the file.
        PgSslMode::Require if authority.is_some_and(|file| Path::new(&file).exists()) => {
            options.ssl_mode(PgSslMode::VerifyCa)
        }
        _ => options,
    }
}

pub fn checks_the_certificate(options: &PgConnectOptions) -> bool {
    matches!(options.get_ssl_mode(), PgSslMode::VerifyCa | PgSslMode::VerifyFull)
}

/// Whether it is on this machine or a private network, going by its address alone.
pub fn is_local(options: &PgConnectOptions) -> bool {
    let host = options.get_host().trim_matches(['[', ']']).to_lowercase();
    let is_local_name = || {
        let name = host.trim_end_matches('.');
        host.starts_with('/') || !name.contains('.') || LOCAL_SUFFIXES.iter().any(|it| name.ends_with(it))
    };
    match host.parse().map(|address: IpAddr| address.to_canonical()) {
        _ if options.get_socket().is_some() => true,
        Ok(IpAddr::V4(it)) => {
            it.is_loopback() || it.is_private() || it.is_link_local() || it.is_unspecified()
        }
        Ok(IpAddr::V6(it)) => it.is_loopback() || it.is_unique_local() || it.is_unicast_link_local(),
        Err(_) => is_local_name(),
    }
}

#[cfg(test)]
mod tests {
    use crate::store::sql::Location;

    fn mode(rest: &str) -> String {
        let Ok(Location::Postgres(options)) = format!("postgres://parlor@{rest}").parse() else {
            panic!("{rest}")
        };
        format!("{:?}", options.get_ssl_mode())
    }

    #[test]
    fn with_no_mode_only_a_local_server_goes_unchecked() {
        let local = "localhost db 127.0.0.1 [::1] 10.1.2.3 172.16.0.1 192.168.1.5:5433 [fd00::1] [::ffff:10.0.0.1] \
                     postgres.railway.INTERNAL nas.local. %2Frun%2Fpostgresql x/db?host=/run/postgresql.d";
        for host in local.split_whitespace() {
            assert_eq!(mode(host), "Prefer", "{host}");
        }
        let remote = "db.example.com 203.0.113.7 172.32.0.1 [2001:db8::1] local.example.com db.notlocal \
                      db/db?host=db.example.com db.example.com/db?application_name=sslmode";
        for host in remote.split_whitespace() {
            assert_eq!(mode(host), "VerifyFull", "{host}");
        }
    }

    #[test]
    fn a_mode_that_is_given_means_what_it_does_in_libpq() {
        for (parameters, expected) in [
            ("sslmode=disable", "Disable"),
            ("ssl-mode=prefer", "Prefer"),
            ("sslmode=require", "Require"),
            ("sslmode=require&sslrootcert=missing.crt", "Require"),
            ("sslmode=require&sslrootcert=Cargo.toml", "VerifyCa"),
            ("sslrootcert=system", "VerifyFull"),
        ] {
            assert_eq!(mode(&format!("db.example.com/parlor?{parameters}")), expected, "{parameters}");
        }
    }
}
