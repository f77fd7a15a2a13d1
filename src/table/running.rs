//! A table's game, once it has begun: inputs go in, and computers answer at once.

use super::clock::Awaited;
use super::lobby::Invitation;
use crate::fault::Fault;
use crate::games::Seat;
use crate::games::record::{BadRecord, EarlierGame, Input, Record};
use crate::games::referee::{Play, Presence};
use crate::refusal::Refusal;

/// What a game waits for, each with the game's own time limit in seconds if it has one.
pub(super) type Waits = Vec<(Awaited, Option<u16>)>;

/// A record that replays, and what the last replay showed, so that simple questions need no other.
#[derive(Clone, Debug, PartialEq)]
pub struct RunningGame {
    record: Record,
    /// How its players were gathered, unless it began at once.
    pub invitation: Option<Invitation>,
    announcements: usize,
    playing: Vec<Seat>,
    is_over: bool,
}

impl RunningGame {
    /// Takes up a game where its record stops. No computer moves.
    pub fn resume(record: Record, invitation: Option<Invitation>) -> Result<RunningGame, BadRecord> {
        let play = record.replay()?;
        let mut game = RunningGame::unplayed(record, invitation);
        game.note(play.as_ref());
        Ok(game)
    }

    pub(super) fn begin(
        record: Record,
        invitation: Option<Invitation>,
        earlier: &[EarlierGame],
    ) -> Result<(RunningGame, Waits), Refusal> {
        let play = record.replay()?;
        let mut game = RunningGame::unplayed(record, invitation);
        let waits = game.let_computers_move(play, earlier)?;
        Ok((game, waits))
    }

    fn unplayed(record: Record, invitation: Option<Invitation>) -> RunningGame {
        RunningGame { record, invitation, announcements: 0, playing: Vec::new(), is_over: false }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn announcements(&self) -> usize {
        self.announcements
    }

    pub fn is_playing(&self, seat: Seat) -> bool {
        self.playing.contains(&seat)
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub(super) fn apply(&mut self, input: Input, earlier: &[EarlierGame]) -> Result<Waits, Refusal> {
        let mut play = self.record.replay()?;
        play.apply(&input).map_err(|cause| match input {
            Input::Move(..) | Input::Quit(_) | Input::Sit(_) => Refusal::Stale,
            Input::TimeOut(_) | Input::Step | Input::Halt(_) => {
                Fault::new("the rules refused the table's own input", cause).into()
            }
        })?;
        self.record.inputs.push(input);
        self.let_computers_move(play, earlier)
    }

    /// Computers move as soon as they are awaited, and so before any member has moved in that round.
    fn let_computers_move(
        &mut self,
        mut play: Box<dyn Play>,
        earlier: &[EarlierGame],
    ) -> Result<Waits, Refusal> {
        while let Some(input) = play.computer_input(&self.record.seed, earlier) {
            play.apply(&input).map_err(|cause| Fault::new("the rules refused a computer's move", cause))?;
            self.record.inputs.push(input);
        }
        self.note(play.as_ref());
        let moves =
            play.waits().into_iter().map(|wait| (Awaited::Move(wait.seat, wait.decision), wait.seconds));
        Ok(moves.chain(play.wants_step().then_some((Awaited::Step, None))).collect())
    }

    fn note(&mut self, play: &dyn Play) {
        let seats = Seat::all(self.record.players.len());
        self.playing = seats.filter(|seat| play.presence(*seat) == Presence::Playing).collect();
        self.announcements = play.announcement_count();
        self.is_over = play.ending().is_some();
    }
}
