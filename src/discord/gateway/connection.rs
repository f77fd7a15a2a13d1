//! One connection of one shard, from its greeting until it ends.

use std::time::Duration;

use serde::Deserialize;
use tokio::time::{Instant, sleep_until};

use super::frames::{self, Frame};
use super::heartbeats::Heartbeats;
use super::socket::{Broken, Socket};
use super::{Gateway, events};
use crate::fault;
use crate::json;
use crate::rooms::line::Line;
use crate::time::Moment;

const READY: &str = "READY";
const RESUMED: &str = "RESUMED";
const WAIT_FOR_READY: Duration = Duration::from_secs(60);

/// What it takes to go on where a connection left off.
#[derive(Deserialize)]
pub struct Session {
    session_id: String,
    pub resume_gateway_url: Option<String>,
    #[serde(skip)]
    sequence: Option<u64>,
}

/// Why a connection is over. Its shard decides from this whether to resume, identify or stop.
#[derive(Debug, thiserror::Error)]
pub enum Ending {
    #[error(transparent)]
    Broken(#[from] Broken),
    #[error("the line went silent")]
    Silent,
    #[error("Discord asked for a new connection")]
    Reconnect,
    #[error("Discord ended the session")]
    InvalidSession,
    #[error("Parlor is stopping")]
    Stopping,
}

/// A greeted socket that sends heartbeats and hands events to the app. Its session can outlive it.
pub struct Connection<'a> {
    gateway: &'a Gateway,
    shard: u32,
    socket: Socket,
    heartbeats: Heartbeats,
    session: &'a mut Option<Session>,
    /// When READY or RESUMED came.
    pub ready: Option<Instant>,
    last_frame: Moment,
}

impl<'a> Connection<'a> {
    pub async fn open(
        gateway: &'a Gateway,
        shard: u32,
        address: &str,
        session: &'a mut Option<Session>,
    ) -> Result<Connection<'a>, Broken> {
        let (socket, interval) = Socket::open(address, &gateway.authorities).await?;
        let system = &gateway.app.services.deps.system;
        let heartbeats = Heartbeats::new(interval, system.random_number() as f64 / u64::MAX as f64);
        Ok(Connection { gateway, shard, socket, heartbeats, session, ready: None, last_frame: system.now() })
    }

    pub async fn run(&mut self) -> Ending {
        let Err(ending) = self.converse().await;
        // If a heartbeat went unanswered, the line may have been dead ever since it last spoke.
        self.line().note_lost(if self.heartbeats.dead_at().is_some() { self.last_frame } else { self.now() });
        if matches!(ending, Ending::Stopping) {
            self.socket.close().await;
        }
        ending
    }

    async fn converse(&mut self) -> Result<std::convert::Infallible, Ending> {
        let Gateway { token, stopping, .. } = self.gateway;
        let opening = match &self.session {
            Some(session) => frames::resume(token, &session.session_id, session.sequence),
            None => frames::identify(token, self.shard, self.gateway.shards().total),
        };
        self.socket.send(&opening).await?;
        let line = self.line();
        let ready_by = Instant::now() + WAIT_FOR_READY;
        loop {
            let limits = [self.heartbeats.dead_at(), self.ready.is_none().then_some(ready_by)];
            let gives_up = limits.into_iter().flatten().min();
            let beats = self.heartbeats.due();
            // In this order, so that no flood of events puts off a heartbeat, and no pause of the host
            // makes a line seem silent whose answer is waiting to be read.
            tokio::select! {
                biased;
                () = stopping.cancelled() => return Err(Ending::Stopping),
                () = line.proof_wanted() => self.heartbeats.hurry(),
                () = sleep_until(beats) => self.beat().await?,
                text = self.socket.receive() => self.take(&text?)?,
                () = sleep_until(gives_up.unwrap_or(beats)), if gives_up.is_some() => return Err(Ending::Silent),
            }
        }
    }

    async fn beat(&mut self) -> Result<(), Broken> {
        self.heartbeats.note_sent(self.now());
        self.socket.send(&frames::heartbeat(self.session.as_ref().and_then(|it| it.sequence))).await
    }

    fn take(&mut self, text: &str) -> Result<(), Ending> {
        self.last_frame = self.now();
        self.heartbeats.note_frame();
        match frames::read(text) {
            Some(Frame::Event { sequence, name, data }) => self.take_event(sequence, &name, data),
            Some(Frame::HeartbeatWanted) => self.heartbeats.hurry(),
            Some(Frame::HeartbeatAcknowledged) => {
                if let Some(sent) = self.heartbeats.note_acknowledged() {
                    self.line().note_heard(sent, self.last_frame);
                }
            }
            Some(Frame::Reconnect) => return Err(Ending::Reconnect),
            Some(Frame::InvalidSession { is_resumable }) => {
                self.session.take_if(|_| !is_resumable);
                return Err(Ending::InvalidSession);
            }
            Some(Frame::Hello { .. }) | None => {
                tracing::debug!("a frame from the gateway was not understood")
            }
        }
        Ok(())
    }

    fn take_event(&mut self, sequence: Option<u64>, name: &str, data: &str) {
        let Gateway { app, parlor, troubles, .. } = self.gateway;
        if name == READY {
            *self.session = json::leading(data);
            tracing::info!(shard = self.shard, "connected to the gateway");
        }
        if let Some(session) = self.session {
            session.sequence = sequence.or(session.sequence);
        }
        if [READY, RESUMED].contains(&name) {
            self.ready = Some(Instant::now());
            self.line().note_connected(self.now());
            troubles.clear(|shard| shard == self.shard.to_string());
        } else if let Err(fault) = fault::catch(|| events::hand_over(app, *parlor, name, data)) {
            tracing::error!("an event could not be read, which is a bug in Parlor: {fault}");
        }
    }

    fn line(&self) -> &'a Line {
        self.gateway.app.services.deps.contact.line(self.shard)
    }

    fn now(&self) -> Moment {
        self.gateway.app.services.deps.system.now()
    }
}
