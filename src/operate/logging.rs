//! Logs to standard error.

use std::io::{IsTerminal, stderr};

use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

/// Only Parlor's own lines pass, at any level: its libraries log tokens and secret moves.
pub fn start(wanted: Targets) {
    let own_lines = filter_fn(|line| line.target().split("::").next() == Some("parlor"));
    let lines = fmt::layer().with_writer(stderr).with_ansi(stderr().is_terminal()).with_target(false);
    tracing_subscriber::registry().with(own_lines).with(wanted).with(lines).init();
}
