//! Names as text. None can format, link, ping, break a line or reverse the text around it, and no two
//! in one list read the same.

use icu_properties::props::{BidiClass, BidiControl, DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};

use super::formatter::mention;
use super::language::{Language, say};
use crate::basics::name::{Name, NamedMember};

/// What Discord's markup could take for its own.
const ESCAPED: &str = r"\*_~`|<>#-+[]";
/// A backslash would not keep these from making a link, an invite, a shortcode or a list.
const FOLLOWED_BY_A_JOINER: &str = ".:@";
const WORD_JOINER: char = '\u{2060}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';
/// Shows nothing, though Unicode counts it as a symbol.
const BLANK_BRAILLE: char = '\u{2800}';
/// More than any script needs. A longer stack would spill over the lines around it.
const MOST_MARKS_IN_A_ROW: usize = 3;

/// Whether to show members' own names, or "Player 1" where Discord has refused those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NameStyle {
    #[default]
    Own,
    Neutral,
}

/// Hands out the names for one list of members.
pub struct NameList {
    language: Language,
    style: NameStyle,
    /// How each name so far reads.
    taken: Vec<String>,
}

impl NameList {
    pub fn new(language: Language, style: NameStyle) -> NameList {
        NameList { language, style, taken: Vec::new() }
    }

    /// Keeps any member from passing for a name of Parlor's own, such as the computer's.
    pub fn reserve(&mut self, text: &str) {
        self.taken.push(as_read(text));
    }

    /// `number` goes into a neutral name. A member with no known name is a mention, which pings nobody.
    pub fn add(&mut self, member: &NamedMember, number: usize) -> String {
        let own = match (&member.name, self.style) {
            (None, _) => return mention(member.id),
            (Some(name), NameStyle::Own) => visible(name),
            (Some(_), NameStyle::Neutral) => None,
        };
        let text = own.unwrap_or_else(|| say!(self.language, "name-neutral", number = number));
        let suffixes = [String::new()].into_iter().chain((2..).map(|count| format!(" ({count})")));
        let mut readings = suffixes.map(|suffix| (as_read(&format!("{text}{suffix}")), suffix));
        let (reading, suffix) = readings.find(|(it, _)| !self.taken.contains(it)).unwrap_or_default();
        self.taken.push(reading);
        escaped(&text, ESCAPED) + &suffix
    }

    pub fn add_all<'a>(mut self, members: impl IntoIterator<Item = &'a NamedMember>) -> Vec<String> {
        (1..).zip(members).map(|(number, member)| self.add(member, number)).collect()
    }
}

fn category(character: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(character)
}

fn is_mark(character: char) -> bool {
    !character.is_ascii()
        && matches!(category(character), GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark)
}

fn is_ignorable(character: char) -> bool {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    !character.is_ascii() && (character == BLANK_BRAILLE || ignorable.contains(character))
}

fn is_visible(character: char) -> bool {
    !character.is_whitespace() && !is_ignorable(character) && !is_mark(character)
}

/// On one line, with single spaces, and with nothing that steers the direction of text. Joiners stay,
/// since emoji and some scripts need them.
fn cleaned(name: &Name) -> String {
    let mut marks = 0;
    let is_kept = |character: &char| {
        marks = if is_mark(*character) { marks + 1 } else { marks * usize::from(is_ignorable(*character)) };
        marks <= MOST_MARKS_IN_A_ROW && !CodePointSetData::new::<BidiControl>().contains(*character)
    };
    let text: String = name.raw().chars().filter(is_kept).collect();
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    words.filter(|word| word.chars().any(is_visible)).collect::<Vec<_>>().join(" ")
}

/// What a reader could tell apart: Unicode's skeleton makes one of letters that look alike.
fn as_read(text: &str) -> String {
    let seen: String = text.chars().filter(|it| !is_ignorable(*it)).flat_map(char::to_lowercase).collect();
    unicode_security::skeleton(&seen).collect()
}

/// A name that is in no list, such as an event's. `None` if nothing of it can be seen.
pub fn as_text(name: &Name) -> Option<String> {
    visible(name).map(|text| escaped(&text, ESCAPED))
}

fn visible(name: &Name) -> Option<String> {
    Some(cleaned(name)).filter(|text| text.chars().any(is_visible))
}

/// For where Discord draws no markup, and so would show a backslash. `None` if nothing of it can be seen.
pub fn unformatted(name: &Name) -> Option<String> {
    visible(name).map(|text| escaped(&text, ""))
}

/// A name from a [`NameList`] as a label, where a backslash would show.
pub fn as_label(shown: &str) -> String {
    let mut characters = shown.chars();
    std::iter::from_fn(|| {
        characters.next().and_then(|it| if it == '\\' { characters.next() } else { Some(it) })
    })
    .collect()
}

fn escaped(text: &str, markup: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        escaped.extend(markup.contains(character).then_some('\\'));
        escaped.push(character);
        escaped.extend(FOLLOWED_BY_A_JOINER.contains(character).then_some(WORD_JOINER));
    }
    let is_right_to_left = |character| {
        let class = CodePointMapData::<BidiClass>::new().get(character);
        [BidiClass::RightToLeft, BidiClass::ArabicLetter, BidiClass::ArabicNumber].contains(&class)
    };
    if text.chars().any(is_right_to_left) {
        format!("{FIRST_STRONG_ISOLATE}{escaped}{POP_ISOLATE}")
    } else {
        escaped
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::basics::ids::MemberId;
    use crate::testing::seeded;

    fn shown(names: &[&str]) -> Vec<String> {
        let members: Vec<_> =
            names.iter().map(|name| NamedMember { id: MemberId(1), name: Some(Name::new(name)) }).collect();
        NameList::new(Language::default(), NameStyle::Own).add_all(&members)
    }

    #[test]
    fn awkward_names_become_plain_text() {
        for (name, expected) in [
            ("Zoë O'Neil (she)", "Zoë O'Neil (she)"),
            ("# Big", r"\# Big"),
            ("-# small", r"\-\# small"),
            ("> quote", r"\> quote"),
            ("**a** ||b|| `c`", r"\*\*a\*\* \|\|b\|\| \`c\`"),
            ("<@123> @everyone", "\\<@\u{2060}123\\> @\u{2060}everyone"),
            ("[win](https://a.co)", "\\[win\\](https:\u{2060}//a.\u{2060}co)"),
            ("discord.gg/abc", "discord.\u{2060}gg/abc"),
            ("1. first", "1.\u{2060} first"),
            ("ends\\", r"ends\\"),
            (" two\n\u{2028}lines ", "two lines"),
            ("\u{202e}nnA", "nnA"),
            ("דנה", "\u{2068}דנה\u{2069}"),
            ("👩\u{200d}🚀", "👩\u{200d}🚀"),
            ("e\u{301}\u{301}\u{301}\u{301}\u{301}x", "e\u{301}\u{301}\u{301}x"),
            ("\u{3164}\u{200b} \u{2800}", "Player 1"),
            ("", "Player 1"),
        ] {
            assert_eq!(shown(&[name]), [expected]);
        }
    }

    #[test]
    fn equal_names_are_told_apart_and_none_passes_for_the_computer() {
        assert_eq!(
            shown(&["Ann", "Ann (2)", "ann", "A\u{200b}nn"]),
            ["Ann", "Ann (2)", "ann (3)", "A\u{200b}nn (4)"]
        );
        assert_eq!(shown(&["Zoë", "Zoe\u{308}", "Z\u{43e}ë"]), ["Zoë", "Zoe\u{308} (2)", "Z\u{43e}ë (3)"]);
        let mut list = NameList::new(Language::default(), NameStyle::Own);
        list.reserve("Computer");
        assert_eq!(
            list.add(&NamedMember { id: MemberId(1), name: Some(Name::new("Computer")) }, 1),
            "Computer (2)"
        );
        assert_eq!(list.add(&NamedMember { id: MemberId(7), name: None }, 2), "<@7>");
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn no_name_leaves_markup_links_pings_or_a_change_of_direction(
            names in prop::collection::vec(r"([ -~]|[\\*_`<>#@.:\n\r-]|https://|\p{Cf}|\p{Mn}|\p{Hebrew}|\s|\PC){0,20}|[aA]\x{200b}?", 1..5)
        ) {
            let shown = shown(&names.iter().map(String::as_str).collect::<Vec<_>>());
            for text in &shown {
                let inner = match text.strip_prefix('\u{2068}') {
                    Some(rest) => rest.replacen('\u{2069}', "", 1),
                    None => text.clone(),
                };
                prop_assert!(inner.len() < text.len() || !text.contains(|it| ('א'..='ת').contains(&it)));
                prop_assert!(!inner.contains(|it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200e}' | '\u{200f}')), "a direction mark");
                prop_assert!(inner.trim() == inner && !inner.contains(|it: char| it != ' ' && it.is_whitespace()));
                let mut characters = inner.chars();
                while let Some(character) = characters.next() {
                    match character {
                        '\\' => prop_assert!(characters.next().is_some_and(|it| it.is_ascii_punctuation())),
                        '.' | ':' | '@' => prop_assert_eq!(characters.next(), Some('\u{2060}')),
                        other => prop_assert!(!"*_~`|<>#-[]".contains(other), "{text:?}"),
                    }
                }
            }
            let as_seen: HashSet<String> = shown.iter().map(|text| text.replace('\u{200b}', "").to_lowercase()).collect();
            prop_assert_eq!(as_seen.len(), names.len());
        }
    }
}
