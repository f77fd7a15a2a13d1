//! The stored form of a room: JSON with a version, in types of its own.
//!
//! The working types are free to change, as long as they convert to and from these. Once released, these
//! change only with a new [`VERSION`], and must go on reading every earlier one: give a new field a default, and
//! never rename or reuse one. `tests/released` holds rooms of each released version. A long game's earlier moves are in [`history`].
//!
//! | Version | Differs from the next in that |
//! |---|---|
//! | 1 | It has no `version`, and lacks the fields that have defaults. Each table has a `progress`, now taken from its record |
//! | 2 | It has no `lost_game` or outdated picker or half-made move, and its records do not say who gave a direction |
//! | 3 | It has no `rematch`, no `host`, no `round` of a match, and no game that gave way. It lists who was `added` to a thread |

mod delivery;
pub mod history;
mod invitation;
mod table;
#[cfg(test)]
mod tests;
pub mod thread_start;
pub mod versioned;

use std::ops::{Deref, Not};

use serde::{Deserialize, Serialize};

use super::event_link::{EventLink, Told};
use super::room::{Room, RoomGame};
use crate::basics::ids::EventId;
use crate::basics::json;
use crate::delivery::game::GameDelivery;
use crate::delivery::lost_game::LostGame;
use crate::delivery::routes::Routes;
use crate::delivery::tokens::Tokens;
use crate::events::report::Serial;
use crate::games::record::BadRecord;
use crate::screens::language::Language;
use crate::standings::ranking::Ranking;
use delivery::{StoredMessage, StoredPings, StoredPlace, StoredPlayer, StoredThread, StoredToken};
use history::History;
use table::StoredTable;

const VERSION: u32 = 4;

/// Why a stored row cannot be turned back into the working types.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// Says only where, since serde's own message may quote a secret.
    #[error("its JSON is wrong at column {0}")]
    Json(usize),
    #[error("it was stored by a newer Parlor, in version {0} of the form")]
    Newer(u32),
    #[error("{0}")]
    Inconsistent(&'static str),
    #[error(transparent)]
    Record(#[from] BadRecord),
}

#[derive(Serialize, Deserialize)]
struct StoredRoom<'a> {
    version: Option<u32>,
    place: StoredPlace,
    tokens: Vec<StoredToken<'a>>,
    #[serde(rename = "showings")]
    games: Vec<StoredGame<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_game: Option<StoredLostGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredLostGame {
    language: Language,
    nonce: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredGame<'a> {
    table: StoredTable<'a>,
    language: Language,
    posted: usize,
    messages: u32,
    newest: Option<StoredMessage>,
    wants_repost: bool,
    spent: Vec<StoredMessage>,
    #[serde(rename = "guests")]
    players: Vec<StoredPlayer>,
    #[serde(default, skip_serializing_if = "StoredPings::is_empty")]
    pings: StoredPings,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    thread: Option<StoredThread>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    event: Option<StoredEventLink>,
    is_archived: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_past_daily_limit: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    counts_a_blank_seat: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredEventLink {
    id: EventId,
    serial: u32,
    is_reported: bool,
}

pub fn write(room: &Room) -> String {
    json::compact(&StoredRoom {
        version: Some(VERSION),
        place: room.routes.place.into(),
        tokens: room.routes.tokens.0.iter().map(Into::into).collect(),
        games: room.games.iter().map(Into::into).collect(),
        lost_game: room
            .lost_game
            .as_deref()
            .map(|&LostGame { language, nonce }| StoredLostGame { language, nonce }),
    })
}

/// The language of a room, an event or a thread start that cannot be read, if that much is left of it.
pub fn language_in(state: &str) -> Language {
    let code = state.split_once(r#"language":""#).and_then(|(_, rest)| rest.split('"').next());
    code.and_then(Language::find).unwrap_or_default()
}

/// Once a room has been read, its records are known to replay.
pub fn read(state: &str, history: Option<&str>) -> Result<Room, Unreadable> {
    let StoredRoom { place, tokens, games, lost_game, .. } = versioned::read(state, VERSION)?;
    let mut history = History::read(history)?;
    let room = Room {
        routes: Routes { place: place.into(), tokens: Tokens(convert(tokens)) },
        games: games.into_iter().map(|game| game.restore(&mut history)).collect::<Result<_, _>>()?,
        lost_game: lost_game.map(|StoredLostGame { language, nonce }| Box::new(LostGame { language, nonce })),
        ..Room::default()
    };
    // A copy has little spare capacity, and a process holds many rooms for a long time.
    Ok(room.clone())
}

fn convert<Stored, Working: From<Stored>, All: Deref<Target = [Working]> + FromIterator<Working>>(
    stored: Vec<Stored>,
) -> All {
    stored.into_iter().map(Working::from).collect()
}

impl<'a> From<&'a RoomGame> for StoredGame<'a> {
    fn from(RoomGame { table, delivery, ranking, event, inputs_in_history }: &'a RoomGame) -> StoredGame<'a> {
        StoredGame {
            table: StoredTable::new(
                table,
                *inputs_in_history,
                ranking.as_ref().map_or(&[], |it| &it.rating_changes),
            ),
            language: delivery.language,
            posted: delivery.posted,
            messages: delivery.messages,
            newest: delivery.newest.as_ref().map(Into::into),
            wants_repost: delivery.wants_repost,
            spent: delivery.spent.iter().map(Into::into).collect(),
            players: delivery.players.iter().map(Into::into).collect(),
            pings: (&delivery.pings).into(),
            thread: delivery.thread.as_deref().map(Into::into),
            event: event.as_ref().map(|it| StoredEventLink {
                id: it.event,
                serial: it.serial.0,
                is_reported: it.told == Told::Ending,
            }),
            is_archived: ranking.is_some(),
            is_past_daily_limit: ranking.as_ref().is_some_and(|it| it.is_past_daily_limit),
            counts_a_blank_seat: ranking.as_ref().is_some_and(|it| it.counts_a_blank_seat),
        }
    }
}

impl StoredGame<'_> {
    fn restore(self, history: &mut History) -> Result<RoomGame, Unreadable> {
        let inputs_in_history = self.table.inputs_in_history.unwrap_or(0);
        let (table, rating_changes) = self.table.restore(history)?;
        let delivery = GameDelivery {
            language: self.language,
            posted: self.posted,
            messages: self.messages,
            newest: self.newest.map(Into::into),
            wants_repost: self.wants_repost,
            spent: convert(self.spent),
            players: convert(self.players),
            pings: self.pings.into(),
            thread: self.thread.map(|thread| Box::new(thread.into())),
        };
        if delivery.posted > table.page_count() {
            return Err(Unreadable::Inconsistent("more pages were posted than its game has"));
        }
        let ranking = Ranking {
            rating_changes,
            is_past_daily_limit: self.is_past_daily_limit,
            counts_a_blank_seat: self.counts_a_blank_seat,
        };
        let event = self.event.map(|StoredEventLink { id, serial, is_reported }| {
            Box::new(EventLink {
                event: id,
                serial: Serial(serial),
                told: if is_reported { Told::Ending } else { Told::Opening },
            })
        });
        Ok(RoomGame {
            table,
            delivery,
            event,
            inputs_in_history,
            ranking: self.is_archived.then(|| Box::new(ranking)),
        })
    }
}
