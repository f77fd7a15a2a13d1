//! Hands a session's events to the app.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use async_trait::async_trait;
use serenity::all::{Context, Event, RawEventHandler};
use tokio::runtime::Handle;

use super::Gateway;
use super::session::SessionState;
use crate::discord::inbound;
use crate::ids::{ChannelId, ServerId};
use crate::interaction::Interaction;

pub struct Events {
    pub gateway: Arc<Gateway>,
    pub shard: u32,
    pub state: Arc<SessionState>,
    /// The games' runtime, which outlives this session's.
    pub runtime: Handle,
}

#[async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        let Gateway { app, parlor, .. } = self.gateway.as_ref();
        let now = app.services.deps.system.now();
        let _within = self.runtime.enter();
        match event {
            Event::InteractionCreate(event) => self.submit(inbound::read(&event.interaction, *parlor, now)),
            Event::Ready(_) | Event::Resumed(_) => self.connected(),
            Event::ChannelDelete(event) => app.drop_channel(ChannelId(event.channel.id.get())),
            Event::ThreadDelete(event) => app.drop_channel(ChannelId(event.thread.id.get())),
            // With `unavailable` it is an outage, not a removal.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                app.drop_server(ServerId(event.guild.id.get()))
            }
            Event::Unknown(event) => match event.kind.as_str() {
                "INTERACTION_CREATE" => self.submit(inbound::read_leniently(event.value, *parlor, now)),
                "CHANNEL_DELETE" | "THREAD_DELETE" => {
                    if let Some(channel) = event.value["id"].as_str().and_then(|id| id.parse().ok()) {
                        app.drop_channel(channel);
                    }
                }
                "READY" | "RESUMED" => self.connected(),
                kind => tracing::debug!(kind, "an event was not understood"),
            },
            _ => {}
        }
    }
}

impl Events {
    fn submit(&self, interaction: Option<Interaction>) {
        if let Some(interaction) = interaction {
            self.gateway.app.submit(interaction);
        }
    }

    fn connected(&self) {
        self.state.is_ready.store(true, Ordering::Relaxed);
        self.gateway.note_connected(self.shard, true);
        tracing::info!(shard = self.shard, "connected to the gateway");
    }
}
