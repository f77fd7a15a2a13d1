//! What an operator runs: the bot itself, its checks, and its health and metrics.

pub mod backups;
mod database;
pub mod doctor;
mod first_run;
pub mod health;
mod logging;
mod monitor;
pub mod serve;
mod shard_lock;
pub mod system;
pub mod verify;
mod volume;
mod warnings;

/// An error here is for the operator to read, and ends the process.
pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;
