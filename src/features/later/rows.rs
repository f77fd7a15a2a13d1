//! Reads and writes the rows of games that are played later.

use std::time::Duration;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use crate::basics::ids::{ChannelId, GameId, MemberId, ServerId};
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::delivery::tracked::{TrackedMessage, Wanted, fingerprint};
use crate::delivery::transport::Request;
use crate::features::Services;
use crate::interaction::{Interaction, Secret};
use crate::later::{Downtime, LaterGame, LaterOutcome, SENDER};
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::rooms::stored::versioned;
use crate::runner::rows::VersionedRow;
use crate::scheduler::Owner;
use crate::screens::formatter::Formatter;
use crate::screens::language::Language;
use crate::screens::later::{self, LaterView};
use crate::standings::ranking::Ranking;
use crate::standings::{FinishedGame, RETENTION};
use crate::store::StoreResult;
use crate::store::later::{LaterChange, LaterRow};

const FORM_VERSION: u32 = 1;
/// A token takes no follow-up before its interaction has been answered.
const UNTIL_ANSWERED: Duration = Duration::from_secs(3);
/// The stored form of a game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredLater {
    pub game: LaterGame,
    pub delivery: LaterDelivery,
    /// `None` until its result is stored.
    pub ranking: Option<Ranking>,
    /// The version of its row, or 0 before it is first stored.
    #[serde(skip)]
    pub version: u32,
}

/// Where a game is, and what has been shown there.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LaterDelivery {
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    pub has_bot: bool,
    /// Whether Parlor can post there without a token, as far as it knows.
    pub may_post: bool,
    pub language: Language,
    pub card: TrackedMessage,
    /// An interaction's token while one is needed, and from when it can be used.
    pub token: Option<(Secret, Moment)>,
    /// The sender's language, until they have had their first prompt.
    pub owes_prompt: Option<Language>,
}

impl LaterDelivery {
    pub fn place(&self) -> Place {
        Place { has_bot: self.has_bot, may_post: self.may_post, ..Place::presumed(self.server, self.channel) }
    }
}

impl StoredLater {
    /// An interaction in the game's own channel says what Parlor may do there, and can carry what is owed.
    pub fn follow(&mut self, interaction: &Interaction) {
        let delivery = &mut self.delivery;
        if interaction.place.channel == delivery.channel {
            delivery.may_post = interaction.place.may_post;
            if !delivery.may_post && !self.game.notices.is_empty() {
                delivery.token = Some((interaction.token.clone(), interaction.arrived + UNTIL_ANSWERED));
            }
        }
    }

    pub fn view<'a>(&'a self, formatter: Formatter<'a>, downtime: &'a Downtime) -> LaterView<'a> {
        LaterView { formatter, game: &self.game, downtime, may_post: self.delivery.may_post }
    }

    pub fn wanted_card(&self, downtime: &Downtime) -> Wanted {
        let LaterDelivery { channel, language, .. } = self.delivery;
        let screen = later::card(self.view(Formatter::plain(language), downtime));
        let mark = fingerprint(&(screen.text(), screen.controls().count()));
        Wanted { channel, key: fingerprint(&(self.game.id, self.game.sent)), screen, mark }
    }

    /// `None` if the card needs nothing, or cannot be reached. A finished game's is not posted again.
    pub fn card_request(&self, wanted: &Wanted) -> Option<Request> {
        self.delivery.card.next_request(wanted).filter(|request| match request {
            Request::Find(_) => true,
            Request::Post { .. } if self.game.outcome.is_some() => false,
            _ => self.delivery.may_post,
        })
    }

    pub fn owes_its_result(&self) -> bool {
        self.game.outcome == Some(LaterOutcome::Played) && self.ranking.is_none()
    }

    /// Its next deadline or, for an ending that waits for a click, when that is given up.
    pub fn next_due(&self, downtime: &Downtime) -> Moment {
        self.game.deadlines(downtime).next().unwrap_or(self.game.last_moved() + RETENTION)
    }

    /// Whether a pass would have something to do now.
    fn needs_a_pass(&self) -> bool {
        let owes_a_message = !self.game.notices.is_empty() || self.delivery.owes_prompt.is_some();
        owes_a_message
            || self.game.outcome.is_some()
            || self.card_request(&self.wanted_card(&Downtime::default())).is_some()
    }
}

/// An unreadable one is set aside, and its channel is told.
async fn read_all(services: &Services, rows: Vec<LaterRow>) -> StoreResult<Vec<StoredLater>> {
    let mut found = Vec::new();
    for row in rows {
        match versioned::read::<StoredLater>(&row.state, FORM_VERSION) {
            Ok(stored) if stored.game.record.replay().is_ok() => {
                found.push(StoredLater { version: row.version, ..stored })
            }
            // The cause is not logged, since it could quote a move.
            _ => {
                tracing::error!(channel = %row.channel, "a game that was to be played later is unreadable, and is set aside");
                services
                    .rooms
                    .report_lost_game(Place::presumed(row.server, row.channel), &row.state, row.id.0)
                    .await?;
                services.deps.store.later().set_aside(row.id, services.deps.system.now()).await?;
            }
        }
    }
    Ok(found)
}

pub async fn naming(services: &Services, member: MemberId) -> StoreResult<Vec<StoredLater>> {
    read_all(services, services.deps.store.later().naming(member).await?).await
}

/// One game's row.
pub struct LaterRowOf<'a> {
    services: &'a Services,
    id: GameId,
    /// To be stored along with the next change.
    pub result: Option<FinishedGame>,
}

impl<'a> LaterRowOf<'a> {
    pub fn new(services: &'a Services, id: GameId) -> LaterRowOf<'a> {
        LaterRowOf { services, id, result: None }
    }

    /// Stores a member's change, and wakes the game if that calls for anything.
    pub async fn change<T>(
        &self,
        known: Option<StoredLater>,
        change: impl Fn(&mut StoredLater) -> Result<T, Refusal>,
    ) -> Result<(StoredLater, T), Error> {
        let changed = self.services.runner.rows.update(self, known, change).await;
        match &changed {
            Ok((stored, _)) if !stored.needs_a_pass() => {}
            Err(Error::Refused(_)) => {}
            // Even after the store's error, since the change may have been stored.
            _ => self.services.runner.wake(Owner::Later(self.id)),
        }
        changed
    }
}

#[async_trait]
impl VersionedRow for LaterRowOf<'_> {
    type Value = StoredLater;

    fn id(&self) -> u64 {
        self.id.0
    }

    fn version(stored: &mut StoredLater) -> &mut u32 {
        &mut stored.version
    }

    async fn read(&self) -> Result<StoredLater, Error> {
        let rows = self.services.deps.store.later().find(self.id).await?;
        Ok(read_all(self.services, rows).await?.pop().ok_or(Refusal::LaterOver)?)
    }

    async fn write(&self, old: &StoredLater, new: &StoredLater) -> StoreResult<()> {
        let before: Vec<MemberId> = old.game.members().filter(|_| old.version > 0).collect();
        let game = &new.game;
        let change = LaterChange {
            id: self.id,
            place: new.delivery.place(),
            sender: game.player(SENDER).id().filter(|_| game.outcome.is_none()),
            // Downtime only puts it off, which the pass then finds.
            due: if new.needs_a_pass() { Moment(0) } else { new.next_due(&Downtime::default()) },
            version: new.version + 1,
            state: versioned::write(new, FORM_VERSION),
            joined: game.members().filter(|member| !before.contains(member)).collect(),
            left: before.iter().copied().filter(|member| game.seat_of(*member).is_none()).collect(),
            result: self.result.as_ref(),
        };
        self.services.deps.store.later().save(&change).await
    }
}
