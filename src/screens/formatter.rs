//! The means to write: a language, the pictures at hand, and Discord's inline markup.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use fluent_bundle::FluentArgs;

use super::language::{Language, say};
use crate::basics::dice::Face;
use crate::basics::ids::{ChannelId, MemberId, ServerId};
use crate::basics::time::Moment;
use crate::games::morra::MOST_FINGERS;

/// A small image that stands in a line of text, as one of the application's own emoji.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Picture {
    Die(Face),
    /// With this many fingers out.
    Hand(u8),
}

impl Picture {
    pub fn all() -> impl Iterator<Item = Picture> {
        Face::ALL.into_iter().map(Picture::Die).chain((0..=MOST_FINGERS).map(Picture::Hand))
    }
}

/// The markup of each picture. Screens read as well without, since digits always stand beside them.
pub type Pictures = Arc<BTreeMap<Picture, String>>;

pub static NO_PICTURES: LazyLock<Pictures> = LazyLock::new(Pictures::default);

/// Words messages in one language. A picture that is not at hand is written as nothing.
#[derive(Clone, Copy)]
pub struct Formatter<'a> {
    pub language: Language,
    pub pictures: &'a Pictures,
}

impl Formatter<'_> {
    pub fn plain(language: Language) -> Formatter<'static> {
        Formatter { language, pictures: &NO_PICTURES }
    }

    pub fn say(self, key: &str, values: &FluentArgs<'_>) -> String {
        self.language.say(key, values)
    }

    pub fn picture(self, picture: Picture) -> String {
        self.pictures.get(&picture).cloned().unwrap_or_default()
    }

    pub fn dice(self, dice: &[Face]) -> String {
        dice.iter().map(|face| self.picture(Picture::Die(*face))).collect()
    }

    /// With up to two decimals below 100, never rounded to nothing, and with its thousands set apart from 10,000.
    pub fn amount(self, amount: f64) -> String {
        let hundredths = (if amount < 100.0 {
            (amount * 100.0).max(amount.ceil().min(1.0))
        } else {
            amount.round() * 100.0
        })
        .round() as u64;
        let whole = hundredths / 100;
        match format!("{:02}", hundredths % 100).trim_end_matches('0') {
            "" if whole >= 10_000 => self.in_thousands(whole),
            "" => whole.to_string(),
            fraction => say!(self, "decimal", whole = whole.to_string(), fraction = fraction.to_owned()),
        }
    }

    fn in_thousands(self, number: u64) -> String {
        match number / 1000 {
            0 => number.to_string(),
            higher => say!(
                self,
                "thousands",
                higher = self.in_thousands(higher),
                rest = format!("{:03}", number % 1000)
            ),
        }
    }

    /// "A, B and C".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { say!(self, "list", first = items.join(", "), last = last) }
    }
}

/// With its weekday, in each reader's own zone.
pub fn full_date(moment: Moment) -> String {
    format!("<t:{}:F>", moment.unix_seconds())
}

pub fn channel_url(server: Option<ServerId>, channel: ChannelId) -> String {
    format!("https://discord.com/channels/{}/{channel}", server.map_or("@me".to_owned(), |id| id.to_string()))
}

/// Only to ping, or until a name is known: a phone can show one that does not ping as a raw id.
pub fn mention(member: MemberId) -> String {
    format!("<@{member}>")
}

/// A countdown, and the time of day too, since a phone freezes the countdown. Each reader's client words both.
pub fn deadline(due: Moment, allowed: Duration) -> String {
    let style = if allowed < Duration::from_secs(120) { 'T' } else { 't' };
    format!("<t:{seconds}:R> (<t:{seconds}:{style}>)", seconds = due.unix_seconds())
}

/// For what is days away.
pub fn date(moment: Moment) -> String {
    format!("<t:{seconds}:R> (<t:{seconds}:f>)", seconds = moment.unix_seconds())
}

pub fn bold(text: impl std::fmt::Display) -> String {
    format!("**{text}**")
}

/// Sets short items side by side.
pub fn dotted(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().filter(|item| !item.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
