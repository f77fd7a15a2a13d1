//! Puts a release's database and messages back, and starts today's bot on them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::loopback::channel::Channel;
use crate::loopback::message::Message;
use crate::support::postgres::Postgres;
use crate::support::{Room, SERVER, Stage};

/// A channel as the release left it.
#[derive(Serialize, Deserialize)]
pub struct SavedChannel {
    pub id: u64,
    pub dm_of: Option<u64>,
    /// Of a thread.
    #[serde(default)]
    pub parent: Option<u64>,
    pub messages: Vec<Message>,
}

#[derive(Clone)]
pub struct Release {
    pub folder: PathBuf,
}

/// A running bot on a release's data.
pub struct Restored {
    pub release: Release,
    pub stage: Stage,
    channels: BTreeMap<String, u64>,
}

impl Release {
    pub fn all() -> Vec<Release> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
        let folders = root.read_dir().expect("a folder of releases").flatten().map(|entry| entry.path());
        let releases: Vec<Release> = folders.map(|folder| Release { folder }).collect();
        assert!(!releases.is_empty());
        releases
    }

    pub fn text(&self, file: &str) -> String {
        fs::read_to_string(self.folder.join(file)).expect("a file of the release")
    }

    pub fn record(&self, mode: &str) -> PathBuf {
        self.folder.join(format!("records/{mode}.json"))
    }

    pub fn restore_on_sqlite(&self) -> Restored {
        let stage = Stage::empty();
        fs::copy(self.folder.join("sqlite.db"), stage.path("parlor.db")).expect("a copy of the database");
        let mut database = stage.sqlite();
        database.execute(&make_recent());
        drop(database);
        self.start(stage)
    }

    pub fn restore_on_postgres(&self, database: &Postgres) -> Restored {
        database.execute(&[self.text("schema.sql"), self.text("rows.sql"), make_recent()].concat());
        self.start(Stage::empty().with("DATABASE_URL", database.url.as_str()))
    }

    fn start(&self, stage: Stage) -> Restored {
        let saved: BTreeMap<String, SavedChannel> =
            serde_json::from_str(&self.text("channels.json")).expect("the release's channels");
        let mut channels = BTreeMap::new();
        for (name, SavedChannel { id, dm_of, parent, messages }) in saved {
            let channel = dm_of.map_or_else(|| Channel::in_server(SERVER), Channel::dm);
            stage
                .discord
                .world()
                .channels
                .insert(id, Channel { messages, parent, is_thread: parent.is_some(), ..channel });
            channels.insert(name, id);
        }
        Restored { release: self.clone(), stage: stage.start(), channels }
    }
}

impl Restored {
    /// The first release had no daily, dates or tournaments.
    pub fn has_a_club(&self) -> bool {
        self.channels.contains_key("club")
    }

    pub fn room(&self, name: &str) -> Room<'_> {
        Room { stage: &self.stage, id: self.channels[name] }
    }
}

/// Otherwise the finished games would expire, and these tests fail, 90 days after the release.
fn make_recent() -> String {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("a clock past 1970").as_millis();
    format!("UPDATE games SET ended = {now};")
}
