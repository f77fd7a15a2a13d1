//! The sheet, the prizes and the records.

use super::sheet::Prize;
use super::*;
use crate::games::ending::Verdict::{Lost, Won};
use crate::games::record::Halt;

fn sheet(lines: &[(u32, u32, u32)]) -> Sheet {
    let line = |&(wins, buncos, points)| Line {
        wins,
        losses: 6 - wins,
        buncos,
        points,
        ..Line::new(Player::Member)
    };
    Sheet { lines: lines.iter().map(line).collect(), ..Sheet::new(&[]) }
}

#[test]
fn a_tie_for_most_wins_goes_to_buncos_then_to_points_and_all_who_still_share_it_have_won() {
    assert_eq!(sheet(&[(4, 0, 90), (4, 1, 50), (3, 5, 99)]).winners(), [Seat(1)]);
    assert_eq!(sheet(&[(4, 1, 51), (4, 1, 50)]).winners(), [Seat(0)]);
    let shared = sheet(&[(4, 1, 50), (1, 0, 70), (4, 1, 50)]);
    let placings: Vec<_> = shared.placings().into_iter().flatten().map(|it| (it.verdict, it.rank)).collect();
    assert_eq!(placings, [(Won, 1), (Lost, 3), (Won, 1)]);
    assert_eq!(shared.award(Prize::Losses), Some((vec![Seat(1)], 5)));
    assert_eq!([Prize::MiniBuncos, Prize::TravelingDie].map(|prize| shared.award(prize)), [None, None]);
}

#[test]
fn a_ghosts_bunco_is_its_partners_and_the_latest_takes_the_traveling_die() {
    // Seat 3 is a ghost, and the partner of seat 1.
    let dice = [&BUNCO[..], &MISS, &[2, 2, 2], &MISS, &[1, 1, 1, 3, 3, 3], &MISS].concat();
    let mut game = with_dice(3, "", Dice::scripted(faces(&dice)));
    roll(&mut game, &[0]);
    assert_eq!(game.view(None).sheet.traveling_die, Some(Seat(0)));
    roll(&mut game, &[1, 2]);
    let sheet = game.view(None).sheet;
    assert_eq!(sheet.award(Prize::TravelingDie), Some((vec![Seat(1)], 1)));
    assert_eq!(sheet.award(Prize::Buncos), Some((vec![Seat(0), Seat(1)], 1)));
    assert_eq!(sheet.award(Prize::MiniBuncos), Some((vec![Seat(2)], 1)), "a ghost's mini Bunco is nobody's");
}

#[test]
fn a_bunco_between_two_ghosts_leaves_the_traveling_die_where_it_is() {
    let mut game = scripted::<Night>("", 4, &[&BUNCO[..], &BUNCO, &MISS].concat());
    [1, 3].iter().for_each(|seat| game.apply(&Input::Quit(Seat(*seat))).unwrap());
    roll(&mut game, &[0]);
    assert_eq!(game.view(None).round.buncos, [Seat(0), Seat(1)]);
    assert_eq!(game.view(None).sheet.award(Prize::TravelingDie), Some((vec![Seat(0)], 1)));
    assert_eq!([line(&game, 1).buncos, line(&game, 3).buncos], [0, 0]);
}

#[test]
fn a_night_counts_after_one_whole_set_unless_a_moderator_ends_it_and_never_for_a_seat_left_in_round_one() {
    let counted = |rounds, last: Input| {
        let mut game = night(5, "sets:2", 3);
        game.apply(&Input::Quit(Seat(4))).unwrap();
        play_until(&mut game, rounds);
        game.apply(&last).unwrap();
        let placings = &game.ending().unwrap().placings;
        let winners = game.view(None).sheet.winners();
        assert!(
            by_seat(placings)
                .all(|(seat, it)| it.is_none_or(|it| (it.verdict == Won) == winners.contains(&seat)))
        );
        placings.iter().flatten().count()
    };
    assert_eq!(counted(5, Input::Host(Direction::Finish)), 0);
    assert_eq!(counted(6, Input::Host(Direction::Finish)), 4);
    assert_eq!(counted(7, Input::Halt(Halt::Moderator)), 0);
}
