//! Runs any game's rules: checks each input, takes out those who forfeit, and calls the end.

use super::ending::{Cause, Ending, Finish};
use super::options::Level;
use super::record::{EarlierGame, Input};
use super::{
    Absence, Announcement, ComputerContext, Consequence, Effects, Player, Rules, Seat, Wait, by_seat,
};
use crate::dice::{Dice, Face, OutOfDice, Seed};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Playing,
    /// The rules play the seat, and a member may sit down in it.
    Unattended,
    Out,
}

/// A game in play, whichever it is.
pub trait Play {
    /// A refused input changes nothing.
    fn apply(&mut self, input: &Input) -> Result<(), IllegalInput>;
    fn waits(&self) -> Vec<Wait>;
    fn wants_step(&self) -> bool;
    fn presence(&self, seat: Seat) -> Presence;
    fn announcement_count(&self) -> usize;
    fn ending(&self) -> Option<&Ending>;
    fn rolled(&self) -> &[Face];
    /// The move of a computer that is awaited, if one is.
    fn computer_input(&self, seed: &Seed, earlier: &[EarlierGame]) -> Option<Input>;
}

/// Holds one game to its rules. Whatever it accepts replays the same way for ever.
pub struct Referee<Game: Rules> {
    rules: Game,
    effects: Effects<Game::Event>,
    players: Vec<Player>,
    level: Level,
    /// For each seat that forfeited, how many rounds had been finished by then.
    left_after: Vec<Option<u32>>,
    ending: Option<Ending>,
}

impl<Game: Rules> Referee<Game> {
    pub fn start(settings: Game::Settings, players: &[Player], dice: Dice) -> Result<Self, IllegalInput> {
        let level = Game::traits(&settings).level.unwrap_or_default();
        let mut effects = Effects { dice, announcements: Vec::new() };
        let rules = Game::start(settings, players, &mut effects)?;
        let left_after = vec![None; players.len()];
        Ok(Referee { rules, effects, players: players.to_vec(), level, left_after, ending: None })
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
                in_turn(self.presence(*seat) == Presence::Playing)?;
                self.miss(&[*seat], Absence::Quit)?;
            }
            Input::Sit(seat) => {
                in_turn(self.presence(*seat) == Presence::Unattended)?;
                self.players[seat.index()] = Player::Member;
                self.rules.sit(*seat, &mut self.effects)?;
            }
            Input::Step => {
                in_turn(self.rules.wants_step())?;
                self.rules.step(&mut self.effects)?;
            }
            Input::Halt(halt) => self.ending = Some(Ending::halted(*halt, self.players.len())),
        }
        Ok(())
    }

    fn awaits(&self, seat: Seat) -> bool {
        self.rules.waits().iter().any(|wait| wait.seat == seat)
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
        self.effects.announcements.push(Announcement::Departure(forfeits.clone(), absence));
        // A game that ends here must not finish its round: that would show pending moves.
        if self.can_go_on() { self.rules.drop_out(&forfeits, &mut self.effects) } else { Ok(()) }
    }

    fn seats_left(&self) -> usize {
        self.left_after.iter().filter(|left| left.is_none()).count()
    }

    fn can_go_on(&self) -> bool {
        let is_playing_member = |(seat, player): (Seat, &Player)| {
            *player == Player::Member && self.presence(seat) == Presence::Playing
        };
        self.seats_left() >= 2 && by_seat(&self.players).any(is_playing_member)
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
        Some(Ending::new(cause, &finishes, is_void, |seat| self.rules.feats(seat)))
    }
}

impl<Game: Rules> Play for Referee<Game> {
    fn apply(&mut self, input: &Input) -> Result<(), IllegalInput> {
        if self.ending.is_some() {
            return Err(IllegalInput::GameOver);
        }
        let announced_before = self.announcement_count();
        self.carry_out(input)?;
        self.ending = self.ending.take().or_else(|| self.judge());
        if self.ending.is_some() && self.announcement_count() == announced_before {
            self.effects.announcements.push(Announcement::Closing);
        }
        Ok(())
    }

    fn waits(&self) -> Vec<Wait> {
        if self.ending.is_some() { Vec::new() } else { self.rules.waits() }
    }

    fn wants_step(&self) -> bool {
        self.ending.is_none() && self.rules.wants_step()
    }

    fn presence(&self, seat: Seat) -> Presence {
        match self.left_after.get(seat.index()) {
            Some(None) if self.rules.is_unattended(seat) => Presence::Unattended,
            Some(None) => Presence::Playing,
            _ => Presence::Out,
        }
    }

    fn announcement_count(&self) -> usize {
        self.effects.announcements.len()
    }

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn rolled(&self) -> &[Face] {
        self.effects.dice.rolled()
    }

    fn computer_input(&self, seed: &Seed, earlier: &[EarlierGame]) -> Option<Input> {
        let is_computer = |wait: &Wait| self.players[wait.seat.index()] == Player::Computer;
        let Wait { seat, decision, .. } = self.waits().into_iter().find(is_computer)?;
        let recall = |game: &EarlierGame| {
            Some((game.seat_now, game.record.replay_as::<Game>().ok()?.view(Some(game.seat_then))))
        };
        let earlier: Vec<_> = earlier.iter().filter_map(recall).collect();
        let chance = seed.computer_stream(seat.0, decision.0);
        let context = ComputerContext { level: self.level, chance, earlier: &earlier };
        Some(Input::Move(seat, Game::computer_move(&self.view(Some(seat)), context).to_string().into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::beat_that::BeatThat;
    use crate::games::bunco::duel::Duel;
    use crate::games::ending::Verdict::{self, Lost, Won};
    use crate::games::morra::{Morra, Throw};
    use crate::testing::games::{scripted, typed};

    fn verdicts(game: &impl Play) -> Vec<Option<Verdict>> {
        game.ending().unwrap().placings.iter().map(|placing| placing.map(|it| it.verdict)).collect()
    }

    fn blank_round(game: &mut Referee<Morra>) {
        for wait in game.waits() {
            game.play(wait.seat, Throw { fingers: 1, guess: 0 }).unwrap();
        }
    }

    #[test]
    fn quitting_before_a_round_has_finished_names_a_winner_but_is_void() {
        let mut game = scripted::<Morra>("", 2, &[]);
        game.apply(&Input::Quit(Seat(0))).unwrap();
        assert_eq!(game.ending().unwrap().leaders, [Seat(1)]);
        assert_eq!(verdicts(&game), [None, None]);
    }

    #[test]
    fn leaving_is_a_loss_at_once_where_a_die_could_be_seen_except_under_the_first_rules() {
        fn left<Game: Rules>(options: &str, input: &Input) -> Vec<Option<Verdict>> {
            let mut game = scripted::<Game>(options, 2, &[1, 1, 2, 3]);
            game.apply(input).unwrap();
            verdicts(&game)
        }
        for input in &[Input::Quit(Seat(1)), Input::TimeOut(vec![Seat(1)])] {
            assert_eq!(left::<Duel>("", input), [Some(Won), Some(Lost)]);
            assert_eq!(left::<BeatThat>("mode:place", input), [Some(Won), Some(Lost)]);
            assert_eq!(left::<BeatThat>("mode:arrange", input), [None, None]);
            assert_eq!(left::<Duel<1>>("", input), [None, None]);
            assert_eq!(left::<BeatThat<1>>("mode:place", input), [None, None]);
        }
    }

    #[test]
    fn if_all_miss_a_deadline_nobody_wins() {
        let mut game = scripted::<Morra>("", 2, &[]);
        blank_round(&mut game);
        game.apply(&Input::TimeOut(vec![Seat(0), Seat(1)])).unwrap();
        assert_eq!(game.ending().unwrap().leaders, []);
        assert_eq!(verdicts(&game), [Some(Lost), Some(Lost)]);
    }

    #[test]
    fn a_larger_table_plays_on_and_ranks_leavers_by_how_long_they_lasted() {
        let mut game = scripted::<Morra>("", 4, &[]);
        for seat in Seat::all(3) {
            assert_eq!(game.ending(), None);
            game.apply(&Input::Quit(seat)).unwrap();
            blank_round(&mut game);
        }
        assert_eq!(verdicts(&game), [None, Some(Lost), Some(Lost), Some(Won)]);
        let ranks: Vec<usize> = game.ending().unwrap().placings.iter().flatten().map(|it| it.rank).collect();
        assert_eq!(ranks, [3, 2, 1]);
    }

    #[test]
    fn computers_do_not_play_on_alone() {
        let players = [Player::Member, Player::Computer, Player::Computer];
        let mut game =
            Referee::<Morra>::start(Morra::settings(&typed("")).unwrap(), &players, Dice::scripted([]))
                .unwrap();
        game.apply(&Input::Quit(Seat(0))).unwrap();
        assert_eq!(game.ending().unwrap().leaders, []);
    }
}
