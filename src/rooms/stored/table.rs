//! The stored form of a table.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::history::History;
use super::invitation::{StoredInvitation, StoredOccupant};
use super::{Unreadable, convert};
use crate::basics::ids::{GameId, MemberId};
use crate::basics::name::{Name, Names};
use crate::basics::time::Moment;
use crate::games::hosting::Pause;
use crate::games::record::Record;
use crate::games::{Decision, Seat};
use crate::standings::rating::RatingChange;
use crate::table::clock::{Awaited, Clock, Clocks, TurnLength};
use crate::table::lobby::Lobby;
use crate::table::running::RunningGame;
use crate::table::{Phase, Seats, Table};

/// A game's record, seats and clocks. Its position is not stored: restoring it replays the record.
#[derive(Serialize, Deserialize)]
pub struct StoredTable<'a> {
    id: GameId,
    /// It has no players until the game begins.
    record: Cow<'a, Record>,
    /// How many inputs are stored in the room's history. They come before those in `record`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs_in_history: Option<usize>,
    seats: Vec<StoredOccupant>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<(MemberId, Cow<'a, str>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    host: Option<MemberId>,
    turn: u16,
    invitation: Option<StoredInvitation>,
    clocks: Vec<StoredClock>,
    revision: u32,
    touched: Moment,
    rating_changes: Vec<StoredRatingChange>,
}

impl<'a> StoredTable<'a> {
    pub fn new(
        table: &'a Table,
        inputs_in_history: usize,
        rating_changes: &[RatingChange],
    ) -> StoredTable<'a> {
        let Clocks { turn, revision, touched, running } = table.clocks();
        let closure =
            if let Phase::Lobby(lobby) = table.phase() { lobby.closure.map(Into::into) } else { None };
        StoredTable {
            id: table.id(),
            record: without_first_inputs(table.record(), inputs_in_history),
            inputs_in_history: Some(inputs_in_history).filter(|count| *count > 0),
            seats: table.seats().iter().copied().map(Into::into).collect(),
            names: table.names().0.iter().map(|(member, name)| (*member, name.raw().into())).collect(),
            host: table.named_host(),
            turn: turn.seconds(),
            invitation: table.invitation().map(|kind| StoredInvitation {
                kind: kind.into(),
                closure,
                rematch: table.phase().rematch().map(Into::into),
            }),
            clocks: running.iter().copied().map(Into::into).collect(),
            revision: *revision,
            touched: *touched,
            rating_changes: rating_changes.iter().copied().map(Into::into).collect(),
        }
    }

    pub fn restore(self, history: &mut History) -> Result<(Table, Vec<RatingChange>), Unreadable> {
        let mut record = self.record.into_owned();
        if let Some(count) = self.inputs_in_history {
            record.inputs.splice(..0, history.take(self.id, count)?);
        }
        record.inputs.shrink_to_fit();
        let phase = match self.invitation {
            Some(StoredInvitation { kind, closure, rematch }) if record.players.is_empty() => {
                Phase::Lobby(Lobby {
                    record: record.into(),
                    invitation: kind.into(),
                    closure: closure.map(Into::into),
                    rematch: rematch.map(|rematch| Box::new(rematch.into())),
                })
            }
            invitation => Phase::Running(RunningGame::resume(record, invitation.map(|it| it.kind.into()))?),
        };
        let turn = TurnLength::new(self.turn.into())
            .ok_or(Unreadable::Inconsistent("its turn length is out of range"))?;
        let clocks =
            Clocks { turn, revision: self.revision, touched: self.touched, running: convert(self.clocks) };
        let names = Names(self.names.iter().map(|(member, name)| (*member, Name::new(name))).collect());
        let host = self.host.map(|host| names.of(host));
        let mut table = Table::from_parts(self.id, Seats(convert(self.seats)), names, clocks, phase)?;
        host.iter().for_each(|host| table.name_host(host));

        if !table.is_over() && table.clocks().running.is_empty() {
            return Err(Unreadable::Inconsistent("its game is live and waits for nothing"));
        }
        Ok((table, convert(self.rating_changes)))
    }
}

fn without_first_inputs(record: &Record, count: usize) -> Cow<'_, Record> {
    let Record { game, rules, options, seed, players, inputs } = record;
    if count == 0 {
        return Cow::Borrowed(record);
    }
    Cow::Owned(Record {
        game: *game,
        rules: *rules,
        options: options.clone(),
        seed: seed.clone(),
        players: players.clone(),
        inputs: inputs[count..].to_vec(),
    })
}

#[derive(Serialize, Deserialize)]
struct StoredClock {
    awaited: StoredAwaited,
    seconds: u16,
    /// How many paces a timed step waits. Left out when it is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    paces: Option<u8>,
    revision: u32,
    started: Option<Moment>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredAwaited {
    Players,
    Move(Seat, Decision),
    Step,
    HostsPause,
    Break,
    AllAway,
}

impl From<Clock> for StoredClock {
    fn from(Clock { awaited, seconds, paces, revision, started }: Clock) -> StoredClock {
        let awaited = match awaited {
            Awaited::Players => StoredAwaited::Players,
            Awaited::Move(seat, decision) => StoredAwaited::Move(seat, decision),
            Awaited::Step => StoredAwaited::Step,
            Awaited::EndOf(Pause::ByHost) => StoredAwaited::HostsPause,
            Awaited::EndOf(Pause::Break) => StoredAwaited::Break,
            Awaited::EndOf(Pause::AllAway) => StoredAwaited::AllAway,
        };
        StoredClock { awaited, seconds, paces: (paces != 1).then_some(paces), revision, started }
    }
}

impl From<StoredClock> for Clock {
    fn from(StoredClock { awaited, seconds, paces, revision, started }: StoredClock) -> Clock {
        let awaited = match awaited {
            StoredAwaited::Players => Awaited::Players,
            StoredAwaited::Move(seat, decision) => Awaited::Move(seat, decision),
            StoredAwaited::Step => Awaited::Step,
            StoredAwaited::HostsPause => Awaited::EndOf(Pause::ByHost),
            StoredAwaited::Break => Awaited::EndOf(Pause::Break),
            StoredAwaited::AllAway => Awaited::EndOf(Pause::AllAway),
        };
        Clock { awaited, seconds, paces: paces.unwrap_or(1), revision, started }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredRatingChange {
    seat: Seat,
    before: i64,
    after: i64,
}

impl From<RatingChange> for StoredRatingChange {
    fn from(RatingChange { seat, before, after }: RatingChange) -> StoredRatingChange {
        StoredRatingChange { seat, before, after }
    }
}

impl From<StoredRatingChange> for RatingChange {
    fn from(StoredRatingChange { seat, before, after }: StoredRatingChange) -> RatingChange {
        RatingChange { seat, before, after }
    }
}
