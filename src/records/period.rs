//! The stretches of the calendar that leaderboards cover, in UTC.

use time::OffsetDateTime;

use crate::moment::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Week,
    Month,
    All,
}

impl Period {
    pub const ALL: [Period; 3] = [Period::Week, Period::Month, Period::All];

    pub fn name(self) -> &'static str {
        match self {
            Period::Week => "week",
            Period::Month => "month",
            Period::All => "all",
        }
    }

    pub fn named(name: &str) -> Option<Period> {
        Period::ALL.into_iter().find(|period| period.name() == name)
    }

    /// Names the week or month that holds `moment`. Keys of one kind sort by date.
    pub fn key(self, moment: Moment) -> String {
        let seconds = i64::try_from(moment.unix_seconds()).unwrap_or(i64::MAX);
        let date = OffsetDateTime::from_unix_timestamp(seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH);
        match self {
            Period::Week => format!("week-{}-{:02}", date.to_iso_week_date().0, date.iso_week()),
            Period::Month => format!("month-{}-{:02}", date.year(), u8::from(date.month())),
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
