//! Answers what needs no room: help, records, settings and privacy.

use std::sync::Arc;

use super::Room;
use super::Rooms;
use super::routing::public_language;
use crate::art::chart;
use crate::delivery::transport::{Answer, Audience};
use crate::games::registry::GameCommand;
use crate::ids::{GameId, MemberId};
use crate::interaction::{Interaction, Wish};
use crate::json;
use crate::refusal::Refusal;
use crate::screens::button::Button;
use crate::screens::language::Language;
use crate::screens::refusal::note;
use crate::screens::{Screen, help, records};
use crate::standings::LeaderboardQuery;
use crate::store::ServerSettings;
use crate::store::StoreError;
use crate::table::Context;
use crate::table::clock::TurnLength;

fn privately(screen: Screen) -> Answer {
    Answer::Say(screen, Audience::Asker)
}

impl Rooms {
    pub(super) async fn serve_at_desk(self: &Arc<Self>, ask: &Interaction) -> Result<Answer, Refusal> {
        match ask.wish {
            Wish::Help(game) => Ok(privately(help::draw(ask.language, game))),
            Wish::Stats { member, game } => self.stats(ask, member, game).await,
            Wish::Leaderboard(query) | Wish::Press(Button::Leaderboard(query)) => {
                self.leaderboard(ask, query).await
            }
            Wish::Settings { turn, language } => self.change_settings(ask, turn, language).await,
            Wish::ExportData => {
                let data = self.reports.personal_data(ask.member).await?;
                Ok(privately(records::personal_data(ask.language, json::pretty(&data))))
            }
            Wish::Forget => {
                self.leave_rooms(ask.member, false).await?;
                Ok(privately(records::confirm_forgetting(ask.language)))
            }
            Wish::Press(Button::ForgetMe) => {
                self.leave_rooms(ask.member, true).await?;
                self.store.forget(ask.member).await?;
                Ok(Answer::Update(note(ask.language, "privacy-forgotten")))
            }
            _ => Err(Refusal::Unknown),
        }
    }

    /// Only finished games are archived, so a live game's seed cannot be had this way.
    pub(super) async fn verify(&self, ask: &Interaction, game: GameId) -> Result<Answer, Refusal> {
        let archived = self.store.archived(game).await?.ok_or(Refusal::RecordGone)?;
        Ok(privately(records::proof(ask.language, game, &archived.record)?))
    }

    pub(super) async fn server_settings(&self, ask: &Interaction) -> Result<ServerSettings, StoreError> {
        let Some(server) = ask.place.home() else { return Ok(ServerSettings::default()) };
        if let Some(settings) = self.settings.get(&server).map(|cached| *cached) {
            return Ok(settings);
        }
        let stored = self.store.settings(server).await?;
        Ok(*self.settings.entry(server).or_insert(stored))
    }

    async fn change_settings(
        &self,
        ask: &Interaction,
        turn: Option<TurnLength>,
        language: Option<Option<Language>>,
    ) -> Result<Answer, Refusal> {
        let server = ask.place.home().ok_or(Refusal::ServersOnly)?;
        if !ask.may_manage_server {
            return Err(Refusal::NotManager);
        }
        let old = self.server_settings(ask).await?;
        let new = ServerSettings { turn: turn.or(old.turn), language: language.unwrap_or(old.language) };
        if new != old {
            if let Err(error) = self.store.save_settings(server, new).await {
                // The outcome is unknown, so the next reader must ask the store.
                self.settings.remove(&server);
                return Err(error.into());
            }
            self.settings.insert(server, new);
        }
        Ok(privately(records::settings(
            ask.language,
            new.turn.unwrap_or(self.rules.turn),
            new.language,
            turn.is_some() || language.is_some(),
        )))
    }

    async fn stats(
        &self,
        ask: &Interaction,
        member: MemberId,
        game: Option<GameCommand>,
    ) -> Result<Answer, Refusal> {
        let language = public_language(ask, self.server_settings(ask).await?);
        let stats = Arc::new(self.reports.stats(ask.place.scope(), member, game, ask.member).await?);
        let chart = if ask.place.may_attach && !stats.history.is_empty() {
            let stats = Arc::clone(&stats);
            tokio::task::spawn_blocking(move || chart::draw(&stats)).await.ok().flatten()
        } else {
            None
        };
        Ok(Answer::Say(records::stats(language, member, game, &stats, chart), Audience::Everyone))
    }

    /// The asker turns the pages of their own message. Anyone else gets a private copy.
    async fn leaderboard(&self, ask: &Interaction, shown: LeaderboardQuery) -> Result<Answer, Refusal> {
        ask.place.server.ok_or(Refusal::ServersOnly)?;
        let query = LeaderboardQuery { asker: ask.member, ..shown };
        let leaderboard = self.reports.leaderboard(ask.place.scope(), query, self.now()).await?;
        let public = public_language(ask, self.server_settings(ask).await?);
        Ok(match ask.source {
            None => Answer::Say(records::leaderboard(public, query, &leaderboard), Audience::Everyone),
            Some(_) if query == shown => Answer::Update(records::leaderboard(public, query, &leaderboard)),
            Some(_) => privately(records::leaderboard(ask.language, query, &leaderboard)),
        })
    }

    /// Refuses a member who is in a live game. If `erases`, it also takes their id out of every room.
    async fn leave_rooms(self: &Arc<Self>, member: MemberId, erases: bool) -> Result<(), Refusal> {
        for channel in self.store.rooms_naming(member).await? {
            let mut slot = self.lock(channel).await;
            slot.is_fresh &= !self.link.shards.are_shared();
            let leave = |room: &mut Room, _: Context<'_>| {
                let is_playing = room.is_in_live_game(member);
                if erases && !is_playing {
                    room.forget(member).ok();
                }
                is_playing
            };
            let is_playing = self.change(&mut slot, leave).await;
            self.settle(slot);
            if is_playing? {
                return Err(Refusal::StillPlaying);
            }
        }
        Ok(())
    }
}
