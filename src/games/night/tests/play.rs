//! Scoring, the bell, and who sits where.

use std::collections::BTreeSet;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::RngExt;

use super::seating::DiceTable;
use super::*;
use crate::basics::dice::Face;
use crate::testing::seeded;

fn pairs(round: &Round) -> BTreeSet<BTreeSet<Seat>> {
    round.tables.iter().flat_map(|table| [0, 1].map(|side| table.pair(side).into())).collect()
}

#[test]
fn a_wipeout_erases_its_pairs_points_and_ends_the_turn_but_the_bell_stays_rung() {
    let round_one = [&BUNCO[..], &MISS.repeat(3)].concat();
    let round_two = [&[2, 2, 3][..], &MISS, &[2, 3, 3], &MISS, &[2, 2, 2, 1, 1, 1], &MISS].concat();
    let mut game = scripted::<Night>("wipeouts:true", 4, &[round_one, round_two].concat());
    play_until(&mut game, 1);
    assert_eq!(line(&game, 0).buncos, 1, "in round 1, three 1s are a Bunco");
    game.apply(&Input::Step).unwrap();
    roll(&mut game, &[0, 2]);
    assert_eq!(game.view(None).round.tables[0].points, [2, 1]);
    roll(&mut game, &[3]);
    let round = game.view(None).round;
    assert_eq!((round.tables[0].points, round.bell_has_rung, awaited(&game)), ([0, 1], true, vec![1]));
    roll(&mut game, &[1]);
    assert_eq!(finished_rounds(&game)[1].tables[0].winners(), [Seat(2), Seat(1)]);
    assert_eq!((line(&game, 3).buncos, line(&game, 3).mini_buncos), (1, 0));
}

#[test]
fn members_of_any_number_are_spread_evenly_over_the_fewest_tables() {
    let spreads = "2 3 4 32 33 43 44 333 433 443 444 4333 4433 4443 4444 44333 44433 44443 44444 444333 444433 444443 444444";
    assert_eq!(spreads.split(' ').count(), 23);
    for (members, expected) in (2..).zip(spreads.split(' ')) {
        let count =
            |table: &DiceTable| table.chairs.iter().filter(|seat| seat.index() < members).count().to_string();
        assert_eq!(
            night(members, "", 0).view(None).round.tables.iter().map(count).collect::<String>(),
            expected
        );
    }
}

#[test]
fn all_216_rolls_score_rightly_in_every_round() {
    for round in 1..=6_u8 {
        let mut histogram = std::collections::BTreeMap::new();
        for index in 0..216 {
            let dice = [index / 36, index / 6 % 6, index % 6].map(|face| Face::ALL[face]);
            let text: String = dice.iter().map(Face::to_string).collect();
            let expected = match text.as_str() {
                _ if text == round.to_string().repeat(3) => 21,
                "111" | "222" | "333" | "444" | "555" | "666" => 5,
                _ => text.matches(&round.to_string()).count() as u32,
            };
            assert_eq!(Score::of(dice, round, false).points(), expected, "{text} in round {round}");
            let with_wipeouts = Score::of(dice, round, true);
            assert_eq!(with_wipeouts == Score::Wipeout, text == "111" && round > 1);
            assert!(with_wipeouts == Score::Wipeout || with_wipeouts.points() == expected);
            *histogram.entry(expected).or_insert(0) += 1;
        }
        assert_eq!(histogram, [(0, 120), (1, 75), (2, 15), (5, 5), (21, 1)].into());
    }
}

#[test]
fn after_the_bell_those_yet_to_roll_get_a_turn_and_a_tie_plays_a_turn_each() {
    let dice = [&BUNCO[..], &MISS.repeat(7), &ONE_POINT, &MISS.repeat(3)].concat();
    let mut game = scripted::<Night>("", 8, &dice);
    roll(&mut game, &[0]);
    assert!(game.view(None).round.bell_has_rung);
    roll(&mut game, &[2, 4, 6]);
    assert_eq!(awaited(&game), [1], "the head table is done");
    roll(&mut game, &[1, 3, 5, 7, 1]);
    assert_eq!(awaited(&game), [3], "the tie is broken, but three are still owed their turn");
    roll(&mut game, &[3, 5, 7]);
    let winners: Vec<_> = finished_rounds(&game)[0].tables.iter().map(DiceTable::winners).collect();
    assert_eq!(winners, [[Seat(0), Seat(4)], [Seat(1), Seat(5)]]);
    assert_eq!(line(&game, 0).buncos, 1);
}

#[test]
fn a_head_table_of_ghosts_keeps_pace_with_the_slowest_table() {
    let mut game = scripted::<Night>("", 12, &MISS.repeat(20));
    [9, 6, 3, 0].iter().for_each(|seat| game.apply(&Input::Quit(Seat(*seat))).unwrap());
    let turns =
        |game: &Referee<Night>| game.view(None).round.tables.iter().map(|it| it.turns).collect::<Vec<_>>();
    roll(&mut game, &[1, 4, 7]);
    assert_eq!(turns(&game), [0, 3, 0]);
    roll(&mut game, &[2, 5]);
    assert_eq!(turns(&game), [2, 3, 2]);
}

fn check_rotation(before: &Round, after: &Round) {
    let table_of = |seat: Seat| after.tables.iter().position(|table| table.chairs.contains(&seat)).unwrap();
    for (index, table) in before.tables.iter().enumerate() {
        assert_ne!(table.points[0], table.points[1]);
        for (chair, seat) in table.chairs.iter().enumerate() {
            let has_won = table.points[chair % 2] > table.points[1 - chair % 2];
            let expected = match (has_won, index) {
                (true, _) => index.saturating_sub(1),
                (false, 0) => before.tables.len() - 1,
                (false, _) => index,
            };
            assert_eq!(table_of(*seat), expected);
        }
    }
    assert!(pairs(before).is_disjoint(&pairs(after)), "partners change");
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn everyone_has_one_seat_and_moves_by_the_rules(number: u64, sets in 1..=2_usize, turn_order: u64) {
        for members in 2..=24 {
            let mut game = night(members, &format!("sets:{sets}"), number);
            let mut chance = seed(turn_order).computer_stream(0, 0);
            for _ in 0..9000 {
                let seats = awaited(&game);
                match seats.get(chance.random_range(0..seats.len().max(1))) {
                    Some(seat) => roll(&mut game, &[*seat]),
                    None if game.wants_step() => game.apply(&Input::Step).unwrap(),
                    None if game.pause().is_some() => direct(&mut game, Direction::Resume),
                    None => break,
                }
            }
            prop_assert_eq!(game.ending().unwrap().cause, Cause::PlayedOut);
            let rounds = finished_rounds(&game);
            prop_assert_eq!(rounds.len(), 6 * sets);
            for (round, number) in rounds.iter().zip((1..=6).cycle()) {
                let mut seated: Vec<Seat> = round.tables.iter().flat_map(|table| table.chairs).collect();
                seated.sort();
                prop_assert_eq!(seated, Seat::all(members.next_multiple_of(4)).collect::<Vec<_>>());
                prop_assert_eq!(round.number, number);
                prop_assert!(round.tables[0].points.iter().any(|points| *points >= 21));
                prop_assert!(round.tables.iter().all(|table| table.turns >= 4));
            }
            rounds.windows(2).for_each(|two| check_rotation(two[0], two[1]));
            if members <= 4 {
                prop_assert_eq!(rounds[..3].iter().map(|round| pairs(round)).collect::<BTreeSet<_>>().len(), 3);
            }
        }
    }

}
