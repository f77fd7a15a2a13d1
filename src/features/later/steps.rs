//! One pass over a game: it compares the row with what has been done, and does what is lacking.

use std::time::Duration;

use super::rows::{LaterRowOf, StoredLater};
use crate::basics::ids::GameId;
use crate::delivery::retry::Patience;
use crate::delivery::tracked::fingerprint;
use crate::delivery::transport::{Audience, Failure, Request};
use crate::features::{Services, downtime};
use crate::later::{Downtime, LaterNotice, SENDER};
use crate::refusal::Refusal;
use crate::rooms::{Error, archive};
use crate::runner::rows::{self, VersionedRow};
use crate::runner::{NextDue, Pass};
use crate::scheduler::Owner;
use crate::screens::formatter::Formatter;
use crate::screens::later::{notices, own};
use crate::standings::FinishedGame;
use crate::store::StoreError;

/// No deadline is ever set for sooner than this.
const BETWEEN_LOOKS: Duration = Duration::from_secs(10 * 60);
const WOKEN_AT_ONCE: u32 = 50;
/// So that their requests leave Discord's rate limit to live games.
const BETWEEN_WOKEN: Duration = Duration::from_millis(100);
/// A game that has been woken is not woken again for this long, unless it changes.
const TIME_FOR_A_PASS: Duration = Duration::from_secs(60);

/// Waiting games have no alarms of their own: this one wakes those that the store says are due.
pub async fn wake_those_due(services: &Services) -> NextDue {
    let deps = &services.deps;
    let now = deps.system.now();
    let first =
        deps.store.later().first_due(deps.shards.own.clone(), deps.shards.total, WOKEN_AT_ONCE).await?;
    let due: Vec<_> =
        first.iter().filter(|(.., due)| *due <= now).map(|(id, version, _)| (*id, *version)).collect();
    if due.is_empty() {
        return Ok(first.iter().map(|(.., due)| *due).chain([now + BETWEEN_LOOKS]).min());
    }
    deps.store.later().put_off(&due, now + TIME_FOR_A_PASS).await?;
    (0..)
        .zip(&due)
        .for_each(|(index, (id, _))| deps.scheduler.set(Owner::Later(*id), now + BETWEEN_WOKEN * index));
    Ok(Some(now + BETWEEN_WOKEN * due.len() as u32))
}

pub async fn take(services: &Services, id: GameId, pass: &mut Pass<'_>) -> NextDue {
    let deps = &services.deps;
    let take_all = async {
        let row = LaterRowOf::new(services, id);
        let stored = row.read().await?;
        if !deps.shards.owns(stored.delivery.place()) {
            return Ok(None);
        }
        if let Some(again) = downtime::wait_until_back(services) {
            return Ok(Some(again));
        }
        let downtime = downtime::spans(services).await?;
        let mut game = LaterPass { services, pass, row, stored, downtime };
        if let Some(answer) = game.pass.first_answer {
            game.record(|stored| stored.delivery.card.note_answer(answer)).await?;
        }
        while game.step().await? {}
        game.rest().await
    };
    match take_all.await {
        Err(Error::Refused(Refusal::LaterOver)) => Ok(None),
        outcome => outcome,
    }
}

/// Whether anything was done. If so, the game is looked at again.
type Step = Result<bool, Error>;

struct LaterPass<'a, 'pass> {
    services: &'a Services,
    pass: &'a mut Pass<'pass>,
    row: LaterRowOf<'a>,
    stored: StoredLater,
    downtime: Downtime,
}

impl LaterPass<'_, '_> {
    async fn record(&mut self, note: impl Fn(&mut StoredLater)) -> Step {
        self.stored = self.services.runner.rows.record(&self.row, note).await?;
        Ok(true)
    }

    async fn step(&mut self) -> Step {
        self.pass.look_afresh();
        let now = self.services.deps.system.now();
        let tick = |stored: &mut StoredLater| stored.game.tick(&self.downtime, now);
        self.stored = self.services.runner.rows.update(&self.row, None, tick).await?.0;
        Ok(self.store_result().await?
            || self.prompt().await?
            || self.notify().await?
            || self.update_card().await?)
    }

    /// In the row's own transaction, so that it counts once.
    async fn store_result(&mut self) -> Step {
        let StoredLater { game, delivery, .. } = &self.stored;
        if !self.stored.owes_its_result() {
            return Ok(false);
        }
        let deps = &self.services.deps;
        let seats = game.players.iter().map(|player| player.member.clone());
        let play = game.record.replay().map_err(Refusal::from)?;
        let scope = delivery.place().scope();
        let mut result =
            FinishedGame::new(game.id, game.record.clone(), play.as_ref(), seats, scope, deps.system.now());
        let ranking =
            archive::rank(&deps.store, &mut result, delivery.server.filter(|_| !game.is_open)).await?;
        let mut row = LaterRowOf::new(self.services, game.id);
        row.result = Some(result);
        match rows::save(&row, &self.stored, StoredLater { ranking: Some(ranking), ..self.stored.clone() })
            .await
        {
            Ok(_) | Err(StoreError::Conflict) => Ok(true),
            Err(error) => Err(error.into()),
        }
    }

    /// The card was the command's answer, so the sender's first prompt follows it. **Play** brings it too.
    async fn prompt(&mut self) -> Step {
        let Some(language) = self.stored.delivery.owes_prompt else { return Ok(false) };
        if let Some((token, _)) = self.stored.delivery.token.clone() {
            let formatter = Formatter { language, pictures: self.services.rooms.pictures() };
            let screen =
                own::draw(self.stored.view(formatter, &self.downtime), SENDER, "").map_err(Refusal::from)?;
            let request = Request::FollowUp(token, screen, Audience::Asker);
            let Some(_) = self.pass.send(&request, Patience::Optional).await else { return Ok(false) };
        }
        self.record(|StoredLater { delivery, .. }| {
            delivery.owes_prompt = None;
            delivery.token = None;
        })
        .await
    }

    async fn notify(&mut self) -> Step {
        let StoredLater { game, delivery, ranking, .. } = &self.stored;
        let Some(&(number, notice)) = game.notices.first() else { return Ok(false) };
        if let (LaterNotice::Reminder(_), &[member]) = (notice, &game.audience(notice)[..])
            && !self.services.deps.store.members().preferences(member).await?.reminders
        {
            return self.note_told(number, delivery.may_post).await;
        }
        let view = self.stored.view(Formatter::plain(delivery.language), &self.downtime);
        let screen = notices::draw(view, notice, delivery.channel, &ranking.clone().unwrap_or_default())
            .map_err(Refusal::from)?;
        let request = match (delivery.may_post, &delivery.token) {
            (true, _) => Request::Post {
                channel: delivery.channel,
                screen,
                nonce: fingerprint(&(game.id, game.sent, number)),
            },
            (false, Some((token, from))) if self.services.deps.system.now() >= *from => {
                Request::FollowUp(token.clone(), screen, Audience::Everyone)
            }
            (false, _) => return Ok(false),
        };
        match (self.pass.send(&request, Patience::Important).await, request) {
            (None | Some(Err(Failure::Undeliverable)), Request::Post { .. }) | (None, _) => Ok(false),
            (Some(Ok(sent)), _) => self.note_told(number, !sent.is_private).await,
            (Some(Err(Failure::ChannelGone)), _) => self.note_told(number, false).await,
            // Either way it now waits for a click.
            (Some(Err(_)), Request::FollowUp(spent, ..)) => {
                self.record(|it| drop(it.delivery.token.take_if(|(token, _)| *token == spent))).await
            }
            (Some(Err(_)), _) => self.record(|it| it.delivery.may_post = false).await,
        }
    }

    async fn note_told(&mut self, number: u32, has_arrived: bool) -> Step {
        let arrived = has_arrived.then(|| self.services.deps.system.now());
        let note = |StoredLater { game, delivery, .. }: &mut StoredLater| {
            game.note_told(number, arrived, &self.downtime);
            delivery.token.take_if(|_| game.notices.is_empty() && delivery.owes_prompt.is_none());
        };
        self.stored = self.services.runner.rows.record(&self.row, note).await?;
        Ok(true)
    }

    async fn update_card(&mut self) -> Step {
        let wanted = self.stored.wanted_card(&self.downtime);
        let Some(request) = self.stored.card_request(&wanted) else { return Ok(false) };
        let Some(outcome) = self.pass.send(&request, Patience::Important).await else {
            // An edit may have gone through, and the game may yet change back.
            return self.record(|it| it.delivery.card.forget_what_is_shown()).await.map(|_| false);
        };
        self.record(|StoredLater { delivery, .. }| {
            delivery.card.note_outcome(&request, wanted.mark, outcome);
            delivery.may_post &= outcome.is_ok() || !matches!(request, Request::Post { .. });
        })
        .await
    }

    /// Removes a game that owes nothing more, or tells the store when it is next due.
    async fn rest(self) -> NextDue {
        let StoredLater { game, delivery, version, .. } = &self.stored;
        let store = self.services.deps.store.later();
        let now = self.services.deps.system.now();
        let due = self.stored.next_due(&self.downtime);
        let is_owed = !game.notices.is_empty();
        match self.pass.next_retry() {
            Some(_) => {}
            None if game.outcome.is_some() && (!is_owed || due <= now) => {
                store.remove(game.id, *version).await?
            }
            None if is_owed && delivery.may_post => {
                store.put_off(&[(game.id, *version)], now + BETWEEN_LOOKS).await?
            }
            None => store.put_off(&[(game.id, *version)], due).await?,
        }
        Ok(delivery.token.as_ref().map(|(_, from)| *from).filter(|from| is_owed && *from > now))
    }
}
