//! What the tests share: a running bot, the members, and the ways to act and to look.

pub mod database;
pub mod http;
pub mod pgbouncer;
pub mod play;
pub mod postgres;
mod room;
mod run;
mod stage;

pub use room::Room;
pub use run::Run;
pub use stage::Stage;

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::loopback::interaction::Member;

const MANAGE_SERVER: u64 = 1 << 5;
const MANAGE_MESSAGES: u64 = 1 << 13;

pub const ANN: Member = Member::numbered(1);
pub const BOB: Member = Member::numbered(2);
pub const CAT: Member = Member::numbered(3);
pub const MODERATOR: Member = Member { permissions: MANAGE_MESSAGES, ..Member::numbered(4) };
pub const ADMIN: Member = Member { permissions: MANAGE_SERVER, ..Member::numbered(5) };

/// Of two shards, this server is on shard 1, and so apart from DMs.
pub const SERVER: u64 = 200_000_000_001 << 22;
pub const OTHER_SERVER: u64 = 200_000_000_002 << 22;

/// Waits for this time of day in UTC to pass if it is under a minute away, for a test that must not span it.
pub fn keep_clear_of(hour: u64, minute: u64) {
    const DAY: u64 = 86_400;
    let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("a clock that is set").as_secs();
    let left = (DAY + hour * 3600 + minute * 60 - now % DAY) % DAY;
    if left < 60 {
        std::thread::sleep(Duration::from_secs(left + 1));
    }
}

#[track_caller]
pub fn assert_has(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "{phrase:?} is missing from:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, phrase: &str) {
    assert!(!text.contains(phrase), "{phrase:?} should not be in:\n{text}");
}

/// The runs of digits on the rest of the line that holds `phrase`.
#[track_caller]
pub fn numbers_after(text: &str, phrase: &str) -> Vec<u64> {
    let words = rest_of_line(text, phrase).split(|letter: char| !letter.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

#[track_caller]
pub fn rest_of_line<'a>(text: &'a str, phrase: &str) -> &'a str {
    assert_has(text, phrase);
    text.split_once(phrase).and_then(|(_, rest)| rest.lines().next()).unwrap_or_default()
}
