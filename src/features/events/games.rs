//! An event's games: their threads, their opening, and their end if the event is called off.

use std::time::Duration;

use super::rows;
use super::steps::{EventPass, Step};
use crate::basics::ids::{ChannelId, InteractionId, MemberId};
use crate::basics::name::{NamedMember, Names};
use crate::basics::place::{Place, ThreadMode};
use crate::delivery::retry::Patience;
use crate::delivery::tracked::fingerprint;
use crate::delivery::transport::Request;
use crate::events::report::{Report, Serial};
use crate::events::tournament::Tournament;
use crate::events::{Event, EventClosure, EventPhase};
use crate::features::play::opening;
use crate::games::record::Halt;
use crate::refusal::Refusal;
use crate::rooms::{Error, NewGame};
use crate::screens::events;
use crate::store::events::{EventFilter, EventGame};
use crate::table::lobby::Invitation;
use crate::table::proposal::Proposal;

const BETWEEN_CHECKS: Duration = Duration::from_secs(60);

pub(super) async fn advance(running: &mut EventPass<'_, '_>, opened: &[EventGame]) -> Step {
    let event = &running.stored.event;
    let live = opened.iter().filter(|game| game.report.is_none());
    match event.phase {
        EventPhase::Starting { game, .. } => match event.plan.format {
            Some(_) => begin_tournament(running).await,
            None => begin_game(running, game).await,
        },
        EventPhase::Matches | EventPhase::Game { .. } if running.pass.is_time_to_check(BETWEEN_CHECKS) => {
            find_lost_games(running, live.collect()).await
        }
        EventPhase::Matches => open_matches(running, opened).await,
        EventPhase::Over(EventClosure::Cancelled | EventClosure::Unplayable | EventClosure::Abandoned) => {
            for game in live {
                let halt =
                    running.services.rooms.with_room(game.channel, |room, context| match room.live_table() {
                        Some(table) if table.id() == game.game => {
                            room.halt_live_game(Halt::CalledOff, context)
                        }
                        _ => Ok(()),
                    });
                halt.await?;
            }
            Ok(false)
        }
        _ => Ok(false),
    }
}

async fn begin_tournament(running: &mut EventPass<'_, '_>) -> Step {
    let services = running.services;
    let event = running.stored.event.clone();
    let members: Vec<MemberId> = event.people.iter().map(|person| person.id).collect();
    let ratings = services
        .deps
        .store
        .rankings()
        .ratings(event.place().scope(), event.plan.game.command(), &members)
        .await?;
    let _lock = services.runner.rows.of_server(event.server).await;
    let others = rows::find(services, EventFilter::InChannel(event.channel)).await?;
    if others.iter().any(|other| other.event.id != event.id && other.event.holds_the_channel()) {
        return wait_for_the_channel(running).await;
    }
    running
        .record(|it| {
            it.event
                .progress()
                .begin_tournament(|member| ratings.get(&member).copied().unwrap_or_default().points())
        })
        .await
}

async fn wait_for_the_channel(running: &mut EventPass<'_, '_>) -> Step {
    let now = running.now();
    running.record(|it| it.event.progress().note_channel_busy(now)).await.map(|_| false)
}

/// Opens a dated game in its channel or in a thread from its announcement. Failing both, it waits for the channel.
async fn begin_game(running: &mut EventPass<'_, '_>, serial: Serial) -> Step {
    let event = running.stored.event.clone();
    let delivery = running.stored.delivery.clone();
    let mode = running.services.settings.of(event.place()).await?.threads;
    let mut players = event.players().to_vec();
    players.sort_by_key(|player| Some(player.id) != event.host.as_ref().map(|host| host.id));
    let game = Opening { serial, players: &players, is_replay: false, invitation: None };
    let is_waiting = matches!(event.phase, EventPhase::Starting { is_waiting: true, .. });
    if let Some(message) = delivery
        .announcement
        .id()
        .filter(|_| event.may_make_threads && mode != ThreadMode::Never && !is_waiting)
    {
        let is_free = running
            .services
            .rooms
            .with_room(event.channel, |room, _| Ok(room.live_table().is_none()))
            .await?;
        if mode == ThreadMode::Always || !is_free {
            let name = events::thread_name(delivery.language, &event);
            let request = Request::StartThread { channel: event.channel, message, name };
            // A free channel will do, so only a busy one is worth a long wait for a thread.
            let patience = if is_free { Patience::Brief } else { Patience::Essential };
            let Some(outcome) = running.pass.send(&request, patience).await else { return Ok(false) };
            if let Some(thread) = outcome.ok().and_then(|sent| sent.channel)
                && game.open(running, thread).await?.is_ok()
            {
                return Ok(true);
            }
        }
    }
    match game.open(running, event.channel).await? {
        Ok(()) => Ok(true),
        Err(_) => wait_for_the_channel(running).await,
    }
}

async fn open_matches(running: &mut EventPass<'_, '_>, opened: &[EventGame]) -> Step {
    let event = running.stored.event.clone();
    let Some(tournament) = &event.tournament else { return Ok(false) };
    for fixture in tournament.fixtures.iter().filter(|it| opened.iter().all(|game| game.serial != it.game)) {
        let Some(thread) = fixture.thread else { continue };
        if fixture.is_in_doubt {
            let Some(outcome) =
                running.pass.send(&Request::ReopenThread(thread), Patience::UntilRefused).await
            else {
                continue;
            };
            return change(running, |it| it.note_thread_checked(thread, outcome.is_ok())).await;
        }
        let played = &tournament.bracket.matches()[fixture.index];
        let players: Vec<NamedMember> =
            played.players.iter().map(|player| event.people[player.index()].clone()).collect();
        let round = Some(tournament.round_of(played));
        let invitation =
            Some(Invitation::Match { ready: [false; 2], quitter: None, parent: event.channel, round });
        let game =
            Opening { serial: fixture.game, players: &players, is_replay: played.replays > 0, invitation };
        // Someone else's game can have got in just after a restart.
        if let Err(Refusal::Busy { .. }) = game.open(running, thread).await? {
            return change(running, |it| it.note_thread_checked(thread, false)).await;
        }
    }
    make_a_thread(running, tournament).await
}

async fn make_a_thread(running: &mut EventPass<'_, '_>, tournament: &Tournament) -> Step {
    let now = running.now();
    if tournament.threads_wanted(now) == 0 {
        return Ok(false);
    }
    let Event { server, channel, .. } = running.stored.event;
    let name = events::table_name(running.stored.delivery.language, tournament.threads_made + 1);
    let open = |may_exist| Request::OpenThread { server, channel, name: name.clone(), may_exist };
    let request = open(running.pass.may_have_sent(&open(false)));
    match running.pass.send(&request, Patience::UntilRefused).await.map(|outcome| outcome.ok()?.channel) {
        None => Ok(false),
        Some(Some(thread)) if !tournament.threads.contains(&thread) => {
            change(running, |it| it.add_thread(thread)).await
        }
        Some(_) => change(running, |it| it.note_thread_refused(now)).await,
    }
}

async fn change(running: &mut EventPass<'_, '_>, change: impl Fn(&mut Tournament)) -> Step {
    running
        .record(|it| {
            if let Some(tournament) = &mut it.event.tournament {
                change(tournament);
            }
        })
        .await
}

/// A game whose room was set aside reports nothing, and would be waited for in vain.
async fn find_lost_games(running: &mut EventPass<'_, '_>, live: Vec<&EventGame>) -> Step {
    let services = running.services;
    for game in live {
        let is_there = services
            .rooms
            .with_room(game.channel, |room, _| Ok(room.live_table().is_some_and(|it| it.id() == game.game)));
        // The store is read after the room, since the game may have ended normally and reported meanwhile.
        if !is_there.await? && services.deps.store.events().games(game.event).await?.contains(game) {
            running
                .record(|it| it.event.progress().note_game(game.serial, game.channel, Some(Report::Halted)))
                .await?;
        }
    }
    Ok(true)
}

struct Opening<'a> {
    serial: Serial,
    /// At least two.
    players: &'a [NamedMember],
    is_replay: bool,
    invitation: Option<Invitation>,
}

impl Opening<'_> {
    /// The inner error is the room's own refusal.
    async fn open(
        &self,
        running: &EventPass<'_, '_>,
        channel: ChannelId,
    ) -> Result<Result<(), Refusal>, Error> {
        let services = running.services;
        let event = &running.stored.event;
        let proposal = Proposal {
            host: self.players[0].id,
            variant: event.plan.game,
            options: event.plan.options_for(self.is_replay),
            guests: self.players[1..].iter().map(|player| player.id).collect(),
            computers: 0,
            invitation: self.invitation,
            rematch: None,
        };
        let new = NewGame {
            names: Names(
                self.players.iter().filter_map(|player| Some((player.id, player.name.clone()?))).collect(),
            ),
            event: Some((event.id, self.serial)),
            ..opening::new_game(
                services,
                Place { channel, ..event.place() },
                proposal,
                running.stored.delivery.language,
            )
            .await?
        };
        // A match skips this, since each player's preferences are applied when they press Ready.
        let mut preferences = Vec::new();
        for player in self.players.iter().filter(|_| self.invitation.is_none()) {
            preferences.push((player.id, services.deps.store.members().preferences(player.id).await?));
        }
        let sitting_out = event.host_sitting_out().filter(|_| self.invitation.is_none());
        let open = services.rooms.with_room(channel, |room, context| {
            room.open(new.clone(), context)?;
            room.change_live_game(|game| {
                game.delivery.pings.calls_players_in = channel != event.channel;
                sitting_out.into_iter().for_each(|host| game.table.name_host(host));
            });

            for &(member, own) in &preferences {
                room.follow_preferences(member, own, InteractionId(fingerprint(&(new.id, member))));
            }
            Ok(())
        });
        Ok(Error::split(open.await)?.inspect_err(|refusal| refusal.log_if_broken("opening an event's game")))
    }
}
