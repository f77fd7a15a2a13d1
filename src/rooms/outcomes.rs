//! What a room learns from interactions and from Discord's replies.

use super::owed::is_delivered;
use super::room::{Room, RoomGame};
use crate::basics::ids::GameId;
use crate::basics::time::Moment;
use crate::delivery::game::PublicMessage;
use crate::delivery::job::{Job, Purpose};
use crate::delivery::outcome::{GameEffect, JobOutcome, Recorder};
use crate::delivery::routes::MessageRef;
use crate::delivery::transport::{Answer, Audience, Failure, Sent};
use crate::games::record::Halt;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::table::Context;

/// Keeps a room's tokens and its progress of delivery up to date.
pub(super) struct Outcomes<'a>(pub &'a mut Room);

impl Outcomes<'_> {
    pub fn note_outcome(
        &mut self,
        job: &Job,
        outcome: JobOutcome,
        context: Context<'_>,
    ) -> Result<(), Refusal> {
        self.0.lost_game.take_if(|_| matches!(job.purpose, Purpose::TellOfLostGame));
        // The gateway's event about the locked thread may have been missed, so the game is ended here too.
        if outcome.result == Err(Failure::ThreadLocked) {
            self.0.halt_live_game(Halt::Moderator, context)?;
        }
        let Some(RoomGame { table, delivery, .. }) =
            self.0.games.iter_mut().find(|it| it.table.id() == job.game)
        else {
            return Ok(());
        };
        match (Recorder { routes: &mut self.0.routes, table, delivery }).record(job, outcome) {
            Some(GameEffect::BoardShown(revision)) => table.mark_shown(revision, context.timing.now),
            Some(GameEffect::Undeliverable) => {
                if !table.is_over() {
                    table.halt(Halt::Undeliverable, context)?;
                    self.0.needs_commit = true;
                }
                delivery.abandon(table);
            }
            Some(GameEffect::ChannelGone) => self.lose_channel(context)?,
            None => {}
        }
        Ok(())
    }

    /// Drops the games of a deleted channel. A game in a thread stays until its notice shows that it is over,
    /// and an event's game stays until the event has been told.
    pub fn lose_channel(&mut self, context: Context<'_>) -> Result<(), Refusal> {
        self.0.lost_game = None;
        self.0.games.retain(|game| game.delivery.thread.is_some() || game.event.is_some());
        self.0.halt_live_game(Halt::Undeliverable, context)?;
        self.0.games.iter_mut().for_each(|game| game.delivery.keep_only_the_notice(&game.table));
        Ok(())
    }

    /// Notes how an interaction's first answer fared. Only now can its token be used.
    pub fn note_answer(&mut self, interaction: &Interaction, answer: &Answer, result: Result<Sent, Failure>) {
        let sent = match result {
            Ok(sent) => sent,
            // The answer may have arrived, so the token is kept. It is dropped later if it turns out to be dead.
            Err(Failure::Unsure | Failure::Outage) => return,
            Err(_) => return self.0.routes.tokens.remove(interaction.id),
        };
        self.keep_token(interaction);
        let is_fleeting = self.0.games.iter().any(|game| game.delivery.is_fleeting(interaction));
        if let Some(token) = self.0.routes.tokens.get(interaction.id) {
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
    pub fn note_follow_up(&mut self, interaction: &Interaction, sent: Sent) {
        if let Some(token) = self.0.routes.tokens.get(interaction.id) {
            token.count_follow_up();
        }
        self.identify_picker(
            interaction,
            MessageRef { message: sent.message, token: Some(interaction.id), is_original: false },
        );
    }

    fn board_clicked_by(&mut self, interaction: &Interaction) -> Option<&mut PublicMessage> {
        let clicked = interaction.clicked()?;
        let mut boards = self.0.games.iter_mut().filter_map(|game| game.delivery.newest.as_mut());
        boards.find(|board| board.at.message == Some(clicked))
    }

    /// Records a new picker's message id. All games are searched, since another may have begun while it was sent.
    fn identify_picker(&mut self, interaction: &Interaction, at: MessageRef) {
        for player in self.0.games.iter_mut().filter_map(|game| game.delivery.player(interaction.member)) {
            player.identify_picker(interaction.id, at);
        }
    }

    pub fn drop_delivered_games(&mut self, in_flight: &[GameId]) {
        self.0.games.retain(|game| !is_delivered(game, in_flight));
    }

    pub fn prune_tokens(&mut self, now: Moment) {
        let messages = self.0.games.iter().flat_map(|game| game.delivery.open_messages());
        let in_use: Vec<_> = messages.filter_map(|at| at.token).collect();
        self.0.routes.tokens.prune(&in_use, self.0.routes.place, now);
    }

    /// Keeps what an accepted interaction brings: its token, its member's name and language, and the bot's rights.
    pub fn note_interaction(&mut self, interaction: &Interaction) {
        if interaction.place.channel == self.0.place().channel {
            self.0.routes.place = interaction.place;
            // A click in a DM brings the member's own name, and not the one that they have here.
            self.0.note_name(interaction.member, &interaction.name);
        }
        if let Some(player) =
            self.0.games.last_mut().and_then(|game| game.delivery.player(interaction.member))
        {
            player.language = interaction.language;
        }
        self.keep_token(interaction);
    }

    /// Only a player's token is tied to them: a stranger's id is not stored.
    pub fn keep_token(&mut self, interaction: &Interaction) {
        let is_player = self.0.games.iter().any(|game| game.table.seats().of(interaction.member).is_some());
        let is_local = interaction.place.channel == self.0.place().channel;
        self.0.routes.tokens.add(interaction, is_player.then_some(interaction.member), is_local);
    }
}
