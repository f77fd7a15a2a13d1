//! What is risky in a set-up that works. Both a start and `parlor doctor` give these.

use crate::config::{Config, Variables, advice};
use crate::store::sql::{Location, postgres_tls};

const UNVERIFIED: &str = "The sslmode in DATABASE_URL does not check PostgreSQL's certificate. If it is reached over the \
                          internet, remove sslmode, and Parlor will.";

pub fn all(variables: &Variables, config: &Config) -> Vec<String> {
    let is_unverified = matches!(&config.database, Location::Postgres(options)
        if !postgres_tls::is_local(options) && !postgres_tls::checks_the_certificate(options));
    advice::on_settings(variables)
        .into_iter()
        .chain(advice::on_database(&config.database))
        .chain(is_unverified.then(|| UNVERIFIED.to_owned()))
        .collect()
}
