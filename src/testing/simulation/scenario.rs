//! The simulation's world under a test's direct control, with no random faults.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serde_json::Value;
use tokio::time::sleep;

use super::gateway;
use super::members::{FIRST, Members, command};
use super::world::{PLACES, Run, World};
use crate::app::{App, host};
use crate::basics::ids::{MemberId, MessageId};
use crate::basics::place::Place;
use crate::basics::system::System;
use crate::interaction::InteractionKind;
use crate::screens::Screen;
use crate::testing::log::Log;

pub const HERE: Place = PLACES[0];
pub const ANN: MemberId = MemberId(FIRST);
pub const BOB: MemberId = MemberId(FIRST + 1);

/// One channel of one bot. It needs a runtime whose clock is paused.
pub struct Scenario {
    pub world: Arc<World>,
    pub run: Arc<Run>,
    /// Where commands are typed.
    pub place: Place,
    log: Log,
}

impl Scenario {
    pub fn new() -> Scenario {
        Scenario::with_seed(5)
    }

    /// The channel belongs to shard 1, and DMs reach shard 0.
    pub fn with_two_processes() -> Scenario {
        Scenario::with_seed(0)
    }

    /// The seed must be a calm one.
    fn with_seed(seed: u64) -> Scenario {
        let log = Log::capture();
        let world = Arc::new(World::new(seed));
        Scenario { run: super::start(&world), world, place: HERE, log }
    }

    /// Crashes the bot, edits the channel's stored room, and starts the bot again.
    pub async fn restart_with(&mut self, edit: impl FnOnce(&mut Value)) {
        let mut room = serde_json::from_str(&self.world.database.room_state(HERE.channel)).unwrap();
        edit(&mut room);
        self.world.database.set_room_state(HERE.channel, &room.to_string());
        self.restart().await;
    }

    /// After a second, so that tokens are still alive.
    pub async fn restart(&mut self) {
        self.restart_after(Duration::from_secs(1)).await;
    }

    pub async fn restart_after(&mut self, downtime: Duration) {
        self.run.crashed.cancel();
        self.run.end();
        self.world.state.lock().next_start = self.run.true_time() + downtime;
        self.run = super::start(&self.world);
        self.wait(1).await;
    }

    /// The host wakes with a dead connection, and takes a minute to find that out.
    pub async fn sleep_host(&self, length: Duration) {
        let watcher = tokio::spawn(host::watch_for_ever(Arc::clone(&self.app().services.deps)));
        self.wait(1).await;
        self.world.state.lock().is_gateway_dead = true;
        self.world.clock_error.fetch_add(length.as_millis() as i64, Ordering::Relaxed);
        self.wait(60).await;
        gateway::connect(&self.run);
        self.wait(5).await;
        watcher.abort();
        self.app().services.deps.contact.stop_ticking();
    }

    pub async fn wait(&self, seconds: u64) {
        sleep(Duration::from_secs(seconds)).await;
    }

    pub fn app(&self) -> Arc<App> {
        self.run.process_for(HERE)
    }

    pub fn panic_in_next_store_call(&self) {
        self.world.state.lock().store_calls_before_panic = Some(0);
    }

    /// Returns at once.
    pub fn send(&self, member: MemberId, kind: InteractionKind) {
        let now = self.run.true_time();
        let mut state = self.world.state.lock();
        let place = match kind {
            InteractionKind::Click { message, .. } => state.discord.place_of(message.id),
            _ => self.place,
        };
        let mut interaction = Members(&mut state).interaction(member, place, kind, now);
        (interaction.may_manage_server, interaction.arrived) = (true, self.run.now());
        self.run.process_for(place).submit(interaction);
    }

    pub async fn command(&self, member: MemberId, line: &str) {
        self.send(member, command(line, None));
        self.wait(1).await;
    }

    pub async fn press(&self, member: MemberId, label: &str) {
        self.send(member, self.click(member, label));
        self.wait(1).await;
    }

    /// On the newest button with this label that the member can see.
    pub fn click(&self, member: MemberId, label: &str) -> InteractionKind {
        let found = self.seen_by(member).into_iter().rev().find_map(|(id, screen)| {
            Some((id, screen.controls().find(|control| control.label == label)?.button.clone()))
        });
        let (id, button) = found.unwrap_or_else(|| panic!("no {label:?} in {}", self.text(member)));
        self.world.state.lock().discord.click(id.0 as usize, button)
    }

    pub fn seen_by(&self, member: MemberId) -> Vec<(MessageId, Screen)> {
        let state = self.world.state.lock();
        let visible = (0..)
            .zip(&state.discord.messages)
            .filter(|(_, it)| !it.is_deleted && it.reader.is_none_or(|it| it == member));
        visible.map(|(id, message)| (MessageId(id), message.screen.clone())).collect()
    }

    pub fn text(&self, member: MemberId) -> String {
        self.seen_by(member).iter().map(|(_, screen)| screen.text() + "\n").collect()
    }

    #[track_caller]
    pub fn assert_shows(&self, member: MemberId, phrase: &str) {
        assert!(
            self.text(member).contains(phrase),
            "no {phrase:?} in:\n{}\n{}",
            self.text(member),
            self.log()
        );
    }

    pub fn log(&self) -> String {
        self.log.text()
    }
}
