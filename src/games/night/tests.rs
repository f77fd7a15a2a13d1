use std::collections::BTreeSet;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::RngExt;

use super::sheet::Prize;
use super::*;
use crate::dice::{Dice, Face};
use crate::games::Announcement;
use crate::games::ending::Cause;
use crate::games::record::Input;
use crate::games::referee::{Play, Presence, Referee};
use crate::testing::games::scripted;
use crate::testing::games::seed;
use crate::testing::games::typed;
use crate::testing::seeded;

const MISS: [u8; 3] = [2, 3, 4];
const ONE_POINT: [u8; 6] = [1, 2, 3, 2, 3, 4];
const BUNCO: [u8; 6] = [1, 1, 1, 2, 3, 4];

fn night(members: usize, options: &str, number: u64) -> Referee<Night> {
    let mut players = vec![Player::Member; members];
    players.resize(members.next_multiple_of(4), Player::Computer);
    Referee::start(Night::settings(&typed(options)).unwrap(), &players, Dice::sealed(&seed(number))).unwrap()
}

fn awaited(game: &Referee<Night>) -> Vec<u8> {
    game.waits().iter().map(|wait| wait.seat.0).collect()
}

fn roll(game: &mut Referee<Night>, seats: &[u8]) {
    seats.iter().for_each(|seat| game.play(Seat(*seat), Roll).unwrap());
}

fn finished_rounds(game: &Referee<Night>) -> Vec<&Round> {
    let rounds = game.announcements().iter().filter_map(|announcement| match announcement {
        Announcement::Event(Event::Finished(round)) => Some(round),
        _ => None,
    });
    rounds.collect()
}

fn pairs(round: &Round) -> BTreeSet<BTreeSet<Seat>> {
    round.tables.iter().flat_map(|table| [0, 1].map(|side| table.pair(side).into())).collect()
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
            assert_eq!(turn::score(round, dice), expected, "{text} in round {round}");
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
    assert_eq!(game.view(None).sheet[0].buncos, 1);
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

#[test]
fn two_missed_turns_running_make_a_ghost_until_they_are_back() {
    let mut game = scripted::<Night>("", 4, &MISS.repeat(20));
    let miss = |game: &mut Referee<Night>| {
        game.apply(&Input::TimeOut(vec![Seat(0)])).unwrap();
        game.presence(Seat(0))
    };
    assert_eq!(miss(&mut game), Presence::Playing);
    roll(&mut game, &[1, 2, 3, 0, 1, 2, 3]);
    assert_eq!(miss(&mut game), Presence::Playing, "a turn taken in between clears the count");
    roll(&mut game, &[1, 2, 3]);
    assert_eq!(miss(&mut game), Presence::Unattended);
    game.apply(&Input::Sit(Seat(0))).unwrap();
    roll(&mut game, &[1, 2, 3, 0]);
}

#[test]
fn prizes_are_shared_and_ghosts_win_none() {
    let line = |attendance, wins| Line { attendance, wins, losses: 6 - wins, buncos: 0 };
    let (present, away, vacant) = (Attendance::Present, Attendance::Away, Attendance::Vacant);
    let sheet = [line(present, 4), line(vacant, 6), line(present, 4), line(away, 0), line(present, 1)];
    assert_eq!(Prize::Wins.award(&sheet), Some((vec![Seat(0), Seat(2)], 4)));
    assert_eq!(Prize::Losses.award(&sheet), Some((vec![Seat(4)], 5)));
    assert_eq!(Prize::Buncos.award(&sheet), None);
}

#[test]
fn members_are_spread_evenly_over_the_fewest_tables() {
    let spread = |members: usize| {
        let tables = night(members, "", 0).view(None).round.tables;
        tables
            .iter()
            .map(|it| it.chairs.iter().filter(|seat| seat.index() < members).count())
            .collect::<Vec<_>>()
    };
    assert_eq!([2, 4, 5, 7, 9, 12].map(spread), [&[2][..], &[4], &[3, 2], &[4, 3], &[3, 3, 3], &[4, 4, 4]]);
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
    #![proptest_config(seeded(12))]

    #[test]
    fn everyone_has_one_seat_and_moves_by_the_rules(number: u64, sets in 1..=2_usize, turn_order: u64) {
        for members in 2..=12 {
            let mut game = night(members, &format!("sets:{sets}"), number);
            let mut chance = seed(turn_order).computer_stream(0, 0);
            for _ in 0..5000 {
                let seats = awaited(&game);
                match seats.get(chance.random_range(0..seats.len().max(1))) {
                    Some(seat) => roll(&mut game, &[*seat]),
                    None if game.wants_step() => game.apply(&Input::Step).unwrap(),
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

    #[test]
    fn a_night_ends_when_everyone_walks_away(number: u64, attentive_turns in 0..60_usize) {
        for members in 2..=12 {
            let mut game = night(members, "sets:4", number);
            // Two missed turns each, and the pauses between rounds.
            for step in 0..attentive_turns + 2 * members + 24 {
                let mut seats: Vec<Seat> = game.waits().iter().map(|wait| wait.seat).collect();
                seats.sort();
                match seats.first() {
                    Some(seat) if step < attentive_turns => roll(&mut game, &[seat.0]),
                    Some(_) => game.apply(&Input::TimeOut(seats)).unwrap(),
                    None if game.wants_step() => game.apply(&Input::Step).unwrap(),
                    None => break,
                }
            }
            let ending = game.ending().unwrap();
            prop_assert_eq!((ending.cause, ending.leaders.len()), (Cause::Forfeit, 0));
        }
    }
}
