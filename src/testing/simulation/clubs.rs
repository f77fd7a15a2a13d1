//! A series that is moved, skipped and handed over: at random while everything fails, and month by month.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use tokio::time::sleep;

use super::events::{self, CAT, announced, button, count, pressing, stored_event};
use super::members::{self, FIRST, Members, command};
use super::scenario::{ANN, BOB, Scenario};
use super::trouble::{fail, is_a_post};
use super::world::{Run, WITH_THREADS, World};
use super::{audit, seeds};
use crate::basics::ids::MemberId;
use crate::basics::time::DAY;
use crate::delivery::transport::{Failure, Request};
use crate::events::{Event, EventClosure, EventPhase, HostChange};
use crate::screens::button::{EventAction, HostAction};

const DAN: MemberId = MemberId(FIRST + 3);

fn act(run: &Run) {
    let is_free = run.world.database.count("events") == 0;
    let mut state = run.world.state.lock();
    let member = Members(&mut state).any_member();
    let soon = run.true_time() + Duration::from_secs(state.chance.random_range(5..90));
    let roll = state.chance.random_range(0..40);
    let on_card = |action| button(&state, WITH_THREADS, "Host").map(|it| pressing(it, action));
    let confirm = |change| on_card(EventAction::Host(HostAction::Confirm(change)));
    let (member, kind) = match roll {
        _ if state.discord.deleted == Some(WITH_THREADS.channel) => return,
        _ if is_free => {
            (member, Some(command("bunco mode:party turn-seconds:10 starts:in1m repeat:weekly", None)))
        }
        0 => (ANN, confirm(HostChange::Skip)),
        1 => (ANN, confirm(HostChange::Remove(member))),
        2 | 3 => (ANN, confirm(HostChange::Move(soon))),
        4..8 => (ANN, confirm(HostChange::HandOver(member))),
        8..20 => (member, button(&state, WITH_THREADS, "Accept")),
        20..22 => (ANN, Some(command("game end", None))),
        22..28 => (member, Members(&mut state).press(member, WITH_THREADS).map(|(_, kind)| kind)),
        _ => (member, on_card(EventAction::Join)),
    };
    if let Some(kind) = kind {
        let interaction = Members(&mut state).interaction(member, WITH_THREADS, kind, run.true_time());
        members::submit(run, interaction);
    }
}

async fn drive(run: &Run) {
    let watching = events::act_at_random(run, act).await;
    // A series would not end by itself for weeks.
    while run.world.database.count("events") > 0 {
        sleep(Duration::from_secs(30)).await;
        let mut state = run.world.state.lock();
        if let Some(cancel) = button(&state, WITH_THREADS, "Host").or(button(&state, WITH_THREADS, "Cancel"))
        {
            let kind = pressing(cancel, EventAction::CallOff);
            members::submit(run, Members(&mut state).interaction(ANN, WITH_THREADS, kind, run.true_time()));
        }
    }
    super::let_everything_finish(run, watching).await;
}

/// Returns how many moves, skips and changes of host there were.
fn conclude(world: &World) -> [usize; 3] {
    audit::conclude(world);
    let mut latest: BTreeMap<_, Event> = BTreeMap::new();
    let mut done = [0; 3];
    for event in events::events(world, "SELECT state AS it FROM event_log") {
        let Some(before) = latest.insert(event.id, event.clone()) else { continue };
        let planned = |it: &Event| it.this_date.planned.or(it.starts).unwrap();
        let weeks = DAY * 7 * (event.edition - before.edition);
        assert_eq!(planned(&event), planned(&before) + weeks, "a date was shifted, lost or doubled");
        let is_skipped = |it: &Event| it.phase == EventPhase::Over(EventClosure::Skipped);
        let host = |it: &Event| it.host.as_ref().map(|host| host.id);
        let is_handed_over = host(&event).is_some_and(|new| Some(new) != host(&before));
        assert!(!is_handed_over || host(&event) == before.this_date.offered);
        assert!(event.this_date.removed.iter().all(|member| event.position_of(*member).is_none()));
        done[0] += usize::from(event.this_date.moves > before.this_date.moves);
        done[1] += usize::from(is_skipped(&event) && !is_skipped(&before));
        done[2] += usize::from(is_handed_over);
    }
    let state = world.state.lock();
    let told = ["has moved it", "has skipped", "is the host now"]
        .map(|phrase| state.discord.messages.iter().filter(|it| it.screen.text().contains(phrase)).count());
    // A later change can take the place of a notice that has yet to go out, but none takes a skip's.
    assert!(told.iter().zip(done).all(|(told, done)| *told <= done), "{told:?} for {done:?}");
    assert!(told[1] == done[1] || state.discord.deleted == Some(WITH_THREADS.channel));
    done
}

#[test]
fn a_series_keeps_its_dates_and_tells_of_each_change_once_whatever_fails() {
    let done = seeds::run(8, |seed| {
        let world = Arc::new(World::new(seed));
        world.state.lock().table_size = 4;
        super::run_through_crashes(&world, drive);
        conclude(&world)
    });
    assert!(!seeds::are_plenty() || (0..3).all(|kind| done.iter().any(|it| it[kind] > 0)), "{done:?}");
}

/// Has Bob and Cat play a first date, and waits until `before` the second.
async fn second_date(prepare: impl AsyncFnOnce(&Scenario), before: Duration) -> Scenario {
    let bot = announced("bunco mode:party players:3 starts:in1m repeat:weekly", &[BOB, CAT, DAN]).await;
    bot.wait(70).await;
    for member in [ANN, BOB, CAT] {
        bot.command(member, "game quit").await;
    }
    bot.wait(20).await;
    prepare(&bot).await;
    sleep((stored_event(&bot).unwrap().starts.unwrap() - before).since(bot.run.true_time())).await;
    bot.wait(5).await;
    bot
}

fn pinged_by(bot: &Scenario, phrase: &str) -> Vec<Vec<MemberId>> {
    let screens = bot.seen_by(ANN).into_iter().map(|(_, screen)| screen);
    screens.filter(|it| it.text().contains(phrase)).map(|it| it.pings).collect()
}

#[tokio::test(start_paused = true)]
async fn regulars_are_asked_once_the_day_before_unless_their_reminders_are_off() {
    let mut bot = second_date(async |bot| bot.command(DAN, "preferences reminders:false").await, DAY).await;
    bot.restart().await;
    bot.press(BOB, "Join").await;
    bot.press(CAT, "Stop asking").await;
    assert_eq!(pinged_by(&bot, "Are you coming?"), [[ANN, BOB, CAT]]);
    bot.wait(DAY.as_secs() * 7).await;
    assert_eq!(pinged_by(&bot, "Are you coming?")[1], [ANN, BOB]);
}

#[tokio::test(start_paused = true)]
async fn someone_who_has_left_the_server_loses_their_seat_before_the_start() {
    for starts in ["in1m", "in20m"] {
        let bot = announced(&format!("bunco mode:party players:2 starts:{starts}"), &[BOB, CAT]).await;
        bot.world.state.lock().discord.left = Some(BOB);
        bot.wait(21 * 60).await;
        assert_eq!(pinged_by(&bot, "It has begun").last().unwrap(), &[ANN, CAT]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_host_who_sits_out_keeps_the_nights_controls() {
    let mut bot = announced("settings threads:never", &[]).await;
    bot.command(DAN, "bunco mode:party starts:in1m").await;
    for (member, label) in [(BOB, "Join"), (CAT, "Join"), (DAN, "Leave")] {
        bot.press(member, label).await;
    }
    bot.wait(60).await;
    bot.restart().await;
    bot.press(BOB, "Host").await;
    bot.assert_shows(BOB, "That is for the host");
    bot.press(DAN, "Host").await;
    bot.press(DAN, "Pause").await;
    bot.assert_shows(BOB, "paused");
}

#[tokio::test(start_paused = true)]
async fn a_series_whose_announcements_are_refused_says_so_and_outlasts_three_dates() {
    let bot = announced("bunco mode:party starts:in1m repeat:weekly", &[]).await;
    bot.world.state.lock().messages_fail = Some(Failure::Refused);
    bot.wait(DAY.as_secs() * 23).await;
    bot.command(BOB, "schedule").await;
    bot.assert_shows(BOB, "Discord refuses");
    bot.world.state.lock().messages_fail = None;
    bot.wait(2 * 60 * 60).await;
    let event = stored_event(&bot).unwrap();
    assert_eq!((event.edition, event.this_date.is_stuck, count(&bot, "Seats taken")), (4, false, 2));
}

#[tokio::test(start_paused = true)]
async fn a_night_that_nobody_could_see_is_not_said_to_have_begun() {
    for repeat in ["", " repeat:weekly"] {
        let bot = announced(&format!("bunco mode:party starts:in40m{repeat}"), &[BOB]).await;
        fail(&bot, Failure::Refused, |request| {
            matches!(request, Request::Post { .. } | Request::FollowUp(..))
        });
        bot.wait(35 * 60).await;
        bot.command(BOB, "schedule").await;
        bot.assert_shows(BOB, "Discord refuses");
        bot.wait(10 * 60).await;
        assert_eq!([count(&bot, "It has begun"), count(&bot, "could not post it")], [0, 1]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_refused_question_is_asked_again_once_parlor_may_post() {
    let bot = announced("bunco mode:party starts:in30h", &[BOB]).await;
    fail(&bot, Failure::Refused, is_a_post);
    bot.wait(8 * 60 * 60).await;
    assert!(stored_event(&bot).unwrap().this_date.is_stuck);
    bot.world.state.lock().fails = None;
    bot.wait(3 * 60 * 60).await;
    assert_eq!(pinged_by(&bot, "Are you coming?"), [[ANN, BOB]]);
    assert!(!stored_event(&bot).unwrap().this_date.is_stuck);
}

#[tokio::test(start_paused = true)]
async fn a_deleted_announcement_is_found_before_anyone_is_asked_to_come() {
    let bot = announced("bunco mode:party starts:in30h", &[BOB]).await;
    bot.world.state.lock().discord.messages.iter_mut().for_each(|message| message.is_deleted = true);
    bot.wait(7 * 60 * 60).await;
    assert_eq!([count(&bot, "Are you coming?"), count(&bot, "was deleted")], [0, 1]);
}

#[tokio::test(start_paused = true)]
async fn a_host_who_has_left_is_not_pinged_and_the_announcement_says_what_to_do() {
    let bot = announced("bunco mode:party starts:in20m", &[BOB, CAT]).await;
    bot.world.state.lock().discord.left = Some(ANN);
    bot.wait(6 * 60).await;
    bot.assert_shows(BOB, "The host has left");
    assert_eq!(pinged_by(&bot, "It starts <t:"), [[BOB, CAT]]);
}
