//! A Bunco duel: open dice, secret choices, and the highest kept score wins.

use rand::RngExt;

use super::odds::{self, Odds};
use super::{Choice, LAST_ROUND, Roll};
use crate::basics::dice::OutOfDice;
use crate::games::ending::Counts;
use crate::games::listing::{Listing, Traits};
use crate::games::options::{BadOption, Level, OptionSpec, Options};
use crate::games::{ComputerContext, Decision, Effects, Player, Rules, Seat, Wait};

/// The score at which `fair` stops, and at which `sharp` expects others to.
const USUAL_THRESHOLD: u32 = 10;

/// One seat's latest roll, and whether they have kept it. A choice shows here only once all have chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    pub roll: Roll,
    pub has_stopped: bool,
}

/// Where everyone stands once a round's dice are rolled.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub number: u8,
    pub standings: Vec<Standing>,
}

/// Everyone's dice, and nobody's choice in the round being played.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub round: Round,
    pub viewer: Option<Seat>,
}

/// For a viewer who is still in the duel.
impl View {
    pub fn own_roll(&self) -> Roll {
        let own = self.round.standings.iter().find(|standing| Some(standing.seat) == self.viewer);
        own.expect("an awaited seat has a roll").roll
    }

    /// As `sharp` sees them.
    pub fn odds(&self) -> Odds {
        let rivals = || self.round.standings.iter().filter(|standing| Some(standing.seat) != self.viewer);
        Odds::new(self.own_roll(), |kept| {
            rivals().map(|rival| chance_against(kept.score(), *rival)).product()
        })
    }
}

/// Version 1 of the rules lets the last player roll on, even when they can no longer lose by stopping.
/// It also makes leaving in the first round void.
#[derive(Clone)]
pub struct Duel<const VERSION: u32 = 2> {
    round: Round,
    /// For each seat, its secret choice in this round.
    choices: Vec<Option<Choice>>,
    /// By seat.
    buncos: Vec<u32>,
    is_over: bool,
}

impl<const VERSION: u32> Duel<VERSION> {
    /// Whether the only player still rolling is ahead of every kept score, and has not given that up.
    fn is_decided(&self) -> bool {
        let (kept, rolling): (Vec<&Standing>, Vec<_>) =
            self.round.standings.iter().partition(|it| it.has_stopped);
        let [last] = rolling[..] else { return false };
        let is_ahead = kept.iter().all(|rival| last.roll.score() > rival.roll.score());
        VERSION >= 2 && is_ahead && self.choices[last.seat.index()].is_none()
    }

    fn resolve_if_complete(&mut self, effects: &mut Effects<Round>) -> Result<(), OutOfDice> {
        if !self.waits().is_empty() {
            return Ok(());
        }
        for standing in &mut self.round.standings {
            standing.has_stopped |= self.choices[standing.seat.index()].take() == Some(Choice::Stop);
        }
        if self.round.standings.iter().all(|standing| standing.has_stopped) {
            self.is_over = true;
            return Ok(());
        }
        self.round.number += 1;
        for standing in self.round.standings.iter_mut().filter(|standing| !standing.has_stopped) {
            standing.roll = Roll::new(self.round.number, effects)?;
            self.buncos[standing.seat.index()] += standing.roll.buncos();
        }
        self.is_over = self.round.number == LAST_ROUND || self.is_decided();
        effects.announce(self.round.clone());
        Ok(())
    }
}

impl<const VERSION: u32> Rules for Duel<VERSION> {
    const LISTING: Listing = Listing {
        version: VERSION,
        is_meant: |options, has_opponent| has_opponent || options.has("players"),
        ..Listing::new(
            "bunco-duel",
            "bunco",
            &[
                OptionSpec::OPPONENT,
                OptionSpec::players(8),
                OptionSpec::word("mode", &["classic"]),
                OptionSpec::LEVEL,
            ],
        )
    };

    type Settings = Level;
    type Move = Choice;
    type Event = Round;
    type View = View;

    fn settings(options: &Options) -> Result<Level, BadOption> {
        Level::read(options)
    }

    fn traits(level: &Level) -> Traits {
        Traits { level: Some(*level), has_review: true, is_skill: true, ..Traits::default() }
    }

    fn start(_: Level, players: &[Player], effects: &mut Effects<Round>) -> Result<Self, OutOfDice> {
        let standing = |seat| Ok(Standing { seat, roll: Roll::new(1, effects)?, has_stopped: false });
        let standings = Seat::all(players.len()).map(standing).collect::<Result<_, _>>()?;
        let round = Round { number: 1, standings };
        effects.announce(round.clone());
        let buncos = round.standings.iter().map(|standing| standing.roll.buncos()).collect();
        Ok(Duel { round, buncos, choices: vec![None; players.len()], is_over: false })
    }

    fn waits(&self) -> Vec<Wait> {
        let is_choosing = |it: &&Standing| !it.has_stopped && self.choices[it.seat.index()].is_none();
        let choosing = self.round.standings.iter().filter(is_choosing);
        choosing.map(|standing| Wait::new(standing.seat, Decision(self.round.number.into()))).collect()
    }

    fn play(&mut self, seat: Seat, choice: Choice, effects: &mut Effects<Round>) -> Result<(), OutOfDice> {
        self.choices[seat.index()] = Some(choice);
        self.resolve_if_complete(effects)
    }

    fn drop_out(&mut self, seats: &[Seat], effects: &mut Effects<Round>) -> Result<(), OutOfDice> {
        self.round.standings.retain(|standing| !seats.contains(&standing.seat));
        self.is_over = self.is_decided();
        self.resolve_if_complete(effects)
    }

    fn counts_from_the_start(&self) -> bool {
        VERSION >= 2
    }

    fn rounds_finished(&self) -> u32 {
        u32::from(self.round.number) - u32::from(!self.is_over)
    }

    fn counts(&self, seat: Seat) -> Counts {
        Counts { buncos: self.buncos[seat.index()], rounds_won: 0 }
    }

    fn final_scores(&self) -> Option<Vec<u32>> {
        let kept =
            |seat| self.round.standings.iter().find(|it| it.seat == seat).map_or(0, |it| it.roll.score());
        self.is_over.then(|| Seat::all(self.choices.len()).map(kept).collect())
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View { round: self.round.clone(), viewer }
    }

    fn computer_move(view: &View, mut context: ComputerContext<'_, View>) -> Choice {
        match context.level {
            Level::Easy => Choice::stop_if(context.chance.random()),
            Level::Fair => Choice::stop_if(view.own_roll().score() >= USUAL_THRESHOLD),
            Level::Sharp => view.odds().advice(),
        }
    }
}

/// The chance that `score` beats what this rival ends up with.
fn chance_against(score: u32, rival: Standing) -> f64 {
    let if_kept = |roll: Roll| odds::result(score, roll.score());
    let is_kept = |roll: Roll| roll.round == LAST_ROUND || roll.score() >= USUAL_THRESHOLD;
    if rival.has_stopped || is_kept(rival.roll) {
        return if_kept(rival.roll);
    }
    (rival.roll.round + 1..=LAST_ROUND).rev().fold(0.0, |if_rolled_again, round| {
        odds::average(round, |roll| if is_kept(roll) { if_kept(roll) } else { if_rolled_again })
    })
}
