//! Every game that Parlor hosts.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::games::listing::Listing;
use crate::games::options::Options;
use crate::games::record::{BadRecord, Record};
use crate::games::referee::Play;
use crate::games::{beat_that, bunco, morra, night};
use crate::screens::narrator::{Narrate, Screens};

/// Where games share a command, the last one that the options ask for is played.
static GAMES: &[Entry] = &[
    entry::<beat_that::BeatThat>(),
    entry::<bunco::solo::Bunco>(),
    entry::<bunco::duel::Duel>(),
    entry::<night::Night>(),
    entry::<morra::Morra>(),
];

struct Entry {
    listing: Listing,
    icon: &'static str,
    computer_name: &'static str,
    replay: fn(&Record) -> Result<Box<dyn Narrate>, BadRecord>,
}

const fn entry<Game: Screens>() -> Entry {
    Entry {
        listing: Game::LISTING,
        icon: Game::ICON,
        computer_name: Game::COMPUTER_NAME,
        replay: |record| Ok(Box::new(record.replay_as::<Game>()?)),
    }
}

/// One set of rules.
#[derive(Clone, Copy)]
pub struct Variant(&'static Entry);

impl Variant {
    pub fn all() -> impl DoubleEndedIterator<Item = Variant> {
        GAMES.iter().map(Variant)
    }

    pub fn named(name: &str) -> Option<Variant> {
        Variant::all().find(|variant| variant.listing().name == name)
    }

    pub fn listing(self) -> &'static Listing {
        &self.0.listing
    }

    pub fn icon(self) -> &'static str {
        self.0.icon
    }

    pub fn computer_name(self) -> &'static str {
        self.0.computer_name
    }

    pub fn command(self) -> GameCommand {
        GameCommand(self.listing().command)
    }

    pub fn replay(self, record: &Record) -> Result<Box<dyn Play>, BadRecord> {
        Ok(self.narrator(record)?)
    }

    pub fn narrator(self, record: &Record) -> Result<Box<dyn Narrate>, BadRecord> {
        (self.0.replay)(record)
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        self.listing().name == other.listing().name
    }
}

impl Eq for Variant {}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.listing().name)
    }
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.listing().name)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Variant, D::Error> {
        let name = String::deserialize(deserializer)?;
        Variant::named(&name).ok_or_else(|| de::Error::custom(format!("there is no game named {name:?}")))
    }
}

/// A game as members know it: one slash command, with one set of statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameCommand(&'static str);

impl GameCommand {
    pub fn all() -> impl Iterator<Item = GameCommand> {
        Variant::all()
            .filter(|variant| variant.command().variants().next() == Some(*variant))
            .map(Variant::command)
    }

    pub fn named(name: &str) -> Option<GameCommand> {
        GameCommand::all().find(|command| command.0 == name)
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    /// The classic game first.
    pub fn variants(self) -> impl DoubleEndedIterator<Item = Variant> {
        Variant::all().filter(move |variant| variant.command() == self)
    }

    pub fn variant_for(self, options: &Options, has_opponent: bool) -> Option<Variant> {
        self.variants().rfind(|variant| (variant.listing().is_meant)(options, has_opponent))
    }
}
