//! Version 1 of the night's rules, for nights that began under it. It has no host, and ends when all are away.

use std::hash::{Hash, Hasher};

use super::roll::{Roll, RollNumbers};
use super::round::Round;
use super::sheet::{Line, Sheet};
use super::turn::Score;
use super::{Event, MISSES_ALLOWED, Night, PARTY, Phase, SETS, USUAL_TURN_SECONDS, View};
use crate::basics::dice::OutOfDice;
use crate::games::ending::Counts;
use crate::games::listing::{Listing, Traits};
use crate::games::options::{BadOption, OptionSpec, Options};
use crate::games::{Absence, ComputerContext, Consequence, Effects, Player, Presence, Rules, Seat, Wait};

/// The rules that version 1 records replay under. No new night gets them.
#[derive(Clone)]
pub struct FirstNight {
    round: Round,
    phase: Phase,
    rounds_finished: u32,
    sheet: Sheet,
    misses: Vec<u8>,
    numbers: RollNumbers,
}

impl FirstNight {
    fn begin_round(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        self.phase = Phase::Rolling;
        self.numbers.begin_round();
        effects.announce(Event::Begun(self.round.clone()));
        self.let_ghosts_roll(effects)
    }

    fn take_turn(&mut self, seat: Seat, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        let turn = self.round.take_turn(seat, effects)?;
        let line = &mut self.sheet.lines[seat.index()];
        if line.is_playing() || !line.is_member {
            line.buncos += turn.count(Score::Bunco);
            line.mini_buncos += turn.count(Score::MiniBunco);
            line.last_turn = Some(turn);
        }
        Ok(())
    }

    fn let_ghosts_roll(&mut self, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        if self.phase != Phase::Rolling {
            return Ok(());
        }
        while let Some(ghost) = self.round.next_ghost(|seat| !self.sheet.line(seat).is_playing()) {
            self.take_turn(ghost, effects)?;
        }
        if self.round.is_finished() {
            for table in &self.round.tables {
                table.winners().iter().for_each(|seat| self.sheet.lines[seat.index()].wins += 1);
                table.losers().iter().for_each(|seat| self.sheet.lines[seat.index()].losses += 1);
                for seat in table.chairs {
                    self.sheet.lines[seat.index()].points += table.points[table.side_of(seat)];
                }
            }
            self.phase = Phase::BetweenRounds;
            self.rounds_finished += 1;
            effects.announce(Event::Finished(self.round.clone()));
        }
        Ok(())
    }

    fn play_on_after(&mut self, seat: Seat, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        self.let_ghosts_roll(effects)?;
        if self.waits().iter().any(|wait| wait.seat == seat) {
            self.numbers.raise(seat);
        }
        Ok(())
    }
}

impl Rules for FirstNight {
    const LISTING: Listing =
        Listing { version: 1, options: &[OptionSpec::players(12), PARTY, SETS], ..Night::LISTING };

    /// The number of sets.
    type Settings = u8;
    type Move = Roll;
    type Event = Event;
    type View = View;

    fn settings(options: &Options) -> Result<u8, BadOption> {
        Ok(options.number(SETS)?.unwrap_or(1))
    }

    fn traits(_: &u8) -> Traits {
        Traits { has_seat_cards: true, ..Traits::default() }
    }

    fn start(sets: u8, players: &[Player], effects: &mut Effects<Event>) -> Result<Self, OutOfDice> {
        let mut night = FirstNight {
            round: Round::first(players, sets, false),
            phase: Phase::Rolling,
            rounds_finished: 0,
            sheet: Sheet { breaks_ties: false, ..Sheet::new(players) },
            misses: vec![0; players.len()],
            numbers: RollNumbers::default(),
        };
        night.begin_round(effects)?;
        Ok(night)
    }

    fn waits(&self) -> Vec<Wait> {
        let wait =
            |seat: Seat| Wait { seat, decision: self.numbers.of(seat), seconds: Some(USUAL_TURN_SECONDS) };
        self.round.rollers().filter(|seat| self.sheet.line(*seat).is_playing()).map(wait).collect()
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
        if absence == Absence::TimedOut && self.waits().iter().any(|wait| wait.seat == seat) {
            self.misses[seat.index()] += 1;
            self.take_turn(seat, effects)?;
        }
        if absence == Absence::Quit || self.misses[seat.index()] >= MISSES_ALLOWED {
            self.sheet.lines[seat.index()].presence = Presence::Unattended;
        }
        self.play_on_after(seat, effects)?;
        Ok(Consequence::Covered)
    }

    fn presence(&self, seat: Seat) -> Presence {
        self.sheet.line(seat).presence
    }

    fn sit(&mut self, seat: Seat, effects: &mut Effects<Event>) -> Result<(), OutOfDice> {
        let line = &mut self.sheet.lines[seat.index()];
        if !line.is_member {
            *line = Line::new(Player::Member);
        }
        line.presence = Presence::Playing;
        self.misses[seat.index()] = 0;
        self.let_ghosts_roll(effects)
    }

    fn hash_card(&self, seat: Seat, hasher: &mut impl Hasher) {
        self.round.hash_for(seat, hasher);
        self.presence(seat).hash(hasher);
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

    fn feats(&self, seat: Seat) -> u32 {
        self.sheet.line(seat).buncos
    }

    fn view(&self, _: Option<Seat>) -> View {
        View { round: self.round.clone(), sheet: self.sheet.clone(), decision: self.numbers.newest }
    }

    fn computer_move(_: &View, _: ComputerContext<'_, View>) -> Roll {
        Roll
    }
}
