//! Bunco night: tables of four, partners, a bell and a score sheet.

pub mod seating;
pub mod sheet;
#[cfg(test)]
mod tests;
pub mod turn;

use std::fmt;
use std::str::FromStr;

use super::listing::{DefaultSeating, Listing};
use super::options::{BadOption, OptionSpec, Options};
use super::{Absence, ComputerContext, Consequence, Decision, Effects, NotAMove, Player, Rules, Seat, Wait};
use crate::dice::OutOfDice;
use seating::{CHAIRS, DiceTable};
use sheet::{Attendance, Line};
use turn::{BUNCO_POINTS, Turn};

pub const ROUNDS_IN_A_SET: u8 = 6;
const SETS: OptionSpec = OptionSpec::number("sets", 1, 4);
const TURN_SECONDS: u16 = 20;
/// Turns missed in a row that make a member a ghost.
const MISSES_ALLOWED: u8 = 2;

pub struct Settings {
    sets: u8,
}

/// The only move there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll;

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("roll")
    }
}

impl FromStr for Roll {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Roll, NotAMove> {
        if text == "roll" { Ok(Roll) } else { Err(NotAMove) }
    }
}

/// A round as it stands. Nothing in it is secret.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub set: u8,
    pub sets: u8,
    /// Also the number to roll.
    pub number: u8,
    /// The head table first.
    pub tables: Vec<DiceTable>,
    pub bell_has_rung: bool,
    /// Who rolled each Bunco, in order.
    pub buncos: Vec<Seat>,
}

impl Round {
    pub fn is_last(&self) -> bool {
        self.set == self.sets && self.number == ROUNDS_IN_A_SET
    }

    pub fn roller(&self, table: &DiceTable) -> Option<Seat> {
        (!(self.bell_has_rung && table.is_decided())).then(|| table.next_roller())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Begun(Round),
    Finished(Round),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub round: Round,
    pub sheet: Vec<Line>,
    /// What the shared Roll button must carry.
    pub decision: Decision,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Rolling,
    BetweenRounds,
    Over,
}

pub struct Night {
    round: Round,
    phase: Phase,
    rounds_finished: u32,
    sheet: Vec<Line>,
    misses: Vec<u8>,
    /// Rises with each round, and when someone gets two turns running: only then could a double
    /// click play twice. Otherwise the Roll button stays the same under everyone's fingers.
    decision: Decision,
    /// For each seat, the oldest Roll button that it may still use.
    decisions: Vec<Decision>,
}

impl Night {
    fn is_ghost(&self, seat: Seat) -> bool {
        self.sheet[seat.index()].attendance != Attendance::Present
    }

    fn has_members(&self, table: &DiceTable) -> bool {
        table.chairs.iter().any(|seat| !self.is_ghost(*seat))
    }

    fn begin_round(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        self.phase = Phase::Rolling;
        self.decision.0 += 1;
        self.decisions.fill(self.decision);
        effects.announce(Event::Begun(self.round.clone()));
        self.let_ghosts_roll(effects)
    }

    fn take_turn(&mut self, seat: Seat, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        let turn = Turn::roll(seat, self.round.number, effects)?;
        self.round.buncos.extend((0..turn.buncos).map(|_| seat));
        let line = &mut self.sheet[seat.index()];
        if line.attendance != Attendance::Away {
            line.buncos += turn.buncos;
        }
        if let Some(table) = self.round.tables.iter_mut().find(|table| table.chairs.contains(&seat)) {
            table.add(turn, self.round.bell_has_rung);
        }
        self.round.bell_has_rung = self.round.tables[0].points.iter().any(|points| *points >= BUNCO_POINTS);
        Ok(())
    }

    /// A table of ghosts keeps pace with the slowest table that has members, until the bell.
    fn next_ghost(&self) -> Option<Seat> {
        let tables = &self.round.tables;
        let pace = tables.iter().filter(|table| self.has_members(table)).map(|table| table.turns).min()?;
        let may_roll =
            |table: &&DiceTable| self.has_members(table) || self.round.bell_has_rung || table.turns < pace;
        tables
            .iter()
            .filter(may_roll)
            .filter_map(|table| self.round.roller(table))
            .find(|seat| self.is_ghost(*seat))
    }

    fn let_ghosts_roll(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        if self.phase != Phase::Rolling {
            return Ok(());
        }
        while let Some(ghost) = self.next_ghost() {
            self.take_turn(ghost, effects)?;
        }
        if self.round.tables.iter().all(|table| self.round.roller(table).is_none()) {
            self.finish_round(effects);
        }
        Ok(())
    }

    fn finish_round(&mut self, effects: &mut Effects<Event>) {
        for table in &self.round.tables {
            table.winners().iter().for_each(|seat| self.sheet[seat.index()].wins += 1);
            table.losers().iter().for_each(|seat| self.sheet[seat.index()].losses += 1);
        }
        self.phase = Phase::BetweenRounds;
        self.rounds_finished += 1;
        effects.announce(Event::Finished(self.round.clone()));
    }

    fn play_on_after(&mut self, seat: Seat, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        self.let_ghosts_roll(effects)?;
        if self.waits().iter().any(|wait| wait.seat == seat) {
            self.decision.0 += 1;
            self.decisions[seat.index()] = self.decision;
        }
        Ok(())
    }
}

impl Rules for Night {
    const LISTING: Listing = Listing {
        is_meant: |options, _| options.has_word("mode", "party"),
        seating: DefaultSeating::FullLobby,
        seats_for: |players| players.next_multiple_of(CHAIRS),
        forfeits_missed_turns: false,
        ..Listing::new(
            "bunco-night",
            "bunco",
            &[OptionSpec::players(12), OptionSpec::word("mode", &["party"]), SETS],
        )
    };

    type Settings = Settings;
    type Move = Roll;
    type Event = Event;
    type View = View;

    fn settings(options: &Options) -> Result<Settings, BadOption> {
        Ok(Settings { sets: options.number(SETS)?.unwrap_or(1) })
    }

    fn start(
        Settings { sets }: Settings,
        players: &[Player],
        effects: &mut Effects<Event>,
    ) -> Result<Self, OutOfDice> {
        let tables = seating::spread(players);
        let mut night = Night {
            round: Round { set: 1, sets, number: 1, tables, bell_has_rung: false, buncos: Vec::new() },
            phase: Phase::Rolling,
            rounds_finished: 0,
            sheet: players.iter().copied().map(Line::new).collect(),
            misses: vec![0; players.len()],
            decision: Decision(0),
            decisions: vec![Decision(0); players.len()],
        };
        night.begin_round(effects)?;
        Ok(night)
    }

    fn waits(&self) -> Vec<Wait> {
        let rollers = self.round.tables.iter().filter_map(|table| self.round.roller(table));
        let wait =
            |seat: Seat| Wait { seat, decision: self.decisions[seat.index()], seconds: Some(TURN_SECONDS) };
        rollers.filter(|seat| !self.is_ghost(*seat)).map(wait).collect()
    }

    fn play(&mut self, seat: Seat, _: Roll, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        self.misses[seat.index()] = 0;
        self.take_turn(seat, effects)?;
        self.play_on_after(seat, effects)
    }

    fn wants_step(&self) -> bool {
        self.phase == Phase::BetweenRounds
    }

    fn step(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        let last = &self.round;
        if last.is_last() {
            self.phase = Phase::Over;
            return Ok(());
        }
        self.round = Round {
            set: last.set + last.number / ROUNDS_IN_A_SET,
            sets: last.sets,
            number: last.number % ROUNDS_IN_A_SET + 1,
            tables: seating::rotate(&last.tables),
            bell_has_rung: false,
            buncos: Vec::new(),
        };
        self.begin_round(effects)
    }

    fn miss(
        &mut self,
        seat: Seat,
        absence: Absence,
        effects: &mut Effects<Event>,
    ) -> Result<Consequence, OutOfDice> {
        // Another table's time-out in the same instant may have rung the bell on this turn.
        if absence == Absence::TimedOut && self.waits().iter().any(|wait| wait.seat == seat) {
            self.misses[seat.index()] += 1;
            self.take_turn(seat, effects)?;
        }
        if absence == Absence::Quit || self.misses[seat.index()] >= MISSES_ALLOWED {
            self.sheet[seat.index()].attendance = Attendance::Away;
        }
        self.play_on_after(seat, effects)?;
        Ok(Consequence::Covered)
    }

    fn is_unattended(&self, seat: Seat) -> bool {
        self.is_ghost(seat)
    }

    fn sit(&mut self, seat: Seat, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        let line = &mut self.sheet[seat.index()];
        // A latecomer does not inherit a ghost's wins, which could take a prize.
        let kept = if line.attendance == Attendance::Away { *line } else { Line::new(Player::Member) };
        *line = Line { attendance: Attendance::Present, ..kept };
        self.misses[seat.index()] = 0;
        self.let_ghosts_roll(effects)
    }

    fn rounds_finished(&self) -> u32 {
        self.rounds_finished
    }

    fn final_scores(&self) -> Option<Vec<u32>> {
        (self.phase == Phase::Over).then(|| self.sheet.iter().map(|line| line.wins).collect())
    }

    fn feats(&self, seat: Seat) -> u32 {
        self.sheet[seat.index()].buncos
    }

    fn view(&self, _: Option<Seat>) -> View {
        View { round: self.round.clone(), sheet: self.sheet.clone(), decision: self.decision }
    }

    fn computer_move(_: &View, _: ComputerContext<'_, View>) -> Roll {
        Roll
    }
}
