//! The built binary, driven as members and operators drive it, against a loopback Discord.

#[path = "../loopback/mod.rs"]
mod loopback;
mod support;

mod challenges;
mod classic_games;
mod clubs;
mod daily;
mod database;
mod delivery;
mod dms;
mod doctor;
mod events;
mod fairness;
mod fuller_games;
mod game_commands;
mod gateway;
mod help;
mod hosting;
mod later;
mod layouts;
mod look;
mod morra;
mod names;
mod network;
mod night;
mod operations;
mod pings;
mod places;
mod postgres;
mod privacy;
mod records;
mod rematches;
mod rented_postgres;
mod restarts;
mod restore;
mod reviews;
mod set_up;
mod startup;
mod terminal;
mod threads;
mod truth;
mod upgrade;
