//! Holds each part of the source to the libraries and the other parts that it may name.

use std::path::{Path, PathBuf};

const PURE: &[&str] = &["dice.rs", "games", "table", "standings", "screens", "rooms/room.rs"];

/// Each file's path from `src`, with its code. Comments may name anything.
pub fn sources() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|it| it == "rs") && !path.starts_with(root.join("testing"))
            {
                let text = std::fs::read_to_string(&path).unwrap();
                let code = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
                sources.push((path.strip_prefix(&root).unwrap().to_owned(), code));
            }
        }
    }
    sources
}

fn assert_never_named(words: &[&str], applies: impl Fn(&Path) -> bool) {
    let sources: Vec<_> = sources().into_iter().filter(|(path, _)| applies(path)).collect();
    assert!(!sources.is_empty());
    for (path, code) in sources {
        words.iter().for_each(|word| assert!(!code.contains(word), "{} names {word}", path.display()));
    }
}

fn is_in(path: &Path, parts: &[&str]) -> bool {
    parts.iter().any(|part| path.starts_with(part))
}

#[test]
fn the_core_knows_no_network_store_clock_or_entropy() {
    let libraries = ["serenity", "tokio", "sqlx", "reqwest", "async ", "std::fs", "std::io"];
    let ambient = ["SystemTime", "Instant", "now_utc", "SysRng", "rand::rng(", "rand::random"];
    let outer_parts = ["crate::discord", "crate::store", "crate::operate"];
    assert_never_named(&[&libraries[..], &ambient, &outer_parts].concat(), |path| is_in(path, PURE));
}

#[test]
fn only_one_part_speaks_to_discord_and_one_to_the_database() {
    assert_never_named(&["serenity", "reqwest"], |path| !is_in(path, &["discord"]));
    assert_never_named(&["sqlx"], |path| !is_in(path, &["store"]));
}

#[test]
fn what_all_games_share_names_none_of_them() {
    let games = ["beat_that::", "bunco::", "morra::", "night::"];
    assert_never_named(&games, |path| is_in(path, &["table", "rooms", "store", "discord"]));
}

#[test]
fn rules_know_nothing_of_members_or_screens() {
    assert_never_named(&["crate::ids", "crate::table", "crate::screens"], |path| is_in(path, &["games"]));
}

#[test]
fn a_games_screens_cannot_reach_its_record() {
    assert_never_named(&["Referee", "table.table"], |path| is_in(path, &["screens/games"]));
}
