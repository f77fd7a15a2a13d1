//! What ties a game to the tournament or the date that opened it.

use super::Room;
use crate::basics::ids::EventId;
use crate::events::report::{Report, Serial};
use crate::games::record::BadRecord;
use crate::store::events::EventGame;

/// Which of an event's games this is, and how much the event has been told. It is stored with the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventLink {
    pub event: EventId,
    pub serial: Serial,
    pub told: Told,
}

/// What the event has been told of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Told {
    Nothing,
    Opening,
    Ending,
}

/// The openings and endings that events have yet to be told of. They are stored in the room's own transaction,
/// so that a game opens once and its result is never lost.
pub fn take_news(room: &mut Room) -> Result<Vec<EventGame>, BadRecord> {
    let channel = room.place().channel;
    let mut news = Vec::new();
    for game in &mut room.games {
        let Some(link) = &mut game.event else { continue };
        let opening = EventGame {
            event: link.event,
            serial: link.serial,
            game: game.table.id(),
            channel,
            report: None,
        };
        if link.told == Told::Nothing {
            news.push(opening.clone());
            link.told = Told::Opening;
        }
        if link.told == Told::Opening && game.table.is_over() {
            news.push(EventGame { report: Some(Report::of(&game.table)?), ..opening });
            link.told = Told::Ending;
        }
    }
    room.needs_commit |= !news.is_empty();
    Ok(news)
}
