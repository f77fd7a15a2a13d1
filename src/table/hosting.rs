//! What a long game adds to a table: players who come and go, seat cards, pauses and a host.

use super::{Context, Occupant, Phase, Table};
use crate::basics::ids::MemberId;
use crate::games::hosting::{Direction, Pause};
use crate::games::record::Input;
use crate::games::{Presence, Seat, by_seat};
use crate::refusal::Refusal;

/// Someone who presses one of the host's buttons.
#[derive(Clone, Copy)]
pub struct Asker {
    pub member: MemberId,
    pub is_moderator: bool,
}

/// Answers questions about a long game.
#[derive(Clone, Copy)]
pub struct Hosting<'a>(pub(super) &'a Table);

impl Hosting<'_> {
    /// A hash of what the member's seat card must show, or `None` if they are to have no card.
    pub fn card_mark(self, member: MemberId) -> Option<u32> {
        let Phase::Running(game) = &self.0.phase else { return None };
        let seat = self
            .0
            .seats
            .of(member)
            .filter(|seat| matches!(game.presence(*seat), Presence::Playing | Presence::Away));
        seat.filter(|_| self.0.traits.has_seat_cards && !game.is_over()).map(|seat| game.card_mark(seat))
    }

    /// The page with which the game last went on after a pause.
    pub fn resumed_page(self) -> Option<usize> {
        let Phase::Running(game) = &self.0.phase else { return None };
        Some(game.resumed_at()? + usize::from(game.invitation.is_some()))
    }

    /// The member whose benching this page announces, if they are still on the bench.
    pub fn benched_on(self, page: usize) -> Option<MemberId> {
        let announcement = page
            .checked_sub(usize::from(self.0.invitation().is_some()))
            .filter(|_| self.0.traits.is_hosted)?;
        let seat = self.0.current_play().ok()?.benched_in(announcement)?;
        self.0
            .seats
            .get(seat.index())?
            .member()
            .filter(|_| self.0.attendance().presence(seat) == Presence::Benched)
    }

    /// The one who was named or, failing that, the first seated member. Whoever has quit is passed over.
    pub fn host(self) -> Option<MemberId> {
        let has_not_quit = |seat| self.0.attendance().presence(seat).is_in_the_game();
        let named = self.0.named_host.filter(|host| self.0.seats.of(*host).is_none_or(has_not_quit));

        let staying = by_seat(&self.0.seats).filter(|(seat, _)| has_not_quit(*seat));
        named.or(staying.filter_map(|(_, occupant)| occupant.member()).next())
    }

    pub fn check_may_host(self, asker: Asker) -> Result<(), Refusal> {
        let host =
            self.host().filter(|_| self.0.traits.is_hosted && self.0.has_begun()).ok_or(Refusal::Stale)?;
        if asker.is_moderator || asker.member == host {
            Ok(())
        } else {
            Err(Refusal::HostOnly(self.0.names.of(host)))
        }
    }

    pub fn free_seat(self) -> Option<Seat> {
        self.0.seats.computers().find(|seat| self.0.attendance().presence(*seat) == Presence::Unattended)
    }

    /// Whether the rules are keeping the member's place for them.
    pub fn is_kept_for(self, member: MemberId) -> bool {
        self.0.seats.of(member).is_some_and(|seat| {
            matches!(self.0.attendance().presence(seat), Presence::Away | Presence::Unattended)
        })
    }
}

/// Seats a long game's latecomers, and carries out its host's directions.
pub struct Director<'a>(pub(super) &'a mut Table);

impl Director<'_> {
    /// Takes back one's own seat or, as a latecomer, a computer's.
    pub fn sit(&mut self, member: MemberId, context: Context<'_>) -> Result<(), Refusal> {
        let free = self.0.hosting().free_seat();
        let seat = match self.0.seats.of(member).map(|own| (own, self.0.attendance().presence(own))) {
            _ if !self.0.has_begun() => return Err(Refusal::Stale),
            Some((own, Presence::Away | Presence::Unattended)) => own,
            Some((own, Presence::Benched)) => free.map(|_| own).ok_or(Refusal::NoGhostsSeat)?,
            Some((_, Presence::Playing)) => return Err(Refusal::AlreadySeated),
            Some((_, Presence::Out)) => return Err(Refusal::SittingOut),
            None => free.ok_or(Refusal::NoGhostsSeat)?,
        };
        self.0.apply(Input::Sit(seat), context)?;
        self.0.seats.0[seat.index()] = Occupant::Member(member);
        Ok(())
    }

    pub fn direct(
        &mut self,
        asker: Asker,
        direction: Direction,
        context: Context<'_>,
    ) -> Result<(), Refusal> {
        if direction == Direction::Resume {
            return self.resume(asker, context);
        }
        self.0.hosting().check_may_host(asker)?;
        self.0.apply(Input::Directed { by: self.0.seats.of(asker.member), direction }, context)
    }

    /// Any player may end a pause that was not the host's. Pressing it also shows that they are back.
    fn resume(&mut self, asker: Asker, context: Context<'_>) -> Result<(), Refusal> {
        let pause = self.0.clocks.pause().ok_or(Refusal::Stale)?;
        let is_away = self.0.hosting().is_kept_for(asker.member);
        if pause == Pause::ByHost || !is_away && self.0.attendance().playing_seat(asker.member).is_none() {
            self.0.hosting().check_may_host(asker)?;
        }
        if is_away {
            self.sit(asker.member, context)?;
        }
        match self.0.clocks.pause() {
            Some(_) => self.0.apply(
                Input::Directed { by: self.0.seats.of(asker.member), direction: Direction::Resume },
                context,
            ),
            None => Ok(()),
        }
    }
}
