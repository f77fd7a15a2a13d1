//! A server's time zone, from the database that is built into the binary.

use std::str::FromStr;

use jiff::civil::{Date, DateTime};
use jiff::tz::{self, TimeZone};

use super::time::{DAY, Moment};

/// In the database, but no place's zone.
const PLACEHOLDER: &str = "Factory";

/// The default is UTC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

/// The text is not the IANA name of any zone in the built-in database.
#[derive(Debug, PartialEq, Eq)]
pub struct NoSuchZone;

impl Default for Zone {
    fn default() -> Zone {
        Zone(TimeZone::UTC)
    }
}

impl FromStr for Zone {
    type Err = NoSuchZone;

    /// An IANA name in any case, with spaces or underscores.
    fn from_str(name: &str) -> Result<Zone, NoSuchZone> {
        let zone = TimeZone::get(&plain(name))
            .ok()
            .filter(|zone| zone.iana_name().is_some_and(|it| it != PLACEHOLDER));
        zone.map(Zone).ok_or(NoSuchZone)
    }
}

impl Zone {
    /// Every name that holds `typed`. Those with a part that begins so come first.
    pub fn names_like(typed: &str) -> Vec<String> {
        let plain = |name: &str| plain(name).replace('-', "_");
        let typed = plain(typed);
        let all = tz::db().available().map(|name| name.to_string());
        let mut names: Vec<String> =
            all.filter(|name| name != PLACEHOLDER && plain(name).contains(&typed)).collect();
        names.sort_by_cached_key(|name| {
            let begins_a_part = plain(name).split('/').any(|part| part.starts_with(&typed));
            (!begins_a_part, name != "UTC", name.clone())
        });
        names
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or_default()
    }

    /// As members write it. The database's names for offsets have the sign reversed.
    pub fn label(&self) -> String {
        let hours = self.name().strip_prefix("Etc/GMT").and_then(|it| it.parse::<i8>().ok());
        hours.map_or_else(|| self.name().to_owned(), |hours| format!("UTC{:+}", -hours))
    }

    /// Whether it has this abbreviation, in summer or in winter.
    pub fn is_called(&self, abbreviation: &str, now: Moment) -> bool {
        let has_it = |at: Moment| {
            self.0.to_offset_info(at.timestamp()).abbreviation().eq_ignore_ascii_case(abbreviation)
        };
        (0..4).any(|season| has_it(now + DAY * 91 * season))
    }

    pub fn date(&self, moment: Moment) -> Date {
        self.clock(moment).date()
    }

    pub fn clock(&self, moment: Moment) -> DateTime {
        self.0.to_datetime(moment.timestamp())
    }

    /// The earlier where the clocks show that twice, and the same time after the change where they skip it.
    pub fn moment_of(&self, clock: DateTime) -> Option<Moment> {
        self.0.to_timestamp(clock).ok()?.as_millisecond().try_into().ok().map(Moment)
    }

    /// Whether the clocks skip that time, or show it twice.
    pub fn is_at_a_change(&self, clock: DateTime) -> bool {
        self.0.to_ambiguous_timestamp(clock).is_ambiguous()
    }

    /// Its midnight or, where the clocks skip that, the first moment after.
    pub fn start_of(&self, date: Date) -> Option<Moment> {
        self.moment_of(date.into())
    }
}

fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace(' ', "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_however_it_is_typed_and_nothing_else_is() {
        assert_eq!(" america/new york".parse::<Zone>().unwrap().name(), "America/New_York");
        assert_eq!("utc".parse(), Ok(Zone::default()));
        for text in ["", "Mars/Olympus", "+02:00", "Etc/Unknown", "Factory", "../../etc/passwd", "é\0"] {
            assert_eq!(text.parse::<Zone>(), Err(NoSuchZone), "{text}");
        }
    }

    #[test]
    fn an_offset_is_labelled_with_the_sign_that_members_use() {
        let labels = ["Etc/GMT-2", "Etc/GMT+5", "Europe/Rome"].map(|it| it.parse::<Zone>().unwrap().label());
        assert_eq!(labels, ["UTC+2", "UTC-5", "Europe/Rome"]);
    }

    #[test]
    fn suggestions_begin_with_the_likeliest() {
        assert_eq!(Zone::names_like("")[0], "UTC");
        assert_eq!(Zone::names_like("new-y"), ["America/New_York"]);
        assert_eq!(Zone::names_like("ROM")[0], "Europe/Rome");
        assert!(Zone::names_like("").iter().all(|name| name.parse::<Zone>().is_ok()));
    }
}
