//! The only user of serenity: the gateway, commands, button ids, and the one sender.

pub mod api;
mod button_id;
mod commands;
pub mod emoji;
pub mod gateway;
mod inbound;
mod message;
mod outbound;
mod rate_limits;
pub mod sender;
