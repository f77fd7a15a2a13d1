//! Hands the gateway's events to the app.

use serde_json::Value;

use crate::app::App;
use crate::discord::inbound;
use crate::ids::MemberId;

const INTERACTION: &str = "INTERACTION_CREATE";
const CHANNEL_DELETED: &str = "CHANNEL_DELETE";
const THREAD_DELETED: &str = "THREAD_DELETE";
const THREAD_CHANGED: &str = "THREAD_UPDATE";
const SERVER_LEFT: &str = "GUILD_DELETE";

pub fn is_wanted(name: &str) -> bool {
    [INTERACTION, CHANNEL_DELETED, THREAD_DELETED, THREAD_CHANGED, SERVER_LEFT].contains(&name)
}

pub fn hand_over(app: &App, parlor: MemberId, name: &str, data: &str) -> Option<()> {
    let loosely = || serde_json::from_str::<Value>(data).ok();
    match name {
        INTERACTION => app.submit(inbound::read(data, parlor, app.services.deps.system.now())?),
        CHANNEL_DELETED | THREAD_DELETED => app.drop_channel(loosely()?["id"].as_str()?.parse().ok()?),
        THREAD_CHANGED => {
            let thread = loosely().filter(|thread| thread["thread_metadata"]["locked"] == true)?;
            app.close_locked_thread(thread["id"].as_str()?.parse().ok()?);
        }
        SERVER_LEFT => {
            // With `unavailable` it is an outage, not a removal.
            let server = loosely().filter(|server| server["unavailable"] != true)?;
            app.drop_server(server["id"].as_str()?.parse().ok()?);
        }
        _ => {}
    }
    Some(())
}
