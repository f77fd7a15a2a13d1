//! Dice games in which each player plays their whole side alone, and the sides are compared at the end.
//!
//! A side's dice do not depend on how many seats there are, so a record can gain a seat while it is being played.

pub mod bunco;
pub mod numbers;

use std::fmt::Display;
use std::str::FromStr;

use super::ending::{Cause, Counts, Ending, Finish};
use super::listing::{Listing, Traits};
use super::options::{BadOption, OptionSpec, Options};
use super::{Absence, ComputerContext, Consequence, Decision, Effects, Player, Rules, Seat, Wait, by_seat};
use crate::basics::dice::OutOfDice;

/// A sender and thirty others.
pub const MOST_SEATS: u8 = 31;
/// Only a game that is open to anyone has this option.
pub const PLAYERS: OptionSpec = OptionSpec::players(MOST_SEATS as u16);

/// One player's dice and choices.
pub trait Side: Clone + Send + Sync + 'static {
    const LISTING: Listing;

    type Move: Copy + Display + FromStr;
    /// What its own player may know.
    type View;

    fn deal(seats: usize, effects: &mut Effects<()>) -> Result<Vec<Self>, OutOfDice>;

    /// `None` once it is finished.
    fn decision(&self) -> Option<Decision>;

    fn allows(&self, _choice: Self::Move) -> bool {
        true
    }

    fn play(&mut self, choice: Self::Move);

    /// The highest wins.
    fn score(&self) -> u32;

    fn buncos(&self) -> u32 {
        0
    }

    fn view(&self) -> Self::View;

    fn best_move(view: &Self::View) -> Self::Move;
}

/// The rules. Timing out is a loss, and quitting leaves a player out of the result.
#[derive(Clone)]
pub struct Apart<Game: Side> {
    sides: Vec<Game>,
    absences: Vec<Option<Absence>>,
}

impl<Game: Side> Rules for Apart<Game> {
    const LISTING: Listing = Listing { is_played_later: true, ..Game::LISTING };

    type Settings = ();
    type Move = Game::Move;
    type Event = ();
    /// The public sees nothing.
    type View = Option<Game::View>;

    fn settings(_: &Options) -> Result<(), BadOption> {
        Ok(())
    }

    fn traits((): &()) -> Traits {
        Traits { has_pickers: true, has_review: true, is_skill: true, ..Traits::default() }
    }

    fn start((): (), players: &[Player], effects: &mut Effects<()>) -> Result<Self, OutOfDice> {
        Ok(Apart { sides: Game::deal(players.len(), effects)?, absences: vec![None; players.len()] })
    }

    fn waits(&self) -> Vec<Wait> {
        let present = by_seat(&self.sides).filter(|(seat, _)| self.absences[seat.index()].is_none());
        present.filter_map(|(seat, side)| Some(Wait::new(seat, side.decision()?))).collect()
    }

    fn allows(&self, seat: Seat, choice: Game::Move) -> bool {
        self.sides[seat.index()].allows(choice)
    }

    fn play(&mut self, seat: Seat, choice: Game::Move, _: &mut Effects<()>) -> Result<(), OutOfDice> {
        self.sides[seat.index()].play(choice);
        Ok(())
    }

    fn miss(&mut self, seat: Seat, absence: Absence, _: &mut Effects<()>) -> Result<Consequence, OutOfDice> {
        self.absences[seat.index()] = Some(absence);
        Ok(Consequence::Covered)
    }

    fn own_ending(&self, cause: Cause) -> Option<Ending> {
        const LEFT_OUT: Finish = Finish::Left { after_rounds: 0 };
        let finish = |(side, absence): (&Game, &Option<Absence>)| match absence {
            None => Finish::Stayed { score: side.score() },
            Some(Absence::TimedOut) => Finish::Left { after_rounds: 1 },
            Some(Absence::Quit) => LEFT_OUT,
        };
        let finishes: Vec<Finish> = self.sides.iter().zip(&self.absences).map(finish).collect();
        Some(Ending::new(cause, &finishes, |it| it == LEFT_OUT, |_| 0))
    }

    fn rounds_finished(&self) -> u32 {
        0
    }

    fn final_scores(&self) -> Option<Vec<u32>> {
        self.waits().is_empty().then(|| self.sides.iter().map(Side::score).collect())
    }

    fn counts(&self, seat: Seat) -> Counts {
        Counts { buncos: self.sides[seat.index()].buncos(), rounds_won: 0 }
    }

    fn view(&self, viewer: Option<Seat>) -> Option<Game::View> {
        Some(self.sides.get(viewer?.index())?.view())
    }

    fn computer_move(view: &Self::View, _: ComputerContext<'_, Self::View>) -> Game::Move {
        Game::best_move(view.as_ref().expect("a computer has a seat"))
    }
}
