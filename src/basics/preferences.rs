//! What a member has chosen for themselves. It holds in every server.

use serde::Serialize;

/// One member's stored choices. Until they make any, reminders are on and DMs are off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Preferences {
    /// Whether they are pinged when their game starts, and before they would forfeit.
    pub reminders: bool,
    /// Whether each game with pickers is played in their DMs.
    pub dms: bool,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences { reminders: true, dms: false }
    }
}

/// Leaves the rest alone, so that two changes at once both hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PreferenceChange {
    pub reminders: Option<bool>,
    pub dms: Option<bool>,
}

impl PreferenceChange {
    pub fn applied_to(self, old: Preferences) -> Preferences {
        Preferences { reminders: self.reminders.unwrap_or(old.reminders), dms: self.dms.unwrap_or(old.dms) }
    }
}
