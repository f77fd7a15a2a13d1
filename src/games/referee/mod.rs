//! Runs any game's rules: checks each input, takes out those who forfeit, and calls the end.

#[cfg(test)]
mod tests;

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::ending::{Cause, Counts, Ending, Finish};
use super::hosting::{Direction, Pause};
use super::listing::Traits;
use super::record::{EarlierGame, Input};
use super::{
    Absence, Announcement, ComputerContext, Consequence, Effects, Player, Presence, Rules, Seat, Wait,
    by_seat,
};
use crate::basics::dice::{Dice, Face, OutOfDice, Seed};

/// Why the referee refused an input. Only dice that ran out can leave the game changed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalInput {
    #[error("the game is already over")]
    GameOver,
    #[error("it is out of turn")]
    OutOfTurn,
    #[error("the rules do not allow it")]
    NotAllowed,
    #[error(transparent)]
    OutOfDice(#[from] OutOfDice),
}

/// A game in play, whichever it is.
pub trait Play: Any + Send + Sync {
    fn copy(&self) -> Box<dyn Play>;
    /// A refused input changes nothing, unless scripted dice ran out part of the way through it.
    fn apply(&mut self, input: &Input) -> Result<(), IllegalInput>;
    fn waits(&self) -> Vec<Wait>;
    fn wants_step(&self) -> bool;
    fn pause(&self) -> Option<Pause>;
    /// The announcement with which it last went on after a pause.
    fn resumed_at(&self) -> Option<usize>;
    /// Benching can add to those that it began with.
    fn seat_count(&self) -> usize;
    fn presence(&self, seat: Seat) -> Presence;
    fn can_bench(&self, seat: Seat) -> bool;
    /// Whether the player `by` would give up their own chance of winning with this direction.
    fn costs_the_win(&self, by: Seat, direction: Direction) -> bool;
    /// Whose benching this announcement tells of.
    fn benched_in(&self, announcement: usize) -> Option<Seat>;
    /// Changes whenever the seat's card would.
    fn card_mark(&self, seat: Seat) -> u32;
    fn announcement_count(&self) -> usize;
    fn ending(&self) -> Option<&Ending>;
    fn counts(&self, seat: Seat) -> Counts;

    fn rolled(&self) -> &[Face];
    /// The move of a computer that is awaited, if one is.
    fn computer_input(&self, seed: &Seed, earlier: &[EarlierGame]) -> Option<Input>;
}

/// Holds one game to its rules. Whatever it accepts replays the same way for ever.
#[derive(Clone)]
pub struct Referee<Game: Rules> {
    rules: Game,
    effects: Effects<Game::Event>,
    players: Vec<Player>,
    traits: Traits,
    /// For each seat that forfeited, how many rounds had been finished by then.
    left_after: Vec<Option<u32>>,
    pause: Option<Pause>,
    /// The player whose pause it is. If it runs out, they have finished the game.
    paused_by: Option<Seat>,
    resumed_at: Option<usize>,
    ending: Option<Ending>,
}

impl<Game: Rules> Referee<Game> {
    pub fn start(settings: Game::Settings, players: &[Player], dice: Dice) -> Result<Self, IllegalInput> {
        let traits = Game::traits(&settings);
        let mut effects = Effects { dice, announcements: Arc::default() };
        let rules = Game::start(settings, players, &mut effects)?;
        let left_after = vec![None; players.len()];
        Ok(Referee {
            rules,
            effects,
            players: players.to_vec(),
            traits,
            left_after,
            pause: None,
            paused_by: None,
            resumed_at: None,
            ending: None,
        })
    }

    pub fn view(&self, viewer: Option<Seat>) -> Game::View {
        self.rules.view(viewer)
    }

    pub fn announcements(&self) -> &[Announcement<Game::Event>] {
        &self.effects.announcements
    }

    /// `None` for a tie, and while the game goes on.
    pub fn winner(&self) -> Option<Seat> {
        if let [winner] = self.ending.as_ref()?.leaders[..] { Some(winner) } else { None }
    }

    pub fn into_dice(self) -> Dice {
        self.effects.dice
    }

    pub fn play(&mut self, seat: Seat, choice: Game::Move) -> Result<(), IllegalInput> {
        self.apply(&Input::Move(seat, choice.to_string().into()))
    }

    fn carry_out(&mut self, input: &Input) -> Result<(), IllegalInput> {
        let in_turn = |holds: bool| if holds { Ok(()) } else { Err(IllegalInput::OutOfTurn) };
        match input {
            Input::Move(seat, text) => {
                in_turn(self.awaits(*seat))?;
                let choice = text.parse().ok().filter(|choice| self.rules.allows(*seat, *choice));
                self.rules.play(*seat, choice.ok_or(IllegalInput::NotAllowed)?, &mut self.effects)?;
            }
            Input::TimeOut(seats) => {
                let distinct = !seats.is_empty() && seats.is_sorted_by(|a, b| a < b);
                in_turn(distinct && seats.iter().all(|seat| self.awaits(*seat)))?;
                self.miss(seats, Absence::TimedOut)?;
            }
            Input::Quit(seat) => {
                in_turn(self.presence(*seat).is_in_the_game())?;
                self.miss(&[*seat], Absence::Quit)?;
            }
            Input::Sit(seat) => {
                in_turn(self.presence(*seat) != Presence::Out && self.rules.can_sit(*seat))?;
                self.players[seat.index()] = Player::Member;
                self.rules.sit(*seat, &mut self.effects)?;
                if self.pause == Some(Pause::AllAway) {
                    self.resume()?;
                }
            }
            Input::Step => {
                in_turn(self.wants_step())?;
                self.rules.step(&mut self.effects)?;
            }
            Input::Halt(halt) => self.ending = Some(Ending::halted(*halt, self.players.len())),
            Input::Host(_) | Input::Directed { .. } if !self.traits.is_hosted => {
                return Err(IllegalInput::NotAllowed);
            }
            &Input::Host(direction) => {
                in_turn(self.can_direct(direction))?;
                if direction == Direction::Finish {
                    self.rules.note_direction(self.paused_by, direction);
                }
                self.direct(direction)?;
            }
            &Input::Directed { by, direction } => {
                in_turn(self.can_direct(direction) && by.is_none_or(|seat| self.is_member(seat)))?;
                self.rules.note_direction(by, direction);
                self.direct(direction)?;
                match direction {
                    Direction::Pause => self.paused_by = by,
                    Direction::Bench(seat) => self.effects.add(Announcement::Benching(seat)),
                    Direction::Resume | Direction::Finish => {}
                }
            }
        }
        if self.traits.is_hosted && self.ending.is_none() {
            self.play_on_or_pause()?;
        }
        Ok(())
    }

    fn is_member(&self, seat: Seat) -> bool {
        self.players.get(seat.index()) == Some(&Player::Member)
    }

    fn can_direct(&self, direction: Direction) -> bool {
        match direction {
            Direction::Pause => self.pause != Some(Pause::ByHost),
            Direction::Resume => self.pause.is_some(),
            Direction::Finish => true,
            Direction::Bench(seat) => self.can_bench(seat),
        }
    }

    fn direct(&mut self, direction: Direction) -> Result<(), IllegalInput> {
        match direction {
            Direction::Pause => self.pause = Some(Pause::ByHost),
            Direction::Resume => self.resume()?,
            Direction::Finish => {
                self.ending =
                    Some(self.rules.own_ending(Cause::FinishedEarly).ok_or(IllegalInput::NotAllowed)?)
            }
            Direction::Bench(seat) => {
                let seats = self.players.len().max(self.rules.bench(seat).index() + 1);
                self.players.resize(seats, Player::Computer);
                self.left_after.resize(seats, None);
            }
        }
        Ok(())
    }

    fn resume(&mut self) -> Result<(), OutOfDice> {
        let next = self.announcement_count();
        self.pause = None;
        self.paused_by = None;
        self.resumed_at = Some(next);
        self.rules.resume(&mut self.effects)?;
        if self.announcement_count() == next && self.rules.final_scores().is_none() {
            self.effects.add(Announcement::Resumption);
        }
        Ok(())
    }

    fn play_on_or_pause(&mut self) -> Result<(), OutOfDice> {
        if self.pause.is_none() {
            self.rules.play_unattended(&mut self.effects)?;
        }
        self.pause = match self.pause {
            Some(Pause::ByHost) => self.pause,
            // A step comes first, since it may be the one that ends the game.
            _ if self.rules.wants_step() && !self.rules.wants_a_break() => None,
            _ if !self.has_a_member(|it| it == Presence::Playing) => Some(Pause::AllAway),
            _ => self.rules.wants_a_break().then_some(Pause::Break),
        };
        Ok(())
    }

    fn awaits(&self, seat: Seat) -> bool {
        self.waits().iter().any(|wait| wait.seat == seat)
    }

    fn miss(&mut self, seats: &[Seat], absence: Absence) -> Result<(), OutOfDice> {
        let mut forfeits = Vec::new();
        for &seat in seats {
            if self.rules.miss(seat, absence, &mut self.effects)? == Consequence::Forfeit {
                self.left_after[seat.index()] = Some(self.rules.rounds_finished());
                forfeits.push(seat);
            }
        }
        if forfeits.is_empty() {
            return Ok(());
        }
        self.effects.add(Announcement::Departure(forfeits.clone(), absence));
        // A game that ends here must not finish its round: that would show pending moves.
        if self.can_go_on() { self.rules.drop_out(&forfeits, &mut self.effects) } else { Ok(()) }
    }

    fn seats_left(&self) -> usize {
        self.left_after.iter().filter(|left| left.is_none()).count()
    }

    fn has_a_member(&self, is_wanted: impl Fn(Presence) -> bool) -> bool {
        by_seat(&self.players)
            .any(|(seat, player)| *player == Player::Member && is_wanted(self.presence(seat)))
    }

    fn can_go_on(&self) -> bool {
        self.seats_left() >= 2 && self.has_a_member(Presence::is_in_the_game)
    }

    fn judge(&self) -> Option<Ending> {
        let scores = self.rules.final_scores();
        if scores.is_none() && self.can_go_on() {
            return None;
        }
        let rounds = self.rules.rounds_finished();
        let finish = |(seat, left_after): (Seat, &Option<u32>)| match (self.presence(seat), &scores) {
            (Presence::Playing, Some(scores)) => Finish::Stayed { score: scores[seat.index()] },
            (Presence::Playing, None) if self.seats_left() == 1 => Finish::Stayed { score: 0 },
            _ => Finish::Left { after_rounds: left_after.unwrap_or(rounds) },
        };
        let finishes: Vec<Finish> = by_seat(&self.left_after).map(finish).collect();
        let cause = if scores.is_some() { Cause::PlayedOut } else { Cause::Forfeit };
        let is_void = |finish: Finish| {
            let has_played = (scores.is_some() || rounds > 0) && finish != Finish::Left { after_rounds: 0 };
            !has_played && !self.rules.counts_from_the_start()
        };
        self.rules
            .own_ending(cause)
            .or_else(|| Some(Ending::new(cause, &finishes, is_void, |seat| self.rules.feats(seat))))
    }
}

impl<Game: Rules> Play for Referee<Game> {
    fn copy(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn apply(&mut self, input: &Input) -> Result<(), IllegalInput> {
        if self.ending.is_some() {
            return Err(IllegalInput::GameOver);
        }
        let announced_before = self.announcement_count();
        self.carry_out(input)?;
        self.ending = self.ending.take().or_else(|| self.judge());
        if self.ending.is_some() && self.announcement_count() == announced_before {
            self.effects.add(Announcement::Closing);
        }
        Ok(())
    }

    fn waits(&self) -> Vec<Wait> {
        if self.ending.is_some() || self.pause.is_some() { Vec::new() } else { self.rules.waits() }
    }

    fn wants_step(&self) -> bool {
        self.ending.is_none() && self.pause.is_none() && self.rules.wants_step()
    }

    fn pause(&self) -> Option<Pause> {
        self.pause.filter(|_| self.ending.is_none())
    }

    fn resumed_at(&self) -> Option<usize> {
        self.resumed_at
    }

    fn seat_count(&self) -> usize {
        self.players.len()
    }

    fn can_bench(&self, seat: Seat) -> bool {
        self.is_member(seat) && self.rules.can_bench(seat)
    }

    fn costs_the_win(&self, by: Seat, direction: Direction) -> bool {
        self.can_direct(direction) && self.rules.costs_the_win(by, direction)
    }

    fn benched_in(&self, announcement: usize) -> Option<Seat> {
        if let Announcement::Benching(seat) = self.announcements().get(announcement)? {
            Some(*seat)
        } else {
            None
        }
    }

    fn card_mark(&self, seat: Seat) -> u32 {
        let mut hasher = fnv::FnvHasher::default();
        self.pause.hash(&mut hasher);
        self.rules.hash_card(seat, &mut hasher);
        hasher.finish() as u32
    }

    fn presence(&self, seat: Seat) -> Presence {
        match self.left_after.get(seat.index()) {
            Some(None) => self.rules.presence(seat),
            _ => Presence::Out,
        }
    }

    fn announcement_count(&self) -> usize {
        self.effects.announcements.len()
    }

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn counts(&self, seat: Seat) -> Counts {
        self.rules.counts(seat)
    }

    fn rolled(&self) -> &[Face] {
        self.effects.dice.rolled()
    }

    fn computer_input(&self, seed: &Seed, earlier: &[EarlierGame]) -> Option<Input> {
        let is_computer = |wait: &Wait| self.players[wait.seat.index()] == Player::Computer;
        let Wait { seat, decision, .. } = self.waits().into_iter().find(is_computer)?;
        let recall = |game: &EarlierGame| {
            let played: &dyn Any = game.play.as_ref();
            Some((game.seat_now, played.downcast_ref::<Self>()?.view(Some(game.seat_then))))
        };
        let earlier: Vec<_> = earlier.iter().filter_map(recall).collect();
        let chance = seed.computer_stream(seat.0, decision.0);
        let context =
            ComputerContext { level: self.traits.level.unwrap_or_default(), chance, earlier: &earlier };
        Some(Input::Move(seat, Game::computer_move(&self.view(Some(seat)), context).to_string().into()))
    }
}
