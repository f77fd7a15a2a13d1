//! A table's game, once it has begun: inputs go in, and computers answer at once.

use std::fmt;
use std::sync::Arc;

use smallvec::SmallVec;

use super::clock::{Awaited, Limit};
use super::lobby::Invitation;
use crate::basics::fault::Fault;
use crate::games::Presence;
use crate::games::Seat;
use crate::games::record::{BadRecord, EarlierGame, Input, Record};
use crate::games::referee::Play;
use crate::refusal::Refusal;

pub(super) type Waits = Vec<(Awaited, Limit)>;

/// With this many inputs, the replayed game is kept in memory. Shorter games are quick to replay and
/// mostly idle, so keeping them would only cost memory.
const INPUTS_WORTH_KEEPING: usize = 16;

/// A cached replay of a long game. It follows from the record, so comparisons ignore it.
#[derive(Clone, Default)]
struct KeptPlay(Option<Arc<dyn Play>>);

impl PartialEq for KeptPlay {
    fn eq(&self, _: &KeptPlay) -> bool {
        true
    }
}

impl fmt::Debug for KeptPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("KeptPlay")
    }
}

/// A record that replays, and what the last replay showed, so that simple questions need no other.
#[derive(Clone, Debug, PartialEq)]
pub struct RunningGame {
    /// Shared, since a room is copied for each change, and few of those are moves.
    record: Arc<Record>,
    kept: KeptPlay,
    /// How the players were gathered. `None` if the game began at once, as most do, which is why it is boxed.
    pub invitation: Option<Box<Invitation>>,
    announcements: u32,
    resumed_at: Option<u32>,
    /// Each seat's presence, and the hash of what its seat card shows.
    seats: SmallVec<[(Presence, u32); 2]>,
    is_over: bool,
}

impl RunningGame {
    /// Takes up a game where its record stops. No computer moves.
    pub fn resume(record: Record, invitation: Option<Invitation>) -> Result<RunningGame, BadRecord> {
        let play = record.replay()?;
        let mut game = RunningGame::unplayed(record, invitation);
        game.note(play);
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
        RunningGame {
            record: Arc::new(record),
            kept: KeptPlay::default(),
            invitation: invitation.map(Box::new),
            announcements: 0,
            resumed_at: None,
            seats: SmallVec::new(),
            is_over: false,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn current_play(&self) -> Result<Arc<dyn Play>, BadRecord> {
        self.kept.0.clone().map_or_else(|| self.record.replay().map(Arc::from), Ok)
    }

    pub fn announcements(&self) -> usize {
        self.announcements as usize
    }

    pub fn resumed_at(&self) -> Option<usize> {
        self.resumed_at.map(|at| at as usize)
    }

    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        self.seats.get(seat.index()).map_or(Presence::Out, |(presence, _)| *presence)
    }

    pub fn card_mark(&self, seat: Seat) -> u32 {
        self.seats.get(seat.index()).map_or(0, |(_, mark)| *mark)
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub(super) fn apply(&mut self, input: Input, earlier: &[EarlierGame]) -> Result<Waits, Refusal> {
        let mut play = self.kept.0.as_ref().map_or_else(|| self.record.replay(), |kept| Ok(kept.copy()))?;
        play.apply(&input).map_err(|cause| match input {
            Input::Move(..) | Input::Quit(_) | Input::Sit(_) | Input::Host(_) | Input::Directed { .. } => {
                Refusal::Stale
            }
            Input::TimeOut(_) | Input::Step | Input::Halt(_) => {
                Fault::new("the rules refused the table's own input", cause).into()
            }
        })?;
        Arc::make_mut(&mut self.record).inputs.push(input);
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
            Arc::make_mut(&mut self.record).inputs.push(input);
        }
        let moves = play.waits().into_iter().map(|wait| {
            (Awaited::Move(wait.seat, wait.decision), wait.seconds.map_or(Limit::Turn, Limit::Seconds))
        });
        let step = play.wants_step().then(|| (Awaited::Step, Limit::Paces(self.record.listing().paces)));
        let pause = play.pause().map(|pause| (Awaited::EndOf(pause), Limit::Seconds(pause.limit().0)));
        let waits = moves.chain(step).chain(pause).collect();
        self.note(play);
        Ok(waits)
    }

    fn note(&mut self, play: Box<dyn Play>) {
        self.seats =
            Seat::all(play.seat_count()).map(|seat| (play.presence(seat), play.card_mark(seat))).collect();
        self.resumed_at = play.resumed_at().map(|at| at as u32);
        self.announcements = play.announcement_count() as u32;
        self.is_over = play.ending().is_some();
        self.kept = KeptPlay((self.record.inputs.len() >= INPUTS_WORTH_KEEPING).then(|| play.into()));
    }
}
