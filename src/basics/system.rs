//! The clock and the entropy, behind a trait so that a simulation can supply its own.

use super::time::Moment;

/// Where games get the time of day and their seeds.
pub trait System: Send + Sync {
    fn now(&self) -> Moment;

    fn random_bytes(&self) -> [u8; 32];

    fn random_number(&self) -> u64 {
        self.random_bytes().into_iter().take(8).fold(0, |number, byte| number << 8 | u64::from(byte))
    }
}
