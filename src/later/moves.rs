//! How a game changes: by its players' clicks, and with time. A refusal leaves it as it was.

use std::time::Duration;

use super::{Downtime, LaterGame, LaterNotice, LaterOutcome, LaterPlayer, Reminder, SENDER, Stopped, VOLLEY};
use crate::basics::ids::MemberId;
use crate::basics::name::NamedMember;
use crate::basics::time::Moment;
use crate::games::record::Input;
use crate::games::{Decision, Player, Seat, by_seat};
use crate::refusal::Refusal;

/// Morra's record has this many inputs for each round.
const THROWS_IN_A_ROUND: usize = 2;
/// A reminder that leaves less time than this cannot lead to a loss.
const LEAST_WARNING: Duration = Duration::from_secs(12 * 60 * 60);

impl LaterGame {
    /// **Play**: takes a free seat, or goes back to one's own.
    pub fn begin(&mut self, member: NamedMember, now: Moment) -> Result<Seat, Refusal> {
        self.check_live()?;
        let seat = match self.seat_of(member.id) {
            Some(seat) => seat,
            None if !self.is_open => return Err(Refusal::LaterNotYours),
            None if !self.has_a_free_seat() => return Err(Refusal::LaterClosed),
            None => {
                self.players.push(LaterPlayer::new(member.clone(), now));
                self.record.players.resize(self.players.len(), Player::Member);
                Seat(self.players.len() as u8 - 1)
            }
        };
        let player = &mut self.players[seat.index()];
        if !player.has_begun {
            // Otherwise a first look just before the deadline would be a loss.
            player.restart_time(now);
            player.has_begun = true;
        }
        player.member = Some(member);
        self.drop_needless_reminders();
        Ok(seat)
    }

    /// Returns false, and changes nothing, for a decision that has been made already.
    pub fn play(
        &mut self,
        seat: Seat,
        decision: Decision,
        choice: &str,
        now: Moment,
    ) -> Result<bool, Refusal> {
        self.check_live()?;
        if self.player(seat).decision != Some(decision) || !self.player(seat).has_begun {
            return Ok(false);
        }
        let input = Input::Move(seat, choice.into());
        let mut play = self.record.replay()?;
        play.apply(&input).or(Err(Refusal::Stale))?;
        let has_volleys = self.has_volleys();
        let player = &mut self.players[seat.index()];
        player.restart_time(now);
        if has_volleys {
            player.volley.push(choice.to_owned());
            player.decision = (player.volley.len() < VOLLEY).then_some(Decision(decision.0 + 1));
        } else {
            player.decision = play.waits().iter().find(|wait| wait.seat == seat).map(|wait| wait.decision);
            self.record.inputs.push(input);
        }
        self.move_on(now).map(|()| true)
    }

    pub fn decline(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.check_live()?;
        match self.seat_of(member) {
            None | Some(SENDER) => Err(Refusal::LaterNotYours),
            Some(seat) if self.player(seat).has_begun => Err(Refusal::LaterBegun),
            Some(_) => {
                self.end(LaterOutcome::Declined);
                Ok(())
            }
        }
    }

    pub fn close(&mut self, member: MemberId, now: Moment) -> Result<(), Refusal> {
        self.check_live()?;
        if !self.may_review(member, SENDER) {
            return Err(Refusal::LaterSenderOnly);
        }
        self.closed.get_or_insert(now);
        self.move_on(now)
    }

    /// A side that they have finished stands.
    pub fn forget(&mut self, member: MemberId, now: Moment) -> Result<(), Refusal> {
        let Some(seat) = self.seat_of(member) else { return Ok(()) };
        self.players[seat.index()].member = None;
        self.move_on(now)
    }

    /// Acts on whatever is due. Called early, it does nothing.
    pub fn tick(&mut self, downtime: &Downtime, now: Moment) -> Result<(), Refusal> {
        let deadlines = self.deadlines(downtime);
        let closing = deadlines.closing().filter(|closing| now >= *closing);
        let waits = self.awaited().map(|(seat, it)| (seat, deadlines.of(it), deadlines.reminder_of(it)));
        for (seat, due, reminder) in waits.collect::<Vec<_>>() {
            if now >= due {
                self.stop(seat, self.player(seat).reminder == Reminder::Given);
            } else if reminder.is_some_and(|at| now >= at) {
                self.players[seat.index()].reminder = Reminder::Owed;
                self.notify(LaterNotice::Reminder(seat));
            }
        }
        self.closed = self.closed.or(closing);
        self.move_on(now)
    }

    /// A notice is no longer owed. `arrived` is `None` if it never can.
    pub fn note_told(&mut self, number: u32, arrived: Option<Moment>, downtime: &Downtime) {
        let Some(index) = self.notices.iter().position(|(other, _)| *other == number) else { return };
        if let (LaterNotice::Reminder(seat), Some(arrived)) = (self.notices.remove(index).1, arrived)
            && self.deadlines(downtime).of(self.player(seat)).since(arrived) >= LEAST_WARNING
        {
            self.players[seat.index()].reminder = Reminder::Given;
        }
    }

    fn check_live(&self) -> Result<(), Refusal> {
        self.outcome.map_or(Ok(()), |_| Err(Refusal::LaterOver))
    }

    fn stop(&mut self, seat: Seat, was_warned: bool) {
        let has_seen =
            if self.has_volleys() { !self.record.inputs.is_empty() } else { self.player(seat).has_begun };
        let player = &mut self.players[seat.index()];
        player.decision = None;
        player.stopped =
            Some(if has_seen && was_warned && !self.is_open { Stopped::Loses } else { Stopped::LeftOut });
    }

    /// Reveals a volley or ends the game, if the time for that has come.
    fn move_on(&mut self, now: Moment) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Ok(());
        }
        if self.has_volleys() && self.players.iter().filter(|it| it.has_finished()).count() == 2 {
            self.reveal(now)?;
        }
        let forgotten = self.awaited().filter(|(_, player)| player.member.is_none()).map(|(seat, _)| seat);
        forgotten.collect::<Vec<_>>().into_iter().for_each(|seat| self.stop(seat, true));
        self.drop_needless_reminders();
        if let Some(outcome) = self.verdict().filter(|_| self.outcome.is_none()) {
            let stopped = by_seat(&self.players).filter_map(|(seat, player)| match player.stopped? {
                Stopped::Loses => Some(Input::TimeOut(vec![seat])),
                Stopped::LeftOut => Some(Input::Quit(seat)),
            });
            self.record.inputs.extend(stopped.filter(|_| outcome == LaterOutcome::Played));
            self.end(outcome);
        }
        Ok(())
    }

    fn verdict(&self) -> Option<LaterOutcome> {
        let count = |holds: fn(&LaterPlayer) -> bool| self.players.iter().filter(|it| holds(it)).count();
        let left_out = count(|it| it.stopped == Some(Stopped::LeftOut));
        let is_waiting = self.has_a_free_seat() || self.awaited().next().is_some();
        // A game for two cannot go on without either.
        if is_waiting
            && (self.is_for_many() || left_out == 0)
            && !(self.has_volleys() && self.closed.is_some())
        {
            return None;
        }
        Some(match count(LaterPlayer::has_finished) {
            1.. if !is_waiting && self.players.len() - left_out >= 2 => LaterOutcome::Played,
            _ if count(|it| it.has_begun) < 2 && self.player(SENDER).stopped.is_none() => {
                LaterOutcome::Unanswered
            }
            _ => LaterOutcome::Unfinished,
        })
    }

    /// Throws that come after the winning one are never shown.
    fn reveal(&mut self, now: Moment) -> Result<(), Refusal> {
        let rounds_before = self.record.inputs.len() / THROWS_IN_A_ROUND;
        let mut play = self.record.replay()?;
        let volleys: Vec<Vec<String>> =
            self.players.iter_mut().map(|it| std::mem::take(&mut it.volley)).collect();
        for (seat, throw) in
            (0..VOLLEY).flat_map(|round| by_seat(&volleys).map(move |(seat, it)| (seat, &it[round])))
        {
            let input = Input::Move(seat, throw.as_str().into());
            play.apply(&input).or(Err(Refusal::Stale))?;
            self.record.inputs.push(input);
            if play.ending().is_some() {
                self.end(LaterOutcome::Played);
                return Ok(());
            }
        }
        for player in &mut self.players {
            player.restart_time(now);
            player.decision = Some(Decision((rounds_before + VOLLEY) as u32 + 1));
        }
        self.notify(LaterNotice::Volley(rounds_before));
        Ok(())
    }

    fn end(&mut self, outcome: LaterOutcome) {
        self.outcome = Some(outcome);
        self.notices.retain(|(_, notice)| !matches!(notice, LaterNotice::Reminder(_)));
        self.notify(LaterNotice::End);
    }

    fn drop_needless_reminders(&mut self) {
        let is_owed = |player: &LaterPlayer| player.reminder == Reminder::Owed && player.decision.is_some();
        self.notices.retain(|(_, notice)| match notice {
            LaterNotice::Reminder(seat) => is_owed(&self.players[seat.index()]),
            _ => true,
        });
    }

    fn notify(&mut self, notice: LaterNotice) {
        self.notices.push((self.notices_made, notice));
        self.notices_made += 1;
    }
}

impl LaterPlayer {
    fn restart_time(&mut self, now: Moment) {
        self.since = now;
        self.reminder = Reminder::NotYet;
    }
}
