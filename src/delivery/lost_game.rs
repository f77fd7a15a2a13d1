//! The message that tells a channel that one of its games cannot go on.

use super::job::{Job, Purpose};
use super::planner::draw;
use super::routes::Routes;
use crate::basics::ids::GameId;
use crate::basics::time::Moment;
use crate::screens::language::Language;
use crate::screens::refusal::note;

/// All that is kept in a room of a game that was set aside, until the channel has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LostGame {
    pub language: Language,
    pub nonce: u64,
}

impl LostGame {
    pub fn job(self, routes: &Routes, now: Moment) -> Job {
        let screen = draw(|| note(self.language, "note-game-lost"));
        let route = screen.and_then(|screen| routes.post_extra(screen, self.nonce, now));
        Job { game: GameId::default(), purpose: Purpose::TellOfLostGame, route }
    }
}
