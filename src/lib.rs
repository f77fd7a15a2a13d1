//! Parlor, a Discord bot that hosts Beat That, Bunco and Morra.
//!
//! The library exists for the binary, and offers only [`run`]. `docs/architecture.md` is the map.

#![cfg_attr(not(test), deny(clippy::unwrap_used))]

mod app;
mod art;
mod basics;
mod cli;
mod config;
mod daily;
mod delivery;
mod discord;
mod events;
mod features;
mod games;
mod interaction;
mod later;
mod operate;
mod refusal;
mod rooms;
mod runner;
mod scheduler;
mod screens;
mod standings;
mod store;
mod table;
mod terminal;
#[cfg(test)]
mod testing;
mod uptime;
mod when;

pub use cli::run;
