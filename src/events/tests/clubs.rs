//! What a host can change, and who is asked.

use super::*;

const HOUR: Duration = Duration::from_secs(3600);
const FIRST: Moment = Moment(START.0 + DAY.as_millis() as u64);

fn weekly(size: u8, guests: usize) -> Event {
    night(size, guests, Some(Repeat::Weekly))
}

fn change(event: &mut Event, change: HostChange) -> Result<(), Refusal> {
    event.host_requests(HOST, None)?.change(change, START)
}

/// Plays this date with these guests, and returns the next.
fn played(mut event: Event, guests: &[usize]) -> Event {
    let starts = event.starts.unwrap();
    guests.iter().for_each(|guest| event.requests().join(longest_name(member(*guest)), START).unwrap());
    event.progress().tick(starts);
    for game in event.games() {
        event.progress().note_game(game, ChannelId(1), Some(Report::Stopped));
    }
    event.next_edition(starts).unwrap()
}

fn asked(event: &Event) -> BTreeSet<MemberId> {
    let mut event = event.clone();
    let due = event.next_due().unwrap();
    event.progress().tick(due);
    assert_eq!((due + DAY, &event.notices.last().unwrap().1), (event.starts.unwrap(), &Notice::DayBefore));
    Notice::DayBefore.audience(&event).into_iter().collect()
}

#[test]
fn a_move_keeps_the_sign_ups_and_shifts_no_later_date() {
    for to in [START + HOUR, FIRST + DAY * 6] {
        let mut event = weekly(4, 2);
        change(&mut event, HostChange::Move(to)).unwrap();
        assert_eq!((event.starts, event.notices[0].1.audience(&event).len()), (Some(to), 3));
        assert_eq!(played(event, &[]).starts, Some(FIRST + DAY * 7));
    }
}

#[test]
fn a_date_moves_three_times_at_most_and_not_past_the_next() {
    let mut event = weekly(4, 1);
    let mut move_by = |span| change(&mut event, HostChange::Move(FIRST + span));
    assert_eq!(move_by(DAY * 7), Err(Refusal::PastNextDate(FIRST + DAY * 7)));
    let outcomes = [1, 1, 2, 3, 4].map(|hours| move_by(HOUR * hours));
    assert_eq!(
        outcomes,
        [Ok(()), Err(Refusal::AlreadyAtThatTime), Ok(()), Ok(()), Err(Refusal::MovedEnough)]
    );
    assert_eq!(change(&mut played(event, &[]), HostChange::Move(FIRST + DAY * 8)), Ok(()));
}

#[test]
fn neither_skips_nor_refused_announcements_end_a_series_or_lose_its_regulars() {
    let mut event = played(weekly(4, 0), &[1]);
    for week in 0..8 {
        if week % 2 == 0 {
            change(&mut event, HostChange::Skip).unwrap();
            event = event.next_edition(START).unwrap();
        } else {
            event.this_date.is_stuck = true;
            event = played(event, &[]);
        }
    }
    assert_eq!((event.starts, asked(&event)), (Some(FIRST + DAY * 63), [0, 1].map(member).into()));
}

#[test]
fn regulars_are_those_who_joined_one_of_the_last_three_dates_and_have_not_answered() {
    let mut event = [&[1][..], &[2, 3], &[4, 5], &[6]].into_iter().fold(weekly(2, 0), played);
    assert_eq!(asked(&event), [0, 2, 3, 4, 5, 6].map(member).into());
    event.requests().decline(member(2)).unwrap();
    event.requests().set_asking(member(3), false).unwrap();
    event.requests().forget(member(4)).unwrap();
    event.requests().join(longest_name(member(5)), START).unwrap();
    event.requests().leave(member(5)).unwrap();
    assert_eq!(asked(&event), [0, 6].map(member).into());
    assert!(!event.members().contains(&member(4)));
    assert_eq!(asked(&played(event, &[3])), [0, 5, 6].map(member).into());
}

#[test]
fn someone_who_is_removed_gives_up_their_seat_and_can_join_only_the_next_date() {
    let mut event = weekly(2, 2);
    assert_eq!(change(&mut event, HostChange::Remove(member(0))), Err(Refusal::NoLongerListed));
    change(&mut event, HostChange::Remove(member(1))).unwrap();
    assert_eq!(event.notices.last().unwrap().1, Notice::Promoted(member(2)));
    assert_eq!(event.requests().join(longest_name(member(1)), START), Err(Refusal::RemovedByHost));
    assert_eq!(played(event, &[]).requests().join(longest_name(member(1)), START), Ok(()));
}

#[test]
fn only_the_member_who_was_asked_last_can_take_over() {
    let mut event = weekly(4, 2);
    [1, 2].into_iter().for_each(|guest| change(&mut event, HostChange::HandOver(member(guest))).unwrap());
    assert!(event.is_hosted_by(member(0)));
    assert_eq!(event.requests().answer_offer(longest_name(member(1)), true), Err(Refusal::NotOffered));
    event.requests().answer_offer(longest_name(member(2)), true).unwrap();
    assert!(matches!(change(&mut event, HostChange::Skip), Err(Refusal::HostOnly(_))));
    assert!(played(event, &[]).is_hosted_by(member(2)));
}

#[test]
fn those_who_have_left_the_server_give_up_their_seats() {
    let mut event = weekly(2, 3);
    event.progress().tick(FIRST - REMINDER);
    let renamed = Some(Name::new("Anna"));
    event.progress().note_members(&[(member(0), renamed.clone()), (member(1), None), (member(2), None)]);
    assert_eq!(event.players().iter().map(|it| it.id).collect::<Vec<_>>(), [0, 3].map(member));
    assert_eq!(event.notices.last().unwrap().1, Notice::Promoted(member(3)));
    assert_eq!(played(event, &[]).host.unwrap().name, renamed);
}

#[test]
fn regulars_are_asked_about_a_date_that_is_moved_to_today() {
    let mut event = played(weekly(4, 0), &[1]);
    change(&mut event, HostChange::Move(START + HOUR)).unwrap();
    event.progress().tick(START);
    assert_eq!(event.notices.last().unwrap().1.audience(&event), [0, 1].map(member));
}
