use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::testing::seeded;
use crate::testing::tables::{SETUPS, START, at, begun, newest_page, room_with};

/// Every room that the first release left in its fixture.
fn released_rooms() -> Vec<&'static str> {
    let rows = include_str!("../../../tests/released/78f2c09/rows.sql").lines();
    rows.filter(|row| row.starts_with("INSERT INTO rooms")).filter_map(|row| row.split('\'').nth(1)).collect()
}

#[test]
fn a_room_of_version_one_loses_nothing_when_it_is_read_and_written_again() {
    assert!(released_rooms().len() >= 11);
    for state in released_rooms() {
        let room = read(state, None).unwrap();
        let mut expected: Value = serde_json::from_str(state).unwrap();
        expected["version"] = json!(VERSION);
        // Nothing needs this permission now.
        expected["place"].as_object_mut().unwrap().remove("may_embed");
        for (stored, game) in expected["showings"].as_array_mut().unwrap().iter_mut().zip(&room.games) {
            let progress = stored["table"].as_object_mut().unwrap().remove("progress").unwrap();
            let announced = game.table.page_count() - usize::from(game.table.invitation().is_some());
            assert_eq!(progress["chapters"].as_u64(), game.table.has_begun().then_some(announced as u64));
        }
        assert_eq!(serde_json::from_str::<Value>(&write(&room)).unwrap(), expected);
    }
}

#[test]
fn a_room_from_a_newer_parlor_is_named_as_such_whatever_its_shape() {
    let same_shape = write(&Room::default()).replace(&format!("\"version\":{VERSION}"), "\"version\":99");
    assert_eq!(read(&same_shape, None), Err(Unreadable::Newer(99)));
    assert_eq!(read(r#"{"version":99,"games":{}}"#, None), Err(Unreadable::Newer(99)));
}

#[test]
fn a_long_games_state_stays_small_and_is_read_whole_only_with_its_history() {
    let mut room = room_with(begun("morra points:10", 0, 0));
    let (mut history, mut sizes) = (None, Vec::new());
    while let Some(table) = room.games.last_mut().map(|game| &mut game.table).filter(|it| !it.is_over()) {
        let awaited = table
            .seats()
            .members()
            .find_map(|member| Some((member, table.attendance().decision_of(member)?)));
        let (member, decision) = awaited.unwrap();
        table.play(member, decision, "5-0", at(START)).unwrap();
        history = history::extend(&mut room).or(history);
        sizes.push(write(&room).len());
        assert_eq!(read(&write(&room), history.as_deref()).unwrap().games, room.games);
    }
    assert_eq!(sizes.len(), 200);
    assert!(sizes[64..].iter().max().unwrap() - 50 < *sizes[..64].iter().max().unwrap(), "{sizes:?}");
    assert_eq!(read(&write(&room), None), Err(Unreadable::Inconsistent("its earlier moves are missing")));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_damaged_room_is_refused_or_can_still_be_drawn(
        setup in prop::sample::select(SETUPS),
        position: prop::sample::Index,
        digits in "[0-9]{1,3}|-1|null",
    ) {
        let stored = write(&room_with(begun(&setup.replace('N', "3"), 1, 0)));
        let numbers = stored.match_indices(|it: char| it.is_ascii_digit()).map(|(at, _)| at);
        for at in numbers.skip(position.index(7)).step_by(7) {
            if let Ok(room) = read(&format!("{}{digits}{}", &stored[..at], &stored[at + 1..]), None) {
                prop_assert!(newest_page(&room.games[0].table, Language::default()).fits());
            }
        }
    }
}
