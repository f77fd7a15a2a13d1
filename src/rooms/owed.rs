//! What a room owes Discord, over all of its games.

use super::event_link::Told;
use super::room::{Room, RoomGame};
use crate::basics::ids::GameId;
use crate::delivery::job::{Job, SendQueue};
use crate::delivery::planner::Planner;
use crate::delivery::player::PlayerDelivery;
use crate::interaction::Interaction;
use crate::screens::formatter::Pictures;
use crate::table::timing::Timing;

/// Works out a room's next jobs. It changes nothing.
pub(super) struct Owed<'a>(pub &'a Room);

impl Owed<'_> {
    pub fn queues(&self) -> Vec<SendQueue> {
        let players = self.0.games.iter().flat_map(|game| &game.delivery.players);
        let private = players.map(|player| SendQueue::Player(player.member));
        [SendQueue::Channel, SendQueue::Cleanup, SendQueue::Reminders, SendQueue::Thread]
            .into_iter()
            .chain(private)
            .collect()
    }

    pub fn next_job(&self, queue: SendQueue, pictures: &Pictures, timing: Timing) -> Option<Job> {
        if let Some(lost) = self.0.lost_game.as_ref().filter(|_| queue == SendQueue::Cleanup) {
            return Some(lost.job(&self.0.routes, timing.now));
        }
        let member = if let SendQueue::Player(member) = queue { Some(member) } else { None };
        let answering = self.0.routes.tokens.answering_since(member, timing.now);
        for planner in self.planners(pictures, timing) {
            // The answer to a change comes first, and brings the newest token. No later click is waited
            // for, or a member who kept clicking would hold back every result.
            if answering.is_some_and(|since| since <= planner.table.clocks().touched) {
                return None;
            }
            if let Some(job) = planner.next_job(queue) {
                return (job.route.is_some() || answering.is_none()).then_some(job);
            }
        }
        None
    }

    pub fn job_as_answer(
        &self,
        interaction: &Interaction,
        pictures: &Pictures,
        timing: Timing,
    ) -> Option<Job> {
        self.planners(pictures, timing).find(Planner::owes_the_channel)?.job_as_answer(interaction)
    }

    fn planners<'a>(&'a self, pictures: &'a Pictures, timing: Timing) -> impl Iterator<Item = Planner<'a>> {
        self.0.games.iter().map(move |game| Planner {
            routes: &self.0.routes,
            table: &game.table,
            delivery: &game.delivery,
            view: game.view(self.0.place(), pictures, timing),
            timing,
        })
    }

    pub fn is_played_by_dm(&self) -> bool {
        self.0.games.last().is_some_and(|game| game.delivery.players.iter().any(PlayerDelivery::uses_dms))
    }

    /// Whether the board may show a deadline that no longer holds.
    pub fn has_a_wrong_board(&self) -> bool {
        let newest = self.0.games.last().and_then(|game| game.delivery.newest.as_ref());
        newest.is_some_and(|board| board.revision.is_none())
    }

    pub fn undelivered_pages(&self) -> usize {
        self.0.games.iter().map(|game| game.delivery.unposted(&game.table).len()).sum()
    }

    pub fn has_delivered_games(&self, in_flight: &[GameId]) -> bool {
        self.0.games.iter().any(|game| is_delivered(game, in_flight))
    }
}

/// Whether the game has ended with nothing left to send. A request in flight might yet add a picker to withdraw.
pub(super) fn is_delivered(game: &RoomGame, in_flight: &[GameId]) -> bool {
    game.delivery.is_done(&game.table)
        && game.event.as_ref().is_none_or(|link| link.told == Told::Ending)
        && !in_flight.contains(&game.table.id())
}
