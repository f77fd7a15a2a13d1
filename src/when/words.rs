//! One language's words for times, and what each means.

use std::collections::HashMap;

use jiff::civil::Weekday;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a typed word or phrase means. A language file lists its spellings under the variant's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Word {
    #[strum(disabled)]
    Weekday(Weekday),
    /// From 1.
    #[strum(disabled)]
    Month(i8),
    #[strum(disabled)]
    Number(u32),
    /// As "mar" is: March after a day's number, and otherwise Tuesday.
    TuesdayOrMarch,
    /// As the "th" of "8th".
    Ordinal,

    Today,
    Tonight,
    Tomorrow,
    /// As "morgen" is: the morning of a day that was just named, and otherwise tomorrow.
    TomorrowOrMorning,
    DayAfterTomorrow,
    This,
    Next,
    NextWeek,
    Every,

    Am,
    Pm,
    Morning,
    Noon,
    Afternoon,
    Evening,
    Night,
    Midnight,

    /// After an hour of either half of the day.
    Oclock,
    /// After an hour of a 24-hour clock, as "Uhr" is.
    ClockHours,
    /// Either that or a length of time, as the "h" of "20h" and of "in 2h".
    ClockOrSpanHours,
    /// The same, but it can also stand before its hour, as in the Italian "h 21".
    HoursOnEitherSide,
    Half,
    /// Half an hour before the hour that follows, as "halb" is.
    HalfTo,
    Quarter,
    Past,
    To,
    And,

    In,
    FromNow,
    Weeks,
    Days,
    Hours,
    Minutes,
    /// As in "an hour", and in "8a".
    A,

    /// A number after it is an hour.
    At,
    /// A number after it is a day of the month.
    The,
    /// It only leads to what follows, as "on" and "of" do.
    Link,
    /// It leaves the time as it is, as "around" and "sharp" do.
    About,
    /// Its meanings cannot be told apart.
    Unclear,
}

/// How a language's speakers write numbers, where that decides what is ambiguous.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Habits {
    /// `7:30` can be the evening, and `03.04.` can be March.
    TwelveHours,
    #[default]
    TwentyFourHours,
}

/// Case and accents make no difference, and `_` joins a phrase.
pub struct Vocabulary {
    words: HashMap<String, Word>,
    pub(super) habits: Habits,
}

impl Vocabulary {
    pub fn new(habits: Habits) -> Vocabulary {
        Vocabulary { words: HashMap::new(), habits }
    }

    /// Returns false, and changes nothing, if it already means something else.
    pub fn add(&mut self, text: &str, word: Word) -> bool {
        *self.words.entry(plain(text)).or_insert(word) == word
    }

    pub(super) fn meaning(&self, text: &str) -> Option<Word> {
        self.words.get(&plain(text)).copied()
    }
}

pub(super) fn plain(text: &str) -> String {
    text.nfkd().filter(|it| !is_combining_mark(*it)).flat_map(char::to_lowercase).collect()
}
