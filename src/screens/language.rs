//! The Fluent files. Each file in `locales` is a language, named by its Discord locale.

use std::collections::HashMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/screens/locales");
const ENGLISH: &str = "en-US";

static PHRASEBOOKS: LazyLock<Vec<Phrasebook>> = LazyLock::new(Phrasebook::all);

fn sources() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES
        .files()
        .filter_map(|file| Some((file.path().to_str()?.strip_suffix(".ftl")?, file.contents_utf8()?)))
}

/// Formats a message: `say!(formatter, "key", name = value)`.
macro_rules! say {
    ($speaker:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $speaker.say($key, &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue<'_>); _]>(
            [$((stringify!($name), $value.into())),*]
        ))
    };
}
pub(crate) use say;

/// One language's messages. A parsed one takes ten times the room of its text, so each section waits until it is needed.
/// That is why no message may refer to another.
pub struct Phrasebook {
    code: &'static str,
    sections: Vec<(&'static str, OnceLock<FluentBundle<FluentResource>>)>,
    /// Waits too, since many bots never speak some languages.
    section_of: OnceLock<HashMap<&'static str, usize>>,
}

impl Phrasebook {
    /// A set of its own, with English first. Whatever is parsed in it goes when it is dropped.
    pub fn all() -> Vec<Phrasebook> {
        let mut books: Vec<Phrasebook> =
            sources().map(|(code, source)| Phrasebook::new(code, source)).collect();
        books.sort_by_key(|book| (book.code != ENGLISH, book.code));
        books
    }

    pub fn new(code: &'static str, source: &'static str) -> Phrasebook {
        let starts = source.match_indices("\n## ").map(|(at, _)| at);
        let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([source.len()]).collect();
        let texts = bounds.windows(2).map(|pair| &source[pair[0]..pair[1]]);
        let sections = texts.map(|text| (text, OnceLock::new())).collect();
        Phrasebook { code, sections, section_of: OnceLock::new() }
    }

    fn section_of(&self, key: &str) -> Option<usize> {
        let keys = |(index, text): (usize, &'static str)| {
            let entries = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
            entries.filter_map(move |line| Some((line.split_once('=')?.0.trim_end(), index)))
        };
        let texts = self.sections.iter().map(|(text, _)| *text);
        self.section_of.get_or_init(|| texts.enumerate().flat_map(keys).collect()).get(key).copied()
    }

    /// A missing message or value fails in debug builds, and so in tests.
    pub fn say(&self, key: &str, values: &FluentArgs<'_>) -> String {
        let mut errors = Vec::new();
        let text = self.bundle_with(key).and_then(|bundle| {
            Some(bundle.format_pattern(bundle.get_message(key)?.value()?, Some(values), &mut errors))
        });
        debug_assert!(text.is_some() && errors.is_empty(), "{key} in {}: {errors:?}", self.code);
        text.map_or_else(|| key.to_owned(), |text| text.into_owned())
    }

    fn bundle_with(&self, key: &str) -> Option<&FluentBundle<FluentResource>> {
        let (source, bundle) = &self.sections[self.section_of(key)?];
        Some(bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
            // Isolation marks around values would break Discord's markup.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(read, _)| read),
            );
            bundle
        }))
    }
}

/// The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(u8);

pub fn game_title_key(name: &str) -> String {
    format!("game-{name}")
}

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..).take(PHRASEBOOKS.len()).map(Language)
    }

    /// The exact locale if there is a file for it, else the same language in another region.
    pub fn find(locale: &str) -> Option<Language> {
        let same_language = |it: &Language| it.code().split('-').next() == locale.split('-').next();
        Language::all().find(|it| it.code() == locale).or_else(|| Language::all().find(same_language))
    }

    /// Its place in `all`.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn code(self) -> &'static str {
        PHRASEBOOKS[self.index()].code
    }

    /// The title of a game or a subject, by the name that it has in records.
    pub fn game_title(self, name: &str) -> String {
        self.say(&game_title_key(name), &FluentArgs::new())
    }

    pub fn has(self, key: &str) -> bool {
        PHRASEBOOKS[self.index()].section_of(key).is_some()
    }

    pub fn say(self, key: &str, values: &FluentArgs<'_>) -> String {
        PHRASEBOOKS[self.index()].say(key, values)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
        Ok(Language::find(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

    use super::*;

    fn variables<'a>(pattern: &Pattern<&'a str>, found: &mut BTreeSet<&'a str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
            assert!(!matches!(
                inline,
                InlineExpression::MessageReference { .. } | InlineExpression::TermReference { .. }
            ));
            if let InlineExpression::VariableReference { id } = inline {
                found.insert(id.name);
            }
            if let Expression::Select { variants, .. } = expression {
                variants.iter().for_each(|variant| variables(&variant.value, found));
            }
        }
    }

    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let resource =
            fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut found = BTreeSet::new();
            variables(&message.value.unwrap(), &mut found);
            assert!(messages.insert(message.id.name, found).is_none(), "{} stands twice", message.id.name);
        }
        messages
    }

    #[test]
    fn every_language_has_every_message_and_variable() {
        let english = messages(sources().find(|(code, _)| *code == ENGLISH).unwrap().1);
        for (code, source) in sources() {
            let translated = messages(source);
            for key in english.keys().chain(translated.keys()) {
                assert_eq!(translated.get(key), english.get(key), "{key} in {code}");
                assert!(Language::find(code).unwrap().has(key), "{key} in {code}");
            }
        }
    }

    #[test]
    fn a_locale_finds_its_language_in_any_region() {
        let code = |locale| Language::find(locale).map(Language::code);
        assert_eq!(["en-GB", "es-419", "pt-BR", "de"].map(code), ["en-US", "es-ES", "pt-BR", "de"].map(Some));
        assert_eq!([code("tlh"), code("")], [None, None]);
        assert_eq!(Language::default().code(), "en-US");
    }

    #[test]
    fn plurals_follow_each_language() {
        let points =
            |locale| [0, 1, 2].map(|count| say!(Language::find(locale).unwrap(), "points", count = count));
        assert_eq!(points("en-US"), ["0 points", "1 point", "2 points"]);
        assert_eq!(points("fr"), ["0 point", "1 point", "2 points"]);
        assert_eq!(points("pt-BR"), ["0 pontos", "1 ponto", "2 pontos"]);
        assert_eq!(points("de"), ["0 Punkte", "1 Punkt", "2 Punkte"]);
    }
}
