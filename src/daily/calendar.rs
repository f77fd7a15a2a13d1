//! Which day it is in one server, and whether a streak has lasted until then.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use crate::basics::time::{DAY, Moment};
use crate::basics::zone::Zone;

const FIRST: Date = date(2026, 12, 1);
/// The most by which two zones' dates differ. A day further ahead than this came from a wrong clock.
const WIDEST_GAP: i32 = 2;

/// A puzzle's number, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    pub fn of(date: Date) -> Day {
        Day((date - FIRST).get_days() + 1)
    }

    pub fn date(self) -> Date {
        FIRST.saturating_add((self.0 - 1).days())
    }

    pub fn next(self) -> Day {
        Day(self.0.saturating_add(1))
    }

    pub fn previous(self) -> Day {
        Day(self.0.saturating_sub(1))
    }
}

/// The day whose puzzle is open in one server or DM, and when the next one takes over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    pub day: Day,
    pub ends: Moment,
}

/// Days in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub length: u32,
    /// The latest day that it covers.
    pub last: Day,
}

/// What one server or DM keeps so that its days never repeat, whatever is done to its time zone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    /// Every day before this is over for good.
    pub earliest: Day,
    /// The latest days that a change of zone cut short or skipped. Missing them breaks no streak.
    pub excused: Option<RangeInclusive<Day>>,
    /// Days on which Parlor was mostly down, which break no streak either. They are worked out, and not stored.
    pub down: BTreeSet<Day>,
    /// Of days on which anyone finished.
    pub streak: Streak,
}

impl Calendar {
    pub fn today(&self, zone: &Zone, now: Moment) -> Today {
        let by_zone = Day::of(zone.date(now));
        let day = if self.earliest.0 - by_zone.0 > WIDEST_GAP { by_zone } else { by_zone.max(self.earliest) };
        Today { day, ends: zone.start_of(day.next().date()).unwrap_or(now + DAY) }
    }

    pub fn change_zone(&mut self, old: &Zone, new: &Zone, now: Moment) {
        let before = self.today(old, now);
        self.earliest = before.day;
        let after = self.today(new, now);
        if after.day > before.day || after.ends < before.ends {
            let adjoining = self.excused.take().filter(|earlier| earlier.end().next() >= before.day);
            self.excused = Some(adjoining.map_or(before.day, |earlier| *earlier.start())..=after.day);
        }
    }

    /// As it stands on `today`, which need not have been played yet.
    pub fn length_of(&self, streak: Streak, today: Day) -> u32 {
        let is_excused = |day: Day| {
            self.down.contains(&day) || self.excused.as_ref().is_some_and(|days| days.contains(&day))
        };
        let is_alive = (streak.last.next().0..today.0).map(Day).all(is_excused);
        if is_alive { streak.length } else { 0 }
    }

    /// Whether anyone finished on the last day that there was before `today`.
    pub fn was_played_before(&self, today: Day) -> bool {
        let Streak { length, last } = self.streak;
        if last == today { length > 1 } else { self.length_of(self.streak, today) > 0 }
    }

    pub fn lengthened(&self, streak: Streak, today: Day) -> Streak {
        Streak { length: self.length_of(streak, today) + 1, last: today }
    }
}

/// The days of which `spans`, which do not overlap, cover over half.
pub fn days_mostly_within(spans: &[Range<Moment>], zone: &Zone) -> BTreeSet<Day> {
    let is_mostly_within = |day: &Day| {
        let Some((start, end)) = zone.start_of(day.date()).zip(zone.start_of(day.next().date())) else {
            return false;
        };
        let covered: Duration = spans.iter().map(|span| span.end.min(end).since(span.start.max(start))).sum();
        covered * 2 > end.since(start)
    };
    let number = |moment| Day::of(zone.date(moment)).0;
    let touched = spans.iter().flat_map(|span| number(span.start)..=number(span.end));
    touched.map(Day).filter(is_mostly_within).collect()
}

#[cfg(test)]
mod tests {

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const ZONES: [&str; 6] =
        ["UTC", "Etc/GMT+12", "Pacific/Kiritimati", "America/New_York", "Asia/Kathmandu", "America/Havana"];
    const HOUR: Duration = Duration::from_secs(3600);

    fn zone(index: usize) -> Zone {
        ZONES[index].parse().unwrap()
    }

    fn start_of(day: i32) -> Moment {
        zone(0).start_of(Day(day).date()).unwrap()
    }

    #[test]
    fn the_first_daily_is_the_first_of_december_2026() {
        assert_eq!([date(2026, 12, 1), date(2027, 1, 1)].map(Day::of), [Day(1), Day(32)]);
        assert_eq!(Day(32).date(), date(2027, 1, 1));
    }

    #[test]
    fn a_streak_lasts_through_the_next_day_and_no_longer() {
        let (calendar, streak) = (Calendar::default(), Streak { length: 4, last: Day(10) });
        assert_eq!([10, 11, 12].map(|day| calendar.length_of(streak, Day(day))), [4, 4, 0]);
        assert_eq!([11, 12].map(|day| calendar.lengthened(streak, Day(day)).length), [5, 1]);
    }

    #[test]
    fn a_day_that_a_change_of_zone_skips_is_excused_but_not_one_that_was_missed_before() {
        let (mut calendar, now) = (Calendar::default(), start_of(12) + HOUR * 11);
        calendar.change_zone(&zone(1), &zone(2), now);
        assert_eq!(
            (calendar.today(&zone(1), now).day, calendar.today(&zone(2), now).day),
            (Day(11), Day(13))
        );
        let length = |last, today| calendar.length_of(Streak { length: 3, last: Day(last) }, Day(today));
        assert_eq!([length(10, 13), length(10, 14), length(10, 15), length(9, 13)], [3, 3, 0, 0]);
    }

    #[test]
    fn a_day_that_was_down_for_over_half_is_excused() {
        let hours = |from: u32, to: u32| start_of(10) + HOUR * from..start_of(10) + HOUR * to;
        let down = days_mostly_within(&[hours(12, 55), hours(60, 66)], &zone(0));
        assert_eq!(down, BTreeSet::from([Day(11), Day(12)]));
        let calendar = Calendar { down, ..Calendar::default() };
        let length = |last, today| calendar.length_of(Streak { length: 3, last: Day(last) }, Day(today));
        assert_eq!([length(10, 13), length(10, 14), length(9, 13)], [3, 0, 0]);
    }

    #[test]
    fn a_day_from_a_wrong_clock_holds_up_no_other() {
        let calendar = Calendar { earliest: Day(400), ..Calendar::default() };
        assert_eq!(calendar.today(&zone(0), start_of(20)).day, Day(20));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn days_never_go_back_and_each_is_whole_or_excused(steps in prop::collection::vec((1..50_u32, 0..12_usize), 1..30)) {
            let (mut calendar, mut current, mut now) = (Calendar::default(), zone(0), start_of(95));
            for (hours, index) in steps {
                now = now + HOUR * hours / 2;
                let before = calendar.today(&current, now);
                if index < ZONES.len() {
                    calendar.change_zone(&current, &zone(index), now);
                    current = zone(index);
                }
                let after = calendar.today(&current, now);
                prop_assert!(after.day >= before.day && after.ends > now);
                // A streak lasts until the end that was promised, or else through the next whole day.
                let safe_until = (before.ends - Duration::from_millis(1)).min(after.ends + HOUR * 22);
                let streak = Streak { length: 1, last: before.day.previous() };
                prop_assert_eq!(calendar.length_of(streak, calendar.today(&current, safe_until).day), 1);
            }
        }
    }
}
