//! Every set of rules that Parlor hosts, or once hosted.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::apart::{self, Apart};
use super::listing::{Listing, Traits};
use super::options::{BadOption, Options};
use super::record::{BadRecord, Record};
use super::referee::Play;
use super::{Rules, beat_that, bunco, morra, night};

/// Where games share a command, the last one that the options ask for is played. Every released
/// version of a game's rules stays here, so that its records replay. New games get the highest.
static RULES: &[RulesEntry] = &[
    entry::<beat_that::BeatThat<1>>(),
    entry::<beat_that::BeatThat<2>>(),
    entry::<bunco::solo::Bunco>(),
    entry::<bunco::duel::Duel<1>>(),
    entry::<bunco::duel::Duel<2>>(),
    entry::<night::first::FirstNight>(),
    entry::<night::Night>(),
    entry::<morra::Morra>(),
    entry::<Apart<apart::numbers::Numbers>>(),
    entry::<Apart<apart::bunco::BlindBunco>>(),
];

struct RulesEntry {
    listing: Listing,
    traits: fn(&Options) -> Result<Traits, BadOption>,
    replay: fn(&Record) -> Result<Box<dyn Play>, BadRecord>,
}

const fn entry<Game: Rules>() -> RulesEntry {
    RulesEntry {
        listing: Game::LISTING,
        traits: |options| Ok(Game::traits(&Game::checked_settings(options)?)),
        replay: |record| Ok(Box::new(record.replay_as::<Game>()?)),
    }
}

/// One version of one game's rules.
#[derive(Clone, Copy)]
pub struct Ruleset(&'static RulesEntry);

impl Ruleset {
    /// The earlier versions too.
    pub fn all() -> impl DoubleEndedIterator<Item = Ruleset> {
        RULES.iter().map(Ruleset)
    }

    pub fn listing(self) -> &'static Listing {
        &self.0.listing
    }

    /// Fails unless the options suit these rules.
    pub fn traits(self, options: &Options) -> Result<Traits, BadOption> {
        (self.0.traits)(options)
    }

    pub(super) fn replay(self, record: &Record) -> Result<Box<dyn Play>, BadRecord> {
        (self.0.replay)(record)
    }
}

/// A game, such as the Bunco duel, in whichever version of its rules. It is stored by name.
#[derive(Clone, Copy)]
pub struct Variant {
    newest: Ruleset,
}

impl Variant {
    /// Those that are played at a table.
    pub fn all() -> impl DoubleEndedIterator<Item = Variant> {
        Variant::with_those_played_later().filter(|variant| !variant.newest.listing().is_played_later)
    }

    fn with_those_played_later() -> impl DoubleEndedIterator<Item = Variant> {
        let is_newest = |rules: &Ruleset| {
            let Listing { name, version, .. } = rules.listing();
            !RULES.iter().any(|other| other.listing.name == *name && other.listing.version > *version)
        };
        Ruleset::all().filter(is_newest).map(|newest| Variant { newest })
    }

    pub fn named(name: &str) -> Option<Variant> {
        Variant::with_those_played_later().find(|variant| variant.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.newest.listing().name
    }

    pub fn command(self) -> GameCommand {
        GameCommand(self.newest.listing().command)
    }

    /// The rules of a game that starts now.
    pub fn newest(self) -> Ruleset {
        self.newest
    }

    pub fn version(self, version: u32) -> Option<Ruleset> {
        Ruleset::all().find(|rules| rules.listing().name == self.name() && rules.listing().version == version)
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Variant {}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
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

/// The text is not the name of a game's command or, where that is accepted too, of the daily.
#[derive(Debug)]
pub struct NoSuchGame;

impl GameCommand {
    pub fn all() -> impl Iterator<Item = GameCommand> {
        Variant::all()
            .filter(|variant| variant.command().variants().next() == Some(*variant))
            .map(Variant::command)
    }

    pub fn named(name: &str) -> Option<GameCommand> {
        Variant::all().map(Variant::command).find(|command| command.0 == name)
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    /// The classic game first.
    pub fn variants(self) -> impl DoubleEndedIterator<Item = Variant> {
        Variant::all().filter(move |variant| variant.command() == self)
    }

    /// The rules for `/later`. A game that has none of its own is played by its usual ones.
    pub fn variant_for_later(self) -> Variant {
        let own = Variant::with_those_played_later().rfind(|variant| variant.command() == self);
        own.expect("a command comes from one of its games")
    }

    pub fn variant_for(self, options: &Options, has_opponent: bool) -> Option<Variant> {
        self.variants().rfind(|variant| (variant.newest.listing().is_meant)(options, has_opponent))
    }
}

impl FromStr for GameCommand {
    type Err = NoSuchGame;

    fn from_str(name: &str) -> Result<GameCommand, NoSuchGame> {
        GameCommand::named(name).ok_or(NoSuchGame)
    }
}
