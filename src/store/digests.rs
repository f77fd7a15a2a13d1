//! Where each server has the daily posted.

use super::StoreResult;
use super::sql::driver::Driver;
use super::sql::statement::{Row, sql};
use crate::basics::ids::{ChannelId, ServerId};
use crate::basics::time::Moment;
use crate::daily::Day;
use crate::screens::language::Language;

/// Where a server has each new day's puzzle posted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digest {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The server's Discord language when posting was turned on. A language in its settings overrides this.
    pub language: Language,
    /// The latest that has been posted.
    pub day: Day,
    pub due: Moment,
    /// The latest day on which it was looked at. A new month since then brings the champions.
    pub looked: Day,
    /// How many posts there have been since anyone played.
    pub quiet_posts: u32,
    pub refused_since: Option<Moment>,
}

impl Digest {
    /// The `due` of one that has been refused for too long.
    pub const STOPPED: Moment = Moment(i64::MAX as u64);

    /// For one whose post for `day` has just gone out.
    pub fn new(server: ServerId, channel: ChannelId, language: Language, day: Day, due: Moment) -> Digest {
        Digest { server, channel, language, day, due, looked: day, quiet_posts: 0, refused_since: None }
    }
}

/// The table `digests`.
pub struct Digests<'a>(pub(super) &'a Driver);

impl Digests<'_> {
    pub async fn find(self, server: ServerId) -> StoreResult<Option<Digest>> {
        let read = |row: &Row| {
            let language = Language::find(&row.get::<String>("language")?).unwrap_or_default();
            Ok(Digest {
                server,
                channel: row.get("channel")?,
                language,
                day: row.get("day")?,
                due: Moment(row.get("due")?),
                looked: row.get("looked")?,
                quiet_posts: row.get("quiet_posts")?,
                refused_since: row.get::<Option<i64>>("refused_since")?.map(|it| Moment(it.cast_unsigned())),
            })
        };
        self.0.fetch_one(sql!("SELECT * FROM digests WHERE server = $1", server), read).await
    }

    /// In order of server.
    pub async fn due(self, now: Moment) -> StoreResult<Vec<ServerId>> {
        let query = sql!("SELECT server FROM digests WHERE due <= $1 ORDER BY server", now.0);
        self.0.fetch(query, |row| Ok(ServerId(row.get("server")?))).await
    }

    /// Turns it on afresh.
    pub async fn save(self, &Digest { server, channel, language, day, due, .. }: &Digest) -> StoreResult<()> {
        let save = sql!(
            "INSERT INTO digests (server, channel, language, day, due, looked) VALUES ($1, $2, $3, $4, $5, $4)
             ON CONFLICT (server) DO UPDATE SET channel = $2, language = $3, day = $4, due = $5, quiet_posts = 0, refused_since = NULL",
            server,
            channel,
            language.code(),
            day,
            due.0
        );
        self.0.execute(save).await
    }

    /// Does nothing if it has since been turned off or moved.
    pub async fn advance(self, digest: &Digest) -> StoreResult<()> {
        let advance = sql!(
            "UPDATE digests SET day = $2, due = $3, looked = $4, quiet_posts = $5, refused_since = $6 WHERE channel = $1",
            digest.channel,
            digest.day,
            digest.due.0,
            digest.looked,
            digest.quiet_posts,
            digest.refused_since.map(|since| since.0)
        );
        self.0.execute(advance).await
    }

    pub async fn remove(self, channel: ChannelId) -> StoreResult<()> {
        self.0.execute(sql!("DELETE FROM digests WHERE channel = $1", channel)).await
    }
}
