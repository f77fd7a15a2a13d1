//! The stretches of a server's calendar that leaderboards cover.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::basics::time::Moment;
use crate::basics::zone::Zone;

/// What a leaderboard covers. A week runs from Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    Week,
    Month,
    Year,
    LastWeek,
    LastMonth,
    All,
}

impl Period {
    /// Those that a result is counted in.
    pub const COUNTED: [Period; 4] = [Period::Week, Period::Month, Period::Year, Period::All];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Names its stretch as of `day`. Keys of one kind sort by date.
    pub fn key(self, day: Date) -> String {
        match self {
            Period::Week => day.strftime("week-%G-%V").to_string(),
            Period::Month => day.strftime("month-%Y-%m").to_string(),
            Period::Year => day.strftime("year-%Y").to_string(),
            Period::LastWeek => Period::Week.key(day.saturating_sub(1.week())),
            Period::LastMonth => Period::Month.key(day.first_of_month().saturating_sub(1.day())),
            Period::All => self.name().to_owned(),
        }
    }

    /// The first day of the month that `key` names.
    pub fn month_of(key: &str) -> Option<Date> {
        format!("{}-01", key.strip_prefix("month-")?).parse().ok()
    }

    /// When the next one begins, if it is still running.
    pub fn end(self, today: Date, zone: &Zone) -> Option<Moment> {
        let first_day = match self {
            Period::Week => today.nth_weekday(1, Weekday::Monday),
            Period::Month => today.last_of_month().tomorrow(),
            Period::Year => today.last_of_year().tomorrow(),
            Period::LastWeek | Period::LastMonth | Period::All => return None,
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
        let keys = |day| Period::VARIANTS.iter().map(move |period| period.key(date(2027, 1, day)));
        assert!(keys(3).eq([
            "week-2026-53",
            "month-2027-01",
            "year-2027",
            "week-2026-52",
            "month-2026-12",
            "all"
        ]));
        assert!(keys(4).eq([
            "week-2027-01",
            "month-2027-01",
            "year-2027",
            "week-2026-53",
            "month-2026-12",
            "all"
        ]));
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
