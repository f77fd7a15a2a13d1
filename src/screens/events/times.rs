//! Each language's words for times, and how a typed time was read.

use std::sync::LazyLock;

use jiff::civil::Weekday;

use crate::basics::time::Moment;
use crate::basics::zone::Zone;
use crate::screens::language::{Language, say};
use crate::when::{BadTime, MOST_DAYS_AHEAD, Vocabulary, Word};

const PLAIN_WORDS: [(&str, Word); 18] = [
    ("when-today", Word::Today),
    ("when-tomorrow", Word::Tomorrow),
    ("when-day-after", Word::DayAfterTomorrow),
    ("when-midnight", Word::Midnight),
    ("when-morning", Word::Morning),
    ("when-night", Word::Night),
    ("when-one", Word::One),
    ("when-weeks", Word::Weeks),
    ("when-tonight", Word::Tonight),
    ("when-noon", Word::Noon),
    ("when-next", Word::Next),
    ("when-am", Word::Am),
    ("when-pm", Word::Pm),
    ("when-in", Word::In),
    ("when-days", Word::Days),
    ("when-hours", Word::Hours),
    ("when-minutes", Word::Minutes),
    ("when-fillers", Word::Filler),
];

pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut vocabulary = Vocabulary::default();
    for (texts, word) in Language::all().flat_map(words) {
        for text in texts.split_whitespace() {
            let is_unambiguous = vocabulary.add(text, word);
            debug_assert!(is_unambiguous, "{text} means two things");
        }
    }
    vocabulary
});

/// Each meaning, with its spellings. The first is the one to show.
fn words(language: Language) -> Vec<(String, Word)> {
    let weekdays = say!(language, "when-weekdays");
    let months = say!(language, "when-months");
    let weekdays = weekdays.split(',').zip(Weekday::Monday.cycle_forward().map(Word::Weekday));
    let listed = weekdays
        .chain(months.split(',').zip((1..).map(Word::Month)))
        .map(|(texts, word)| (texts.to_owned(), word));
    listed.chain(PLAIN_WORDS.map(|(key, word)| (say!(language, key), word))).collect()
}

/// For a suggestion, which can hold no timestamp.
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
        time = clock.strftime("%H:%M").to_string(),
        zone = zone.label()
    )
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
