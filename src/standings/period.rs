//! The stretches of a server's calendar that leaderboards cover.

use jiff::civil::{Date, Weekday};
use strum::{EnumString, IntoStaticStr};

use crate::basics::time::Moment;
use crate::basics::zone::Zone;

/// What a leaderboard covers: a week from Monday, a calendar month, or all time.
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

    /// Names the week or month that holds `day`. Keys of one kind sort by date.
    pub fn key(self, day: Date) -> String {
        match self {
            Period::Week => day.strftime("week-%G-%V").to_string(),
            Period::Month => day.strftime("month-%Y-%m").to_string(),
            Period::All => self.name().to_owned(),
        }
    }

    /// When the next one begins.
    pub fn end(self, today: Date, zone: &Zone) -> Option<Moment> {
        let first_day = match self {
            Period::Week => today.nth_weekday(1, Weekday::Monday),
            Period::Month => today.last_of_month().tomorrow(),
            Period::All => return None,
        };
        zone.start_of(first_day.ok()?)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use jiff::Timestamp;
    use jiff::civil::date;

    use super::*;

    fn moment(utc: &str) -> Moment {
        Moment(format!("{utc}Z").parse::<Timestamp>().unwrap().as_millisecond() as u64)
    }

    #[test]
    fn weeks_turn_on_monday_even_across_a_new_year() {
        let keys = |day| Period::ALL.map(|period| period.key(date(2027, 1, day)));
        assert_eq!(keys(3), ["week-2026-53", "month-2027-01", "all"]);
        assert_eq!(keys(4), ["week-2027-01", "month-2027-01", "all"]);
    }

    #[test]
    fn a_period_turns_at_its_zones_midnight_across_daylight_saving() {
        for (zone, period, now, end) in [
            ("UTC", Period::Week, "2027-01-04T00:00", "2027-01-11T00:00"),
            ("America/New_York", Period::Week, "2027-03-08T04:59", "2027-03-08T05:00"),
            ("America/New_York", Period::Week, "2027-03-08T05:00", "2027-03-15T04:00"),
            ("Europe/Berlin", Period::Month, "2026-09-30T22:00", "2026-10-31T23:00"),
            ("Pacific/Auckland", Period::Month, "2026-12-31T11:00", "2027-01-31T11:00"),
            // That month began at one o'clock, since the clocks skipped midnight.
            ("America/Asuncion", Period::Month, "2023-09-15T00:00", "2023-10-01T04:00"),
        ] {
            let (zone, now, end): (Zone, _, _) = (zone.parse().unwrap(), moment(now), moment(end));
            assert_eq!(period.end(zone.date(now), &zone), Some(end), "{zone:?}");
            let key = |moment| period.key(zone.date(moment));
            assert!(key(end - Duration::from_millis(1)) == key(now) && key(end) > key(now), "{zone:?}");
        }
    }
}
