//! The real clock, and the operating system's entropy.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::TryRng;
use rand::rngs::SysRng;

use crate::system::System;
use crate::time::Moment;

pub struct RealSystem;

impl System for RealSystem {
    fn now(&self) -> Moment {
        Moment(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64)
    }

    fn random_bytes(&self) -> [u8; 32] {
        let mut bytes = [0; 32];
        SysRng.try_fill_bytes(&mut bytes).expect("no game may start on a guessable seed");
        bytes
    }
}
