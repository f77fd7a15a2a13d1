//! A table whose game has begun: members' moves go in, and computers answer at once.

use super::clock::Awaited;
use super::refusal::Refusal;
use super::{Occasion, Occupant, Progress, Table};
use crate::games::record::Input;
use crate::games::referee::{Play, Presence};
use crate::games::{Decision, Player, Seat, by_seat};
use crate::ids::MemberId;

impl Table {
    /// The member's seat, if a button drawn for `decision` is still good for them.
    pub fn seat_to_move(&self, member: MemberId, decision: Decision) -> Result<Seat, Refusal> {
        let Some(seat) = self.playing_seat(member) else {
            return Err(if self.seat_of(member).is_some() {
                Refusal::SittingOut
            } else {
                Refusal::NotPlaying
            });
        };
        match self.clocks.decision_of(seat) {
            Some(awaited) if decision >= awaited => Ok(seat),
            Some(_) => Err(Refusal::Stale),
            None => Err(Refusal::NotAwaited),
        }
    }

    pub fn play(
        &mut self,
        member: MemberId,
        decision: Decision,
        choice: &str,
        occasion: Occasion<'_>,
    ) -> Result<(), Refusal> {
        self.feed(Input::Move(self.seat_to_move(member, decision)?, choice.into()), occasion)
    }

    /// Takes back one's own unattended seat or, as a latecomer, a computer's.
    pub fn sit(&mut self, member: MemberId, occasion: Occasion<'_>) -> Result<(), Refusal> {
        let play = self.record.replay()?;
        let is_free = |seat: &Seat| play.presence(*seat) == Presence::Unattended;
        let seat = match self.seat_of(member) {
            Some(own) => Some(own).filter(is_free).ok_or(Refusal::AlreadySeated)?,
            None => {
                let computers = by_seat(&self.seats).filter(|(_, occupant)| **occupant == Occupant::Computer);
                computers.map(|(seat, _)| seat).find(is_free).ok_or(Refusal::Full)?
            }
        };
        self.feed(Input::Sit(seat), occasion)?;
        self.seats[seat.index()] = Occupant::Member(member);
        Ok(())
    }

    /// Whether a computer here would study the members' earlier games.
    pub fn wants_earlier_games(&self) -> bool {
        let is_sharp = self.record.traits().is_ok_and(|traits| traits.studies_opponents);
        is_sharp && self.has_begun() && !self.is_over() && self.seats.contains(&Occupant::Computer)
    }

    pub(super) fn begin(&mut self, occasion: Occasion<'_>) -> Result<(), Refusal> {
        self.seats
            .resize((self.variant().newest().listing().seats_for)(self.seats.len()), Occupant::Computer);
        let player = |occupant: &Occupant| occupant.member().map_or(Player::Computer, |_| Player::Member);
        self.record.players = self.seats.iter().map(player).collect();
        let mut play = self.record.replay()?;
        self.catch_up(play.as_mut(), occasion)
    }

    pub(super) fn feed(&mut self, input: Input, occasion: Occasion<'_>) -> Result<(), Refusal> {
        let mut play = self.record.replay()?;
        play.apply(&input).or(Err(Refusal::Stale))?;
        self.clocks.stop(|awaited| match &input {
            Input::Move(seat, _) => awaited.seat() == Some(*seat),
            Input::TimeOut(seats) => awaited.seat().is_some_and(|seat| seats.contains(&seat)),
            Input::Step => awaited == Awaited::Step,
            Input::Quit(_) | Input::Sit(_) | Input::Halt(_) => false,
        });
        self.record.inputs.push(input);
        self.catch_up(play.as_mut(), occasion)
    }

    /// Computers move as soon as they are awaited, and so before any member has moved in that round.
    fn catch_up(&mut self, play: &mut dyn Play, occasion: Occasion<'_>) -> Result<(), Refusal> {
        while let Some(input) = play.computer_input(&self.record.seed, occasion.earlier) {
            play.apply(&input).or(Err(Refusal::Broken))?;
            self.record.inputs.push(input);
        }
        self.touch(occasion.now);
        let playing = Seat::all(self.seats.len()).filter(|seat| play.presence(*seat) == Presence::Playing);
        let (chapters, is_over) = (play.announcement_count(), play.ending().is_some());
        self.progress = Some(Progress { chapters, playing: playing.collect(), is_over });
        let decisions = play.waits().into_iter().map(|wait| {
            (Awaited::Move(wait.seat, wait.decision), wait.seconds.unwrap_or(self.turn.seconds()))
        });
        let awaited = decisions.chain(play.wants_step().then_some((Awaited::Step, 0))).collect();
        self.clocks.set(awaited, self.revision);
        Ok(())
    }
}
