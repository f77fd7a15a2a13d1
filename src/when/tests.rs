use proptest::prelude::*;

use super::BadTime::*;
use super::*;
use crate::screens::events::times;
use crate::screens::language::Language;
use crate::testing::seeded;

/// A Wednesday.
const NOW: &str = "2027-01-06T15:00";

fn with_reader<T>(
    now: &str,
    locale: &str,
    read: impl FnOnce(TimeReader<'_>, &dyn Fn(Reading) -> String) -> T,
) -> T {
    let zone: Zone = "Europe/Berlin".parse().unwrap();
    let now = zone.moment_of(now.parse().unwrap()).unwrap();
    let show = |reading: Reading| zone.clock(reading.moment).strftime("%m-%d %H:%M").to_string();
    read(times::reader(Language::find(locale).unwrap(), Some(&zone), now), &show)
}

/// The member's language is English, unless the text begins as `de>` does.
fn read_at(now: &str, text: &str) -> Result<String, BadTime> {
    let (locale, text) = text.split_once('>').filter(|(locale, _)| locale.len() == 2).unwrap_or(("en", text));
    with_reader(now, locale, |reader, show| reader.read(text).map(show))
}

/// Names every text that is read otherwise, and not only the first.
fn assert_read(cases: &[(Result<&str, BadTime>, &str)]) {
    let texts = cases.iter().flat_map(|(expected, texts)| texts.split('|').map(move |text| (text, expected)));
    let results = texts.map(|(text, expected)| (text, read_at(NOW, text), expected));
    let wrong: Vec<_> = results.filter(|(_, read, expected)| *read != expected.map(str::to_owned)).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_time_of_day_is_its_next_occurrence() {
    assert_read(&[
        (
            Ok("01-06 20:00"),
            "20:00|8pm|8p|8 P.M.| 8:00 PM |20h|20.00|２０：００|at 2000|around 8pm|8ish pm|8pm sharp",
        ),
        (
            Ok("01-06 20:00"),
            "tonight at 8|today 20:00|wednesday 8pm|8 in the evening|8 o'clock tonight|eight pm",
        ),
        (
            Ok("01-06 20:00"),
            "de>20 Uhr|de>heute Abend um 8|fr>ce soir à 20h|it>stasera alle 8|it>alle 8 di sera",
        ),
        (
            Ok("01-06 20:00"),
            "es>hoy a las 8 de la noche|fr>aujourd’hui 20h|fr>à vingt heures|pt>hoje à noite às 8",
        ),
        (Ok("01-06 20:30"), "8:30 PM|8.30pm|830pm|20h30|20:30:00|half past eight pm|eight thirty tonight"),
        (
            Ok("01-06 20:30"),
            "de>20.30 Uhr|de>halb neun abends|it>ore 20:30|pt>às 20h30|es>8 y media de la noche",
        ),
        (Ok("01-06 19:45"), "quarter to 8pm|fr>8h moins le quart ce soir|de>Viertel vor 8 abends"),
        (Ok("01-06 17:30"), "tonight at 5:30pm|5:30 this evening|fr>ce soir à 17h30"),
        (
            Ok("01-07 08:30"),
            "08:30|0830|8:30am|8:30a|tomorrow 8:30 a.m.|fr>8h30|de>8:30|es>mañana 8:30 a. m.",
        ),
        (Ok("01-07 12:00"), "12pm|12:00|noon|12 noon|fr>demain midi|pt>amanhã ao meio-dia"),
        (Ok("01-07 00:00"), "12am|0:00|midnight|tonight at 12|tonight at midnight|es>a las 12 de la noche"),
        (Ok("01-07 00:00"), "pt>meia-noite|fr>ce soir à minuit"),
        (Ok("01-07 01:00"), "tonight at 1|1am tonight|de>1 Uhr nachts"),
    ]);
}

#[test]
fn days_are_read_in_each_language() {
    assert_read(&[
        (
            Ok("01-07 10:00"),
            "tomorrow morning at 10|it>domani mattina alle 10|es>mañana a las 10 de la mañana",
        ),
        (Ok("01-07 10:00"), "de>Donnerstag morgen 10 Uhr|de>morgen früh um 10|de>morgen um 10 Uhr"),
        (Ok("01-07 19:30"), "tomorrow around 19:30|19:30 tomorrow|thurs 7:30pm|es>mañana a las 19:30"),
        (
            Ok("01-07 19:30"),
            "pt>amanhã às 19h30|fr>demain à 19h30|de>morgen um 19:30 Uhr|it>domani alle 19.30",
        ),
        (Ok("01-07 21:00"), "it>alle 21 di domani"),
        (
            Ok("01-08 12:00"),
            "de>12 Uhr am Freitag|de>Mittag am Freitag|de>12:00 am Freitag|de>12.00 Uhr am 8. Januar",
        ),
        (
            Ok("01-08 20:00"),
            "friday 8pm|Fri, 8 pm|on Friday at 8pm|this friday 8pm|friday night 8|every friday 8pm",
        ),
        (
            Ok("01-08 20:00"),
            "es>el viernes a las 20:00|pt>sexta-feira às 20h|fr>vendredi 20h|it>venerdi alle 20",
        ),
        (
            Ok("01-08 20:00"),
            "de>am Freitag um 20 Uhr|de>Freitag Abend 8|de>8 Uhr am Freitag Abend|de>friday 8pm",
        ),
        (
            Ok("01-08 20:00"),
            "in 2 days at 8pm|fr>dans 2 jours à 20h|de>übermorgen 20 Uhr|es>pasado mañana 20:00",
        ),
        (
            Ok("01-08 20:00"),
            "2027-01-08 20:00|2027-01-08T20:00|2027/1/8 8pm|<t:1799434800:F>| <t:1799434800> ",
        ),
        (Ok("01-08 20:00"), "Jan 8th 8pm|8pm January 8, 2027|friday 8 january 20:00|friday the 8th at 8pm"),
        (Ok("01-08 20:00"), "es>8 de enero a las 20:00|de>8. Januar 20 Uhr|fr>20h 8 janvier|de>08.01. 20:00"),
        (Ok("01-08 20:00"), "fr>vendredi 8 à 20h|pt>dia 8 às 20h|it>l'8 gennaio alle 20|de>am 8. um 20 Uhr"),
        (Ok("01-09 15:00"), "fr>samedi après-midi 15h"),
        (Ok("01-11 20:00"), "next monday 8pm|pt>segunda que vem 20h|fr>lundi prochain à 20 h"),
        (Ok("01-12 20:00"), "de>Di 20 Uhr|es>mar 20:00"),
        (Ok("01-13 14:00"), "wednesday 2pm|next wednesday 2pm|de>Mittwoch 14:00"),
        (Ok("01-14 20:00"), "next week thursday 8pm|de>nächste Woche Donnerstag 20 Uhr"),
        (Ok("01-15 20:00"), "15/01 20:00|1/15 8pm|15.01. 20:00|de>15.1.2027 20 Uhr|1-15-2027 8pm"),
        (Ok("02-03 19:00"), "the 3rd at 7pm|7pm on the 3"),
    ]);
}

#[test]
fn another_language_is_read_only_by_its_longer_words() {
    assert_read(&[
        (Ok("01-08 20:00"), "viernes a las 20:00|fr>Freitag 20 Uhr"),
        (Err(Unreadable), "so 8pm|do 20:00"),
    ]);
}

#[test]
fn a_length_of_time_is_from_now() {
    assert_read(&[
        (Ok("01-06 15:15"), "in a quarter of an hour|de>in fünfzehn Minuten|fr>dans un quart d'heure"),
        (Ok("01-06 15:30"), "in half an hour|30 min from now|es>en media hora|fr>dans une demi-heure"),
        (Ok("01-06 15:45"), "in 45 minutes|in 45m|in forty-five minutes|pt>em 45 minutos|it>fra 45 minuti"),
        (Ok("01-06 16:00"), "in an hour|es>en una hora|fr>dans une heure|de>in einer Stunde|it>tra un'ora"),
        (
            Ok("01-06 16:30"),
            "in 1h30|1h30|90 min|in 1 hour and 30 minutes|in 1h 30m|in 1.5h|de>in 1,5 Stunden",
        ),
        (Ok("01-06 16:30"), "in an hour and a half|in one and a half hours|es>en hora y media"),
        (
            Ok("01-06 17:00"),
            "in 2h|2h|2 hours|in 120 min|es>dentro de 2 horas|pt>daqui a 2 horas|it>tra 2 ore",
        ),
        (Ok("01-20 15:00"), "in 2 weeks"),
        (Ok("03-07 15:00"), "in 60 days"),
    ]);
}

#[test]
fn what_is_unclear_past_or_far_off_is_refused_with_its_cause() {
    assert_read(&[
        (
            Err(AmbiguousHour),
            "8|friday 8|at 12|friday 7:30|8:30|10.45|friday at 8 o'clock|tonight at 5|at 730|8h",
        ),
        (Err(AmbiguousHour), "it>domani alle 9|de>4 Uhr nachts|de>morgen 3:30|de>halb neun|es>2 horas|fr>8h"),
        (Err(AmbiguousDate), "03/04 20:00|de>03/04 20:00|3/4/27 8pm|03.04. 20:00|03.04.2027 20:00|20.10"),
        (
            Err(AmbiguousDate),
            "monday 2027-01-08 20:00|friday night at 12|saturday night at 1|friday midnight",
        ),
        (Err(AmbiguousDate), "next friday 8pm|next week sunday 8pm|friday the 9th 8pm|de>so um 20 Uhr"),
        (Err(NoTimeOfDay), "friday|tomorrow|2027-01-08|8 January|Mar 20|friday the 18th|friday 20|20|03/04"),
        (Err(Past), "today 14:00|this wednesday 2pm|this morning at 9|2026-12-31 20:00|<t:0>|in 0 minutes"),
        (Err(Past), "5 january 8pm|31 december 8pm|1001-01-01 20:00"),
        (Err(TooFar), "in 61 days|2027-03-08 20:00|<t:99999999999999999>|9999-12-31 23:59|in 999999 days"),
        (
            Err(Unreadable),
            "|soon|25:00|20:60|8:5pm|8pm IST|20:00+01|8pm 9pm|friday monday 8pm|2027-02-30 20:00",
        ),
        (
            Err(Unreadable),
            "in 2|in -2h|8am pm|2000|<t:x>|fr>dans 2 jours 20h|in 1 day 2 hours|13/13 8pm|8pm on",
        ),
        (
            Err(Unreadable),
            "8 to 10pm|8-10pm|half three pm|1300 hours|every day 8pm|20:00 in the morning|in .5h",
        ),
        (Err(Unreadable), "2 hours ago|not friday 8pm|last friday 8pm|明日の8時"),
    ]);
}

#[test]
fn what_only_looks_like_another_kind_of_time_is_not_read_as_one() {
    assert_read(&[
        (Ok("01-06 20:30"), "pt>20h30min|pt>20 horas e 30 minutos|fr>20h30mn heure de Paris|8:30 tonight!"),
        (Ok("01-15 20:00"), "pt>dia 15/01 20h|pt>dia 15 às 16h horário de Brasília"),
        (Err(AmbiguousDate), "3rd wednesday 7pm|friday 12am|12am tomorrow|pt>20h PT|de>so ca 20 Uhr"),
        (Err(Unreadable), "8pm Victoria"),
    ]);
    let kind = |text| with_reader(NOW, "en", |reader, _| reader.read(text).unwrap().kind);
    assert_eq!(["every friday 8pm", "every <t:1799434800>"].map(kind), [TextKind::Weekly; 2]);
}

#[test]
fn a_number_beside_a_short_weekday_or_hours_is_not_guessed_at() {
    assert_read(&[
        (Ok("03-02 21:00"), "it>il 2 mar alle 21|fr>le 2 mar 21h|es>el 2 de mar a las 21:00"),
        (Ok("01-12 21:00"), "it>alle 21 mar|it>mar 12 alle 21|fr>21h mar|fr>21h00 mar|it>martedì h21"),
        (Err(NoTimeOfDay), "es>20 mar|it>9 mar sera|19 hours 30"),
        (Err(AmbiguousDate), "15 friday|de>so ab 20 Uhr|de>so halb neun abends"),
        (Err(AmbiguousDate), "it>sabato 16 h 21|it>il 15 h21|es>viernes 15 hora 20|fr>à 20h 5 mar"),
        (Ok("03-05 20:00"), "es>a las 20h 5 de mar|es>20 horas 5 de mar"),
        (Ok("01-08 20:30"), "fr>vendredi 20 h 30|it>venerdì 20h30|half past 8 friday night"),
        (Err(Unreadable), "19 hrs|it>21 ore"),
        (Ok("01-06 20:00"), "20:00 hrs|es>20 hrs|pt>20hrs|fr>à partir de 20h|5 hours"),
        (Ok("02-05 19:00"), "friday 2/5 7pm|friday 5/2 7pm"),
        (Ok("01-15 20:00"), "1/15/27 8pm|de>15.01.27 20 Uhr"),
        (Ok("01-08 20:00"), "8 friday night|de>Freitagabend 20 Uhr|es>viernes en la noche a las 8"),
    ]);
}

#[test]
fn a_short_name_that_the_servers_zone_has_is_that_zone() {
    let now = Zone::default().moment_of(NOW.parse().unwrap()).unwrap();
    let zone_of = |servers: &str, text| {
        let servers = servers.parse().ok();
        let reading = times::reader(Language::default(), servers.as_ref(), now).read(text);
        reading.ok().and_then(|it| Some(it.zone?.name().to_owned()))
    };
    let own =
        [("Australia/Brisbane", "7pm AEST"), ("America/Phoenix", "7pm MST"), ("America/Chicago", "7pm CST")];
    for (servers, text) in own {
        assert_eq!(zone_of(servers, text).as_deref(), Some(servers));
    }
    for (servers, text) in [("Australia/Sydney", "8pm EST"), ("Asia/Manila", "8pm PST")] {
        assert_eq!(zone_of(servers, text), None);
    }
    assert_eq!(zone_of("Europe/London", "8pm GMT").as_deref(), Some("UTC"));
}

#[test]
fn an_ambiguous_text_gives_each_meaning_to_choose_from() {
    let readings = |text| {
        with_reader(NOW, "en", |reader, show| reader.readings(text).into_iter().map(show).collect::<Vec<_>>())
    };
    assert_eq!(readings("friday 7:30"), ["01-08 07:30", "01-08 19:30"]);
    assert_eq!(readings("next friday 8pm"), ["01-08 20:00", "01-15 20:00"]);
    assert_eq!(readings("02/03 20:00"), ["02-03 20:00", "03-02 20:00"]);
    assert_eq!(readings("friday midnight"), ["01-08 00:00", "01-09 00:00"]);
    assert_eq!(readings("friday 8pm"), ["01-08 20:00"]);
}

#[test]
fn a_zone_in_the_text_is_used_and_not_the_servers() {
    assert_read(&[
        (
            Ok("01-09 02:00"),
            "friday 8pm ET|friday 8pm et|8pm EST friday|friday 8pm New York|fr>vendredi 20h ET",
        ),
        (Ok("01-09 02:00"), "friday 20:00 (America/New_York)|friday 8pm eastern time|fr>20h ET vendredi"),
        (Ok("01-08 21:00"), "friday 8pm UTC|friday 8pm London|friday 20:00 gmt|friday 10pm UTC+2"),
        (Ok("01-08 21:00"), "friday 10pm UTC+02:00|friday 3pm GMT-5|friday 10pm UTC +2"),
        (Ok("01-07 05:00"), "8pm Pacific"),
        (Ok("01-06 16:00"), "fr>cet après-midi 16h|fr>CET APRÈS-MIDI 16H|fr>16h CET"),
        (Err(Unreadable), "8pm CST|8pm UTC+5:30|8pm christmas|8pm west|8pm London Paris"),
    ]);
}

#[test]
fn a_zone_is_read_as_people_mean_it_and_so_is_each_suggestion() {
    let label = |text| zones::typed(text).map(|zone| zone.label());
    let typed =
        ["EST", "GMT+2", "rome", "São Paulo", "Sydney", "Japan", "Europe/Rome (now 14:05)"].map(label);
    let meant = [
        "America/New_York",
        "UTC+2",
        "Europe/Rome",
        "America/Sao_Paulo",
        "Australia/Sydney",
        "Japan",
        "Europe/Rome",
    ];
    assert_eq!(typed, meant.map(|it| Some(it.to_owned())));
    assert_eq!(["CST", "Mars", ""].map(label), [None, None, None]);
    assert_eq!(zones::like("est").next().unwrap().name(), "America/New_York");
    for zone in zones::like("") {
        assert_eq!(zones::typed(&zone.label()).as_ref(), Some(&zone));
    }
}

#[test]
fn with_no_zone_only_a_time_of_day_is_refused() {
    let read = |text| {
        times::reader(Language::default(), None, Moment(0)).read(text).map(|it| it.moment.unix_seconds())
    };
    for text in ["friday 8pm", "20:00", "in 2 days at 8pm", "1970-01-08 20:00"] {
        assert_eq!(read(text), Err(NoZone), "{text}");
    }
    assert_eq!(["in 2h", "<t:7200:F>", "2am UTC"].map(read), [Ok(7200); 3]);
}

#[test]
fn an_hour_that_the_clocks_skip_or_repeat_is_refused_and_its_neighbors_are_not() {
    for now in ["2027-03-27T12:00", "2027-10-30T12:00"] {
        assert_eq!(read_at(now, "sunday 2:30am"), Err(ClocksChange));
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
        text in r"\PC{0,30}|((in|friday|demain|jan|pm|am|h|m|days|next|week|the|half|and|at|noon|<t:|>|[0-9]{1,2}|[0-9]{4,21}|[:./-]) ?){0,7}",
        now in 0..4_000_000_000_000_u64,
        language in 0..6_usize,
    ) {
        let zone = "America/Havana".parse().ok();
        for reading in times::reader(Language::all().nth(language).unwrap(), zone.as_ref(), Moment(now)).readings(&text) {
            prop_assert!(reading.moment.0 > now && reading.moment <= Moment(now) + DAY * 60);
        }
    }

    #[test]
    fn a_suggestions_label_is_read_back_in_every_language(
        now in 26_000_000..40_000_000_u64,
        minutes in 1..86_000_u64,
        language in 0..6_usize,
        zone in "America/New_York|UTC|Etc/GMT-2|EST|America/Argentina/Buenos_Aires",
    ) {
        let (zone, now, then): (Zone, _, _) = (zone.parse().unwrap(), Moment(now * 60_000), Moment((now + minutes) * 60_000));
        let language = Language::all().nth(language).unwrap();
        for text in [times::as_read(language, then, &zone), zone.clock(then).strftime("%Y-%m-%d %H:%M").to_string()] {
            let moment = times::reader(language, Some(&zone), now).read(&text).map(|it| it.moment);
            prop_assert_eq!(moment, if zone.is_at_a_change(zone.clock(then)) { Err(ClocksChange) } else { Ok(then) }, "{}", text);
        }
    }
}
