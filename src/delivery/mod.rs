//! What Discord has been shown, what it is still owed, and by which route.
//!
//! There is no list of outgoing messages. What is owed is the difference between a table and its
//! [`game::GameDelivery`], and each message is drawn when it is sent, so a restart needs no special
//! case. Nothing here changes a game.

pub mod game;
pub mod job;
pub mod lost_game;
pub mod outcome;
pub mod pings;
pub mod planner;
pub mod player;
pub mod queues;
pub mod retry;
pub mod routes;
mod seat_card;
pub mod thread;
pub mod tokens;
pub mod tracked;
pub mod transport;
