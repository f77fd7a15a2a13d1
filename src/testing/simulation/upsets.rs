//! What happens around the bot between members' actions: a lost gateway, a deleted channel, an erasure.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tokio::time::sleep;

use super::members;
use super::world::{PLACES, Run};
use crate::system::System;

pub async fn now_and_then(run: &Run) {
    let state = &run.world.state;
    if state.lock().fault(100) {
        lose_the_gateway(run).await;
    }
    if state.lock().fault(400) {
        delete_a_channel(run);
    }
    if state.lock().chance.random_ratio(1, 150) {
        members::forget_someone(run).await;
    }
}

/// No member can reach the bot meanwhile, for up to several turns.
async fn lose_the_gateway(run: &Run) {
    let set_connected = |since| {
        for (shard, app) in (0..).zip(run.processes.lock().iter()) {
            app.services.deps.shards.set(shard, since);
        }
    };
    let (lost, length) =
        (run.now(), Duration::from_millis(run.world.state.lock().chance.random_range(0..150_000)));
    run.world.state.lock().audit.lost_gateway = Some(lost);
    set_connected(None);
    sleep(length).await;
    set_connected(Some(run.now()));
    run.world.state.lock().audit.note_connected(run.now());
    run.world.coverage.lock().insert("the gateway was lost".to_owned());
}

/// Discord may lose the event that says so.
fn delete_a_channel(run: &Run) {
    let mut state = run.world.state.lock();
    if state.discord.deleted.is_none() {
        let place = *PLACES.choose(&mut state.chance).unwrap();
        state.discord.deleted = Some(place.channel);
        if state.chance.random() {
            run.process_for(place).drop_channel(place.channel);
        }
        run.world.coverage.lock().insert("a channel was deleted".to_owned());
    }
}
