//! Tournaments and dates in any state, and their screens.

use super::games::typed;
use super::screen_snapshots::outline;
use super::tables::{START, assert_sendable, longest_name, member};
use crate::basics::ids::{ChannelId, EventId, MemberId, MessageId, ServerId};
use crate::basics::name::Name;
use crate::basics::time::DAY;
use crate::basics::zone::Zone;
use crate::events::bracket::GameResult;
use crate::events::plan::Plan;
use crate::events::report::Report;
use crate::events::series::{Repeat, Series};
use crate::events::{Event, EventClosure, EventPhase, HostChange, Notice};
use crate::games::registry::{GameCommand, Variant};
use crate::screens::Screen;
use crate::screens::button::Form;
use crate::screens::events::questions;
use crate::screens::events::schedule::{Schedule, ScheduleEntry};
use crate::screens::events::{self, hosting, notices, own, schedule, times};
use crate::screens::language::Language;
use crate::screens::limits::length;
use crate::table::Asker;
use crate::when::BadTime;

pub const HOST: Asker = Asker { member: MemberId(u64::MAX), is_moderator: false };

fn hosted(plan: Plan) -> Event {
    Event::new(EventId(u64::MAX), ServerId(u64::MAX), ChannelId(1), longest_name(member(0)), plan, START)
}

fn joined_by(mut event: Event, members: usize) -> Event {
    (1..=members).for_each(|number| event.requests().join(longest_name(member(number)), START).unwrap());
    event
}

/// Of Morra, hosted by member 0, who does not play.
pub fn tournament(options: &str, members: usize) -> Event {
    joined_by(
        hosted(Plan::tournament(GameCommand::named("morra").unwrap(), &typed(options)).unwrap()),
        members,
    )
}

/// A day after the start. Its host plays too.
pub fn night(size: u8, members: usize, repeat: Option<Repeat>) -> Event {
    let mut event = hosted(Plan {
        game: Variant::named("bunco-night").unwrap(),
        options: typed("sets:2"),
        size,
        format: None,
    });
    event.set_date(START + DAY, START);
    event.series = repeat.map(|repeat| Series::new(repeat, &Zone::default(), START + DAY));
    joined_by(event, members)
}

/// The sign-up, and then each round when one match is left, and the end.
fn stages(mut event: Event) -> Vec<Event> {
    let mut stages = vec![event.clone()];
    event.host_requests(HOST, None).unwrap().start(START).ok();
    event.progress().begin_tournament(|_| 0);
    (0..32).for_each(|number| event.tournament.as_mut().unwrap().add_thread(ChannelId(u64::MAX - number)));
    stages.push(event.clone());
    let mut results =
        [GameResult::Won(0), GameResult::Tied, GameResult::Absent([false, true]), GameResult::Won(1)]
            .into_iter()
            .cycle();
    while let Some(&game) = event.games().first() {
        stages.extend((event.games().len() == 1).then(|| event.clone()));
        event.progress().note_game(game, ChannelId(1), results.next().map(Report::Played));
    }
    stages.push(event);
    stages
}

fn screens_of(event: &Event, language: Language, pages: u8) -> Vec<Screen> {
    let pages = (0..pages).map(|page| events::draw(language, event, page));
    let notices = event.notices.iter().map(|(_, notice)| {
        notices::draw(language, event, notice, &notice.audience(event), Some(MessageId(u64::MAX)))
    });
    let own = [1, event.people.len()].map(|number| own::draw(language, event, member(number)));
    let question = (!event.is_over())
        .then(|| questions::cancel(language, event))
        .into_iter()
        .chain((event.phase == EventPhase::Matches).then(|| questions::withdraw(language, event)));
    pages.chain(notices).chain(own).chain(question).collect()
}

/// The host's own screens, and the notices that their changes bring.
fn club_screens(night: &Event, language: Language) -> Vec<Screen> {
    let mut screens = vec![
        hosting::panel(language, night),
        hosting::guests_to_remove(language, night, 1),
        hosting::guests_to_host(language, night, 0),
    ];
    let moved = HostChange::Move(START + DAY * 3);
    for change in [
        moved,
        HostChange::Skip,
        HostChange::Remove(night.people[1].id),
        HostChange::HandOver(night.people[2].id),
    ] {
        screens.extend([
            questions::host_change(language, night, change, START),
            questions::done(language, change),
        ]);
        let mut event = night.clone();
        event.host_requests(HOST, None).unwrap().change(change, START).unwrap();
        event.progress().tick(START + DAY * 2 * u32::from(change == moved));
        event.requests().answer_offer(night.people[2].clone(), true).ok();
        let draw = |(_, it): &(_, Notice)| notices::draw(language, &event, it, &it.audience(&event), None);
        screens.extend(event.notices.iter().map(draw));
    }
    screens
}

fn schedule_of(events: &[Event], language: Language) -> Screen {
    let entries = events.iter().map(|event| ScheduleEntry { event, may_host: true }).collect();
    schedule::draw(language, &Schedule { entries, is_complete: events.len() == 1, now: START }, 1)
}

fn dates(night: &Event) -> Vec<Event> {
    let mut event = night.clone();
    event.requests().leave(member(1)).unwrap();
    event.progress().tick(START + DAY - crate::events::REMINDER);
    let mut stages = vec![event.clone()];
    event.notices.clear();
    event.progress().tick(START + DAY);
    event.progress().note_channel_busy(START + DAY);
    stages.push(event.clone());
    let game = event.games()[0];
    event.progress().note_game(game, ChannelId(7), None);
    stages.push(event.clone());
    let closures = [
        EventClosure::Cancelled,
        EventClosure::TooFew,
        EventClosure::NotStarted,
        EventClosure::Missed,
        EventClosure::Unplayable,
        EventClosure::Unseen,
    ];
    event.notices[0].1 = Notice::Closed;
    for closure in closures {
        event.phase = EventPhase::Over(closure);
        stages.push(event.clone());
    }
    stages
}

#[test]
fn the_fullest_events_fit_in_every_language() {
    let fullest = ["players:64", "players:64 format:swiss", "players:33"]
        .map(|options| stages(tournament(options, 33 + 30 * usize::from(options.contains("64")))));
    let events = [fullest.concat(), dates(&night(24, 99, Some(Repeat::Monthly)))].concat();
    for language in Language::all() {
        events
            .iter()
            .flat_map(|event| screens_of(event, language, 2))
            .for_each(|screen| assert_sendable(&screen));
        let mut club = night(24, 99, Some(Repeat::Weekly));
        club.title = Some(Name::within(&"*".repeat(60), 60));
        club_screens(&club, language).iter().for_each(assert_sendable);
        let Form { title, label, .. } = hosting::move_form(language, &club);
        assert!(length(&title).max(length(&label)) <= 45);
        club.this_date.is_stuck = true;
        club.progress().tick(START + DAY);
        let mut events = vec![club; 25];
        (0..).zip(&mut events).for_each(|(index, event)| event.id.0 -= index);
        assert_sendable(&schedule_of(&events, language));
        events[0].title = Some(Name::within(&".".repeat(60), 60));
        assert!(length(&events::thread_name(language, &events[0]).own) <= 100);
        let causes = [
            BadTime::Unreadable,
            BadTime::AmbiguousHour,
            BadTime::AmbiguousDate,
            BadTime::NoTimeOfDay,
            BadTime::ClocksChange,
            BadTime::Past,
            BadTime::TooFar,
        ];
        let zone = "America/Argentina/ComodRivadavia".parse().unwrap();
        let mut suggestions = causes
            .map(|cause| times::cause(language, cause))
            .into_iter()
            .chain([times::as_read(language, START, &zone)]);
        assert_eq!(suggestions.find(|text| length(text) > 100), None);
    }
}

#[test]
fn the_pages_of_a_full_round_link_every_thread() {
    let first_round = &stages(tournament("players:64", 64))[1];
    let text: String =
        (0..2).map(|page| events::draw(Language::default(), first_round, page).text()).collect();
    assert_eq!(text.matches("<#").count(), 32);
}

#[test]
fn events_look_as_they_did() {
    let all = [
        stages(tournament("", 5)),
        stages(tournament("format:swiss points:2", 5)),
        dates(&night(3, 4, Some(Repeat::Weekly))),
    ];
    for (name, mut events) in ["knockout", "swiss", "date"].into_iter().zip(all) {
        for person in events.iter_mut().flat_map(|event| event.people.iter_mut().chain(&mut event.host)) {
            person.name = Some(Name::new(
                ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"][(u64::MAX - person.id.0) as usize],
            ));
        }
        let mut screens: Vec<Screen> =
            events.iter().flat_map(|event| screens_of(event, Language::default(), 1)).collect();
        screens.push(schedule_of(&events[..1], Language::default()));
        if events[0].series.is_some() {
            events[0].notices.clear();
            screens.extend(club_screens(&events[0], Language::default()));
        }
        screens.dedup();
        insta::assert_snapshot!(name, screens.iter().map(outline).collect::<Vec<_>>().join("\n"));
    }
}
