//! The only user of serenity: the gateway, commands, button ids, and the one sender.

pub mod api;
mod button_id;
mod call;
mod command_ids;
mod commands;
mod components;
pub mod emoji;
pub mod gateway;
mod inbound;
mod message;
mod model;
mod outage;
mod outbound;
mod posting;
mod rate_limits;
pub mod registration;
mod request_log;
pub mod send_error;
pub mod sender;
mod threads;
pub mod tls;
