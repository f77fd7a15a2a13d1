//! Discord's ids and Parlor's own, one type each, so that they cannot be mixed up.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The milliseconds in one of Discord's ids. Unlike its lower bits, they are spread evenly.
pub fn time_part(id: u64) -> u64 {
    id >> 22
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    MemberId,
    ChannelId,
    ServerId,
    MessageId,
    InteractionId,
    /// Parlor's own, and never reused, in any process.
    GameId,
    /// The id of the interaction that announced a tournament or a date.
    EventId,
    /// Whose records a result belongs to: its server's or, outside servers, its channel's.
    ScopeId,
}
