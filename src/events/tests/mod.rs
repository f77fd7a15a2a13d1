mod clubs;

use super::bracket::GameResult;
use super::report::Report;
use super::series::Repeat;
use super::*;
use crate::games::options::BadOption;
use crate::games::registry::GameCommand;
use crate::testing::events::{HOST, night, tournament};
use crate::testing::games::typed;
use crate::testing::tables::{START, longest_name, member};

const MINUTE: Duration = Duration::from_secs(60);
const HERE: ChannelId = ChannelId(1);

fn notices(event: &mut Event) -> Vec<Notice> {
    event.notices.drain(..).map(|(_, notice)| notice).collect()
}

fn fixtures(event: &Event) -> Vec<(Serial, Option<u64>)> {
    event
        .tournament
        .iter()
        .flat_map(|it| &it.fixtures)
        .map(|it| (it.game, it.thread.map(|thread| thread.0)))
        .collect()
}

fn report_first(event: &mut Event, report: Report) {
    let game = event.games()[0];
    event.progress().note_game(game, HERE, Some(report));
}

fn running(players: usize, threads: u64) -> Event {
    let mut event = tournament("", players);
    event.host_requests(HOST, None).unwrap().start(START).unwrap();
    event.progress().begin_tournament(|_| 0);
    (0..threads).for_each(|thread| event.tournament.as_mut().unwrap().add_thread(ChannelId(10 + thread)));
    event
}

#[test]
fn each_command_has_its_own_game_for_a_tournament() {
    let plan = |command, options| Plan::tournament(GameCommand::named(command).unwrap(), &typed(options));
    let games = ["morra", "bunco", "beatthat"].map(|command| plan(command, "").unwrap());
    assert_eq!(
        games.each_ref().map(|it| (it.game.name(), it.size)),
        [("morra", 32), ("bunco-duel", 32), ("beatthat", 32)]
    );
    assert_eq!(
        games.map(|it| it.options_for(true)),
        ["points:1", "", "mode:place dice:3 goal:closest"].map(typed)
    );
    assert_eq!(plan("bunco", "points:2"), Err(BadOption::Foreign("points".to_owned())));
}

#[test]
fn a_sign_up_with_no_date_starts_when_full_and_lapses_after_an_hour() {
    let mut event = tournament("players:3", 2);
    assert_eq!(event.host_requests(HOST, None).unwrap().start(START), Err(Refusal::TooFewEntrants));
    event.requests().join(longest_name(member(1)), START).unwrap();
    assert_eq!(event.people.len(), 2);
    let mut idle = event.clone();
    idle.progress().tick(START + MINUTE * 59);
    assert_eq!(idle, event);
    idle.progress().tick(START + MINUTE * 60);
    assert_eq!(idle.phase, EventPhase::Over(EventClosure::NotStarted));
    event.requests().join(longest_name(member(3)), START).unwrap();
    assert_eq!(event.requests().join(longest_name(member(4)), START), Err(Refusal::SignUpClosed));
    event.progress().begin_tournament(|rated| i64::from(rated == member(3)));
    assert_eq!(event.people.iter().map(|it| it.id).collect::<Vec<_>>(), [3, 1, 2].map(member));
}

#[test]
fn a_report_counts_once_and_threads_go_from_match_to_match() {
    let mut event = running(6, 1);
    let [(first, Some(10)), (second, None)] = fixtures(&event)[..] else { panic!("{event:?}") };
    event.progress().note_game(first, HERE, Some(Report::Played(GameResult::Won(0))));
    let once = event.clone();
    event.progress().note_game(first, HERE, Some(Report::Played(GameResult::Won(1))));
    assert_eq!((&event, fixtures(&event)), (&once, vec![(second, Some(10))]));
    while let Some(&(game, _)) = fixtures(&event).first() {
        assert_eq!(event.champion(), None);
        event.progress().note_game(game, HERE, Some(Report::Played(GameResult::Won(0))));
    }
    assert_eq!((event.champion(), notices(&mut event)), (Some(member(1)), vec![Notice::Closed]));
}

#[test]
fn a_tournament_that_cannot_be_played_is_called_off_in_the_end() {
    let (mut halted, mut threadless) = (running(3, 1), running(3, 0));
    for attempt in 0..6 {
        assert_eq!([halted.phase, threadless.phase], [EventPhase::Matches; 2]);
        report_first(&mut halted, Report::Halted);
        threadless.tournament.as_mut().unwrap().note_thread_refused(START + MINUTE * 3 * attempt);
        [&mut halted, &mut threadless].into_iter().for_each(|event| event.progress().tick(START));
    }
    assert_eq!([halted.phase, threadless.phase], [EventPhase::Over(EventClosure::Unplayable); 2]);
}

#[test]
fn a_date_reminds_once_promotes_from_its_waiting_list_and_starts_up_to_half_an_hour_late() {
    let mut event = night(2, 3, None);
    event.requests().leave(member(1)).unwrap();
    for minutes in [16, 15, 14] {
        event.progress().tick(START + DAY - MINUTE * minutes);
    }
    assert_eq!(notices(&mut event), [Notice::Promoted(member(2)), Notice::Reminder]);
    let mut missed = event.clone();
    missed.progress().tick(START + DAY + MINUTE * 31);
    assert_eq!(
        (missed.phase, notices(&mut missed)),
        (EventPhase::Over(EventClosure::Missed), vec![Notice::Closed])
    );
    event.progress().tick(START + DAY + MINUTE * 30);
    let game = event.games()[0];
    event.progress().note_game(game, HERE, None);
    assert_eq!(
        (event.people.len(), event.phase, notices(&mut event)),
        (2, EventPhase::Game { game, channel: HERE }, vec![Notice::Begun, Notice::Unseated(vec![member(3)])])
    );
    event.progress().note_game(game, HERE, None);
    assert_eq!(event.phase, EventPhase::Over(EventClosure::Begun(HERE)), "its players have been told");
}

#[test]
fn a_series_ends_after_three_failures_in_a_row_and_a_night_that_is_played_starts_the_count_again() {
    let (mut event, mut dates) = (Some(night(24, 0, Some(Repeat::Weekly))), 0);
    while let Some(mut date) = event {
        let starts = date.starts.unwrap();
        assert_eq!(starts, START + DAY + DAY * 7 * dates);
        if dates == 2 {
            date.requests().join(longest_name(member(1)), START).unwrap();
        }
        date.progress().tick(starts);
        for game in date.games() {
            date.progress().note_game(game, HERE, None);
            assert_eq!(date.next_edition(starts), None, "it is still being played");
            date.progress().note_game(game, HERE, Some(Report::Stopped));
        }
        (event, dates) = (date.next_edition(starts), dates + 1);
    }
    assert_eq!(dates, 6);
}

#[test]
fn forgetting_cancels_what_they_host_and_is_refused_to_a_tournaments_players() {
    let mut series = night(24, 2, Some(Repeat::Monthly));
    series.requests().forget(member(1)).unwrap();
    assert_eq!((series.members(), series.is_over()), ([member(0), member(2)].into(), false));
    series.requests().forget(member(0)).unwrap();
    assert_eq!((series.members(), series.next_edition(START)), ([member(2)].into(), None));
    let mut cup = running(3, 1);
    assert_eq!(cup.requests().forget(member(1)), Err(Refusal::InATournament(ChannelId(1))));
    cup.requests().forget(member(0)).unwrap();
    assert_eq!((cup.phase, cup.host), (EventPhase::Over(EventClosure::Cancelled), None));
}

#[test]
fn a_moderator_may_stop_a_match_any_number_of_times() {
    let mut event = running(3, 1);
    for _ in 0..20 {
        report_first(&mut event, Report::Stopped);
        event.progress().tick(START);
    }
    assert_eq!(event.phase, EventPhase::Matches);
}

#[test]
fn a_withdrawal_in_the_last_round_costs_no_title() {
    let mut event = tournament("format:swiss", 4);
    event.host_requests(HOST, None).unwrap().start(START).unwrap();
    event.progress().begin_tournament(|_| 0);
    for games_left in (1..=4).rev() {
        if games_left == 1 {
            event.requests().leave(member(1)).unwrap();
        }
        report_first(&mut event, Report::Played(GameResult::Won(0)));
    }
    assert_eq!(event.champion(), Some(member(1)));
}

#[test]
fn a_date_waits_hours_for_its_channel_but_only_half_an_hour_for_parlor() {
    let mut event = night(2, 1, None);
    for minutes in 0..=120 {
        event.progress().tick(START + DAY + MINUTE * minutes);
        event.progress().note_channel_busy(START + DAY + MINUTE * minutes);
    }
    event.progress().tick(START + DAY + MINUTE * 150);
    assert!(!event.is_over());
    event.progress().tick(START + DAY + MINUTE * 151);
    assert_eq!(event.phase, EventPhase::Over(EventClosure::Missed));
}
