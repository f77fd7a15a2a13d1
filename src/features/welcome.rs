//! The one message with which Parlor arrives in a server.

use std::time::Duration;

use super::Services;
use crate::delivery::retry::Patience;
use crate::delivery::tracked::fingerprint;
use crate::delivery::transport::Request;
use crate::interaction::Arrival;
use crate::runner::requests;
use crate::screens;
use crate::store;

/// Discord tells of every server at each connection, so only a late time of joining shows a new one.
const NEWLY_JOINED: Duration = Duration::from_secs(10 * 60);

pub fn is_new(services: &Services, arrival: &Arrival) -> bool {
    services.deps.system.now().since(arrival.joined) < NEWLY_JOINED
}

/// It is noted afterwards, and the nonce covers a crash in between. A refusal is not tried again.
pub async fn post(services: &Services, Arrival { server, channel, language, .. }: Arrival) {
    let store = &services.deps.store;
    if store::wait_for(|| store.settings().was_welcomed(server)).await {
        return;
    }
    let request = Request::Post {
        channel,
        screen: screens::help::welcome(language),
        nonce: fingerprint(&("welcome", server)),
    };
    requests::send(&services.deps, &request, Patience::Optional).await.ok();
    store::wait_for(|| store.settings().note_welcomed(server)).await;
}
