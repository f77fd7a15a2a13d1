//! Hands a session's events to the rooms.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use async_trait::async_trait;
use serenity::all::{Context, Event, RawEventHandler};
use tokio::runtime::Handle;

use super::Gateway;
use super::session::Vitals;
use crate::discord::inbound;
use crate::ids::{ChannelId, ServerId};
use crate::interaction::Interaction;

pub struct Events {
    pub gateway: Arc<Gateway>,
    pub shard: u32,
    pub vitals: Arc<Vitals>,
    /// The games' runtime, which outlives this session's.
    pub runtime: Handle,
}

#[async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        let Gateway { rooms, parlor, .. } = self.gateway.as_ref();
        match event {
            Event::InteractionCreate(event) => {
                self.submit(inbound::read(&event.interaction, *parlor, rooms.now()))
            }
            Event::Ready(_) | Event::Resumed(_) => self.connected(),
            Event::ChannelDelete(event) => self.drop_channel(Some(ChannelId(event.channel.id.get()))),
            Event::ThreadDelete(event) => self.drop_channel(Some(ChannelId(event.thread.id.get()))),
            // With `unavailable` it is an outage, not a removal.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.drop_server(ServerId(event.guild.id.get()))
            }
            Event::Unknown(event) => match event.kind.as_str() {
                "INTERACTION_CREATE" => self.submit(inbound::salvage(event.value, *parlor, rooms.now())),
                "CHANNEL_DELETE" | "THREAD_DELETE" => {
                    self.drop_channel(event.value["id"].as_str().and_then(|id| id.parse().ok()));
                }
                "READY" | "RESUMED" => self.connected(),
                kind => tracing::debug!(kind, "an event was not understood"),
            },
            _ => {}
        }
    }
}

impl Events {
    fn submit(&self, ask: Option<Interaction>) {
        let _within = self.runtime.enter();
        ask.into_iter().for_each(|ask| self.gateway.rooms.submit(ask));
    }

    fn connected(&self) {
        let rooms = &self.gateway.rooms;
        self.vitals.is_ready.store(true, Ordering::Relaxed);
        rooms.link.set(self.shard, Some(rooms.now()));
        tracing::info!(shard = self.shard, "connected to the gateway");
    }

    fn drop_channel(&self, channel: Option<ChannelId>) {
        let Some(channel) = channel else { return };
        let rooms = Arc::clone(&self.gateway.rooms);
        self.runtime.spawn(async move { rooms.drop_channel(channel).await });
    }

    fn drop_server(&self, server: ServerId) {
        let rooms = Arc::clone(&self.gateway.rooms);
        self.runtime.spawn(async move {
            if let Err(error) = rooms.drop_server(server).await {
                tracing::warn!(%server, "a removed server's games will end when they next try to post: {error}");
            }
        });
    }
}
