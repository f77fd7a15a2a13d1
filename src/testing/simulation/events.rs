//! Tournaments and dates: at random while everything fails, and in single cases.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::members::{self, FIRST, Members, command};
use super::scenario::{ANN, BOB, Scenario};
use super::world::{Run, State, WITH_THREADS, World};
use super::{audit, seeds, upsets};
use crate::basics::ids::{ChannelId, EventId, MemberId};
use crate::basics::place::Place;
use crate::basics::time::DAY;
use crate::delivery::transport::{Failure, Request};
use crate::events::report::{Report, Serial};
use crate::events::{Event, EventClosure, EventPhase};
use crate::interaction::InteractionKind;
use crate::screens::button::{Button, EventAction};
use crate::store::sql::statement::sql;

const ACTIONS_WITH_FAULTS: usize = 400;
const ACTIONS: usize = 500;
pub const CAT: MemberId = MemberId(FIRST + 2);

/// On the newest public message of a place that has such a button.
pub fn button(state: &State, place: Place, label: &str) -> Option<InteractionKind> {
    let public = (0..)
        .zip(&state.discord.messages)
        .filter(|(_, it)| it.channel == place.channel && it.reader.is_none() && !it.is_deleted);
    let offers = public.filter_map(|(id, it)| {
        Some((id, it.screen.controls().find(|control| control.label == label)?.button.clone()))
    });
    offers.last().map(|(id, button)| state.discord.click(id, button))
}

/// The same click on the same event, with another action.
pub fn pressing(mut click: InteractionKind, action: EventAction) -> InteractionKind {
    if let InteractionKind::Click { button: Some(Button::Event(button)), .. } = &mut click {
        button.action = action;
    }
    click
}

fn host_something(state: &mut State) -> InteractionKind {
    let games = ["game:morra points:1", "game:bunco", "game:bunco format:swiss", "game:beatthat"];
    let size = state.table_size.clamp(3, 8);
    let line = match (games.choose(&mut state.chance).unwrap(), state.chance.random_range(0..6)) {
        (_, 0) => "bunco mode:party turn-seconds:10 starts:in1m".to_owned(),
        (game, 1) => format!("tournament {game} players:{size} starts:in1m"),
        (game, _) => format!("tournament {game} players:{size}"),
    };
    command(&line, None)
}

fn act(run: &Run) {
    let is_free = run.world.database.count("events") == 0;
    let mut state = run.world.state.lock();
    let (member, threads) = (Members(&mut state).any_member(), state.discord.threads.clone());
    let thread = threads
        .choose(&mut state.chance)
        .copied()
        .filter(|it| Some(it.channel) != state.discord.deleted)
        .unwrap_or(WITH_THREADS);
    let mut actions: Vec<(MemberId, Place, InteractionKind)> = Vec::new();
    match state.chance.random_range(0..200) {
        _ if state.discord.deleted == Some(WITH_THREADS.channel) => {}
        roll if is_free && roll < 100 || roll == 0 => {
            actions.push((member, WITH_THREADS, host_something(&mut state)))
        }
        1 => actions.extend(
            button(&state, WITH_THREADS, "Cancel")
                .map(|it| (ANN, WITH_THREADS, pressing(it, EventAction::CallOffMatches))),
        ),
        2 | 3 => actions.push((ANN, thread, command("game end", None))),
        4 | 5 => actions.push((member, thread, command("game quit", None))),
        6 | 7 => actions.push((member, thread, command("bunco", None))),
        8..20 => actions.extend(
            Members(&mut state).press(member, WITH_THREADS).map(|(place, kind)| (member, place, kind)),
        ),
        _ => {
            actions.extend(button(&state, WITH_THREADS, "Join").map(|it| (member, WITH_THREADS, it)));
            for (member, place) in players_and_places(&run.world) {
                let press = state
                    .chance
                    .random_ratio(2, 3)
                    .then(|| Members(&mut state).press(member, place))
                    .flatten();
                actions.extend(press.map(|(place, kind)| (member, place, kind)));
            }
        }
    }
    for (member, place, kind) in actions {
        let interaction = Members(&mut state).interaction(member, place, kind, run.true_time());
        members::submit(run, interaction);
    }
}

fn players_and_places(world: &World) -> Vec<(MemberId, Place)> {
    let rooms = world.database.rooms();
    let live = rooms.iter().filter_map(|room| Some((room.live_table()?, room.place())));
    live.flat_map(|(table, place)| table.seats().members().map(move |member| (member, place))).collect()
}

async fn drive(run: &Run) {
    super::let_everything_finish(run, act_at_random(run, act).await).await;
}

/// Returns the tasks that watch the host.
pub async fn act_at_random(run: &Run, act: fn(&Run)) -> JoinSet<()> {
    let (state, watching) = (&run.world.state, super::watch_the_host(run));
    while state.lock().actions < ACTIONS {
        let pause = {
            let mut state = state.lock();
            state.actions += 1;
            state.has_faults &= state.actions < ACTIONS_WITH_FAULTS;
            let longest = if state.chance.random_ratio(1, 60) { 50_000 } else { 1500 };
            Duration::from_millis(state.chance.random_range(0..longest))
        };
        sleep(pause).await;
        upsets::now_and_then(run).await;
        act(run);
    }
    watching
}

/// Returns how each event ended.
fn conclude(world: &World) -> Vec<String> {
    audit::conclude(world);
    let state = world.state.lock();
    let mut reports: BTreeMap<(EventId, Serial), Vec<Option<Report>>> = BTreeMap::new();
    for row in world.database.rows(sql!("SELECT * FROM report_log")) {
        let game = (EventId(row.get("event").unwrap()), Serial(row.get("serial").unwrap()));
        reports.entry(game).or_default().push(row.json("report").ok());
    }
    // An event that is over no longer hears how its game ends.
    assert!(
        reports.values().all(|told| matches!(told[..], [None] | [None, Some(_)])),
        "a game opened or ended twice: {reports:?}"
    );
    let mut latest: BTreeMap<EventId, Event> = BTreeMap::new();
    for event in events(world, "SELECT state AS it FROM event_log") {
        // Each step of the bracket is exactly what the reports of its open matches make of the step before.
        if let Some((before, after)) =
            latest.get(&event.id).and_then(|it| it.tournament.as_ref()).zip(event.tournament.as_ref())
        {
            let mut expected = before.bracket.clone();
            let heard =
                before.fixtures.iter().filter(|old| after.fixtures.iter().all(|new| new.game != old.game));
            for fixture in heard {
                if let Some(Report::Played(result)) = reports[&(event.id, fixture.game)][1] {
                    expected.record(fixture.index, result);
                }
            }
            assert_eq!(
                (expected.round(), expected.matches()),
                (after.bracket.round(), after.bracket.matches())
            );
        }
        latest.insert(event.id, event);
    }
    assert!(latest.values().all(Event::is_over));
    let champions = latest.values().filter_map(Event::champion).count();
    let crowned =
        state.discord.messages.iter().filter(|it| it.screen.text().contains("wins the tournament!")).count();
    assert!(
        crowned == champions || crowned < champions && state.discord.deleted == Some(WITH_THREADS.channel)
    );
    assert!(
        world.database.column::<u32>("SELECT won AS it FROM titles").into_iter().sum::<u32>() as usize
            <= champions
    );
    latest
        .values()
        .map(|event| format!("{:?}", event.phase).split('(').nth(1).unwrap().replace(')', ""))
        .collect()
}

#[test]
fn every_event_ends_with_each_game_opened_once_and_counted_once_whatever_fails() {
    let endings = seeds::run(8, |seed| {
        let world = Arc::new(World::new(seed));
        world.state.lock().table_size = 3 + seed % 6;
        super::run_through_crashes(&world, drive);
        conclude(&world)
    });
    let endings: BTreeSet<String> = endings.into_iter().flatten().collect();
    assert!(
        !seeds::are_plenty() || ["Decided", "Begun", "Cancelled"].iter().all(|it| endings.contains(*it)),
        "{endings:?}"
    );
}

pub fn events(world: &World, query: &'static str) -> Vec<Event> {
    let read = |state: String| {
        serde_json::from_value(serde_json::from_str::<Value>(&state).unwrap()["event"].take())
    };
    world.database.column(query).into_iter().map(|state| read(state).unwrap()).collect()
}

pub fn stored_event(bot: &Scenario) -> Option<Event> {
    events(&bot.world, "SELECT state AS it FROM events LIMIT 1").pop()
}

pub async fn announced(line: &str, joiners: &[MemberId]) -> Scenario {
    let mut bot = Scenario::with_two_processes();
    bot.place = WITH_THREADS;
    bot.command(ANN, line).await;
    for member in joiners {
        bot.press(*member, "Join").await;
    }
    bot
}

pub fn count(bot: &Scenario, phrase: &str) -> usize {
    bot.text(ANN).matches(phrase).count()
}

#[tokio::test(start_paused = true)]
async fn a_date_fires_once_whenever_the_crash_comes() {
    for milliseconds in (0..1200).step_by(25) {
        let mut bot = announced("bunco mode:party starts:in20m", &[BOB]).await;
        let starts = stored_event(&bot).unwrap().starts.unwrap();
        sleep(starts.since(bot.run.true_time()) + Duration::from_millis(milliseconds)).await;
        bot.restart().await;
        bot.wait(10).await;
        // Once in the announcement, and once with the pings.
        assert_eq!(
            ["It starts <t:", "It has begun", "Round 1 of 6"].map(|it| count(&bot, it)),
            [1, 2, 1],
            "{}",
            bot.text(ANN)
        );
        assert_eq!(stored_event(&bot), None);
    }
}

#[tokio::test(start_paused = true)]
async fn a_date_starts_late_after_a_short_downtime_and_is_missed_after_a_long_one() {
    for (minutes, phrase) in [(45, "It has begun"), (55, "it was missed")] {
        let mut bot = announced("bunco mode:party starts:in20m repeat:weekly", &[BOB]).await;
        bot.restart_after(Duration::from_secs(60 * minutes)).await;
        bot.wait(5).await;
        assert_eq!([count(&bot, phrase), count(&bot, "It starts <t:")], [2, 0]);
        bot.wait(2 * 60 * 60).await;
        assert_eq!(stored_event(&bot).unwrap().edition, 1);
        bot.wait(DAY.as_secs() * 22).await;
        assert_eq!((count(&bot, "the series has ended"), stored_event(&bot)), (1, None));
    }
}

#[tokio::test(start_paused = true)]
async fn a_deleted_channel_or_a_removed_server_ends_a_series_without_a_ping() {
    let removals: [fn(&Scenario); 2] = [
        |bot| bot.app().drop_channel(WITH_THREADS.channel),
        |bot| bot.app().drop_server(WITH_THREADS.server.unwrap()),
    ];
    for remove in removals {
        let bot = announced("bunco mode:party starts:in20m repeat:monthly", &[BOB]).await;
        remove(&bot);
        bot.wait(25 * 60).await;
        assert_eq!((count(&bot, "<@"), stored_event(&bot)), (0, None));
    }
}

#[tokio::test(start_paused = true)]
async fn a_night_whose_channel_is_busy_takes_a_thread_or_else_waits() {
    for (threads, phrase) in [("busy", "It has begun in <#"), ("never", "as soon as the channel is free")] {
        let bot = announced("bunco mode:party starts:in1m", &[BOB]).await;
        bot.command(ANN, &format!("settings threads:{threads}")).await;
        bot.command(CAT, "morra players:8").await;
        bot.press(MemberId(FIRST + 3), "Join").await;
        bot.wait(65).await;
        assert_eq!(count(&bot, phrase), 2, "{}", bot.text(ANN));
        bot.command(ANN, "game end").await;
        bot.wait(10).await;
        assert_eq!(count(&bot, "Round 1 of 6"), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_member_is_not_forgotten_while_their_dated_game_opens() {
    let ready_to_forget = async || {
        let bot = announced("bunco mode:party starts:in1m", &[BOB, CAT]).await;
        bot.command(BOB, "privacy forget").await;
        bot
    };
    let trial = ready_to_forget().await;
    while players_and_places(&trial.world).is_empty() {
        sleep(Duration::from_millis(1)).await;
    }
    let opens = trial.run.true_time();
    let mut met_the_opening = false;
    for milliseconds in 0..60 {
        let bot = ready_to_forget().await;
        sleep(opens.since(bot.run.true_time()) - Duration::from_millis(milliseconds)).await;
        bot.press(BOB, "Forget me").await;
        let is_seated = players_and_places(&bot.world).iter().any(|(member, _)| *member == BOB);
        assert_ne!(bot.text(BOB).contains("forgotten you"), is_seated, "{milliseconds} ms before");
        met_the_opening |= bot.text(BOB).contains("is due to start");
    }
    assert!(met_the_opening);
}

#[tokio::test(start_paused = true)]
async fn a_player_who_is_refused_forgetting_keeps_the_date_that_they_host() {
    let bot = announced("bunco mode:party starts:in20m", &[BOB]).await;
    bot.command(ANN, "privacy forget").await;
    bot.command(ANN, "bunco").await;
    bot.press(ANN, "Forget me").await;
    bot.assert_shows(ANN, "You are in a game");
    assert!(stored_event(&bot).unwrap().is_signing_up());
}

#[tokio::test(start_paused = true)]
async fn a_nights_players_are_fixed_while_its_thread_is_being_made() {
    let bot = announced("bunco mode:party starts:in1m", &[BOB, CAT]).await;
    bot.command(ANN, "settings threads:always").await;
    let late_leave = bot.click(BOB, "Leave");
    bot.world.state.lock().on_request = Some(Box::new(|request| {
        Duration::from_secs(if matches!(request, Request::StartThread { .. }) { 5 } else { 0 })
    }));
    sleep(stored_event(&bot).unwrap().starts.unwrap().since(bot.run.true_time())).await;
    bot.wait(1).await;
    bot.send(BOB, late_leave);
    bot.command(BOB, "privacy forget").await;
    bot.wait(10).await;
    bot.assert_shows(BOB, "The sign-up has closed");
    bot.assert_shows(BOB, "is due to start");
    assert_eq!(players_and_places(&bot.world).len(), 3);
}

#[tokio::test(start_paused = true)]
async fn a_match_whose_thread_is_deleted_or_whose_room_is_lost_is_played_again() {
    let mut bot = announced("tournament game:bunco players:3", &[ANN, BOB, CAT]).await;
    bot.wait(3).await;
    let thread = |bot: &Scenario| -> ChannelId {
        stored_event(bot).unwrap().tournament.unwrap().fixtures[0].thread.unwrap()
    };
    let first = thread(&bot);
    bot.world.state.lock().discord.deleted = Some(first);
    bot.app().drop_channel(first);
    bot.wait(3).await;
    assert_ne!(thread(&bot), first);
    let second = thread(&bot);
    bot.world.database.set_room_state(second, "damaged");
    bot.restart().await;
    bot.wait(3).await;
    assert_eq!(count(&bot, "Your tournament match of"), 3);
    bot.press(BOB, "Ready").await;
    bot.wait(120).await;
    let last = events(&bot.world, "SELECT state AS it FROM event_log").pop().unwrap();
    assert_eq!(last.phase, EventPhase::Over(EventClosure::Decided));
    assert_eq!(bot.world.database.count("titles"), 0, "neither finalist came");
}

#[tokio::test(start_paused = true)]
async fn a_refused_edit_of_its_announcement_ends_no_event() {
    let bot = announced("tournament game:bunco players:3", &[ANN]).await;
    bot.world.state.lock().messages_fail = Some(Failure::Refused);
    bot.press(BOB, "Join").await;
    bot.wait(5).await;
    bot.world.state.lock().messages_fail = None;
    bot.press(CAT, "Join").await;
    bot.wait(5).await;
    assert_eq!(count(&bot, "Your tournament match of"), 1, "{}", bot.text(ANN));
}
