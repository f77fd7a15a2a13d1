//! What all games share: seats, lobbies, deadlines and rematches.
//!
//! A table is plain data. Its game is its record, from which all else follows.

mod attendance;
pub mod clock;
mod hosting;
pub mod lobby;
mod phase;
pub mod proposal;
pub mod running;
mod seats;
#[cfg(test)]
mod tests;
mod timekeeper;
pub mod timing;

use std::sync::Arc;

use crate::basics::dice::Seed;
use crate::basics::ids::{GameId, MemberId};
use crate::basics::name::{Name, NamedMember, Names};
use crate::basics::time::Moment;
use crate::games::Decision;
use crate::games::listing::Traits;
use crate::games::record::{BadRecord, EarlierGame, Halt, Input, Record};
use crate::games::referee::Play;
use crate::refusal::Refusal;
use attendance::Attendance;
use clock::{Awaited, Clocks, Limit, TurnLength};
pub use hosting::Asker;
use hosting::{Director, Hosting};
use lobby::{Closure, Invitation, Lobby, LobbyAction, Next};
pub use phase::Phase;
use proposal::Proposal;
use running::RunningGame;
pub use seats::{Occupant, Seats};
use timekeeper::Timekeeper;
use timing::Timing;

/// All that a table needs from outside in order to change.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub timing: Timing,
    /// For a computer that studies its opponents.
    pub earlier: &'a [EarlierGame],
}

/// One game with its seats and clocks, from its invitation to its end. A refusal other than
/// [`Refusal::Broken`] leaves it as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    id: GameId,
    seats: Seats,
    names: Names,
    clocks: Clocks,
    phase: Phase,
    traits: Traits,
    /// A dated game's host, if they had no seat at its start.
    named_host: Option<MemberId>,
}

/// Questions.
impl Table {
    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn named_host(&self) -> Option<MemberId> {
        self.named_host
    }

    pub fn traits(&self) -> Traits {
        self.traits
    }

    pub fn attendance(&self) -> Attendance<'_> {
        Attendance(self)
    }

    pub fn hosting(&self) -> Hosting<'_> {
        Hosting(self)
    }

    pub fn record(&self) -> &Record {
        self.phase.record()
    }

    pub fn current_play(&self) -> Result<Arc<dyn Play>, BadRecord> {
        match &self.phase {
            Phase::Lobby(_) => Err(BadRecord::NotBegun),
            Phase::Running(game) => game.current_play(),
        }
    }

    pub fn invitation(&self) -> Option<Invitation> {
        match &self.phase {
            Phase::Lobby(lobby) => Some(lobby.invitation),
            Phase::Running(game) => game.invitation.as_deref().copied(),
        }
    }

    /// Whether this table is a tournament match.
    pub fn is_match(&self) -> bool {
        self.invitation().is_some_and(Invitation::is_match)
    }

    pub fn has_begun(&self) -> bool {
        matches!(self.phase, Phase::Running(_))
    }

    pub fn is_over(&self) -> bool {
        match &self.phase {
            Phase::Lobby(lobby) => lobby.closure.is_some(),
            Phase::Running(game) => game.is_over(),
        }
    }

    /// Public messages so far: the invitation, if there was one, and then each announcement.
    pub fn page_count(&self) -> usize {
        match &self.phase {
            Phase::Lobby(_) => 1,
            Phase::Running(game) => usize::from(game.invitation.is_some()) + game.announcements(),
        }
    }
}

/// Changes.
impl Table {
    pub fn open(
        id: GameId,
        proposal: Proposal,
        seed: Seed,
        turn: TurnLength,
        context: Context<'_>,
    ) -> Result<Table, Refusal> {
        let Proposal { host, variant, options, guests, computers, invitation, rematch } = proposal;
        let record = Record::new(variant, options, seed);
        let mut seats = Seats(
            [host]
                .into_iter()
                .chain(guests)
                .map(Occupant::Member)
                .chain(vec![Occupant::Computer; computers])
                .collect(),
        );
        let mut clocks = Clocks::new(turn, context.timing.now);
        let phase = match invitation {
            Some(invitation) => {
                clocks.set(vec![(Awaited::Players, Limit::Seconds(invitation.turns() * turn.seconds()))]);
                Phase::Lobby(Lobby {
                    record: record.into(),
                    invitation,
                    closure: None,
                    rematch: rematch.map(Box::new),
                })
            }
            None => begin(record, None, &mut seats, &mut clocks, context)?,
        };
        Ok(Table::from_parts(id, seats, Names::default(), clocks, phase)?)
    }

    pub fn from_parts(
        id: GameId,
        seats: Seats,
        names: Names,
        clocks: Clocks,
        phase: Phase,
    ) -> Result<Table, BadRecord> {
        let traits = phase.record().traits()?;
        let fits = match &phase {
            Phase::Lobby(lobby) if lobby.invitation.is_match() => seats.len() == 2,
            Phase::Lobby(_) => !seats.is_empty(),
            Phase::Running(game) => seats.len() == game.seat_count(),
        };
        if fits {
            Ok(Table { id, seats, names, clocks, phase, traits, named_host: None })
        } else {
            Err(BadRecord::Players)
        }
    }

    pub fn name_host(&mut self, host: &NamedMember) {
        self.named_host = Some(host.id);
        host.name.iter().for_each(|name| self.names.set(host.id, name));
    }

    pub fn timekeeper(&mut self) -> Timekeeper<'_> {
        Timekeeper(self)
    }

    pub fn director(&mut self) -> Director<'_> {
        Director(self)
    }

    pub fn act_in_lobby(
        &mut self,
        member: MemberId,
        action: LobbyAction,
        context: Context<'_>,
    ) -> Result<(), Refusal> {
        let Phase::Lobby(lobby) = &mut self.phase else { return Err(Refusal::Stale) };
        let keeps_seats_until =
            self.clocks.first_turn_ends(context.timing).filter(|it| *it > context.timing.now);
        let next = lobby.act(&mut self.seats, &mut self.names, member, action, keeps_seats_until)?;
        self.advance_lobby(next, context)
    }

    pub fn play(
        &mut self,
        member: MemberId,
        decision: Decision,
        choice: &str,
        context: Context<'_>,
    ) -> Result<(), Refusal> {
        self.apply(Input::Move(self.attendance().seat_to_move(member, decision)?, choice.into()), context)
    }

    pub fn quit(&mut self, member: MemberId, context: Context<'_>) -> Result<(), Refusal> {
        match self.phase {
            Phase::Lobby(_) => self.act_in_lobby(member, LobbyAction::Leave, context),
            Phase::Running(_) => {
                let seat = self.seats.of(member).ok_or(Refusal::NotPlaying)?;
                if !self.attendance().presence(seat).is_in_the_game() {
                    return Err(Refusal::AlreadyLeft);
                }
                self.apply(Input::Quit(seat), context)
            }
        }
    }

    /// Ends the game for a moderator. From a player it is a resignation, even if they moderate, so
    /// that nobody can void a game that they are losing.
    pub fn end(&mut self, member: MemberId, is_moderator: bool, context: Context<'_>) -> Result<(), Refusal> {
        let is_involved = self.attendance().involves(member);
        if is_moderator && !(is_involved && (self.has_begun() || self.is_match())) {
            self.halt(Halt::Moderator, context)
        } else if is_involved {
            self.quit(member, context)
        } else {
            Err(Refusal::NotModerator)
        }
    }

    pub fn halt(&mut self, halt: Halt, context: Context<'_>) -> Result<(), Refusal> {
        match self.phase {
            Phase::Lobby(_) => {
                let closure = match halt {
                    Halt::Moderator => Closure::Stopped,
                    Halt::CalledOff => Closure::Cancelled,
                    Halt::Undeliverable => Closure::Undeliverable,
                    Halt::GaveWay => Closure::GaveWay,
                };
                self.advance_lobby(Next::Close(closure), context)
            }
            Phase::Running(_) => self.apply(Input::Halt(halt), context),
        }
    }

    /// A board drawn at `revision` has reached the channel, so the clocks that it shows start.
    pub fn mark_shown(&mut self, revision: u32, now: Moment) {
        self.clocks.start(revision, now);
    }

    /// A stranger's name is not kept.
    pub fn note_name(&mut self, member: MemberId, name: &Name) {
        if self.attendance().involves(member) {
            self.names.set(member, name);
        }
    }

    /// Erases the member's id and name. Call it only if the table is over or the member has left it.
    pub fn forget(&mut self, member: MemberId) {
        self.names.remove(member);
        self.named_host.take_if(|host| *host == member);
        if let Some(seat) = self.seats.of(member) {
            self.seats.0[seat.index()] = Occupant::Forgotten;
        }
        match &mut self.phase {
            Phase::Lobby(lobby) => {
                lobby.invitation.forget(member);
                lobby.give_up_kept_seat(member);
            }
            Phase::Running(RunningGame { invitation: Some(invitation), .. }) => invitation.forget(member),
            Phase::Running(_) => {}
        }
    }

    fn advance_lobby(&mut self, next: Next, context: Context<'_>) -> Result<(), Refusal> {
        let Phase::Lobby(lobby) = &mut self.phase else { return Err(Refusal::Stale) };
        self.clocks.touch(context.timing.now);
        match next {
            Next::Wait => {}
            Next::Close(closure) => {
                lobby.closure = Some(closure);
                self.clocks.set(Vec::new());
            }
            Next::Begin => {
                self.phase = begin(
                    Record::clone(&lobby.record),
                    Some(lobby.invitation),
                    &mut self.seats,
                    &mut self.clocks,
                    context,
                )?;
            }
        }
        Ok(())
    }

    fn apply(&mut self, input: Input, context: Context<'_>) -> Result<(), Refusal> {
        let Phase::Running(game) = &mut self.phase else { return Err(Refusal::Stale) };
        let waits = game.apply(input.clone(), context.earlier)?;
        self.seats.0.resize(game.seat_count(), Occupant::Computer);
        self.clocks.stop_met_by(&input);
        self.clocks.touch(context.timing.now);
        self.clocks.set(waits);
        Ok(())
    }
}

/// Fills the spare seats with computers, and starts the game and its clocks.
fn begin(
    mut record: Record,
    invitation: Option<Invitation>,
    seats: &mut Seats,
    clocks: &mut Clocks,
    context: Context<'_>,
) -> Result<Phase, Refusal> {
    seats.0.resize((record.listing().seats_for)(seats.len()), Occupant::Computer);
    record.players = seats.players();
    let (game, waits) = RunningGame::begin(record, invitation, context.earlier)?;
    clocks.set(waits);
    Ok(Phase::Running(game))
}
