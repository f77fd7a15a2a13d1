//! How the source is arranged, held as tests.

use std::collections::BTreeMap;

use super::sources::{self, Source};

/// Every part of the source. Each may import only those after it, so no circle can form.
const LAYERS: &[&str] = &[
    "main",
    "",
    "cli",
    "operate",
    "config",
    "terminal",
    "discord",
    "app",
    "features",
    "runner",
    "rooms",
    "uptime",
    "delivery",
    "scheduler",
    "store",
    "interaction",
    "art",
    "screens",
    "standings",
    "later",
    "daily",
    "events",
    "table",
    "refusal",
    "games",
    "when",
    "basics",
];

const PURE: &[&str] = &[
    "basics/dice",
    "games",
    "table",
    "daily",
    "events",
    "later",
    "when",
    "standings",
    "screens",
    "delivery",
    "rooms/room",
    "rooms/stored",
];

fn imports_from_above(source: &Source) -> Vec<String> {
    let depth = |part: &str| {
        LAYERS.iter().position(|it| *it == part).unwrap_or_else(|| panic!("{part} is not in LAYERS"))
    };
    let above = source.parts_used().into_iter().filter(|part| depth(part) < depth(source.part()));
    above.map(|part| format!("{} imports {part}", source.file)).collect()
}

fn assert_never_named(names: &[&str], applies: impl Fn(&Source) -> bool) {
    let sources: Vec<Source> = sources::all().into_iter().filter(applies).collect();
    assert!(!sources.is_empty());
    for source in sources {
        for name in names {
            assert!(!source.names(name), "{} names {name}", source.file);
        }
    }
}

fn is_in(source: &Source, places: &[&str]) -> bool {
    places.iter().any(|place| source.file.starts_with(place))
}

#[test]
fn imports_run_one_way() {
    assert_eq!(sources::all().iter().flat_map(imports_from_above).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn an_import_that_closes_a_circle_is_found_however_it_is_written() {
    for code in [
        "use crate::screens::Screen;",
        "use crate::{basics::dice::Face, screens::{self as shown}};",
        "use super::super::screens::*;",
        "fn f() -> Vec<crate::screens::Screen> { Vec::new() }",
        "fn f() { vec![(crate::screens::draw())]; }",
    ] {
        assert_eq!(
            imports_from_above(&Source::parse("games/record.rs", code)),
            ["games/record.rs imports screens"],
            "{code}"
        );
    }
    let harmless =
        "// crate::screens\nuse crate::basics::dice::Face; #[cfg(test)] mod tests { use crate::screens; }";
    assert_eq!(imports_from_above(&Source::parse("games/record.rs", harmless)), [""; 0]);
}

#[test]
fn no_type_has_its_methods_in_more_than_two_files() {
    let sources = sources::all();
    let mut files: BTreeMap<(&str, &str), Vec<&str>> = BTreeMap::new();
    for source in &sources {
        for name in &source.implements {
            files.entry((source.part(), name)).or_default().push(&source.file);
        }
    }
    assert_eq!(files[&("rooms", "Rooms")].len(), 2);
    files.retain(|_, files| files.len() > 2);
    assert_eq!(files, BTreeMap::new());
}

#[test]
fn a_line_makes_one_assignment() {
    assert_eq!(
        Source::parse("a.rs", "fn f() { let (a, b) = (1, 2); let (c, d) = g(); }").joint_assignments,
        1
    );
    let offenders = sources::all().into_iter().filter(|source| source.joint_assignments > 0);
    assert_eq!(offenders.map(|source| source.file).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_core_knows_no_network_store_clock_or_entropy() {
    let libraries = ["tokio", "std::fs", "std::io", "crate::store", "crate::basics::system"];
    let ambient =
        ["SystemTime", "Instant", "Timestamp::now", "Zoned::now", "SysRng", "rand::rng", "rand::random"];
    assert_never_named(&[&libraries[..], &ambient].concat(), |source| is_in(source, PURE));
}

#[test]
fn only_one_part_speaks_to_discord_and_one_to_the_database() {
    assert_never_named(&["serenity"], |source| source.part() != "discord");
    assert_never_named(&["reqwest"], |source| !is_in(source, &["discord/", "operate/health.rs"]));
    assert_never_named(&["sqlx", "rusqlite"], |source| source.part() != "store");
}

#[test]
fn features_leave_waiting_and_retrying_to_the_runner() {
    assert_never_named(&["tokio::time", "thread::sleep", "backon", "backoff"], |source| {
        source.part() == "features"
    });
}

#[test]
fn nothing_rests_on_a_hash_that_can_change_with_rust() {
    assert_never_named(&["DefaultHasher"], |_| true);
}

#[test]
fn what_all_games_share_names_none_of_them() {
    let shared = ["table", "standings", "store", "delivery", "rooms", "features/play", "app", "discord"];
    assert_never_named(&["beat_that", "bunco", "morra", "night"], |source| is_in(source, &shared));
}

#[test]
fn rules_know_nothing_of_members() {
    assert_never_named(&["crate::basics::ids"], |source| source.part() == "games");
}

#[test]
fn a_games_screens_cannot_reach_its_record() {
    let is_a_games =
        |source: &Source| is_in(source, &["screens/games/"]) && !source.file.ends_with("games/mod.rs");
    assert_never_named(&["Referee", "Record", "crate::table"], is_a_games);
    for source in sources::all().into_iter().filter(is_a_games) {
        assert!(!source.fields_read.contains("table"), "{} reads TableView::table", source.file);
    }
}
