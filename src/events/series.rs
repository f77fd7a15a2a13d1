//! The dates of an event that repeats.

use jiff::ToSpan;
use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::regulars::Regulars;
use crate::basics::json::is_default;
use crate::basics::time::Moment;
use crate::basics::zone::Zone;

/// How often a series comes round. Every date falls on the first one's weekday.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Repeat {
    Weekly,
    /// On the same weekday of the month, such as the second Friday. A fifth means the last.
    Monthly,
}

/// The rule that gives an event its next date, at the same local time even after the clocks change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub repeat: Repeat,
    /// The time zone that was typed, or else the server's. It is fixed, so that a change of settings moves no date.
    zone: String,
    first: Moment,
    /// How many dates in a row were missed, had too few players or could not be played.
    pub failures: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub regulars: Regulars,
}

impl Series {
    pub fn new(repeat: Repeat, zone: &Zone, first: Moment) -> Series {
        Series { repeat, zone: zone.name().to_owned(), first, failures: 0, regulars: Regulars::default() }
    }

    /// `None` for UTC, which a series that was announced with no zone has too.
    pub fn named_zone(&self) -> Option<Zone> {
        Some(self.zone()).filter(|zone| *zone != Zone::default())
    }

    fn zone(&self) -> Zone {
        // It was a zone when it was stored, and the database of zones keeps every old name.
        self.zone.parse().unwrap_or_default()
    }

    /// The series' first date after `moment`, at the same local time as its very first.
    pub fn next_after(&self, moment: Moment) -> Option<Moment> {
        let zone = self.zone();
        let first = zone.clock(self.first);
        let days = zone.date(moment.max(self.first)).series(1.day());
        let dates = days.filter(|day| self.falls_on(first.date(), *day));
        dates
            .filter_map(|day| zone.moment_of(DateTime::from_parts(day, first.time())))
            .find(|next| *next > moment)
    }

    fn falls_on(&self, first: Date, day: Date) -> bool {
        let week = |date: Date| (date.day() - 1) / 7 + 1;
        day.weekday() == first.weekday()
            && match (self.repeat, week(first)) {
                (Repeat::Weekly, _) => true,
                (Repeat::Monthly, 5) => day.day() + 7 > day.days_in_month(),
                (Repeat::Monthly, nth) => week(day) == nth,
            }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dates(repeat: Repeat, zone: &str, first: &str) -> Vec<String> {
        let zone: Zone = zone.parse().unwrap();
        let first = zone.moment_of(first.parse().unwrap()).unwrap();
        let series = Series::new(repeat, &zone, first);
        let later = std::iter::successors(Some(first), |last| series.next_after(*last)).skip(1);
        later.take(3).map(|it| it.timestamp().strftime("%m-%d %H:%M").to_string()).collect()
    }

    #[test]
    fn a_series_keeps_its_local_time_across_daylight_saving() {
        assert_eq!(
            dates(Repeat::Weekly, "America/New_York", "2027-03-05T19:00"),
            ["03-13 00:00", "03-19 23:00", "03-26 23:00"]
        );
        // On the 28th there is no 02:30, and on 31 October there are two.
        assert_eq!(
            dates(Repeat::Weekly, "Europe/Berlin", "2027-03-21T02:30"),
            ["03-28 01:30", "04-04 00:30", "04-11 00:30"]
        );
        assert_eq!(
            dates(Repeat::Weekly, "Europe/Berlin", "2027-10-24T02:30"),
            ["10-31 00:30", "11-07 01:30", "11-14 01:30"]
        );
    }

    #[test]
    fn a_monthly_series_keeps_its_weekday_and_a_fifth_means_the_last() {
        assert_eq!(
            dates(Repeat::Monthly, "UTC", "2027-01-08T20:00"),
            ["02-12 20:00", "03-12 20:00", "04-09 20:00"]
        );
        assert_eq!(
            dates(Repeat::Monthly, "UTC", "2027-01-29T20:00"),
            ["02-26 20:00", "03-26 20:00", "04-30 20:00"]
        );
        assert_eq!(
            dates(Repeat::Monthly, "UTC", "2027-02-26T20:00"),
            ["03-26 20:00", "04-23 20:00", "05-28 20:00"]
        );
    }
}
