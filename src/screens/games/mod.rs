//! Each game's own screens.

mod beat_that;
mod bunco;
mod duel;
mod morra;
mod night;
