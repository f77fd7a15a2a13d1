//! The gateway, as far as the rooms can tell: it acknowledges heartbeats, drops, and goes silent.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::world::Run;
use crate::basics::system::System;
use crate::rooms::Dependencies;
use crate::uptime::line::Line;

const ROUND_TRIP: Duration = Duration::from_millis(30);
const HEARTBEAT: Duration = Duration::from_secs(41);
const SILENCE_LIMIT: Duration = Duration::from_secs(10);
/// The longest break that is owed only its own length.
const SHORT_BREAK: Duration = Duration::from_secs(5);

fn line(deps: &Dependencies) -> Arc<Line> {
    deps.contact.line(*deps.shards.own.start())
}

fn on_each_line(run: &Run, change: impl Fn(&Line)) {
    run.processes.lock().iter().for_each(|app| change(&line(&app.services.deps)));
}

pub fn connect(run: &Run) {
    on_each_line(run, |line| line.note_connected(run.now()));
    let mut state = run.world.state.lock();
    state.is_gateway_dead = false;
    state.fairness.end_outage(run.true_time());
}

pub async fn acknowledge_heartbeats(run: Arc<Run>, deps: Arc<Dependencies>) {
    let is_dead = || run.world.state.lock().is_gateway_dead;
    loop {
        line(&deps).proof_wanted().await;
        let (sent, was_dead) = (run.now(), is_dead());
        sleep(ROUND_TRIP).await;
        if was_dead || is_dead() {
            run.heartbeat_lost.notify_waiters();
        } else {
            line(&deps).note_heard(sent, run.now());
        }
        sleep(Duration::from_secs(1)).await;
    }
}

pub async fn drop_for(run: &Run, length: Duration) {
    on_each_line(run, |line| line.note_lost(run.now()));
    {
        let (now, mut state) = (run.true_time(), run.world.state.lock());
        state.is_gateway_dead = true;
        if length <= SHORT_BREAK {
            state.fairness.gaps.push(now..now + length);
        } else {
            state.fairness.begin_outage(now);
        }
    }
    sleep(length).await;
    connect(run);
}

/// The bot is told nothing until a heartbeat of its own has gone unanswered.
pub async fn go_silent(run: &Run) {
    let last_frame = run.now();
    {
        let mut state = run.world.state.lock();
        state.is_gateway_dead = true;
        state.fairness.begin_outage(run.true_time());
    }
    timeout(HEARTBEAT, run.heartbeat_lost.notified()).await.ok();
    sleep(SILENCE_LIMIT).await;
    on_each_line(run, |line| line.note_lost(last_frame));
    sleep(Duration::from_secs(1)).await;
    connect(run);
}
