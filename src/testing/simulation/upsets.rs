//! What happens around the bot between members' actions: to its network, its host and its channels.

use std::sync::atomic::Ordering;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::{EnumIter, IntoEnumIterator};
use tokio::time::{advance, sleep};

use super::world::Run;
use super::{gateway, members};
use crate::uptime::contact::TICK;

#[derive(Clone, Copy, Debug, EnumIter)]
pub enum Upset {
    GatewayLost,
    GatewayResumed,
    GatewaySilent,
    HostPaused,
    HostAsleep,
    ClockForward,
    ClockBack,
    EdgeBlocks,
    AnswersFail,
    Hammering,
    ChannelDeleted,
}

pub async fn now_and_then(run: &Run) {
    let state = &run.world.state;
    for upset in Upset::iter() {
        if state.lock().fault(400) {
            let (least, most) = upset.milliseconds();
            let length = Duration::from_millis(state.lock().chance.random_range(least..=most));
            upset.bring_about(run, length).await;
            run.world.coverage.lock().insert(format!("{upset:?}"));
        }
    }
    if state.lock().chance.random_ratio(1, 150) {
        members::forget_someone(run).await;
    }
}

impl Upset {
    /// The host's own begin at the least that Parlor promises to notice.
    fn milliseconds(self) -> (u64, u64) {
        match self {
            Upset::GatewayResumed => (0, 5000),
            Upset::HostAsleep | Upset::ClockForward | Upset::ClockBack => (3100, 1_200_000),
            Upset::EdgeBlocks | Upset::AnswersFail => (3100, 60_000),
            _ => (3100, 150_000),
        }
    }

    pub async fn bring_about(self, run: &Run, length: Duration) {
        let (state, milliseconds) = (&run.world.state, length.as_millis() as u64);
        let outage = || state.lock().fairness.outages.push(run.true_time()..run.true_time() + length);
        if matches!(self, Upset::HostPaused | Upset::HostAsleep | Upset::ClockForward | Upset::ClockBack) {
            // Two jumps within one tick could hide each other.
            sleep(TICK * 2).await;
        }
        match self {
            Upset::GatewayLost | Upset::GatewayResumed => gateway::drop_for(run, length).await,
            Upset::GatewaySilent => gateway::go_silent(run).await,
            Upset::HostPaused => {
                outage();
                advance(length).await;
            }
            Upset::HostAsleep => {
                outage();
                run.slept.fetch_add(milliseconds, Ordering::Relaxed);
            }
            Upset::ClockForward | Upset::ClockBack => {
                let direction = if matches!(self, Upset::ClockBack) { -1 } else { 1 };
                run.world.clock_error.fetch_add(direction * milliseconds as i64, Ordering::Relaxed);
            }
            Upset::EdgeBlocks => state.lock().coming_block = Some(length),
            Upset::AnswersFail => state.lock().answers_fail_until = run.true_time() + length,
            Upset::Hammering => members::hammer(run).await,
            Upset::ChannelDeleted => delete_a_channel(run),
        }
    }
}

/// Discord may lose the event that says so.
fn delete_a_channel(run: &Run) {
    let mut state = run.world.state.lock();
    if state.discord.deleted.is_none() {
        let place = *state.discord.places().collect::<Vec<_>>().choose(&mut state.chance).unwrap();
        state.discord.deleted = Some(place.channel);
        if state.chance.random() {
            run.process_for(place).drop_channel(place.channel);
        }
    }
}
