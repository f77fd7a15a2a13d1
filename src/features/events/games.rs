//! An event's games: their threads, their opening, and their end if the event is called off.

use std::time::Duration;

use futures::future::join_all;

use super::rows;
use super::runner::{Runner, Step};
use crate::delivery::transport::{Failure, Request};
use crate::events::report::{Report, Serial};
use crate::events::tournament::Tournament;
use crate::events::{Closure, Phase};
use crate::features::play::opening;
use crate::features::requests::nonce;
use crate::games::record::Halt;
use crate::ids::{ChannelId, InteractionId, MemberId};
use crate::name::{NamedMember, Names};
use crate::place::{Place, ThreadMode};
use crate::refusal::Refusal;
use crate::rooms::{Error, NewGame};
use crate::screens::events;
use crate::store::events::{EventFilter, EventGame};
use crate::table::lobby::Invitation;
use crate::table::proposal::Proposal;

const THREADS_AT_ONCE: usize = 4;
const BETWEEN_CHECKS: Duration = Duration::from_secs(60);

pub(super) async fn advance(runner: &mut Runner<'_>, opened: &[EventGame]) -> Result<Step, Error> {
    let event = &runner.stored.event;
    let delivery = &runner.stored.delivery;
    let live = opened.iter().filter(|game| game.report.is_none());
    match event.phase {
        // The edit shows that its announcement is still there.
        Phase::Starting { game, .. } if delivery.is_up_to_date(event) => match event.plan.format {
            Some(_) => begin_tournament(runner).await,
            None => begin_game(runner, game).await,
        },
        Phase::Matches | Phase::Game { .. }
            if runner.services.events.is_time_to_check_games(event.id, runner.now(), BETWEEN_CHECKS) =>
        {
            find_lost_games(runner, live.collect()).await
        }
        Phase::Matches => open_matches(runner, opened).await,
        Phase::Over(Closure::Cancelled | Closure::Unplayable | Closure::Abandoned) => {
            for game in live {
                let halt =
                    runner.services.rooms.with_room(game.channel, |room, context| match room.live_table() {
                        Some(table) if table.id() == game.game => {
                            room.halt_live_game(Halt::CalledOff, context)
                        }
                        _ => Ok(()),
                    });
                halt.await?;
            }
            Ok(Step::NoneDue)
        }
        _ => Ok(Step::NoneDue),
    }
}

async fn begin_tournament(runner: &mut Runner<'_>) -> Result<Step, Error> {
    let services = runner.services;
    let event = runner.stored.event.clone();
    let members: Vec<MemberId> = event.people.iter().map(|person| person.id).collect();
    let ratings =
        services.deps.store.ratings(event.place().scope(), event.plan.game.command(), &members).await?;
    let _turn = services.events.lock_server(event.server).await;
    let others = rows::find(services, EventFilter::InChannel(event.channel)).await?;
    if others.iter().any(|other| other.event.id != event.id && other.event.holds_the_channel()) {
        return wait_for_the_channel(runner).await;
    }
    runner
        .record(|it| {
            it.event.begin_tournament(|member| ratings.get(&member).copied().unwrap_or_default().points())
        })
        .await
}

async fn wait_for_the_channel(runner: &mut Runner<'_>) -> Result<Step, Error> {
    let now = runner.now();
    runner.record(|it| it.event.note_channel_busy(now)).await.map(|_| Step::NoneDue)
}

/// In its channel, or in a thread from its announcement, or else in its channel once that is free.
async fn begin_game(runner: &mut Runner<'_>, serial: Serial) -> Result<Step, Error> {
    let event = runner.stored.event.clone();
    let delivery = runner.stored.delivery.clone();
    let mode = runner.services.settings.of(event.place()).await?.threads;
    let mut players = event.players().to_vec();
    players.sort_by_key(|player| Some(player.id) != event.host.as_ref().map(|host| host.id));
    let game = Opening { serial, players: &players, is_replay: false, invitation: None };
    let is_waiting = matches!(event.phase, Phase::Starting { is_waiting: true, .. });
    if let Some(message) =
        delivery.message.filter(|_| event.may_make_threads && mode != ThreadMode::Never && !is_waiting)
    {
        let is_free =
            runner.services.rooms.with_room(event.channel, |room, _| Ok(room.live_table().is_none()));
        if mode == ThreadMode::Always || !is_free.await? {
            let name = events::thread_name(delivery.language, &event);
            match runner.send(Request::StartThread { channel: event.channel, message, name }).await {
                Ok(sent) if game.open(runner, sent.channel.unwrap_or(event.channel)).await?.is_ok() => {
                    return Ok(Step::Taken);
                }
                Err(Failure::Unsure | Failure::Outage | Failure::Held(_)) => return Ok(Step::NoneDue),
                _ => {}
            }
        }
    }
    match game.open(runner, event.channel).await? {
        Ok(()) => Ok(Step::Taken),
        Err(_) => wait_for_the_channel(runner).await,
    }
}

async fn open_matches(runner: &mut Runner<'_>, opened: &[EventGame]) -> Result<Step, Error> {
    let event = runner.stored.event.clone();
    let Some(tournament) = &event.tournament else { return Ok(Step::NoneDue) };
    for fixture in tournament.fixtures.iter().filter(|it| opened.iter().all(|game| game.serial != it.game)) {
        let Some(thread) = fixture.thread else { continue };
        if fixture.is_in_doubt {
            match runner.send(Request::ReopenThread(thread)).await {
                Err(failure) if !failure.is_final() => continue,
                outcome => return change(runner, |it| it.note_thread_checked(thread, outcome.is_ok())).await,
            }
        }
        let played = &tournament.bracket.matches()[fixture.index];
        let players: Vec<NamedMember> =
            played.players.iter().map(|player| event.people[player.index()].clone()).collect();
        let invitation = Some(Invitation::Match { ready: [false; 2], parent: event.channel });
        let game =
            Opening { serial: fixture.game, players: &players, is_replay: played.replays > 0, invitation };
        // Someone else's game can have got in just after a restart.
        if let Err(Refusal::Busy { .. }) = game.open(runner, thread).await? {
            return change(runner, |it| it.note_thread_checked(thread, false)).await;
        }
    }
    make_threads(runner, tournament).await
}

async fn make_threads(runner: &mut Runner<'_>, tournament: &Tournament) -> Result<Step, Error> {
    let event = &runner.stored.event;
    let language = runner.stored.delivery.language;
    let numbers =
        (tournament.threads_made + 1..).take(tournament.threads_wanted(runner.now()).min(THREADS_AT_ONCE));
    let make = |number| {
        runner
            .send(Request::OpenThread { channel: event.channel, name: events::table_name(language, number) })
    };
    let outcomes = join_all(numbers.map(make)).await;
    let now = runner.now();
    let made: Vec<ChannelId> = outcomes.iter().filter_map(|outcome| outcome.ok()?.channel).collect();
    let is_refused = outcomes.iter().any(|outcome| outcome.is_err_and(Failure::is_final));
    if made.is_empty() && !is_refused {
        return Ok(Step::NoneDue);
    }
    change(runner, |tournament| {
        made.iter().for_each(|thread| tournament.add_thread(*thread));
        if is_refused {
            tournament.note_thread_refused(now);
        }
    })
    .await
}

async fn change(runner: &mut Runner<'_>, change: impl Fn(&mut Tournament)) -> Result<Step, Error> {
    runner
        .record(|it| {
            if let Some(tournament) = &mut it.event.tournament {
                change(tournament);
            }
        })
        .await
}

/// A game whose room was set aside reports nothing, and would be waited for in vain.
async fn find_lost_games(runner: &mut Runner<'_>, live: Vec<&EventGame>) -> Result<Step, Error> {
    let services = runner.services;
    for game in live {
        let is_there = services
            .rooms
            .with_room(game.channel, |room, _| Ok(room.live_table().is_some_and(|it| it.id() == game.game)));
        // In this order, since it may have ended in the usual way meanwhile.
        if !is_there.await? && services.deps.store.event_games(game.event).await?.contains(game) {
            runner.record(|it| it.event.note_game(game.serial, game.channel, Some(Report::Halted))).await?;
        }
    }
    Ok(Step::Taken)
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
    async fn open(&self, runner: &Runner<'_>, channel: ChannelId) -> Result<Result<(), Refusal>, Error> {
        let services = runner.services;
        let event = &runner.stored.event;
        let proposal = Proposal {
            host: self.players[0].id,
            variant: event.plan.game,
            options: event.plan.options_for(self.is_replay),
            guests: self.players[1..].iter().map(|player| player.id).collect(),
            computers: 0,
            invitation: self.invitation,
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
                runner.stored.delivery.language,
            )
            .await?
        };
        // In a match, Ready brings each player's.
        let mut preferences = Vec::new();
        for player in self.players.iter().filter(|_| self.invitation.is_none()) {
            preferences.push((player.id, services.deps.store.preferences(player.id).await?));
        }
        let open = services.rooms.with_room(channel, |room, context| {
            room.open(new.clone(), context)?;
            for &(member, own) in &preferences {
                room.follow_preferences(member, own, InteractionId(nonce((new.id, member))));
            }
            Ok(())
        });
        match open.await {
            Ok(()) => Ok(Ok(())),
            Err(Error::Refused(refusal) | Error::RefusedInRoom(_, refusal)) => {
                refusal.log_if_broken("opening an event's game");
                Ok(Err(refusal))
            }
            Err(error) => Err(error),
        }
    }
}
