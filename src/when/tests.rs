use proptest::prelude::*;

use super::BadTime::*;
use super::*;
use crate::screens::events::times::VOCABULARY;
use crate::testing::seeded;

/// A Wednesday.
const NOW: &str = "2027-01-06T15:00";

fn read_at(now: &str, text: &str) -> Result<String, BadTime> {
    let zone: Zone = "Europe/Berlin".parse().unwrap();
    let moment = read(text, &VOCABULARY, Some(&zone), zone.moment_of(now.parse().unwrap()).unwrap())?.moment;
    Ok(zone.clock(moment).strftime("%m-%d %H:%M").to_string())
}

#[test]
fn times_are_read_as_people_type_them_in_each_language() {
    for (expected, texts) in [
        (
            "01-06 20:00",
            "20:00|8pm|8 P.M.| 8:00 PM |tonight at 8|today 20:00|20h|20 Uhr|20.00|wednesday 8pm|heute Abend um 8|ce soir à 20h|stasera alle 8|hoy a las 8 de la noche|aujourd’hui 20h|２０：００|in 5 hours",
        ),
        ("01-06 20:30", "8:30 PM|8.30pm|20h30|20.30 Uhr|20:30:00|ore 20:30|às 20h30"),
        ("01-07 08:30", "8:30|08:30|8:30am|tomorrow 8:30 a.m.|8h30"),
        ("01-06 20:00", "alle 8 di sera|8 in the evening|8 o'clock tonight"),
        ("01-07 00:00", "12am|0:00|midnight|tonight at 12|a las 12 de la noche|meia-noite|ce soir à minuit"),
        ("01-07 01:00", "tonight at 1|1 Uhr nachts"),
        ("01-06 17:30", "tonight at 5:30pm|5:30 pm this evening|ce soir à 17h30"),
        ("01-08 12:00", "12 Uhr am Freitag|Mittag am Freitag|12:00 Uhr am Freitag|12.00 Uhr am 8. Januar"),
        ("01-08 20:00", "8 Uhr am Freitag Abend"),
        (
            "01-07 10:00",
            "tomorrow morning at 10|domani mattina alle 10|mañana a las 10 de la mañana|Donnerstag morgen 10 Uhr",
        ),
        ("01-07 12:00", "12pm|noon|demain midi|amanhã ao meio-dia"),
        (
            "01-08 20:00",
            "in 2 days at 8pm|dans 2 jours à 20:00|übermorgen 20 Uhr|pasado mañana 20:00|sexta que vem 20h",
        ),
        ("01-09 15:00", "samedi après-midi 15h"),
        ("01-12 20:00", "Di 20 Uhr"),
        ("01-15 20:00", "15/01 20:00|1/15 8pm|15.01. 20:00|15.1.2027 20 Uhr|1-15-2027 8pm"),
        ("01-06 16:00", "in an hour|en una hora|dans une heure|in einer Stunde|tra un'ora"),
        ("01-20 15:00", "in 2 weeks"),
        (
            "01-07 19:30",
            "tomorrow 19:30|19:30 tomorrow|mañana a las 19:30|amanhã às 19h30|demain à 19h30|morgen um 19:30 Uhr|domani alle 19.30|thurs 7:30pm",
        ),
        (
            "01-08 20:00",
            "friday 8pm|Fri, 8 pm|on Friday at 8pm|next friday 8pm|friday night 8|friday 20|el viernes a las 20:00|sexta-feira às 20h|vendredi 20h|vendredi prochain à 20 h|am Freitag um 20 Uhr|20:00 am Freitag|Freitag Abend 8|venerdì alle 20|venerdi 20:00",
        ),
        (
            "01-08 20:00",
            "2027-01-08 20:00|2027-01-08T20:00|2027/1/8 8pm|Jan 8th 8pm|8pm January 8, 2027|friday 8 january 20:00|8 de enero a las 20:00|8. Januar 20 Uhr|20h 8 janvier|<t:1799434800:F>| <t:1799434800> ",
        ),
        ("01-13 14:00", "wednesday 2pm|Mittwoch 14:00"),
        ("01-13 20:00", "next wednesday 8pm"),
        (
            "01-06 17:00",
            "in 2h|in 2 hours|en 2 horas|dentro de 2 horas|daqui a 2 horas|dans 2 heures|in 2 Stunden|tra 2 ore|in 120 min",
        ),
        ("01-06 15:45", "in 45 minutes|in 45m|em 45 minutos|fra 45 minuti"),
        ("01-06 16:30", "in 1h30|in 1 hour and 30 minutes|in 1h 30m"),
        ("03-07 15:00", "in 60 days"),
    ] {
        for text in texts.split('|') {
            assert_eq!(read_at(NOW, text).as_deref(), Ok(expected), "{text}");
        }
    }
}

#[test]
fn what_is_unclear_past_or_far_off_is_refused_with_its_cause() {
    for (cause, texts) in [
        (AmbiguousHour, "8|20|friday 8|at 12|domani alle 9|friday at 8 o'clock|tonight at 5|4 Uhr nachts"),
        (
            AmbiguousDate,
            "03/04|03/04 20:00|3/4/27 8pm|03.04. 20:00|03.04.2027 20:00|monday 2027-01-08 20:00|friday night at 12|saturday night at 1|friday midnight|12:00 am Freitag",
        ),
        (NoTimeOfDay, "friday|tomorrow|2027-01-08|8 January"),
        (
            Past,
            "today 14:00|2026-12-31 20:00|<t:0>|in 0 minutes|5 january 8pm|31 december 8pm|1001-01-01 20:00",
        ),
        (TooFar, "in 61 days|2027-03-08 20:00|<t:99999999999999999>|9999-12-31 23:59|in 999999 days"),
        (
            Unreadable,
            "|soon|25:00|20:60|8:5pm|8pm IST|20:00+01|8pm 9pm|friday monday 8pm|2027-02-30 20:00|in 2|in -2h|in 1.5h|8am pm|2000|<t:x>|dans 2 jours à 20h|in 1 day 2 hours|13/13 8pm",
        ),
    ] {
        for text in texts.split('|') {
            assert_eq!(read_at(NOW, text), Err(cause), "{text}");
        }
    }
}

#[test]
fn a_zone_in_the_text_is_used_and_not_the_servers() {
    for (expected, texts) in [
        (
            "01-09 02:00",
            "friday 8pm ET|friday 8pm et|8pm EST friday|friday 8pm New York|friday 20:00 (America/New_York)",
        ),
        (
            "01-08 21:00",
            "friday 8pm UTC|friday 8pm London|friday 20:00 gmt|friday 10pm UTC+2|friday 10pm UTC+02:00|friday 3pm GMT-5",
        ),
        ("01-07 05:00", "8pm Pacific"),
        ("01-06 16:00", "cet après-midi 16h|Cet après-midi 16h|16h CET"),
    ] {
        for text in texts.split('|') {
            assert_eq!(read_at(NOW, text).as_deref(), Ok(expected), "{text}");
        }
    }
    for text in ["8pm CST", "8pm UTC+5:30", "8pm christmas", "8pm London Paris"] {
        assert_eq!(read_at(NOW, text), Err(Unreadable), "{text}");
    }
}

#[test]
fn with_no_zone_only_a_time_of_day_is_refused() {
    let read = |text| read(text, &VOCABULARY, None, Moment(0)).map(|it| it.moment.unix_seconds());
    for text in ["friday 8pm", "20:00", "in 2 days at 8pm", "1970-01-08 20:00"] {
        assert_eq!(read(text), Err(NoZone), "{text}");
    }
    assert_eq!(["in 2h", "<t:7200:F>", "2am UTC"].map(read), [Ok(7200); 3]);
}

#[test]
fn an_hour_that_the_clocks_skip_or_repeat_is_refused_and_its_neighbors_are_not() {
    for now in ["2027-03-27T12:00", "2027-10-30T12:00"] {
        assert_eq!(read_at(now, "sunday 2:30"), Err(ClocksChange));
        for time in ["01:59", "03:00", "20:00"] {
            assert!(read_at(now, &format!("tomorrow {time}")).unwrap().ends_with(time));
        }
    }
    assert_eq!(read_at("2027-03-28T01:00", "in 2h").as_deref(), Ok("03-28 04:00"));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused_or_is_within_sixty_days(
        text in r"\PC{0,30}|((in|friday|demain|jan|pm|am|h|m|days|next|noon|<t:|>|[0-9]{1,2}|[0-9]{4,21}|[:./-]) ?){0,7}",
        now in 0..4_000_000_000_000_u64,
    ) {
        if let Ok(Reading { moment, .. }) = read(&text, &VOCABULARY, "America/Havana".parse().ok().as_ref(), Moment(now)) {
            prop_assert!(moment.0 > now && moment <= Moment(now) + DAY * 60);
        }
    }

    #[test]
    fn a_time_that_is_written_out_is_read_back(now in 26_000_000..40_000_000_u64, minutes in 1..86_000_u64) {
        let (zone, now, then): (Zone, _, _) = ("America/New_York".parse().unwrap(), Moment(now * 60_000), Moment((now + minutes) * 60_000));
        for form in ["%Y-%m-%d %H:%M", "%A %B %-d %-I:%M %p"] {
            let moment = read(&zone.clock(then).strftime(form).to_string(), &VOCABULARY, Some(&zone), now).map(|it| it.moment);
            prop_assert_eq!(moment, if zone.is_at_a_change(zone.clock(then)) { Err(ClocksChange) } else { Ok(then) });
        }
    }
}
