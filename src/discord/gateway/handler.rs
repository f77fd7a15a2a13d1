//! Takes serenity's events, on a client's thread, and passes on those that Parlor acts on.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use async_trait::async_trait;
use serenity::all::{
    self as discord, Context, EventHandler, Guild, GuildChannel, Message, PartialGuildChannel,
    RawEventHandler, Ready, ResumedEvent, UnavailableGuild, UnknownEvent,
};
use tokio::sync::Mutex;
use tokio::sync::mpsc::UnboundedSender;

use super::backlog::{Backlog, Queued};
use super::signal::Signal;
use crate::basics::ids::{ChannelId, InteractionId, ServerId};
use crate::basics::time::Moment;
use crate::discord::{inbound, model};
use crate::interaction::{Arrival, Incoming, Interaction};
use crate::screens::language::Language;

/// An event that is queued for the app's thread, which has the logger and the clock.
pub enum QueuedEvent {
    /// Its time of arrival is yet to be set.
    Interaction(Box<Interaction>, Queued),
    Other(Incoming),
    Unparsed(UnknownEvent),
}

pub struct Handler {
    signals: UnboundedSender<Signal>,
    backlog: Arc<Backlog>,
    /// Where the client connects. serenity itself ignores READY's address for resuming.
    pub resume_at: OnceLock<Arc<Mutex<String>>>,
}

/// serenity drops an event that will not parse, and tells only this handler.
pub struct RawHandler(UnboundedSender<Signal>);

impl Handler {
    pub fn new(signals: UnboundedSender<Signal>, backlog: Arc<Backlog>) -> Handler {
        Handler { signals, backlog, resume_at: OnceLock::new() }
    }

    pub fn raw(&self) -> RawHandler {
        RawHandler(self.signals.clone())
    }

    fn pass_on(&self, incoming: Incoming) {
        self.signals.send(Signal::Event(QueuedEvent::Other(incoming))).ok();
    }
}

#[async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        if let Some(address) = self.resume_at.get() {
            *address.lock().await = ready.resume_gateway_url;
        }
        self.signals.send(Signal::Ready).ok();
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.signals.send(Signal::Resumed).ok();
    }

    async fn interaction_create(&self, _: Context, interaction: discord::Interaction) {
        if let Some(queued) = self.backlog.queue(InteractionId(interaction.id().get()), Instant::now())
            && let Some(interaction) = inbound::read(&interaction, Moment::default())
        {
            self.signals.send(Signal::Event(QueuedEvent::Interaction(Box::new(interaction), queued))).ok();
        }
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.pass_on(Incoming::ChannelDeleted(ChannelId(channel.id.get())));
    }

    async fn thread_delete(&self, _: Context, thread: PartialGuildChannel, _: Option<GuildChannel>) {
        self.pass_on(Incoming::ChannelDeleted(ChannelId(thread.id.get())));
    }

    async fn thread_update(&self, _: Context, _: Option<GuildChannel>, thread: GuildChannel) {
        if thread.thread_metadata.is_some_and(|it| it.locked) {
            self.pass_on(Incoming::ThreadLocked(ChannelId(thread.id.get())));
        }
    }

    async fn guild_create(&self, _: Context, server: Guild, _: Option<bool>) {
        let Some(channel) = server.system_channel_id else { return };
        self.pass_on(Incoming::ServerSeen(Arrival {
            server: ServerId(server.id.get()),
            channel: ChannelId(channel.get()),
            language: Language::find(&server.preferred_locale).unwrap_or_default(),
            joined: Moment(server.joined_at.unix_timestamp().max(0).cast_unsigned() * 1000),
        }));
    }

    async fn guild_delete(&self, _: Context, server: UnavailableGuild, _: Option<Guild>) {
        // With `unavailable` it is an outage, not a removal.
        if !server.unavailable {
            self.pass_on(Incoming::ServerLeft(ServerId(server.id.get())));
        }
    }
}

#[async_trait]
impl RawEventHandler for RawHandler {
    async fn raw_event(&self, _: Context, event: discord::Event) {
        let signal = match event {
            discord::Event::InteractionCreate(_) => return,
            discord::Event::Unknown(event) => {
                // The shard works all the same, and no deadline would come while it counted as down.
                if ["READY", "RESUMED"].contains(&event.kind.as_str()) {
                    self.0.send(Signal::Ready).ok();
                }
                Signal::Event(QueuedEvent::Unparsed(event))
            }
            _ => Signal::Traffic,
        };
        self.0.send(signal).ok();
    }
}

impl QueuedEvent {
    /// Logs why an event that Parlor uses would not parse.
    pub fn read(self, now: Moment) -> Option<Incoming> {
        let interaction = match self {
            QueuedEvent::Interaction(mut interaction, queued) => {
                interaction.arrived = now - queued.since.elapsed();
                return Some(Incoming::Interaction(interaction));
            }
            QueuedEvent::Other(incoming) => return Some(incoming),
            QueuedEvent::Unparsed(UnknownEvent { kind, value, .. }) => match kind.as_str() {
                "INTERACTION_CREATE" => inbound::read_unparsed(value, now),
                "READY" => model::from_value::<Ready>(&kind, value).and(None),
                "CHANNEL_DELETE" | "THREAD_UPDATE" => {
                    model::from_value::<GuildChannel>(&kind, value).and(None)
                }
                "THREAD_DELETE" => model::from_value::<PartialGuildChannel>(&kind, value).and(None),
                "GUILD_DELETE" => model::from_value::<UnavailableGuild>(&kind, value).and(None),
                _ => None,
            },
        };
        Some(Incoming::Interaction(Box::new(interaction?)))
    }
}
