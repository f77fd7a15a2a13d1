use proptest::prelude::*;

use super::proposal::Opponent;
use super::*;
use crate::games::Seat;
use crate::games::hosting::Direction;
use crate::games::options::BadOption;
use crate::games::registry::Variant;
use crate::screens::language::Language;
use crate::testing::seeded;
use crate::testing::tables::{SETUPS, START, TIMING, at, begun, command, member, newest_page, open};
use std::time::Duration;

fn after(seconds: u64) -> Moment {
    START + Duration::from_secs(seconds)
}

fn closure(table: &Table) -> Option<Closure> {
    if let Phase::Lobby(lobby) = table.phase() { lobby.closure } else { None }
}

#[test]
fn options_that_make_no_sense_together_are_refused_with_the_reason() {
    let refusal = |text, opponent| {
        let (game, options) = command(text);
        Proposal::from_command(member(0), game, options, opponent).unwrap_err()
    };
    let bob = Some(Opponent::Member(member(1)));
    let option_of = |game, name: &str| Refusal::OptionOfOtherGame(name.into(), Variant::named(game).unwrap());
    assert_eq!(refusal("morra players:3", bob), Refusal::OpponentAndPlayers);
    assert_eq!(refusal("morra level:easy", bob), Refusal::LevelWithoutComputer);
    assert_eq!(refusal("beatthat level:easy", None), Refusal::LevelWithoutChoices);
    assert_eq!(refusal("bunco sets:2", None), option_of("bunco-night", "sets"));
    assert_eq!(refusal("bunco mode:party", bob), option_of("bunco-duel", "opponent"));
    assert_eq!(
        refusal("bunco players:9", None),
        BadOption::OutOfRange { name: "players", min: 2, max: 8 }.into()
    );
    assert_eq!(refusal("bunco", Some(Opponent::Member(member(0)))), Refusal::ChallengedSelf);
    assert_eq!(refusal("bunco", Some(Opponent::OtherBot)), Refusal::ChallengedBot);
}

#[test]
fn a_deadline_runs_from_delivery_and_from_the_last_connection() {
    let mut table = begun("bunco", 0, 0);
    assert_eq!(table.clocks().next_due(TIMING), None);
    table.mark_shown(table.clocks().revision, after(50));
    table.mark_shown(table.clocks().revision, after(60));
    assert_eq!(table.clocks().next_due(at(after(60)).timing), Some(after(170)));
    let reconnected =
        |now| Context { timing: Timing { now, connected: after(1000), ..TIMING }, earlier: &[] };
    table.timekeeper().tick(reconnected(after(1119))).unwrap();
    assert!(!table.is_over());
    table.timekeeper().tick(reconnected(after(1120))).unwrap();
    assert!(table.is_over());
}

#[test]
fn one_players_throw_leaves_the_others_button_and_clock_alone() {
    let mut table = begun("morra", 0, 0);
    table.mark_shown(table.clocks().revision, START);
    let before: Vec<_> = newest_page(&table, Language::default()).controls().cloned().collect();
    table.play(member(0), Decision(1), "1-1", at(after(100))).unwrap();
    table.mark_shown(table.clocks().revision, after(100));
    assert_eq!(newest_page(&table, Language::default()).controls().cloned().collect::<Vec<_>>(), before);
    assert_eq!(table.clocks().next_due(TIMING), Some(after(120)));
    assert_eq!(table.play(member(1), Decision(1), "1-1", at(after(101))), Ok(()));
}

#[test]
fn the_next_member_hosts_when_the_host_leaves() {
    let mut table = open("morra players:4", None, 0);
    assert_eq!(table.act_in_lobby(member(0), LobbyAction::Start, at(START)), Err(Refusal::TooFew));
    table.act_in_lobby(member(0), LobbyAction::AddComputer, at(START)).unwrap();
    table.act_in_lobby(member(1), LobbyAction::Join, at(START)).unwrap();
    assert_eq!(
        table.act_in_lobby(member(1), LobbyAction::Start, at(START)),
        Err(Refusal::NotHost(table.names().of(member(0))))
    );
    table.act_in_lobby(member(0), LobbyAction::Leave, at(START)).unwrap();
    assert_eq!(table.seats().lobby_host(), Some(member(1)));
    table.act_in_lobby(member(1), LobbyAction::Leave, at(START)).unwrap();
    assert_eq!(closure(&table), Some(Closure::Cancelled));
}

#[test]
fn after_five_turns_a_lobby_starts_with_two_and_lapses_with_one() {
    let wait_out = |joiners: usize| {
        let mut table = open("bunco mode:party", None, 0);
        table.mark_shown(0, START);
        (1..=joiners).for_each(|n| table.act_in_lobby(member(n), LobbyAction::Join, at(after(10))).unwrap());
        assert_eq!(table.clocks().next_due(TIMING), Some(after(600)));
        table.timekeeper().tick(at(after(600))).unwrap();
        (table.has_begun(), closure(&table))
    };
    assert_eq!([wait_out(0), wait_out(1)], [(false, Some(Closure::Lapsed)), (true, None)]);
}

#[test]
fn only_an_invitation_that_nobody_has_taken_or_a_solo_bunco_gives_way_and_only_when_idle() {
    let gives_way = |mut table: Table, seconds| {
        table.mark_shown(table.clocks().revision, START);
        table.timekeeper().give_way(at(after(seconds))).unwrap();
        table.is_over()
    };
    let lobby = |who, action| {
        let mut table = open("morra players:3", None, 0);
        table.act_in_lobby(member(who), action, at(START)).unwrap();
        table
    };
    for table in [
        open("morra", Some(Opponent::Member(member(1))), 0),
        open("morra", None, 0),
        open("bunco", None, 0),
        lobby(0, LobbyAction::AddComputer),
    ] {
        assert_eq!([gives_way(table.clone(), 29), gives_way(table, 30)], [false, true]);
    }
    assert!(!gives_way(lobby(1, LobbyAction::Join), 99) && !gives_way(begun("morra", 0, 0), 99));
}

#[test]
fn a_game_is_idle_only_from_when_its_board_was_shown() {
    for mut table in [open("bunco", None, 0), open("morra", None, 0)] {
        table.timekeeper().give_way(at(after(35))).unwrap();
        table.mark_shown(table.clocks().revision, after(35));
        table.timekeeper().give_way(at(after(64))).unwrap();
        assert!(!table.is_over());
        table.timekeeper().give_way(at(after(65))).unwrap();
        assert!(table.is_over());
    }
}

#[test]
fn ending_ones_own_game_is_a_resignation() {
    let last_input = |who, is_moderator| {
        let mut table = begun("morra", 0, 0);
        table.end(member(who), is_moderator, at(START)).map(|()| table.record().inputs[0].clone())
    };
    assert_eq!(last_input(1, true), Ok(Input::Quit(Seat(1))));
    assert_eq!(last_input(2, true), Ok(Input::Halt(Halt::Moderator)));
    assert_eq!(last_input(2, false), Err(Refusal::NotModerator));
}

#[test]
fn a_moderator_who_has_resigned_cannot_void_the_game_afterwards() {
    let mut table = begun("morra players:3", 0, 0);
    assert_eq!(table.end(member(1), true, at(START)), Ok(()));
    assert_eq!(table.end(member(1), true, at(START)), Err(Refusal::AlreadyLeft));
    assert!(!table.is_over());
}

#[test]
fn a_latecomer_takes_a_ghosts_seat_but_not_an_absent_members() {
    let mut table = begun("bunco mode:party players:3", 0, 0);
    table.quit(member(1), at(START)).unwrap();
    table.director().sit(member(7), at(START)).unwrap();
    assert_eq!(table.attendance().playing_seat(member(7)), Some(Seat(3)));
    assert_eq!(table.director().sit(member(8), at(START)), Err(Refusal::NoGhostsSeat));
    table.director().sit(member(1), at(START)).unwrap();
    assert_eq!(table.attendance().playing_seat(member(1)), Some(Seat(1)));
}

fn direct(table: &mut Table, who: usize, direction: Direction) -> Result<(), Refusal> {
    table.director().direct(Asker { member: member(who), is_moderator: who == 9 }, direction, at(START))
}

fn let_time_run_out(table: &mut Table) -> Moment {
    table.mark_shown(table.clocks().revision, START);
    let due = table.clocks().next_due(TIMING).unwrap();
    table.timekeeper().tick(at(due)).unwrap();
    due
}

#[test]
fn the_hosts_controls_are_the_hosts_and_a_moderators_until_the_host_quits() {
    let mut table = begun("bunco mode:party players:4", 0, 0);
    let refusal = Err(Refusal::HostOnly(table.names().of(member(0))));
    assert_eq!(direct(&mut table, 1, Direction::Pause), refusal);
    assert_eq!(direct(&mut table, 0, Direction::Pause), Ok(()));
    assert_eq!(direct(&mut table, 0, Direction::Pause), Err(Refusal::Stale));
    assert_eq!(direct(&mut table, 1, Direction::Resume), refusal);
    assert_eq!(direct(&mut table, 9, Direction::Resume), Ok(()));
    table.quit(member(0), at(START)).unwrap();
    assert_eq!(direct(&mut table, 1, Direction::Finish), Ok(()));
    assert_eq!(direct(&mut begun("morra", 0, 0), 9, Direction::Pause), Err(Refusal::Stale));
}

#[test]
fn any_player_ends_a_pause_that_was_not_the_hosts_and_is_back_by_doing_so() {
    let mut table = begun("bunco mode:party players:3", 0, 0);
    while table.clocks().pause().is_none() {
        let_time_run_out(&mut table);
    }
    assert!(direct(&mut table, 5, Direction::Resume).is_err());
    direct(&mut table, 2, Direction::Resume).unwrap();
    assert_eq!(
        [0, 1, 2].map(|who| table.attendance().playing_seat(member(who)).is_some()),
        [false, false, true]
    );
    assert_eq!(table.hosting().resumed_page(), Some(table.page_count() - 1));
}

#[test]
fn a_result_stays_for_four_paces_a_break_for_ten_minutes_and_any_other_pause_for_an_hour() {
    let mut table = begun("bunco mode:party players:2 sets:2", 0, 0);
    let mut waits = Vec::new();
    while waits.len() < 6 {
        match [0, 1]
            .into_iter()
            .find_map(|who| Some((member(who), table.attendance().decision_of(member(who))?)))
        {
            Some((player, decision)) => table.play(player, decision, "roll", at(START)).unwrap(),
            None => waits.push(let_time_run_out(&mut table)),
        }
    }
    assert_eq!(waits, [4, 4, 4, 4, 4, 600].map(after));
    direct(&mut table, 0, Direction::Pause).unwrap();
    assert_eq!((let_time_run_out(&mut table), table.is_over()), (after(3600), true));
}

#[test]
fn only_a_paused_night_of_under_three_members_gives_way() {
    for (members, is_paused, gives_way) in [(2, true, true), (2, false, false), (3, true, false)] {
        let mut table = begun(&format!("bunco mode:party players:{members}"), 0, 0);
        if is_paused {
            direct(&mut table, 0, Direction::Pause).unwrap();
        }
        table.mark_shown(table.clocks().revision, START);
        table.timekeeper().give_way(at(after(30))).unwrap();
        assert_eq!(table.is_over(), gives_way);
    }
}

#[test]
fn a_rematch_invites_as_many_members_as_played() {
    let rematch = |text, computers, host| {
        let table = begun(text, computers, 0);
        Proposal::rematch(member(host), GameId(1), table.record(), table.seats())
            .map(|it| (it.computers, it.invitation))
    };
    let challenge = Invitation::Challenge { opponent: Occupant::Member(member(0)), pings: true };
    assert_eq!(rematch("morra players:3", 2, 0), Ok((2, None)));
    assert_eq!(rematch("morra", 0, 1), Ok((0, Some(challenge))));
    assert_eq!(rematch("morra players:4", 1, 2), Ok((1, Some(Invitation::Lobby { size: 4 }))));
    assert_eq!(rematch("bunco mode:party players:6", 0, 0), Ok((0, Some(Invitation::Lobby { size: 6 }))));
    assert_eq!(rematch("morra", 0, 5), Err(Refusal::NotYourRematch));
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let seat = || prop_oneof![9 => 0..3_u8, 1 => any::<u8>()].prop_map(Seat);
    let choice = r"roll|stop|continue|[0-9]{1,3}-[0-9]{1,3}|column-[0-9]{1,3}|number-[0-7]{0,12}|\PC{0,4}";
    let input = prop_oneof![
        8 => (seat(), choice).prop_map(|(seat, choice)| Input::Move(seat, choice.into())),
        2 => prop::collection::vec(seat(), 0..3).prop_map(Input::TimeOut),
        1 => seat().prop_map(Input::Quit),
        1 => seat().prop_map(Input::Sit),
        2 => Just(Input::Step),
        1 => seat().prop_map(|seat| Input::Directed { by: Some(Seat(0)), direction: Direction::Bench(seat) }),
        1 => prop::sample::select(&[Direction::Pause, Direction::Resume, Direction::Resume]).prop_map(Input::Host),
    ];
    prop::collection::vec(input, 0..40)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_inputs_are_played_or_refused_without_a_trace(setup in prop::sample::select(SETUPS), inputs in inputs()) {
        let mut record = begun(&setup.replace('N', "3"), 0, 0).record().clone();
        let mut play = record.replay().unwrap();
        record.inputs.extend(inputs.into_iter().filter(|input| play.apply(input).is_ok()));
        let again = record.replay().unwrap();
        prop_assert_eq!((again.waits(), again.rolled(), again.ending()), (play.waits(), play.rolled(), play.ending()));
    }
}
