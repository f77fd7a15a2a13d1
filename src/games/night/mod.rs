//! Bunco night: tables of four, partners, a bell and a score sheet.

pub mod first;
pub mod roll;
pub mod round;
pub mod seating;
pub mod sheet;
#[cfg(test)]
mod tests;
pub mod turn;

use std::hash::{Hash, Hasher};

use super::ending::{Cause, Counts, Ending};
use super::hosting::Direction;
use super::listing::{DefaultSeating, Listing, Traits};
use super::options::{BadOption, OptionKind, OptionSpec, Options};
use super::{
    Absence, ComputerContext, Consequence, Decision, Effects, Player, Presence, Rules, Seat, Wait, by_seat,
};
use crate::basics::dice::OutOfDice;
use roll::{Roll, RollNumbers};
use round::{ROUNDS_IN_A_SET, Round};
use seating::CHAIRS;
use sheet::{Line, Sheet};
use turn::{Score, Turn};

const PARTY: OptionSpec = OptionSpec::word("mode", &["party"]);
const SETS: OptionSpec = OptionSpec::number("sets", 1, 4);
const TURN_SECONDS: OptionSpec = OptionSpec::number("turn-seconds", 10, 120);
const WIPEOUTS: OptionSpec = OptionSpec { name: "wipeouts", kind: OptionKind::Switch };
const USUAL_TURN_SECONDS: u16 = 20;
/// How many times as long a turn is for someone who has to find their phone first.
const FIRST_TURN_FACTOR: u16 = 3;
/// Turns missed in a row that make a member a ghost.
const MISSES_ALLOWED: u8 = 2;
/// Each benching can add one, and the sheet must fit in a message.
const MOST_LINES: usize = 32;

/// One night's options, checked and with their defaults filled in.
pub struct Settings {
    sets: u8,
    turn_seconds: u16,
    has_wipeouts: bool,
}

/// What everyone is told: all the tables as a round starts, and again as it ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Begun(Round),
    Finished(Round),
}

/// The tables and the score sheet. Nothing in a night is secret, so every viewer gets the same.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub round: Round,
    pub sheet: Sheet,
    /// What a Roll button must carry.
    pub decision: Decision,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Rolling,
    BetweenRounds,
    Over,
}

/// How closely one seat is following the game.
#[derive(Clone, Copy, Default)]
struct Attention {
    misses: u8,
    /// They have had a turn since the start, the last pause, or sitting down.
    is_warmed_up: bool,
    has_played_this_round: bool,
}

/// The rules of a hosted night, which roll for every seat that no member is playing.
#[derive(Clone)]
pub struct Night {
    turn_seconds: u16,
    round: Round,
    phase: Phase,
    rounds_finished: u32,
    sheet: Sheet,
    attention: Vec<Attention>,
    numbers: RollNumbers,
}

impl Night {
    fn begin_round(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        self.phase = Phase::Rolling;
        self.numbers.begin_round();
        self.attention.iter_mut().for_each(|it| it.has_played_this_round = false);
        effects.announce(Event::Begun(self.round.clone()));
        self.play_unattended(effects)
    }

    fn take_own_turn(
        &mut self,
        seat: Seat,
        was_missed: bool,
        effects: &mut Effects<Event>,
    ) -> Result<(), OutOfDice> {
        let turn = Turn { was_missed, ..self.round.take_turn(seat, effects)? };
        let misses = if was_missed { self.attention[seat.index()].misses + 1 } else { 0 };
        self.attention[seat.index()] = Attention { misses, is_warmed_up: true, has_played_this_round: true };
        self.credit_buncos(seat, &turn);
        let line = &mut self.sheet.lines[seat.index()];
        line.mini_buncos += turn.count(Score::MiniBunco);
        line.last_turn = Some(turn);
        if misses >= MISSES_ALLOWED {
            line.presence = Presence::Away;
        }
        self.play_unattended(effects)?;
        if self.is_awaited(seat) {
            self.numbers.raise(seat);
        }
        Ok(())
    }

    /// Nobody is credited if `seat` is a ghost too.
    fn credit_buncos(&mut self, seat: Seat, turn: &Turn) {
        let line = &mut self.sheet.lines[seat.index()];
        let buncos = turn.count(Score::Bunco);
        if line.is_playing() && buncos > 0 {
            line.buncos += buncos;
            self.sheet.traveling_die = Some(seat);
        }
    }

    /// A round goes on a member's line if they had a turn in it, and are there at its end.
    fn finish_round(&mut self, effects: &mut Effects<Event>) {
        for (table, seat) in self.round.tables.iter().flat_map(|table| table.chairs.map(|seat| (table, seat)))
        {
            let line = &mut self.sheet.lines[seat.index()];
            let side = table.side_of(seat);
            if line.is_playing() && self.attention[seat.index()].has_played_this_round {
                line.wins += u32::from(side == table.leading_side());
                line.losses += u32::from(side != table.leading_side());
                line.points += table.points[side];
            }
        }
        self.phase = Phase::BetweenRounds;
        self.rounds_finished += 1;
        effects.announce(Event::Finished(self.round.clone()));
    }

    fn give_a_chair(&mut self, seat: Seat) {
        if let Some(ghost) = self.find(Line::is_vacant).filter(|_| self.presence(seat) == Presence::Benched) {
            self.round.swap(ghost, seat);
            self.sheet.lines[ghost.index()].presence = Presence::Out;
        }
        let line = &mut self.sheet.lines[seat.index()];
        line.is_member = true;
        line.presence = Presence::Playing;
        let attention = &mut self.attention[seat.index()];
        attention.misses = 0;
        attention.is_warmed_up = false;
    }

    fn is_awaited(&self, seat: Seat) -> bool {
        self.sheet.line(seat).is_playing() && self.round.rollers().any(|roller| roller == seat)
    }

    fn find(&self, is_wanted: impl Fn(&Line) -> bool) -> Option<Seat> {
        by_seat(&self.sheet.lines).find(|(_, line)| is_wanted(line)).map(|(seat, _)| seat)
    }

    /// A ghost that gave its place to a benched member, and can take another.
    fn spare_ghost(&self) -> Option<Seat> {
        self.find(|line| !line.is_member && line.presence == Presence::Out)
    }
}

impl Rules for Night {
    const LISTING: Listing = Listing {
        version: 2,
        is_meant: |options, _| options.has_word("mode", "party"),
        seating: DefaultSeating::FullLobby,
        seats_for: |players| players.next_multiple_of(CHAIRS),
        forfeits_missed_turns: false,
        paces: 4,
        takes_a_date: true,
        has_its_own_board: true,
        ..Listing::new(
            "bunco-night",
            "bunco",
            &[OptionSpec::players(24), PARTY, SETS, TURN_SECONDS, WIPEOUTS],
        )
    };

    type Settings = Settings;
    type Move = Roll;
    type Event = Event;
    type View = View;

    fn settings(options: &Options) -> Result<Settings, BadOption> {
        Ok(Settings {
            sets: options.number(SETS)?.unwrap_or(1),
            turn_seconds: options.number(TURN_SECONDS)?.unwrap_or(USUAL_TURN_SECONDS),
            has_wipeouts: options.word(WIPEOUTS.name)?.unwrap_or(false),
        })
    }

    fn traits(_: &Settings) -> Traits {
        Traits { has_seat_cards: true, is_hosted: true, ..Traits::default() }
    }

    fn start(
        settings: Settings,
        players: &[Player],
        effects: &mut Effects<Event>,
    ) -> Result<Self, OutOfDice> {
        let mut night = Night {
            turn_seconds: settings.turn_seconds,
            round: Round::first(players, settings.sets, settings.has_wipeouts),
            phase: Phase::Rolling,
            rounds_finished: 0,
            sheet: Sheet::new(players),
            attention: vec![Attention::default(); players.len()],
            numbers: RollNumbers::default(),
        };
        night.begin_round(effects)?;
        Ok(night)
    }

    fn waits(&self) -> Vec<Wait> {
        let wait = |seat: Seat| {
            let factor = if self.attention[seat.index()].is_warmed_up { 1 } else { FIRST_TURN_FACTOR };
            Wait { seat, decision: self.numbers.of(seat), seconds: Some(self.turn_seconds * factor) }
        };
        self.round.rollers().filter(|seat| self.sheet.line(*seat).is_playing()).map(wait).collect()
    }

    fn play(&mut self, seat: Seat, _: Roll, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        self.sheet.lines[seat.index()].is_left_on_the_bench = false;
        self.take_own_turn(seat, false, effects)
    }

    fn play_unattended(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        while let Some(ghost) = self.round.next_ghost(|seat| !self.sheet.line(seat).is_playing()) {
            let turn = self.round.take_turn(ghost, effects)?;
            if let Some((_, table)) = self.round.table_of(ghost) {
                self.credit_buncos(table.partner_of(ghost), &turn);
            }
        }
        if self.phase == Phase::Rolling && self.round.is_finished() {
            self.finish_round(effects);
        }
        Ok(())
    }

    fn wants_step(&self) -> bool {
        self.phase == Phase::BetweenRounds
    }

    fn step(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        if self.round.is_last() {
            self.phase = Phase::Over;
            return Ok(());
        }
        self.round = self.round.next();
        self.begin_round(effects)
    }

    fn miss(
        &mut self,
        seat: Seat,
        absence: Absence,
        effects: &mut Effects<Event>,
    ) -> Result<Consequence, OutOfDice> {
        match absence {
            Absence::Quit if self.presence(seat) == Presence::Benched => {
                self.sheet.lines[seat.index()].presence = Presence::Out
            }
            Absence::Quit => self.sheet.lines[seat.index()].presence = Presence::Unattended,
            // Another table's time-out in the same instant may have rung the bell on this turn.
            Absence::TimedOut if self.is_awaited(seat) => self.take_own_turn(seat, true, effects)?,
            Absence::TimedOut => {}
        }
        Ok(Consequence::Covered)
    }

    fn presence(&self, seat: Seat) -> Presence {
        self.sheet.line(seat).presence
    }

    fn can_sit(&self, seat: Seat) -> bool {
        match self.presence(seat) {
            Presence::Benched => self.find(Line::is_vacant).is_some(),
            presence => matches!(presence, Presence::Away | Presence::Unattended),
        }
    }

    fn sit(&mut self, seat: Seat, _: &mut Effects<Event>) -> Result<(), OutOfDice> {
        self.give_a_chair(seat);
        self.sheet.lines[seat.index()].is_left_on_the_bench = false;
        Ok(())
    }

    fn wants_a_break(&self) -> bool {
        self.phase == Phase::BetweenRounds && self.round.number == ROUNDS_IN_A_SET && !self.round.is_last()
    }

    fn resume(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        // Resumed by someone with no seat, it would otherwise pause again at once.
        for absent in [Presence::Away, Presence::Benched] {
            if self.find(Line::is_playing).is_none() {
                while let Some(seat) =
                    self.find(|line| line.presence == absent).filter(|it| self.can_sit(*it))
                {
                    self.give_a_chair(seat);
                }
            }
        }
        self.attention.iter_mut().for_each(|it| it.is_warmed_up = false);
        if self.wants_step() { self.step(effects) } else { Ok(()) }
    }

    fn can_bench(&self, seat: Seat) -> bool {
        self.round.table_of(seat).is_some()
            && (self.sheet.lines.len() < MOST_LINES || self.spare_ghost().is_some())
    }

    fn bench(&mut self, seat: Seat) -> Seat {
        let ghost = self.spare_ghost().unwrap_or_else(|| {
            self.sheet.lines.push(Line::new(Player::Computer));
            self.attention.push(Attention::default());
            Seat(self.sheet.lines.len() as u8 - 1)
        });
        self.round.swap(seat, ghost);
        self.sheet.lines[ghost.index()].presence = Presence::Unattended;
        // The bench must not bring back someone who has quit.
        self.sheet.lines[seat.index()].presence =
            if self.presence(seat).is_in_the_game() { Presence::Benched } else { Presence::Out };
        // They might come back at another table, for a win that they had no hand in.
        self.attention[seat.index()].has_played_this_round = false;
        ghost
    }

    fn costs_the_win(&self, by: Seat, direction: Direction) -> bool {
        match direction {
            Direction::Bench(seat) => seat == by || self.sheet.line(seat).is_playing(),
            Direction::Finish => !(self.round.is_last() && self.phase == Phase::BetweenRounds),
            Direction::Pause | Direction::Resume => false,
        }
    }

    fn note_direction(&mut self, by: Option<Seat>, direction: Direction) {
        if let Some(by) = by.filter(|by| self.costs_the_win(*by, direction)) {
            self.sheet.lines[by.index()].has_given_up_the_win = true;
        }
        if let Direction::Bench(seat) = direction {
            self.sheet.lines[seat.index()].is_left_on_the_bench = true;
        }
    }

    fn hash_card(&self, seat: Seat, hasher: &mut impl Hasher) {
        self.round.hash_for(seat, hasher);
        let company = self.round.table_of(seat).into_iter().flat_map(|(_, table)| table.chairs);
        company.for_each(|seat| self.presence(seat).hash(hasher));
        (self.sheet.traveling_die == Some(seat)).hash(hasher);
    }

    fn own_ending(&self, cause: Cause) -> Option<Ending> {
        let counts = self.rounds_finished >= ROUNDS_IN_A_SET.into();
        let placings = self.sheet.placings().into_iter().map(|placing| placing.filter(|_| counts)).collect();
        Some(Ending { cause, leaders: self.sheet.winners(), placings })
    }

    fn rounds_finished(&self) -> u32 {
        self.rounds_finished
    }

    fn counts(&self, seat: Seat) -> Counts {
        self.sheet.counts(seat)
    }

    fn final_scores(&self) -> Option<Vec<u32>> {
        (self.phase == Phase::Over).then(|| self.sheet.lines.iter().map(|line| line.wins).collect())
    }

    fn view(&self, _: Option<Seat>) -> View {
        View { round: self.round.clone(), sheet: self.sheet.clone(), decision: self.numbers.newest }
    }

    fn computer_move(_: &View, _: ComputerContext<'_, View>) -> Roll {
        Roll
    }
}
