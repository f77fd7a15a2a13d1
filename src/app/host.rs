//! Notices when the host has been paused or asleep, or its clock has stepped.

use std::sync::Arc;

use tokio::time::sleep;

use crate::rooms::Dependencies;
use crate::uptime::contact::{Jump, TICK};

pub async fn watch_for_ever(deps: Arc<Dependencies>) {
    loop {
        match deps.contact.tick(deps.system.now(), deps.transport.is_down()) {
            Some(Jump::Forward(span)) => {
                tracing::warn!(
                    "{span:.0?} passed at once: the host was paused or asleep, or its clock stepped. \
                     Players get a fresh turn"
                );
                deps.scheduler.look_again();
            }
            Some(Jump::Back(span)) => {
                tracing::warn!("the host's clock went back by {span:.0?}. Players get a fresh turn");
                deps.scheduler.ring_all();
            }
            None => {}
        }
        sleep(TICK).await;
    }
}
