//! Each game's own screens, and the registry that finds them.

pub mod beat_that;
pub mod bunco;
mod duel;
pub mod morra;
mod night;

use std::any::Any;
use std::sync::Arc;

use super::formatter::Formatter;
use super::language::say;
use super::render::{Render, Screens};
use super::review::ReviewText;
use crate::games::apart::Apart;
use crate::games::apart::bunco::BlindBunco;
use crate::games::apart::numbers::Numbers;
use crate::games::bunco::review::OddsReview;
use crate::games::record::{BadRecord, Record};
use crate::games::referee::{Play, Referee};
use crate::games::registry::Variant;
use crate::games::review::Part;
use crate::games::{self, Rules, Seat};
use crate::table::Table;

/// One line for each line of the registry of rules.
static SCREENS: &[ScreensEntry] = &[
    entry::<games::beat_that::BeatThat<1>>(),
    entry::<games::beat_that::BeatThat<2>>(),
    entry::<games::bunco::solo::Bunco>(),
    entry::<games::bunco::duel::Duel<1>>(),
    entry::<games::bunco::duel::Duel<2>>(),
    entry::<games::night::first::FirstNight>(),
    entry::<games::night::Night>(),
    entry::<games::morra::Morra>(),
    played_later::<Apart<Numbers>, games::beat_that::BeatThat<2>>(|formatter, record, seat| {
        let side = record.replay_as::<Apart<Numbers>>()?.view(Some(seat)).ok_or(BadRecord::Players)?;
        Ok(beat_that::review::text(formatter, &side.review))
    }),
    played_later::<Apart<BlindBunco>, games::bunco::solo::Bunco>(|formatter, record, seat| {
        let review = OddsReview::blind(&Part::of(record, seat)?);
        Ok(bunco::review_text(formatter, &review, say!(formatter, "later-odds-method")))
    }),
];

/// `None` for another game's.
type Downcast = fn(Arc<dyn Play>) -> Option<Arc<dyn Render>>;

type Reviewer = fn(Formatter<'_>, &Record, Seat) -> Result<ReviewText, BadRecord>;

struct ScreensEntry {
    name: &'static str,
    version: u32,
    icon: &'static str,
    computer_name: &'static str,
    renderer: Downcast,
    review: Reviewer,
}

const fn entry<Game: Screens>() -> ScreensEntry {
    ScreensEntry {
        name: Game::LISTING.name,
        version: Game::LISTING.version,
        icon: Game::ICON,
        computer_name: Game::COMPUTER_NAME,
        renderer: |play| Some((play as Arc<dyn Any + Send + Sync>).downcast::<Referee<Game>>().ok()?),
        review: |formatter, record, seat| Ok(Game::review(formatter, &Part::of(record, seat)?)),
    }
}

/// It has no table, and looks like the game `Live`.
const fn played_later<Game: Rules, Live: Screens>(review: Reviewer) -> ScreensEntry {
    ScreensEntry {
        name: Game::LISTING.name,
        version: Game::LISTING.version,
        renderer: |_| None,
        review,
        ..entry::<Live>()
    }
}

fn entries(game: Variant) -> impl Iterator<Item = &'static ScreensEntry> {
    SCREENS.iter().filter(move |entry| entry.name == game.name())
}

pub fn icon(game: Variant) -> &'static str {
    entries(game).next().map_or("", |entry| entry.icon)
}

/// The message that names this game's computer players.
pub fn computer_name(game: Variant) -> &'static str {
    entries(game).next().map_or("name-computer", |entry| entry.computer_name)
}

/// The game as it stands, ready to be drawn.
pub fn renderer(table: &Table) -> Result<Arc<dyn Render>, BadRecord> {
    (entry_for(table.record())?.renderer)(table.current_play()?).ok_or(BadRecord::Rules(table.record().rules))
}

pub fn review(formatter: Formatter<'_>, record: &Record, seat: Seat) -> Result<ReviewText, BadRecord> {
    (entry_for(record)?.review)(formatter, record, seat)
}

fn entry_for(record: &Record) -> Result<&'static ScreensEntry, BadRecord> {
    entries(record.game).find(|entry| entry.version == record.rules).ok_or(BadRecord::Rules(record.rules))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::registry::Ruleset;

    #[test]
    fn every_version_of_every_game_has_screens() {
        let rules: Vec<_> = Ruleset::all().map(|it| (it.listing().name, it.listing().version)).collect();
        assert_eq!(SCREENS.iter().map(|it| (it.name, it.version)).collect::<Vec<_>>(), rules);
    }
}
