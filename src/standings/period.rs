//! The stretches of the calendar that leaderboards cover, in UTC.

use jiff::tz::TimeZone;
use strum::{EnumString, IntoStaticStr};

use crate::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Week,
    Month,
    All,
}

impl Period {
    pub const ALL: [Period; 3] = [Period::Week, Period::Month, Period::All];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Names the week or month that holds `moment`. Keys of one kind sort by date.
    pub fn key(self, moment: Moment) -> String {
        let date = TimeZone::UTC.to_datetime(moment.timestamp()).date();
        match self {
            Period::Week => date.strftime("week-%G-%V").to_string(),
            Period::Month => date.strftime("month-%Y-%m").to_string(),
            Period::All => self.name().to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weeks_turn_on_monday_even_across_a_new_year() {
        let monday_4_january_2027 = 1_799_020_800_000;
        let keys = |moment| Period::ALL.map(|period| period.key(Moment(moment)));
        assert_eq!(keys(monday_4_january_2027 - 1), ["week-2026-53", "month-2027-01", "all"]);
        assert_eq!(keys(monday_4_january_2027), ["week-2027-01", "month-2027-01", "all"]);
    }
}
