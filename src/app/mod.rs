//! The bot apart from Discord's wire: it takes interactions and events, and sees each one through.

pub mod admission;
mod alarms;
mod command_limit;
pub mod host;
mod responder;
pub mod router;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tracing::Instrument;

use crate::basics::ids::{ChannelId, InteractionId, ServerId};
use crate::features::daily::digest;
use crate::features::play::threads;
use crate::features::{Limits, Services, events, welcome};
use crate::interaction::{Arrival, Incoming, Interaction};
use crate::rooms::{Dependencies, Error};
use crate::screens::help::HelpLinks;
use crate::store::StoreResult;
use crate::store::events::EventFilter;
use admission::Admission;
use command_limit::CommandLimit;
use responder::Responder;

const INTERACTIONS_REMEMBERED: usize = 20_000;

/// One running bot. Its methods return at once, and must be called within the runtime that is to do
/// the work.
pub struct App {
    pub services: Arc<Services>,
    /// Discord may send an event twice. Sorted, and ids rise with time, so the first is the oldest.
    seen: Mutex<VecDeque<InteractionId>>,
    command_limit: Arc<CommandLimit>,
    pub admission: Arc<Admission>,
}

impl App {
    pub fn start(deps: Dependencies, limits: Limits, help_links: HelpLinks) -> App {
        let services = Arc::new(Services::start(deps, limits, help_links));
        alarms::start(&services);

        let seen = Mutex::new(VecDeque::with_capacity(INTERACTIONS_REMEMBERED + 1));
        App { services, seen, command_limit: Arc::default(), admission: Arc::default() }
    }

    pub fn receive(&self, incoming: Incoming) {
        match incoming {
            Incoming::Interaction(interaction) => self.submit(*interaction),
            Incoming::ChannelDeleted(channel) => self.drop_channel(channel),
            Incoming::ThreadLocked(thread) => self.close_locked_thread(thread),
            Incoming::ServerLeft(server) => self.drop_server(server),
            Incoming::ServerSeen(arrival) => self.welcome(arrival),
        }
    }

    pub fn submit(&self, interaction: Interaction) {
        if !self.is_new(interaction.id) {
            return;
        }
        let span =
            tracing::info_span!("interaction", id = %interaction.id, channel = %interaction.place.channel);
        let responder = Responder { services: Arc::clone(&self.services), interaction };
        let responding =
            responder.respond_if_admitted(Arc::clone(&self.admission), Arc::clone(&self.command_limit));
        self.services.deps.tasks.spawn(responding.instrument(span));
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let mut seen = self.seen.lock();
        if seen.len() > INTERACTIONS_REMEMBERED {
            seen.pop_front();
        }
        let Err(place) = seen.binary_search(&id) else { return false };
        seen.insert(place, id);
        true
    }

    pub fn drop_channel(&self, channel: ChannelId) {
        let services = Arc::clone(&self.services);
        self.services.deps.tasks.spawn(async move {
            services.rooms.drop_channel(channel).await;
            // Errors are ignored: the next post to this channel will find it gone, and clean up then.
            events::abandon(&services, EventFilter::InChannel(channel)).await.ok();
            services.deps.store.digests().remove(channel).await.ok();
        });
    }

    pub fn close_locked_thread(&self, thread: ChannelId) {
        let services = Arc::clone(&self.services);
        self.services.deps.tasks.spawn(async move { threads::end_locked_game(&services, thread).await });
    }

    fn welcome(&self, arrival: Arrival) {
        if !welcome::is_new(&self.services, &arrival) {
            return;
        }
        let services = Arc::clone(&self.services);
        self.services.deps.tasks.spawn(async move { welcome::post(&services, arrival).await });
    }

    pub fn drop_server(&self, server: ServerId) {
        let services = Arc::clone(&self.services);
        self.services.deps.tasks.spawn(async move {
            if let Err(error) = drop_server(&services, server).await {
                tracing::warn!(%server, "a removed server's games will end when they next try to post: {error}");
            }
        });
    }

    /// Lets requests in flight finish, for as long as `grace`, and saves their progress.
    pub async fn stop(&self, grace: Duration) {
        self.services.deps.tasks.stop(grace).await;
        self.services.rooms.flush().await;
    }
}

async fn drop_server(services: &Arc<Services>, server: ServerId) -> StoreResult<()> {
    if let Err(Error::Store(error)) = events::abandon(services, EventFilter::InServer(server)).await {
        return Err(error);
    }
    for channel in services.deps.store.rooms().in_server(server).await? {
        services.rooms.drop_channel(channel).await;
    }
    digest::turn_off(services, server).await?;
    services.settings.change(server, |_| Default::default()).await.map(drop)
}
