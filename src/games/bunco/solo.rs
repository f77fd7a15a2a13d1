//! Classic Bunco: one member against the computer's hidden dice.

use super::odds::Odds;
use super::{Choice, LAST_ROUND, Roll};
use crate::basics::dice::OutOfDice;
use crate::games::ending::Counts;
use crate::games::listing::{Listing, Traits};
use crate::games::options::{BadOption, OptionSpec, Options};
use crate::games::{Absence, ComputerContext, Consequence, Decision, Effects, Player, Rules, Seat, Wait};

pub const PLAYER: Seat = Seat(0);

/// This round's dice as the member may see them. The public sees the same.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub own: Roll,
    /// Hidden until the game is over.
    pub computer: Option<Roll>,
    pub timed_out: bool,
}

/// The solo game's rules. Both sides roll afresh each round, until the member stops or the rounds run out.
#[derive(Clone)]
pub struct Bunco {
    own: Roll,
    computer: Roll,
    /// The member's, in the rounds before this one.
    earlier_buncos: u32,
    is_over: bool,
    timed_out: bool,
}

impl Bunco {
    fn roll(round: u8, effects: &mut Effects<Roll>) -> Result<Bunco, OutOfDice> {
        let own = Roll::new(round, effects)?;
        let computer = Roll::new(round, effects)?;
        effects.announce(own);
        Ok(Bunco { own, computer, earlier_buncos: 0, is_over: round == LAST_ROUND, timed_out: false })
    }
}

impl Rules for Bunco {
    const LISTING: Listing = Listing {
        gives_way: true,
        forfeits_missed_turns: false,
        ..Listing::new("bunco", "bunco", &[OptionSpec::word("mode", &["classic"])])
    };

    type Settings = ();
    type Move = Choice;
    type Event = Roll;
    type View = View;

    fn settings(_: &Options) -> Result<(), BadOption> {
        Ok(())
    }

    fn traits((): &()) -> Traits {
        Traits { has_review: true, ..Traits::default() }
    }

    fn start((): (), _: &[Player], effects: &mut Effects<Roll>) -> Result<Self, OutOfDice> {
        Bunco::roll(1, effects)
    }

    fn waits(&self) -> Vec<Wait> {
        vec![Wait::new(PLAYER, Decision(self.own.round.into()))]
    }

    fn play(&mut self, _: Seat, choice: Choice, effects: &mut Effects<Roll>) -> Result<(), OutOfDice> {
        match choice {
            Choice::Stop => self.is_over = true,
            Choice::Continue => {
                *self = Bunco {
                    earlier_buncos: self.counts(PLAYER).buncos,
                    ..Bunco::roll(self.own.round + 1, effects)?
                };
            }
        }
        Ok(())
    }

    fn miss(&mut self, _: Seat, absence: Absence, _: &mut Effects<Roll>) -> Result<Consequence, OutOfDice> {
        if absence == Absence::Quit {
            return Ok(Consequence::Forfeit);
        }
        self.is_over = true;
        self.timed_out = true;
        Ok(Consequence::Covered)
    }

    fn rounds_finished(&self) -> u32 {
        u32::from(self.own.round) - u32::from(!self.is_over)
    }

    fn counts(&self, seat: Seat) -> Counts {
        Counts {
            buncos: if seat == PLAYER { self.earlier_buncos + self.own.buncos() } else { 0 },
            rounds_won: 0,
        }
    }

    fn final_scores(&self) -> Option<Vec<u32>> {
        self.is_over.then(|| vec![self.own.score(), self.computer.score()])
    }

    fn view(&self, _: Option<Seat>) -> View {
        View { own: self.own, computer: self.is_over.then_some(self.computer), timed_out: self.timed_out }
    }

    fn computer_move(view: &View, _: ComputerContext<'_, View>) -> Choice {
        Odds::solo(view.own).advice()
    }
}
