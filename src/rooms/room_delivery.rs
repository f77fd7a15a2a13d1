//! Where a room meets `delivery`: its next jobs over all of its games, and what their outcomes change.

use super::event_link::Told;
use super::room::{Room, RoomGame};
use crate::basics::ids::GameId;
use crate::basics::time::Moment;
use crate::delivery::game::PublicMessage;
use crate::delivery::job::{Job, Purpose, SendQueue};
use crate::delivery::outcome::{GameEffect, JobOutcome, Recorder};
use crate::delivery::planner::Planner;
use crate::delivery::player::PlayerDelivery;
use crate::delivery::routes::MessageRef;
use crate::delivery::transport::{Answer, Audience, Failure, Sent};
use crate::games::record::Halt;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::screens::formatter::Pictures;
use crate::table::Context;
use crate::table::timing::Timing;

impl Room {
    pub(super) fn queues(&self) -> Vec<SendQueue> {
        let players = self.games.iter().flat_map(|game| &game.delivery.players);
        let private = players.map(|player| SendQueue::Player(player.member));
        [SendQueue::Channel, SendQueue::Cleanup, SendQueue::Reminders, SendQueue::Thread]
            .into_iter()
            .chain(private)
            .collect()
    }

    pub(super) fn next_job(&self, queue: SendQueue, pictures: &Pictures, timing: Timing) -> Option<Job> {
        if let Some(lost) = self.lost_game.as_ref().filter(|_| queue == SendQueue::Cleanup) {
            return Some(lost.job(&self.routes, timing.now));
        }
        let member = if let SendQueue::Player(member) = queue { Some(member) } else { None };
        let answering = self.routes.tokens.answering_since(member, timing.now);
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

    pub(super) fn job_as_answer(
        &self,
        interaction: &Interaction,
        pictures: &Pictures,
        timing: Timing,
    ) -> Option<Job> {
        self.planners(pictures, timing).find(Planner::owes_the_channel)?.job_as_answer(interaction)
    }

    fn planners<'a>(&'a self, pictures: &'a Pictures, timing: Timing) -> impl Iterator<Item = Planner<'a>> {
        self.games.iter().map(move |game| Planner {
            routes: &self.routes,
            table: &game.table,
            delivery: &game.delivery,
            view: game.view(self.place(), pictures, timing),
            timing,
        })
    }

    pub(super) fn note_outcome(
        &mut self,
        job: &Job,
        outcome: JobOutcome,
        context: Context<'_>,
    ) -> Result<(), Refusal> {
        self.lost_game.take_if(|_| matches!(job.purpose, Purpose::TellOfLostGame));
        // The event that says so may have been missed.
        if outcome.result == Err(Failure::ThreadLocked) {
            self.halt_live_game(Halt::Moderator, context)?;
        }
        let Some(RoomGame { table, delivery, .. }) =
            self.games.iter_mut().find(|it| it.table.id() == job.game)
        else {
            return Ok(());
        };
        match (Recorder { routes: &mut self.routes, table, delivery }).record(job, outcome) {
            Some(GameEffect::BoardShown(revision)) => table.mark_shown(revision, context.timing.now),
            Some(GameEffect::Undeliverable) => {
                if !table.is_over() {
                    table.halt(Halt::Undeliverable, context)?;
                    self.needs_commit = true;
                }
                delivery.abandon(table);
            }
            Some(GameEffect::ChannelGone) => self.lose_channel(context)?,
            None => {}
        }
        Ok(())
    }

    /// The channel is gone, and its games with it. One that was in a thread stays until its notice says so,
    /// and an event's until that has been told.
    pub(super) fn lose_channel(&mut self, context: Context<'_>) -> Result<(), Refusal> {
        self.lost_game = None;
        self.games.retain(|game| game.delivery.thread.is_some() || game.event.is_some());
        self.halt_live_game(Halt::Undeliverable, context)?;
        self.games.iter_mut().for_each(|game| game.delivery.keep_only_the_notice(&game.table));
        Ok(())
    }

    /// Notes how an interaction's first answer fared. Only now can its token be used.
    pub(super) fn note_answer(
        &mut self,
        interaction: &Interaction,
        answer: &Answer,
        result: Result<Sent, Failure>,
    ) {
        let sent = match result {
            Ok(sent) => sent,
            // It may have arrived. The token is tried later, and dropped if it turns out dead.
            Err(Failure::Unsure | Failure::Outage) => return,
            Err(_) => return self.routes.tokens.remove(interaction.id),
        };
        self.keep_token(interaction);
        let is_fleeting = self.games.iter().any(|game| game.delivery.is_fleeting(interaction));
        if let Some(token) = self.routes.tokens.get(interaction.id) {
            token.is_answered = true;
            token.has_public_original = match answer {
                Answer::Say(_, audience) => *audience == Audience::Everyone && !sent.is_private,
                _ => !is_fleeting,
            };
        }
        if let Answer::Say(..) = answer {
            self.identify_picker(interaction, MessageRef::original(interaction.id, sent.message));
        } else if let Some(newest) = self.board_clicked_by(interaction) {
            // This token can edit the clicked message for longer than the one that sent it.
            newest.at = MessageRef::clicked(interaction);
        }
    }

    /// Notes a reply that came too late to be the first answer.
    pub(super) fn note_follow_up(&mut self, interaction: &Interaction, sent: Sent) {
        if let Some(token) = self.routes.tokens.get(interaction.id) {
            token.count_follow_up();
        }
        self.identify_picker(
            interaction,
            MessageRef { message: sent.message, token: Some(interaction.id), is_original: false },
        );
    }

    fn board_clicked_by(&mut self, interaction: &Interaction) -> Option<&mut PublicMessage> {
        let clicked = interaction.clicked()?;
        let mut boards = self.games.iter_mut().filter_map(|game| game.delivery.newest.as_mut());
        boards.find(|board| board.at.message == Some(clicked))
    }

    /// Another game may have begun while the picker was on its way.
    fn identify_picker(&mut self, interaction: &Interaction, at: MessageRef) {
        for player in self.games.iter_mut().filter_map(|game| game.delivery.player(interaction.member)) {
            player.identify_picker(interaction.id, at);
        }
    }

    pub(super) fn is_played_by_dm(&self) -> bool {
        self.games.last().is_some_and(|game| game.delivery.players.iter().any(PlayerDelivery::uses_dms))
    }

    /// Whether the board may show a deadline that no longer holds.
    pub(super) fn has_a_wrong_board(&self) -> bool {
        let newest = self.games.last().and_then(|game| game.delivery.newest.as_ref());
        newest.is_some_and(|board| board.revision.is_none())
    }

    pub(super) fn undelivered_pages(&self) -> usize {
        self.games.iter().map(|game| game.delivery.unposted(&game.table).len()).sum()
    }

    pub(super) fn has_delivered_games(&self, in_flight: &[GameId]) -> bool {
        self.games.iter().any(|game| is_delivered(game, in_flight))
    }

    pub(super) fn drop_delivered_games(&mut self, in_flight: &[GameId]) {
        self.games.retain(|game| !is_delivered(game, in_flight));
    }

    pub(super) fn prune_tokens(&mut self, now: Moment) {
        let messages = self.games.iter().flat_map(|game| game.delivery.open_messages());
        let in_use: Vec<_> = messages.filter_map(|at| at.token).collect();
        self.routes.tokens.prune(&in_use, self.routes.place, now);
    }
}

/// Whether it has ended with nothing left to send. A request in flight might yet add a picker to withdraw.
fn is_delivered(game: &RoomGame, in_flight: &[GameId]) -> bool {
    game.delivery.is_done(&game.table)
        && game.event.as_ref().is_none_or(|link| link.told == Told::Ending)
        && !in_flight.contains(&game.table.id())
}
