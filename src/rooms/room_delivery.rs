//! Where a room meets `delivery`: its next jobs over all of its games, and what their outcomes change.

use super::room::{Room, RoomGame};
use crate::delivery::job::{Job, SendQueue};
use crate::delivery::outcome::{GameEffect, Outcome, Recorder};
use crate::delivery::planner::Planner;
use crate::delivery::routes::MessageRef;
use crate::delivery::transport::{Answer, Audience, Failure, Sent};
use crate::games::record::Halt;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::screens::formatter::Pictures;
use crate::table::Context;
use crate::table::clock::Timing;
use crate::time::Moment;

impl Room {
    pub(super) fn queues(&self) -> Vec<SendQueue> {
        let players = self.games.iter().flat_map(|game| &game.delivery.players);
        let private = players.map(|player| SendQueue::Player(player.member));
        [SendQueue::Channel, SendQueue::Cleanup].into_iter().chain(private).collect()
    }

    pub(super) fn next_job(&self, queue: SendQueue, pictures: &Pictures, timing: Timing) -> Option<Job> {
        // A first answer on its way may change these messages, and brings the newest token.
        let member = if let SendQueue::Player(member) = queue { Some(member) } else { None };
        if self.routes.tokens.is_answering(member, timing.now) {
            return None;
        }
        self.planners(pictures, timing).find_map(|planner| planner.next_job(queue))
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
            now: timing.now,
        })
    }

    pub(super) fn note_outcome(
        &mut self,
        job: &Job,
        outcome: Outcome,
        context: Context<'_>,
    ) -> Result<(), Refusal> {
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
            Some(GameEffect::ChannelGone) => self.clear(),
            None => {}
        }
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
            Err(Failure::ChannelGone) if interaction.place.channel == self.place().channel => {
                return self.clear();
            }
            // It may have arrived. The token is tried later, and dropped if it turns out dead.
            Err(Failure::Unsure) => return,
            Err(_) => return self.routes.tokens.remove(interaction.id),
        };
        self.keep_token(interaction);
        if let Some(token) = self.routes.tokens.get(interaction.id) {
            token.is_answered = true;
            token.has_public_original = match answer {
                Answer::Say(_, audience) => *audience == Audience::Everyone && !sent.is_private,
                _ => !interaction.is_on_private_message(),
            };
        }
        if let Answer::Say(..) = answer {
            self.identify_picker(interaction, MessageRef::original(interaction.id, sent.message));
        } else if let Some(newest) = self.games.last_mut().and_then(|game| game.delivery.newest.as_mut())
            && newest.at.message == interaction.clicked()
        {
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

    fn identify_picker(&mut self, interaction: &Interaction, at: MessageRef) {
        if let Some(player) = self.games.last_mut().and_then(|game| game.delivery.player(interaction.member))
        {
            player.identify_picker(interaction.id, at);
        }
    }

    pub(super) fn undelivered_pages(&self) -> usize {
        self.games.iter().map(|game| game.delivery.unposted(&game.table).len()).sum()
    }

    /// Whether a finished game has nothing left to deliver.
    pub(super) fn has_delivered_games(&self) -> bool {
        self.games.iter().any(|game| game.delivery.is_done(&game.table))
    }

    /// Only while no request is in flight: one might yet add a picker that must be withdrawn.
    pub(super) fn drop_delivered_games(&mut self) {
        self.games.retain(|game| !game.delivery.is_done(&game.table));
    }

    pub(super) fn prune_tokens(&mut self, now: Moment) {
        let messages = self.games.iter().flat_map(|game| game.delivery.open_messages());
        let in_use: Vec<_> = messages.filter_map(|at| at.token).collect();
        self.routes.tokens.prune(&in_use, self.routes.place, now);
    }
}
