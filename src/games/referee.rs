//! Runs any game's rules: checks each input, takes out those who forfeit, and calls the end.

use super::ending::{Cause, Ending, Finish};
use super::options::Options;
use super::record::{EarlierGame, Input, Record};
use super::{Absence, Chapter, Consequence, Mind, Player, Rules, Seat, Stage, Wait, by_seat};
use crate::dice::{Dice, Face, OutOfDice};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("the game is already over")]
    GameOver,
    #[error("it is out of turn")]
    OutOfTurn,
    #[error("the rules do not allow it")]
    Illegal,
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
    fn apply(&mut self, input: &Input) -> Result<(), Foul>;
    fn waits(&self) -> Vec<Wait>;
    fn wants_step(&self) -> bool;
    fn presence(&self, seat: Seat) -> Presence;
    fn chapter_count(&self) -> usize;
    fn ending(&self) -> Option<&Ending>;
    fn rolled(&self) -> &[Face];
    /// The move of a computer that is awaited, if one is.
    fn computer_input(&self, record: &Record, earlier: &[EarlierGame]) -> Option<Input>;
}

pub struct Referee<Game: Rules> {
    rules: Game,
    stage: Stage<Game::Event>,
    players: Vec<Player>,
    /// For each seat that forfeited, how many rounds had been finished by then.
    left_after: Vec<Option<u32>>,
    ending: Option<Ending>,
}

impl<Game: Rules> Referee<Game> {
    pub fn start(options: &Options, players: &[Player], dice: Dice) -> Result<Self, Foul> {
        let mut stage = Stage { dice, chapters: Vec::new() };
        let rules = Game::start(options, players, &mut stage)?;
        let left_after = vec![None; players.len()];
        Ok(Referee { rules, stage, players: players.to_vec(), left_after, ending: None })
    }

    pub fn view(&self, viewer: Option<Seat>) -> Game::View {
        self.rules.view(viewer)
    }

    pub fn chapters(&self) -> &[Chapter<Game::Event>] {
        &self.stage.chapters
    }

    /// `None` for a tie, and while the game goes on.
    pub fn winner(&self) -> Option<Seat> {
        if let [winner] = self.ending.as_ref()?.leaders[..] { Some(winner) } else { None }
    }

    pub fn into_dice(self) -> Dice {
        self.stage.dice
    }

    pub fn play(&mut self, seat: Seat, choice: Game::Move) -> Result<(), Foul> {
        self.apply(&Input::Move(seat, choice.to_string().into()))
    }

    fn carry_out(&mut self, input: &Input) -> Result<(), Foul> {
        let in_turn = |holds: bool| if holds { Ok(()) } else { Err(Foul::OutOfTurn) };
        match input {
            Input::Move(seat, text) => {
                in_turn(self.awaits(*seat))?;
                let choice = text.parse().ok().filter(|choice| self.rules.allows(*seat, *choice));
                self.rules.play(*seat, choice.ok_or(Foul::Illegal)?, &mut self.stage)?;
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
                self.rules.sit(*seat, &mut self.stage)?;
            }
            Input::Step => {
                in_turn(self.rules.wants_step())?;
                self.rules.step(&mut self.stage)?;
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
            if self.rules.miss(seat, absence, &mut self.stage)? == Consequence::Forfeit {
                self.left_after[seat.index()] = Some(self.rules.rounds_finished());
                forfeits.push(seat);
            }
        }
        if forfeits.is_empty() {
            return Ok(());
        }
        self.stage.chapters.push(Chapter::Departure(forfeits.clone(), absence));
        // A game that ends here must not finish its round: that would show pending moves.
        if self.can_go_on() { self.rules.drop_out(&forfeits, &mut self.stage) } else { Ok(()) }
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
        Some(Ending::new(cause, &finishes, scores.is_some() || rounds > 0, |seat| self.rules.feats(seat)))
    }
}

impl<Game: Rules> Play for Referee<Game> {
    fn apply(&mut self, input: &Input) -> Result<(), Foul> {
        if self.ending.is_some() {
            return Err(Foul::GameOver);
        }
        let chapters_before = self.chapter_count();
        self.carry_out(input)?;
        self.ending = self.ending.take().or_else(|| self.judge());
        if self.ending.is_some() && self.chapter_count() == chapters_before {
            self.stage.chapters.push(Chapter::Closing);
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

    fn chapter_count(&self) -> usize {
        self.stage.chapters.len()
    }

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn rolled(&self) -> &[Face] {
        self.stage.dice.rolled()
    }

    fn computer_input(&self, record: &Record, earlier: &[EarlierGame]) -> Option<Input> {
        let is_computer = |wait: &Wait| self.players[wait.seat.index()] == Player::Computer;
        let Wait { seat, decision, .. } = self.waits().into_iter().find(is_computer)?;
        let recall = |game: &EarlierGame| {
            Some((game.seat_now, game.record.replay_as::<Game>().ok()?.view(Some(game.seat_then))))
        };
        let earlier: Vec<_> = earlier.iter().filter_map(recall).collect();
        let chance = record.seed.computer_stream(seat.0, decision.0);
        let mind = Mind { level: record.options.level(), chance, earlier: &earlier };
        Some(Input::Move(seat, Game::computer_move(&self.view(Some(seat)), mind).to_string().into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ending::Verdict::{self, Lost, Won};
    use crate::games::morra::{Morra, Throw};
    use crate::testing::games::scripted;

    fn verdicts(game: &Referee<Morra>) -> Vec<Option<Verdict>> {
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
        let mut game = Referee::<Morra>::start(&Options::default(), &players, Dice::scripted([])).unwrap();
        game.apply(&Input::Quit(Seat(0))).unwrap();
        assert_eq!(game.ending().unwrap().leaders, []);
    }
}
