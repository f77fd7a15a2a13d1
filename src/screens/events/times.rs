//! Each language's words for times, and how a typed time was read.

use std::sync::LazyLock;

use jiff::civil::{Date, Weekday};

use crate::basics::time::Moment;
use crate::basics::zone::Zone;
use crate::screens::language::{Language, say};
use crate::when::{BadTime, Habits, MOST_DAYS_AHEAD, TimeReader, Vocabulary, Word};

/// In the order of `Language::all`.
static VOCABULARIES: LazyLock<Vec<Vocabulary>> = LazyLock::new(|| Language::all().map(vocabulary).collect());

pub fn reader(language: Language, servers_zone: Option<&Zone>, now: Moment) -> TimeReader<'_> {
    let known = [language, Language::default()].map(|it| &VOCABULARIES[it.index()]);
    TimeReader { known, others: &VOCABULARIES, servers_zone, now }
}

fn habits(language: Language) -> Habits {
    if say!(language, "when-clock") == "12" { Habits::TwelveHours } else { Habits::TwentyFourHours }
}

fn vocabulary(language: Language) -> Vocabulary {
    let mut vocabulary = Vocabulary::new(habits(language));
    for (texts, word) in words(language) {
        for text in texts.split_whitespace() {
            let is_unambiguous = vocabulary.add(&text.replace('-', "_"), word);
            debug_assert!(is_unambiguous, "{text} means two things in {language:?}");
        }
    }
    vocabulary
}

/// Each meaning, with its spellings. The first is the one to show.
fn words(language: Language) -> Vec<(String, Word)> {
    let list = |key| say!(language, key).split(',').map(str::to_owned).collect::<Vec<_>>().into_iter();
    let weekdays = list("when-weekdays").zip(Weekday::Monday.cycle_forward().map(Word::Weekday));
    let months = list("when-months").zip((1..).map(Word::Month));
    let numbers = list("when-numbers").zip((1..=20).chain([30, 40, 50]).map(Word::Number));
    let others = say!(language, "when-words");
    let others = others.lines().filter_map(|line| {
        let entry =
            line.split_once(':').and_then(|(name, texts)| Some((texts.to_owned(), name.parse().ok()?)));
        debug_assert!(entry.is_some(), "{line} names no meaning in {language:?}");
        entry
    });
    weekdays.chain(months).chain(numbers).chain(others).collect()
}

/// For a suggestion, which can hold no timestamp. Discord can send it in place of the value, so it must read back.
pub fn as_read(language: Language, moment: Moment, zone: &Zone) -> String {
    let clock = zone.clock(moment);
    let words = words(language);
    let show = |wanted: Word| {
        words.iter().find(|(_, word)| *word == wanted).and_then(|(texts, _)| texts.split_whitespace().next())
    };
    say!(
        language,
        "time-as-read",
        weekday = show(Word::Weekday(clock.weekday())).unwrap_or_default(),
        month = show(Word::Month(clock.month())).unwrap_or_default(),
        day = clock.day(),
        time = time_of_day(language, moment, zone),
        zone = zone.label()
    )
}

pub fn month_name(language: Language, date: Date) -> String {
    let months = say!(language, "when-months");
    let spellings = months.split(',').nth(date.month() as usize - 1).unwrap_or_default();
    spellings.split_whitespace().next().unwrap_or_default().to_owned()
}

/// For a suggestion.
pub fn zone_with_its_time(language: Language, zone: &Zone, now: Moment) -> String {
    say!(language, "zone-now", zone = zone.label(), time = time_of_day(language, now, zone))
}

fn time_of_day(language: Language, moment: Moment, zone: &Zone) -> String {
    let form = if habits(language) == Habits::TwelveHours { "%-I:%M %p" } else { "%H:%M" };
    zone.clock(moment).strftime(form).to_string()
}

pub fn cause(language: Language, cause: BadTime) -> String {
    match cause {
        BadTime::Unreadable => say!(language, "time-unreadable"),
        BadTime::AmbiguousHour => say!(language, "time-ambiguous-hour"),
        BadTime::AmbiguousDate => say!(language, "time-ambiguous-date"),
        BadTime::NoTimeOfDay => say!(language, "time-missing"),
        BadTime::NoZone => say!(language, "time-no-zone"),
        BadTime::ClocksChange => say!(language, "time-clocks-change"),
        BadTime::Past => say!(language, "time-past"),
        BadTime::TooFar => say!(language, "time-too-far", days = MOST_DAYS_AHEAD),
    }
}
