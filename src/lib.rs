//! Parlor, a Discord bot that hosts Beat That, Bunco and Morra.
//!
//! The library exists for the binary, and offers only [`run`]. `docs/architecture.md` is the map.

#![cfg_attr(not(test), deny(clippy::unwrap_used))]

mod app;
mod art;
mod backoff;
mod cli;
mod config;
mod daily;
mod delivery;
mod dice;
mod discord;
mod events;
mod fault;
mod features;
mod games;
mod ids;
mod interaction;
mod json;
mod name;
mod operate;
mod place;
mod preferences;
mod private_file;
mod refusal;
mod rooms;
mod runner;
mod scheduler;
mod screens;
mod standings;
mod store;
mod system;
mod table;
mod terminal;
#[cfg(test)]
mod testing;
mod time;
mod trouble_log;
mod uptime;
mod when;
mod zone;

pub use cli::run;
